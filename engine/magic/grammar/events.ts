import { ACTOR, OPPONENTS, SELF, SUBJECT, YOU } from '../../core/language/builders';
import { mentions } from '../../core/language/tree';
import { oneOf, type Phrase, rule } from '../../core/reader/grammar';
import { lexicon, number, oneOrMore, ordinal, phrase } from '../../core/reader/phrases';
import type { Condition, Filter, Pattern, Ref } from '../language/dialect';
import {
  attacks,
  beginning,
  dies,
  enters,
  leaves,
  on,
  type Qualifiers,
  qualified,
  type Step,
} from '../language/patterns';
import {
  all,
  atLeast,
  both,
  compare,
  count,
  creatures,
  each,
  fitting,
  ownedBy,
  status,
  THEIRS,
  timesThisTurn,
  YOURS,
  type Zone,
} from '../language/phrases';
import { condition, period } from './conditions';
import { natureOf } from './linking/natures';
import { pronounsIn, saidOf, saying, speaksOf, WHO, withSubject } from './mentions';
import { plurals, singular } from './nouns';
import { anyOf, anyPlayer, playersOwn } from './references';
import { counters } from './words';

/** Things that happen, in any tense: for triggers, replacements, restrictions and looking back. */

export interface Happening {
  readonly patterns: readonly Pattern[];
  /** Narrows the subject: "under your control". */
  readonly also?: Filter;
  /** "One or more". */
  readonly batched?: boolean;
  /** For looking back: how many times it must have happened. */
  readonly least?: number;
}

const just = (...patterns: readonly Pattern[]): Happening => ({ patterns });
const BE = lexicon({ '(is|are|be|was|were|has been|have been)': true });

export const damageSort: Phrase<Qualifiers> = lexicon<Qualifiers>({
  damage: {},
  'combat damage': { how: 'combat' },
  'noncombat damage': { notHow: 'combat' },
});

const whose = (from: Zone, owner: Ref): Qualifiers => ({ from, while: fitting(SUBJECT, ownedBy(owner)) });
const fromZone: Phrase<Qualifiers> = lexicon<Qualifiers>({
  'from (a)? (graveyard|graveyards)': { from: 'graveyard' },
  'from your graveyard': whose('graveyard', YOU),
  'from their graveyard': whose('graveyard', ACTOR),
  "from an opponent's graveyard": whose('graveyard', OPPONENTS),
  'from (your|their) hand': { from: 'hand' },
  'from exile': { from: 'exile' },
  'from (a)? (library|libraries)': { from: 'library' },
  'from your library': whose('library', YOU),
});

const graveyardOf = lexicon<Filter>({
  'a graveyard': all(),
  'your graveyard': ownedBy(YOU),
  "an opponent's graveyard": ownedBy(OPPONENTS),
});
const CONTROL = lexicon<Filter>({ 'under your control': YOURS, "under an opponent's control": THEIRS });
const ALONE = (role: 'attacking' | 'blocking'): Qualifiers => ({ while: compare(count(status(role)), '=', 1) });

const targeter: Phrase<Omit<Pattern, 'what'>> = rule(() =>
  oneOf<Omit<Pattern, 'what'>>(
    lexicon<Omit<Pattern, 'what'>>({
      'spells or abilities': {},
      'spells or abilities your opponents control': { player: OPPONENTS },
    }),
    anyOf.map((agent) => (agent.kind === 'each' && speaksOf(agent, 'stack') ? { agent } : undefined)),
  ),
);

const canBeAttacked = (ref: Ref): boolean =>
  mentions(ref, 'you', 'players', 'opponents') ||
  natureOf(ref, () => undefined).words.includes('Planeswalker') ||
  saidOf(ref).noun === 'player';

