import { SELF } from '../../core/language/builders';
import { canonical } from '../../core/language/tree';
import type { Active } from '../../core/play/active';
import { activate } from '../../core/play/active';
import { updateLasting } from '../../core/play/lasting';
import { optionFor } from '../../core/play/options';
import { ask } from '../../core/play/questions';
import { affectedPlayer, askFirstOffer, type Offer } from '../../core/play/replacement';
import { BLANK_MEMORY, handleKey, isPlayer, isSame, turnOrder } from '../../core/play/state';
import { current, lastKnown } from '../../core/play/view';
import type { Citation } from '../../core/result';
import { RULES } from '../citations';
import { COMMAND_ZONE_INSTEAD, JUNKYARD_INSTEAD } from '../keywords/inherent';
import { isKeyword } from '../keywords/meaning';
import { afterwards, asItEnters, CANCEL, EXILE_INSTEAD, PREVENT, replace } from '../language/abilities';
import { isInstantOrSorcery } from '../language/card';
import type { Magic, Replacement } from '../language/dialect';
import { remove } from '../language/instructions';
import { dies, on } from '../language/patterns';
import type { Zone } from '../language/phrases';
import { mentions } from '../language/searches';
import { isAttractionCard, printedFace } from '../layers/traits';
import { isCommander } from './commanders';
import { asFaceUp, isEntering, ownReplacements } from './entering';
import type { MagicEvent } from './events';
import { forbidden, guardAgainst } from './protection';
import { isUnpreventable } from './revisions';
import type { Game, GameObject } from './state';

const spend = (counter: string) => afterwards(remove(1, counter, SELF));

/** The replacement effects that counters make (122.1c, 122.1d, 122.1h). */
const BY_COUNTER: readonly (readonly [string, Replacement, Citation])[] = [
  [
    'shield',
    replace(on('leave', { subject: SELF }, { how: 'destroy', byEffect: true }), CANCEL, spend('shield')),
    RULES.shieldCounter,
  ],
  ['shield', replace(on('damage', { subject: SELF }), PREVENT, spend('shield')), RULES.shieldCounter],
  ['stun', replace(on('untap', { subject: SELF }), CANCEL, spend('stun')), RULES.stunCounter],
  ['finality', replace(dies(SELF), EXILE_INSTEAD), RULES.finalityCounter],
];

const PROTECTION: Replacement = {
  ...replace(on('damage', { subject: SELF }), PREVENT),
  terms: { keyword: 'protection' },
};

export function counterRules(ability: unknown): Citation[] {
  return BY_COUNTER.flatMap(([, replacement, rule]) => (replacement === ability ? [rule] : []));
}

function exiledAfterwards(spell: GameObject): Replacement[] {
  const leaving = (to?: Zone): Replacement =>
    replace(on('leave', { subject: SELF }, { from: 'stack', ...(to && { to }) }), EXILE_INSTEAD);
  return (spell.status.casting?.ways ?? []).flatMap(({ name, afterwards: to, terms }) => [
    ...(to && isKeyword(name) ? [{ ...leaving(), terms: { keyword: name } }] : []),
    ...(terms?.isExiled === true || (terms?.isExiled && isInstantOrSorcery(printedFace(spell)))
      ? [leaving('graveyard')]
      : []),
  ]);
}

/** What the permission that a spell was cast by says of how it enters. */
function castEntering(event: MagicEvent, game: Game): Active<Magic, 'replacement'>[] {
  return (event.entry?.casting?.ways ?? []).flatMap(({ terms }) =>
    terms?.entering
      ? {
          ability: asItEnters(terms.entering),
          source: event.subject,
          controller: affectedPlayer(event, game),
          memory: BLANK_MEMORY,
          key: `${handleKey(event.subject)}/cast`,
        }
      : [],
  );
}

/** "As this is turned face up" is on the face that is not yet up. */
function turningUp({ subject }: MagicEvent, game: Game): Active<Magic, 'replacement'>[] {
  const faceUp = asFaceUp(game.object(subject.id), game);
  return faceUp.traits.abilities.flatMap((had) =>
    had.ability.kind === 'replacement' && had.ability.on.some((one) => one.subject?.kind === 'self')
      ? { ...activate(game, faceUp, had), ability: had.ability }
      : [],
  );
}

