import { AFFECTED, EVENT_PLAYER, MADE, PLAYERS } from '../../../core/language/builders';
import { isNode } from '../../../core/language/tree';
import type { Ability, Amount, Pattern, Ref } from '../../language/dialect';
import { bound, DONE, DRAWN, everyOne, partsOf, untrue, type Zone } from '../../language/phrases';
import { mentions, nodesOf } from '../../language/searches';
import { isPlaced, isPronoun, isSeveralPlayers, type Pronoun, pronounsIn, saidOf } from '../mentions';
import { type Antecedent, actedOn, impliedPlayer } from './antecedents';
import { A_CARD, A_PLAYER, A_SPELL, type Nature, natureOf, natureOfToken } from './natures';
import { clauseOf, isInside, keyOf, type Occurrence, occurrencesIn, type Path, passes } from './occurrences';
import { amountOfEvent, asEarlier, partiesTo } from './parties';
import { antecedentOf } from './pronouns';
import { Rebuilder, type Surroundings } from './rebuilder';
import { attempt, unreadable } from './unreadable';

const NAMES: Readonly<Record<string, string>> = {
  target: 'target',
  chosen: 'choice',
  each: 'group',
  those: 'group',
  top: 'group',
  atRandom: 'group',
  mill: 'milled',
};

const DESCRIPTIONS = ['each', 'target', 'chosen', 'those'];
const MEASURES = ['statOf', 'countersOn'];
const STATICS = ['continuous', 'rule', 'replacement'];

/** Works through an ability sentence by sentence, numbering its targets and settling what each pronoun stands for. */
export class Linker {
  /** Latest first. */
  private earlier: Antecedent[] = [];
  private readonly counts = new Map<string, number>();
  private readonly rebuilder = new Rebuilder();
  /** What the mentions of the sentence in hand stand for. */
  private settled = new Map<string, Antecedent>();
  /** The last event that a sentence held within itself, such as what a shield waits for. */
  private held: { readonly parties: readonly Antecedent[]; readonly amount?: Amount } = { parties: [] };

  constructor(public surroundings: Surroundings) {}

  /** The zone that the words say the card is in. */
  get zone(): Zone | undefined {
    return this.rebuilder.zone;
  }

  /** Links a trigger's event, whose parties its effect can then speak of. */
  event(patterns: readonly Pattern[]): readonly Pattern[] {
    const linked = this.link(patterns);
    this.add(...this.partiesTo(patterns));
    this.rebuilder.eventAmount = amountOfEvent(patterns);
    return linked;
  }

  /** Goes on inside the replacement that the last sentence made. */
  resume(): void {
    this.add(...this.held.parties);
    this.rebuilder.eventAmount = this.held.amount;
  }

  /** Links something that later words cannot look back into, such as one mode. */
  apart<T>(work: () => T): T {
    const { earlier } = this;
    const result = this.rebuilder.apart(work);
    this.earlier = earlier;
    return result;
  }

  /** Links what may happen in place of the sentence before. Later words cannot tell whose choices they mean. */
  alternative<T>(tree: T): T {
    const known = new Set(this.earlier.map(({ ref }) => ref));
    // What the usual instruction would have taken from a pile is still among them.
    const taken = pronounsIn(tree).some(({ sense }) => sense.part === 'pile')
      ? this.earlier.filter(({ kind, from }) => kind === 'chosen' && from === 'move')
      : [];
    this.earlier = this.earlier.filter((one) => !taken.includes(one));
    const linked = this.link(tree);
    this.lose(({ ref, kind }) => !known.has(ref) && kind !== 'create' && ref.kind === 'bound');
    return linked;
  }

  /** Links more of a token's description, which cannot speak of the token itself. */
  beforeToken<T>(tree: T): T {
    const { earlier } = this;
    this.earlier = earlier.filter(({ kind }) => kind !== 'create');
    const linked = this.link(tree);
    this.earlier = earlier;
    return linked;
  }

