import { SELF } from '../../core/language/builders';
import type { Handlers } from '../../core/language/dialect';
import { canonical } from '../../core/language/tree';
import { coreRevisions } from '../../core/play/actions';
import { type Active, activeScope } from '../../core/play/active';
import { perform, playersOf } from '../../core/play/evaluate';
import { propose } from '../../core/play/events';
import { updateLasting } from '../../core/play/lasting';
import { ask, optionFor } from '../../core/play/questions';
import { affectedPlayer, askFirstOffer, type Offer as CoreOffer } from '../../core/play/replacement';
import { bind, bindEvent } from '../../core/play/scope';
import { BLANK_MEMORY, isSame, playerHandle, turnOrder } from '../../core/play/state';
import type { Citation } from '../../core/result';
import { RULES } from '../citations';
import type { AbilityOf, Revision, Riftbound } from '../language/dialect';
import { keywordValue } from '../layers/traits';
import { itemOf } from './chain';
import type { GameEvent } from './events';
import { locationsOf } from './references';
import type { Game, Scope } from './state';

type Offer = CoreOffer<Riftbound>;

const resized = (event: GameEvent, amount: number): GameEvent[] => (amount === 0 ? [] : [{ ...event, amount }]);

export const REVISIONS: Handlers<Revision, [GameEvent, Scope], readonly GameEvent[]> = {
  ...coreRevisions<Riftbound>(),
  entering: ({ exhausted, at }, event, scope) => {
    if (event.kind !== 'enter') return [event];
    const [location = event.at] = at ? locationsOf(at, scope) : [];
    return [{ ...event, exhausted: exhausted ?? event.exhausted, at: location }];
  },
  prevent: (revision, event, { game, lasting }) => {
    const { amount: damage = 0 } = event;
    const prevented = Math.min(damage, revision.amount ?? damage);
    const shield = game.state.lasting.find(({ timestamp }) => timestamp === lasting);
    if (shield?.ability.kind === 'replacement' && revision.amount !== undefined) {
      const amount = revision.amount - prevented;
      const ability = { ...shield.ability, revision: { ...revision, amount } };
      updateLasting(game, shield.timestamp, amount > 0 ? { ability } : { uses: 0 });
    }
    return resized(event, damage - prevented);
  },
  redirected: ({ to }, event) => [event.kind === 'changeZone' ? { ...event, to } : event],
  doubled: (_, event) => (event.kind === 'makeToken' ? [event, event] : resized(event, 2 * (event.amount ?? 0))),
  adjusted: ({ by }, event) => resized(event, (event.amount ?? 0) + by),
  capped: ({ at }, event) => resized(event, Math.min(event.amount ?? 0, at)),
  andThen: ({ action }, event, scope) => {
    if (event.kind === 'attach') scope.memory = bind(scope.memory, 'bearer', [event.to]);
    if (propose(scope, [event]).length > 0) perform(action, scope);
    return [];
  },
};

const REVISION_RULES: Partial<Record<Revision['kind'], readonly Citation[]>> = {
  prevent: [RULES.prevent],
  doubled: [RULES.double],
  adjusted: [RULES.inherited],
  instead: [RULES.beforeTheEvent],
};

/** The replacements that come of how a card was played: Accelerate (805.2.b), and "then banish it" (391.3.a). */
export function extraReplacements(event: GameEvent, game: Game): Active<Riftbound, 'replacement'>[] {
  const object = game.state.objects.get(event.subject.id);
  if (object?.zone !== 'stack') return [];
  const offer = (
    key: string,
    ability: Omit<AbilityOf<'replacement'>, 'kind' | 'on'>,
    kind: 'enter' | 'changeZone',
  ): Active<Riftbound, 'replacement'> => ({
    key: `${object.id}/${key}`,
    source: event.subject,
    controller: object.controller ?? game.state.turn,
    memory: BLANK_MEMORY,
    ability: { kind: 'replacement', on: [{ what: { kind }, subject: SELF }], ...ability },
  });
  if (event.kind === 'enter' && object.status.play?.accelerated) {
    return [
      offer(
        'Accelerate',
        { revision: { kind: 'entering', exhausted: false }, terms: { keyword: 'Accelerate' } },
        'enter',
      ),
    ];
  }
  const afterwards = itemOf(game.state, object)?.details.terms?.afterwards;
  if (event.kind !== 'changeZone' || !afterwards) return [];
  const isOwnDoing = event.how !== 'resolve' && event.agent !== undefined && isSame(event.agent, object);
  const revision = { kind: 'redirected', to: afterwards === 'banish' ? 'banishment' : 'deck' } as const;
  const isFlow = afterwards === 'banish' && keywordValue(game.view.traitsOf(object), 'Flow') > 0;
  return isOwnDoing ? [] : [offer('afterwards', { revision, terms: isFlow ? { keyword: 'Flow' } : {} }, 'changeZone')];
}

