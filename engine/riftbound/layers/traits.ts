import { memoised } from '../../core/memoised';
import { keywordValue } from '../keywords/meaning';
import type { Keyword, KeywordName } from '../language/abilities';
import type { Ability, Card } from '../language/dialect';
import type { GameObject, Held, Traits } from '../play/state';

export const LAYERS = ['copy', 'trait', 'ability', 'arithmetic'] as const;
export type Layer = (typeof LAYERS)[number];
export type Trait = keyof Traits;

/** The last layer that can change each trait (479). */
export const LAYER_OF: Readonly<Record<Trait, Layer>> = {
  copyable: 'copy',
  effectText: 'copy',
  name: 'trait',
  supertypes: 'trait',
  types: 'trait',
  tags: 'trait',
  controller: 'trait',
  energy: 'trait',
  power: 'trait',
  domains: 'trait',
  baseMight: 'trait',
  mightBonus: 'trait',
  abilities: 'ability',
  keywords: 'ability',
  might: 'arithmetic',
};

export const TRAITS = Object.keys(LAYER_OF) as readonly Trait[];

/** An object's traits with this card as its printed or copied text. `edition` tells a copy's abilities from the last. */
export function traitsFrom(card: Card, object: GameObject, edition: string): Traits {
  const { name, types, supertypes, tags, domains, energy, power, might, mightBonus, effectText } = card;
  // 718.2: the rules text of an attached card is inactive.
  const text = object.attachedTo === null ? card.abilities : [];
  // Every field is named, so that all traits have one shape, whichever way their card was made.
  return {
    name,
    types,
    supertypes,
    tags,
    domains,
    energy,
    power,
    might,
    mightBonus,
    effectText,
    controller: object.controller,
    baseMight: might,
    abilities: heldAbilities(text, edition),
    keywords: keywordsAmong(text),
    copyable: card,
  };
}

/** An object is never mutated, so this holds for as long as it is in any state. */
export const printedTraits: (object: GameObject) => Traits = memoised((object) =>
  traitsFrom(object.card, object, 'printed'),
);

export function heldAbilities(abilities: readonly Ability[], prefix: string, via?: Held['via']): Held[] {
  return abilities.flatMap((ability, index) =>
    ability.kind === 'keyword' ? [] : [{ ability, key: `${prefix} ${index}`, via }],
  );
}

export function keywordsAmong(abilities: readonly Ability[]): Keyword[] {
  return abilities.flatMap((ability) => (ability.kind === 'keyword' ? [ability.keyword] : []));
}

/** Whether an ability is this keyword, spells it out, or depends on it. */
export function bearsKeyword(ability: Ability, name: KeywordName): boolean {
  if (ability.kind === 'keyword') return ability.keyword.kind === name;
  return ability.terms?.keyword === name || (ability.terms?.dependent?.some((one) => one === name) ?? false);
}

/** Each active keyword once, with its summed value where that is above 1. */
export function keywordNames(traits: Pick<Traits, 'keywords'>): string[] {
  return [...new Map(traits.keywords.map((keyword) => [keyword.kind, keyword])).values()].map((keyword) => {
    const value = 'value' in keyword ? keywordValue(traits, keyword.kind) : 1;
    return value > 1 ? `${keyword.kind} ${value}` : keyword.kind;
  });
}
