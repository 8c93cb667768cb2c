import type { Describer, NounPart, Wording } from '../../core/describer/describer';
import { clause, listOf, withArticle } from '../../core/describer/english';
import { coreAmountWords, coreConditionWords, coreFilterWords, coreRefWords } from '../../core/describer/phrases';
import type { Filter, Magic, Ref } from '../language/dialect';
import { CHOSEN, type Relation } from '../language/phrases';
import { PERMANENT_TYPES } from '../types';

export type Say = Describer<Magic>;
export type Words<Part extends keyof Wording<Magic>> = Wording<Magic>[Part];

const NAMES: Readonly<Record<string, string>> = {
  these: 'it',
  done: 'those dealt with that way',
  choice: 'what was chosen',
  group: 'those',
  dealer: 'the one dealing it',
  agent: 'that one',
};
const sharedRefs = coreRefWords<Magic>();

export const REF_WORDS: Words<'refs'> = {
  ...sharedRefs,
  bound: (ref, say) => NAMES[ref.name.replace(/ \d+$/, '')] ?? sharedRefs.bound(ref, say),
  bearer: () => 'its bearer',
  target: (ref, say) =>
    sharedRefs
      .target(ref, say)
      .replace(/^a target (?=player or creature or planeswalker or battle)/, 'any target ')
      .replace(/ players? or creature or planeswalker or battles?/, ''),
  chosen: (ref, say) =>
    sharedRefs
      .chosen(ref, say)
      .replace(/^an? among each (\w)/, (_, first: string) => withArticle(first))
      .replace('among each ', '')
      .replace(' chosen by you', ''),
  player: ({ name }) => name,
  defendingPlayer: () => 'the defending player',
  chosenPlayer: () => 'the chosen player',
  monarch: () => 'the monarch',
  sources: () => 'the sources of damage',
  exiled: () => 'each card exiled with this',
  top: ({ zone, of, count }, say) =>
    `the top ${count === 1 ? 'card' : `${say.amount(count)} cards`} of ${of.kind === 'you' ? `your ${zone}` : `the ${zone} of ${say.ref(of)}`}`,
  those: ({ of, filter }, say) => `each ${say.noun(filter)} among ${say.ref(of)}`,
  atRandom: ({ among, count }, say) => `${say.amount(count)} ${say.kindOf(among, count !== 1)} at random`,
};

const RELATIONS: Readonly<Record<Relation, string>> = {
  bearing: 'bearing',
  targeting: 'that targets',
  attacking: 'attacking',
  blocking: 'blocking',
  blockedBy: 'blocked by',
};

const sharedFilters = coreFilterWords<Magic>();
const isNot = (filter: Filter, test: (inner: Filter) => boolean): boolean =>
  filter.kind === 'not' && test(filter.filter);
const isNoAbility = (filter: Filter): boolean =>
  isNot(filter, (inner) => inner.kind === 'status' && inner.status === 'an ability');

const isAnyPermanent = (filter: Filter): boolean =>
  filter.kind === 'any' &&
  filter.of.length === PERMANENT_TYPES.length &&
  filter.of.every(({ kind }) => kind === 'type');

function possessive(players: Ref, say: Say): string {
  return players.kind === 'you'
    ? 'your'
    : players.kind === 'bound' || players.kind === 'target'
      ? "that player's"
      : `${say.one(players)}'s`;
}

/** The zone gives the noun: a permanent, a spell or a card. */
function conjunction(of: readonly Filter[], say: Say): NounPart {
  const zone = of.find((part) => part.kind === 'zone')?.zone;
  const isNoToken = (part: Filter): boolean => isNot(part, ({ kind }) => kind === 'token');
  const isCard = zone === undefined ? of.some(isNoToken) : zone !== 'battlefield' && zone !== 'stack';
  const owner = isCard && zone && zone !== 'exile' ? of.find((part) => part.kind === 'ownedBy') : undefined;
  const isImplied = (part: Filter): boolean =>
    (part.kind === 'zone' && (!isCard || owner !== undefined)) ||
    part === owner ||
    isNoAbility(part) ||
    (isCard && isNoToken(part));
  const {
    before,
    noun = [],
    after = [],
  } = sharedFilters.all({ kind: 'all', of: of.filter((part) => !isImplied(part)) }, say);
  const onStack = of.some(isNoAbility) ? ['spell'] : noun.length > 0 ? [] : ['spell or ability'];
  const head = isCard ? ['card'] : zone === 'stack' ? onStack : noun.length > 0 ? [] : [zone ? 'permanent' : 'source'];
  return {
    before,
    noun: [...noun, ...head],
    after: owner ? [...after, `in ${possessive(owner.players, say)} ${zone}`] : after,
  };
}

function negation(filter: Filter, say: Say): NounPart {
  if (filter.kind === 'status' && filter.status === 'tapped') return { before: ['untapped'] };
  if (filter.kind === 'controlledBy' && filter.players.kind === 'you') return { after: ["that you don't control"] };
  const part = sharedFilters.not({ kind: 'not', filter }, say);
  return {
    ...part,
    after: part.after?.map((words) =>
      words.replace(/^that is not with /, 'without ').replace(/^that is not cast/, 'that was not cast'),
    ),
  };
}

