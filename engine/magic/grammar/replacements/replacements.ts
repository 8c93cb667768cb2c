import { PLAYERS, THAT_MUCH, THIS_TURN, YOU } from '../../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, number, oneOrMore, phrase } from '../../../core/reader/phrases';
import { CANCEL, replace, setAmount } from '../../language/abilities';
import type { Condition, Pattern, Ref, Replacement, Revision } from '../../language/dialect';
import { beginning, enters, on, type Verb } from '../../language/patterns';
import { and, chosen, compare, each, times, untrue } from '../../language/phrases';
import { mentions, nodesOf } from '../../language/searches';
import { condition } from '../conditions/conditions';
import { period } from '../conditions/periods';
import { clauseOf, wouldEvent } from '../events/happenings';
import { damageSort, oneOrMany } from '../events/parts';
import { keywordName } from '../keywords';
import { amount, factor } from '../nouns/amounts';
import { numericBound } from '../nouns/bounds';
import { singular } from '../nouns/nouns';
import { anyOf } from '../nouns/parties';
import { anyPlayer } from '../nouns/players';
import { comparator, qualifiers } from '../nouns/qualifiers';
import { duration } from '../predicates/predicates';
import { manaTypes } from '../words';
import { damageShield } from './damage';
import { entering } from './entering';
import { consequence, type Outcome } from './outcomes';
import { type Shield, standing } from './shield';
import { otherTokens, tokensForeseen } from './tokens';

/** Replacement effects: "if … would …, … instead" (614). */

const foreseen: Phrase<readonly Pattern[]> = partOfSpeech(() =>
  oneOf<readonly Pattern[]>(
    oneOrMore(wouldEvent, 'or').map((list) =>
      list.some(({ least, batched }) => least || batched) ? undefined : list.flatMap(({ patterns }) => patterns),
    ),
    phrase`(a|an) ${keywordName} triggered ability would put ${oneOrMany} on ${anyOf}`.as((keyword, which, subject) => [
      on('addCounters', { subject }, { ...which, byEffect: true, while: { kind: 'underWay', keyword } }),
    ]),
    phrase`an effect would put ${oneOrMany} on ${anyOf}`.as((which, subject) => [
      on('addCounters', { subject }, { ...which, byEffect: true }),
    ]),
    phrase`${anyOf} would deal ${numericBound} damage to ${anyOf}`.as((agent, { is, than }, subject) =>
      is === '=' ? undefined : [on('damage', { agent, subject }, { while: compare(THAT_MUCH, is, than) })],
    ),
    phrase`${anyOf} would enter and it wasn't cast`.as((subject) =>
      subject.kind === 'each'
        ? [enters(each(subject.filter, { kind: 'not', filter: { kind: 'wasCast' } }))]
        : undefined,
    ),
    phrase`(a|an) ${singular} of your choice ${qualifiers} would deal ${damageSort} ${phrase`to ${anyOf}`.as((subject) => ({ subject })).or({})}`.as(
      ({ filter }, rest, sort, to) => [on('damage', { agent: chosen(each(filter, ...rest)), ...to }, sort)],
    ),
    phrase`${anyPlayer} would draw ${number} or more cards`.as((subject, least) => [
      on('drawCards', { subject }, least > 1 ? { while: compare(THAT_MUCH, '>=', least) } : {}),
    ]),
    phrase`${anyOf} would deal an amount of ${damageSort} ${comparator} ${amount} to ${anyOf}`.as(
      (agent, sort, is, than, subject) => [
        on('damage', { agent, subject }, { ...sort, while: compare(THAT_MUCH, is, than) }),
      ],
    ),
    tokensForeseen,
  ),
);

/** These are only announced, once they have happened. */
const NEVER_REPLACED: readonly Verb[] = [
  'perform',
  'expend',
  'dealt',
  'cast',
  'copy',
  'activate',
  'target',
  'attack',
  'block',
  'blocks',
  'blocked',
  'explore',
  'crime',
];

