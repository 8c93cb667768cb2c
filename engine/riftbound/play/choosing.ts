import type { Handle } from '../../core/language/dialect';
import { amountOf, playersOf, resolve, select } from '../../core/play/evaluate';
import { optionFor } from '../../core/play/options';
import { ask } from '../../core/play/questions';
import { bind, remember } from '../../core/play/scope';
import { askPick, boundsOf } from '../../core/play/selection';
import { handleOf, isPlayer } from '../../core/play/state';
import { noteShortage } from '../../core/play/unstated';
import { RULES } from '../citations';
import type { Act } from '../language/actions';
import type { Chosen, Ref } from '../language/dialect';
import { zonesNamed } from '../language/inspection';
import { nodesOf } from '../language/searches';
import type { Scope } from './state';
import { fitTogether } from './targeting';
import { isUnnamed, splitFilter, spreadHands } from './unnamed';

const MOST_SPREAD = 60;

/** What a choice made on resolution could take. An unnamed card might be anything, so it is always on offer. */
export function candidatesFor({ among }: Chosen, most: number, scope: Scope): Handle[] {
  if (zonesNamed(among).includes('hand')) spreadHands(scope.game, Math.min(most, MOST_SPREAD));
  const isNamed = (handle: Handle): boolean => isPlayer(handle) || !isUnnamed(scope.game.object(handle.id));
  // 359.3.e.12: no card can be compared with information that is gone.
  const isNull = nodesOf(among, 'stat').some(({ than }) => Number.isNaN(amountOf(than, scope)));
  const unnamed = among.kind === 'each' && !isNull ? select(splitFilter(among.filter).back, scope) : [];
  return [
    ...resolve(among, scope).filter(isNamed),
    ...unnamed.filter(({ object }) => isUnnamed(object)).map(({ object }) => handleOf(object)),
  ];
}

/** Makes and binds a choice on resolution. `canTake` leaves out what the instruction could not act on. */
export function chooseNow(chosen: Chosen, scope: Scope, canTake: (one: Handle) => boolean = () => true): Handle[] {
  const { game } = scope;
  const by = chosen.by ? playersOf(chosen.by, scope)[0] : scope.controller;
  const { min, max } = boundsOf(chosen, scope);
  const candidates = by === undefined ? [] : candidatesFor(chosen, max, scope).filter(canTake);
  if (candidates.length < Math.max(1, min)) noteShortage(chosen.among, scope);
  const unnamed = candidates.filter((one) => !isPlayer(one) && isUnnamed(game.object(one.id))).map(({ id }) => id);
  const allows = (ids: readonly string[]): boolean => {
    // Unnamed cards are interchangeable, so only the first few are worth offering.
    const skipsOne = unnamed.some(
      (id, index) => index > 0 && ids.includes(id) && !ids.includes(unnamed[index - 1] ?? ''),
    );
    const group = candidates.filter(({ id }) => ids.includes(id));
    return !skipsOne && fitTogether(chosen.among, group, scope);
  };
  const mayRefuse = isPrivateQuality(chosen.among) && by !== undefined && isOwnHand(candidates, by, scope);
  const picked = askPick(
    scope,
    candidates.filter(({ id }) => unnamed.indexOf(id) < max),
    {
      by: by ?? scope.controller,
      text: `What does ${by} choose for ${game.nameOf(scope.via ?? scope.source)}: ${game.rules.say.ref(chosen)}?`,
      min: mayRefuse && !scope.memory.numbers.committed ? 0 : min,
      max,
      allows,
      rules: mayRefuse ? [RULES.privateCards] : [],
    },
  );
  scope.memory = bind(bind(scope.memory, chosen.as, picked), 'picked', [
    ...(scope.memory.bound.picked ?? []),
    ...picked,
  ]);
  return picked;
}

/** Chooses what an action is done to. Buffs are spent by choosing units, which takes one from each. */
export function chooseFor({ verb }: Act, chosen: Chosen, scope: Scope, canTake: (one: Handle) => boolean): Handle[] {
  const { game, source } = scope;
  const picked = chooseNow(chosen, scope, canTake);
  if (verb === 'spendBuff' && chosen.max !== 1 && picked.some(({ id }) => game.object(id).status.buffs > 1))
    game.doubt(game.nameOf(source), 'It may spend several buffs from one unit, and only one was spent.');
  return picked;
}

/** Cards that one effect plays are finalized one by one, so their abilities can tell the order. */
export function inPlayingOrder(cards: readonly Handle[], { game, source, via, controller: by }: Scope): Handle[] {
  const left = [...cards];
  const order: Handle[] = [];
  const couldTell = ({ id }: Handle): boolean => game.object(id).card.abilities.length > 0;
  while (left.length > 1 && left.some(couldTell)) {
    const text = `Which card does ${game.nameOf(via ?? source)} play ${order.length === 0 ? 'first' : 'next'}?`;
    const options = left.map((card) => optionFor(game, card));
    const [index = 0] = ask(game, { kind: 'order', by, source: via ?? source, text, options });
    order.push(...left.splice(index, 1));
  }
  return [...order, ...left];
}

/** A player who has agreed to something cannot then refuse to find the card in their hand that it takes. */
export function whileCommitted<T>(scope: Scope, work: () => T): T {
  const { committed: before } = scope.memory.numbers;
  scope.memory = remember(scope.memory, 'committed', 1);
  const result = work();
  const { committed: _, ...numbers } = scope.memory.numbers;
  if (!before) scope.memory = { ...scope.memory, numbers };
  return result;
}

function isPrivateQuality(among: Ref): boolean {
  return among.kind === 'each' && zonesNamed(among).includes('hand') && splitFilter(among.filter).face.length > 0;
}

function isOwnHand(candidates: readonly Handle[], player: string, { game }: Scope): boolean {
  return candidates.every(({ id }) => game.object(id).owner === player);
}
