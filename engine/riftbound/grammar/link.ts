import { ACTOR, MADE, SELF, SUBJECT, THAT_MUCH, YOU } from '../../core/language/builders';
import type { Node } from '../../core/language/dialect';
import { isNode } from '../../core/language/tree';
import type { Change } from '../language/abilities';
import {
  ADDITIONAL_COST,
  all,
  bound,
  controllerOf,
  EQUIPMENT,
  HERE,
  is,
  ORIGIN,
  PLACE,
  SEEN,
  zone,
} from '../language/builders';
import type {
  Ability,
  Action,
  Amount,
  Chosen,
  Condition,
  Filter,
  Kind,
  Pattern,
  Ref,
  Target,
} from '../language/dialect';
import { partsOf, zonesNamed } from '../language/inspection';
import { mentions, nodesOf } from '../language/searches';
import { type Antecedent, antecedentOf } from './antecedents';
import { type Pronoun, pronounIn } from './pronouns';

/** Where on a card the text stands. */
export interface Setting {
  readonly isEffectText: boolean;
  readonly isBattlefield: boolean;
  /** How many selections of each kind the card's earlier instructions have made. */
  readonly made: Map<string, number>;
  /** Antecedents from an earlier ability of the card. */
  readonly given?: readonly Antecedent[];
}

type Part = Ref | Filter | Condition | Exclude<Amount, number> | Action | Change | Ability;

class Unlinked extends Error {}

/** Settles an ability's pronouns and names its selections. Undefined if a pronoun has nothing to stand for. */
export function link(ability: Ability, setting: Setting): Ability | undefined {
  try {
    return new Linker(setting).visit(ability);
  } catch (error) {
    if (error instanceof Unlinked) return undefined;
    throw error;
  }
}

interface Mode {
  /** Inside a description, where nothing becomes an antecedent. */
  readonly nested?: boolean;
  readonly selects?: 'cost' | 'chosen' | undefined;
  readonly delayed?: boolean;
  /** In a trigger that begins by offering another player something. */
  readonly isOffered?: boolean;
}

/** Walks an ability in the order of its fields, which the grammar keeps in the order of the text. */
class Linker {
  private earlier: Antecedent[];
  private mode: Mode = {};
  /** The last number that the text spoke of. */
  private thatMuch: Amount | undefined;
  /** How many objects the last instruction with several was done to. */
  private thatMany: Amount | undefined;
  private speaksOfAdditionalCost = false;

  constructor(private readonly setting: Setting) {
    this.earlier = [...(setting.given ?? [])];
  }

  visit<T>(tree: T): T {
    if (typeof tree !== 'object' || tree === null) return tree;
    if (Array.isArray(tree)) return tree.map((child) => this.visit(child)) as T;
    return (isNode(tree) ? this.node(tree as Node as Part) : this.fields(tree)) as T;
  }

  private fields<T extends object>(tree: T): T {
    const entries = Object.entries(tree).map(([field, child]) => {
      // An occurrence may share its kind with an action, so only its fields are looked at.
      if (field === 'what' && isNode(child)) return [field, this.fields(child)];
      const linked = field === 'costs' ? this.within({ selects: 'cost' }, child) : this.visit(child);
      return [
        field,
        field === 'by' && linked === YOU && 'kind' in tree && !NEEDS_DOER.includes(String(tree.kind))
          ? undefined
          : linked,
      ];
    });
    return Object.fromEntries(entries.filter(([, child]) => child !== undefined));
  }

  private within<T>(mode: Mode, tree: T): T {
    const outer = this.mode;
    this.mode = { ...outer, ...mode };
    const linked = this.visit(tree);
    this.mode = outer;
    return linked;
  }

  private note(antecedent: Antecedent): void {
    if (!this.mode.nested) this.earlier.push(antecedent);
  }

