import { SELF, YOU } from '../../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, oneOrMore, phrase } from '../../../core/reader/phrases';
import type { Condition, Filter, Ref } from '../../language/dialect';
import { KEYWORDS } from '../../language/keywords';
import { on } from '../../language/patterns';
import {
  all,
  and,
  any,
  atLeast,
  CHOSEN,
  castPaying,
  compare,
  countersOn,
  creatures,
  each,
  fitting,
  having,
  IN_PLAY,
  inZone,
  is,
  marked,
  not,
  numberOf,
  ofColor,
  ofSubtype,
  or,
  ownedBy,
  paid,
  related,
  statOf,
  status,
  withCounter,
  YOURS,
  type Zone,
} from '../../language/phrases';
import { makeMana } from '../../mana';
import { keywordName } from '../keywords';
import { placed, saying, speaksOf } from '../mentions';
import { adjectiveChoice, worn } from '../nouns/adjectives';
import type { Bound } from '../nouns/bounds';
import { stat } from '../nouns/bounds';
import { plurals, singular, sortOf } from '../nouns/nouns';
import { objects } from '../nouns/objects';
import { definite, objectsOwn } from '../nouns/pronouns';
import { comparator, comparison, nthSpell, QUALITY } from '../nouns/qualifiers';
import { anyOf } from '../recursion';
import { counters, mana } from '../words';
import { meets, threshold } from './thresholds';

/** What can be true of an object: "it's a creature", "~ was kicked". */

/** What can be said of an object after "is". */
export const quality: Phrase<Filter> = partOfSpeech(() =>
  oneOf<Filter>(
    adjectiveChoice,
    worn,
    nthSpell,
    lexicon<Filter>({
      'enchanted or equipped': any(
        ...['Aura', 'Equipment'].map(
          (subtype): Filter => ({ kind: 'related', how: 'bearing', ref: each({ kind: 'subtype', subtype }) }),
        ),
      ),
      '(still)? on the battlefield': IN_PLAY,
      'the chosen (type|creature type)': ofSubtype(CHOSEN),
      '(of)? the chosen color': ofColor(CHOSEN),
      'your commander': all(status('commander'), ownedBy(YOU)),
      'your ring - bearer': all(YOURS, marked('Ring-bearer')),
    }),
    oneOrMore(
      phrase`(a|an) ${singular}`.as((one) => one),
      'or',
    ).map((list) =>
      saying(any(...list.map(sortOf)), {
        isSpell: list.every(({ filter, hasClass }) => hasClass && speaksOf(filter, 'stack')),
      }),
    ),
    phrase`attached to (a|an) ${singular}`.as(({ filter }) => ({ kind: 'attachedTo', ref: each(filter) })),
  ),
);

const COSTS = lexicon(Object.fromEntries(Object.keys(KEYWORDS.costed).map((name) => [name, name])));
const subject = partOfSpeech(() =>
  objects.map((ref) => (['each', 'chosen', 'both'].includes(ref.kind) ? undefined : ref)),
);
const IS = lexicon({ "(is|'s|was|are|remains)": true, "(isn't|'s not|is not|wasn't|aren't)": false });

const ownIn = (zone: Zone): Phrase<Ref> => placed(lexicon<Ref>({ '~': saying(SELF, { zone }) }));

