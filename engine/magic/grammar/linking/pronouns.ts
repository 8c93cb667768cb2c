import { SELF } from '../../../core/language/builders';
import { canonical } from '../../../core/language/tree';
import type { Ref } from '../../language/dialect';
import { all, both, DONE, FOUND, inZone, is, not, TESTED } from '../../language/phrases';
import { mentions } from '../../language/searches';
import type { Sense } from '../mentions';
import { uses } from '../mentions';
import type { Antecedent } from './antecedents';
import { A_CARD, ANYTHING, FIT, fitOf, isOfSort, type Nature, natureOfFilter } from './natures';
import { clauseOf, isInside, type Path, passes } from './occurrences';
import { unreadable } from './unreadable';

/** Which earlier thing a pronoun stands for. Where English leaves real doubt, the paragraph is not read. */

interface Discourse {
  /** Latest first. */
  readonly earlier: readonly Antecedent[];
  /** The object that has the ability. */
  readonly self: Nature;
  /** Cards have just been milled. */
  readonly hasMilled: boolean;
}

const isSelf = ({ ref }: Antecedent): boolean => ref.kind === 'self';
const isSpread = ({ spread = [] }: Antecedent, path: Path): boolean => spread.some((whole) => isInside(path, whole));
const standing = (ref: Ref, nature: Nature, plural: boolean): Antecedent => ({ ref, nature, plural });

function agrees({ of, plural = false, isYours, noun }: Sense, thing: Antecedent, path: Path): boolean {
  const sort = thing.nature.of;
  if (isYours !== undefined && isYours !== thing.nature.isYours) return false;
  // A Curse is attached to "them".
  if (plural && !noun && sort === 'player' && path.at(-1)?.kind === 'attachedTo') return true;
  if (of === 'player' || of === 'either') return sort !== 'object';
  if (of === 'them') return sort !== 'object' || thing.plural;
  return sort !== 'player' && (thing.plural === plural || thing.isLost === true || isSpread(thing, path));
}

const ON_CARDS: readonly string[] = ['castNow', 'reveal', 'discard'];
const ON_PERMANENTS: readonly string[] = [
  'apply',
  'tap',
  'untap',
  'addCounters',
  'transform',
  'sacrifice',
  'regenerate',
];

/** Whether the clause could be said of it: nobody casts a token, or untaps what they have just sacrificed. */
function suits(thing: Antecedent, path: Path, noun: string | undefined): boolean {
  const { outer = {}, kind = '' } = clauseOf(path) ?? {};
  const isOfCard =
    ON_CARDS.includes(kind) || passes(path, ['allow']) || (kind === 'matches' && mentions(outer, 'token'));
  if (thing.kind === 'draw') return isOfCard || noun === 'card';
  // "Any target" may be a player, who has no power and cannot be sacrificed.
  if (thing.nature.of === 'either' && (kind === 'statOf' || (kind === 'sacrifice' && !noun))) return false;
  const isPlaying = kind === 'castNow' || path.some(({ outer }) => Reflect.get(outer, 'permission') === 'play');
  if (
    isPlaying &&
    thing.nature.isPermanent &&
    !thing.nature.isCard &&
    !thing.nature.isSpell &&
    thing.event &&
    !passes(path, ['each', 'controllerOf'])
  )
    return false;
  if (path.at(-1)?.kind === 'copy' && thing.kind === 'create' && noun && noun !== 'token') return false;
  const isOfPermanent =
    ['addCounters', 'tap', 'untap'].includes(kind) || (kind === 'apply' && mentions(outer, 'boost'));
  if (isOfPermanent && thing.nature.isSpell && !thing.nature.isPermanent && thing.nature.words.length === 0)
    return false;
  if (isOfPermanent && noun && thing.event && thing.nature.isCard && !thing.nature.hasArrived) return false;
  if (kind === 'unattach') return fitOf(thing.nature, 'Equipment') > FIT.no;
  if (kind === 'copySpell') return thing.nature.isSpell === true || thing.nature.isCard === true;
  if (ON_PERMANENTS.includes(kind) && path.at(-1)?.kind !== 'copy')
    return thing.kind !== 'chosen' || (thing.from !== 'sacrifice' && thing.from !== 'discard');
  return !(isOfCard && thing.kind === 'create');
}

