import { SELF } from '../../../core/language/builders';
import type { Node } from '../../../core/language/dialect';
import { canonical, isNode, rewrite } from '../../../core/language/tree';
import type { Ability, Action, Amount, Chosen, Condition, Pattern, Ref } from '../../language/dialect';
import { AFFECTING, doneName } from '../../language/instructions';
import type { Keyword } from '../../language/keywords';
import { canBeForbidden } from '../../language/patterns';
import {
  AMOUNT_DONE,
  both,
  bound,
  DONE,
  EXCESS,
  type MagicAmount,
  minus,
  partsOf,
  TO_DRAW,
  type Zone,
} from '../../language/phrases';
import { mentions, nodesOf } from '../../language/searches';
import {
  DIFFERENCE,
  isBound,
  isPlaced,
  isPronoun,
  NAMESAKE,
  OWN_NAME,
  type Sense,
  saidOf,
  substitute,
  THAT_MANY,
  uses,
} from '../mentions';
import type { Antecedent } from './antecedents';
import type { Nature } from './natures';
import { keyOf, linkTo, type Path, passes } from './occurrences';
import { amountOfEvent } from './parties';
import { unreadable } from './unreadable';

/** What the paragraphs of one face share. */
export interface Surroundings {
  readonly name: string;
  /** The object that has the ability. */
  readonly self: Nature;
  /** The abilities in the paragraph's quotation marks. */
  readonly quotes: readonly (readonly Ability[])[];
  /** Whether the card's name, in this ability, means the object that has the ability. */
  readonly isOwn: boolean;
}

type Settled = ReadonlyMap<string, Antecedent>;

/** The instructions that leave a number for "this way" to speak of. */
const DOING: ReadonlySet<string> = new Set<Action['kind']>([...AFFECTING, 'draw', 'roll', 'chooseAmount']);

/** After one of these, "that many" is how many it came to. */
const COUNTED: readonly string[] = [
  'discard',
  'sacrifice',
  'removeCounters',
  'move',
  'draw',
  'loseLife',
  'payLife',
  'roll',
  'tap',
];
/** These come out differently each time, so a subject with several verbs is worked out only for the first. */
const ONCE: readonly string[] = ['chosen', 'atRandom'];
const MARKS: readonly string[] = ['at', 'end', 'said'];

/** Copies a sentence with each placeholder settled, keeping track of what "this way" and "that many" would mean. */
export class Rebuilder {
  zone: Zone | undefined;
  eventAmount: Amount | undefined;
  /** The last instruction that did something. */
  private done: { readonly action: Action; readonly usedMany: boolean } | undefined;
  /** Those that acted on objects or players. */
  private affecting: readonly Action[] = [];
  private counted: (MagicAmount & { kind: 'countersOn' }) | undefined;
  private made = new Set<string>();
  private difference: Amount | undefined;
  /** What the last "that many" stood for, and the part of what was done that a condition has just counted. */
  private many: Amount | undefined;
  private tested: Amount | undefined;

  get last(): string | undefined {
    return this.done?.action.kind;
  }

  /** What has just dealt damage. */
  get dealer(): Ref | undefined {
    const source = this.done?.action.kind === 'damage' ? this.done.action.source : undefined;
    return source?.kind === 'target' ? bound(source.as) : source;
  }

  apart<T>(work: () => T): T {
    const { done, affecting } = this;
    const result = work();
    Object.assign(this, { done, affecting });
    return result;
  }

  rebuild<T>(tree: T, settled: Settled, surroundings: Surroundings): T {
    this.made = new Set();
    return this.visit(tree, [], settled, surroundings) as T;
  }

  /** A phrase, to be said again. */
  copy(ref: Ref, settled: Settled, surroundings: Surroundings): Ref {
    const { at: _, ...unplaced } = ref as Ref & { at?: number };
    const again = this.rebuild(unplaced as Ref, settled, surroundings);
    if (again.kind === 'both')
      return both(...again.of.map((part) => ('as' in part && part.as ? bound(part.as) : part)));
    return 'of' in again && 'as' in again.of && again.of.as ? ({ ...again, of: bound(again.of.as) } as Ref) : again;
  }

