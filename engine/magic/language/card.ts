import type { Handle } from '../../core/language/dialect';
import type { Held } from '../../core/play/active';
import type { ManaCost } from '../mana';
import type { Color } from '../printed';
import type { CardType, Supertype } from '../types';
import type { Ability, Magic } from './dialect';
import type { KeywordName } from './keywords';

export interface TypeLine {
  readonly supertypes: readonly Supertype[];
  readonly types: readonly CardType[];
  readonly subtypes: readonly string[];
}

/** The characteristics that are printed on one face, and so the ones that can be copied (707.2). */
export interface Face extends TypeLine {
  readonly name: string;
  readonly manaCost: ManaCost;
  readonly colors: readonly Color[];
  /** A star counts as 0 until an ability defines it (208.2a). */
  readonly power: number | null;
  readonly toughness: number | null;
  readonly loyalty: number | null;
  readonly defense?: number;
  /** The inset frame of a preparation card (722.2). */
  readonly prepareSpell?: Face;
  /** Its mana value where its cost does not give it: melded, or a token copy of a back face. A copy of it has none (712.8g, 202.3b). */
  readonly ownValue?: number | undefined;
  readonly abilities: readonly Ability[];
}

export interface Card {
  readonly name: string;
  /** How the faces belong together, where there are several. */
  readonly layout: 'normal' | 'transform' | 'modal' | 'split' | 'adventure' | 'flip' | 'unknown';
  readonly faces: readonly [Face, ...Face[]];
}

/** An ability as an object has it in the layers. */
export interface Had extends Held<Magic> {
  /** The timestamp of the effect that granted it. Without one, it is part of the object's text. */
  readonly granted?: number;
  /** That effect's source. */
  readonly giver?: Handle | undefined;
}

export interface Traits extends Omit<Face, 'abilities' | 'defense'> {
  readonly controller: string | null;
  readonly manaValue: number;
  readonly abilities: readonly Had[];
  /** Keywords that it can't have or gain (113.11). */
  readonly barred: readonly KeywordName[];
  /** As layer 1 left it. */
  readonly copiable: Face;
  /** Its power and toughness as layer 7b left them, once a later layer has changed them (208.4b). */
  readonly base?: readonly [number, number] | undefined;
}

export const BLANK_FACE: Face = {
  name: '',
  manaCost: [],
  colors: [],
  supertypes: [],
  types: [],
  subtypes: [],
  power: null,
  toughness: null,
  loyalty: null,
  abilities: [],
};

/** 708.2a. */
export const FACE_DOWN: Face = { ...BLANK_FACE, types: ['Creature'], power: 2, toughness: 2 };

/** Stands for a card in a hand or library that the judge has not named. */
export const UNKNOWN_CARD: Card = { name: 'an unnamed card', layout: 'unknown', faces: [BLANK_FACE] };

export const cardOf = (face: Face): Card => ({ name: face.name, layout: 'normal', faces: [face] });

export const isDoubleFaced = ({ layout }: Card): boolean => layout === 'transform' || layout === 'modal';

export const isInstantOrSorcery = ({ types }: TypeLine): boolean =>
  types.includes('Instant') || types.includes('Sorcery');

/** An Omen shares its frame with an Adventure, but not its rules (715, 720). */
export const hasAdventure = ({ layout, faces }: Card): boolean =>
  layout === 'adventure' && !faces[1]?.subtypes.includes('Omen');
