import { coreActionWords } from '../../core/describer/abilities';
import type { Wording } from '../../core/describer/describer';
import { counted, listOf, withArticle } from '../../core/describer/english';
import { YOU } from '../../core/language/builders';
import type { CountedVerb, Manner, Verb } from '../language/actions';
import type { Ref, Riftbound } from '../language/dialect';
import { resourceWords, spendingWords } from './costs';
import type { Say } from './describer';

type Words = Wording<Riftbound>;

const VERB_WORDS: Partial<Record<Verb, (object: string) => string>> = {
  return: (object) => `return ${object} to its owner's hand`,
  trash: (object) => `put ${object} in its owner's trash`,
  spendBuff: (object) => `spend a buff from ${object}`,
};

const COUNTED_WORDS: Readonly<Record<CountedVerb, (amount: string) => string>> = {
  draw: (amount) => (/^\d/.test(amount) ? `draw ${amount}` : `draw as many cards as ${amount}`),
  burn: (amount) => `burn ${amount}`,
  predict: (amount) => `predict ${amount}`,
  channel: (amount) => `channel ${counted(amount, 'rune')}`,
  channelExhausted: (amount) => `channel ${counted(amount, 'rune')} exhausted`,
  readyRunes: (amount) => `ready up to ${counted(amount, 'rune')}`,
  recycleRunes: (amount) =>
    /^\d/.test(amount) ? `recycle ${counted(amount, 'rune')}` : `recycle as many runes as ${amount}`,
  gainXp: (amount) => `gain ${amount} XP`,
  spendXp: (amount) => `spend ${amount} XP`,
  losePoints: (amount) => `lose ${counted(amount, 'point')}`,
  gainPoints: (amount) => `gain ${counted(amount, 'point')}`,
};

export const COST_WORDS: Words['costs'] = {
  act: ({ by, verb, on, to }, say) =>
    to === 'champion'
      ? say.does(by, `return ${say.ref(on)} to its Champion Zone`)
      : say.does(
          by,
          (VERB_WORDS[verb]?.(say.ref(on)) ?? `${verb} ${say.ref(on)}`) +
            (to ? `, putting it in its owner's ${to}` : ''),
        ),
  counted: ({ by, verb, amount }, say) => say.does(by, COUNTED_WORDS[verb](say.amount(amount))),
  pay: (resources, say) => `pay ${resourceWords(resources, say)}`,
  payAny: ({ resource }) => `pay any amount of ${resource === 'energy' ? 'Energy' : 'Power'}`,
  payEither: ({ of }, say) => of.map((cost) => say.cost(cost)).join(' or '),
};

const IGNORING = { cost: 'its cost', energy: 'its Energy cost', everything: 'all costs' } as const;

export function mannerWords(
  { to, mayGoTo, onlyUnits, ignoring, less, for: cost, afterwards }: Manner,
  say: Say,
): string {
  return [
    to && ` to ${say.one(to)}`,
    mayGoTo && `, to ${say.one(mayGoTo)} if you like`,
    onlyUnits && ' (if it is a unit)',
    cost && ` for ${resourceWords(cost, say)}`,
    ignoring && `, ignoring ${IGNORING[ignoring]}`,
    less && `, for ${say.amount(less)} Energy less`,
    afterwards && `, and ${afterwards} it when it leaves the chain`,
  ]
    .filter(Boolean)
    .join('');
}

const core = coreActionWords<Riftbound>();
const isActor = (ref: Ref | undefined): boolean => ref?.kind === 'bound' && ref.name === 'player';

/** "That player draws" as the "draw" that follows "to". */
const bare = (words: string): string => words.replace(/^that player (\w+?)s\b/, '$1');