/** Orders replacements for simultaneous events (373) and for one event (372). */
export function nextReplacement(offers: readonly Offer[], taken: readonly Offer[], game: Game): Offer | undefined {
  const last = taken.at(-1)?.active.key;
  // 373.2: a replacement whose sequence was interrupted cannot begin another.
  const isSpent = (offer: Offer): boolean =>
    offer.active.key !== last && isInstead(offer) && taken.some(({ active }) => active.key === offer.active.key);
  const open = offers.filter((offer) => !isSpent(offer)).map((offer) => withChooser(offer, game));
  const running = open.filter((offer) => offer.active.key === last && isInstead(offer));
  const controller = turnOrder(game.state).find((name) => open.some(({ active }) => active.controller === name));
  const own = running.length > 0 ? running : open.filter(({ active }) => active.controller === controller);
  const first = chooseEffect(own, game);
  if (!first) return undefined;

  const { proposal } =
    chooseEvent(
      own.filter(({ active }) => active.key === first.active.key),
      game,
    ) ?? first;
  const settled = own.length > 1 && !isOneEvent(own) && isInstead(first);
  const rivals = open.filter(
    (offer) =>
      offer.proposal === proposal && (!settled || offer.active.key === first.active.key || !own.includes(offer)),
  );
  const alike =
    new Set(rivals.map(({ active }) => canonical(active.ability.revision))).size === 1 && !rivals.some(isInstead);
  const offer = alike
    ? rivals[0]
    : askFirstOffer(rivals, affectedPlayer(proposal.event, game), game, RULES.replacementOrder);
  if (!offer) return undefined;
  const isSimultaneous = isInstead(offer) && !isOneEvent(open);
  const hasTwoPlayers = new Set(open.map(({ active }) => active.controller)).size > 1;
  const rules = [
    ...((proposal.event.kind !== 'makeToken' && REVISION_RULES[offer.active.ability.revision.kind]) || []),
    ...(proposal.event.kind === 'enter' ? [RULES.entering] : []),
    ...(proposal.event.kind === 'makeToken' ? [RULES.inherited] : []),
    ...(isSimultaneous ? [hasTwoPlayers ? RULES.replacementTurnOrder : RULES.simultaneousEvents] : []),
    ...(running.length > 0 ? [RULES.oneSequence] : []),
    ...(offer.active.ability.optional ? [RULES.optionalReplacement] : []),
  ];
  return { ...offer, rules: [...offer.rules, ...rules] };
}

/** Whether it acts on the game, and so can change what another event's replacements will find. */
function isInstead({ active }: Offer): boolean {
  return active.ability.revision.kind === 'instead';
}

function isOneEvent(offers: readonly Offer[]): boolean {
  return offers.every(({ proposal }) => proposal === offers[0]?.proposal);
}

/** Where a battlefield's text has another player decide, the replacement is theirs (190.6.c). */
function withChooser(offer: Offer, game: Game): Offer {
  const { active, proposal } = offer;
  const chooser = active.ability.terms?.controller;
  const scope = { ...activeScope(game, active), memory: bindEvent(active.memory, proposal.event) };
  const [controller = active.controller] = chooser ? playersOf(chooser, scope) : [];
  return chooser ? { ...offer, active: { ...active, controller } } : offer;
}

/** Which of one player's replacements runs next, where they are for different events. */
function chooseEffect(offers: readonly Offer[], game: Game): Offer | undefined {
  const effects = [...new Map(offers.toReversed().map((offer) => [offer.active.key, offer])).values()].toReversed();
  const [first] = offers;
  if (!first || isOneEvent(offers) || !offers.some(isInstead)) return first;
  const by = first.active.controller;
  const options = effects.map(({ active }) => optionFor(game, active.via ?? active.source));
  const text = `Several things would happen at once. Which of ${by}'s replacement effects applies first?`;
  const source = playerHandle(by);
  const [index = 0] = ask(game, { kind: 'order', by, source, text, options, rules: [RULES.simultaneousEvents] });
  return effects[index];
}

/** Which event a replacement is applied to first, where it may not last for them all. */
function chooseEvent(offers: readonly Offer[], game: Game): Offer | undefined {
  const [first] = offers;
  if (!first) return undefined;
  const { ability, lasting, controller: by, via, source } = first.active;
  const isLimited =
    ability.perTurn !== undefined || game.state.lasting.some((one) => one.timestamp === lasting && one.uses);
  if (!isInstead(first) && !isLimited) return first;
  const options = offers.map(({ proposal: { event } }) => ({
    ...optionFor(game, event.subject),
    label: game.rules.foretell(event, game),
    alike: canonical([event.kind, event.subject, event.amount]),
  }));
  const text = `To which event does ${by} apply ${game.nameOf(via ?? source)} first?`;
  const [index = 0] = ask(game, {
    kind: 'pick',
    by,
    source: via ?? source,
    text,
    options,
    rules: [RULES.simultaneousEvents],
  });
  return offers[index];
}