/** What an object does or undergoes. */
export const objectEvent: Phrase<Happening> = rule(() =>
  oneOf<Happening>(
    phrase`(enter|enters|entered|entering) ${CONTROL.or(all())} ${fromZone.or({})}`.as((also, from) => ({
      patterns: [qualified(enters(WHO), from)],
      also,
    })),
    phrase`${BE} put into ${graveyardOf} from the battlefield`.as((_, also) => ({ patterns: [dies(WHO)], also })),
    phrase`${BE} put into ${graveyardOf} (from anywhere)?`.as((_, also) => ({
      patterns: [on('arrive', { subject: WHO }, { to: 'graveyard' })],
      also,
    })),
    phrase`(leave|leaves|left) ${graveyardOf}`.as((also) => ({
      patterns: [on('leave', { subject: WHO }, { from: 'graveyard' })],
      also,
    })),
    phrase`(attack|attacks|attacked) ${anyOf}`.as((subject) =>
      canBeAttacked(subject) ? just(on('attack', { agent: WHO, subject })) : undefined,
    ),
    phrase`(block|blocks) ${anyOf}`.as((subject) => just(on('block', { agent: WHO, subject }))),
    phrase`(become|becomes|be) blocked by ${anyOf}`.as((agent) => just(on('block', { agent, subject: WHO }))),
    phrase`(block|blocks) or (become|becomes|be) blocked by ${anyOf}`.as((other) =>
      just(on('block', { agent: WHO, subject: other }), on('block', { agent: other, subject: WHO })),
    ),
    phrase`(deal|deals|dealt) ${damageSort} ${phrase`to ${anyOf}`.as((subject) => ({ subject })).or({})}`.as(
      (sort, roles) => just(on('damage', { agent: WHO, ...roles }, sort)),
    ),
    phrase`${BE} dealt ${damageSort}`.as((_, sort) => just(on('damage', { subject: WHO }, sort))),
    phrase`(become|becomes|be) the (target|targets) of ${targeter}`.as((roles) =>
      just(on('target', { subject: WHO, ...roles })),
    ),
    phrase`have ${counters} put on (it|them)`.as((counter) => just(on('addCounters', { subject: WHO }, { counter }))),
    lexicon<Happening>({
      '(die|dies|died|dying)': just(dies(WHO)),
      '(leave|leaves|left) the battlefield': just(leaves(WHO)),
      '(attack|attacks|attacked)': just(attacks(WHO)),
      'enters tapped and under your control': { patterns: [enters(WHO)], also: all(status('tapped'), YOURS) },
      '(attack|attacks) alone': just(qualified(attacks(WHO), ALONE('attacking'))),
      'attack or block alone': just(
        qualified(attacks(WHO), ALONE('attacking')),
        on('blocks', { agent: WHO }, ALONE('blocking')),
      ),
      "attacks and isn't blocked": just(on('unblocked', { subject: WHO })),
      '(block|blocks|blocked)': just(on('blocks', { agent: WHO })),
      '(become|becomes|be) blocked': just(on('blocked', { subject: WHO })),
      '(become|becomes) tapped': just(on('tap', { subject: WHO })),
      '(become|becomes) untapped': just(on('untap', { subject: WHO })),
      '(is|be|are) turned face up': just(on('turnUp', { subject: WHO })),
      'transforms into ~': just(on('transform', { subject: WHO })),
      'becomes monstrous': just(
        on('designate', { subject: WHO }, { while: fitting(SUBJECT, { kind: 'designated', mark: 'monstrous' }) }),
      ),
      explores: just(on('explore', { subject: WHO })),
      'be countered': just(on('counter', { subject: WHO })),
      'be regenerated': just(on('regenerate', { subject: WHO })),
      'be cast': just(on('cast', { subject: WHO })),
      '(be|is) destroyed': just(on('leave', { subject: WHO }, { how: 'destroy' })),
      '(be|is) sacrificed': just(on('leave', { subject: WHO }, { how: 'sacrifice' })),
      'be equipped': just(on('attach', { subject: WHO, agent: each({ kind: 'subtype', subtype: 'Equipment' }) })),
      'have counters put on (it|them)': just(on('addCounters', { subject: WHO })),
    }),
  ),
);

/** The event is this player's n-th such of the turn. It is already in the history when a trigger looks. */
function nth(pattern: Pattern, n: number): Pattern {
  const own = pattern.what.verb === 'cast' ? { ...pattern, player: ACTOR } : { ...pattern, subject: SUBJECT };
  return qualified(pattern, { while: compare(timesThisTurn(own), '=', n) });
}

