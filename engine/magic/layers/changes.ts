import { dispatch, type Handlers } from '../../core/language/dialect';
import { canonical, rewrite, walk } from '../../core/language/tree';
import type { Had, Traits, TypeLine } from '../language/card';
import { type Change, EVERY_CREATURE_TYPE, type TypeWords } from '../language/changes';
import type { Ability, Action, Amount, Triggered } from '../language/dialect';
import type { KeywordName } from '../language/keywords';
import { mentions, nodesOf } from '../language/searches';
import { COLORS } from '../printed';
import { fitsTypes, isBasicLandType, SUBTYPES, setOf } from '../types';
import { withFace, withSize } from './traits';

/** Identifies the effect that makes a change. */
export interface Stamp {
  readonly key: string;
  readonly timestamp: number;
  readonly via?: Had['via'];
  readonly giver?: Had['giver'];
}

const merged = <T>(old: readonly T[], added: readonly T[] = []): readonly T[] =>
  added.length > 0 ? [...new Set([...old, ...added])] : old;
const without = <T>(old: readonly T[], removed: readonly T[] = []): T[] => old.filter((one) => !removed.includes(one));
const spelled = (subtypes: readonly string[] = []): string[] =>
  subtypes.flatMap((one) => (one === EVERY_CREATURE_TYPE ? SUBTYPES.creature : one));
const fixed = (amount: Amount | undefined, old: number | null): number | null =>
  typeof amount === 'number' ? amount : old;

/** An object keeps only the subtypes that go with its card types (205.1a, 205.3d). */
function retyped(traits: Traits, line: TypeLine): Traits {
  return {
    ...traits,
    ...line,
    subtypes: line.subtypes.filter(
      (one) => fitsTypes(one, line.types) || (line.types === traits.types && traits.subtypes.includes(one)),
    ),
  };
}

function setTypes(words: TypeWords, traits: Traits): Traits {
  const subtypes = spelled(words.subtypes);
  const replaced = new Set(subtypes.map(setOf));
  const kept = traits.types.filter((type) => type === 'Instant' || type === 'Sorcery');
  const changed = retyped(traits, {
    supertypes: merged(traits.supertypes, words.supertypes),
    types: words.types ? merged(kept, words.types) : traits.types,
    subtypes: merged(
      traits.subtypes.filter((one) => !replaced.has(setOf(one))),
      subtypes,
    ),
  });
  return setsLandType(words, changed) ? keeping(changed, (had) => had.granted !== undefined) : changed;
}

/** 305.7. */
export function setsLandType({ subtypes = [] }: TypeWords, { types }: TypeLine): boolean {
  return types.includes('Land') && subtypes.some(isBasicLandType);
}

const keeping = (traits: Traits, keep: (had: Had) => boolean): Traits => ({
  ...traits,
  abilities: traits.abilities.filter(keep),
});
const isKeyword = (ability: Ability, ...names: readonly KeywordName[]): boolean =>
  ability.kind === 'keyword' && names.includes(ability.keyword.kind);

/** 605.1a. */
export function isManaAbility(ability: Ability): boolean {
  if (ability.kind !== 'activated') return false;
  const kinds = new Set<string>();
  let movesLibraryCard = false;
  // An ability that it grants, or gives to a token, adds mana and targets for itself.
  walk([ability.costs, ability.effect], (node) => {
    movesLibraryCard ||= usesLibrary(node as Action);
    return kinds.add(node.kind) && !['activated', 'triggered'].includes(node.kind);
  });
  return kinds.has('addMana') && !kinds.has('target') && !kinds.has('loyalty') && !movesLibraryCard;
}

/** 605.1b. */
export function isTriggeredManaAbility({ on, effect }: Triggered): boolean {
  const isOfMana = on.length > 0 && on.every(({ what }) => what.verb === 'addMana' || what.how === 'mana');
  return isOfMana && mentions(effect, 'addMana') && !mentions(effect, 'target');
}

/** Whether an instruction could move a card to or from a library. */
function usesLibrary(action: Action): boolean {
  if (action.kind !== 'move') return ['draw', 'mill', 'surveil', 'explore', 'search'].includes(action.kind);
  const places = (['top', 'zone'] as const).flatMap((kind) => nodesOf(action.what, kind));
  return action.to === 'library' || places.some(({ zone }) => zone === 'library');
}

/** Swaps a colour word or a subtype wherever the text uses it as one; a name is left alone (612.2). */
export function replaceWord<T>(tree: T, from: string, to: string): T {
  const swap = (word: unknown): unknown =>
    Array.isArray(word) ? [...new Set(word.map(swap))] : word === from ? to : word;
  return rewrite(tree, (node) => {
    const fields = Object.entries(node).filter(([field]) => /^(color|subtype)s?$/.test(field));
    return { ...node, ...Object.fromEntries(fields.map(([field, word]) => [field, swap(word)])) };
  });
}