/** What already plays another part in the clause would be called "itself", however often it has been spoken of since. */
function isOtherPart(thing: Antecedent, earlier: readonly Antecedent[], path: Path): boolean {
  const { outer = {}, kind } = clauseOf(path) ?? {};
  const mentioned = thing.plural ? earlier.filter(({ ref }) => ref === thing.ref) : [thing];
  return kind !== 'controllerOf' && kind !== 'ownerOf' && mentioned.some(({ clauses }) => clauses?.includes(outer));
}

/** The latest that the noun is known to suit, or else the latest that it may. */
function byNoun(noun: string, things: readonly Antecedent[]): Antecedent | undefined {
  const fitting = ({ nature }: Antecedent): number => fitOf(nature, noun);
  const named = things.filter((one) => !isSelf(one) || (noun === 'spell' && one.event));
  const found = named.find((one) => fitting(one) >= FIT.implied) ?? named.find((one) => fitting(one) === FIT.maybe);
  if (!found?.event) return found;
  // The parties to one event are equally recent. "Equipped creature" would have been said again.
  const rank = (one: Antecedent): number =>
    fitting(one) >= FIT.implied && one.kind === 'bearer' ? FIT.maybe + 0.5 : fitting(one);
  const [best, next] = named.filter(({ event }) => event === found.event).toSorted((a, b) => rank(b) - rank(a));
  return best && next && rank(best) === rank(next) ? undefined : best;
}

/** Of the parties to one event, someone who is surely a player comes before "you or a permanent". */
function someone(things: readonly Antecedent[], isOpponent: boolean): Antecedent | undefined {
  const [latest] = things;
  const parties = things.filter(({ event, nature }) => event && event === latest?.event && nature.of === 'player');
  return parties.find(({ kind }) => isOpponent && kind === 'opponents') ?? parties[0] ?? latest;
}

function bare(
  { of, other: isOther, isOpponent = false }: Sense,
  candidates: readonly Antecedent[],
  path: Path,
): Antecedent | undefined {
  if (of !== 'object') return of === 'player' ? someone(candidates, isOpponent) : candidates[0];
  // Nobody reveals a permanent, and the card itself may not be attacking.
  const other = isOther || ['reveal', 'attackedBy'].includes(clauseOf(path)?.kind ?? '');
  const things = candidates.filter(({ kind }) => kind !== 'castNow');
  const found = other
    ? (things.find((one) => !isSelf(one)) ?? things[0])
    : (things.find(({ isAside, nature }) => !isAside || nature.isSpell) ?? things[0]);
  if (!found?.event) return found;
  const rival = things.find((one) => one !== found && one.event === found.event && !isSelf(one));
  // "Whenever ~ blocks a creature, destroy it."
  const isEither = rival?.nature.isPermanent && (!rival.isAside || clauseOf(path)?.field === 'what');
  return (isEither && !found.isAside) || (found.isAside && found.nature.isSpell && !other) ? undefined : found;
}

/** "Other" is other than the last thing named that the description would take in, or else than the card itself. */
function apart({ earlier, self }: Discourse, path: Path): Antecedent {
  const { outer } = path.findLast(({ kind }) => kind === 'each' || kind === 'those') ?? {};
  const sort = outer ? natureOfFilter((outer as Ref & { kind: 'each' }).filter) : self;
  const isGone = ({ kind, nature }: Antecedent): boolean =>
    kind !== 'target' && nature.isCard === true && !nature.hasArrived && sort.isPermanent === true;
  const isPicked = ({ kind }: Antecedent): boolean => kind === 'target' || kind === 'chosen';
  const rivals = earlier.filter(
    (one) =>
      one.nature.of !== 'player' &&
      one.kind !== 'draw' &&
      one.kind !== 'haunted' &&
      !isGone(one) &&
      !(one.event && one.kind === 'target') &&
      // A target is chosen before a cost is paid.
      !(one.kind === 'chosen' && one.from === 'sacrifice' && passes(path, ['target'])) &&
      (!one.plural || isPicked(one) || isSpread(one, path) || (!one.isLost && !isOfSort(self, sort))) &&
      isOfSort(isSelf(one) ? self : one.nature, sort),
  );
  const [latest] = rivals;
  if (!latest || isSelf(latest)) return standing(SELF, self, false);
  const found =
    rivals.find(({ event, kind }) => event === latest.event && kind !== 'bearer' && kind !== 'self') ?? latest;
  const isPlain = !latest.event || latest.kind === 'bearer' || latest.kind === 'both' || !isOfSort(self, sort);
  return isPlain ? (latest.event ? found : latest) : unreadable();
}

