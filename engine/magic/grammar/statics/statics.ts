import { SELF, YOU } from '../../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, number, phrase, series } from '../../../core/reader/phrases';
import { allow, asItEnters, asLongAs, continuous, ENTER_TAPPED } from '../../language/abilities';
import { defineSize, grant, YOU_CONTROL } from '../../language/changes';
import type { Ability, Amount, Condition, Ref } from '../../language/dialect';
import {
  all,
  and,
  both,
  compare,
  count,
  each,
  fitting,
  partsOf,
  plus,
  status,
  TOKEN,
  untrue,
  YOUR_TURN,
  YOURS,
} from '../../language/phrases';
import { mentions } from '../../language/searches';
import { condition } from '../conditions/conditions';
import { quality } from '../conditions/objects';
import { period } from '../conditions/periods';
import { keywordAbility } from '../keywords';
import { isPlaced, isPronoun, pronounsIn, startingWith, withSubject } from '../mentions';
import { amount } from '../nouns/amounts';
import { plurals, singular } from '../nouns/nouns';
import { group, objects } from '../nouns/objects';
import { definite, objectsOwn } from '../nouns/pronouns';
import { joinChanges } from '../predicates/changes';
import type { Predicate } from '../predicates/parts';
import { predicate } from '../predicates/predicates';
import { restriction } from '../predicates/restrictions';
import { shield } from '../replacements/replacements';
import { conjoined } from '../words';
import { casting } from './casting';
import { gameRule } from './game';
import { playRule } from './permissions';
import { playerKeywords } from './players';
import { spellRule } from './spells';

/** Static abilities, and the conditions on them. */

function abilitiesOf(subject: Ref, predicates: readonly Predicate[]): Ability[] | undefined {
  const changes = joinChanges(predicates.flatMap((one) => one.changes));
  return (
    changes && [
      ...(changes.length > 0 ? [continuous(subject, ...changes)] : []),
      ...withSubject(
        predicates.flatMap(({ rules }) => rules),
        subject,
      ),
    ]
  );
}

const definition: Phrase<Ability> = partOfSpeech(() =>
  oneOf<Ability>(
    phrase`${objectsOwn} power and toughness are each equal to ${amount}`.as((subject, value) =>
      continuous(subject, defineSize(value, value)),
    ),
    phrase`${objectsOwn} ${lexicon({ power: 'power', toughness: 'toughness' } as const)} is equal to ${amount}`.as(
      (subject, stat, value) => continuous(subject, { kind: 'defineSize', [stat]: value }),
    ),
    phrase`${objectsOwn} power is equal to ${amount} and its toughness is equal to that number plus ${number}`.as(
      (subject, value, more) => continuous(subject, defineSize(value, plus(value, more))),
    ),
    phrase`you control ${objects}`.as((subject) => continuous(subject, YOU_CONTROL)),
  ),
);

const subject: Phrase<Ref> = partOfSpeech(() =>
  oneOf(
    objects,
    plurals.map(({ filter, located }) =>
      located || filter.kind === 'not' || partsOf(filter).some((part) => part.kind === 'not' && part.filter === TOKEN)
        ? undefined
        : each(filter),
    ),
  ),
);

