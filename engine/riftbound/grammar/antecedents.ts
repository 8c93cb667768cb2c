import { SELF, SUBJECT } from '../../core/language/builders';
import { canonical } from '../../core/language/tree';
import { theOnly } from '../../core/reader/listener';
import {
  BATTLEFIELDS,
  both,
  CARD,
  controllerOf,
  EQUIPPED,
  each,
  is,
  locationOf,
  not,
  ORIGIN,
  PICKED,
  PLACE,
  SEEN,
  zone,
} from '../language/builders';
import type { Ref } from '../language/dialect';
import { zonesNamed } from '../language/inspection';
import { nodesOf } from '../language/searches';
import type { Pronoun } from './pronouns';

/** Something that the text has spoken of, and that a later pronoun can stand for. */
export interface Antecedent {
  readonly ref: Ref;
  /** `source` is "me" or "this", and `cost` what a cost was paid with: "it" prefers any other. */
  readonly role: 'object' | 'source' | 'cost' | 'place' | 'player';
  readonly plural?: boolean;
  /** What is known of it: its selection's filter, say. */
  readonly words?: unknown;
  /** The name that it had until now, as when a chosen card is played. */
  readonly formerly?: Ref;
  /** For cards that were looked at: where they lie. */
  readonly zone?: string;
  /** The verb that took it off the top of a deck. */
  readonly takenBy?: string;
  /** An instruction has just played it. */
  readonly isNew?: boolean;
  /** It was only counted or copied. */
  readonly isInPassing?: boolean;
}

type Test = (antecedent: Antecedent) => boolean;

const hasRole =
  (...roles: readonly Antecedent['role'][]): Test =>
  ({ role }) =>
    roles.includes(role);
const isObject = hasRole('object');
const isOneObject: Test = (one) => isObject(one) && !one.plural && !one.isInPassing;
const isSeveral: Test = (one) => isObject(one) && !!one.plural;

function isOfType(name: string): Test {
  return (one) => {
    const types = nodesOf(one.words, 'type').map(({ type }) => type);
    const isEquipment = nodesOf(one.words, 'tag').some(({ tag }) => tag === 'Equipment');
    const fits = isEquipment ? name === 'Gear' : types.length === 0 || types[0] === name;
    return isObject(one) && !one.zone && fits;
  };
}

function isOnSide(...sides: readonly string[]): Test {
  return (one) => isObject(one) && sides.includes(nodesOf(one.words, 'controlledBy')[0]?.players.kind ?? '');
}

const isOffBoard: Test = (one) => isOneObject(one) && zonesNamed(one.words).some((name) => name !== 'board');
const isBearer: Test = (one) =>
  isOneObject(one) && nodesOf(one.words, 'state').some(({ state }) => state === 'equipped');

/** Each thing once, under its latest name. */
function distinct(earlier: readonly Antecedent[]): Antecedent[] {
  const isReplacedBy = (one: Antecedent, later: Antecedent): boolean =>
    one.role === later.role && [later.ref, later.formerly].some((ref) => canonical(ref) === canonical(one.ref));
  return earlier.filter((one, index) => !earlier.slice(index + 1).some((later) => isReplacedBy(one, later)));
}

/** The one antecedent that passes the first test that any passes. Where two do, there is none. */
function soleAmong(known: readonly Antecedent[], tests: readonly Test[]): Antecedent | undefined {
  return theOnly(tests.map((test) => known.filter(test)).find(({ length }) => length > 0) ?? []);
}

/** What a pronoun stands for, given what has been spoken of, oldest first. */
export function antecedentOf(word: Pronoun, earlier: readonly Antecedent[]): Ref | undefined {
  const known = distinct(earlier);
  // What has just been played draws "it" and "other" away from everything before it.
  const inFocus = known.slice(
    Math.max(
      0,
      known.findLastIndex((one) => isOneObject(one) && !!one.isNew),
    ),
  );
  const sole = (...tests: readonly Test[]): Ref | undefined => soleAmong(known, tests)?.ref;
  const focused = (...tests: readonly Test[]): Ref | undefined => soleAmong(inFocus, tests)?.ref;
  const soleOr = (fallback: Ref | undefined, test: Test, among = known): Ref | undefined =>
    among.some(test) ? soleAmong(among, [test])?.ref : fallback;
  const seen = known.findLast((one) => one.zone !== undefined);
  const isNotMe: Test = ({ role, ref }) => role === 'cost' || (role === 'source' && ref !== SELF);
  switch (word) {
    case 'it':
      return focused(isOneObject, isNotMe);
    case 'it, a card':
      return focused(isOffBoard, isOneObject, isNotMe);
    case 'it, a bearer':
      return sole(isBearer, isOneObject);
    case 'them':
      return known.some(isSeveral) ? sole((one) => isSeveral(one) && !one.isInPassing, isSeveral) : pairIn(known);
    case 'pair':
      return known.findLast(isObject)?.plural ? sole(isSeveral) : pairIn(known);
    case 'other':
      return soleOr(SELF, (one) => isOneObject(one) || (hasRole('source', 'cost')(one) && !one.plural), inFocus);
    case 'elsewhere':
      return soleOr(SELF, ({ role, ref }) => role !== 'player' && ref !== PLACE && ref !== ORIGIN);
    case 'there':
    case 'same location': {
      if (known.some(hasRole('place'))) return sole(hasRole('place'));
      const object = sole(isObject, hasRole('source'));
      // 359.3.f.3: where an event's subject was is noted as the ability triggers.
      return object === SUBJECT ? PLACE : object && locationOf(object);
    }
    case 'same controller': {
      const object = sole(isObject);
      return object && controllerOf(object);
    }
    case 'seen':
      return seen?.ref;
    case 'rest':
      return seen ? each(is(SEEN), zone(seen.zone ?? 'deck')) : restOfKind(known.find(({ ref }) => ref === PICKED));
    case 'paid with':
      return sole(hasRole('cost'), isOfType('Unit'));
    case 'given up':
      return sole(hasRole('cost'));
    case 'burned':
      return sole((one) => one.takenBy === 'burn' && !one.plural);
    case 'just banished':
      return sole((one) => one.takenBy === 'banish' && !one.plural);
    case 'banished':
      // With another object in the same ability, the words could mean that one.
      return known.some(isObject)
        ? antecedentOf('just banished', earlier)
        : each(CARD, zone('banishment'), { kind: 'banishedWith', ref: SELF });
    case 'that player':
      return sole(hasRole('player'));
    case 'that Unit':
      // Beside a unit with a plainer name, "that unit" is the other one.
      return sole(
        (one) => isOfType('Unit')(one) && !one.isNew && !(one.plural && one.isInPassing) && one.ref !== EQUIPPED,
        isOfType('Unit'),
      );
    case 'that Gear':
      return sole(isOfType('Gear'));
    case 'that Spell':
      return sole(isOfType('Spell'));
    case 'that card':
      return sole(isOffBoard, isOneObject);
    case 'that friendly':
      return sole(isOnSide('team', 'you'));
    case 'that enemy':
      return sole(isOnSide('opponents'));
    case 'a battlefield':
      return BATTLEFIELDS;
    default:
      return undefined;
  }
}

function pairIn(known: readonly Antecedent[]): Ref | undefined {
  const [one, other, ...more] = known.filter(isObject);
  return one && other && more.length === 0 ? both(one.ref, other.ref) : undefined;
}

/** After players have each chosen some of a kind: all the others of that kind. */
function restOfKind(chosen: Antecedent | undefined): Ref | undefined {
  const [kind] = nodesOf(chosen?.words, 'type');
  return kind && each(kind, not(is(PICKED)));
}
