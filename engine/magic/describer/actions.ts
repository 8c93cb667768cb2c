import { listOf, withArticle } from '../../core/describer/english';
import { YOU } from '../../core/language/builders';
import { canonical, rewrite } from '../../core/language/tree';
import type { PlayTerms } from '../language/abilities';
import type { Arrival, ManaTerms } from '../language/actions';
import type { Action, Amount, Pattern, Ref } from '../language/dialect';
import { stepsOf } from '../language/instructions';
import type { Zone } from '../language/phrases';
import { all, bound, inZone, not, partsOf, status, TOKEN } from '../language/phrases';
import { makeMana, makeTypes } from '../mana';
import { abilityList, changeList, colorWords, copyWords, signedWords, typeWords } from './changes';
import {
  isNumeral,
  isPlural,
  joinWords,
  measure,
  possessed,
  quantity,
  type Say,
  sentences,
  stated,
  told,
  type Words,
} from './english';
import { originWords } from './filters';
import { INSTRUCTION_WORDS } from './instructions';

/** What each instruction tells a player to do. */

export function destination(to: Zone, arrival: Arrival, say: Say): string {
  const { position = 'top', controller, counters, attachedTo, being } = arrival;
  const library =
    arrival.beneath !== undefined
      ? `into its owner's library under ${quantity(arrival.beneath, 'card', say)}`
      : position === 'shuffled'
        ? "into its owner's library, shuffled"
        : typeof position === 'number'
          ? `into its owner's library at place ${position} from the top`
          : `on the ${position} of its owner's library`;
  const places: Partial<Record<Zone, string>> = { library, battlefield: 'onto the battlefield', exile: 'into exile' };
  return [
    places[to] ?? `into its owner's ${to}`,
    ...manner(arrival),
    typeof arrival.attacking === 'object' && say.one(arrival.attacking),
    controller && `under ${controller === 'owner' ? "its owner's control" : possessed(controller, 'control', say)}`,
    attachedTo && `attached to ${say.ref(attachedTo)}`,
    counters && `with ${quantity(counters.amount, `${counters.counter} counter`, say)}`,
    being && `so that, ${arrival.faceDown ? 'while it is face down' : 'as it enters'}, ${changeList(being, say)}`,
  ]
    .filter(Boolean)
    .join(' ');
}

function manner({ tapped, attacking, transformed, faceDown, randomOrder }: Arrival): string[] {
  return Object.entries({
    tapped,
    transformed,
    'face down': faceDown,
    'in a random order': randomOrder,
    attacking,
  }).flatMap(([word, is]) => (is ? [word] : []));
}

function tokenWords({ amount, token }: Action & { kind: 'create' }, say: Say): string {
  if (token.kind === 'copy')
    return quantity(amount, 'token', say, `that ${amount === 1 ? 'is' : 'are each'} ${copyWords(token, say)}`);
  const { name, power, toughness, colors, abilities, back: _, ...types } = token;
  const stats = power === undefined ? [] : [power, toughness ?? 0];
  const size = stats.map((one) => (isNumeral(one) ? say.amount(one) : `(${say.amount(one)})`)).join('/');
  const rest = joinWords(name && `named ${name}`, abilities.length > 0 && `with ${abilityList(abilities, say)}`);
  return quantity(amount, joinWords(size, colorWords(colors), typeWords(types), 'token'), say, rest);
}

/** An effect that begins says "gains" and "becomes", where a static ability says "has" and "is". */
function beginningWords({ to, changes, duration }: Action & { kind: 'apply' }, say: Say): string {
  const [first, ...others] = changes;
  const predicates = changes.map((change) =>
    change.kind === 'grant'
      ? say.change(change).replace(/^have/, 'gain')
      : say.change(change).replace(/^be (?!no longer)/, 'become '),
  );
  const words =
    first?.kind === 'control' && others.length === 0
      ? told(first.to, `gain control of ${say.ref(to)}`, say)
      : stated(to, say, ...predicates);
  return joinWords(words, say.duration(duration));
}

const amountTo =
  (verb: string, words: (amount: Amount, say: Say) => string) =>
  ({ who, amount }: { readonly who: Ref; readonly amount: Amount }, say: Say): string =>
    told(who, `${verb} ${words(amount, say)}`, say);
const cards = (amount: Amount, say: Say): string => quantity(amount, 'card', say);
const life = (amount: Amount, say: Say): string => measure(amount, 'life', say);
const MANA = {
  'any color': 'of any one color',
  'any colors': 'in any combination of colors',
  'the chosen color': 'of the chosen color',
  'color identity': "of any color in your commander's color identity",
  'the type produced': 'of any type that was produced',
};

