import type { Dialect, Handlers } from '../language/dialect';
import type { Comparator, CoreAmount, CoreCondition, CoreFilter, CoreRef, Selection } from '../language/phrases';
import type { Describer, NounPart } from './describer';
import { clause, listOf, withArticle } from './english';

const COMPARATORS: Readonly<Record<Comparator, string>> = {
  '<': 'less than',
  '<=': 'at most',
  '=': 'exactly',
  '>=': 'at least',
  '>': 'more than',
};

const BOUND: Readonly<Record<string, string>> = {
  subject: 'it',
  affected: 'it',
  agent: 'the source',
  player: 'that player',
  'earlier subject': 'that one',
  'earlier agent': 'that source',
  'earlier player': 'that player',
  made: 'what was made',
  'target 1': 'the target',
  'chosen 1': 'the chosen one',
};

export function coreRefWords<D extends Dialect>(): Handlers<CoreRef<D>, [Describer<D>], string> {
  return {
    self: () => 'this',
    you: () => 'you',
    opponents: () => 'each opponent',
    players: () => 'each player',
    turnPlayer: () => 'the player whose turn it is',
    each: ({ filter }, say) => `each ${say.noun(filter)}`,
    target: (target, say) => selected(target, 'target ', say),
    chosen: (chosen, say) => selected(chosen, '', say) + (chosen.by ? ` chosen by ${say.ref(chosen.by)}` : ''),
    bound: ({ name }) => BOUND[name] ?? (/\d$/.test(name) ? name : `that ${name}`),
    controllerOf: ({ of }, say) => `the controller of ${say.ref(of)}`,
    ownerOf: ({ of }, say) => `the owner of ${say.ref(of)}`,
    bearer: () => 'what this is attached to',
    both: ({ of }, say) => listOf(of.map((ref) => say.ref(ref))),
  };
}

function selected<D extends Dialect>({ among, min, max }: Selection<D>, prefix: string, say: Describer<D>): string {
  const noun = prefix + say.kindOf(among, max !== 1);
  if (min === 1 && max === 1) return withArticle(noun);
  if (max === null) return `${min === 0 ? 'any number of' : `${say.amount(min)} or more`} ${noun}`;
  const [least, most] = [say.amount(min), say.amount(max)];
  return `${min === 0 ? `up to ${most}` : least === most ? most : `${least} to ${most}`} ${noun}`;
}

export function coreFilterWords<D extends Dialect>(): Handlers<CoreFilter<D>, [Describer<D>], NounPart> {
  return {
    all: ({ of }, say) => {
      const parts = of.map((filter) => say.part(filter));
      const joined = (place: keyof NounPart): string[] => parts.flatMap((part) => part[place] ?? []);
      return { before: joined('before'), noun: joined('noun'), after: joined('after') };
    },
    any: ({ of }, say) => {
      const parts = of.map((filter) => say.part(filter));
      if (parts.every(({ noun }) => noun?.length)) return { noun: [of.map((filter) => say.noun(filter)).join(' or ')] };
      const qualities = of.map((filter) => say.quality(filter)).join(' or ');
      return parts.every(({ noun, after }) => !noun?.length && !after?.length)
        ? { before: [qualities] }
        : { after: [`that is ${qualities}`] };
    },
    not: ({ filter }, say) => {
      const core = filter as CoreFilter<D>;
      if (core.kind === 'is' && core.ref.kind === 'self') return { before: ['other'] };
      const { before = [], noun = [], after = [] } = say.part(filter);
      const [word, ...rest] = [...before, ...noun];
      if (word && rest.length + after.length === 0 && !word.includes(' ')) return { before: [`non-${word}`] };
      return { after: [`that is not ${say.quality(filter)}`.replace('not that is', 'not')] };
    },
    is: ({ ref }, say) => ({ after: [`that is ${say.one(ref)}`] }),
    type: ({ type }) => ({ noun: [type.toLowerCase()] }),
    zone: ({ zone }) => ({ after: [`${['board', 'battlefield', 'stack'].includes(zone) ? 'on the' : 'in'} ${zone}`] }),
    named: ({ name }) => ({ after: [`named ${name}`] }),
    token: () => ({ before: ['token'] }),
    controlledBy: ({ players }, say) => ({ after: [`controlled by ${say.one(players)}`] }),
    ownedBy: ({ players }, say) => ({ after: [`owned by ${say.one(players)}`] }),
    attachedTo: ({ ref }, say) => ({ after: [`attached to ${say.one(ref)}`] }),
    stat: ({ stat, is, than }, say) => ({
      after: [`with ${say.wording.stat(stat)} ${COMPARATORS[is]} ${say.amount(than)}`],
    }),
  };
}

export function coreAmountWords<D extends Dialect>(): Handlers<CoreAmount<D>, [Describer<D>], string> {
  return {
    remembered: ({ name }) => (name === 'amount' ? 'that much' : name.toUpperCase()),
    count: ({ of }, say) => `the number of ${say.kindOf(of, true)}`,
    statOf: ({ stat, of }, say) => `the ${say.wording.stat(stat)} of ${say.ref(of)}`,
    greatest: ({ stat, of }, say) => `the greatest ${say.wording.stat(stat)} of ${say.one(of)}`,
    sum: ({ of }, say) => `(${of.map((amount) => say.amount(amount)).join(' plus ')})`,
    product: ({ of }, say) => `(${of.map((amount) => say.amount(amount)).join(' times ')})`,
    timesThisTurn: ({ pattern }, say) => `the number of times this turn that ${say.pattern(pattern)}`,
  };
}

export function coreConditionWords<D extends Dialect>(): Handlers<CoreCondition<D>, [Describer<D>], string> {
  return {
    and: ({ of }, say) => of.map((condition) => say.condition(condition)).join(' and '),
    or: ({ of }, say) => of.map((condition) => say.condition(condition)).join(' or '),
    unless: ({ condition }, say) =>
      condition.kind === 'did' ? 'that was not done' : `it is not so that ${say.condition(condition)}`,
    compare: ({ amount, is, than }, say) => {
      const core = amount as CoreAmount<D>;
      if (core.kind === 'count' && is === '>=' && than === 1) return `there is ${say.one(core.of)}`;
      return `${say.amount(amount)} is ${COMPARATORS[is]} ${say.amount(than)}`;
    },
    matches: ({ ref, filter }, say) => clause(say.ref(ref), `be ${say.quality(filter).replace(/^that is /, '')}`),
    turnOf: ({ players }, say) =>
      players.kind === 'you' ? 'it is your turn' : `it is the turn of ${say.one(players)}`,
    did: () => 'that was done',
  };
}