  private visit(tree: unknown, path: Path, settled: Settled, surroundings: Surroundings): unknown {
    if (typeof tree !== 'object' || tree === null) return tree;
    if (Array.isArray(tree))
      return tree.flatMap(
        (item): readonly unknown[] =>
          quotation(item, path, surroundings) ?? [this.visit(item, path, settled, surroundings)],
      );
    const special = isNode(tree) ? this.placeholder(tree, path, settled, surroundings) : undefined;
    if (special !== undefined) return special;
    const copy: Record<string, unknown> = {};
    for (const field in tree) {
      const value: unknown = tree[field as keyof typeof tree];
      if (value === undefined || MARKS.includes(field)) continue;
      copy[field] =
        typeof value === 'object' ? this.visit(value, [...path, linkTo(tree, field)], settled, surroundings) : value;
    }
    if (!isNode(tree)) return copy;
    if (DOING.has(tree.kind)) this.tested = undefined;
    if (tree.kind === 'count' && path.at(-1)?.kind === 'compare' && uses(copy, DONE)) this.tested = copy as Amount;
    if (DOING.has(tree.kind)) this.done = { action: copy as Action, usedMany: uses(tree, THAT_MANY) };
    if (AFFECTING.some((kind) => kind === tree.kind)) this.affecting = [...this.affecting, copy as Action];
    if (tree.kind === 'countersOn' && passes(path, ['compare']))
      this.counted = copy as MagicAmount & { kind: 'countersOn' };
    if (saidOf(tree).isOfThoseCounters) return this.ofThoseCounters(copy as Action);
    if (tree.kind === 'forbid' && !canBeForbidden(copy.pattern as Pattern)) unreadable();
    if (tree.kind === 'matches' && comparesWithItself(copy as Condition & { kind: 'matches' })) unreadable();
    if (tree.kind === 'compare') this.difference = differenceIn(copy as Condition & { kind: 'compare' });
    if (tree.kind === 'jointly' && (!passes(path, ['target', 'chosen'], ['among']) || passes(path, ['any', 'not'])))
      unreadable();
    if ((tree.kind === 'chosen' || tree.kind === 'target') && isMiscounted(tree as Chosen)) unreadable();
    // A keyword's number is worked out by the creature that is given it.
    if (tree.kind === 'keyword' && passes(path, ['continuous']) && mentions((copy.keyword as Keyword).n, 'bearer'))
      return rewrite(copy, (node) => (node.kind === 'bearer' ? SELF : node));
    if (copy.door === OWN_NAME) return { ...copy, door: surroundings.name };
    if ((tree.kind === 'named' || tree.kind === 'rename') && copy.name === OWN_NAME)
      return { ...copy, name: surroundings.name };
    const own = isPlaced(tree) ? settled.get(keyOf(tree)) : undefined;
    if (own?.ref.kind !== 'bound' || own.isLost || tree.kind === 'create' || tree.kind === 'castNow') return copy;
    if (ONCE.includes(tree.kind) && this.made.has(own.ref.name) && !passes(path, ['either'])) return own.ref;
    // A delayed trigger speaks of the target that was chosen before, and has none of its own.
    if (tree.kind === 'target' && this.made.has(own.ref.name) && passes(path, ['triggered'], ['effect']))
      return own.ref;
    this.made.add(own.ref.name);
    return { ...copy, as: own.ref.name };
  }

  private placeholder(node: Node, path: Path, settled: Settled, { isOwn }: Surroundings): Ref | Amount | undefined {
    const isLast = (kinds: readonly string[] = []): boolean => kinds.includes(this.last ?? '');
    this.zone = saidOf(node).zone ?? this.zone;
    if (isPronoun(node) && node.sense.part === 'done') return this.doneThus(node.sense);
    if (saidOf(node).other && isPlaced(node) && settled.get(keyOf(node))?.ref.kind === 'playersWho')
      return settled.get(keyOf(node))?.ref;
    if (node.kind === 'chosenPlayer' && isPlaced(node) && settled.get(keyOf(node))?.ref.kind === 'bound')
      return settled.get(keyOf(node))?.ref;
    if (isPronoun(node)) return (isPlaced(node) && settled.get(keyOf(node))?.ref) || unreadable();
    if (node.kind === 'remembered' && 'from' in node)
      return isLast(node.from as string[]) ? (isBound(node, EXCESS) ? EXCESS : AMOUNT_DONE) : unreadable();
    if (isBound(node, DIFFERENCE)) return this.difference ?? unreadable();
    if ('toChoose' in node) unreadable();
    if (isBound(node, NAMESAKE)) return isOwn ? SELF : NAMESAKE;
    if (!isBound(node, THAT_MANY)) return undefined;
    this.many = this.thatMany(path);
    return this.many;
  }

  private doneThus(sense: Sense): Ref {
    const action = this.affecting.findLast((one) => isDoneBy(sense, one)) ?? unreadable();
    if (action === this.affecting.at(-1)) return DONE;
    const isOnly =
      this.affecting.filter((one) => doneName(one) === doneName(action) || (!sense.to && isDoneBy(sense, one)))
        .length === 1;
    return isOnly ? bound(doneName(action)) : unreadable();
  }

