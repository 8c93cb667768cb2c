import { perform } from '../../core/play/evaluate';
import { scopeOf } from '../../core/play/scope';
import { playerAfter } from '../../core/play/state';
import { subjectOf } from '../../core/play/view';
import { countResolved } from '../../core/timing/context';
import { RULES } from '../citations';
import { itemWithId, pendingItem, removeItem } from '../play/chain';
import { happen, proclaim } from '../play/events';
import { noteNegated, resolutionRules } from '../play/grounds';
import { isUnit } from '../play/locations';
import type { Game, Item, State } from '../play/state';
import { forgetLostHiding, reviewTargets } from '../play/targeting';
import { zoneEvent } from '../play/zones';
import { finalizeActivated, finalizeTrigger } from './abilities';
import { finalizeCard, isPermanentCard, resolvesAtOnce } from './finalizing';

const FINALIZERS = { card: finalizeCard, activated: finalizeActivated, triggered: finalizeTrigger } as const;

/** Finalizes the oldest pending item (337.1). */
export function finalizeNext(game: Game): void {
  const item = pendingItem(game.state);
  if (item) FINALIZERS[item.kind](game, item);
}

/** The finalized item that resolves without anyone passing. */
export function immediateItem(game: Game): Item | undefined {
  return game.state.stack.find((item) => !item.details.pending && resolvesAtOnce(game, item));
}

export function resolveImmediate(game: Game): void {
  const item = immediateItem(game);
  if (item) resolve(game, item);
}

export function resolveNewest(game: Game): void {
  const item = game.state.stack.at(-1);
  countResolved(game);
  if (item) resolve(game, item);
}

function resolve(game: Game, item: Item): void {
  const { source, via, kind } = item;
  const card = kind === 'card' ? subjectOf(game.view, game.object(source.id)) : undefined;
  const text = `${card ? '' : 'The ability of '}${game.nameOf(via ?? source)} resolves.`;
  const rule = resolvesAtOnce(game, item) ? RULES.resolvesAtOnce : RULES.newestResolves;
  game.log({ kind: 'resolved', source: via ?? source, text, rules: [rule, ...resolutionRules(item)] });
  if (card && isPermanentCard(card)) enterBoard(game, item, isUnit(card));
  else execute(game, item);
}

function enterBoard(game: Game, item: Item, isUnitCard: boolean): void {
  const { source: subject, details } = item;
  const scope = scopeOf(game, item);
  const enters = details.terms?.enters ?? (isUnitCard ? 'exhausted' : 'ready');
  removeItem(game, item);
  game.doer = details.playedBy;
  const [entered] = happen(scope, [
    { kind: 'enter', subject, at: details.location, exhausted: enters === 'exhausted' },
  ]);
  game.doer = undefined;
  if (entered) proclaim(scope, [{ kind: 'played', subject, at: entered.at, amount: details.energySpent }]);
}

function execute(game: Game, item: Item): void {
  const { source: subject, effect, details } = item;
  for (const memory of [item.memory, ...(details.repeats ?? [])]) {
    // 359.3.e.15: an item that has left the chain does no more.
    if (!itemWithId(game, item.id)) break;
    const scope = scopeOf(game, { ...item, memory: { ...memory, followed: item.memory.followed } });
    forgetLostHiding(item, scope);
    reviewTargets(effect, scope);
    const logged = game.transcript.log.length;
    perform(effect, scope);
    noteNegated(item, scope, logged);
  }
  const scope = scopeOf(game, item);
  if (item.kind !== 'card') removeItem(game, item);
  else if (itemWithId(game, item.id)) happen(scope, [zoneEvent(game.object(subject.id), 'resolve')]);
  if (item.kind === 'triggered') return;
  const ability = item.kind === 'activated' ? { cost: details.energySpent ?? 0 } : undefined;
  proclaim(scope, [{ kind: 'played', subject, amount: details.energySpent, ability }]);
}

/** Who may act now (312.2). */
function priorityIn({ stack, table, turn }: State): string | null {
  return stack.at(-1)?.controller ?? table.showdown?.focus ?? (table.phase === 'main' ? turn : null);
}

/** Gives priority. As a showdown's chain ends, focus passes first, unless a trigger or an Add began it (346). */
export function givePriority(game: Game): void {
  const { showdown, chainPassesFocus } = game.state.table;
  if (showdown?.focus && chainPassesFocus && game.state.stack.length === 0) {
    const focus = playerAfter(game.state, showdown.focus);
    game.updateTable({ showdown: { ...showdown, focus }, chainPassesFocus: false });
    game.log({ kind: 'focus', text: `Focus passes to ${focus}.`, rules: [RULES.focusPasses] });
  }
  game.update({ priority: priorityIn(game.state) });
}
