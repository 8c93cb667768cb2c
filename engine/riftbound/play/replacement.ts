import { canonical } from '../../core/language/tree';
import { activeRules, activeScope } from '../../core/play/active';
import { fits, playersOf } from '../../core/play/evaluate';
import { optionFor } from '../../core/play/options';
import { ask } from '../../core/play/questions';
import { affectedPlayer, askFirstOffer, type Offer as CoreOffer } from '../../core/play/replacement';
import { replacementResemblance } from '../../core/play/resemblance';
import { bindEvent } from '../../core/play/scope';
import { playerHandle, turnOrder } from '../../core/play/state';
import type { Citation } from '../../core/result';
import { RULES } from '../citations';
import type { Revision, Riftbound } from '../language/dialect';
import type { Game } from './state';

type Offer = CoreOffer<Riftbound>;

const REVISION_RULES: Partial<Record<Revision['kind'], readonly Citation[]>> = {
  prevent: [RULES.prevent],
  doubled: [RULES.double],
  adjusted: [RULES.inherited],
  instead: [RULES.beforeTheEvent],
};

/** Orders replacements for simultaneous events (373) and for one event (372). */
export function nextReplacement(offers: readonly Offer[], taken: readonly Offer[], game: Game): Offer | undefined {
  const last = taken.at(-1)?.active.key;
  // 373.2: a replacement whose sequence was interrupted cannot begin another.
  const isSpent = (offer: Offer): boolean =>
    offer.active.key !== last && isInstead(offer) && taken.some(({ active }) => active.key === offer.active.key);
  const unspent = offers.filter((offer) => !isSpent(offer) && !isUnpreventable(offer, game));
  const seen = unspent.filter((offer) => !isSecret(offer, game));
  const open = (seen.length > 0 ? seen : unspent).map((offer) => withChooser(offer, game));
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
    ...(isSkip(offer.active.ability.revision) ? [RULES.skip] : []),
    ...(proposal.event.kind === 'makeToken' ? [RULES.inherited] : []),
    ...(isSimultaneous ? [hasTwoPlayers ? RULES.replacementTurnOrder : RULES.simultaneousEvents] : []),
    ...(proposal.applied.length > 0 && isInstead(offer) ? [RULES.oncePerEvent] : []),
    ...(running.length > 0 ? [RULES.oneSequence] : []),
    ...(isSecret(offer, game) ? [RULES.secretZone] : []),
    ...(offer.active.ability.optional ? [RULES.optionalReplacement] : []),
  ];
  return { ...offer, rules: [...offer.rules, ...rules] };
}

/** Whether it acts on the game, and so can change what another event's replacements will find. */
function isInstead({ active }: Offer): boolean {
  return active.ability.revision.kind === 'instead';
}

/** A card in a deck replaces an event as it happens, and so after everything else has (370.1.c.1). */
function isSecret({ active }: Offer, game: Game): boolean {
  return active.lasting === undefined && game.state.objects.get(active.source.id)?.zone === 'deck';
}

function isUnpreventable({ active, proposal }: Offer, game: Game): boolean {
  return (
    active.ability.revision.kind === 'prevent' &&
    activeRules(game, 'unpreventable').some(({ rule, scope }) => fits(rule.on, proposal.event, scope))
  );
}

function isSkip(revision: Revision): boolean {
  return revision.kind === 'instead' && revision.action.kind === 'sequence' && revision.action.of.length === 0;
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
  const options = effects.map(({ active }) => ({
    ...optionFor(game, active.via ?? active.source),
    like: replacementResemblance(game, active),
  }));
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