export const ACTION_WORDS: Words['actions'] = {
  ...core,
  ...COST_WORDS,
  forEach: (node, say) =>
    node.as === 'player' && say.action(node.action).startsWith('that player ')
      ? say.action(node.action).replace('that player', say.ref(node.of))
      : core.forEach(node, say),
  may: (node, say) =>
    node.action.kind === 'playAgain'
      ? core.may({ ...node, action: { ...node.action, by: YOU } }, say)
      : isActor(node.by)
        ? core.may(node, say).replace(/may (\(?)that player (\w+?)s\b/, 'may $1$2')
        : core.may(node, say),
  deal: ({ by, amount, to, split }, say) =>
    say.does(
      by,
      `deal ${typeof amount === 'number' ? amount : `damage equal to ${say.amount(amount)}`} ${split ? 'split among' : 'to'} ${say.ref(to)}`,
    ),
  duel: ({ units }, say) => `have ${say.ref(units)} deal damage equal to their Mights to each other`,
  give: ({ to, changes, duration }, say) => {
    const words = changes.map((change) => say.change(change));
    const isGift = changes.every(({ kind }) => kind === 'might' || kind === 'grant' || kind === 'keywordsOf');
    const gifts = listOf(isGift ? words.map((one) => one.replace(/^have /, '')) : words);
    return `${isGift ? 'give' : 'make'} ${say.ref(to)} ${gifts} ${say.duration(duration)}`.trim();
  },
  swapMight: ({ units, duration }, say) => `swap the Might of ${say.ref(units)} ${say.duration(duration)}`.trim(),
  loseControl: ({ of }, say) => `lose control of ${say.ref(of)}`,
  move: ({ by, units, to }, say) => say.does(by, `move ${say.ref(units)} to ${say.ref(to)}`),
  swapLocations: ({ units }, say) => `move ${say.ref(units)} to each other's locations`,
  attach: ({ gear, to }, say) => `attach ${say.ref(gear)} to ${say.ref(to)}`,
  equipCheaply: ({ gear }, say) => `pay the Equip cost of ${say.ref(gear)}, less 1 Power, to attach it to this`,
  play: (play, say) => say.does(play.by, `play ${say.ref(play.cards)}${mannerWords(play, say)}`),
  playToken: (play, say) => {
    const { name, might, enters } = play.token;
    const token = [enters, might !== undefined && `${might} Might`, name, 'token'].filter(Boolean).join(' ');
    const { count } = play;
    const tokens = count === 1 ? withArticle(token) : `${token}s (${say.amount(count)} of them)`;
    return say.does(play.by, `play ${tokens}${mannerWords(play, say)}`);
  },
  playAgain: (play, say) => say.does(play.by, `play this again${mannerWords(play, say)}`),
  addBattlefield: ({ token }) => `add the ${token} battlefield token`,
  replaceBattlefield: ({ battlefield, token }, say) =>
    `replace ${say.ref(battlefield)} with ${token ? `a ${token} token` : 'the battlefield that it replaced'}`,
  look: ({ cards, reveal }, say) => `${reveal ? 'reveal' : 'look at'} ${say.ref(cards)}`,
  revealUntil: ({ filter }, say) => `reveal cards from the top of your deck until one is ${say.quality(filter)}`,
  topOrBottom: ({ by, cards }, say) => say.does(by, `put ${say.ref(cards)} on the top or bottom of its owner's deck`),
  reorder: ({ cards }, say) => `put ${say.ref(cards)} back in any order`,
  payTo: ({ by, costs, effect }, say) =>
    `${say.does(by, listOf(costs.map((cost) => say.cost(cost))))} in order to ${bare(say.action(effect))}`,
  add: (add, say) => say.does(add.by, `add ${resourceWords(add, say)}${spendingWords(add.only)}`),
  unlessPaid: ({ action, by, cost }, say) =>
    `${say.action(action)}, unless ${say.ref(by)} chooses to ${say.action(cost)}`,
  reflexive: ({ ability }, say) => `put this on the chain: (${say.action(ability.effect)})`,
  activateTriggers: ({ which, of }, say) => `activate the ${which} effects of ${say.ref(of)}`,
  newChoices: ({ item }, say) => `make new choices for ${say.ref(item)}`,
  name: ({ what, among }) => `name ${among ? listOf(among, 'or') : `a ${what}`}`,
  guessType: ({ by }, say) => say.does(by, 'guess a card type'),
  revealAndRecycleRune: () => 'reveal the top rune of your Rune Deck, and recycle it',
  addLegend: () => 'add one of the extra legends that came with your deck, for as long as this is on the board',
  win: () => 'win the game',
  additionalTurn: () => 'take a turn after this one',
};
