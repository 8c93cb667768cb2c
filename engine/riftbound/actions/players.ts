import { activeRules } from '../../core/play/active';
import { amountOf, covers, playersOf } from '../../core/play/evaluate';
import { askValues } from '../../core/play/questions';
import { remember } from '../../core/play/scope';
import { playerHandle, teamOf } from '../../core/play/state';
import { noteTotal } from '../../core/play/unstated';
import { RULES } from '../citations';
import { priceWords, spendingWords } from '../describer/costs';
import type { Cost, Counted, CountedVerb } from '../language/actions';
import type { Action, Kind } from '../language/dialect';
import { payAll, withEithersChosen } from '../play/costs';
import { happen } from '../play/events';
import { anyPower, Bill, priceOf, resourcesIn, settle } from '../play/price';
import { addToPool } from '../play/rune-pool';
import { DOMAINS, UNSEEN } from '../play/rune-states';
import { doubtPlacedRunes, RUNES_COUNTED, readyCountedRunes, runesLeft } from '../play/runes';
import type { Scope } from '../play/state';
import { burnCards, drawCards, predict } from './deck';
import { impossible } from './verbs';

const MOST_PAID = 24;

type Deed = (scope: Scope, player: string, amount: number) => boolean;

const gain =
  (kind: 'gainXp' | 'gainPoint' | 'recycleRune'): Deed =>
  (scope, player, amount) =>
    amount > 0 && happen(scope, [{ kind, subject: playerHandle(player), player, amount }]).length > 0;

export function channel(scope: Scope, player: string, amount: number, exhausted = false): boolean {
  const { game, source } = scope;
  const room = runesLeft(game, player);
  if (room <= 0 && amount > 0) {
    const text = `${player} has no rune left to channel.`;
    game.log({ kind: 'nothing', source, objects: [playerHandle(player)], text, rules: [RULES.channel] });
  }
  const event = {
    kind: 'channel',
    subject: playerHandle(player),
    player,
    amount: Math.min(amount, room),
    exhausted,
  } as const;
  return event.amount > 0 && happen(scope, [event]).length > 0 && amount <= room;
}

/** Each says whether it was done in full. */
const DEEDS: Readonly<Record<CountedVerb, Deed>> = {
  draw: drawCards,
  burn: burnCards,
  predict,
  channel,
  channelExhausted: (scope, player, amount) => channel(scope, player, amount, true),
  gainXp: gain('gainXp'),
  gainPoints: gain('gainPoint'),
  recycleRunes: (scope, player, amount) => {
    doubtPlacedRunes(scope, player);
    return gain('recycleRune')(scope, player, Math.min(amount, scope.game.player(player).runes));
  },
  readyRunes: (scope, player, amount) => {
    doubtPlacedRunes(scope, player);
    return readyCountedRunes(scope, player, amount);
  },
  losePoints: ({ game, source }, player, amount) => {
    noteTotal(game, player, 'points');
    const had = game.player(player).points;
    const points = Math.max(0, had - amount);
    for (const name of teamOf(game.state, player)) game.updatePlayer(name, { points });
    const text = `${player} loses ${had - points} of their points, and now has ${points}.`;
    game.log({ kind: 'points', source, text, rules: [RULES.noNegativePoints] });
    return had >= amount;
  },
  spendXp: ({ game, source }, player, amount) => {
    noteTotal(game, player, 'xp');
    const xp = game.player(player).xp - amount;
    if (xp < 0) return false;
    game.updatePlayer(player, { xp });
    game.log({ kind: 'xp', source, text: `${player} spends ${amount} XP, and now has ${xp}.`, rules: [RULES.xp] });
    return true;
  },
};

export function performCounted(action: Counted, scope: Scope): boolean {
  const players = playersOf(action.by, scope);
  const amount = amountOf(action.amount, scope);
  if (players.length === 0 || Number.isNaN(amount)) return impossible(action, scope);
  return players.map((player) => DEEDS[action.verb](scope, player, Math.max(0, amount))).every(Boolean);
}

export function performPay(pay: Kind<Cost, 'pay'>, scope: Scope): boolean {
  settle(new Bill(resourcesIn([pay], scope)), scope);
  return true;
}

export function performPayAny({ resource }: Kind<Cost, 'payAny'>, scope: Scope): boolean {
  const { game, source, controller: by } = scope;
  const options = Array.from({ length: MOST_PAID + 1 }, (_, n) => ({ value: String(n), label: String(n) }));
  const text = `How much ${resource === 'energy' ? 'Energy' : 'Power'} does ${by} pay for ${game.nameOf(source)}?`;
  const amount = scope.memory.numbers.x ?? Number(askValues(game, { kind: 'name', by, source, text, options })[0]);
  scope.memory = remember(scope.memory, 'amount', amount);
  settle(
    new Bill({ energy: 0, power: 0, [resource]: amount, needs: resource === 'power' ? anyPower(amount) : [] }),
    scope,
  );
  return true;
}

export function performPayEither(cost: Kind<Cost, 'payEither'>, scope: Scope): boolean {
  const costs = withEithersChosen([cost], scope);
  payAll(costs, scope);
  return costs.length > 0;
}

export function performAdd(add: Kind<Action, 'add'>, scope: Scope): boolean {
  const { game, source } = scope;
  const extras = activeRules(game, 'addsMore').filter(({ rule, scope: own }) => covers(rule.of, source, own));
  const total = new Bill(priceOf(add, scope));
  for (const { rule, scope: own } of extras) total.add(priceOf(rule, own), game.nameOf(own.source));
  const working = total.notes.length > 0 ? ` (${total.notes.join(', ')})` : '';
  for (const player of add.by ? playersOf(add.by, scope) : [scope.controller]) {
    const { energy, needs = [] } = total.price;
    const power = needs.map(
      (need) =>
        DOMAINS.find((domain) => need?.length === 1 && need[0] === domain) ?? (need?.length === 0 ? 'any' : UNSEEN),
    );
    if (!addToPool(game, player, energy, power, add.only)) game.assume(RUNES_COUNTED);
    const text = `${player} adds ${priceWords(total.price)}${working}${spendingWords(add.only)}.`;
    game.log({ kind: 'added', source, text, rules: [RULES.add] });
  }
  return true;
}

export function performWin(_: unknown, { game, source, controller }: Scope): boolean {
  game.update({ winner: controller });
  game.log({ kind: 'won', source, text: `${controller} wins the game.`, rules: [RULES.effectWins] });
  return true;
}

export function performAdditionalTurn(_: unknown, { game, source, controller }: Scope): boolean {
  game.updateTable({ additionalTurns: [controller, ...game.state.table.additionalTurns] });
  game.log({
    kind: 'effect',
    source,
    text: `${controller} will take a turn after this one.`,
    rules: [RULES.additionalTurn, ...(game.state.table.additionalTurns.length > 1 ? [RULES.turnQueue] : [])],
  });
  return true;
}
