import { AFFECTED, MADE, SELF, THAT_MUCH } from '../../core/language/builders';
import type { Node } from '../../core/language/dialect';
import { isNode } from '../../core/language/tree';
import type { Ability, Action, Pattern, Ref, Target } from '../language/dialect';
import { AMOUNT_DONE, all, bound, DONE, inZone, is, not, type Zone } from '../language/phrases';
import { type Antecedent, answersTo, impliedPlayer, partiesTo, sortOfRef } from './antecedents';
import { isBound, isPlaced, isPronoun, NAMESAKE, OWN_NAME, type Placed, type Pronoun, THAT_MANY } from './mentions';

/** The words cannot be given one sure meaning, so the paragraph is not read. */
export class Unreadable extends Error {}

// It is thrown for a quarter of all paragraphs, and taking a stack trace each time would be slow.
const UNREADABLE = new Unreadable();

export function unreadable(): never {
  throw UNREADABLE;
}

interface Occurrence {
  readonly node: Node & Placed;
  /** The objects around it, outermost first, and the field of the last in which it lies. */
  readonly path: readonly object[];
  readonly field: string;
}

const kindOf = (value: object | undefined): string | undefined => (isNode(value) ? value.kind : undefined);
const keyOf = ({ at, kind }: Node & Placed): string => `${at} ${kind}`;

/** The instructions that leave something for "this way" to speak of. */
const DOING: readonly string[] = [
  'move',
  'destroy',
  'sacrifice',
  'discard',
  'mill',
  'reveal',
  'look',
  'tap',
  'untap',
  'damage',
  'fight',
  'loseLife',
  'gainLife',
  'payLife',
  'setLife',
  'draw',
  'roll',
  'addCounters',
  'removeCounters',
  'transform',
  'attach',
];
/** After one of these, "that many" is how many it came to. */
const COUNTED: readonly string[] = ['discard', 'sacrifice', 'removeCounters', 'move'];
/** The places where "each …" is gone through one at a time, with that one as the affected. */
const SPREADS: readonly string[] = [
  'apply to',
  'continuous affects',
  'blow to',
  'addCounters to',
  'forEach of',
  'may by',
  'damage source',
];
const WITH_AMOUNT: readonly string[] = [
  'deals',
  'dealt',
  'damage',
  'gainLife',
  'loseLife',
  'addCounters',
  'removeCounters',
  'create',
];

/** What the paragraphs of one face share. */
export interface Surroundings {
  readonly name: string;
  /** The abilities in the paragraph's quotation marks. */
  readonly quotes: readonly (readonly Ability[])[];
  /** Whether the card's name, in this ability, means the object that has the ability. */
  readonly isOwn: boolean;
}

/** Works through an ability sentence by sentence, numbering its targets and settling what each pronoun stands for. */
export class Linker {
  /** The zone that the words say the card is in. */
  zone: Zone | undefined;
  private antecedents: Antecedent[] = [];
  private offset = 0;
  private readonly counts = { target: 0, choice: 0, group: 0 };
  private last: string | undefined;
  private dealer: Ref | undefined;
  private hasEventAmount = false;

  constructor(public surroundings: Surroundings) {}

  /** Starts a trigger's body. */
  after(patterns: readonly Pattern[], batched: boolean): void {
    this.offset += 1000;
    if (patterns.length > 0) this.antecedents = partiesTo(patterns, this.offset, batched);
    this.hasEventAmount =
      patterns.length > 0 && (batched || patterns.every(({ what }) => WITH_AMOUNT.includes(what.verb)));
  }

  /** Links something that later words cannot look back into, such as one mode. */
  apart<T>(work: () => T): T {
    const { antecedents, last } = this;
    const result = work();
    [this.antecedents, this.last] = [antecedents, last];
    return result;
  }

