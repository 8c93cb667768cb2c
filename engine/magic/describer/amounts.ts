import { listOf } from '../../core/describer/english';
import type { Amount, Ref } from '../language/dialect';
import { CHOSEN, times } from '../language/phrases';
import { makeTypes } from '../mana';
import { joinWords, possessed, type Say, type Words } from './english';
import { sortWords } from './refs';

/** Numbers that are worked out from the game. */

const isNegation = (amount: Amount): boolean =>
  typeof amount === 'number' ? amount < 0 : amount.kind === 'product' && amount.of[0] === -1;

/** The sign of an amount, and the rest of it. */
export function signOf(amount: Amount): readonly [isNegative: boolean, size: Amount] {
  if (typeof amount === 'number') return [amount < 0, Math.abs(amount)];
  const [factor, rest] = amount.kind === 'product' ? amount.of : [];
  return typeof factor === 'number' && factor < 0 && rest !== undefined
    ? [true, times(-factor, rest)]
    : [false, amount];
}

const REMEMBERED: Readonly<Record<string, string>> = {
  amount: 'that much',
  done: 'that many',
  resolutions: 'the number of times this has resolved this turn',
  prevented: 'the damage prevented',
  excess: 'the excess damage',
  'searched the library': 'the number of libraries searched',
  'cast before': 'those cast before',
  result: 'the result',
};

const allOf = (ref: Ref, say: Say): string =>
  ['each', 'those', 'opponents', 'players', 'playersWho'].includes(ref.kind)
    ? sortWords(ref, true, say)
    : say.ref(ref).replace(/^each card/, 'cards');

export const AMOUNT_WORDS: Words<'amounts'> = {
  remembered: ({ name }) => REMEMBERED[name] ?? (name.length > 1 ? `the number of ${name}` : name.toUpperCase()),
  count: ({ of }, say) => `the number of ${allOf(of, say)}`,
  statOf: ({ stat, of }, say) =>
    of.kind === 'each'
      ? `the total ${stat} of ${allOf(of, say)}`
      : possessed(of, stat, say).replace("itself's", 'its own'),
  greatest: ({ stat, of }, say) => `the greatest ${stat} among ${allOf(of, say)}`,
  least: ({ stat, of }, say) => `the least ${stat} among ${allOf(of, say)}`,
  sum: ({ of }, say) =>
    of
      .map((amount, index) =>
        index === 0 ? say.amount(amount) : `${isNegation(amount) ? 'minus' : 'plus'} ${say.amount(signOf(amount)[1])}`,
      )
      .join(' '),
  product: ({ of }, say) =>
    of
      .map((amount) =>
        typeof amount === 'object' && amount.kind === 'sum' ? `(${say.amount(amount)})` : say.amount(amount),
      )
      .join(' times ')
      .replace(/^2 times/, 'twice')
      .replace(/^-1 times/, 'minus'),
  half: ({ of, round }, say) => `half of ${say.amount(of)}${round === 'exact' ? '' : ` (rounded ${round})`}`,
  countersOn: ({ counter, of }, say) =>
    joinWords('the number of', counter, 'counters on', of.kind === 'each' ? allOf(of, say) : say.ref(of)),
  life: ({ of }, say) => possessed(of, 'life total', say),
  librarySize: ({ of }, say) => `the number of cards in ${possessed(of, 'library', say)}`,
  devotion: ({ colors }) =>
    `your devotion to ${listOf(colors.map((one) => (one === CHOSEN ? 'the chosen color' : one)))}`,
  variety: ({ what, of }, say) => `the number of different ${what.replace(/( of |$)/, 's$1')} among ${allOf(of, say)}`,
  timesThisTurn: ({ pattern }, say) =>
    `the number of times ${say.pattern(pattern, 'have')} this turn${pattern.what.doing === 'visit' ? ' (each counted once)' : ''}`,
  sumThisTurn: ({ pattern, stat }, say) =>
    stat
      ? `the total ${stat} with which ${say.pattern(pattern, 'have')} this combat`
      : /Life$/.test(pattern.what.verb)
        ? `the amount of life that ${say.pattern(pattern, 'have').replace(/ life$/, '')} this turn`
        : `the total of when ${say.pattern(pattern, 'have')} this turn`,
  timesPaid: ({ cost }) => `the number of times its ${cost} cost was paid`,
  speed: () => 'your speed',
  startingLife: () => 'the starting life total',
  spellsBefore: ({ of, pattern }, say) =>
    `the number of ${pattern ? `times ${say.pattern(pattern, 'have')}` : 'spells cast'} before ${of ? say.ref(of) : 'it'} this turn`,
  timesThisCombat: ({ pattern }, say) => `the number of times ${say.pattern(pattern, 'have')} this combat`,
  chosenColors: ({ of }, say) => `the number of the chosen colors that ${say.ref(of)} is`,
  commanderCasts: () => 'the number of times you have cast a commander from the command zone',
  manaSpent: ({ on: spell, what }, say) => {
    const spent = `spent to cast ${say.ref(spell)}`;
    if (typeof what !== 'string') return `the number of times that ${makeTypes(what)} was among the mana ${spent}`;
    return what === 'colors'
      ? `the number of colors of mana ${spent}`
      : `the amount of ${what === 'amount' ? '' : `${what} `}mana ${spent}`;
  },
  amongPlayers: ({ is, among, amount }, say) => `the ${is}, among ${say.kindOf(among, true)}, of ${say.amount(amount)}`,
  greater: ({ of }, say) => `the greater of ${listOf(of.map((one) => say.amount(one)))}`,
  oneOfEach: ({ of, sorts }, say) =>
    `the number of ${allOf(of, say)}, counting one each of ${listOf(sorts.map((sort) => say.noun(sort)))}`,
  inCommon: ({ quality, of }, say) => `the number of ${quality}s shared by ${say.ref(of)}`,
  manaSymbols: ({ color, of }, say) => `the number of ${color} mana symbols in the cost of ${say.ref(of)}`,
  xOf: ({ of }, say) => `the X paid for ${say.ref(of)}`,
  asAnnounced: ({ amount }, say) => `${say.amount(amount)} as this was announced`,
  chosenNumber: () => 'the chosen number',
  activations: () => 'the number of times this has been activated this turn',
  temptations: () => 'the number of times the Ring has tempted you',
  mutations: () => 'the number of times this has mutated',
  spellsThisGame: () => 'the number of spells you have cast this game',
};
