import type { NounPart } from '../../core/describer/describer';
import { clause, listOf, withArticle } from '../../core/describer/english';
import { coreFilterWords } from '../../core/describer/phrases';
import type { Comparator } from '../../core/language/phrases';
import { canonical } from '../../core/language/tree';
import type { Amount, Condition, Filter, Magic } from '../language/dialect';
import {
  all,
  CHOSEN,
  inZone,
  not,
  OFF_BATTLEFIELD,
  OUT_OF_TURN,
  partsOf,
  type Relation,
  status,
  ZONES,
} from '../language/phrases';
import { mentions } from '../language/searches';
import { makeMana, makeTypes } from '../mana';
import { PERMANENT_TYPES } from '../types';
import { isNumeral, joinWords, possessed, type Say, type Words } from './english';

/** What each filter adds to a noun phrase. */

const RELATIONS: Readonly<Record<Relation, string>> = {
  bearing: 'bearing',
  targeting: 'that targets',
  attacking: 'attacking',
  blocking: 'blocking',
  blockedBy: 'blocked by',
  from: 'from',
};

const LIMITS: Readonly<Record<Comparator, readonly [string, string]>> = {
  '<': ['less than %', 'less than %'],
  '<=': ['% or less', 'at most %'],
  '=': ['%', 'equal to %'],
  '>=': ['% or greater', 'at least %'],
  '>': ['greater than %', 'greater than %'],
};

/** "3 or less", "greater than its power". */
export const limitWords = (is: Comparator, than: Amount, say: Say): string =>
  LIMITS[is][isNumeral(than) ? 0 : 1].replace('%', say.amount(than));

const COLOR_COUNTS: Readonly<Record<string, string>> = {
  '=0': 'colorless',
  '=1': 'monocolored',
  '>=1': 'colored',
  '>=2': 'multicolored',
};

const shared = coreFilterWords<Magic>();
const isNoAbility = (part: Filter): boolean =>
  part.kind === 'not' && part.filter.kind === 'status' && part.filter.status === 'an ability';
const isNoToken = (part: Filter): boolean => part.kind === 'not' && part.filter.kind === 'token';

/** The zone gives the noun: a permanent, a spell or a card. */
function conjunction(of: readonly Filter[], say: Say): NounPart {
  const zone = of.find((part) => part.kind === 'zone')?.zone;
  const isCard = zone === undefined ? of.some(isNoToken) : zone !== 'battlefield' && zone !== 'stack';
  const owner =
    isCard && zone && ['hand', 'library', 'graveyard'].includes(zone)
      ? of.find((part) => part.kind === 'ownedBy')
      : undefined;
  const isImplied = (part: Filter): boolean =>
    part.kind === 'zone' || part.kind === 'token' || part === owner || isNoAbility(part) || isNoToken(part);
  const parts = [...new Map(of.filter((part) => !isImplied(part)).map((part) => [canonical(part), part])).values()];
  const { before = [], noun = [], after = [] } = shared.all({ kind: 'all', of: parts }, say);
  const kind = zone === 'stack' ? 'spell or ability' : zone ? 'permanent' : 'source';
  const isToken = of.some((part) => part.kind === 'token');
  const head = isCard
    ? 'card'
    : of.some(isNoAbility)
      ? 'spell'
      : isToken
        ? 'token'
        : noun.length > 0
          ? undefined
          : kind;
  const place =
    owner && zone
      ? `in ${possessed(owner.players, zone, say, say.one(owner.players))}`
      : isCard && zone && !mentions(parts, 'exiled') && zoneWords(zone);
  return {
    before: [...before, ...(!isCard && of.some(isNoToken) ? ['nontoken'] : [])].toSorted(
      (a, b) => Number(b === 'other') - Number(a === 'other'),
    ),
    noun: [
      ...noun.toSorted((a, b) => Number(/^\p{Lu}/u.test(b)) - Number(/^\p{Lu}/u.test(a))),
      ...(head ? [head] : []),
    ],
    after: [
      ...after.toSorted((a, b) => Number(/controls?$/.test(b)) - Number(/controls?$/.test(a))),
      ...(place ? [place] : []),
    ],
  };
}