function replacing(
  patterns: readonly Pattern[],
  { revision, verbs, subject = 'any', agent = 'any', optional }: Outcome & { optional?: boolean },
  test: Condition | null,
): Replacement | undefined {
  if (patterns.some(({ what }) => NEVER_REPLACED.includes(what.verb))) return undefined;
  if (nodesOf(patterns, 'status').some(({ status }) => status === 'copy of a spell')) return undefined;
  // Other tokens keep the rest of what the effect said, such as "tapped", which a fresh instruction would lose.
  if (patterns.some(({ what }) => what.verb === 'create') && mentions(nodesOf(revision, 'instead'), 'create'))
    return undefined;
  if (verbs && !patterns.every(({ what }) => verbs.includes(what.verb))) return undefined;
  if (!verbs && patterns.some(({ what }) => what.verb === 'drawCards' && !what.while)) return undefined;
  const isSame = (again: string, ref: Ref | undefined): boolean => again === 'any' || ref?.kind === again;
  if (!patterns.every((one) => isSame(subject, one.subject) && isSame(agent, one.agent))) return undefined;
  const isRegeneration = revision.kind === 'regenerated';
  if (isRegeneration && !patterns.every(({ what }) => what.how === 'destroy')) return undefined;
  return { kind: 'replacement', on: patterns, revision, ...(test && { if: test }), ...(optional && { optional }) };
}

const proviso = (ability: Replacement, test: Condition): Replacement => ({
  ...ability,
  if: ability.if ? and(test, ability.if) : test,
});

/** Mana is replaced with no "would" (106.12b). */
const present = partOfSpeech(() => clauseOf(phrase``));
const production: Phrase<Revision> = partOfSpeech(() =>
  oneOf<Revision>(
    phrase`${factor} as much of that mana instead`.as((by) => setAmount(times(by, THAT_MUCH))),
    phrase`${manaTypes} instead of any other type and amount`.as((mana) => ({ kind: 'produce', mana })),
  ),
);

export const shield: Phrase<Shield> = partOfSpeech(() =>
  oneOf<Shield>(
    phrase`if ${foreseen} ${duration.or(null)} ${oneOf(
      phrase`while ${condition}`.as((test) => test),
      period,
    ).or(null)} , ${consequence}`.as((patterns, span, test, result) => {
      const ability = replacing(patterns, result, test);
      return ability && standing(ability, span);
    }),
    phrase`the next time ${foreseen} ${duration} , ${consequence}`.as((patterns, span, result) => {
      const ability = replacing(patterns, result, null);
      return ability && { ability, duration: span, uses: 1 };
    }),
    phrase`if ${present} , (it|that land|that permanent) produces ${production}`.as(({ patterns }, revision) =>
      patterns.every(({ what }) => what.verb === 'addMana')
        ? standing({ kind: 'replacement', on: patterns, revision })
        : undefined,
    ),
    damageShield,

    entering.map((ability) => standing(ability)),
    phrase`${entering} ${lexicon({ if: true, unless: false })} ${condition}`.as((ability, is, test) =>
      standing(proviso(ability, is ? test : untrue(test))),
    ),
    phrase`if ${condition} , ${entering}`.as((test, ability) => standing(proviso(ability, test))),
    phrase`${lexicon<Ref>({ 'skip your': YOU, 'players skip their': PLAYERS })} ${lexicon({ 'draw (step|steps)': 'draw', 'upkeep (step|steps)': 'upkeep', 'untap (step|steps)': 'untap' } as const)} ${phrase`if ${condition}`.as((test) => ({ if: test })).or({})}`.as(
      (who, step, test) => standing({ ...replace(beginning(step, who), CANCEL), ...test }),
    ),
    phrase`${entering} this turn`.as((ability) =>
      mentions(ability.on, 'self') || mentions(ability.revision, 'timesThisTurn', 'sumThisTurn', 'enterWith')
        ? undefined
        : standing(ability, THIS_TURN),
    ),
    otherTokens.map((ability) => standing(ability)),
  ),
);