export function manaTermsWords({ only, never, uncounterable, until, rider }: ManaTerms, say: Say): string {
  const use = ({ what, subject }: Pattern): string =>
    what.verb === 'cast'
      ? joinWords('cast', subject ? say.one(subject) : 'a spell', what.from && originWords(what.from))
      : `activate an ability${subject ? ` of ${say.one(subject)}` : ''}`;
  const terms = [
    only && `to be spent only to ${listOf(only.map(use), 'or')}`,
    never && `not to be spent to ${use(never)}`,
    uncounterable && "which then can't be countered",
    until && `kept until ${until}`,
    rider && `and if it is spent to ${listOf(rider.ability.on.map(use), 'or')}, ${say.action(rider.ability.effect)}`,
  ];
  return terms.filter(Boolean).join(', ');
}

const repeated = (amount: Amount, say: Say): string => (amount === 1 ? '' : ` ${quantity(amount, 'time', say)}`);
const bare = (amount: Amount, say: Say): string => say.amount(amount);
const player =
  (predicate: string) =>
  ({ who }: { readonly who: Ref }, say: Say): string =>
    told(who, predicate, say);
const object =
  (verb: string, rest = '') =>
  ({ what }: { readonly what: Ref }, say: Say): string =>
    `${verb} ${say.ref(what)}${rest}`;
const playerOn =
  (verb: string) =>
  ({ who, what }: { readonly who: Ref; readonly what: Ref }, say: Say): string =>
    told(who, `${verb} ${say.ref(what)}`, say);
const pair =
  (verb: string, link: string) =>
  (action: { readonly what: Ref; readonly with: Ref }, say: Say): string =>
    canonical(action.with) === canonical(bound('nothing'))
      ? `${verb} ${say.ref(action.what)}${link === 'fight' ? ' fight each other' : ''}`
      : `${verb} ${say.ref(action.what)} ${link} ${say.ref(action.with)}`;