  private ofThoseCounters(action: Action): Action {
    const { counter, of } = this.counted ?? unreadable();
    if (action.kind === 'addLikeCounters') return counter ? unreadable() : { ...action, like: of };
    return { kind: 'removeCounters', ...(counter && { counter }), from: of };
  }

  private thatMany(path: Path): Amount {
    // A reflexive trigger has no event of its own.
    const inner = path.findLast(
      ({ kind, outer }) => (kind === 'replacement' || kind === 'triggered') && Reflect.get(outer, 'on').length > 0,
    )?.outer;
    if (inner) return amountOfEvent((inner as Ability & { kind: 'triggered' }).on) ?? unreadable();
    // "Unless they have it deal that much damage to them" speaks of damage that is yet to be dealt.
    const unless = path.findLast(({ kind, field }) => kind === 'unlessPaid' && field === 'cost')?.outer;
    if (unless && passes(path, ['damage']) && !uses(Reflect.get(unless, 'action'), THAT_MANY)) unreadable();
    if (this.last === 'chooseAmount') return AMOUNT_DONE;
    if (this.tested) return this.tested;
    // The number that was just used has been overwritten, unless so many cards were drawn.
    if (this.done?.usedMany && this.many !== this.eventAmount) return this.last === 'draw' ? TO_DRAW : unreadable();
    if (this.last === 'damage' && !this.done?.usedMany && passes(path, ['damage'])) unreadable();
    const isCounted = COUNTED.includes(this.last ?? '') && !(this.eventAmount && this.done?.usedMany);
    if (isCounted && (!this.eventAmount || this.last === 'discard'))
      return this.last === 'draw' ? TO_DRAW : AMOUNT_DONE;
    return this.eventAmount ?? unreadable();
  }
}

/** The card's own name in a quotation is what has the ability, or else what gives it. */
function quotation(item: unknown, path: Path, { quotes, isOwn }: Surroundings): readonly Ability[] | undefined {
  if (!isNode(item) || item.kind !== 'unread') return undefined;
  const abilities = quotes[Number((item as Ability & { kind: 'unread' }).text.slice(1))] ?? unreadable();
  if (!uses(abilities, NAMESAKE)) return abilities;
  const isSelfGranted = path.some(
    ({ outer, kind }) =>
      (kind === 'replacement' &&
        mentions(Reflect.get(outer, 'on'), 'self') &&
        passes(path, ['enterBeing', 'enterAs'])) ||
      ['to', 'affects'].some((field) => Reflect.get(outer, field)?.kind === 'self'),
  );
  const isWorn = path.some(
    ({ outer, kind }) => kind === 'continuous' && Reflect.get(outer, 'affects')?.kind === 'bearer',
  );
  const isGiven = isWorn || (!isSelfGranted && passes(path, ['newToken', 'apply']) && isOwn);
  return isSelfGranted || isGiven
    ? substitute(abilities, NAMESAKE, isGiven ? { kind: 'grantor' } : SELF)
    : unreadable();
}

/** "A card from each graveyard" is one for each, and one card has "the same name" only as another. */
function isMiscounted({ among, max }: Chosen): boolean {
  const parts = 'filter' in among ? partsOf(among.filter) : [];
  const isForEach = parts.some(
    (part) =>
      saidOf(part).each ||
      (part.kind === 'ownedBy' && isPlaced(part.players) && ['opponents', 'players'].includes(part.players.kind)),
  );
  return (
    (isForEach && max !== null) ||
    (max === 1 &&
      mentions(
        parts.filter(({ kind }) => kind === 'jointly'),
        'inCommon',
      ))
  );
}

function comparesWithItself({ ref, filter }: Condition & { readonly kind: 'matches' }): boolean {
  const own = canonical(ref.kind === 'target' ? bound(ref.as) : ref);
  return nodesOf(filter, 'shares').some((one) => canonical(one.with) === own);
}

function differenceIn({ amount, is, than }: Condition & { kind: 'compare' }): Amount | undefined {
  return is === '<' ? minus(than, amount) : is === '>' ? minus(amount, than) : undefined;
}

function isDoneBy({ from = [], to, counter }: Sense, action: Action | undefined): boolean {
  if (counter && action?.kind === 'addCounters' && action.counter !== counter) return false;
  return action !== undefined && from.includes(action.kind) && !(to && action.kind === 'move' && action.to !== to);
}