  link<T>(tree: T): T {
    this.offset += 1000;
    const found: Occurrence[] = [];
    const parties: Antecedent[] = [];
    collect(tree, [], '', found, (node, inside) =>
      parties.push(...partiesTo(node.on, this.offset + inside - 0.25, false)),
    );
    const settled = new Map<string, Antecedent>();
    const keys = [
      ...new Set(
        found.toSorted((a, b) => a.node.at - b.node.at || b.path.length - a.path.length).map(({ node }) => keyOf(node)),
      ),
    ];
    for (const key of keys) {
      const places = found.filter(({ node }) => keyOf(node) === key);
      const [first] = places;
      if (!first) continue;
      const at = this.offset + first.node.at;
      this.antecedents = [
        ...this.antecedents,
        ...parties.filter((party) => party.at < at && !this.antecedents.includes(party)),
      ];
      const antecedent = isPronoun(first.node)
        ? this.resolve(first.node, first.path, at)
        : this.introduce(first, places, at, settled);
      settled.set(key, antecedent);
      const isInner = first.path.some(
        (outer) => isNode(outer) && ['each', 'target', 'chosen', 'those', 'statOf', 'countersOn'].includes(outer.kind),
      );
      // The card itself, named inside another phrase, is the last thing that a pronoun would mean.
      if (isInner && antecedent.ref.kind === 'self') this.antecedents = [antecedent, ...this.antecedents];
      if (!isInner || antecedent.of === 'player')
        this.antecedents = [...this.antecedents, ...impliedPlayer(antecedent), antecedent];
    }
    // What one player of several chose is gone by the next instruction.
    this.antecedents = this.antecedents.filter((one) => !parties.includes(one) && one.ref !== AFFECTED);
    return this.rebuild(tree, [], settled) as T;
  }

  private introduce(
    { node, path }: Occurrence,
    places: readonly Occurrence[],
    at: number,
    settled: ReadonlyMap<string, Antecedent>,
  ): Antecedent {
    const ref = node as Ref | (Action & { kind: 'create' });
    const holders = places.flatMap((place) => place.path.slice(kindOf(place.path.at(-1)) ? -1 : -2));
    const base = {
      at,
      phrase: node,
      holders,
      from: kindOf(path.findLast((outer) => isNode(outer) && !['both', 'copy'].includes(outer.kind))) as
        | Action['kind']
        | undefined,
    };
    if (ref.kind === 'create')
      return { ...base, ref: MADE, of: 'object', holders: [], ...(ref.amount !== 1 && { plural: true }) };
    const of = sortOfRef(ref);
    const named = (sort: keyof Linker['counts']): Ref => bound(`${sort} ${++this.counts[sort]}`);
    const spread = places
      .filter(
        (place) => place.field === 'who' || SPREADS.includes(`${kindOf(place.path.at(-1)) ?? 'blow'} ${place.field}`),
      )
      .flatMap((place) => place.path.slice(-1));
    switch (ref.kind) {
      case 'target':
        return { ...base, ref: named('target'), of, plural: ref.max !== 1, spread: ref.max === 1 ? undefined : spread };
      case 'chosen': {
        const isShared = path.some(
          (outer) => 'who' in outer && ['players', 'opponents'].includes(kindOf(outer.who as object) ?? ''),
        );
        return {
          ...base,
          ref: named('choice'),
          of,
          plural: ref.max !== 1,
          ...(isShared && { spread: [], plural: undefined }),
        };
      }
      case 'top':
      case 'atRandom':
        // A static ability remembers nothing, so its later words say the same again.
        if (JSON.stringify(path[0]).includes('"continuous"'))
          return { ...base, ref: this.rebuild({ ...ref, at: undefined }, path, settled) as Ref, of, plural: false };
        return { ...base, ref: named('group'), of, plural: ref.count !== 1, isPile: true };
      case 'each':
      case 'those':
        return {
          ...base,
          ref: named('group'),
          of,
          plural: true,
          spread,
          isPile: JSON.stringify(ref).includes('"hand"'),
        };
      case 'players':
      case 'opponents':
        return { ...base, ref: { kind: ref.kind }, of, spread };
      default:
        return { ...base, ref: this.rebuild({ ...ref, at: undefined }, path, settled) as Ref, of, plural: false };
    }
  }