const several: Phrase<{ ref: Ref; batched: boolean; least?: number }> = rule(() =>
  oneOf<{ ref: Ref; batched: boolean; least?: number }>(
    anyOf.map((ref) => ({ ref, batched: false })),
    phrase`one or more ${plurals}`.as(({ filter }) => ({ ref: saying(each(filter), { plural: true }), batched: true })),
    phrase`${number} or more ${plurals}`.as((least, { filter }) =>
      least > 1 ? { ref: saying(each(filter), { plural: true }), batched: true, least } : undefined,
    ),
  ),
);

const DRAW = on('draw', { subject: WHO });

/** What a player does. */
export const playerEvent: Phrase<Happening> = rule(() =>
  oneOf<Happening>(
    phrase`(cast|casts) ${several} ${oneOrMore(fromZone, 'or').or([{}])}`.as(({ ref, batched, least }, zones) =>
      ref.kind === 'self' || speaksOf(ref, 'stack')
        ? {
            patterns: zones.map((from) => on('cast', { player: WHO, subject: ref }, from)),
            batched,
            least,
          }
        : undefined,
    ),
    phrase`cast spells from graveyards or libraries`.as(() =>
      just(...(['graveyard', 'library'] as const).map((from) => on('cast', { player: WHO }, { from }))),
    ),
    phrase`(cast|casts) (your|their) ${ordinal} ${singular} each turn`.as((n, { filter }) =>
      just(nth(on('cast', { player: WHO, subject: each(filter) }), n)),
    ),
    phrase`(draw|draws) (your|their) ${ordinal} card each turn`.as((n) => just(nth(DRAW, n))),
    phrase`drawn ${number} or more cards`.as((least) => ({ patterns: [DRAW], least })),
    phrase`${lexicon({ '(discard|discards|discarded)': 'discard', '(sacrifice|sacrifices|sacrificed)': 'sacrifice' } as const)} ${several}`.as(
      (how, { ref, batched, least }) => ({
        patterns: [on('leave', { player: WHO, subject: ref }, { how })],
        batched,
        least,
      }),
    ),
    phrase`(attack|attacks|attacked) with ${several}`.as(({ ref, batched, least }) => ({
      patterns: [on('attack', { player: WHO, agent: ref })],
      batched,
      least,
    })),
    phrase`(get|gets) (one or more)? ${counters}`.as((counter) =>
      just(on('addCounters', { subject: WHO }, { counter })),
    ),
    lexicon<Happening>({
      '(draw|draws|drew|drawn) (a card|cards)': just(DRAW),
      '(draw|draws) a card except the first one (you|they) draw in each of (your|their) draw steps': just(
        qualified(DRAW, { notHow: 'turn' }),
      ),
      '(gain|gains|gained) life': just(on('gainLife', { subject: WHO })),
      '(lose|loses|lost) life': just(on('loseLife', { subject: WHO })),
      '(attack|attacks|attacked)': { patterns: [on('attack', { player: WHO })], batched: true },
      '(cycle|cycles) ~': just(on('activate', { player: WHO, subject: SELF }, { how: 'cycling' })),
      '(cycle|cycles) (a card|cards)': just(on('activate', { player: WHO }, { how: 'cycling' })),
      '(cycle or discard) a card': just(on('leave', { player: WHO }, { how: 'discard' })),
      '(play|plays|played) (a land|lands)': just(on('arrive', { player: WHO }, { to: 'battlefield', how: 'play' })),
      '(scry|scries)': just(on('scry', { subject: WHO })),
      '(surveil|surveils)': just(on('surveil', { subject: WHO })),
      'search libraries': just(on('search', { subject: WHO })),
      '(win|wins) the game': just(on('win', { subject: WHO })),
      '(lose|loses) the game': just(on('lose', { subject: WHO })),
      '(get|gets) (one or more)? counters': just(on('addCounters', { subject: WHO })),
      '(is|are|was|were|be|been) dealt damage': just(on('damage', { subject: WHO })),
    }),
  ),
);

const isPlayers = (ref: Ref): boolean =>
  !['each', 'those', 'self', 'both', 'bound', 'target', 'bearer'].includes(ref.kind);

function narrowed(ref: Ref, also: Filter): Ref {
  if (ref.kind === 'both') return both(...ref.of.map((part) => narrowed(part, also)));
  return ref.kind === 'each' ? { ...ref, filter: all(ref.filter, also) } : ref;
}

