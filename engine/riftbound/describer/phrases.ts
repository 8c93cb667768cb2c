import type { NounPart, Wording } from '../../core/describer/describer';
import { clause, listOf } from '../../core/describer/english';
import { coreAmountWords, coreConditionWords, coreFilterWords, coreRefWords } from '../../core/describer/phrases';
import { EVERYWHERE } from '../language/builders';
import type { Filter, Ref, Riftbound } from '../language/dialect';
import type { StateName, Tally } from '../language/phrases';
import type { Say } from './describer';

type Words = Wording<Riftbound>;

const coreAmounts = coreAmountWords<Riftbound>();
const coreRefs = coreRefWords<Riftbound>();
const coreConditions = coreConditionWords<Riftbound>();
const coreFilters = coreFilterWords<Riftbound>();

const BOUND: Readonly<Record<string, string>> = {
  seen: 'what was seen',
  made: 'the new object',
  shown: 'what was shown off',
  candidate: 'it',
  next: 'that card',
  place: 'that location',
  origin: 'the location that was left',
  'hidden at': 'the battlefield where this was hidden',
  'cost 1': 'what paid the cost',
  'additional cost': 'what paid the additional cost',
  'destination 1': 'the destination',
  picked: 'those chosen',
  one: 'that one',
  bearer: 'its bearer',
};

/** "Me from your trash". */
function thisInPile(filter: Filter): string | undefined {
  const [which, where, more] = filter.kind === 'all' ? filter.of : [];
  const isThis = which?.kind === 'is' && which.ref.kind === 'thisCard';
  return isThis && where?.kind === 'zone' && !more ? `this card from your ${where.zone}` : undefined;
}

export const REF_WORDS: Words['refs'] = {
  ...coreRefs,
  each: (node, say) => myBattlefield(node, say) ?? thisInPile(node.filter) ?? coreRefs.each(node, say),
  chosen: (node, say) => coreRefs.chosen(node.by?.kind === 'bound' ? { ...node, by: undefined } : node, say),
  team: () => 'your team',
  thisCard: () => 'this card',
  thisCardEver: () => 'this card, as any object',
  bound: (node, say) => BOUND[node.name] ?? coreRefs.bound(node, say),
  locationOf: ({ of }, say) => (of.kind === 'self' ? 'this location' : `the location of ${say.ref(of)}`),
  baseOf: ({ of }, say) => {
    if (of.kind === 'players') return 'a base';
    return of.kind === 'you'
      ? 'your base'
      : of.kind === 'bound' && of.name === 'affected'
        ? 'its base'
        : `the base of ${say.ref(of)}`;
  },
  destination: ({ among }, say) => `${say.one(among)}, as chosen`,
  topCards: ({ count, of }, say) =>
    `the top ${count === 1 ? 'card' : `${say.amount(count)} cards`} of ${of.kind === 'opponents' ? "each opponent's" : whose(of, say)} deck`,
  equipment: () => 'the Equipment',
  side: ({ role }) => `the ${role}`,
  fromNextPlayer: ({ of }, say) => `${say.ref(of)}, starting with the next`,
  playersWhere: ({ condition }, say) => `a player such that ${say.condition(condition)}`,
  inChosenOrder: ({ of }, say) => `${say.ref(of)}, in the order that you choose`,
  acrossBase: () => 'a battlefield from its base, or else its base',
};

/** A location that has to be a battlefield: "my battlefield". */
function myBattlefield(ref: Ref, say: Say): string | undefined {
  const [kind, which, ...rest] = ref.kind === 'each' && ref.filter.kind === 'all' ? ref.filter.of : [];
  const isOne = kind?.kind === 'type' && kind.type === 'Battlefield' && which?.kind === 'is' && rest.length === 0;
  return isOne ? `${say.ref(which.ref)} (if it is a battlefield)` : undefined;
}

function whose(players: Ref, say: Say): string {
  const name = say.one(players);
  return { you: 'your', it: "that player's" }[name] ?? `${name}'s`;
}

/** "here", "at a battlefield", "in your base". */
export function where(location: Ref, say: Say): string {
  if (location.kind === 'locationOf' && location.of.kind === 'self') return 'here';
  return `${location.kind === 'baseOf' ? 'in' : 'at'} ${myBattlefield(location, say) ?? say.one(location)}`;
}

