import { YOU } from '../../core/language/builders';
import type { CardType, SubtypeSet, Supertype } from '../types';
import type { Face } from './card';
import type { Ability, Amount, Ref } from './dialect';
import type { KeywordName } from './keywords';
import type { ColorWord } from './phrases';

export const LAYERS = ['1', '2', '3', '4', '5', '6', '7a', '7b', '7c', '7d'] as const;
export type Layer = (typeof LAYERS)[number];

export interface TypeWords {
  readonly supertypes?: readonly Supertype[];
  readonly types?: readonly CardType[];
  readonly subtypes?: readonly string[];
}

/** Stands for all creature types at once. */
export const EVERY_CREATURE_TYPE = 'every creature type';

/** One thing that a continuous effect does to an object. Each belongs to one layer. */
export type Change =
  | Copy
  /** Copiable values that are fixed: what a copy effect found, or those of a face-down permanent. */
  | { readonly kind: 'values'; readonly face: Face; readonly textOnly?: boolean }
  | { readonly kind: 'control'; readonly to: Ref }
  | { readonly kind: 'replaceWord'; readonly from: string; readonly to: string }
  | { readonly kind: 'fullText'; readonly of: Ref; readonly plus: readonly Ability[] }
  | { readonly kind: 'rename'; readonly name: string }
  /** Setting replaces the card types, and the subtypes of each set, that it names (205.1a). */
  | ({ readonly kind: 'addTypes' | 'setTypes' | 'removeTypes' } & TypeWords)
  | { readonly kind: 'clearSubtypes'; readonly set: SubtypeSet }
  | { readonly kind: 'addColors' | 'setColors'; readonly colors: readonly ColorWord[] }
  | { readonly kind: 'grant' | 'lose'; readonly abilities: readonly Ability[] }
  /** Gains the activated abilities of other objects. */
  | { readonly kind: 'borrow'; readonly from: Ref }
  | { readonly kind: 'loseKeyword' | 'cantHave'; readonly keyword: KeywordName }
  | { readonly kind: 'loseAll'; readonly exceptMana?: boolean }
  /** `defineSize` is the wording of a characteristic-defining ability; on any other it acts as `setSize`. */
  | { readonly kind: 'defineSize' | 'setSize'; readonly power?: Amount; readonly toughness?: Amount }
  /** With `isCut`, it came to less than nothing (107.1b). */
  | { readonly kind: 'boost'; readonly power: Amount; readonly toughness: Amount; readonly isCut?: boolean }
  | { readonly kind: 'switch' };

export interface Copy {
  readonly kind: 'copy';
  readonly of: Ref;
  readonly except: readonly CopyException[];
}

/** 707.9. Counters are for a copy that is entering, and may depend on its type (707.9f). */
export type CopyException =
  | Change
  | { readonly kind: 'keepAbility' | 'keepColor' | 'keepName' | 'noManaCost' }
  | { readonly kind: 'extraCounters'; readonly counter: string; readonly amount: Amount; readonly ifType?: CardType };

export const boost = (power: Amount, toughness: Amount): Change => ({ kind: 'boost', power, toughness });
export const setSize = (power: Amount, toughness: Amount): Change => ({ kind: 'setSize', power, toughness });
export const defineSize = (power: Amount, toughness: Amount): Change => ({ kind: 'defineSize', power, toughness });
export const addTypes = (words: TypeWords): Change => ({ kind: 'addTypes', ...words });
export const setTypes = (words: TypeWords): Change => ({ kind: 'setTypes', ...words });
export const setColors = (...colors: readonly ColorWord[]): Change => ({ kind: 'setColors', colors });
export const grant = (...abilities: readonly Ability[]): Change => ({ kind: 'grant', abilities });
export const loseKeyword = (keyword: KeywordName): Change => ({ kind: 'loseKeyword', keyword });
export const copyOf = (of: Ref, ...except: readonly CopyException[]): Copy => ({ kind: 'copy', of, except });

export const LOSE_ALL: Change = { kind: 'loseAll' };
export const YOU_CONTROL: Change = { kind: 'control', to: YOU };