/** Puts a subject to its verb phrases. A card that is "put into a graveyard" is whatever it is once it is there. */
export function patternsOf(subject: Ref, happenings: readonly Happening[]): Pattern[] {
  return happenings.flatMap(({ patterns, also = all() }) => {
    const isNarrowed = also.kind !== 'all' || also.of.length > 0;
    const checked =
      isNarrowed && subject.kind !== 'each' && subject.kind !== 'both'
        ? patterns.map((one) => qualified(one, { while: fitting(SUBJECT, also) }))
        : patterns;
    return withSubject(checked, saying(isNarrowed ? narrowed(subject, also) : subject, { topic: true }));
  });
}

function clauseOf(auxiliary: Phrase<unknown>): Phrase<Happening> {
  const join = (subject: Ref, list: readonly Happening[], batched = false, least?: number): Happening => ({
    patterns: patternsOf(subject, list),
    batched: batched || list.some((one) => one.batched),
    least: least ?? list.find((one) => one.least)?.least,
  });
  return oneOf<Happening>(
    phrase`${several} ${auxiliary} ${oneOrMore(objectEvent, 'or')}`.as(({ ref, batched, least }, _, list) =>
      isPlayers(ref) || isSplit(list) ? undefined : join(ref, list, batched, least),
    ),
    phrase`${anyPlayer} ${auxiliary} ${oneOrMore(playerEvent, 'or')}`.as((who, _, list) => join(who, list)),
    phrase`one or more ${counters.or(null)} (counters)? ${auxiliary} ${BE} put on ${anyOf}`.as(
      (counter, _, __, subject) => just(on('addCounters', { subject }, counter ? { counter } : {})),
    ),
    phrase`${damageSort} ${auxiliary} ${BE} dealt ${phrase`to ${anyOf}`.as((subject) => ({ subject })).or({})} ${phrase`by ${anyOf}`.as((agent) => ({ agent })).or({})}`.as(
      (sort, _, __, to, by) => just(on('damage', { ...to, ...by }, sort)),
    ),
  );
}

/** In "blocks or becomes blocked by a Wall" and "attack or block alone" the last words go with both verbs. */
export function isSplit(list: readonly Happening[]): boolean {
  return list.some(
    ({ patterns: [first] }, index) =>
      first?.what.verb === 'blocks' && list[index + 1]?.patterns[0]?.what.verb === 'block',
  );
}

export const wouldEvent: Phrase<Happening> = rule(() => clauseOf(phrase`would`));

export const pastEvent: Phrase<{ patterns: readonly Pattern[]; least: number; negated: boolean }> = rule(() => {
  const looked =
    (negated: boolean) =>
    ({ patterns, least = 1 }: Happening) => ({ patterns, least, negated });
  return oneOf(
    clauseOf(phrase`(has|have)?`).map(looked(false)),
    clauseOf(phrase`(didn't|haven't|hasn't)`).map(looked(true)),
    phrase`you've ${playerEvent}`.as((one) => looked(false)({ ...one, patterns: patternsOf(YOU, [one]) })),
    phrase`(a|an) ${singular} you controlled left the battlefield`.as(({ filter }) =>
      looked(false)(just(leaves(each(filter, YOURS)))),
    ),
    phrase`(a|an) ${singular} died under your control`.as(({ filter }) =>
      looked(false)(just(dies(each(filter, YOURS)))),
    ),
  );
});

const stepName = lexicon<Step>({
  '(upkeep|upkeeps)': 'upkeep',
  'draw step': 'draw',
  'end step': 'end',
  'first main (phase|phases)': 'first main',
  'second main (phase|phases)': 'second main',
  combat: 'beginning of combat',
  'cleanup step': 'cleanup',
});

/** "The beginning of your upkeep". */
export const moment: Phrase<Pattern> = rule(() =>
  oneOf<Pattern>(
    phrase`the beginning of (each of)? ${playersOwn} ${stepName}`.as((whose, step) => beginning(step, whose)),
    phrase`the beginning of (each|the) ${stepName}`.as((step) => beginning(step)),
    phrase`the beginning of the ${stepName} of ${anyPlayer}`.as((step, whose) => beginning(step, whose)),
    phrase`the beginning of combat on ${playersOwn} turn`.as((whose) => beginning('beginning of combat', whose)),
    lexicon<Pattern>({ '(the)? end of combat': beginning('end of combat') }),
  ),
);

