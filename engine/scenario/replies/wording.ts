import type { Ask } from '../../core/ask';
import { CHANGES, FATES } from '../../core/ask';
import { listOf, pluralOf, spelt, withArticle } from '../../core/describer/english';
import { groupBy } from '../../core/groups';
import type { AnyStep, GameName } from '../types';

/** Each once, with how often where that is more. */
export const tallied = (items: readonly string[]): string[] =>
  Array.from(
    groupBy(items, (item) => item),
    ([item, { length }]) => (length === 1 ? item : `${item} ${length === 2 ? 'twice' : `${length} times`}`),
  );

const untwinned = (label: string): string => label.replace(/ (\([^()]+\)|\d+)$/, '');

/** Twins, whose labels differ only in their ids, by their number: `Krenko and three 1/1 Goblins`. */
export const namesOf = (labels: readonly string[]): string =>
  listOf(
    Array.from(groupBy(tallied(labels), (label) => untwinned(label))).flatMap(([name, alike]) =>
      alike.length > 1 && !name.includes(',') ? `${spelt(alike.length)} ${pluralOf(name)}` : alike,
    ),
  );

/** A step as the rest of "may A …?". */
export function deedOf(step: AnyStep, name: (word: string) => string, isMagic: boolean): string {
  const names = (words: readonly string[]): string => namesOf(words.map(name));
  const blocks = 'block' in step ? Object.entries(step.block ?? {}) : [];
  const aim = 'targets' in step && step.targets?.length ? ` on ${names(step.targets)}` : '';
  const place = 'to' in step && step.to ? ` to ${name(step.to)}` : '';
  const x = 'x' in step && step.x !== undefined ? ` for X = ${step.x}` : '';
  const paid = 'pay' in step && step.pay?.length ? `, paying with ${names(step.pay)}` : '';
  if (blocks.length > 0)
    return `block ${listOf(blocks.map(([blocker, attacker]) => `${name(attacker)} with ${name(blocker)}`))}`;
  if ('play' in step)
    return `play ${name(step.play)}${'using' in step && step.using ? ` using ${step.using}` : ''}${x}${aim}${place}${paid}`;
  if ('activate' in step) return `activate ${name(step.activate)}${x}${aim}${paid}`;
  if ('move' in step) return `move ${names(step.move)}${place}`;
  if ('hide' in step) return `hide ${name(step.hide)} at ${name(step.to)}`;
  if ('attack' in step) {
    const attackers = Array.from(
      groupBy(step.attack, (word) => step.at?.[word]),
      ([defender, words]) => `${defender ? `${name(defender)} ` : ''}with ${names(words)}`,
    );
    return step.attack.length > 0 ? `attack ${listOf(attackers)}` : 'decline to attack';
  }
  if ('assign' in step && step.assign)
    return `assign ${listOf(Object.entries(step.assign).map(([word, damage]) => `${damage} damage to ${name(word)}`))}`;
  if ('passFocus' in step) return 'pass focus';
  return 'combat' in step ? (isMagic ? 'go on to damage' : 'close the showdown') : 'take that step';
}

export const spaced = (field: string): string =>
  field.replace(/\p{Lu}/gu, (letter) => ` ${letter.toLowerCase()}`).trim();

export const stemOf = (verb: string): string => verb.replace(/(?<=ch)es$|s$/, '');

export const nameOfTotal = (total: string): string => (total === 'xp' ? 'XP' : total);

const FIELD_NAMES: Readonly<Partial<Record<string, string>>> = {
  might: 'Might',
  xp: 'XP',
  mana: 'mana pool',
  hand: 'hand size',
  deck: 'deck size',
  life: 'life total',
  at: 'location',
};