  private resolve({ sense }: Pronoun, path: readonly object[], at: number): Antecedent {
    const { of, plural = false, noun, other, from, part } = sense;
    const latest = this.antecedents.toReversed();
    const standing = (ref: Ref): Antecedent => ({ at, ref, phrase: undefined, of, holders: [] });
    if (part === 'exiled')
      return (
        latest.find((one) => one.from === 'move' && JSON.stringify(one.holders).includes('"exile"')) ??
        standing({ kind: 'exiled' })
      );
    if (part) {
      const pile = latest.find(({ isPile }) => isPile);
      if (!pile)
        return part === 'pile' && (this.last === 'mill' || JSON.stringify(path[0]).includes('"mill"'))
          ? standing(DONE)
          : unreadable();
      const taken = latest
        .filter((one) => one.at > pile.at && kindOf(one.phrase as object) === 'chosen')
        .map(({ ref }) => not(is(ref)));
      return part === 'pile'
        ? { ...pile, at: pile.at }
        : standing({ kind: 'those', of: pile.ref, filter: all(inZone('library'), ...taken) });
    }
    const holder = path.at(-1) ?? {};
    // "It deals 4 damage instead" is said of what dealt damage a moment ago, and not of what it hit.
    const isDealer = !noun && !plural && kindOf(holder) === 'damage' && this.last === 'damage';
    if (isDealer && this.dealer) return standing(this.dealer);
    const fitting = latest.filter((one) => {
      const isSpread = one.spread?.some((outer) => path.includes(outer));
      if (of !== 'either' && one.of !== 'either' && one.of !== of) return false;
      if (isNode(one.phrase) && path.includes(one.phrase) && one.phrase.kind === 'create') return false;
      if (from) return one.from !== undefined && from.includes(one.from);
      if (!isSpread && one.plural !== undefined && one.plural !== plural && of === 'object') return false;
      return noun ? answersTo(one, noun) : !one.secondary || other || of !== 'object';
    });
    const isElsewhere = (one: Antecedent): boolean =>
      !(one.holders.includes(holder) && (isNode(holder) ? 'what' in holder || 'to' in holder : true)) &&
      !(!isNode(holder) && one.holders.includes(path.at(-2) ?? {}));
    const preferred = fitting.find((one) => isElsewhere(one) && !(other && one.ref.kind === 'self'));
    const found = preferred ?? (noun && noun !== 'spell' ? undefined : fitting[0]) ?? unreadable();
    const spreader = found.spread?.find((outer) => path.includes(outer));
    if (
      spreader &&
      !(plural && found.of === 'object' && found.ref.kind === 'bound' && kindOf(spreader) === 'forEach')
    ) {
      return { ...found, at, ref: kindOf(spreader) === 'damage' ? bound('dealer') : AFFECTED };
    }
    if (found.spread && (found.of === 'player' || !found.plural)) unreadable();
    return {
      ...found,
      at,
      holders: [],
      secondary: false,
      from: from ? found.from : ((kindOf(holder) as Action['kind'] | undefined) ?? found.from),
    };
  }

  private rebuild(tree: unknown, path: readonly object[], settled: ReadonlyMap<string, Antecedent>): unknown {
    if (typeof tree !== 'object' || tree === null) return tree;
    if (Array.isArray(tree))
      return tree.flatMap(
        (item): readonly unknown[] => this.quotation(item, path) ?? [this.rebuild(item, path, settled)],
      );
    if (isNode(tree)) {
      const special = this.placeholder(tree, path, settled);
      if (special) return special;
    }
    const fields = Object.entries(tree).filter(([field, value]) => field !== 'at' && value !== undefined);
    const copy: Record<string, unknown> = Object.fromEntries(
      fields.map(([field, value]) => [field, this.rebuild(value, [...path, tree], settled)]),
    );
    if (!isNode(tree)) return copy;
    if (DOING.includes(tree.kind)) this.last = tree.kind;
    if (tree.kind === 'damage')
      this.dealer = kindOf(copy.source as Ref) === 'target' ? bound((copy.source as Target).as) : (copy.source as Ref);
    if (tree.kind === 'named' && copy.name === OWN_NAME) return { ...copy, name: this.surroundings.name };
    const own = isPlaced(tree) ? settled.get(keyOf(tree))?.ref : undefined;
    const isStatic = path.some((outer) => ['continuous', 'rule', 'replacement'].includes(kindOf(outer) ?? ''));
    const binds = own?.kind === 'bound' && tree.kind !== 'create' && !(isStatic && tree.kind === 'each');
    return binds ? { ...copy, as: own.name } : copy;
  }