const AFTER_THE_NOUN: readonly StateName[] = ['in combat', 'in a showdown', 'alone', 'one on one'];
const ZONE_WORDS: Readonly<Record<string, NounPart>> = {
  board: { after: ['on the board'] },
  legend: {},
  stack: { after: ['on the chain'] },
  facedown: { before: ['facedown'] },
  banishment: { after: ['in Banishment'] },
  champion: { after: ['in a Champion Zone'] },
};

/** The order in which a noun's qualities are said, so that equal filters read the same. */
const ORDER: readonly Filter['kind'][] = [
  'not',
  'state',
  'controlledBy',
  'token',
  'domain',
  'tag',
  'any',
  'type',
  'zone',
  'ownedBy',
  'at',
];
const rank = (filter: Filter): number => (ORDER.indexOf(filter.kind) + ORDER.length + 1) % (ORDER.length + 1);

/** Joins a zone to its owner, and calls whatever has no other noun there a card. */
function describeAll(filters: readonly Filter[], say: Say): NounPart {
  const lying = filters.find((one) => one.kind === 'zone' && ['trash', 'hand', 'deck'].includes(one.zone));
  const owner = lying && filters.find((one) => one.kind === 'ownedBy');
  const isUnsaid = (one: Filter): boolean =>
    one === lying || one === owner || (one.kind === 'zone' && one.zone === 'board');
  const rest = filters.filter((one) => !isUnsaid(one)).toSorted((a, b) => rank(a) - rank(b));
  const { before, noun = [], after: parts = [] } = coreFilters.all({ kind: 'all', of: rest }, say);
  const after = parts.map((part, index) =>
    parts[index - 1]?.startsWith('with ') ? part.replace(/^with /, 'and ') : part,
  );
  if (lying?.kind !== 'zone') return { before, noun, after };
  const place =
    owner?.kind === 'ownedBy'
      ? [`in ${whose(owner.players, say)} ${lying.zone}`]
      : rest.some(({ kind }) => kind === 'is')
        ? []
        : [`in a ${lying.zone}`];
  return { before, noun: noun.length > 0 ? noun : ['card'], after: [...place, ...after] };
}

export const FILTER_WORDS: Words['filters'] = {
  ...coreFilters,
  all: ({ of }, say) => describeAll(of, say),
  any: (node, say) =>
    node.of.length === EVERYWHERE.length && node.of.every(({ kind }) => kind === 'zone')
      ? { after: ['in any zone'] }
      : coreFilters.any(node, say),
  is: ({ ref }, say) => ({
    after: [
      `${ref.kind === 'bound' && ['seen', 'made', 'subject'].includes(ref.name) ? 'among' : 'that is'} ${say.one(ref)}`,
    ],
  }),
  zone: ({ zone }) => ZONE_WORDS[zone] ?? { after: [`in a ${zone}`] },
  controlledBy: (node, say) => {
    const side = { team: 'friendly', opponents: 'enemy' }[node.players.kind as string];
    return side ? { before: [side] } : coreFilters.controlledBy(node, say);
  },
  not: (node, say) =>
    node.filter.kind === 'token'
      ? { before: ['non-token'] }
      : node.filter.kind === 'hasKeyword'
        ? { after: [`without ${node.filter.keyword}`] }
        : node.filter.kind === 'is' && node.filter.ref.kind !== 'self'
          ? { after: [`other than ${say.ref(node.filter.ref)}`] }
          : coreFilters.not(node, say),
  tag: ({ tag }) => ({ noun: [tag] }),
  supertype: ({ supertype }) => ({ before: [supertype] }),
  domain: ({ domain }) => ({ before: [domain] }),
  hasKeyword: ({ keyword }) => ({ after: [`with ${keyword}`] }),
  state: ({ state }) =>
    AFTER_THE_NOUN.includes(state) ? { after: [state] } : { before: [state === 'mighty' ? 'Mighty' : state] },
  at: ({ location }, say) => ({ after: [where(location, say)] }),
  sameName: ({ as }, say) => ({ after: [`with the name of ${say.ref(as)}`] }),
  asNamed: ({ what }) => ({ after: [`with the ${what} that was named`] }),
  chooses: ({ ref }, say) => ({ after: [`that targets ${say.one(ref)}`] }),
  playedFrom: ({ zone }) => ({ after: [`played from ${zone === 'facedown' ? zone : `a ${zone}`}`] }),
  playedTo: ({ location }, say) => ({ after: [`played to ${say.one(location)}`] }),
  banishedWith: ({ ref }, say) => ({ after: [`banished with ${say.ref(ref)}`] }),
  chosenChampion: () => ({ noun: ['Chosen Champion'] }),
  conqueredBy: ({ players }, say) => ({ after: [`that ${say.ref(players)} conquered this turn`] }),
  where: ({ condition }, say) => ({ after: [`such that ${say.condition(condition)}`] }),
  together: ({ same, different, totalMight, with: other }, say) => ({
    after: [
      ...(same ? [`with the same ${same}${other ? ` as ${say.ref(other)}` : ''}`] : []),
      ...(different ? [`each with a different ${different}`] : []),
      ...(totalMight === undefined ? [] : [`with total Might at most ${totalMight}`]),
    ],
  }),
};

