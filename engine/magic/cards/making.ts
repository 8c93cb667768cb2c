import { activated, onResolution } from '../language/abilities';
import { type Card, cardOf } from '../language/card';
import type { Ability, Action, Ref } from '../language/dialect';
import { pay } from '../language/instructions';
import { keyword } from '../language/keywords';
import { creatures, target } from '../language/phrases';
import { printedValues } from '../typed';

/** Small builders for the built-in cards. */

/** `size` is `2/2`, a loyalty such as `4`, or empty. */
export function card(
  name: string,
  manaCost: string,
  typeLine: string,
  size: string,
  ...abilities: readonly Ability[]
): Card {
  const [first = '', toughness = null] = size.split('/');
  const [power, start] = toughness === null ? [null, first || null] : [first, null];
  return cardOf({
    ...printedValues({
      name,
      manaCost,
      typeLine,
      colors: null,
      power,
      toughness,
      loyalty: start,
      defense: null,
      text: '',
    }),
    abilities,
  });
}

export const creature = (
  name: string,
  cost: string,
  subtypes: string,
  size: string,
  ...abilities: readonly Ability[]
): Card => card(name, cost, `Creature ${subtypes}`, size, ...abilities);
export const enchantment = (name: string, cost: string, ...abilities: readonly Ability[]): Card =>
  card(name, cost, 'Enchantment', '', ...abilities);
export const artifact = (name: string, cost: string, ...abilities: readonly Ability[]): Card =>
  card(name, cost, 'Artifact', '', ...abilities);
export const land = (name: string, typeLine: string, ...abilities: readonly Ability[]): Card =>
  card(name, '', typeLine, '', ...abilities);

/** Each action is a paragraph. */
const spell =
  (type: string) =>
  (name: string, cost: string, ...paragraphs: readonly Action[]): Card =>
    card(name, cost, type, '', ...paragraphs.map((effect) => onResolution(effect)));
export const instant: ReturnType<typeof spell> = spell('Instant');
export const sorcery: ReturnType<typeof spell> = spell('Sorcery');

export function aura(name: string, cost: string, bearer: Ref, ...abilities: readonly Ability[]): Card {
  return card(name, cost, 'Enchantment Aura', '', keyword('enchant', { bearer }), ...abilities);
}

export function equipment(name: string, cost: string, equip: string, ...abilities: readonly Ability[]): Card {
  return card(name, cost, 'Artifact Equipment', '', ...abilities, keyword('equip', { costs: [pay(equip)] }));
}

export const A_CREATURE: Ref = target(creatures());

export const named = (as: string, ref: Ref): Ref => Object.assign({}, ref, { as });
export const loyalty = (amount: number, ...effect: readonly Action[]): Ability =>
  activated([{ kind: 'loyalty', amount }], ...effect);

export function modalCard({ faces: [front] }: Card, { faces: [back] }: Card): Card {
  return { name: `${front.name} // ${back.name}`, layout: 'modal', faces: [front, back] };
}