/** A question as a player would put it. `who` takes the step of a `may`. */
export function questionOf(ask: Ask<AnyStep>, name: (word: string) => string, who: string, isMagic: boolean): string {
  if ('fate' in ask)
    return ask.whether ? fateQuestion(name(ask.fate), ask.whether) : `What happens to ${name(ask.fate)}?`;
  if ('triggers' in ask) return `${ask.whether ? 'Does' : 'How many times does'} ${name(ask.triggers)} trigger?`;
  if ('effect' in ask) return `What does ${name(ask.effect)} do?`;
  if ('who' in ask) {
    if (ask.who === 'monarch') return `${ask.whether ? `Is ${ask.whether}` : 'Who is'} the monarch?`;
    if (ask.who === 'initiative') return `${ask.whether ? `Does ${ask.whether} have` : 'Who has'} the initiative?`;
    if (ask.who === 'turn') return ask.whether ? `Is it ${ask.whether}'s turn?` : 'Whose turn is it?';
    const isHeld = !ask.who.endsWith('s') || ask.who === 'focus';
    return ask.whether
      ? `Does ${ask.whether} ${isHeld ? `have ${ask.who}` : stemOf(ask.who)}?`
      : `Who ${isHeld ? 'has ' : ''}${ask.who}?`;
  }
  if ('may' in ask) return `May ${who} ${deedOf(ask.may, name, isMagic)}?`;
  if ('cost' in ask) return `What does it cost to ${deedOf(ask.cost, name, isMagic)}?`;
  const change = CHANGES[ask.what];
  if (change) {
    const [noun, deed] = [nameOfTotal(change.total), `${name(ask.of)} ${change.verb}`];
    return ask.whether
      ? `Does ${deed} any ${noun}?`
      : `How ${noun === 'runes' ? 'many' : 'much'} ${noun} does ${deed}?`;
  }
  const damage = { damageDealt: 'damage', combatDamageDealt: 'combat damage' }[ask.what];
  if (damage) return `${ask.whether ? `Is any ${damage}` : `How much ${damage} is`} dealt to ${name(ask.of)}?`;
  if (ask.what === 'tokens')
    return ask.whether ? `Does ${name(ask.of)} have any tokens?` : `How many tokens does ${name(ask.of)} have?`;
  if (ask.what === 'tokensCreated')
    return ask.whether ? `Does ${name(ask.of)} get a new token?` : `How many new tokens does ${name(ask.of)} get?`;
  if (ask.what === 'controller' && !ask.whether) return `Who controls ${name(ask.of)}?`;
  if (ask.what === 'combat') return `What part has ${name(ask.of)} in the combat?`;
  if (ask.what === 'assignedFirst') return `May ${name(ask.of)} be assigned combat damage first?`;
  if (ask.what === 'copies') return `How many times is ${name(ask.of)} copied?`;
  if (ask.whether === 'false') return `Is ${name(ask.of)} not ${spaced(ask.what)}?`;
  if (ask.whether && ask.whether !== 'true') {
    if (ask.what === 'controller') return `Does ${ask.whether} control ${name(ask.of)}?`;
    if (/keywords|abilities/.test(ask.what)) return `Does ${name(ask.of)} have ${ask.whether}?`;
    return `Is ${name(ask.of)} ${/^(sub)?types|tags/.test(ask.what) ? withArticle(ask.whether) : ask.whether}?`;
  }
  if (ask.what === 'toughness' || (ask.what === 'power' && isMagic))
    return `What are the power and toughness of ${name(ask.of)}?`;
  if (/^(tapped|exhausted|buffed|stunned|empowered|faceDown|transformed|phasedOut)$/.test(ask.what))
    return `Is ${name(ask.of)} ${spaced(ask.what)}?`;
  const field = FIELD_NAMES[ask.what] ?? spaced(ask.what);
  return `What ${/(types|colors|keywords|abilities|counters|points|runes|tags|domains)$/.test(field) ? 'are' : 'is'} ${name(ask.of)}'s ${field}?`;
}

function fateQuestion(name: string, whether: string): string {
  if (whether === 'countered') return `Is ${name} countered?`;
  return FATES.some((fate) => fate === whether)
    ? `Does ${name} ${whether.slice(0, -1)}?`
    : `Does ${name} end up in ${whether}?`;
}

/** Who takes a step: whoever it names, or else the controller of what acts. */
export function takerOf(
  step: AnyStep,
  game: GameName,
  turn: string,
  controllerOf: (id: string) => string | null | undefined,
): string {
  const [blocker] = 'block' in step ? Object.keys(step.block ?? {}) : [];
  const actor =
    blocker ?? ('move' in step ? step.move[0] : game === 'riftbound' && 'play' in step ? step.play : undefined);
  return ('by' in step && step.by) || controllerOf(actor ?? '') || turn;
}