const TALLY_WORDS: Readonly<Record<Tally, string>> = {
  points: 'score',
  xp: 'XP',
  runes: 'number of runes',
  hand: 'number of cards in hand',
  turns: 'number of turns so far',
};

export const AMOUNT_WORDS: Words['amounts'] = {
  ...coreAmounts,
  statOf: (node, say) =>
    node.of.kind === 'each'
      ? `the total ${say.wording.stat(node.stat)} of ${say.kindOf(node.of, true)}`
      : coreAmounts.statOf(node, say),
  count: (node, say) =>
    node.of.kind === 'bound' ? `the number of things that were ${say.ref(node.of)}` : coreAmounts.count(node, say),
  remembered: (node, say) => (node.name.endsWith(' done') ? 'that many' : coreAmounts.remembered(node, say)),
  tally: ({ what, of }, say) =>
    `${of.kind === 'opponents' ? 'the highest opposing' : whose(of, say)} ${TALLY_WORDS[what]}`,
  victoryScore: () => 'the Victory Score',
  tagsAmong: ({ tags, of }, say) => `the number of the tags ${listOf(tags)} among ${say.kindOf(of, true)}`,
  oneIf: ({ condition }, say) => `(1 if ${say.condition(condition)}, else 0)`,
  excessDamage: () => 'the excess damage that you assigned',
  withBonus: ({ amount }, say) => say.amount(amount),
  totalThisTurn: ({ pattern }, say) => `the total this turn where ${say.pattern(pattern)}`,
};

export const CONDITION_WORDS: Words['conditions'] = {
  ...coreConditions,
  compare: (node, say) => {
    const { amount, is, than } = node;
    const isOnce = typeof amount !== 'number' && amount.kind === 'timesThisTurn' && is === '>=' && than === 1;
    return isOnce ? `${say.pattern(amount.pattern)} at some point this turn` : coreConditions.compare(node, say);
  },
  matches: (node, say) =>
    coreConditions.matches(node, say).replace(' is with ', ' has ').replace(' is that ', ' is one that '),
  or: (node, say) => `(${coreConditions.or(node, say)})`,
  unless: (node, say) =>
    node.condition.kind === 'did'
      ? coreConditions.unless(node, say)
      : `it is not so that (${say.condition(node.condition)})`,
  paid: () => 'its optional additional cost was paid',
  attachedThisTurn: ({ ref }, say) => `${say.ref(ref)} was attached this turn`,
  legion: () => 'you have played another card this turn',
  during: ({ phase }) => `it is the ${phase} phase`,
  showdown: ({ at, combat }, say) => `there is a ${combat ? 'combat' : 'showdown'}${at ? ` ${where(at, say)}` : ''}`,
  nthTime: ({ n, perController }) =>
    `that is the ${['first', 'second', 'third'][n - 1] ?? `${n}th`} time this turn${perController ? ' for its controller' : ''}`,
  atOnce: ({ least }) => `that happens to at least ${least} at once`,
  wasSaid: ({ word }) => `it was ${word}`,
  affords: ({ costs }, say) => `it is possible to ${listOf(costs.map((cost) => say.cost(cost)))}`,
  isPlayer: ({ who, among }, say) => clause(say.ref(who), `be ${say.one(among)}`),
  some: ({ ref, filter }, say) => `at least one of ${say.ref(ref)} is ${say.quality(filter) || 'anything'}`,
};
