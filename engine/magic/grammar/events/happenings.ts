import { ACTOR, OPPONENTS, SUBJECT, YOU } from '../../../core/language/builders';
import { oneOf, type Phrase, rule } from '../../../core/reader/grammar';
import { lexicon, number, oneOrMore, phrase } from '../../../core/reader/phrases';
import type { Filter, Pattern, Ref } from '../../language/dialect';
import { dies, leaves, on, type Qualifiers, qualified } from '../../language/patterns';
import { all, both, each, fitting, ownedBy, YOURS, type Zone } from '../../language/phrases';
import { saying, speaksOf, withSubject } from '../mentions';
import { plurals, singular } from '../nouns/nouns';
import { anyOf } from '../nouns/objects';
import { anyPlayer } from '../nouns/players';
import { counters } from '../words';
import { objectEvent } from './objects';
import { playerEvent } from './players';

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

export const just = (...patterns: readonly Pattern[]): Happening => ({ patterns });
export const BE: Phrase<true> = lexicon({ '(is|are|be|was|were|has been|have been)': true });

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

const ELSEWHERE = (['graveyard', 'exile', 'library', 'command'] as const).map((from) => ({ from }));

/** Where a card comes from: each of these, or anywhere. */
export const origins: Phrase<readonly Qualifiers[]> = oneOf<readonly Qualifiers[]>(
  oneOrMore(fromZone, 'or'),
  lexicon({ 'from anywhere other than (your hand|their hand|their hands)': ELSEWHERE }),
).or([{}]);

export const several: Phrase<{ ref: Ref; batched: boolean; least?: number }> = rule(() =>
  oneOf<{ ref: Ref; batched: boolean; least?: number }>(
    anyOf.map((ref) => ({ ref, batched: false })),
    phrase`one or more ${plurals}`.as(({ filter }) => ({ ref: saying(each(filter), { plural: true }), batched: true })),
    phrase`${number} or more ${plurals}`.as((least, { filter }) =>
      least > 1 ? { ref: saying(each(filter), { plural: true }), batched: true, least } : undefined,
    ),
  ),
);

const isPlayers = (ref: Ref): boolean =>
  !['each', 'those', 'self', 'both', 'bound', 'target', 'bearer'].includes(ref.kind);

function narrowed(ref: Ref, also: Filter): Ref {
  if (ref.kind === 'both') return both(...ref.of.map((part) => narrowed(part, also)));
  return ref.kind === 'each' ? { ...ref, filter: all(ref.filter, also) } : ref;
}

/** Only a permanent is enchanted or equipped, or is called "a creature", so one that goes to a graveyard dies. */
function fromItsZone(subject: Ref, pattern: Pattern): Pattern {
  const { verb, to, from } = pattern.what;
  const isPermanent = subject.kind === 'bearer' || (subject.kind === 'each' && speaksOf(subject, 'battlefield'));
  const isDeath = isPermanent && verb === 'arrive' && to === 'graveyard' && !from;
  return isDeath ? { ...pattern, what: { ...pattern.what, verb: 'leave', from: 'battlefield' } } : pattern;
}

/** Puts a subject to its verb phrases. A card that is "put into a graveyard" is whatever it is once it is there. */
export function patternsOf(subject: Ref, happenings: readonly Happening[]): Pattern[] {
  return happenings.flatMap(({ patterns: said, also = all() }) => {
    const patterns = said.map((pattern) => fromItsZone(subject, pattern));
    const isNarrowed = also.kind !== 'all' || also.of.length > 0;
    const checked =
      isNarrowed && subject.kind !== 'each' && subject.kind !== 'both'
        ? patterns.map((one) => qualified(one, { while: fitting(SUBJECT, also) }))
        : patterns;
    return withSubject(checked, saying(isNarrowed ? narrowed(subject, also) : subject, { topic: true }));
  });
}

export function clauseOf(auxiliary: Phrase<unknown>): Phrase<Happening> {
  const join = (subject: Ref, list: readonly Happening[], batched = false, least?: number): Happening => ({
    patterns: patternsOf(subject, list),
    batched: batched || list.some((one) => one.batched),
    least: least ?? list.find((one) => one.least)?.least,
  });
  return oneOf<Happening>(
    phrase`${several} ${auxiliary} ${oneOrMore(objectEvent, 'or')}`.as(({ ref, batched, least }, _, list) =>
      isPlayers(ref) || isSplit(list) ? undefined : join(ref, list, batched, least),
    ),
    phrase`${anyPlayer} ${auxiliary} ${oneOrMore(playerEvent, 'or')}`.as((who, _, list) =>
      isSplit(list) ? undefined : join(who, list),
    ),
    phrase`one or more ${counters.or(null)} (counters)? ${auxiliary} ${BE} put on ${anyOf}`.as(
      (counter, _, __, subject) => just(on('addCounters', { subject }, counter ? { counter } : {})),
    ),
    phrase`${damageSort} ${auxiliary} ${BE} dealt ${phrase`to ${anyOf}`.as((subject) => ({ subject })).or({})} ${phrase`by ${anyOf}`.as((agent) => ({ agent })).or({})}`.as(
      (sort, _, __, to, by) => just(on('damage', { ...to, ...by }, sort)),
    ),
  );
}

/** In "blocks or becomes blocked by a Wall" and "play a land or cast a spell from exile" the last words go with both verbs. */
export function isSplit(list: readonly Happening[]): boolean {
  return list.some(({ patterns: [first] }, index) => {
    const next = list[index + 1]?.patterns[0]?.what;
    return (
      (first?.what.verb === 'blocks' && next?.verb === 'block') ||
      (first?.what.how === 'play' && next?.from !== undefined)
    );
  });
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
    phrase`(a|an) ${singular} (you controlled left the battlefield|left the battlefield under your control)`.as(
      ({ filter }) => looked(false)(just(leaves(each(filter, YOURS)))),
    ),
    phrase`(a|an) ${singular} died under your control`.as(({ filter }) =>
      looked(false)(just(dies(each(filter, YOURS)))),
    ),
  );
});
