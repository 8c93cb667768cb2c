import { memoised } from '../../core/memoised';
import { activated } from '../language/abilities';
import type { Card, Face, Had, Traits } from '../language/card';
import { BLANK_FACE, UNKNOWN_CARD } from '../language/card';
import type { Ability } from '../language/dialect';
import { addMana, TAP } from '../language/instructions';
import { withOwnTargets } from '../language/searches';
import { COLOR_SYMBOLS, colorsOf, manaValue } from '../mana';
import type { GameObject } from '../play/state';
import { COLORS } from '../printed';
import { BASIC_LAND_TYPES } from '../types';

const union = <T>(lists: readonly (readonly T[])[]): T[] => [...new Set(lists.flat())];

/** Off the stack, a split card is both of its halves at once (709.4). */
function bothHalves({ name, faces }: Card): Face {
  const manaCost = faces.flatMap((face) => face.manaCost);
  return {
    ...faces[0],
    name,
    manaCost,
    colors: colorsOf(manaCost),
    types: union(faces.map((face) => face.types)),
    subtypes: union(faces.map((face) => face.subtypes)),
    abilities: faces.flatMap((face) => face.abilities),
  };
}

/** The face of a split card that is cast as both of its halves. */
export const FUSED = 2;

/** 702.102b. */
const fused = memoised(
  (card: Card): Face => ({
    ...bothHalves(card),
    abilities: card.faces.flatMap((face, place) => withOwnTargets(face.abilities, place)),
  }),
);

export const isAttractionCard = ({ card, token }: GameObject): boolean =>
  !token && card.faces[0].subtypes.includes('Attraction');

export const isRoom = ({ faces }: Card): boolean => faces[0].subtypes.includes('Room');

/** The halves of a Room that are unlocked. */
export function doorsOf({ status: { unlocked, casting, face } }: GameObject): readonly number[] {
  return unlocked ?? (casting ? [face] : []);
}

/** A locked half gives a Room no name, mana cost or text (709.5). */
function roomFace(room: GameObject): Face {
  const { types, subtypes } = room.card.faces[0];
  const [first = { ...BLANK_FACE, types, subtypes }, ...others] = room.card.faces.filter((_, door) =>
    doorsOf(room).includes(door),
  );
  return others.length > 0 ? bothHalves(room.card) : first;
}

export function printedFace(object: GameObject): Face {
  const { card, zone, status } = object;
  if (card.layout === 'split' && zone === 'battlefield' && isRoom(card)) return roomFace(object);
  if (card.layout === 'split' && zone !== 'stack' && !status.casting) return bothHalves(card);
  return card.faces[status.face] ?? (card.layout === 'split' ? fused(card) : card.faces[0]);
}

const held = new WeakMap<readonly Ability[], readonly Had[]>();

/** The same list gives the same entries, so that an ability can be followed through the layers. */
function textOf({ name, abilities }: Face): readonly Had[] {
  let had = held.get(abilities);
  if (!had) {
    had = abilities.map((ability, index) => ({ ability, key: `${name} ${index}` }));
    held.set(abilities, had);
  }
  return had;
}

/** Gives an object the whole text of a face. */
export function withFace(traits: Pick<Traits, 'controller' | 'barred' | 'copiable'>, face: Face, x = 0): Traits {
  const { controller, barred, copiable } = traits;
  const { name, manaCost, colors, supertypes, types, subtypes, power, toughness, loyalty } = face;
  const rest = {
    manaValue: face.ownValue ?? manaValue(manaCost, x),
    abilities: textOf(face),
    controller,
    barred,
    copiable,
  };
  return { name, manaCost, colors, supertypes, types, subtypes, power, toughness, loyalty, ...rest };
}

/** Every anthem does this to every creature, and a literal is several times faster than a spread. */
export function withSize(
  traits: Traits,
  power: number | null,
  toughness: number | null,
  base?: Traits['base'],
): Traits {
  const {
    name,
    manaCost,
    colors,
    supertypes,
    types,
    subtypes,
    loyalty,
    manaValue,
    abilities,
    controller,
    barred,
    copiable,
  } = traits;
  return {
    name,
    manaCost,
    colors,
    supertypes,
    types,
    subtypes,
    power,
    toughness,
    base,
    loyalty,
    manaValue,
    abilities,
    controller,
    barred,
    copiable,
  };
}

/** Where the layers start (613.1). */
export const printedTraits: (object: GameObject) => Traits = memoised((object) => {
  const { card, zone, status } = object;
  const face = printedFace(object);
  const controller = zone === 'battlefield' || zone === 'stack' || zone === 'command' ? object.controller : null;
  const traits = withFace({ controller, barred: [], copiable: face }, face, zone === 'stack' ? status.casting?.x : 0);
  if (card.layout !== 'transform' || face.ownValue !== undefined) return traits;
  // A back face has the mana value of its front (712.8e).
  return { ...traits, manaValue: traits.manaValue || manaValue(card.faces[0].manaCost) };
});

/** 305.6. The land types are in the order of their colours. */
const LAND_ABILITIES: ReadonlyMap<string, Had> = new Map(
  COLORS.map((color, index) => {
    const type = BASIC_LAND_TYPES[index] ?? '';
    return [type, { key: type, ability: activated([TAP], addMana([[COLOR_SYMBOLS[color]]])) }];
  }),
);

/** Those of its printed land types come first, where their reminder is printed. */
export function withLandAbilities(traits: Traits): Traits {
  if (!traits.types.includes('Land')) return traits;
  const abilities = (isPrinted: boolean): Had[] =>
    traits.subtypes.flatMap(
      (type) => (traits.copiable.subtypes.includes(type) === isPrinted && LAND_ABILITIES.get(type)) || [],
    );
  return { ...traits, abilities: [...abilities(true), ...traits.abilities, ...abilities(false)] };
}

export const isUnknown = ({ card }: GameObject): boolean => card === UNKNOWN_CARD;
