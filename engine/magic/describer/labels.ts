import type { Node } from '../../core/language/dialect';
import { isNode, walk } from '../../core/language/tree';
import type { Ability, Filter, Pattern, Ref } from '../language/dialect';
import { CHOSEN, partsOf, usesName } from '../language/phrases';
import { nodesOf } from '../language/searches';
import { pluralOf } from '../types';

/** Gives each name in an ability the words by which a judge would know it: "that creature", "the token". */

interface Label {
  readonly words: string;
  readonly plural: boolean;
}

/** What a card calls itself, and what it is attached to. */
export interface Setting {
  readonly self: string;
  readonly bearer: string;
}

export const labelOf = (ref: Ref): Label | undefined => ('label' in ref ? (ref.label as Label) : undefined);

type Labels = Map<string, Label>;

const one = (words: string): Label => ({ words, plural: false });
const PLAYER = one('that player');

/** The one word for what a filter finds. */
function headOf(filter: Filter): string {
  const parts = partsOf(filter);
  const zone = parts.find((part) => part.kind === 'zone')?.zone;
  if (zone === 'stack')
    return parts.some((part) => part.kind === 'not' && part.filter.kind === 'status') ? 'spell' : 'spell or ability';
  if (zone ? zone !== 'battlefield' : parts.some((part) => part.kind === 'not' && part.filter.kind === 'token'))
    return 'card';
  const type = parts.findLast((part) => part.kind === 'type')?.type.toLowerCase();
  const subtype = parts.findLast((part) => part.kind === 'subtype')?.subtype;
  return type ?? (subtype === CHOSEN ? undefined : subtype) ?? (zone || filter.kind === 'any' ? 'permanent' : 'source');
}

export function nounOf(ref: Ref, labels: Labels = new Map()): string {
  switch (ref.kind) {
    case 'each':
      return headOf(ref.filter);
    case 'target':
    case 'chosen':
    case 'atRandom':
    case 'allBut':
      return nounOf(ref.among, labels);
    case 'both':
      return [...new Set(ref.of.map((part) => nounOf(part, labels)))].reduce((a, b) =>
        [a, b].some((noun) => noun.includes('player')) ? 'permanent or player' : 'permanent',
      );
    case 'those':
      return partsOf(ref.filter).some((part) => part.kind === 'zone' && part.zone === 'battlefield')
        ? headOf(ref.filter)
        : 'card';
    case 'top':
    case 'exiled':
      return 'card';
    case 'self':
    case 'bearer':
    case 'sources':
    case 'grantor':
    case 'paired':
    case 'haunted':
    case 'sourceOf':
      return 'permanent';
    case 'bound':
      return labels.get(ref.name)?.words.split(' ').at(-1) ?? 'one';
    default:
      return 'player';
  }
}

function labelFor(ref: Ref, plural: boolean, labels: Labels, adjective = ''): Label {
  const noun = nounOf(ref, labels);
  const determiner = adjective ? `the ${adjective}` : plural ? 'those' : 'that';
  return { words: `${determiner} ${plural ? noun.split(' or ').map(pluralOf).join(' or ') : noun}`, plural };
}

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth'];

/** Where an ability has several targets or choices, they are told apart by their order. */
function bindersOf(tree: unknown, outer: Labels): Labels {
  const labels = new Map(outer);
  const binders: (Ref & { readonly as: string })[] = [];
  walk(tree, (node) => void (Reflect.get(node, 'as') && binders.push(node as (typeof binders)[number])));
  for (const kind of binders.length > 0 ? (['target', 'chosen', 'each', 'those', 'top', 'atRandom'] as const) : []) {
    const refs = [...new Map(binders.flatMap((ref) => (ref.kind === kind ? [[ref.as, ref] as const] : [])))];
    for (const [name, ref] of refs.toSorted(([a], [b]) => a.localeCompare(b))) {
      const alike = refs
        .filter(([, other]) => nounOf(other, labels) === nounOf(ref, labels))
        .map(([other]) => other)
        .sort();
      const order = alike.length > 1 ? `${ORDINALS[alike.indexOf(name)] ?? 'last'} ` : '';
      const plural = 'max' in ref ? ref.max !== 1 : !('count' in ref) || ref.count !== 1 || 'until' in ref;
      labels.set(
        name,
        labelFor(ref, plural, labels, kind === 'target' ? `${order}target` : kind === 'chosen' ? `${order}chosen` : ''),
      );
    }
  }
  return labels;
}

const PARTS: Readonly<Record<string, readonly [agent: string, subject: string]>> = {
  damage: ['the source of that damage', 'the recipient of that damage'],
  block: ['the blocker', 'the attacker'],
  attack: ['the attacker', 'what it attacks'],
};