function fromPile({ part, from, isEvery }: Sense, { earlier, hasMilled }: Discourse): Antecedent {
  const index = earlier.findIndex(({ isPile }) => isPile);
  const pile = earlier[index];
  if (!pile) return part === 'pile' && hasMilled ? standing(DONE, A_CARD, true) : unreadable();
  if (from && !from.some((kind) => kind === pile.from)) unreadable();
  const isFellow = (one: Antecedent): boolean =>
    one.ref !== pile.ref &&
    one.kind !== 'both' &&
    one.from === pile.from &&
    (pile.isExiled ? one.isExiled === true : one.kind === 'each' && one.from === 'reveal');
  // Cards that were exiled or revealed along with them could be meant too.
  if (part === 'pile' && earlier.some((one, place) => isFellow(one) && (place > index || one.kind === 'atRandom')))
    unreadable();
  // What has been moved is no longer among them, and what has only been chosen is not among the rest.
  const taken = earlier
    .slice(0, index)
    .filter(
      (one) =>
        one.kind === 'chosen' && (part === 'rest' ? !one.hasLeft && !one.nature.isPermanent : one.from === 'move'),
    );
  if (part === 'pile' && (isEvery || taken.length === 0)) return pile;
  if (
    [pile, ...taken].some(({ isLost }) => isLost) ||
    (part === 'rest' && (pile.kind === 'each' || pile.kind === 'draw' || pile.isExiled))
  )
    unreadable();
  const others = [...new Set(taken.toReversed().map(({ ref }) => ref))].map((ref) => not(is(ref)));
  const filter = all(...(part === 'rest' ? [inZone('library')] : []), ...others);
  return standing({ kind: 'those', of: pile.ref, filter }, A_CARD, true);
}

export function antecedentOf(sense: Sense, path: Path, discourse: Discourse): Antecedent {
  const { noun, from, part } = sense;
  const { earlier } = discourse;
  if (sense.isThird) {
    const [second, first, another] = earlier.filter(({ kind }) => kind === 'target');
    return first && second && !another ? standing(both(first.ref, second.ref), ANYTHING, true) : unreadable();
  }
  if (part === 'apart') return apart(discourse, path);
  if (part === 'pile' || part === 'rest') return fromPile(sense, discourse);
  const exiles = new Set(
    earlier.flatMap(({ isExiled, kind, ref }) => (isExiled && kind !== 'self' ? canonical(ref) : [])),
  );
  if (sense.isEvery && exiles.size > 1 && earlier.find(({ isExiled }) => isExiled)?.kind !== 'both') unreadable();
  if (part === 'exiled') return earlier.find(({ isExiled }) => isExiled) ?? standing({ kind: 'exiled' }, A_CARD, false);
  if (from)
    return earlier.find((one) => from.some((kind) => kind === one.from) && one.nature.of !== 'player') ?? unreadable();
  // In "a creature with toughness greater than its power", "its" is what is being tested, unless something else could be meant.
  if (!noun && !sense.compared && sense.of === 'object' && passes(path, ['stat']))
    return earlier.some(({ nature }) => nature.of !== 'player') ? unreadable() : standing(TESTED, ANYTHING, false);
  // In "if it's a spell with lesser mana value", "it" has just been said of another.
  if (sense.compared && passes(path, ['matches'], ['filter'])) unreadable();
  const things = earlier.filter(
    (one) =>
      !(one.phrase && isInside(path, one.phrase)) &&
      agrees(sense, one, path) &&
      suits(one, path, noun) &&
      !isOtherPart(one, earlier, path),
  );
  // The card may have been named inside a fixed phrase, such as "exiled with ~".
  if (!noun && !sense.plural && earlier.length === 0 && passes(path, ['continuous'], ['affects']))
    return standing(SELF, discourse.self, false);
  const found = (noun ? byNoun(noun, things) : bare(sense, things, path)) ?? unreadable();
  // After "until you reveal four land cards", "those cards" are all that were revealed.
  const isWhole = sense.plural && !sense.isTyped && found.kind === 'chosen' && uses(found.phrase, FOUND);
  return isWhole ? (things.find(({ isPile }) => isPile) ?? unreadable()) : found;
}