  private node(node: Part): unknown {
    const word = pronounIn(node);
    if (word) return this.pronoun(word);
    switch (node.kind) {
      case 'bound':
        if (node.name.startsWith('?')) throw new Unlinked();
        return node;
      case 'you':
        return YOU;
      case 'self':
        // Exhausting the source to pay does not make it what "another" is other than.
        if (this.mode.selects !== 'cost') this.note({ ref: SELF, role: 'source' });
        return node;
      case 'each':
        return { ...node, filter: this.within({ nested: true }, node.filter) };
      case 'is':
        return this.amongSeen(node);
      case 'all':
        return all(...this.visit(node.of));
      case 'target':
      case 'chosen':
        return this.selection(node);
      case 'destination':
        return { ...node, among: this.within({ nested: true }, node.among), as: this.name('destination') };
      case 'triggered':
      case 'replacement':
        return this.answering(node);
      case 'modal':
        return { ...node, modes: node.modes.map((mode) => this.aside(() => this.visit(mode))) };
      case 'grant':
        return this.aside(() => this.fields(node));
      case 'lasting':
        return this.aside(() => {
          if ('on' in node.ability) this.earlier = this.earlier.map((one) => ({ ...one, ref: outlasting(one.ref) }));
          return { ...node, ability: this.within({ delayed: true }, node.ability) };
        });
      case 'if': {
        // What a branch may or may not have made is not what a later "it" means.
        const before = this.earlier.length;
        const linked = this.fields(node);
        this.earlier = this.earlier.filter((one, index) => index < before || !one.isNew);
        return linked;
      }
      case 'remembered': {
        const amount = node.name === 'many' ? this.thatMany : this.thatMuch;
        if (!amount) throw new Unlinked();
        return amount;
      }
      case 'forEach':
        return this.forEach(node);
      case 'move':
        return this.noting(node, this.move(node));
      default:
        return this.noting(node, this.fields(node));
    }
  }

  /** Links a part whose antecedents do not outlast it. */
  private aside<T>(work: () => T): T {
    const before = [...this.earlier];
    const linked = work();
    this.earlier = before;
    return linked;
  }

  private pronoun(word: Pronoun): Ref {
    const { isEffectText, isBattlefield } = this.setting;
    if (word === 'doer') return YOU;
    // 359.3.f.3.b: in a delayed ability, it is the battlefield of the event that made it.
    if (word === 'this battlefield' && isBattlefield) return SELF;
    if (word === 'this battlefield')
      return this.mode.delayed ? PLACE : { kind: 'each', filter: all({ kind: 'type', type: 'Battlefield' }, is(HERE)) };
    if (word === 'this') {
      const ref = isEffectText ? EQUIPMENT : { ...SELF };
      this.note({ ref, role: 'source' });
      return ref;
    }
    const ref =
      antecedentOf(word, this.earlier) ?? (word === 'given up' && this.speaksOfAdditionalCost && ADDITIONAL_COST);
    if (!ref) throw new Unlinked();
    return ref;
  }

  /** "Of them", where they are cards that were looked at, says which zone to look in. */
  private amongSeen(node: Kind<Filter, 'is'>): Filter {
    const ref = this.visit(node.ref);
    const lying = this.earlier.findLast((one) => one.ref === ref)?.zone;
    return lying ? all(is(ref), zone(lying)) : is(ref);
  }

  private name(kind: string): string {
    const { made } = this.setting;
    made.set(kind, (made.get(kind) ?? 0) + 1);
    return `${kind} ${made.get(kind)}`;
  }