  link<T>(tree: T): T {
    const occurrences = occurrencesIn(tree);
    const names = this.namesFor(occurrences);
    const opened = new Set<object>();
    this.settled = new Map();
    // After "a card discarded this way", "that card" is not one that was drawn in between.
    const parts = pronounsIn(tree).map(({ sense }) => sense.part);
    if (parts.includes('done') && parts.includes('pile')) unreadable();
    if (parts.includes('done')) this.earlier = this.earlier.filter(({ kind, isPile }) => kind !== 'draw' || isPile);
    for (const occurrence of occurrences) {
      const { node, path } = occurrence;
      for (const patterns of eventsAround(path).filter((one) => !opened.has(one))) {
        opened.add(patterns);
        this.add(...this.partiesTo(patterns));
      }
      if (isPronoun(node)) this.resolve(node, occurrence);
      else this.introduce(occurrence, names.get(keyOf(node)));
    }
    const { on = [] } = nodesOf(tree, 'replacement').at(-1) ?? {};
    this.held = { parties: this.partiesTo(on), amount: amountOfEvent(on) };
    this.earlier = this.earlier.filter(({ event }) => !event || !opened.has(event));
    // What was chosen or made for one of several is gone by the next sentence.
    const passing = occurrences.filter(isForOneOfSeveral).map(({ node }) => this.settled.get(keyOf(node))?.ref);
    const picked = this.earlier.filter(
      ({ ref, kind, from, nature }) =>
        passing.includes(ref) && kind === 'chosen' && from === 'choose' && nature.of === 'object',
    );
    this.lose(({ ref }) => passing.includes(ref));
    for (const one of picked)
      if (one.ref.kind === 'bound') this.add({ ...one, ref: everyOne(one.ref.name), plural: true });
    return this.rebuilder.rebuild(tree, this.settled, this.surroundings);
  }

  private add(...things: readonly Antecedent[]): void {
    this.earlier = [...things.toReversed(), ...this.earlier];
  }

  private lose(test: (thing: Antecedent) => boolean): void {
    this.earlier = this.earlier.map((one) => (test(one) ? { ...one, isLost: true } : one));
  }

  private natureOf(ref: Ref): Nature {
    return natureOf(ref, (one) => (isPlaced(one) && isPronoun(one) ? this.settled.get(keyOf(one))?.nature : undefined));
  }

  private partiesTo(patterns: readonly Pattern[]): Antecedent[] {
    return partiesTo(patterns, (ref) => this.natureOf(ref));
  }

  /** Targets and choices are numbered in the order of the text. */
  private namesFor(occurrences: readonly Occurrence[]): Map<string, Ref> {
    const names = new Map<string, Ref>();
    for (const { node } of occurrences.toSorted((a, b) => a.node.at - b.node.at)) {
      const sort = NAMES[node.kind];
      if (!sort) continue;
      this.counts.set(sort, (this.counts.get(sort) ?? 0) + 1);
      names.set(keyOf(node), bound(`${sort} ${this.counts.get(sort)}`));
    }
    return names;
  }

