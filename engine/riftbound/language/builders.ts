import { type Builders, builders, OPPONENTS, SELF, THIS_TURN, YOU } from '../../core/language/builders';
import type { Change, Keyword, PlainKeyword, SummedKeyword } from './abilities';
import type { Act, Cost, Counted, CountedVerb, Verb } from './actions';
import type { Ability, Action, Amount, Condition, Duration, Filter, Pattern, Ref, Riftbound } from './dialect';
import type { Stat, StateName, Tally } from './phrases';

/** Short ways to write the effect language, shared by the grammar, the keywords and the built-in cards. */

const shared: Builders<Riftbound> = builders<Riftbound>();
export const { all, any, not, each, target, targeted, count, compare, exists, sequence }: Builders<Riftbound> = shared;
export const { is, controlledBy, ownedBy, bound, controllerOf, ownerOf }: Builders<Riftbound> = shared;

export const type = (name: string): Filter => ({ kind: 'type', type: name });
export const tag = (name: string): Filter => ({ kind: 'tag', tag: name });
export const zone = (name: string): Filter => ({ kind: 'zone', zone: name });
export const state = (name: StateName): Filter => ({ kind: 'state', state: name });
export const at = (location: Ref): Filter => ({ kind: 'at', location });
export const where = (condition: Condition): Filter => ({ kind: 'where', condition });
export const locationOf = (of: Ref): Ref => ({ kind: 'locationOf', of });
export const baseOf = (of: Ref): Ref => ({ kind: 'baseOf', of });
export const both = (...of: readonly Ref[]): Ref => ({ kind: 'both', of });

export const UNIT: Filter = type('Unit');
export const GEAR: Filter = type('Gear');
export const SPELL: Filter = type('Spell');
export const BATTLEFIELD: Filter = type('Battlefield');
/** Card text means a Main Deck card by "card" (052), and a token is none (185). */
export const CARD: Filter = not({ kind: 'token' });
export const YOURS: Filter = controlledBy(YOU);
/** 740.1.a. */
export const FRIENDLY: Filter = controlledBy({ kind: 'team' });
export const ENEMY: Filter = controlledBy(OPPONENTS);
export const HERE: Ref = locationOf(SELF);
export const BATTLEFIELDS: Ref = each(BATTLEFIELD);
export const BASES: Ref = baseOf({ kind: 'players' });
export const LOCATIONS: Ref = both(BASES, BATTLEFIELDS);
export const EQUIPMENT: Ref = { kind: 'equipment' };
export const PAID: Condition = { kind: 'paid' };
export const DID: Condition = { kind: 'did' };

/** The object that a `where` filter is testing. */
export const CANDIDATE: Ref = bound('candidate');
/** The cards that the effect has looked at or revealed. */
export const SEEN: Ref = bound('seen');
/** All that has been chosen as the ability resolves. */
export const PICKED: Ref = bound('picked');
/** The unit to which the event attached the source. */
export const EQUIPPED: Ref = bound('bearer');
/** The card that a lasting effect has been waiting for. */
export const NEXT: Ref = bound('next');
/** What the source's additional cost was paid with, of which only the numbers are kept. */
export const ADDITIONAL_COST: Ref = bound('additional cost');
/** Where the event happened, and where a move began. */
export const PLACE: Ref = bound('place');
export const ORIGIN: Ref = bound('origin');

/** Text about playing a card works wherever the card is (366.2). */
export const EVERYWHERE: readonly string[] = [
  'stack',
  'hand',
  'champion',
  'trash',
  'banishment',
  'deck',
  'facedown',
  'board',
];

export const statOf = (stat: Stat, of: Ref): Amount => ({ kind: 'statOf', stat, of });
export const tally = (what: Tally, of: Ref = YOU): Amount => ({ kind: 'tally', what, of });
export const times = (factor: Amount, amount: Amount): Amount =>
  factor === 1 ? amount : factor === 0 ? 0 : { kind: 'product', of: [factor, amount] };
export const matching = (ref: Ref, ...filters: readonly Filter[]): Condition => ({
  kind: 'matches',
  ref,
  filter: all(...filters),
});
export const unless = (condition: Condition): Condition => ({ kind: 'unless', condition });
export const and = (first: Condition | undefined, second: Condition): Condition =>
  first ? { kind: 'and', of: [first, second] } : second;
export const happened = (pattern: Pattern, least = 1): Condition =>
  compare({ kind: 'timesThisTurn', pattern }, '>=', least);

export const act = (verb: Verb, on: Ref): Act => ({ kind: 'act', verb, on });
export const counted = (verb: CountedVerb, amount: Amount, by: Ref = YOU): Counted => ({
  kind: 'counted',
  by,
  verb,
  amount,
});
export const pay = (energy: Amount, power: Amount = 0, domains?: readonly string[]): Cost => ({
  kind: 'pay',
  energy,
  power,
  ...(domains && { domains }),
});
export const deal = (amount: Amount, to: Ref): Action => ({ kind: 'deal', amount, to });
export const may = (action: Action): Action => ({ kind: 'may', action });
export const choose = (ref: Ref): Action => ({ kind: 'choose', ref });
export const provided = (condition: Condition, so: Action, otherwise?: Action): Action => ({
  kind: 'if',
  condition,
  so,
  otherwise,
});
export const give = (to: Ref, changes: readonly Change[], duration: Duration = THIS_TURN): Action => ({
  kind: 'give',
  to,
  changes,
  duration,
});
export const reflexive = (effect: Action): Action => ({
  kind: 'reflexive',
  ability: { kind: 'triggered', on: [], effect },
});

/** The first part of an effect, and the effect with that part changed. */
export function opening(effect: Action): readonly [Action, (changed: Action) => Action] {
  const [first, ...rest] = effect.kind === 'sequence' ? effect.of : [effect];
  return [first ?? effect, (changed) => sequence(changed, ...rest)];
}

export const might = (by: Amount, minimum?: number): Change => ({ kind: 'might', by, minimum });
export const grant = (ability: Ability): Change => ({ kind: 'grant', ability });
export const keywordAbility = (keyword: Keyword): Ability => ({ kind: 'keyword', keyword });
export const plain = (kind: PlainKeyword): Ability => keywordAbility({ kind });
export const summed = (kind: SummedKeyword, value: Amount = 1): Ability => keywordAbility({ kind, value });

export const dies = (subject: Ref): Pattern => ({ what: { kind: 'changeZone', how: 'kill' }, subject });
export const PLAYED: Pattern = { what: { kind: 'played' }, subject: SELF };
export const scores = (how: 'conquer' | 'hold', unit: Ref = SELF): Pattern => ({
  what: { kind: 'score', how, with: unit },
});
export const ATTACKS: Pattern = { what: { kind: 'designate', role: 'attacker' }, subject: SELF };

export const deathknell = (effect: Action): Ability => ({
  kind: 'triggered',
  on: [dies(SELF)],
  effect,
  terms: { keyword: 'Deathknell' },
});
export const equip = (...costs: readonly Cost[]): Ability => ({
  kind: 'activated',
  costs,
  effect: { kind: 'attach', gear: SELF, to: target(each(YOURS, UNIT)) },
  terms: { keyword: 'Equip' },
});
export const empower = (...costs: readonly Cost[]): Ability => ({
  kind: 'activated',
  costs,
  effect: act('empower', SELF),
  terms: { keyword: 'Empower' },
});
