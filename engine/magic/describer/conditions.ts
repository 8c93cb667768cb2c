import { clause, listOf, withArticle } from '../../core/describer/english';
import { coreConditionWords } from '../../core/describer/phrases';
import type { Comparator } from '../../core/language/phrases';
import type { Condition, Filter, Magic, Ref } from '../language/dialect';
import { all, partsOf, untrue } from '../language/phrases';
import { joinWords, numberWord, possessed, type Say, stated, type Words } from './english';
import { limitWords, zoneWords } from './filters';
import { stepWords } from './patterns';
import { sortWords } from './refs';

/** Conditions, and their denials. */

const OPPOSITE: Partial<Record<Comparator, Comparator>> = { '<': '>=', '<=': '>', '>=': '<', '>': '<=' };

/** "a Goblin", "no Goblins", "three or more Goblins". */
function howMany(is: Comparator, than: number, noun: (plural: boolean) => string, say: Say): string {
  if (is === '>=' && than === 1) return withArticle(noun(false));
  if ((is === '<' && than === 1) || (is === '=' && than === 0)) return `no ${noun(true)}`;
  const count = numberWord(than, say);
  const words = {
    '<': `fewer than ${count}`,
    '<=': `${count} or fewer`,
    '=': `exactly ${count}`,
    '>=': `${count} or more`,
    '>': `more than ${count}`,
  };
  return `${words[is]} ${noun(is !== '=' || than !== 1)}`;
}

function census(of: Ref, is: Comparator, than: number, say: Say): string {
  const parts = of.kind === 'each' ? partsOf(of.filter) : [];
  const holder = parts.find((part) => part.kind === 'controlledBy');
  const named = parts.find((part) => part.kind === 'is');
  const rest = parts.filter((part) => part !== holder && part !== named);
  if (named && than === 1) {
    const verb = is === '<' ? 'be not' : 'be';
    const states = rest.map((part) => (part.kind === 'zone' ? zoneWords(part.zone) : say.quality(part)));
    return stated(
      named.ref,
      say,
      `${verb} ${listOf([...states, ...(holder ? [`under ${possessed(holder.players, 'control', say)}`] : [])])}`,
    );
  }
  if (holder)
    return clause(
      say.one(holder.players),
      `control ${howMany(is, than, (plural) => say.noun(all(...rest), plural), say)}`,
    );
  const things = howMany(is, than, (plural) => sortWords(of, plural, say), say);
  return `there ${/^(an?|another|exactly one) /.test(things) ? 'is' : 'are'} ${things}`;
}

function comparison({ amount, is, than }: Condition & { kind: 'compare' }, say: Say): string {
  if (typeof amount === 'object' && typeof than === 'number') {
    if (amount.kind === 'count') return census(amount.of, is, than, say);
    if (amount.kind === 'countersOn' && amount.of.kind !== 'each')
      return stated(
        amount.of,
        say,
        `have ${howMany(is, than, (plural) => joinWords(amount.counter, plural ? 'counters' : 'counter'), say)}`,
      );
    if (amount.kind === 'timesThisTurn' && than === 1 && is === '>=')
      return `${say.pattern(amount.pattern, 'have')} this turn`;
  }
  return `${say.amount(amount).replace(/^that much/, 'the amount')} is ${limitWords(is, than, say)}`;
}

function fitting(ref: Ref, filter: Filter, isSo: boolean, say: Say): string {
  if (filter.kind === 'not') return fitting(ref, filter.filter, !isSo, say);
  if (filter.kind === 'ownedBy') return clause(say.one(filter.players), `${isSo ? '' : 'do not '}own ${say.ref(ref)}`);
  const quality = say.quality(filter);
  if (quality.startsWith('that arrived '))
    return `${say.ref(ref)} ${isSo ? 'arrived' : 'did not arrive'} there this turn`;
  if (quality.startsWith('that was '))
    return `${say.ref(ref)} was ${isSo ? '' : 'not '}${quality.slice('that was '.length)}`;
  const [, had] = /^with (.*)/.exec(quality) ?? [];
  if (had) return stated(ref, say, `${isSo ? '' : 'do not '}have ${had}`);
  return stated(
    ref,
    say,
    `be ${isSo ? '' : 'not '}${quality.replace(/^that is /, '').replace(/^that targets/, 'targeting')}`,
  );
}

function denial(condition: Condition, say: Say): string {
  if (condition.kind === 'did') return 'that is not done';
  if (condition.kind === 'or') return listOf(condition.of.map((one) => say.condition(untrue(one))));
  if (condition.kind === 'matches') return fitting(condition.ref, condition.filter, false, say);
  if (condition.kind === 'turnOf' || condition.kind === 'during')
    return say.condition(condition).replace('it is', 'it is not');
  const is = condition.kind === 'compare' ? OPPOSITE[condition.is] : undefined;
  return condition.kind === 'compare' && is
    ? comparison({ ...condition, is }, say)
    : `it is not true that ${say.condition(condition)}`;
}

const COMBAT_STEPS = 6;

export const CONDITION_WORDS: Words<'conditions'> = {
  ...coreConditionWords<Magic>(),
  compare: comparison,
  matches: ({ ref, filter }, say) => fitting(ref, filter, true, say),
  unless: ({ condition }, say) => denial(condition, say),
  did: () => 'that is done',
  turnOf: ({ players }, say) => `it is ${possessed(players, 'turn', say, say.one(players))}`,
  among: (condition, say) => stated(condition.ref, say, `be ${say.one(condition.in)}`),
  someone: ({ among, condition }, say) => say.condition(condition).replace('that player', say.one(among)),
  during: ({ steps }) =>
    steps.length === COMBAT_STEPS && steps[0] === 'beginning of combat'
      ? 'it is combat'
      : `it is the ${listOf(steps.map(stepWords), 'or')}`,
  daytime: ({ is }) => `it is ${is}`,
  doneThisTurn: () => 'this has been done this turn',
  enduringStory: () => 'you have an enduring story',
  citysBlessing: () => "you have the city's blessing",
  sorceryTime: ({ of }, say) => `${say.ref(of)} could cast a sorcery`,
  chose: ({ word }) => `${word} was chosen`,
  lastTurn: ({ is, than }, say) =>
    is === '=' ? 'no spells were cast last turn' : `a player cast ${numberWord(than, say)} or more spells last turn`,
  whenAnnounced: ({ condition }, say) => `${say.condition(condition)} as this is announced`,
  completed: ({ dungeon = 'a dungeon' }) => `you have completed ${dungeon}`,
  firstResolution: () => 'no other spell of yours with this name has resolved this game',
  thatTurn: () => 'it is that extra turn',
  earlyTurn: ({ most }, say) => `it is one of your first ${numberWord(most, say)} turns`,
  gameBegins: () => 'the game is about to begin',
  paying: ({ exceptMana }) => `that is to cast a spell or activate ${exceptMana ? 'a nonmana' : 'an'} ability`,
  underWay: ({ keyword }) => `${withArticle(keyword)} ability is under way`,
  walkIgnored: () => 'an effect has it ignored',
};