export const ofObject: Phrase<Condition> = partOfSpeech(() =>
  oneOf<Condition>(
    phrase`${subject} ${IS} ${quality}`.as((ref, is, filter) => {
      // An object that has left is not on the battlefield, whatever it last was.
      if (filter === IN_PLAY) return compare(numberOf(each(IN_PLAY, { kind: 'is', ref })), is ? '>=' : '<', 1);
      return fitting(ref, is ? filter : not(filter));
    }),
    phrase`${subject} (has|had) ${keywordName}`.as((ref, name) => fitting(ref, having(name))),
    phrase`${subject} ${IS} attacking alone`.as((ref, is) =>
      is
        ? and(fitting(ref, status('attacking')), compare(numberOf(creatures(status('attacking'))), '=', 1))
        : undefined,
    ),
    phrase`${subject} doesn't have ${keywordName}`.as((ref, name) => fitting(ref, not(having(name)))),
    phrase`${subject} (has|had) ${threshold} ${counters} on it`.as((ref, limit, kind) =>
      meets(countersOn(ref, kind), limit),
    ),
    phrase`${subject} (has|had) ${threshold.or<Bound>({ is: '>=', than: 1 })} (counter|counters) on it`.as(
      (of, limit) => meets({ kind: 'countersOn', of }, limit),
    ),
    phrase`${subject} (has|had) ${lexicon({ power: 'power', toughness: 'toughness', 'mana value': 'mana value' } as const)} ${comparison}`.as(
      (ref, stat, limit) => meets(statOf(stat, ref), limit),
    ),
    phrase`you didn't cast ${definite} from your hand`.as((ref) =>
      fitting(ref, not({ kind: 'wasCast', from: 'hand', by: YOU })),
    ),
    phrase`${subject} ${IS} cast`.as((ref, is) => fitting(ref, is ? { kind: 'wasCast' } : not({ kind: 'wasCast' }))),
    phrase`you cast ${definite} ${lexicon({ 'from your hand': 'hand' } as const).or(null)}`.as((ref, from) =>
      fitting(ref, { kind: 'wasCast', by: YOU, ...(from && { from }) }),
    ),
    phrase`${definite} was cast from ${lexicon({ '(a|your) graveyard': 'graveyard', exile: 'exile', 'your hand': 'hand' } as const)}`.as(
      (ref, from) => fitting(ref, { kind: 'wasCast', from }),
    ),
    phrase`${definite} was cast for its ${COSTS} cost`.as((ref, cost) => fitting(ref, castPaying(cost))),
    phrase`${definite} entered from your graveyard`.as((ref) =>
      fitting(
        ref,
        all(ownedBy(YOU), {
          kind: 'involved',
          role: 'subject',
          pattern: on('arrive', {}, { from: 'graveyard', to: 'battlefield' }),
        }),
      ),
    ),
    phrase`you cast ${definite} from your graveyard`.as((ref) =>
      fitting(ref, all(ownedBy(YOU), { kind: 'wasCast', from: 'graveyard' })),
    ),
    phrase`${objectsOwn} ${stat} is ${comparator} ${objectsOwn}`.as((one, which, is, other) =>
      compare(statOf(which, one), is, statOf(which, other)),
    ),
    phrase`${oneOf(phrase`${definite} was cast`, phrase`you cast ${definite}`)} from anywhere other than your hand`.as(
      ([ref]) => fitting(ref, all({ kind: 'wasCast' }, not({ kind: 'wasCast', from: 'hand' }))),
    ),
    phrase`${definite} escaped`.as((ref) => fitting(ref, castPaying('escape'))),
    phrase`(its|~'s) ${COSTS} cost was paid`.as(paid),
    phrase`${definite} targets (a|an) ${singular}`.as((ref, { filter }) =>
      fitting(ref, { kind: 'related', how: 'targeting', ref: each(filter) }),
    ),
    lexicon<Condition>({
      '~ is in the command zone': atLeast(1, each(inZone('command'), is(saying(SELF, { zone: 'command' })))),
      '~ is in the command zone or on the battlefield': atLeast(
        1,
        each(any(inZone('command'), IN_PLAY), is(saying(SELF, { zone: 'command' }))),
      ),
      "it's exiled": atLeast(1, each(inZone('exile'), is(saying(SELF, { zone: 'exile' })))),
    }),
    phrase`${subject} shares ${QUALITY} with ${anyOf}`.as((ref, quality, other) =>
      fitting(ref, { kind: 'shares', quality, with: other }),
    ),
    phrase`${subject} has the same ${lexicon({ name: 'name', 'mana value': 'mana value' } as const)} as ${anyOf}`.as(
      (ref, quality, other) => fitting(ref, { kind: 'shares', quality, with: other }),
    ),
    phrase`${subject} has ${lexicon({ greater: '>', '(less|lesser)': '<' } as const)} ${oneOrMore(stat, 'or')} than ${definite}`.as(
      (ref, is, stats, other) => or(...stats.map((which) => compare(statOf(which, ref), is, statOf(which, other)))),
    ),
    phrase`${subject} has the chosen name`.as((ref) => fitting(ref, { kind: 'chosenName' })),
    phrase`${subject} doesn't have (a|an) ${counters} on it`.as((ref, kind) => fitting(ref, not(withCounter(kind)))),
    phrase`${definite} was kicked with its ${mana} kicker`.as((ref, cost) =>
      fitting(ref, castPaying(`${makeMana(cost)} kicker`)),
    ),
    phrase`${definite} targets one or more ${plurals}`.as((ref, { filter }) =>
      fitting(ref, related('targeting', each(filter))),
    ),
    phrase`${ownIn('graveyard')} is in your graveyard`.as((self) => atLeast(1, each(inZone('graveyard'), is(self)))),
    phrase`${ownIn('exile')} is ${lexicon({ exiled: all(), suspended: withCounter('time') })}`.as((self, state) =>
      atLeast(1, each(inZone('exile'), state, is(self))),
    ),
    phrase`${definite} attacked or blocked this combat`.as((ref) =>
      fitting(
        ref,
        any(
          ...(['attack', 'block'] as const).map(
            (verb): Filter => ({ kind: 'involved', role: 'agent', pattern: on(verb), isThisCombat: true }),
          ),
        ),
      ),
    ),
  ),
);