/** Changes that look at the game are fixed before they come here, and so do nothing unfixed. */
const unfixed = (_: Change, traits: Traits): Traits => traits;
const resized = (
  { power, toughness }: { readonly power?: Amount; readonly toughness?: Amount },
  traits: Traits,
): Traits => withSize(traits, fixed(power, traits.power), fixed(toughness, traits.toughness));

const baseOf = ({ base, power, toughness }: Traits): Traits['base'] => base ?? [power ?? 0, toughness ?? 0];

const CHANGES: Handlers<Change, [Traits, Stamp], Traits> = {
  copy: unfixed,
  borrow: unfixed,
  fullText: unfixed,
  values: ({ face, textOnly }, traits, { key, timestamp }) => {
    const copy = withFace(textOnly ? traits : { ...traits, copiable: face }, face);
    // A limit on an ability's use belongs to the ability as it was acquired (602.5c). What it entered as comes first.
    if (timestamp === 0) return copy;
    return { ...copy, abilities: copy.abilities.map(({ ability, key: own }) => ({ ability, key: `${key}/${own}` })) };
  },
  control: ({ to }, traits) => (to.kind === 'player' ? { ...traits, controller: to.name } : traits),
  rename: ({ name }, traits) => ({ ...traits, name }),
  replaceWord: ({ from, to }, traits) => ({
    ...traits,
    subtypes: [...new Set(traits.subtypes.map((one) => (one === from ? to : one)))],
    abilities: traits.abilities.map((had) => ({ ...had, ability: replaceWord(had.ability, from, to) })),
  }),
  setTypes,
  addTypes: (words, traits) =>
    retyped(traits, {
      supertypes: merged(traits.supertypes, words.supertypes),
      types: merged(traits.types, words.types),
      subtypes: merged(traits.subtypes, spelled(words.subtypes)),
    }),
  removeTypes: (words, traits) =>
    retyped(traits, {
      supertypes: without(traits.supertypes, words.supertypes),
      types: without(traits.types, words.types),
      subtypes: without(traits.subtypes, words.subtypes),
    }),
  clearSubtypes: ({ set }, traits) => ({ ...traits, subtypes: traits.subtypes.filter((one) => setOf(one) !== set) }),
  setColors: ({ colors }, traits) => ({ ...traits, colors: COLORS.filter((color) => colors.includes(color)) }),
  addColors: ({ colors }, traits) => ({
    ...traits,
    colors: COLORS.filter((color) => colors.includes(color) || traits.colors.includes(color)),
  }),
  grant: ({ abilities }, traits, { key, timestamp, via, giver }) => {
    const granted = abilities.map((ability, index) => ({
      ability,
      key: `${key}/${traits.abilities.length + index}`,
      granted: timestamp,
      via,
      giver,
    }));
    return {
      ...traits,
      abilities: [...traits.abilities, ...granted.filter(({ ability }) => !isKeyword(ability, ...traits.barred))],
    };
  },
  lose: ({ abilities }, traits) =>
    keeping(traits, ({ ability }) => !abilities.some((lost) => canonical(lost) === canonical(ability))),
  // "Bands with other" goes when banding does (702.22b).
  loseKeyword: ({ keyword }, traits) =>
    keeping(
      traits,
      ({ ability }) =>
        !isKeyword(ability, keyword) && !(keyword === 'banding' && isKeyword(ability, 'bands with other')),
    ),
  cantHave: ({ keyword }, traits) =>
    keeping({ ...traits, barred: [...traits.barred, keyword] }, ({ ability }) => !isKeyword(ability, keyword)),
  // An unread static ability may have begun in an earlier layer, so it is kept, to go on raising doubt.
  loseAll: ({ exceptMana = false }, traits) =>
    keeping(traits, ({ ability }) => ability.kind === 'unread' || (exceptMana && isManaAbility(ability))),
  defineSize: resized,
  setSize: resized,
  boost: ({ power, toughness }, traits) =>
    withSize(
      traits,
      (traits.power ?? 0) + (fixed(power, 0) ?? 0),
      (traits.toughness ?? 0) + (fixed(toughness, 0) ?? 0),
      baseOf(traits),
    ),
  switch: (_, traits) => withSize(traits, traits.toughness, traits.power, baseOf(traits)),
};

/** Applies changes whose numbers, players and copied values are fixed. */
export function applyChanges(changes: readonly Change[], traits: Traits, stamp: Stamp): Traits {
  let changed = traits;
  for (const change of changes) changed = dispatch(CHANGES, change, changed, stamp);
  return changed;
}