export const ACTION_WORDS: Words<'actions'> = {
  ...INSTRUCTION_WORDS,
  draw: amountTo('draw', cards),
  mill: amountTo('mill', cards),
  scry: amountTo('scry', bare),
  surveil: amountTo('surveil', bare),
  gainLife: amountTo('gain', life),
  loseLife: amountTo('lose', life),
  payLife: amountTo('pay', life),
  setLife: ({ who, amount }, say) => `${possessed(who, 'life total', say)} becomes ${say.amount(amount)}`,
  shuffle: player('shuffle'),
  win: player('win the game'),
  loseGame: player('lose the game'),
  extraTurn: player('take an extra turn'),
  becomeMonarch: player('become the monarch'),
  proliferate: player('proliferate'),
  tap: object('tap'),
  untap: object('untap'),
  regenerate: object('regenerate'),
  transform: object('transform'),
  turnUp: object('turn', ' face up'),
  turnDown: object('turn', ' face down'),
  phaseOut: object('phase out'),
  phaseOutUntil: object('phase out', ' until this permanent leaves the battlefield'),
  unattach: object('unattach'),
  removeFromCombat: object('remove', ' from combat'),
  heal: object('remove all damage from'),
  explore: object('have', ' explore'),
  sacrifice: playerOn('sacrifice'),
  discard: playerOn('discard'),
  reveal: playerOn('reveal'),
  look: playerOn('look at'),
  search: playerOn('search for'),
  fight: pair('have', 'fight'),
  attach: pair('attach', 'to'),
  exchangeControl: pair('exchange control of', 'and'),
  exchangeLife: pair('exchange the life totals of', 'and'),
  destroy: ({ what, noRegeneration }, say) =>
    `destroy ${say.ref(what)}${noRegeneration ? ' (regeneration does not work)' : ''}`,
  move: (action, say) => {
    const { who, what, to, untilSourceLeaves } = action;
    const place = destination(to, action, say).replace('into exile', '').trim();
    const words = joinWords(
      to === 'exile' ? 'exile' : 'put',
      say.ref(what),
      isPlural(what) ? place.replace("its owner's", "their owner's") : place,
    );
    return told(
      who,
      joinWords(
        words,
        untilSourceLeaves && 'until this permanent leaves the battlefield',
        action.untilDethroned && 'until an opponent becomes the monarch',
      ),
      say,
    );
  },
  create: (action, say) => {
    const arrival = destination('battlefield', action, say).replace('onto the battlefield', '').trim();
    return told(action.who, `create ${tokenWords(action, say)}${arrival && `, ${arrival}`}`, say);
  },
  together: ({ of }, say) => `${listOf(of.map((part) => say.action(part)))}, all at once`,
  damage: ({ source, blows, unpreventable }, say) => {
    const parts = blows.map(
      ({ amount, to, divided, excess }) =>
        `${measure(amount, 'damage', say)} ${divided ? 'divided among' : 'to'} ${say.ref(to)}${excess ? `, with the excess going to ${say.ref(excess)}` : ''}`,
    );
    return stated(source, say, `deal ${listOf(parts)}${unpreventable ? ", which can't be prevented" : ''}`);
  },
  addCounters: ({ counter, amount, to, divided }, say) =>
    to.kind === 'you'
      ? `you get ${quantity(amount, `${counter} counter`, say)}`
      : `put ${quantity(amount, `${counter} counter`, say)} ${divided ? 'divided among' : 'on'} ${say.ref(to)}`,
  removeCounters: ({ counter, amount, from, anyNumber, isAmong }, say) => {
    const noun = `${counter ? `${counter} ` : ''}counter`;
    if (anyNumber) return `remove any number of ${noun}s from ${say.ref(from)}`;
    return `remove ${amount === undefined ? `every ${noun}` : quantity(amount, noun, say)} from ${isAmong ? `among ${say.kindOf(from, true)}` : say.ref(from)}`;
  },
  counter: ({ what, to, arrival = {} }, say) =>
    `counter ${say.ref(what)}${to ? ` (putting it ${destination(to, arrival, say)})` : ''}`,
  retarget: ({ what, to, any }, say) =>
    `change ${any ? 'any of the targets' : 'a target'} of ${say.ref(what)}${to ? ` to ${say.ref(to)}` : ''}`,
  copySpell: ({ who = YOU, what, amount, newTargets, except }, say) =>
    `${told(who, 'copy', say)} ${say.ref(what)}${repeated(amount, say)}${except ? `, except that ${changeList(except, say)}` : ''}${newTargets ? ' (you may choose new targets)' : ''}`,
  designate: ({ what, mark }, say) => `mark ${say.ref(what)} as ${mark}`,
  levelUp: ({ level }) => `this Class becomes level ${level}`,
  addMana: ({ who, mana, amount, terms }, say) => {
    const what =
      typeof mana === 'string'
        ? `${measure(amount, 'mana', say)}${isNumeral(amount) ? '' : ','} ${MANA[mana]}`
        : 'combining' in mana
          ? `${measure(amount, 'mana', say)} in any combination of ${makeTypes(mana.combining)}`
          : 'producedBy' in mana
            ? `${measure(amount, 'mana', say)} of any ${mana.onlyColors ? 'color' : 'type'} that ${say.one(mana.producedBy)} could produce`
            : 'colorsOf' in mana
              ? `${measure(amount, 'mana', say)} of ${mana.isEach ? 'each' : 'any'} color of ${say.ref(mana.colorsOf)}`
              : `${listOf(mana.map(makeTypes), 'or')}${repeated(amount, say)}`;
    return say.does(who, `add ${what}${terms ? `, ${manaTermsWords(terms, say)}` : ''}`);
  },
  pay: ({ who, mana, costOf, amount, less, isWaterbend }, say) =>
    say.does(
      who,
      `${isWaterbend ? 'waterbend' : 'pay'} ${costOf ? possessed(costOf, 'mana cost', say) : makeMana(mana)}${less ? ` less ${makeMana(less)}` : ''}${repeated(amount ?? 1, say)}`,
    ),
  openAttraction: player('open an Attraction'),
  rollToVisit: player('roll to visit Attractions'),
  takeInitiative: player('take the initiative'),
  venture: ({ who, dungeon = 'the dungeon' }, say) => told(who, `venture into ${dungeon}`, say),
  tempt: ({ who }, say) => `the Ring tempts ${say.ref(who)}`,
  clash: (action, say) => `clash with ${say.ref(action.with)}, which counts as done if you win`,
  meld: (action, say) => `exile this and ${say.one(action.with)}, and meld them into ${action.into}`,
  flipOver: object('flip'),
  pair: object('pair this with'),
  haunt: object('exile this, haunting'),
  encode: object('exile this, encoded on'),
  goad: object('goad'),
  speedUp: () => 'your speed increases by 1',
  fromOutside: ({ who, sort }, say) =>
    told(who, `take ${withArticle(say.noun(all(not(TOKEN), sort)))} from outside the game`, say),
  modeCost: ({ costs }, say) => `for ${listOf(costs.map((cost) => say.cost(cost)))} more`,
  unlock: ({ door }) => `unlock the ${door === 0 ? 'left' : 'right'} door`,
  onceEachTurn: ({ action }, say) => `${say.action(action)} (done only once each turn)`,
  vote: ({ options }) => `starting with you, each player votes for ${listOf(options, 'or')}`,
  tapSymbol: () => '{T}',
  untapSymbol: () => '{Q}',
  continueEffects: () => 'the effects of this go on until end of turn',
  extraCombat: () => 'this turn has another combat phase and main phase',
  loyalty: ({ amount }, say) => `${signedWords(amount, say)} loyalty`,
  crew: ({ amount }, say) => `tap other creatures with total power ${say.amount(amount)} or more`,
  name: ({ word, except, of, isDifferent }, say) =>
    `choose ${typeof word === 'string' ? withArticle(word) : listOf(word, 'or')}${of ? ` (${say.noun(of)})` : ''}${except ? ` other than ${except}` : ''}${isDifferent ? ' not yet chosen' : ''}`,
  changeText: ({ what, words, except, duration }, say) =>
    `in the text of ${say.ref(what)}, replace one ${listOf(words, 'or')} with another${except ? ` other than ${except}` : ''} ${say.duration(duration)}`.trim(),
  apply: beginningWords,
  shield: ({ what, amount, pattern, redirect, afterwards }, say) =>
    joinWords(
      !redirect && 'prevent',
      'the next',
      say.amount(amount),
      pattern.what.how,
      'damage that would be dealt to',
      say.ref(what),
      pattern.agent && `by ${say.one(pattern.agent)}`,
      'this turn',
      redirect && `is dealt to ${say.ref(redirect)} instead`,
      afterwards && `and, each time that some is prevented, ${say.action(afterwards)}`,
    ),
  emblem: ({ who, abilities }, say) => say.does(who, `get an emblem with ${abilityList(abilities, say)}`),
  dayOrNight: ({ becomes }) => `it becomes ${becomes}`,
  flip: ({ isUncalled }) => `flip a coin, which counts as done if ${isUncalled ? 'it comes up heads' : 'you win'}`,
  roll: ({ sides }) => `roll a d${sides}`,
  castNow: ({ what, who = YOU, terms, only, orLand, transformed }, say) =>
    told(
      who,
      `${joinWords(orLand ? 'play' : 'cast', say.ref(what), transformed && 'transformed', only && `as ${withArticle(say.noun(all(...partsOf(only), inZone('stack'), not(status('an ability')))))}`)}${playTermsWords(terms, say)}`,
      say,
    ),
  perform: ({ doing, doer, action }, say) =>
    stepsOf(action).length > 0 ? say.action(action) : `that counts as: ${stated(doer, say, doing)}`,
  moveCounters: ({ counter, amount, isAll, least, from, to }, say) => {
    const noun = joinWords(counter, 'counter');
    return `move ${amount === undefined ? `${isAll ? 'all' : least ? `${least} or more` : 'any number of'} ${noun}s` : quantity(amount, noun, say)} from ${say.ref(from)} onto ${say.ref(to)}`;
  },
  addLikeCounters: ({ like, to }, say) =>
    `put on ${say.ref(to)} as many counters of each kind as are on ${say.ref(like)}`,
  separate: ({ who, what, isOneFaceDown }, say) =>
    told(who, `separate ${say.ref(what)} into two piles${isOneFaceDown ? ', one of them face down' : ''}`, say),
  chooseAmount: ({ who, min, max }, say) => told(who, `choose an amount from ${min} to ${say.amount(max)}`, say),
  process: ({ action }, say) => sentences(action, say),
  repeatProcess: () => 'do all this again',
  endTurn: () => 'end the turn',
  combatAfterThis: () => 'another combat phase follows this phase',
  controlPlayer: ({ who, thenExtraTurn }, say) =>
    `control ${say.ref(who)} in their next turn${thenExtraTurn ? ', after which they take an extra turn' : ''}`,
  becomeBlocked: object('have', ' become blocked'),
};

/** A cost is paid by the spell that is cast, and not by the card that allows it. */
const ofSpell = (cost: Action): Action => rewrite(cost, (node) => (node.kind === 'self' ? bound('spell') : node));

/** With a space before it, unless it is empty. */
export function playTermsWords(terms: PlayTerms | undefined, say: Say): string {
  const { instead, also, anyMana, flash, isExiled, entering, using, onceEachTurn } = terms ?? {};
  const price = (costs: readonly Action[]): string => listOf(costs.map((cost) => say.cost(ofSpell(cost))));
  const parts = [
    instead &&
      (price(instead) === '{0}' ? 'without paying its mana cost' : `for ${price(instead)} in place of its mana cost`),
    also && `also costing ${price(also)}`,
    using && `only with ${using}`,
    anyMana && `with mana of any ${anyMana}`,
    flash && 'as though it had flash',
    isExiled &&
      `to be exiled if ${isExiled === true ? 'it' : 'it is an instant or sorcery and'} would go to a graveyard`,
    entering && `so that ${say.revision(entering)}`,
    onceEachTurn && 'once each turn',
  ].filter(Boolean);
  return parts.length > 0 ? ` ${parts.join(', ')}` : '';
}