export function extraReplacements(event: MagicEvent, game: Game): Active<Magic, 'replacement'>[] {
  if (isEntering(event)) return [...ownReplacements(event, game), ...castEntering(event, game)];
  if (event.kind === 'turnUp') return turningUp(event, game);
  const { subject: source, agent } = event;
  const counters =
    (isPlayer(source) || event.within ? undefined : current(game.view, source))?.object.status.counters ?? {};
  const isProtected =
    event.kind === 'damage' && guardAgainst(source, 'protection', agent && lastKnown(game.view, agent), game);
  const isGoingHome =
    event.kind === 'move' && (event.to === 'hand' || event.to === 'library') && isCommander(source, game.state);
  const isJunked =
    event.kind === 'move' &&
    ['hand', 'library', 'graveyard'].includes(event.to ?? '') &&
    isAttractionCard(game.object(source.id));
  const abilities = [
    ...BY_COUNTER.flatMap(([counter, ability]) => (counters[counter] ? [ability] : [])),
    ...(isProtected ? [PROTECTION] : []),
    ...(event.kind === 'move' && event.from === 'stack' ? exiledAfterwards(game.object(source.id)) : []),
    ...(isGoingHome ? [COMMAND_ZONE_INSTEAD] : []),
    ...(isJunked ? [JUNKYARD_INSTEAD] : []),
  ];
  const controller = (isGoingHome && game.object(source.id).owner) || affectedPlayer(event, game);
  return abilities.map((ability) => ({
    ability,
    source,
    controller,
    memory: BLANK_MEMORY,
    key: `${handleKey(source)}/${canonical(ability)}`,
  }));
}

/** 616.1b-e. Destruction contains the trip to the graveyard, so it is dealt with first (616.1g). */
function rankOf({ active: { ability } }: Offer<Magic>): readonly [number, ...Citation[]] {
  if (ability.on.some(({ what }) => what.how === 'destroy')) return [0, RULES.replacementOrder];
  if (mentions(ability.revision, 'enterUnder')) return [1, RULES.controlFirst];
  if (mentions(ability.revision, 'enterAs')) return [2, RULES.copyFirst];
  return ability.revision.kind === 'enterTransformed' ? [3, RULES.replacementOrder] : [4];
}

/** Each of these adds its own detail to how a permanent enters, and leaves the others as they were. */
const ADDITIVE: ReadonlySet<string> = new Set([
  'enterTapped',
  'enterWith',
  'enterNaming',
  'enterBeing',
  'offer',
  'oneOf',
  'afterwards',
]);

/** Whether every order must end the same, so that nobody need be asked. */
function commute(offers: readonly Offer<Magic>[]): boolean {
  const isAdditive = ({ active: { ability } }: Offer<Magic>): boolean =>
    ability.revision.kind === 'several'
      ? ability.revision.of.every(({ kind }) => ADDITIVE.has(kind))
      : ADDITIVE.has(ability.revision.kind);
  const isPlain = ({ active: { ability, lasting } }: Offer<Magic>): boolean =>
    ability.revision.kind === 'setAmount' &&
    lasting === undefined &&
    !ability.optional &&
    !mentions(ability.revision, 'self', 'you');
  return (
    offers.every(isAdditive) ||
    (offers.every(isPlain) && new Set(offers.map(({ active }) => canonical(active.ability.revision))).size === 1)
  );
}

function isUsable({ active, proposal: { event } }: Offer<Magic>, game: Game): boolean {
  const { revision } = active.ability;
  if (revision.kind === 'regenerated')
    return !event.noRegeneration && !forbidden({ ...event, kind: 'regenerate' }, game);
  // A shield that prevents nothing is not used up (609.7b).
  return !(usesLeft(active, game) !== undefined && mentions(revision, 'prevent') && isUnpreventable(event, game));
}

function usesLeft({ lasting }: Active<Magic, 'replacement'>, game: Game): number | undefined {
  return game.state.lasting.find(({ timestamp }) => timestamp === lasting)?.uses;
}

