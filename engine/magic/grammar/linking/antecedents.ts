import type { Action, Filter, Ref } from '../../language/dialect';
import { controllerOf, ownerOf, partsOf, TOKEN } from '../../language/phrases';
import { mentions, nodesOf } from '../../language/searches';
import { A_PLAYER, type Nature } from './natures';
import { clauseOf, type Path } from './occurrences';

/** Something that a later pronoun could stand for. */
export interface Antecedent {
  /** How later words refer to it. */
  readonly ref: Ref;
  readonly nature: Nature;
  readonly plural: boolean;
  /** The kind of phrase that brought it in. */
  readonly kind?: string;
  /** The kind of instruction that last acted on it. */
  readonly from?: string;
  /** The instructions and events of which it is a subject or an object. */
  readonly clauses?: readonly object[];
  /** Within these, it is gone through one at a time. */
  readonly spread?: readonly object[];
  /** It was named in passing, so "it" means it only where nothing else will do. */
  readonly isAside?: boolean;
  /** The patterns of the event in which it takes part. */
  readonly event?: object;
  /** The event in which it has the role by which it is named, once it has been spoken of again. */
  readonly role?: object;
  /** The words could mean it, but the effect has no way to say so. */
  readonly isLost?: boolean;
  readonly isPile?: boolean;
  readonly isExiled?: boolean;
  /** It has been moved, and not into a library. */
  readonly hasLeft?: boolean;
  /** The words that brought it in. Nothing within them can stand for it. */
  readonly phrase?: object;
}

const TO_GRAVEYARD: readonly string[] = ['destroy', 'sacrifice', 'discard', 'counter'];

/** The places where several are gone through one at a time. */
const SPREADS: readonly string[] = [
  'apply to',
  'continuous affects',
  'addCounters to',
  'forEach of',
  'may by',
  'damage source',
  'blow to',
];

function spreaderOf(path: Path): object[] {
  const { outer, kind = 'blow', field } = path.at(-1) ?? {};
  return outer && !('divided' in outer) && (field === 'who' || SPREADS.includes(`${kind} ${field}`)) ? [outer] : [];
}

/** The thing as the instructions that name it leave it. */
export function actedOn(thing: Antecedent, paths: readonly Path[]): Antecedent {
  const links = paths.flatMap((path) => clauseOf(path) ?? []);
  const action = links.findLast(({ field, kind }) => kind && (field === 'what' || field === 'ref'))?.outer as
    | Action
    | undefined;
  const to = action?.kind === 'move' ? action.to : TO_GRAVEYARD.includes(action?.kind ?? '') ? 'graveyard' : undefined;
  const moved = to === 'battlefield' ? { isPermanent: true, hasArrived: true } : to && { isCard: true };
  return {
    ...thing,
    nature: { ...thing.nature, ...moved },
    from: action?.kind ?? thing.from,
    clauses: links.map(({ outer }) => outer),
    spread: [...(thing.spread ?? []), ...(thing.plural ? paths.flatMap(spreaderOf) : [])],
    isExiled: thing.isExiled || to === 'exile',
    hasLeft: to !== undefined && to !== 'library',
  };
}

/** "A creature an opponent controls" also brings in that player. */
export function impliedPlayer(phrase: Ref, { ref, plural, event }: Antecedent): Antecedent[] {
  const [description] = nodesOf(phrase, 'each');
  const [only, ...others] = partsOf(description?.filter ?? TOKEN);
  // Joined descriptions each have their shared "an opponent controls".
  const options = only?.kind === 'any' && others.length === 0 ? only.of : [description?.filter ?? TOKEN];
  const relation = (options.every((one) => mentions(one, 'opponents', 'players')) ? options.flatMap(partsOf) : []).find(
    (part): part is Filter & { kind: 'controlledBy' | 'ownedBy' } =>
      'players' in part && (part.players.kind === 'opponents' || part.players.kind === 'players'),
  );
  if (!relation || plural || phrase.kind === 'controllerOf' || phrase.kind === 'ownerOf') return [];
  return [{ ref: (relation.kind === 'ownedBy' ? ownerOf : controllerOf)(ref), nature: A_PLAYER, plural, event }];
}