const PLACES: Readonly<Record<string, string>> = {
  exile: 'in exile',
  battlefield: 'on the battlefield',
  stack: 'on the stack',
  command: 'in the command zone',
  outside: 'from outside the game',
};

export const zoneWords = (zone: string): string => PLACES[zone] ?? `in a ${zone}`;

function disjunction(of: readonly Filter[], say: Say): NounPart {
  if (of.length === PERMANENT_TYPES.length && of.every(({ kind }) => kind === 'type')) return { noun: ['permanent'] };
  if (of.every(({ kind }) => kind === 'zone'))
    return {
      after: [
        of.length === ZONES.length
          ? 'in any zone'
          : of.length === OFF_BATTLEFIELD.length
            ? 'not on the battlefield'
            : listOf(
                of.flatMap((one) => (one.kind === 'zone' ? zoneWords(one.zone) : [])),
                'or',
              ),
      ],
    };
  const parts = of.map((filter) => say.part(filter));
  if (parts.every(({ noun }) => noun?.length))
    return {
      noun: [
        listOf(
          of.map((filter) => say.noun(filter)),
          'or',
        ),
      ],
    };
  if (parts.every(({ noun, after }) => !noun && !after))
    return {
      before: [
        listOf(
          parts.flatMap(({ before = [] }) => before),
          'or',
        ),
      ],
    };
  const isAfter = parts.every(({ before, noun }) => !before && !noun);
  const qualities = listOf(
    of.map((filter) => (isAfter ? (say.part(filter).after?.join(' ') ?? '') : say.quality(filter))),
    'or',
  );
  return { after: [isAfter ? qualities : `that is ${qualities}`] };
}

function negation(filter: Filter, say: Say): NounPart {
  if (filter.kind === 'status' && filter.status === 'tapped') return { before: ['untapped'] };
  if (filter.kind === 'token') return { noun: ['card'] };
  if (filter.kind === 'is')
    return filter.ref.kind === 'self' ? { before: ['other'] } : { after: [`other than ${say.one(filter.ref)}`] };
  if ('players' in filter && filter.players.kind === 'you')
    return { after: [`you don't ${filter.kind === 'ownedBy' ? 'own' : 'control'}`] };
  if (filter.kind === 'involved')
    return { after: say.part(filter).after?.map((words) => words.replace('that has', 'that has not')) };
  const { before, after } = shared.not({ kind: 'not', filter }, say);
  return {
    ...(before && { before: before.map((word) => word.replace(/^non-(?=\p{Ll})/u, 'non')) }),
    ...(after && {
      after: after.map((words) =>
        words.replace(/^that is not with /, 'without ').replace(/^that is not that was /, 'that was not '),
      ),
    }),
  };
}

function jointWords(condition: Condition, say: Say): string {
  if (condition.kind !== 'compare' || typeof condition.amount === 'number')
    return `such that ${say.condition(condition)}`;
  const { amount, is, than } = condition;
  const limit = limitWords(is, than, say);
  if (amount.kind === 'statOf') return `with total ${amount.stat} ${limit}`;
  if (amount.kind === 'count' && amount.of.kind === 'those') return 'including all that are in the graveyard';
  if (amount.kind === 'oneOfEach') return '(at most one of each)';
  if (amount.kind === 'inCommon') return `that share a ${amount.quality}`;
  if (amount.kind === 'variety' && typeof than === 'object' && than.kind === 'count')
    return `with different ${amount.what}s`;
  if (amount.kind === 'count' && amount.of.kind === 'controllerOf')
    return than === 1 ? 'of one controller' : 'of different controllers';
  if (amount.kind === 'variety') return `with ${limit} ${amount.what}s among them`;
  return amount.kind === 'count' && amount.of.kind === 'ownerOf'
    ? 'of one owner'
    : `such that ${say.condition(condition)}`;
}

