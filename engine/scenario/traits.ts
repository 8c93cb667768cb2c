import { listOf, withArticle } from '../core/describer/english';
import { withId } from '../core/names';
import type { BaseObjectState, LogEntry } from '../core/result';
import type { MagicObjectState } from '../magic/result';
import type { RiftboundObjectState } from '../riftbound/result';
import type { BoardState } from './result';

/** Plain words for an object's state, in either game. */

export type AnyObject = BaseObjectState & Partial<RiftboundObjectState> & Partial<MagicObjectState>;

const ZONES: Readonly<Record<string, string>> = {
  board: 'is on the board',
  battlefield: 'is on the battlefield',
  stack: 'is waiting to resolve',
  gone: 'has ceased to exist',
  hand: "is in its owner's hand",
  exile: 'is in exile',
  command: 'is in the command zone',
  outside: 'is outside the game',
  banishment: 'is banished',
  facedown: 'is hidden',
  legend: 'is in the Legend Zone',
  champion: 'is in the Champion Zone',
};

export function isInPlay({ zone }: BaseObjectState): boolean {
  return zone === 'board' || zone === 'battlefield';
}

/** A spell that resolved and went where spells go, which is no news. */
export function isSpentSpell({ id, zone, types }: BaseObjectState, log: readonly LogEntry[]): boolean {
  const isSpell = types.some((type) => ['Spell', 'Instant', 'Sorcery'].includes(type));
  const hasResolved = log.some(({ kind, source }) => kind === 'resolved' && source === id);
  return isSpell && hasResolved && (zone === 'trash' || zone === 'graveyard');
}

/** The object's card, with its id where two objects share a card. */
export function labelOf(object: BaseObjectState & Pick<AnyObject, 'transformed'>, board: BoardState): string {
  const { id, card: whole, name, controller, types, transformed } = object;
  const card = (transformed && name) || (whole.split(' // ').includes(name) ? name : whole);
  if (card === id && types.includes('Battlefield')) return `the ${id} battlefield`;
  const twins = Object.values(board.objects).filter((other) => other.card === whole && other.id !== id);
  if (twins.length === 0) return card;
  return controller && twins.every((twin) => twin.controller !== controller)
    ? `${controller}'s ${card}`
    : withId(card, id);
}

/** A predicate for one field of the state: "has 3 Might", "is exhausted". Related fields give the same words. */
export function predicateOf(trait: string, object: AnyObject, board: BoardState): string | undefined {
  const named = (id: string): string => (board.objects[id] ? labelOf(board.objects[id], board) : id);
  const { at, attachedTo, combat, might, power, toughness } = object;
  switch (trait) {
    case 'zone':
      return ZONES[object.zone] ?? `is in the ${object.zone}`;
    case 'at':
      return at ? `is at ${named(at)}` : undefined;
    case 'name':
      return object.name ? `is named ${object.name}` : 'has no name';
    case 'controller':
      return object.controller ? `is controlled by ${object.controller}` : 'is uncontrolled';
    case 'might':
      return typeof might === 'number' ? `has ${might} Might` : undefined;
    case 'energy':
    case 'power':
    case 'toughness':
      if (object.energy !== undefined) return `costs ${object.energy} Energy and ${power} Power`;
      return typeof power === 'number' ? `is ${power}/${toughness}` : undefined;
    case 'types':
    case 'subtypes':
    case 'supertypes':
    case 'tags':
      return `is ${withArticle(typeLineOf(object))}`;
    case 'colors':
      return `is ${listOf(object.colors ?? []) || 'colorless'}`;
    case 'keywords':
    case 'abilities':
      if (object.abilities.length === 0) return 'has no abilities';
      return object.keywords.length > 0
        ? `has ${listOf(object.keywords)}`
        : trait === 'keywords'
          ? 'has no keywords'
          : undefined;
    case 'damage':
      return `has ${object.damage || 'no'} damage`;
    case 'counters': {
      const counters = Object.entries(object.counters ?? {}).filter(([, count]) => count > 0);
      return `has ${listOf(counters.map(([kind, n]) => `${n} ${kind} counter${n === 1 ? '' : 's'}`)) || 'no counters'}`;
    }
    case 'attachedTo':
      return attachedTo ? `is attached to ${named(attachedTo)}` : 'is unattached';
    case 'combat':
      return combat ? `is ${withArticle(combat)}` : undefined;
    default:
      return statusOf(trait, object);
  }
}

const STATUSES = {
  exhausted: ['exhausted', 'ready'],
  buffed: ['buffed', 'not buffed'],
  empowered: ['empowered', 'not empowered'],
  stunned: ['stunned', 'not stunned'],
  tapped: ['tapped', 'untapped'],
  faceDown: ['face down', 'face up'],
  transformed: ['transformed', 'front face up'],
} as const;

function statusOf(trait: string, object: AnyObject): string | undefined {
  if (!Object.hasOwn(STATUSES, trait)) return undefined;
  const status = trait as keyof typeof STATUSES;
  return `is ${STATUSES[status][object[status] ? 0 : 1]}`;
}

function typeLineOf({ supertypes = [], types, subtypes = [], tags = [] }: AnyObject): string {
  const kinds = [...subtypes, ...tags];
  const shown = kinds.length > 12 ? 'with many subtypes' : kinds.length > 0 ? `— ${kinds.join(' ')}` : '';
  return [...supertypes, ...types, shown].filter(Boolean).join(' ');
}

/** The fields in which two states of an object differ. Lists compare as sets. */
export function changedTraits(before: object, after: object): string[] {
  const flat = (value: unknown): string => JSON.stringify(Array.isArray(value) ? value.toSorted() : value);
  const old = new Map(Object.entries(before));
  return Object.entries(after).flatMap(([trait, value]) => (flat(value) === flat(old.get(trait)) ? [] : trait));
}
