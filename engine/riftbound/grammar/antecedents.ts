import { SELF, SUBJECT } from '../../core/language/builders';
import {
  BATTLEFIELDS,
  both,
  bound,
  CARD,
  controllerOf,
  each,
  is,
  locationOf,
  not,
  ORIGIN,
  PLACE,
  SEEN,
  zone,
} from '../language/builders';
import type { Ref } from '../language/dialect';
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
  /** For cards that were looked at: where they lie. */
  readonly zone?: string;
  readonly isNew?: boolean;
  readonly isBanished?: boolean;
}

type Test = (antecedent: Antecedent) => boolean;

const isObject: Test = ({ role }) => role === 'object';

function isOfType(name: string): Test {
  return (one) => {
    const types = nodesOf(one.words, 'type').map(({ type }) => type);
    const isEquipment = nodesOf(one.words, 'tag').some(({ tag }) => tag === 'Equipment');
    return isObject(one) && !one.zone && (isEquipment ? name === 'Gear' : types.length === 0 || types[0] === name);
  };
}

function isOnSide(players: string): Test {
  return (one) => isObject(one) && nodesOf(one.words, 'controlledBy')[0]?.players.kind === players;
}

/** What a pronoun stands for, given what has been spoken of, oldest first. */
export function antecedentOf(word: Pronoun, earlier: readonly Antecedent[]): Ref | undefined {
  const last = (...tests: readonly Test[]): Ref | undefined =>
    tests.map((test) => earlier.findLast(test)).find(Boolean)?.ref;
  const seen = earlier.findLast((one) => one.zone !== undefined);
  const there = (): Ref | undefined => {
    const object = last(isObject, ({ role }) => role === 'source');
    // 359.3.f.3: where an event's subject was is noted as the ability triggers.
    return last(({ role }) => role === 'place') ?? (object === SUBJECT ? PLACE : object && locationOf(object));
  };
  switch (word) {
    case 'it':
      return last(
        (one) => isObject(one) && !one.plural,
        ({ role, ref }) => role === 'cost' || (role === 'source' && ref !== SELF),
      );
    case 'them':
    case 'pair': {
      const [latest, ...others] = earlier.filter(isObject).toReversed();
      const before = others.find(({ ref }) => ref !== latest?.ref);
      if (word === 'them' && !latest?.plural)
        return last((one) => isObject(one) && !!one.plural) ?? (latest && before && both(before.ref, latest.ref));
      return latest?.plural ? latest.ref : latest && before && both(before.ref, latest.ref);
    }
    case 'other':
      return last(({ role, plural }) => ['object', 'source', 'cost'].includes(role) && !plural) ?? SELF;
    case 'elsewhere':
      return last(({ role, ref }) => role !== 'player' && ref !== PLACE && ref !== ORIGIN) ?? SELF;
    case 'there':
    case 'same location':
      return there();
    case 'same controller': {
      const object = last(isObject);
      return object && controllerOf(object);
    }
    case 'seen':
      return seen?.ref;
    case 'rest':
      return seen ? each(is(SEEN), zone(seen.zone ?? 'deck')) : restOfKind(earlier.findLast(isObject));
    case 'paid with':
      return last(({ role }) => role === 'cost', isOfType('Unit')) ?? bound('cost 1');
    case 'just banished': {
      const card = earlier.findLast(isObject);
      return card?.isBanished && !card.plural ? card.ref : undefined;
    }
    case 'banished':
      // With another object in the same ability, the words could mean that one.
      return (
        antecedentOf('just banished', earlier) ??
        (earlier.some(isObject) ? undefined : each(CARD, zone('banishment'), { kind: 'banishedWith', ref: SELF }))
      );
    case 'given up':
      return last(({ role }) => role === 'cost');
    case 'that player':
      return last(({ role }) => role === 'player');
    case 'that Unit':
      return last((one) => isOfType('Unit')(one) && !one.isNew, isOfType('Unit'));
    case 'that Gear':
      return last(isOfType('Gear'));
    case 'that Spell':
      return last(isOfType('Spell'));
    case 'that card':
      return last((one) => isObject(one) && !one.plural);
    case 'that friendly':
      return last((one) => isOnSide('team')(one) || isOnSide('you')(one));
    case 'that enemy':
      return last(isOnSide('opponents'));
    case 'a battlefield':
      return BATTLEFIELDS;
    default:
      return undefined;
  }
}

/** After players have each chosen some of a kind: all the others of that kind. */
function restOfKind(chosen: Antecedent | undefined): Ref | undefined {
  const [kind] = nodesOf(chosen?.words, 'type');
  return kind && each(kind, not(is(bound('picked'))));
}
