import { ACTOR, SELF, THAT_MUCH, YOU } from '../../core/language/builders';
import type { Node } from '../../core/language/dialect';
import { isNode } from '../../core/language/tree';
import { theOnly } from '../../core/reader/listener';
import type { Change } from '../language/abilities';
import {
  ADDITIONAL_COST,
  all,
  bound,
  DID,
  EQUIPMENT,
  HERE,
  is,
  PAID,
  PICKED,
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
  Rule,
  Target,
} from '../language/dialect';
import { partsOf, zonesNamed } from '../language/inspection';
import { nodesOf } from '../language/searches';
import { type Antecedent, antecedentOf } from './antecedents';
import { introducedBy, introducedByEvent, isPlayers, nameOf, type Part } from './introductions';
import { type Pronoun, pronounIn, verbOf } from './pronouns';

/** Where on a card the text stands. */
export interface Setting {
  readonly isEffectText: boolean;
  readonly isBattlefield: boolean;
  /** How many selections of each kind the card's earlier instructions have made. */
  readonly made: Map<string, number>;
  /** The card's own additional cost, where an earlier ability has given it one. */
  readonly additionalCost: Kind<Rule, 'additionalCost'> | undefined;
}

class Unlinked extends Error {}

function unlinked(): never {
  throw new Unlinked();
}

