import type { Node } from '../../core/language/dialect';
import { walk } from '../../core/language/tree';
import type { Change, Layer } from '../language/changes';
import type { Continuous } from '../language/dialect';
import type { Quality, Stat, Variety } from '../language/phrases';
import { isBasicLandType } from '../types';

/** What each construct reads and writes. Dependency trials and the card check both rest on this. */

export type Aspect = 'controller' | 'name' | 'mana cost' | 'types' | 'color' | 'abilities' | 'size';

/** The last layer that can change each aspect. */
export const SETTLED_IN: Readonly<Record<Aspect, Layer>> = {
  controller: '2',
  name: '3',
  'mana cost': '3',
  types: '4',
  color: '5',
  abilities: '6',
  size: '7d',
};

const TEXT: readonly Aspect[] = ['name', 'mana cost', 'types', 'color', 'abilities', 'size'];

const WRITES: Readonly<Record<Change['kind'], readonly [Layer, readonly Aspect[]]>> = {
  copy: ['1', TEXT],
  values: ['1', TEXT],
  control: ['2', ['controller']],
  replaceWord: ['3', ['types', 'abilities']],
  fullText: ['3', TEXT],
  rename: ['3', ['name']],
  addTypes: ['4', ['types']],
  setTypes: ['4', ['types']],
  removeTypes: ['4', ['types']],
  clearSubtypes: ['4', ['types']],
  addColors: ['5', ['color']],
  setColors: ['5', ['color']],
  grant: ['6', ['abilities']],
  borrow: ['6', ['abilities']],
  lose: ['6', ['abilities']],
  loseKeyword: ['6', ['abilities']],
  cantHave: ['6', ['abilities']],
  loseAll: ['6', ['abilities']],
  defineSize: ['7b', ['size']],
  setSize: ['7b', ['size']],
  boost: ['7c', ['size']],
  switch: ['7d', ['size']],
};

export function layerOf(change: Change, isDefining = false): Layer {
  return isDefining && change.kind === 'defineSize' ? '7a' : WRITES[change.kind][0];
}

export function writes(change: Change): readonly Aspect[] {
  return WRITES[change.kind][1];
}

/** Whether a change can take an ability away, and with it the effect that the ability makes. */
export function removesAbilities(change: Change): boolean {
  if (change.kind === 'setTypes')
    return change.subtypes?.some((one) => isBasicLandType(one) || one === 'chosen') ?? false;
  return writes(change).includes('abilities') && change.kind !== 'grant' && change.kind !== 'borrow';
}

const MEASURED: Readonly<Record<Stat | Quality | Variety, readonly Aspect[]>> = {
  power: ['size'],
  toughness: ['size'],
  'mana value': ['mana cost'],
  'number of colors': ['color'],
  level: [],
  'total power and toughness': ['size'],
  color: ['color'],
  name: ['name'],
  'creature type': ['types'],
  'card type': ['types'],
  'basic land type': ['types'],
  'base power': ['size'],
  'base toughness': ['size'],
  'land type': ['types'],
  'permanent type': ['types'],
  'kind of counter': [],
  'type of any kind': ['types'],
};

const READS: Readonly<Record<string, readonly Aspect[]>> = {
  you: ['controller'],
  opponents: ['controller'],
  controllerOf: ['controller'],
  controlledBy: ['controller'],
  named: ['name'],
  chosenName: ['name'],
  manaCost: ['mana cost'],
  devotion: ['controller', 'mana cost'],
  type: ['types'],
  supertype: ['types'],
  subtype: ['types'],
  color: ['color'],
  having: ['abilities'],
  vanilla: ['abilities'],
  borrow: ['abilities'],
  manaSymbols: ['mana cost'],
  couldProduce: ['abilities', 'types'],
};

const ABILITY_KINDS: ReadonlySet<string> = new Set([
  'keyword',
  'continuous',
  'rule',
  'replacement',
  'triggered',
  'activated',
  'spell',
]);

/** What one construct reads, apart from its parts. Tapped state, counters, zones and life lie outside the layers. */
function readBy(node: Node): readonly Aspect[] {
  const { stat, quality, what } = node as { stat?: Stat; quality?: Quality; what?: Variety };
  const measured = node.kind === 'shares' || node.kind === 'inCommon' ? quality : node.kind === 'variety' ? what : stat;
  return measured ? MEASURED[measured] : (READS[node.kind] ?? []);
}

/** What some phrases or changes read. An ability that they grant reads for itself. */
export function reads(tree: unknown): Set<Aspect> {
  const found = new Set<Aspect>();
  walk(tree, (node) => {
    for (const aspect of readBy(node)) found.add(aspect);
    return !ABILITY_KINDS.has(node.kind);
  });
  return found;
}

function definesSomething(change: Change): boolean {
  if (change.kind === 'addTypes' || change.kind === 'setTypes')
    return !change.types?.length && !change.supertypes?.length;
  return change.kind === 'setColors' || change.kind === 'addColors' || change.kind === 'defineSize';
}

/** The conditions of 604.3a that a printed static ability fails. With none, it is characteristic-defining. */
export function whyNotDefining({ affects, changes, while: condition, zones }: Continuous): string[] {
  return [
    ...(changes.every(definesSomething)
      ? []
      : ['it does something other than define colors, subtypes, power or toughness']),
    ...(affects.kind === 'self' ? [] : ['it affects other objects']),
    ...(condition || zones ? ['it applies only under a condition'] : []),
  ];
}
