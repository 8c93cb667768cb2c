import { OTHER, SUBJECT, YOU } from '../../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, oneOrMore, phrase } from '../../../core/reader/phrases';
import type { Filter, Pattern, Ref } from '../../language/dialect';
import { dies, enters, leaves, on, qualified } from '../../language/patterns';
import { all, both, each, fitting, YOURS } from '../../language/phrases';
import { saying, speaksOf, withSubject } from '../mentions';
import { singular } from '../nouns/nouns';
import { anyOf } from '../nouns/objects';
import { anyPlayer } from '../nouns/players';
import { counters } from '../words';
import { objectEvent } from './objects';
import { BE, damageSort, type Happening, just, several } from './parts';
import { playerEvent } from './players';

/** Things that happen, in any tense: for triggers, replacements, restrictions and looking back. */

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

const ARTICLE = lexicon({ '(a|an)': all(), another: OTHER });

export const wouldEvent: Phrase<Happening> = partOfSpeech(() => clauseOf(phrase`would`));

export const pastEvent: Phrase<{ patterns: readonly Pattern[]; least: number; negated: boolean }> = partOfSpeech(() => {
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
    phrase`${ARTICLE} ${singular} died under your control`.as((apart, { filter }) =>
      looked(false)(just(dies(each(filter, apart, YOURS)))),
    ),
    phrase`you had ${ARTICLE} ${singular} enter under your control`.as((apart, { filter }) =>
      looked(false)(just(enters(each(filter, apart, YOURS)))),
    ),
  );
});