/** Settles an ability's references and names its selections. Undefined if one has no antecedent, or several. */
export function link(ability: Ability, setting: Setting): Ability | undefined {
  try {
    return new Linker(setting, ability.kind).visit(ability);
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
  /** The instruction that "if you do" and "this way" speak of. */
  readonly previous?: Action | undefined;
}

/** Walks an ability in the order of its fields, which the grammar keeps in the order of the text. */
class Linker {
  private earlier: Antecedent[] = [];
  private mode: Mode = {};
  /** The numbers that the text has spoken of. */
  private readonly amounts = { much: new Set<Amount>(), many: new Set<Amount>() };

  constructor(
    private readonly setting: Setting,
    private readonly abilityKind: Ability['kind'],
  ) {}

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

  private note(...antecedents: readonly Antecedent[]): void {
    if (!this.mode.nested) this.earlier.push(...antecedents);
  }

  private node(node: Part): unknown {
    const word = pronounIn(node);
    if (word) return this.pronoun(word);
    switch (node.kind) {
      case 'bound':
        return node.name.startsWith('?') ? unlinked() : node;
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
          if ('on' in node.ability) this.earlier = this.earlier.map(outlasting);
          return { ...node, ability: this.within({ delayed: true }, node.ability) };
        });
      case 'if': {
        // What a branch may or may not have made is not what a later "it" means.
        const before = this.earlier.length;
        const linked = this.fields(node);
        this.earlier = this.earlier.filter((one, index) => index < before || !(one.isNew || one.isInPassing));
        return linked;
      }
      case 'sequence':
        return {
          ...node,
          of: node.of.map((one, index) => this.within({ previous: node.of[index - 1] ?? this.mode.previous }, one)),
        };
      case 'did':
        return this.done(verbOf(node));
      case 'remembered':
        return theOnly([...this.amounts[node.name === 'many' ? 'many' : 'much']]) ?? unlinked();
      case 'copy':
        return this.copy(node);
      case 'forEach':
        return this.forEach(node);
      case 'move':
        return this.noting(this.move(node));
      default:
        return this.noting(this.fields(node));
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
    if (word === 'already chosen') return PICKED;
    // 359.3.f.3.b: in a delayed ability, it is the battlefield of the event that made it.
    if (word === 'this battlefield' && isBattlefield) return SELF;
    if (word === 'this battlefield')
      return this.mode.delayed ? PLACE : { kind: 'each', filter: all({ kind: 'type', type: 'Battlefield' }, is(HERE)) };
    if (word === 'this') {
      const ref = isEffectText ? EQUIPMENT : { ...SELF };
      this.note({ ref, role: 'source' });
      return ref;
    }
    return antecedentOf(word, this.earlier) ?? this.paidWith(word) ?? unlinked();
  }

  /** Words with no antecedent in their own ability can mean what paid the card's additional cost. */
  private paidWith(word: Pronoun): Ref | undefined {
    const paid = theOnly(nodesOf(this.setting.additionalCost, 'chosen'));
    if (!paid || this.earlier.some(({ role }) => role === 'object' || role === 'cost')) return undefined;
    // An ability that goes on the chain has costs of its own.
    const isLater = this.abilityKind === 'triggered' || this.abilityKind === 'activated';
    if (word === 'given up' || word === 'paid with') return isLater ? ADDITIONAL_COST : nameOf(paid);
    return word === 'it' && this.abilityKind === 'rule' ? nameOf(paid) : undefined;
  }

  /** With no instruction before it, "if you do" speaks of an optional additional cost. */
  private done(verb: string | undefined): Condition {
    const { previous } = this.mode;
    if (!previous) return !verb && this.setting.additionalCost?.optional ? PAID : unlinked();
    const deeds = [...nodesOf(previous, 'act'), ...nodesOf(previous, 'counted')];
    return !verb || deeds.some((deed) => deed.verb.startsWith(verb)) ? DID : unlinked();
  }

  private copy(node: Kind<Change, 'copy'>): Change {
    const before = this.earlier.length;
    const linked = this.fields(node);
    this.earlier = this.earlier.map((one, index) => (index < before ? one : { ...one, isInPassing: true }));
    return linked;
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

  private answering(node: Kind<Ability, 'triggered' | 'replacement'>): unknown {
    const { on: patterns, ...rest } = node;
    const on = this.within({ nested: true }, patterns).map(withoutPlayerOfSelf);
    for (const [index, pattern] of on.entries()) {
      const { what, subject } = pattern;
      const written = patterns[index]?.subject;
      if (['damage', 'played', 'drawCards'].includes(what.kind)) this.amounts.much.add(THAT_MUCH);
      this.earlier.push(...introducedByEvent(pattern, node.kind === 'triggered' && node.batched));
      if (subject && written && pronounIn(written) === 'this') this.earlier.push({ ref: subject, role: 'source' });
    }
    const outer = this.mode;
    const isOffered = node.kind === 'triggered' && node.effect.kind === 'forEach' && node.effect.action.kind === 'may';
    this.mode = {
      isOffered,
      delayed: outer.delayed,
      previous: outer.previous,
      selects: node.kind === 'replacement' ? 'chosen' : undefined,
    };
    const linked = { ...this.fields(rest), on };
    this.mode = outer;
    return linked;
  }

  /** Nothing moves to where it already is, so "there" looks past the units that move. */
  private move(node: Kind<Action, 'move'>): Action {
    if (pronounIn(node.to) !== 'there') return this.fields(node);
    const to = antecedentOf('there', this.earlier) ?? unlinked();
    return { ...this.fields({ ...node, to: YOU }), to };
  }

  private forEach(node: Kind<Action, 'forEach'>): Action {
    const of = this.visit(node.of);
    const role = node.as === 'player' ? 'player' : 'object';
    this.earlier.push({ ref: bound(node.as), role, words: of, formerly: nameOf(of) });
    const before = this.earlier.length;
    const action = this.visit(node.action);
    if (isPlayers(of) || ['fromNextPlayer', 'both', 'each'].includes(of.kind)) this.gather(before);
    const isSame = of === ACTOR || (of.kind === 'bound' && of.name === node.as);
    return isSame ? action : { ...node, of, action };
  }

  /** What was selected or seen once for each of several can only be spoken of as a whole. */
  private gather(from: number): void {
    const isSelected = ({ ref }: Antecedent): boolean => ref.kind === 'bound' && SELECTION_NAME.test(ref.name);
    const within = this.earlier.splice(from);
    const selected = within.find(isSelected);
    for (const one of within)
      if (!isSelected(one)) this.earlier.push(one.ref === SEEN ? { ...one, plural: true } : one);
    if (selected && this.setting.made.get('chosen') === 1 && !this.setting.made.has('cost'))
      this.earlier.push({ ...selected, ref: PICKED, plural: true });
  }

  private noting(node: Part): Part {
    if (node.kind === 'act' && 'max' in node.on && node.on.max !== 1)
      this.amounts.many.add({ kind: 'remembered', name: `${node.on.as} done` });
    if (node.kind === 'payAny') this.amounts.much.add(THAT_MUCH);
    if (node.kind === 'excessDamage') this.amounts.much.add(node);
    // What a cost burns is not looked at.
    if (!(node.kind === 'counted' && this.mode.selects)) this.note(...introducedBy(node));
    return node;
  }
}

const SELECTION_NAME = /^(chosen|target) \d/;

/** A delayed ability has an event of its own, so the roles in the one that made it go by other names. */
function outlasting(antecedent: Antecedent): Antecedent {
  const { ref } = antecedent;
  const isOfEvent = ref.kind === 'bound' && ['subject', 'player'].includes(ref.name);
  return isOfEvent ? { ...antecedent, ref: bound(`earlier ${ref.name}`) } : antecedent;
}

/** "When you play me" is about the card's being played, whoever controls it by then (383.4.a). */
function withoutPlayerOfSelf({ player, ...pattern }: Pattern): Pattern {
  const isPlayEffect = pattern.what.kind === 'played' && pattern.subject?.kind === 'self' && player === YOU;
  return isPlayEffect || !player ? pattern : { ...pattern, player };
}

/** The constructs whose `by` has no default. */
const NEEDS_DOER = ['counted', 'control', 'topOrBottom', 'unlessPaid'];
