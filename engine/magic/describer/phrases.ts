import type { Describer, NounPart, Wording } from '../../core/describer/describer';
import { clause, listOf } from '../../core/describer/english';
import { coreAmountWords, coreConditionWords, coreFilterWords, coreRefWords } from '../../core/describer/phrases';
import type { Filter, Magic } from '../language/dialect';
import { CHOSEN, type Relation } from '../language/phrases';

export type Say = Describer<Magic>;
export type Words<Part extends keyof Wording<Magic>> = Wording<Magic>[Part];

const NAMES: Readonly<Record<string, string>> = {
  these: 'the objects that it found',
  done: 'what that was done to',
  choice: 'the chosen one',
  dealer: 'the one dealing it',
  agent: 'the other party',
};
const sharedRefs = coreRefWords<Magic>();

export const REF_WORDS: Words<'refs'> = {
  ...sharedRefs,
  bound: (ref, say) =>
    NAMES[ref.name] ??
    (ref.name.startsWith('choice') || ref.name.startsWith('group')
      ? `the ${ref.name.startsWith('choice') ? 'chosen one' : 'same ones'}`
      : sharedRefs.bound(ref, say)),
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

/** The zone gives the noun: a permanent, a spell or a card. */
function conjunction(of: readonly Filter[], say: Say): NounPart {
  const zone = of.find((part) => part.kind === 'zone')?.zone;
  const isCard = zone !== undefined && zone !== 'battlefield' && zone !== 'stack';
  const isImplied = (part: Filter): boolean =>
    (part.kind === 'zone' && !isCard) || isNoAbility(part) || (isCard && isNot(part, ({ kind }) => kind === 'token'));
  const {
    before,
    noun = [],
    after,
  } = sharedFilters.all({ kind: 'all', of: of.filter((part) => !isImplied(part)) }, say);
  const onStack = of.some(isNoAbility) ? ['spell'] : noun.length > 0 ? [] : ['spell or ability'];
  const head = isCard ? ['card'] : zone === 'stack' ? onStack : zone && noun.length === 0 ? ['permanent'] : [];
  return { before, noun: [...noun, ...head], after };
}

export const FILTER_WORDS: Words<'filters'> = {
  ...sharedFilters,
  all: ({ of }, say) => conjunction(of, say),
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
  remembered: (amount, say) =>
    amount.name === 'done' ? 'as much as that came to' : sharedAmounts.remembered(amount, say),
  least: ({ stat, of }, say) => `the least ${stat} of ${say.one(of)}`,
  countersOn: ({ counter, of }, say) => `the number of ${counter ? `${counter} ` : ''}counters on ${say.ref(of)}`,
  life: ({ of }, say) => (of.kind === 'you' ? 'your life total' : `the life total of ${say.ref(of)}`),
  librarySize: ({ of }, say) => `the number of cards in the library of ${say.ref(of)}`,
  devotion: ({ colors }) => `your devotion to ${listOf(colors)}`,
  variety: ({ what, of }, say) => `the number of different ${what}s among ${say.kindOf(of, true)}`,
  sumThisTurn: ({ pattern }, say) => `the total this turn by which ${say.pattern(pattern)}`,
  timesPaid: ({ cost }) => `the number of times its ${cost} cost was paid`,
  spellsBefore: () => 'the number of spells cast before it this turn',
  asked: ({ about }) => `the number of ${about}`,
  half: ({ of, round }, say) => `half of ${say.amount(of)}, rounded ${round}`,
};

export const CONDITION_WORDS: Words<'conditions'> = {
  ...coreConditionWords<Magic>(),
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