  private introduce({ node, path, paths }: Occurrence, name: Ref | undefined): void {
    if (node.kind === 'mill' && name && !isSeveralPlayers(node.who)) {
      const milled = { ref: name, nature: A_CARD, kind: 'draw', from: 'mill', plural: node.amount !== 1, isPile: true };
      this.settled.set(keyOf(node), milled);
      this.add(milled);
      return;
    }
    if (node.kind === 'draw' && !isSeveralPlayers(node.who) && !passes(path, ['forEach'])) {
      this.add({ ref: { ...DRAWN }, nature: A_CARD, kind: 'draw', plural: node.amount !== 1 });
      return;
    }
    if (node.kind === 'draw' || node.kind === 'mill') {
      this.add({ ref: DONE, nature: A_CARD, kind: 'draw', plural: false, isLost: true });
      return;
    }
    if (node.kind === 'create' || node.kind === 'castNow') {
      const original = node.kind === 'create' && node.token.kind === 'copy' ? this.natureOf(node.token.of) : undefined;
      const nature = node.kind === 'create' ? natureOfToken(node.token, original) : A_SPELL;
      const made = {
        ref: { ...MADE },
        nature,
        kind: node.kind,
        phrase: node,
        plural: node.kind === 'create' && node.amount !== 1,
      };
      this.lose(({ kind }) => kind === 'create' || kind === 'castNow');
      this.settled.set(keyOf(node), made);
      this.add(made);
      return;
    }
    const { other, personal } = saidOf(node);
    // "Each other player" and "the chosen player" may look back to a player in this ability.
    const looksBack =
      (other || node.kind === 'chosenPlayer') &&
      this.earlier.some(({ nature, kind }) => nature.of === 'player' && kind !== node.kind);
    const meant =
      node.kind === 'chosenPlayer'
        ? this.earlier.find(({ nature, from }) => nature.of === 'player' && from === 'choose')
        : undefined;
    if (meant) {
      this.settled.set(keyOf(node), meant);
      return;
    }
    const [player, another] = this.earlier.filter(({ nature }) => nature.of === 'player');
    if (other && player && !another && !player.plural && !player.isLost) {
      const ref: Ref = {
        kind: 'playersWho',
        among: PLAYERS,
        condition: untrue({ kind: 'among', ref: AFFECTED, in: player.ref }),
      };
      this.settled.set(keyOf(node), { ref, nature: player.nature, plural: true });
      return;
    }
    if (looksBack || (personal && this.surroundings.self.isSpell)) unreadable();
    // A static ability remembers nothing, so its later words say the same again.

    const ref =
      name && !(isStaticPath(path) && node.kind === 'top')
        ? name
        : attempt(() => this.rebuilder.copy(node, this.settled, this.surroundings));
    const thing = actedOn(
      {
        ref: ref ?? node,
        kind: node.kind,
        phrase: node,
        nature: this.natureOf(node),
        plural: isPlural(node),
        isPile:
          node.kind === 'top' ||
          ('among' in node &&
            node.among.kind === 'each' &&
            isPlural(node) &&
            passes(path, ['search', 'reveal', 'move'])) ||
          (node.kind === 'each' && this.natureOf(node).isCard),
        isLost:
          !ref ||
          ((node.kind === 'both' ? node.of : [node]).some(({ kind }) => kind === 'each') && passes(path, STATICS)),
        isAside: isInPassing(path) && !saidOf(node).zone,
      },
      paths,
    );
    this.settled.set(keyOf(node), thing);
    this.add(...impliedPlayer(node, thing), thing);
  }

  private resolve({ sense }: Pronoun, { node, path, paths }: Occurrence): void {
    if (sense.part === 'done') return;
    if (sense.of === 'player' && isOfEventPlayer(path)) {
      this.settled.set(keyOf(node), { ref: EVENT_PLAYER, nature: A_PLAYER, plural: false });
      return;
    }
    const clause = clauseOf(path);
    // "It deals 4 damage instead" is said of what dealt damage a moment ago, and not of what it hit.
    const isDealer =
      clause?.kind === 'damage' &&
      clause.field === 'source' &&
      !sense.noun &&
      !sense.plural &&
      !passes(path, ['triggered']);
    const dealer = isDealer ? this.rebuilder.dealer : undefined;
    const hasMilled = this.rebuilder.last === 'mill' || mentions(path[0]?.outer, 'mill');
    const found: Antecedent = dealer
      ? { ref: dealer, nature: this.natureOf(dealer), plural: false }
      : antecedentOf(sense, path, { earlier: this.earlier, self: this.surroundings.self, hasMilled });
    const isOfAll = sense.plural || (sense.part === 'apart' && passes(path, ['target']));
    const spreader =
      isOfAll && found.nature.of === 'object' && !isStaticPath(path) ? undefined : spreaderAround(found, path);
    // In "each opponent and each creature they control", it is all one whose creature it is.
    const isAnyOfThem =
      path.at(-1)?.kind === 'controlledBy' &&
      found.clauses?.some((one) => isInside(path, one) && isNode(one) && one.kind === 'damage');
    if (!spreader && (found.isLost || (found.plural && found.nature.of === 'player' && !isAnyOfThem))) unreadable();
    if (asksOfCardLeft(found, path)) unreadable();
    const ref = spreader ?? seenFrom(path, found);
    this.settled.set(keyOf(node), { ...found, ref });
    if (sense.part === 'apart' || sense.part === 'pile') return;
    if (!passes(path, DESCRIPTIONS))
      this.add(
        actedOn({ ...found, isAside: isInPassing(path), event: undefined, role: found.role ?? found.event }, paths),
      );
  }
}

