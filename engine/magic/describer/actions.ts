import { coreActionWords, coreDurationWords } from '../../core/describer/abilities';
import { clause, counted, listOf, signed } from '../../core/describer/english';
import type { Arrival, Token } from '../language/actions';
import type { Amount, Magic, Ref } from '../language/dialect';
import type { Zone } from '../language/phrases';
import { abilityList, colorWords, copyWords, typeWords } from './changes';
import type { Say, Words } from './phrases';

/** "2 cards", or "cards equal to its power". */
export function quantity(amount: Amount, noun: string, say: Say): string {
  const plural = noun === 'life' || noun === 'damage' ? noun : counted(2, noun).slice(2);
  return typeof amount === 'number'
    ? `${amount} ${amount === 1 ? noun : plural}`
    : amount.kind === 'remembered' && amount.name !== 'prevented'
      ? `${say.amount(amount).replace(/much|many/, plural === noun ? 'much' : 'many')} ${plural}`
      : `${plural} equal to ${say.amount(amount)}`;
}

export function destination(to: Zone, arrival: Arrival, say: Say): string {
  const { position = 'top', controller, counters, attachedTo, being } = arrival;
  const library =
    position === 'shuffled'
      ? "into its owner's library, shuffled"
      : typeof position === 'number'
        ? `at place ${position} in its owner's library`
        : `on the ${position} of its owner's library`;
  const places: Partial<Record<Zone, string>> = { library, battlefield: 'onto the battlefield', exile: 'into exile' };
  return [
    places[to] ?? `into its owner's ${to}`,
    ...manner(arrival),
    controller &&
      `under ${controller === 'owner' ? "its owner's" : controller.kind === 'you' ? 'your' : `${say.ref(controller)}'s`} control`,
    attachedTo && `attached to ${say.ref(attachedTo)}`,
    counters && `with ${quantity(counters.amount, `${counters.counter} counter`, say)}`,
    being && `so as to ${listOf(being.map((change) => say.change(change)))}`,
  ]
    .filter(Boolean)
    .join(' ');
}

function manner({ tapped, attacking, transformed, faceDown, randomOrder }: Arrival): string[] {
  return Object.entries({
    tapped,
    attacking,
    transformed,
    'face down': faceDown,
    'in a random order': randomOrder,
  }).flatMap(([word, is]) => (is ? [word] : []));
}

function tokenWords({ name, power, toughness, colors, abilities, ...types }: Token, say: Say): string {
  const size = power === undefined ? '' : `${say.amount(power)}/${say.amount(toughness ?? 0)} `;
  return `${size}${colorWords(colors)} ${typeWords(types)}${name ? ` named ${name}` : ''}${abilities.length > 0 ? ` with ${abilityList(abilities, say)}` : ''}`;
}

const amountTo =
  (verb: string, noun: string) =>
  ({ who, amount }: { readonly who: Ref; readonly amount: Amount }, say: Say): string =>
    say.does(who, `${verb} ${noun ? quantity(amount, noun, say) : say.amount(amount)}`);
const player =
  (predicate: string) =>
  ({ who }: { readonly who: Ref }, say: Say): string =>
    say.does(who, predicate);
const object =
  (verb: string, rest = '') =>
  ({ what }: { readonly what: Ref }, say: Say): string =>
    `${verb} ${say.ref(what)}${rest}`;
const playerOn =
  (verb: string) =>
  ({ who, what }: { readonly who: Ref; readonly what: Ref }, say: Say): string =>
    say.does(who, `${verb} ${say.ref(what)}`);
const pair =
  (verb: string, link: string) =>
  (action: { readonly what: Ref; readonly with: Ref }, say: Say): string =>
    `${verb} ${say.ref(action.what)} ${link} ${say.ref(action.with)}`;

const shared = coreActionWords<Magic>();