export const FILTER_WORDS: Words<'filters'> = {
  ...shared,
  all: ({ of }, say) => conjunction(of, say),
  any: ({ of }, say) => disjunction(of, say),
  not: ({ filter }, say) => negation(filter, say),
  token: () => ({ noun: ['token'] }),
  is: (filter, say) => (filter.ref.kind === 'exiled' ? { after: ['exiled with it'] } : shared.is(filter, say)),
  zone: (filter, say) => conjunction([filter], say),
  controlledBy: ({ players }, say) => ({ after: [clause(say.one(players), 'control')] }),
  ownedBy: ({ players }, say) => ({ after: [clause(say.one(players), 'own')] }),
  stat: ({ stat, is, than }, say) => {
    const word = stat === 'number of colors' ? COLOR_COUNTS[`${is}${than}`] : undefined;
    return word ? { before: [word] } : { after: [`with ${stat} ${limitWords(is, than, say)}`] };
  },
  status: ({ status }) => {
    if (status.endsWith('ability')) return { noun: [status.replace(/^an? /, '')] };
    if (status === 'commander' || status === 'copy of a spell') return { noun: [status] };
    if (status === 'new this turn') return { after: ['that arrived there this turn'] };
    return status.startsWith('with ') ? { after: [status] } : { before: [status.replace(' ', '-')] };
  },
  designated: ({ mark }) => (mark === 'paid tribute' ? { after: ['with tribute paid'] } : { before: [mark] }),
  supertype: ({ supertype }) => ({ before: [supertype.toLowerCase()] }),
  subtype: ({ subtype }) => (subtype === CHOSEN ? { after: ['of the chosen type'] } : { noun: [subtype] }),
  color: ({ color }) => (color === CHOSEN ? { after: ['of the chosen color'] } : { before: [color] }),
  having: ({ keyword }) => ({ after: [`with ${keyword}`] }),
  jointly: ({ condition }, say) => ({ after: [jointWords(condition, say)] }),
  manaCost: ({ is }) => ({
    after: [
      typeof is !== 'string'
        ? `with mana cost ${makeMana(is)}`
        : is === 'variable'
          ? 'with {X} in its mana cost'
          : is === 'chosen'
            ? 'with a mana value of the chosen quality'
            : `with an ${is} mana value`,
    ],
  }),
  vanilla: () => ({ after: ['with no abilities'] }),
  chosenName: () => ({ after: ['with the chosen name'] }),
  counters: ({ counter }) => ({ after: [`with ${withArticle(joinWords(counter, 'counter'))}`] }),
  shares: (filter, say) => ({ after: [`sharing a ${filter.quality} with ${say.one(filter.with)}`] }),
  related: ({ how, ref }, say) => ({ after: [`${RELATIONS[how]} ${say.one(ref)}`] }),
  involved: ({ role, pattern, isThisCombat }, say) => ({
    after: [
      `${say.pattern({ ...pattern, [role]: { kind: 'player', name: 'that' } }, 'have')} this ${isThisCombat ? 'combat' : 'turn'}`.replace(
        /^(?!that )(.*) that( |$)/,
        'that $1$2',
      ),
    ],
  }),
  wasCast: ({ from, paying }) => ({
    after: [
      joinWords(
        'that was cast',
        from && originWords(from),
        paying && (paying === OUT_OF_TURN ? 'when a sorcery could not have been' : `with its ${paying} cost paid`),
      ),
    ],
  }),
  asItIs: ({ filter }, say) => say.part(filter),
  such: ({ condition }, say) => ({
    after: [`such that ${say.condition(condition)}`.replace(/^such that it /, 'that ')],
  }),
  nth: ({ n, pattern: { subject, player } }, say) => ({
    after: [
      typeof n === 'number'
        ? `that is number ${say.amount(n)} of the ${subject?.kind === 'each' ? say.noun(all(inZone('stack'), not(status('an ability')), ...partsOf(subject.filter).filter(({ kind }) => kind !== 'zone')), true) : 'spells'} cast${player ? ` by ${say.ref(player)}` : ''} this turn`
        : 'that is the next of those to be cast',
    ],
  }),
  couldProduce: ({ mana }) => ({ after: [`that could produce ${makeTypes(mana)}`] }),
  sameController: () => ({ after: ['under the same control as when it was targeted'] }),
  nowIn: ({ zone }) => ({ after: [`now ${zoneWords(zone)}`] }),
};

export const originWords = (zone: string): string => zoneWords(zone).replace(/^\w+/, 'from');