function rolesOf([pattern]: readonly Pattern[], plural: boolean, labels: Labels, setting: Setting): Labels {
  const roles = new Map(labels);
  if (!pattern) return roles;
  const { what, agent, subject } = pattern;
  const label = (ref: Ref | undefined, other: Ref | undefined, part: string | undefined): Label => {
    if (ref?.kind === 'self' || ref?.kind === 'bearer') return one(setting[ref.kind]);
    if (ref?.kind === 'you') return one('you');
    if (ref?.kind === 'bound' || ref?.kind === 'target')
      return labels.get(ref.kind === 'bound' ? ref.name : ref.as) ?? one('it');
    const isTwin = other && ref && other.kind !== 'self' && nounOf(other, labels) === nounOf(ref, labels);
    if (!ref || (isTwin && part)) return one(part ?? 'that spell or ability');
    return labelFor(ref, plural && ref.kind === 'each', labels);
  };
  for (const role of ['subject', 'agent']) roles.set(`earlier ${role}`, labels.get(role) ?? one('that one'));
  roles.set('agent', label(agent, subject, PARTS[what.verb]?.[0]));
  roles.set('subject', label(subject, agent, PARTS[what.verb]?.[1] ?? (subject ? undefined : 'that player')));
  return roles;
}

/** The names that a node binds for the words inside it. */
function within(node: Node, labels: Labels, setting: Setting): Labels {
  const part = node as Ability | (Ref & { kind: 'each' });
  if (part.kind === 'triggered' || part.kind === 'replacement')
    return rolesOf(part.on, part.kind === 'triggered' && part.batched === true, labels, setting);
  const { who, by, of, to, affects, blows, as } = node as Partial<
    Record<'who' | 'by' | 'of' | 'to' | 'affects', Ref>
  > & {
    readonly blows?: readonly { readonly to: Ref }[];
    readonly as?: string;
  };
  if (node.kind === 'forEach' && of && as) return new Map(labels).set(as, labelFor(of, false, labels));
  if (
    (who && who.kind !== 'bound') ||
    (node.kind === 'may' && by) ||
    node.kind === 'someone' ||
    node.kind === 'amongPlayers'
  )
    return new Map(labels).set('affected', PLAYER);
  const spread = affects ?? blows?.[0]?.to ?? (node.kind === 'apply' || node.kind === 'addCounters' ? to : undefined);
  // In "each player puts a counter on a creature they control", it is still the player.
  const isOfPlayer =
    spread !== undefined && spread.kind !== 'playersWho' && spread.kind !== 'both' && usesName(spread, 'affected');
  return spread && !isOfPlayer ? new Map(labels).set('affected', labelFor(spread, false, labels)) : labels;
}

/** A target is described where it first comes up, and only named after that. */
export function labelled(ability: Ability, setting: Setting): Ability {
  const described = new Set<string>();
  const tag = (ref: Ref, label: Label | undefined): Ref => (label ? Object.assign({}, ref, { label }) : ref);
  const visit = (tree: unknown, outer: Labels): unknown => {
    if (typeof tree !== 'object' || tree === null || 'label' in tree) return tree;
    if (Array.isArray(tree)) return tree.map((item) => visit(item, outer));
    const ref = tree as Ref;
    if (ref.kind === 'self' || ref.kind === 'bearer') return tag(ref, one(setting[ref.kind]));
    if (ref.kind === 'bound') return tag(ref, outer.get(ref.name));
    if (ref.kind === 'target' && described.has(ref.as)) return tag(ref, outer.get(ref.as));
    if (ref.kind === 'target') described.add(ref.as);
    const labels = isNode(tree) ? within(tree, outer, setting) : outer;
    const copy: Record<string, unknown> = { ...tree };
    for (const field in copy) {
      const child = copy[field];
      // An ability that is granted is worded on its own, as that of whatever has it.
      if (typeof child !== 'object' || field === 'abilities' || field === 'plus' || field === 'face') continue;
      const isOutside = field === 'on' && !nodesOf(child, 'event').some((event) => 'while' in event);
      copy[field] =
        field === 'modes'
          ? (child as unknown[]).map((mode) => visit(mode, bindersOf(mode, labels)))
          : visit(child, isOutside ? outer : labels);
    }
    return copy;
  };
  const made = nodesOf(ability, 'create').at(-1);
  const start: Labels = new Map([
    [
      'made',
      made ? { words: made.amount === 1 ? 'the token' : 'the tokens', plural: made.amount !== 1 } : one('that spell'),
    ],
  ]);
  return visit(ability, bindersOf(ability, start)) as Ability;
}