const UNTIL_DEALT = Number.POSITIVE_INFINITY;

/** "The next time" takes in all the damage that is dealt at that time, so the shield stays for the rest of it (615.8). */
function keepForTheRest({ active, proposal }: Offer<Magic>, game: Game): void {
  if (
    proposal.event.kind === 'damage' &&
    active.lasting !== undefined &&
    usesLeft(active, game) === 1 &&
    !active.ability.optional
  )
    updateLasting(game, active.lasting, { uses: UNTIL_DEALT });
}

/** Ends the shields that were kept for the damage which has now been worked out. */
export function spendShields(game: Game): void {
  const { lasting } = game.state;
  if (lasting.some(({ uses }) => uses === UNTIL_DEALT))
    game.update({ lasting: lasting.filter(({ uses }) => uses !== UNTIL_DEALT) });
}

/** Tokens of several kinds are still one creation, so an additional token comes once for them all (614.5). */
function isRepeat({ active, proposal }: Offer<Magic>, taken: readonly Offer<Magic>[]): boolean {
  const { revision } = active.ability;
  return (
    revision.kind === 'tokens' &&
    revision.plus === true &&
    typeof revision.amount === 'number' &&
    taken.some((one) => one.active.key === active.key && isSame(one.proposal.event.subject, proposal.event.subject))
  );
}

export function nextReplacement(
  all: readonly Offer<Magic>[],
  taken: readonly Offer<Magic>[],
  game: Game,
): Offer<Magic> | undefined {
  const offers = all.filter((offer) => isUsable(offer, game) && !isRepeat(offer, taken));
  const chooserOf = ({ proposal: { event } }: Offer<Magic>): string =>
    (event.within ?? event).entry?.controller ?? affectedPlayer(event, game);
  const seats = turnOrder(game.state);
  const [first] = offers.toSorted((a, b) => seats.indexOf(chooserOf(a)) - seats.indexOf(chooserOf(b)));
  if (!first) return undefined;
  const by = chooserOf(first);
  const { proposal } =
    contested(
      offers.filter((offer) => chooserOf(offer) === by),
      by,
      game,
    ) ?? first;
  const rivals = offers.filter((offer) => offer.proposal === proposal);
  const best = Math.min(...rivals.map((offer) => rankOf(offer)[0]));
  const eligible = rivals.filter((offer) => rankOf(offer)[0] === best);
  const offer = commute(eligible) ? eligible[0] : askFirstOffer(eligible, by, game, RULES.replacementOrder);
  if (!offer) return undefined;
  keepForTheRest(offer, game);
  const [, ...precedence] = rankOf(offer);
  const isContest = rivals.length > 1 && !rivals.every(({ active }) => ADDITIVE.has(active.ability.revision.kind));
  const rules = [
    ...(isContest ? [RULES.replacementOrder, ...precedence] : []),
    ...(isEntering(proposal.event) ? [RULES.entering] : []),
    ...(proposal.applied.length > 0 || taken.some((one) => one.proposal === proposal) ? [RULES.replacesOnce] : []),
    ...(['step', 'turn'].includes(proposal.event.kind) ? [RULES.skipping] : []),
  ];
  return { ...offer, rules: [...offer.rules, ...rules] };
}

/** Where one shield could meet damage from several sources at once, the player says which it meets first (615.7). */
function contested(offers: readonly Offer<Magic>[], by: string, game: Game): Offer<Magic> | undefined {
  const shield = offers.find(({ active }) => active.ability.revision.kind === 'absorb');
  const claims = offers.filter(({ active }) => active.key === shield?.active.key);
  if (!shield || claims.length < 2) return undefined;
  const options = claims.map(({ proposal: { event } }) => ({
    ...optionFor(game, event.agent ?? event.subject),
    label: game.rules.foretell(event, game),
  }));
  const text = `Which damage does ${by} apply the effect of ${game.nameOf(shield.active.source)} to first?`;
  return claims[
    ask(game, { kind: 'pick', by, source: shield.active.source, text, options, rules: [RULES.preventionShield] })[0] ??
      0
  ];
}
