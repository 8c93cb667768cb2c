import type { Ask } from '../../core/ask';
import { listOf } from '../../core/describer/english';
import type { AnyStep } from '../types';

/** A step as the rest of "may A …?". */
export function deedOf(step: AnyStep, name: (word: string) => string, isMagic: boolean): string {
  const names = (words: readonly string[]): string => listOf(words.map(name));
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
    const attackers = step.attack.map((word) =>
      step.at?.[word] ? `${name(step.at[word])} with ${name(word)}` : `with ${name(word)}`,
    );
    return step.attack.length > 0 ? `attack ${listOf(attackers)}` : 'attack with nothing';
  }
  if ('passFocus' in step) return 'pass focus';
  return 'combat' in step ? (isMagic ? 'go on to damage' : 'close the showdown') : 'take that step';
}

export const spaced = (field: string): string =>
  field.replace(/\p{Lu}/gu, (letter) => ` ${letter.toLowerCase()}`).trim();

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
  if ('fate' in ask) return `What happens to ${name(ask.fate)}?`;
  if ('triggers' in ask) return `How many times does ${name(ask.triggers)} trigger?`;
  if ('may' in ask) return `May ${who} ${deedOf(ask.may, name, isMagic)}?`;
  if ('cost' in ask) return `What does it cost to ${deedOf(ask.cost, name, isMagic)}?`;
  if (ask.what === 'damageDealt') return `How much damage is dealt to ${name(ask.of)}?`;
  if (/^(tapped|exhausted|buffed|stunned|empowered|faceDown|transformed|phasedOut)$/.test(ask.what))
    return `Is ${name(ask.of)} ${spaced(ask.what)}?`;
  const field = FIELD_NAMES[ask.what] ?? spaced(ask.what);
  return `What ${/(types|colors|keywords|abilities|counters|points|runes|tags|domains)$/.test(field) ? 'are' : 'is'} ${name(ask.of)}'s ${field}?`;
}