const statement: Phrase<Ability[]> = partOfSpeech(() =>
  oneOf<Ability[]>(
    phrase`${subject} (also|each)? ${conjoined(predicate)}`.as(abilitiesOf),
    spellRule,
    phrase`as long as ~ is paired with another creature , (both creatures|each of those creatures) ${conjoined(predicate)}`.as(
      (predicates) =>
        abilitiesOf(both(SELF, { kind: 'paired' }), predicates)?.map((one) =>
          asLongAs(fitting(SELF, status('paired')), one),
        ),
    ),
    phrase`as long as you control exactly one ${singular} , that creature ${conjoined(predicate)}`.as(
      ({ filter }, predicates) =>
        abilitiesOf(each(filter, YOURS), predicates)?.map((one) =>
          asLongAs(compare(count(filter, YOURS), '=', 1), one),
        ),
    ),
    phrase`${gameRule} (,)? and ${playRule}`.as((first, second) => [...first, ...second]),
    phrase`~ enters tapped and ${restriction}`.as(({ rules }) => [
      asItEnters(ENTER_TAPPED),
      ...withSubject(rules, SELF),
    ]),

    phrase`${subject} (has|have) ${series(phrase`${keywordAbility} if it's ${quality}`, 'and')}`.as((whom, list) =>
      whom.kind === 'each'
        ? list.map(([granted, test]) => continuous(each(whom.filter, test), grant(...granted)))
        : undefined,
    ),
    phrase`you ${oneOf<readonly Ref[]>(phrase`and ${subject}`, phrase`, ${subject} , and ${subject}`).map((list) => both(...list))} have ${keywordAbility}`.as(
      (whom, list) => {
        const own = playerKeywords(list);
        return own && [...withSubject(own, YOU), continuous(whom, grant(...list))];
      },
    ),
    gameRule,
    phrase`${gameRule} (,)? and ${gameRule}`.as((first, second) => [...first, ...second]),
    definition.map((ability) => [ability]),
    playRule,
    phrase`untap ${objects} during each other player's untap step`.as((to) => [allow('untap every turn', to)]),
    shield.map(({ ability, duration: span }) => (span ? undefined : [ability])),
    phrase`you may exert ${definite} as (it|he|she) attacks`.as((ref) =>
      ref.kind === 'self' ? [allow('exert', ref)] : undefined,
    ),
    phrase`${definite} ${conjoined(predicate)} (,)? and ${oneOf(startingWith(['all'], gameRule), phrase`${group} ${conjoined(predicate)}`.as(abilitiesOf))}`.as(
      (whom, predicates, more) => abilitiesOf(whom, predicates)?.concat(more),
    ),
    phrase`reveal the first card you draw ${lexicon<Condition[]>({ 'each turn': [], 'on each of your turns': [YOUR_TURN] })}`.as(
      (tests) => [tests.reduce((now, test) => asLongAs(test, now), allow('show first draw', YOU))],
    ),
  ),
);

const proviso: Phrase<Condition> = partOfSpeech(() =>
  oneOf(
    phrase`as long as ${condition}`.as((test) => test),
    period,
  ),
);

/** In "each land gets +2/+2 as long as it's a creature", the condition narrows the subject. */
function whenever(test: Condition, list: readonly Ability[]): Ability[] {
  return list.map((ability) =>
    ability.kind === 'continuous' &&
    ability.affects.kind === 'each' &&
    test.kind === 'matches' &&
    isPronoun(test.ref) &&
    isPlaced(test.ref) &&
    isPlaced(ability.affects) &&
    test.ref.at > ability.affects.at
      ? { ...ability, affects: { ...ability.affects, filter: all(ability.affects.filter, test.filter) } }
      : asLongAs(test, ability),
  );
}

const isLive = (list: readonly Ability[]): boolean => list.every(({ kind }) => kind !== 'replacement');

interface Static {
  readonly abilities: readonly Ability[];
  readonly x: Amount | null;
}

export const whereX: Phrase<Amount> = partOfSpeech(() => phrase`, where x is ${amount}`.as((value) => value));

export const staticAbility: Phrase<Static> = partOfSpeech(() => {
  const plain = oneOf(statement, casting);
  const qualifiedStatement = oneOf<Ability[]>(
    plain,
    phrase`${proviso} , ${plain}`.as((test, list) =>
      test.kind === 'compare' && test.is === '=' && test.than === 1 && pronounsIn(list).some(({ sense }) => sense.noun)
        ? undefined
        : whenever(test, list),
    ),
    phrase`${proviso} , ${proviso} , ${plain}`.as((first, second, list) => whenever(and(first, second), list)),
    phrase`${plain} ${proviso}`.as((list, test) =>
      list.some(
        (one) =>
          (one.kind === 'replacement' && test.kind === 'turnOf') ||
          (mentions(test, 'during') && !mentions(test, 'turnOf') && one.while),
      )
        ? undefined
        : whenever(test, list),
    ),
    phrase`${plain} ${lexicon({ if: true, unless: false })} ${condition}`.as((list, isSo, test) =>
      isLive(list) ? whenever(isSo ? test : untrue(test), list) : undefined,
    ),
    phrase`if ${condition} , ${plain}`.as((test, list) => (isLive(list) ? whenever(test, list) : undefined)),
  );
  return phrase`${qualifiedStatement} ${whereX.or(null)} (.)?`.as((abilities, x) => ({ abilities, x }));
});