  /** What is in a private zone is never a target (355.10.a). */
  private selection(node: Target | Chosen): Ref {
    const { min, max } = this.within({ nested: true }, { min: node.min, max: node.max });
    const among = this.visit(node.among);
    const by = 'by' in node ? this.visit(node.by) : undefined;
    const isPrivate = zonesNamed(among).some((name) => name === 'hand' || name === 'deck');
    const { selects } = this.mode;
    // 190.6.c: the player whom a battlefield has choose controls its ability, and so targets.
    const isOwn = this.setting.isBattlefield && this.mode.isOffered && by === ACTOR;
    const kind = selects || isPrivate || (node.kind === 'chosen' && !isOwn) ? 'chosen' : 'target';
    const as = this.name(selects === 'cost' ? 'cost' : kind);
    const isPlace =
      among.kind === 'each' &&
      partsOf(among.filter).some((part) => part.kind === 'type' && part.type === 'Battlefield');
    const role = among.kind !== 'each' ? 'player' : isPlace ? 'place' : selects === 'cost' ? 'cost' : 'object';
    this.earlier.push({ ref: bound(as), role, plural: max !== 1, words: among });
    return { kind, among, min, max, as, ...(by && by !== YOU && kind === 'chosen' && { by }) };
  }

  /** A trigger or replacement can speak of its event's subject, player and place. */
  private answering(node: Kind<Ability, 'triggered' | 'replacement'>): unknown {
    const { on: patterns, ...rest } = node;
    const on = this.within({ nested: true }, patterns).map(withoutPlayerOfSelf);
    for (const [index, pattern] of on.entries())
      this.noteEvent(pattern, patterns[index], node.kind === 'triggered' && node.batched);
    const outer = this.mode;
    const isOffered = node.kind === 'triggered' && node.effect.kind === 'forEach' && node.effect.action.kind === 'may';
    this.mode = { isOffered, delayed: outer.delayed, selects: node.kind === 'replacement' ? 'chosen' : undefined };
    const linked = { ...this.fields(rest), on };
    this.mode = outer;
    return linked;
  }

  private noteEvent({ what, subject, player }: Pattern, written: Pattern | undefined, isBatched?: boolean): void {
    const isPlayers = (ref: Ref | undefined): boolean => ref?.kind === 'players' || ref?.kind === 'opponents';
    if (what.kind === 'damage' || what.kind === 'played' || what.kind === 'drawCards') this.thatMuch = THAT_MUCH;
    if (isPlayers(player)) this.earlier.push({ ref: ACTOR, role: 'player' });
    if (isPlayers(subject)) this.earlier.push({ ref: SUBJECT, role: 'player' });
    if (subject?.kind === 'each' || subject?.kind === 'bound') {
      this.earlier.push({ ref: SUBJECT, role: 'object', words: subject, plural: isBatched });
      if (nodesOf(subject, 'controlledBy').some(({ players }) => players.kind === 'players'))
        this.earlier.push({ ref: controllerOf(SUBJECT), role: 'player' });
      if (what.kind === 'changeZone' && what.how === 'return')
        this.earlier.push({ ref: { kind: 'ownerOf', of: SUBJECT }, role: 'player' });
    }
    if (written?.subject && pronounIn(written.subject) === 'this' && subject)
      this.earlier.push({ ref: subject, role: 'source' });
    if (what.kind === 'attach' && subject?.kind === 'self') this.earlier.push({ ref: bound('bearer'), role: 'object' });
    if (what.kind === 'move' && what.from && !what.at) this.earlier.push({ ref: ORIGIN, role: 'place' });
    else if (what.at || what.kind === 'score') this.earlier.push({ ref: PLACE, role: 'place' });
  }

  /** Nothing moves to where it already is, so "there" looks past the units that move. */
  private move(node: Kind<Action, 'move'>): Action {
    const isThere = pronounIn(node.to) === 'there';
    const to = isThere ? antecedentOf('there', this.earlier) : undefined;
    if (isThere && !to) throw new Unlinked();
    return to ? { ...this.fields({ ...node, to: YOU }), to } : this.fields(node);
  }

  private forEach(node: Kind<Action, 'forEach'>): Action {
    const of = this.visit(node.of);
    this.earlier.push({ ref: bound(node.as), role: node.as === 'player' ? 'player' : 'object', words: of });
    const action = this.visit(node.action);
    const isSame = of === ACTOR || (of.kind === 'bound' && of.name === node.as);
    return isSame ? action : { ...node, of, action };
  }