export const ACTION_WORDS: Words<'actions'> = {
  ...shared,
  may: (action, say) =>
    action.by ? `${say.ref(action.by)} may choose that ${say.action(action.action)}` : shared.may(action, say),
  draw: amountTo('draw', 'card'),
  mill: amountTo('mill', 'card'),
  scry: amountTo('scry', ''),
  surveil: amountTo('surveil', ''),
  gainLife: amountTo('gain', 'life'),
  loseLife: amountTo('lose', 'life'),
  payLife: amountTo('pay', 'life'),
  setLife: amountTo('go to', 'life'),
  shuffle: player('shuffle'),
  win: player('win the game'),
  loseGame: player('lose the game'),
  extraTurn: player('take an extra turn'),
  crown: player('become the monarch'),
  proliferate: player('proliferate'),
  tap: object('tap'),
  untap: object('untap'),
  regenerate: object('regenerate'),
  transform: object('transform'),
  turnUp: object('turn', ' face up'),
  turnDown: object('turn', ' face down'),
  phaseOut: object('phase out'),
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
    `destroy ${say.ref(what)}${noRegeneration ? ', with no regeneration' : ''}`,
  move: (action, say) =>
    say.does(
      action.who,
      `${action.to === 'exile' ? 'exile' : 'put'} ${say.ref(action.what)}${` ${destination(action.to, action, say)}`.replace(' into exile', '')}${action.untilSourceLeaves ? ' until this leaves the battlefield' : ''}`,
    ),
  create: (action, say) => {
    const { who, amount, token } = action;
    const arrival = destination('battlefield', action, say).replace('onto the battlefield', '');
    return say.does(
      who,
      `create ${quantity(amount, 'token', say)} (${token.kind === 'copy' ? copyWords(token, say) : tokenWords(token, say)})${arrival}`,
    );
  },
  damage: ({ source, blows, unpreventable }, say) => {
    const parts = blows.map(
      ({ amount, to, divided, excess }) =>
        `${quantity(amount, 'damage', say)} ${divided ? 'divided among' : 'to'} ${say.ref(to)}${excess ? `, with the excess going to ${say.ref(excess)}` : ''}`,
    );
    return clause(say.ref(source), `deal ${listOf(parts)}${unpreventable ? ", which can't be prevented" : ''}`);
  },
  addCounters: ({ counter, amount, to, divided }, say) =>
    `put ${quantity(amount, `${counter} counter`, say)} ${divided ? 'divided among' : 'on'} ${say.ref(to)}`,
  removeCounters: ({ counter, amount, from }, say) => {
    const noun = `${counter ? `${counter} ` : ''}counter`;
    return `remove ${amount === undefined ? `every ${noun}` : quantity(amount, noun, say)} from ${say.ref(from)}`;
  },
  counter: ({ what, to }, say) => `counter ${say.ref(what)}${to ? `, putting it ${destination(to, {}, say)}` : ''}`,
  retarget: ({ what, to, any }, say) =>
    `change ${any ? 'any of the targets' : 'a target'} of ${say.ref(what)}${to ? ` to ${say.ref(to)}` : ''}`,
  copySpell: ({ what, amount, newTargets, except }, say) =>
    `copy ${say.ref(what)} ${quantity(amount, 'time', say)}${except ? `, except that it will ${listOf(except.map((change) => say.change(change)))}` : ''}${newTargets ? ', with new targets if you like' : ''}`,
  designate: ({ what, mark }, say) => `mark ${say.ref(what)} as ${mark}`,
  levelUp: ({ level }) => `this becomes level ${level}`,
  addMana: ({ who, mana, amount, onlyFor }, say) => {
    const what =
      typeof mana === 'string'
        ? `${say.amount(amount)} mana of ${mana}`
        : `${listOf(mana, 'or')}${amount === 1 ? '' : ` ${quantity(amount, 'time', say)}`}`;
    return say.does(who, `add ${what}${onlyFor ? `, to spend only on ${say.kindOf(onlyFor, true)}` : ''}`);
  },
  pay: ({ who, mana, amount }, say) =>
    say.does(who, `pay ${mana}${amount === undefined ? '' : ` ${quantity(amount, 'time', say)}`}`),
  tapSymbol: () => '{T}',
  untapSymbol: () => '{Q}',
  extraCombat: () => 'this turn has another combat phase and main phase',
  loyalty: ({ amount }, say) => `${typeof amount === 'number' ? signed(amount) : say.amount(amount)} loyalty`,
  crew: ({ amount }, say) => `tap other creatures with total power ${say.amount(amount)} or more`,
  name: ({ word, except, of }, say) =>
    `choose ${typeof word === 'string' ? `a ${word}` : listOf(word, 'or')}${of ? ` (${say.noun(of)})` : ''}${except ? ` other than ${except}` : ''}`,
  changeText: ({ what, words, except, duration }, say) =>
    `in the text of ${say.ref(what)}, replace one ${listOf(words, 'or')} with another${except ? ` other than ${except}` : ''} ${say.duration(duration)}`.trim(),
  apply: ({ to, changes, duration }, say) =>
    `${say.ref(to)} ${listOf(changes.map((change) => clause('it', say.change(change)).slice(3)))} ${say.duration(duration)}`.trim(),
  shield: ({ what, amount, pattern, redirect }, say) =>
    `${redirect ? `redirect to ${say.ref(redirect)}` : 'prevent'} the next ${say.amount(amount)} damage this turn where ${say.pattern({ ...pattern, subject: what })}`,
  emblem: ({ who, abilities }, say) => say.does(who, `get an emblem with ${abilityList(abilities, say)}`),
  dawn: ({ becomes }) => `it becomes ${becomes}`,
  unlessPaid: ({ who, cost, action }, say) =>
    `${say.action(action)} unless ${who.kind === 'you' ? 'you ' : ''}${say.action(cost)}`,
  upgrade: ({ usual, condition, instead }, say) =>
    `${say.action(usual)}, but if ${say.condition(condition)}, instead (${say.action(instead)})`,
  reflexive: ({ ability }, say) =>
    `this triggers: ${ability.kind === 'triggered' ? say.action(ability.effect) : say.ability(ability)}`,
  flip: () => 'try to win a coin flip',
  roll: ({ sides }) => `roll a d${sides}`,
  castNow: ({ what, mana }, say) => `cast ${say.ref(what)} for ${mana}`,
};

export const DURATION_WORDS: Words<'durations'> = {
  ...coreDurationWords<Magic>(),
  thisTurn: () => 'until end of turn',
  endOfCombat: () => 'until end of combat',
  yourNextTurn: () => 'until your next turn',
  endOfYourNextTurn: () => 'until the end of your next turn',
  nextUntap: ({ of }, say) => `through the next untap step of the controller of ${say.ref(of)}`,
};
