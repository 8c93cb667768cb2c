import type { Condition, Filter, Pattern, Ref } from './dialect';
import type { Designation, Zone } from './phrases';

export const STEPS = [
  'untap',
  'upkeep',
  'draw',
  'first main',
  'beginning of combat',
  'declare attackers',
  'declare blockers',
  'first-strike damage',
  'combat damage',
  'end of combat',
  'second main',
  'end',
  'cleanup',
] as const;
export type Step = (typeof STEPS)[number];

/**
 * Everything that happens, or is asked about before it does. The agent does it to the subject: it
 * damages, attacks, blocks or targets it, or is the spell or ability that causes the event.
 */
export type Verb =
  // A zone change is watched from either end: the object that leaves, or the new one that arrives.
  | 'leave'
  | 'arrive'
  | 'tap'
  | 'untap'
  | 'transform'
  | 'turnUp'
  | 'designate'
  | 'levelUp'
  | 'unlock'
  | 'copy'
  | 'crime'
  | 'counter'
  | 'regenerate'
  | 'cast'
  | 'activate'
  | 'explore'
  | 'damage'
  // Simultaneous damage, once for each source and once for each recipient (603.2c).
  | 'deals'
  | 'dealt'
  | 'prevent'
  | 'addCounters'
  | 'removeCounters'
  | 'target'
  | 'attach'
  // `block` is one blocker with one attacker; the next three happen once to a creature.
  | 'attack'
  | 'block'
  | 'blocks'
  | 'blocked'
  | 'unblocked'
  // The agent is the source, and the manner `mana` says that it was tapped for mana (106.12).
  | 'addMana'
  | 'takeInitiative'
  // The subject does what the rules have a word for, to or with the agent.
  | 'perform'
  // Mana is spent on a spell (700.14).
  | 'expend'
  // A whole instruction to draw, which only a replacement sees (121.2a).
  | 'drawCards'
  | 'draw'
  | 'gainLife'
  | 'loseLife'
  | 'create'
  | 'scry'
  | 'surveil'
  | 'search'
  | 'step'
  | 'turn'
  | 'win'
  | 'lose'
  // Not an event: what a state trigger watches for.
  | 'state';

/** Why an object moves, what sort of ability is activated, or what brings an event about. */
export type Manner =
  | 'destroy'
  | 'sacrifice'
  | 'discard'
  | 'mill'
  | 'play'
  | 'counter'
  | 'resolve'
  | 'mana'
  | 'loyalty'
  | 'cycling'
  | 'equip'
  | 'crew'
  | 'combat'
  | 'damage'
  | 'turn'
  | 'no life'
  | 'payment'
  | 'exhaust'
  | 'boast'
  | 'ninjutsu'
  | 'power-up';

/** The keyword actions, and their like, that abilities watch for and that nothing replaces. */
export const DOINGS = [
  'airbend',
  'become the monarch',
  'behold',
  'champion',
  'clash',
  'collect evidence',
  'complete a dungeon',
  'connive',
  'crew',
  'discover',
  'earthbend',
  'enlist',
  'evolve',
  'exert',
  'flip a coin',
  'forage',
  'investigate',
  'lose a flip',
  'manifest dread',
  'mutate',
  'phase in',
  'phase out',
  'open an Attraction',
  'proliferate',
  'roll a die',
  'saddle',
  'shuffle',
  'train',
  'visit',
  'waterbend',
  'win a clash',
  'win a flip',
  'be exerted as it attacks',
  'be tempted by the Ring',
  'see day and night change',
] as const;
export type Doing = (typeof DOINGS)[number];

export interface Qualifiers {
  readonly from?: Zone;
  readonly to?: Zone;
  readonly how?: Manner;
  readonly notHow?: Manner;
  /** Only by an effect, and not as a cost or by a rule (614.16). */
  readonly byEffect?: boolean;
  readonly counter?: string;
  readonly step?: Step;
  /** The name of a Room's half. */
  readonly door?: string;
  /** What the tokens that are being created must be. */
  readonly token?: Filter;
  /** Part of the event's description, tested with its roles bound, and only as it happens. */
  readonly while?: Condition;
  readonly doing?: Doing;
  /** More damage than is lethal (120.10). */
  readonly isExcess?: boolean;
  /** "A counter", and not "one or more": it triggers for each of them. */
  readonly oneByOne?: boolean;
  readonly mark?: Designation;
  /** The library that is searched is the searcher's own. */
  readonly isOwn?: boolean;
}

export interface Occurrence extends Qualifiers {
  readonly kind: 'event';
  readonly verb: Verb;
}

export type Roles = Omit<Pattern, 'what'>;

export function on(verb: Verb, roles: Roles = {}, qualifiers: Qualifiers = {}): Pattern {
  return { what: { kind: 'event', verb, ...qualifiers }, ...roles };
}

export function qualified(pattern: Pattern, qualifiers: Qualifiers): Pattern {
  const [old, added] = [pattern.what.while, qualifiers.while];
  const joined: Qualifiers = old && added ? { while: { kind: 'and', of: [old, added] } } : {};
  return { ...pattern, what: { ...pattern.what, ...qualifiers, ...joined } };
}

export const stateOf = (state: Condition): Pattern => on('state', {}, { while: state });
export const enters = (subject: Ref): Pattern => on('arrive', { subject }, { to: 'battlefield' });
export const leaves = (subject: Ref): Pattern => on('leave', { subject }, { from: 'battlefield' });
export const dies = (subject: Ref): Pattern => on('leave', { subject }, { from: 'battlefield', to: 'graveyard' });
export const destroyed = (subject: Ref): Pattern => on('leave', { subject }, { how: 'destroy' });
export const attacks = (agent: Ref): Pattern => on('attack', { agent });
export const casts = (player: Ref, subject: Ref): Pattern => on('cast', { player, subject });
export const combatDamage = (agent: Ref, subject: Ref): Pattern => on('damage', { agent, subject }, { how: 'combat' });
export const beginning = (step: Step, subject?: Ref): Pattern => on('step', subject && { subject }, { step });
export const performs = (doing: Doing, subject?: Ref, agent?: Ref): Pattern =>
  on('perform', { ...(subject && { subject }), ...(agent && { agent }) }, { doing });

/** Whether the engine asks, before such an event, if anything forbids it. */
export const canBeForbidden = ({ what }: Pattern): boolean =>
  what.verb === 'perform'
    ? ['phase in', 'phase out', 'crew'].includes(what.doing ?? '')
    : !['expend', 'dealt', 'explore', 'crime'].includes(what.verb);