  /** What an instruction makes, shows or puts in the foreground can be spoken of afterwards. */
  private noting(written: Part, node: Part): unknown {
    const again = (ref: Ref | undefined): void => {
      const known = this.earlier.findLast((one) => one.ref === ref);
      if (known?.role === 'object') this.note(known);
    };
    if (node.kind === 'paid') this.speaksOfAdditionalCost = true;
    if (node.kind === 'act' && 'max' in node.on && node.on.max !== 1)
      this.thatMany = { kind: 'remembered', name: `${node.on.as} done` };
    if (node.kind === 'act' && node.on.kind === 'each' && isStillSo(node))
      this.note({ ref: node.on, role: 'object', plural: true, words: node.on });
    if (node.kind === 'payAny') this.thatMuch = THAT_MUCH;
    if (node.kind === 'excessDamage') this.thatMuch = node;
    if (node.kind === 'some' && node.ref.kind === 'bound' && node.ref.name === 'shown')
      this.note({ ref: node.ref, role: 'object', words: node.filter });
    if (node.kind === 'playToken') this.note({ ref: MADE, role: 'object', plural: node.count !== 1, isNew: true });
    if (node.kind === 'play') this.note({ ref: MADE, role: 'object', isNew: true });
    if (node.kind === 'counted' && node.verb === 'burn' && !this.mode.selects)
      this.note({ ref: SEEN, role: 'object', plural: node.amount !== 1 });
    if (node.kind === 'look' && node.cards.kind !== 'chosen') {
      const isOne = node.cards.kind === 'topCards' && node.cards.count === 1 && node.cards.of.kind !== 'opponents';
      this.note({ ref: SEEN, role: 'object', plural: !isOne, zone: node.cards.kind === 'topCards' ? 'deck' : 'hand' });
    }
    if (node.kind === 'act' && node.on.kind === 'topCards')
      this.note({ ref: SEEN, role: 'object', plural: node.on.count !== 1, isBanished: node.verb === 'banish' });
    if (node.kind === 'revealUntil')
      this.earlier.push({ ref: SEEN, role: 'object', plural: true, zone: 'deck' }, { ref: MADE, role: 'object' });
    if (node.kind === 'move')
      this.note({
        ref: node.to.kind === 'baseOf' ? ORIGIN : node.to.kind === 'destination' ? bound(node.to.as) : node.to,
        role: 'place',
      });
    if (node.kind === 'deal') again(node.by);
    if (node.kind === 'give' && written.kind === 'give' && pronounIn(written.to)) again(node.to);
    if (node.kind === 'count' && node.of.kind === 'each')
      this.note({ ref: node.of, role: 'object', plural: true, isNew: true });
    return node;
  }
}

/** Whether the words for everything that an action was done to still pick out the same objects afterwards. */
function isStillSo({ verb, on }: Kind<Action, 'act'>): boolean {
  return (
    ['ready', 'exhaust', 'stun', 'buff', 'heal'].includes(verb) &&
    !mentions(on, 'state', 'stat', 'hasKeyword', 'where', 'target')
  );
}

/** A delayed ability has an event of its own, so the roles in the one that made it go by other names. */
function outlasting(ref: Ref): Ref {
  return ref.kind === 'bound' && ['subject', 'player'].includes(ref.name) ? bound(`earlier ${ref.name}`) : ref;
}

/** "When you play me" is about the card's being played, whoever controls it by then (383.4.a). */
function withoutPlayerOfSelf({ player, ...pattern }: Pattern): Pattern {
  const isPlayEffect = pattern.what.kind === 'played' && pattern.subject?.kind === 'self' && player === YOU;
  return isPlayEffect || !player ? pattern : { ...pattern, player };
}

/** The constructs whose `by` has no default. */
const NEEDS_DOER = ['counted', 'control', 'topOrBottom', 'unlessPaid'];
