import { SUBJECT, YOU } from '../../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, number, oneOrMore, phrase } from '../../../core/reader/phrases';
import type { Filter, Pattern, Ref } from '../../language/dialect';
import { dies, enters, leaves, on, qualified } from '../../language/patterns';
import { all, any, both, controlledBy, each, fitting, not, YOURS } from '../../language/phrases';
import { isSeveralPlayers, saying, speaksOf, WHO, withSubject } from '../mentions';
import { plurals, singular } from '../nouns/nouns';
import { another, anyOf } from '../nouns/objects';
import { anyPlayer } from '../nouns/players';
import { objectEvent } from './objects';
import { BE, damageSort, type Happening, just, oneOrMany, several } from './parts';
import { playerEvent } from './players';

/** Things that happen, in any tense: for triggers, replacements, restrictions and looking back. */

const isPlayers = (ref: Ref): boolean =>
  !['each', 'those', 'self', 'both', 'bound', 'target', 'bearer', 'haunted'].includes(ref.kind);

function narrowed(ref: Ref, also: Filter): Ref {
  if (ref.kind === 'both') return both(...ref.of.map((part) => narrowed(part, also)));
  return ref.kind === 'each' ? { ...ref, filter: all(ref.filter, also) } : ref;
}

/** Only a permanent is enchanted or equipped, or is called "a creature", so one that goes to a graveyard dies. */
function fromItsZone(subject: Ref, pattern: Pattern): Pattern {
  const { verb, to, from } = pattern.what;
  const isPermanent = subject.kind === 'bearer' || (subject.kind === 'each' && speaksOf(subject, 'battlefield'));
  const isDeath =
    (isPermanent || (subject.kind === 'self' && to === 'exile')) &&
    verb === 'arrive' &&
    (to === 'graveyard' || to === 'exile') &&
    !from;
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
    phrase`${oneOrMany} ${auxiliary} ${BE} ${lexicon({ 'put on': 'addCounters', 'removed from': 'removeCounters' } as const)} ${anyOf}`.as(
      (which, _, __, verb, subject) => just(on(verb, { subject }, which)),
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
      (first?.what.how === 'play' && first.what.from === undefined && next?.from !== undefined)
    );
  });
}

const ARTICLE = oneOf(lexicon({ '(a|an)': all() }), another);

export const wouldEvent: Phrase<Happening> = partOfSpeech(() => clauseOf(phrase`would`));

export const pastEvent: Phrase<{ patterns: readonly Pattern[]; least: number; negated: boolean }> = partOfSpeech(() => {
  const looked =
    (negated: boolean) =>
    ({ patterns, least = 1 }: Happening) => ({ patterns, least, negated });
  return oneOf(
    clauseOf(phrase`(has|have)?`).map(looked(false)),
    clauseOf(phrase`(didn't|haven't|hasn't)`).map(looked(true)),
    phrase`you've ${playerEvent}`.as((one) => looked(false)({ ...one, patterns: patternsOf(YOU, [one]) })),
    phrase`(a|an) ${singular} left the battlefield under your control`.as(({ filter }) =>
      looked(false)(just(leaves(each(filter, YOURS)))),
    ),
    phrase`${number} or more ${plurals} died under your control`.as((least, { filter }) =>
      looked(false)({ patterns: [dies(each(filter, YOURS))], least }),
    ),
    phrase`${ARTICLE} ${singular} died under your control`.as((apart, { filter }) =>
      looked(false)(just(dies(each(filter, apart, YOURS)))),
    ),
    phrase`${anyPlayer} had ${oneOf(
      phrase`${ARTICLE} ${singular}`.as((apart, { filter }) => [1, all(filter, apart)] as const),
      phrase`${number} or more ${plurals}`.as((least, { filter }) => [least, filter] as const),
    )} enter under (your|their) control`.as((who, [least, filter]) =>
      least > 1 && isSeveralPlayers(who)
        ? undefined
        : looked(false)({ patterns: [enters(each(filter, controlledBy(who)))], least }),
    ),
    phrase`no ${plurals} ${objectEvent}`.as(({ filter }, one) =>
      looked(true)({ patterns: patternsOf(each(filter), [one]) }),
    ),
  );
});

/** What an object has done or undergone. One that has changed zones is a new object, so those events are left out. */
export const involvement: Phrase<Filter> = partOfSpeech(() =>
  phrase`${lexicon({ "(didn't|hasn't)": false }).or(true)} ${oneOrMore(objectEvent, 'or')}`.as((isSo, list) => {
    const patterns = list.flatMap((one) => one.patterns);
    const parts = patterns.flatMap((pattern): Filter | [] => {
      const role = (['subject', 'agent'] as const).find((one) => pattern[one] === WHO);
      if (!role || pattern.what.verb === 'leave' || pattern.what.verb === 'arrive' || pattern.what.while) return [];
      const { [role]: _, ...rest } = pattern;
      return { kind: 'involved', role, pattern: rest };
    });
    if (parts.length < patterns.length || isSplit(list)) return undefined;
    return isSo ? any(...parts) : not(any(...parts));
  }),
);