export const FILTER_WORDS: Words<'filters'> = {
  ...sharedFilters,
  all: ({ of }, say) => conjunction(of, say),
  any: (filter, say) => (isAnyPermanent(filter) ? { noun: ['permanent'] } : sharedFilters.any(filter, say)),
  not: ({ filter }, say) => negation(filter, say),
  zone: ({ zone }) =>
    zone === 'battlefield'
      ? { noun: ['permanent'] }
      : { after: [zone === 'stack' ? 'on the stack' : zone === 'exile' ? 'in exile' : `in a ${zone}`] },
  controlledBy: (filter, say) =>
    filter.players.kind === 'you' ? { after: ['that you control'] } : sharedFilters.controlledBy(filter, say),
  status: ({ status }) =>
    status.endsWith('ability')
      ? { noun: [status.replace(/^an? /, '')] }
      : status === 'new this turn'
        ? { after: ['that arrived this turn'] }
        : { before: [status] },
  designated: ({ mark }) => ({ before: [mark] }),
  supertype: ({ supertype }) => ({ before: [supertype.toLowerCase()] }),
  subtype: ({ subtype }) => (subtype === CHOSEN ? { after: ['of the chosen type'] } : { noun: [subtype] }),
  color: ({ color }) => (color === CHOSEN ? { after: ['of the chosen color'] } : { before: [color] }),
  having: ({ keyword }) => ({ after: [`with ${keyword}`] }),
  manaCost: ({ is }) => ({ after: [is === 'variable' ? 'with {X} in its mana cost' : `with an ${is} mana value`] }),
  vanilla: () => ({ after: ['with no abilities'] }),
  chosenName: () => ({ after: ['with the chosen name'] }),
  counters: ({ counter }) => ({ after: [`with a ${counter ? `${counter} ` : ''}counter`] }),
  shares: (filter, say) => ({ after: [`that shares a ${filter.quality} with ${say.one(filter.with)}`] }),
  related: ({ how, ref }, say) => ({ after: [`${RELATIONS[how]} ${say.one(ref)}`] }),
  involved: ({ role, pattern }, say) => ({
    after: [`such that this turn ${say.pattern({ ...pattern, [role]: { kind: 'bound', name: 'affected' } })}`],
  }),
  wasCast: ({ from, paying }) => ({
    after: [['cast', from && `from a ${from}`, paying && `with ${paying}`].filter(Boolean).join(' ')],
  }),
  asItIs: ({ filter }, say) => say.part(filter),
};

const sharedAmounts = coreAmountWords<Magic>();

export const AMOUNT_WORDS: Words<'amounts'> = {
  ...sharedAmounts,
  product: ({ of }, say) =>
    of
      .map((amount) =>
        typeof amount === 'object' && amount.kind === 'sum' ? `(${say.amount(amount)})` : say.amount(amount),
      )
      .join(' times ')
      .replace(/^2 times/, 'twice')
      .replace(/^-1 times/, 'minus'),
  count: (amount, say) => sharedAmounts.count(amount, say).replace('among each ', ''),
  sum: (amount, say) => sharedAmounts.sum(amount, say).replaceAll('plus -', 'minus ').slice(1, -1),
  remembered: (amount, say) =>
    amount.name === 'done'
      ? 'that many'
      : amount.name === 'prevented'
        ? 'the damage prevented'
        : sharedAmounts.remembered(amount, say),
  least: ({ stat, of }, say) => `the least ${stat} of ${say.one(of)}`,
  countersOn: ({ counter, of }, say) => `the number of ${counter ? `${counter} ` : ''}counters on ${say.ref(of)}`,
  life: ({ of }, say) => (of.kind === 'you' ? 'your life total' : `the life total of ${say.ref(of)}`),
  librarySize: ({ of }, say) => `the number of cards in the library of ${say.ref(of)}`,
  devotion: ({ colors }) => `your devotion to ${listOf(colors)}`,
  variety: ({ what, of }, say) => `the number of different ${what}s among ${say.kindOf(of, true)}`,
  sumThisTurn: ({ pattern }, say) => `the total this turn by which ${say.pattern(pattern)}`,
  timesPaid: ({ cost }) => `the number of times its ${cost} cost was paid`,
  startingLife: () => 'the starting life total',
  spellsBefore: () => 'the number of spells cast before it this turn',
  asked: ({ about }) => `the number of ${about}`,
  half: ({ of, round }, say) => `half of ${say.amount(of)}, rounded ${round}`,
};

const sharedConditions = coreConditionWords<Magic>();

export const CONDITION_WORDS: Words<'conditions'> = {
  ...sharedConditions,
  compare: (condition, say) => {
    const { amount, is, than } = condition;
    const isSome = typeof amount === 'object' && amount.kind === 'timesThisTurn' && is === '>=' && than === 1;
    return isSome
      ? `at some point this turn ${say.pattern(amount.pattern)}`
      : sharedConditions.compare(condition, say).replace(/^there is each /, 'there is any ');
  },
  unless: (condition, say) =>
    sharedConditions.unless(condition, say).replace(/^it is not so that there is an? /, 'there is no '),
  among: (condition, say) => clause(say.ref(condition.ref), `be ${say.one(condition.in)}`),
  someone: ({ among, condition }, say) => `for some ${say.kindOf(among)}, ${say.condition(condition)}`,
  during: ({ steps }) => `the step is ${listOf(steps, 'or')}`,
  daytime: ({ is }) => `it is ${is}`,
  blessed: () => "you have the city's blessing",
  sorceryTime: ({ of }, say) => `${say.ref(of)} could cast a sorcery`,
  chose: ({ word }) => `${word} was chosen`,
  lastTurn: ({ is, than }) =>
    is === '=' ? `no player cast more than ${than} spells last turn` : `a player cast ${than} or more spells last turn`,
};