export const nextMoment: Phrase<Pattern> = rule(() =>
  oneOf<Pattern>(
    phrase`at the beginning of the next (turn's)? ${stepName}`.as((step) => beginning(step)),
    phrase`at the beginning of your next ${stepName}`.as((step) => beginning(step, YOU)),
    lexicon<Pattern>({ 'at (the)? end of combat': beginning('end of combat') }),
  ),
);

export interface Trigger {
  readonly on: readonly Pattern[];
  readonly batched?: boolean;
  readonly perTurn?: number;
  readonly state?: Condition;
}

/** A trigger that names only one end of the damage fires once for all that is dealt at a time (603.2c). */
function inTotal(pattern: Pattern): Pattern {
  const { what, agent, subject } = pattern;
  if (what.verb !== 'damage' || (agent && subject)) return pattern;
  return { what: { ...what, verb: agent ? 'deals' : 'dealt' }, subject: agent ?? subject };
}

/** What arrives in a graveyard is a card, and never the permanent that it was. */
const cannotArrive = ({ what, subject }: Pattern): boolean =>
  what.verb === 'arrive' && what.to === 'graveyard' && speaksOf(subject, 'battlefield');

const triggerEvent: Phrase<Happening> = rule(() =>
  clauseOf(phrase``).map((one) =>
    one.patterns.some(cannotArrive) ? undefined : { ...one, patterns: one.patterns.map(inTotal) },
  ),
);

const circumstance: Phrase<Condition> = rule(() =>
  oneOf(
    period,
    phrase`while ${condition}`.as((test) => test),
    lexicon({ 'while saddled': fitting(SELF, { kind: 'designated', mark: 'saddled' }) }),
  ),
);

/** "For the first time each turn" counts for each object or player apart. */
const isOfOne = (pattern: Pattern): boolean =>
  [pattern.subject, pattern.agent, pattern.player].every(
    (ref) => !ref || !saidOf(ref).topic || ['self', 'you', 'bearer'].includes(ref.kind),
  ) && !mentions(pattern, 'players', 'opponents');

const oneTrigger: Phrase<Trigger> = rule(() =>
  oneOf<Trigger>(
    phrase`(when|whenever) ${triggerEvent} ${circumstance.or(null)}`.as(({ patterns, batched, least }, test) => {
      const [first] = patterns;
      if (least && (first?.what.verb !== 'attack' || !first.agent)) return undefined;
      const enough =
        least && first?.agent?.kind === 'each' ? [atLeast(least, each(first.agent.filter, status('attacking')))] : [];
      const tests = [...enough, ...(test ? [test] : [])];
      return {
        on: patterns.map((one) => tests.reduce((pattern, each) => qualified(pattern, { while: each }), one)),
        ...(batched && { batched }),
      };
    }),
    phrase`(when|whenever) ${triggerEvent} for the first time each turn`.as(({ patterns: [only, ...others], least }) =>
      only && others.length === 0 && !least && !only.what.while && isOfOne(only)
        ? { on: [qualified(only, { while: compare(timesThisTurn(only), '=', 1) })] }
        : undefined,
    ),
    phrase`whenever ~ and at least ${number} other creatures attack`.as((others) => ({
      on: [qualified(attacks(SELF), { while: atLeast(others + 1, creatures(status('attacking'))) })],
    })),
    phrase`at ${moment}`.as((pattern) => ({ on: [pattern] })),
    phrase`when ${condition}`.as((state) =>
      mentions(state, 'timesThisTurn', 'wasCast') || pronounsIn(state).length > 0 ? undefined : { on: [], state },
    ),
  ),
);

export const trigger: Phrase<Trigger> = rule(() =>
  oneOf(
    oneTrigger,
    phrase`${oneTrigger} (and|or) ${oneTrigger}`.as((first, second) =>
      [first, second].some(({ batched, state }) => batched || state) ? undefined : { on: [...first.on, ...second.on] },
    ),
  ),
);
