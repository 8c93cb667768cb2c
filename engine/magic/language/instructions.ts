import { THIS_TURN, YOU } from '../../core/language/builders';
import type { ManaCost } from '../mana';
import { generic, parseMana } from '../mana';
import type { Color } from '../printed';
import type { PlayTerms } from './abilities';
import type { Arrival, Mana, ManaTerms, ObjectVerb, PlayerVerb, Token } from './actions';
import type { Change, Copy } from './changes';
import type { Ability, Action, Amount, Condition, Duration, Pattern, Ref } from './dialect';
import type { Doing } from './patterns';
import { sequence, type Zone } from './phrases';

/** Builders for the instructions that `actions.ts` defines. */

export const act = (kind: PlayerVerb, amount: Amount, who: Ref = YOU): Action => ({ kind, who, amount });

export const doTo = (kind: ObjectVerb, what: Ref): Action => ({ kind, what });

export const destroy = (what: Ref): Action => ({ kind: 'destroy', what });

export const sacrifice = (what: Ref, who: Ref = YOU): Action => ({ kind: 'sacrifice', who, what });

export const discard = (what: Ref, who: Ref = YOU): Action => ({ kind: 'discard', who, what });

export const move = (what: Ref, to: Zone, arrival: Arrival = {}, who: Ref = YOU): Action => ({
  kind: 'move',
  who,
  what,
  to,
  ...arrival,
});

export const deal = (source: Ref, amount: Amount, to: Ref): Action => ({
  kind: 'damage',
  source,
  blows: [{ amount, to }],
});

export const put = (amount: Amount, counter: string, to: Ref): Action => ({ kind: 'addCounters', counter, amount, to });

export const remove = (amount: Amount, counter: string, from: Ref): Action => ({
  kind: 'removeCounters',
  counter,
  amount,
  from,
});

export const attach = (what: Ref, to: Ref): Action => ({ kind: 'attach', what, with: to });

export const pay = (mana: ManaCost | string, who: Ref = YOU): Action => ({
  kind: 'pay',
  who,
  mana: typeof mana === 'string' ? parseMana(mana) : mana,
});

export const addMana = (mana: Mana, amount: Amount = 1, terms?: ManaTerms): Action => ({
  kind: 'addMana',
  who: YOU,
  mana,
  amount,
  ...(terms && { terms }),
});

export const may = (...actions: readonly Action[]): Action => ({ kind: 'may', action: sequence(...actions) });

export const provided = (condition: Condition, ...so: readonly Action[]): Action => ({
  kind: 'if',
  condition,
  so: sequence(...so),
});

export const unlessPaid = (action: Action, cost: Action, who: Ref = YOU): Action => ({
  kind: 'unlessPaid',
  who,
  cost,
  action,
});

export const create = (amount: Amount, token: Token | Copy, arrival: Arrival = {}): Action => ({
  kind: 'create',
  who: YOU,
  amount,
  token,
  ...arrival,
});

export const apply = (to: Ref, duration: Duration, ...changes: readonly Change[]): Action => ({
  kind: 'apply',
  to,
  changes,
  duration,
});

export const thisTurn = (to: Ref, ...changes: readonly Change[]): Action => apply(to, THIS_TURN, ...changes);

export const lasting = (ability: Ability, duration: Duration = THIS_TURN): Action => ({
  kind: 'lasting',
  ability,
  duration,
});

/** A delayed trigger (603.7). */
export function later(pattern: Pattern, effect: Action, duration: Duration = { kind: 'forever' }): Action {
  return { kind: 'lasting', ability: { kind: 'triggered', on: [pattern], effect }, duration, uses: 1 };
}

export function creatureToken(
  size: readonly [Amount, Amount],
  colors: readonly Color[],
  subtypes: readonly string[],
  ...abilities: readonly Ability[]
): Token {
  return { kind: 'newToken', types: ['Creature'], subtypes, colors, power: size[0], toughness: size[1], abilities };
}

export const TAP: Action = { kind: 'tapSymbol' };

export const stepsOf = (action: Action): readonly Action[] => (action.kind === 'sequence' ? action.of : [action]);

export const NO_MANA: ManaCost = [generic(0)];

export const votesFor = (option: string): Amount & { readonly name: string } => ({
  kind: 'remembered',
  name: `${option} votes`,
});

/** How many more votes it has than the best of the others. */
export const leadOf = (option: string): Amount & { readonly name: string } => ({
  kind: 'remembered',
  name: `lead of ${option} in votes`,
});

/** The instructions that leave objects or players for "this way" to speak of. */
export const AFFECTING: readonly Action['kind'][] = [
  ...(['move', 'destroy', 'sacrifice', 'discard', 'mill', 'reveal', 'look', 'counter'] as const),
  ...(['tap', 'untap', 'transform', 'attach', 'damage', 'fight', 'addCounters', 'removeCounters'] as const),
  ...(['loseLife', 'gainLife', 'payLife', 'setLife'] as const),
];

export const performing = (doing: Doing, doer: Ref, ...actions: Action[]): Action => ({
  kind: 'perform',
  doing,
  doer,
  action: sequence(...actions),
});

export const repeatedly = (action: Action, count: Amount): Action =>
  count === 1 ? action : { kind: 'repeat', times: count, action };

export const FOR_FREE: PlayTerms = { instead: [pay(NO_MANA)] };

/** A cost in parts is on offer only if every part can be paid (118.12). */
export const isPayment = ({ kind }: Action): boolean =>
  ['pay', 'payLife', 'sacrifice', 'discard', 'removeCounters'].includes(kind);

/** "When you do" (603.12). */
export const reflexively = (effect: Action): Action => ({
  kind: 'reflexive',
  ability: { kind: 'triggered', on: [], effect },
});

/** The name under which the last instruction of this kind leaves what it acted on. */
export const doneName = (action: Action): string =>
  `done by ${action.kind}${action.kind === 'move' ? ` to ${action.to}` : ''}`;