const isStaticPath = (path: Path): boolean => passes(path, ['continuous']);

/** After "dies", "if it's a creature card" asks about the card, and a condition sees only the permanent that it was. */
function asksOfCardLeft({ event, role = event }: Antecedent, path: Path): boolean {
  const { outer, kind, field } = path.at(-1) ?? {};
  if (!outer || kind !== 'matches' || field !== 'ref') return false;
  const hasLeft = nodesOf(role, 'event').some(({ verb, from }) => verb === 'leave' && from === 'battlefield');
  const parts = partsOf(Reflect.get(outer, 'filter'));
  return hasLeft && parts.length > 1 && parts.some((part) => part.kind === 'not' && part.filter.kind === 'token');
}

function isPlural(ref: Ref): boolean {
  if (ref.kind === 'target' || ref.kind === 'chosen') return ref.max !== 1;
  if (ref.kind === 'top' || ref.kind === 'atRandom') return ref.count !== 1 || 'until' in ref;
  return ref.kind === 'each' || ref.kind === 'those' || (isSeveralPlayers(ref) && saidOf(ref).plural !== false);
}

/** Inside another description, or as a measure. What a condition tests is its subject, and so not in passing. */
function isInPassing(path: Path): boolean {
  return passes(path, DESCRIPTIONS) || (passes(path, MEASURES) && !passes(path, ['compare'], ['amount']));
}

function isForOneOfSeveral({ node, path }: Occurrence): boolean {
  const isShared = path.some(({ outer }) =>
    ['who', 'by'].some((field) => isSeveralPlayers(Reflect.get(outer, field) ?? MADE)),
  );
  return (
    (passes(path, ['forEach'], ['action']) &&
      (node.kind === 'create' || node.kind in NAMES) &&
      node.kind !== 'target') ||
    (isShared && (node.kind === 'chosen' || node.kind === 'top' || node.kind === 'atRandom'))
  );
}

/** The events of the triggers and replacements in whose effect a phrase lies. */
function eventsAround(path: Path): (readonly Pattern[])[] {
  return path.flatMap(({ outer, kind, field }) =>
    (kind === 'triggered' || kind === 'replacement') &&
    field !== 'on' &&
    field !== 'while' &&
    Reflect.get(outer, 'on').length > 0
      ? [(outer as Ability & { kind: 'triggered' }).on]
      : [],
  );
}

/** The name of the one in hand, where the pronoun is inside something that goes through several. */
function spreaderAround({ spread = [] }: Antecedent, path: Path): Ref | undefined {
  const link = path.find(({ outer }) => spread.includes(outer));
  if (!link) return undefined;
  // An ability's condition is tested once, and not for each thing that it affects.
  if (link.field === 'while' || link.field === 'duration') unreadable();
  return link.kind === 'forEach'
    ? bound(Reflect.get(link.outer, 'as'))
    : link.kind === 'damage'
      ? bound('dealer')
      : AFFECTED;
}

/** How a party to an event is named from inside a delayed trigger or a shield. */
function seenFrom(path: Path, { ref, event, role = event }: Antecedent): Ref {
  const [inner, ...deeper] = eventsAround(path);
  if (!role || !inner || inner === role) return ref;
  if (deeper.length > 0) unreadable();
  return asEarlier(ref);
}

/** In "an opponent casts a spell that shares a name with a card in their graveyard", it is whoever is doing so. */
function isOfEventPlayer(path: Path): boolean {
  return path.some(
    ({ outer, field }) =>
      (field === 'subject' || field === 'agent') && 'player' in outer && isSeveralPlayers(outer.player as Ref),
  );
}