  private quotation(item: unknown, path: readonly object[]): readonly Ability[] | undefined {
    if (!isNode(item) || item.kind !== 'unread') return undefined;
    const abilities =
      this.surroundings.quotes[Number((item as Ability & { kind: 'unread' }).text.slice(1))] ?? unreadable();
    if (!JSON.stringify(abilities).includes('?namesake')) return abilities;
    const isSelfGranted =
      path.some((outer) =>
        ['to', 'affects'].some((field) => kindOf((outer as Record<string, object>)[field]) === 'self'),
      ) || path.some((outer) => kindOf(outer) === 'fullText');
    return isSelfGranted
      ? JSON.parse(JSON.stringify(abilities).replaceAll(JSON.stringify(NAMESAKE), JSON.stringify(SELF)))
      : unreadable();
  }

  private placeholder(node: Node, path: readonly object[], settled: ReadonlyMap<string, Antecedent>): Node | undefined {
    if (isPronoun(node)) {
      const { noun, part, from = [] } = node.sense;
      if (part === 'done') return from.some((kind) => kind === this.last) ? DONE : unreadable();
      if (noun !== 'another') return (settled.get(keyOf(node)) ?? this.resolve(node, path, this.offset)).ref;
      const own = path.findLast((outer): outer is Node & Placed => isNode(outer) && isPlaced(outer));
      const before = this.antecedents.filter(
        (one) => one.at < this.offset + (own?.at ?? 0) && one.of === 'object' && !one.secondary,
      );
      return (
        before.findLast(
          ({ ref }) => ref.kind === 'self' || (ref.kind === 'bound' && !/^(choice|group|made)/.test(ref.name)),
        )?.ref ?? SELF
      );
    }
    if (node.kind === 'self' && 'zone' in node) {
      this.zone = node.zone as Zone;
      return SELF;
    }
    if (node.kind === 'remembered' && 'from' in node)
      return (node.from as readonly string[]).includes(this.last ?? '') ? AMOUNT_DONE : unreadable();
    if (isBound(node, NAMESAKE)) return this.surroundings.isOwn ? SELF : (NAMESAKE as Node);
    if (!isBound(node, THAT_MANY)) return undefined;
    if (
      path.some(
        (outer) => kindOf(outer) === 'replacement' || kindOf(outer) === 'afterwards' || kindOf(outer) === 'triggered',
      )
    )
      return THAT_MUCH;
    if (COUNTED.includes(this.last ?? '') && (!this.hasEventAmount || this.last === 'discard')) return AMOUNT_DONE;
    return this.hasEventAmount ? THAT_MUCH : unreadable();
  }
}

/** Finds every marked phrase. `onEvent` is told of each trigger or replacement, and where its own words begin. */
function collect(
  tree: unknown,
  path: readonly object[],
  field: string,
  found: Occurrence[],
  onEvent: (node: { on: readonly Pattern[] }, inside: number) => void,
): void {
  if (typeof tree !== 'object' || tree === null) return;
  if (Array.isArray(tree)) {
    for (const item of tree) collect(item, path, field, found, onEvent);
    return;
  }
  if (isNode(tree) && isPlaced(tree)) found.push({ node: tree, path, field });
  const start = found.length;
  for (const [name, value] of Object.entries(tree)) collect(value, [...path, tree], name, found, onEvent);
  if (!isNode(tree) || (tree.kind !== 'replacement' && tree.kind !== 'triggered')) return;
  const { on, revision, effect } = tree as { on?: readonly Pattern[]; revision?: object; effect?: object };
  const inside = found
    .slice(start)
    .filter((one) => one.path.includes(revision ?? effect ?? {}) || one.node === (revision ?? effect));
  if (on && inside.length > 0) onEvent({ on }, Math.min(...inside.map(({ node }) => node.at)));
}
