import { listOf } from '../../core/describer/english';
import { groupBy } from '../../core/groups';
import { didYouMean, nameKey } from '../../core/names';
import { breach } from '../../core/play/breach';
import { reject } from '../../core/play/interruptions';
import { isSame } from '../../core/play/state';
import { lastKnown, subjectsIn } from '../../core/play/view';
import { RULES } from '../citations';
import { priceWords, spendingWords } from '../describer/costs';
import type { Spending } from '../language/actions';
import { mentions } from '../language/searches';
import type { RiftboundPlayerSetup } from '../scenario';
import type { GameEvent } from './events';
import type { Price } from './price';
import type { PowerNeed, RuneState } from './rune-states';
import { afterPaying, DOMAINS, readied, recycled, repeatedly, runesIn, UNSEEN } from './rune-states';
import type { Game, Scope } from './state';

/** The runes of a player whose scenario says which are ready. */

function changeStates(game: Game, player: string, change: (states: readonly RuneState[]) => RuneState[]): boolean {
  const { runeStates } = game.player(player);
  if (runeStates) game.updatePlayer(player, { runeStates: change(runeStates) });
  return runeStates !== undefined;
}

export function runeStateOf({ ready = {}, exhausted = {}, pool = {} }: RiftboundPlayerSetup): RuneState {
  const listed = <Word extends string>(
    counts: Readonly<Record<string, number>>,
    known: readonly Word[],
    field: string,
  ): Word[] =>
    Object.entries(counts).flatMap(([word, count]) => {
      const found = known.find((one) => nameKey(one) === nameKey(word));
      return Array<Word>(count).fill(
        found ?? reject(`Expected ${known.join(', ')}.${didYouMean(word, known)}`, field, word),
      );
    });
  const pooled = listed(pool, [...DOMAINS, 'any', 'energy'] as const, 'pool');
  const power = pooled.filter((one) => one !== 'energy');
  const state = {
    ready: listed(ready, DOMAINS, 'ready'),
    exhausted: listed(exhausted, DOMAINS, 'exhausted'),
    energy: pooled.length - power.length,
    power,
  };
  if (runesIn(state) > RUNE_DECK) reject(`A player has at most ${RUNE_DECK} runes.`, 'ready');
  return state;
}

export const RUNE_DECK = 12;

/** The way that leaves the most to spend. */
export function bestOf(states: readonly RuneState[]): RuneState | undefined {
  return states.toSorted((a, b) => b.ready.length - a.ready.length || b.energy - a.energy)[0];
}

export function holdingsWords({ ready, exhausted, energy, power, restricted = [] }: RuneState): string {
  const tally = (runes: readonly string[]): string =>
    listOf([...groupBy(runes, (rune) => rune)].map(([rune, all]) => `${all.length} ${rune}`));
  const pool = [energy > 0 && `${energy} Energy`, power.length > 0 && `${tally(power)} Power`].filter(
    (one) => one !== false,
  );
  return listOf([
    ready.length > 0 ? `${tally(ready)} ready` : 'no ready rune',
    ...(exhausted.length > 0 ? [`${tally(exhausted)} exhausted`] : []),
    ...(pool.length > 0 ? [`${listOf(pool)} in the Rune Pool`] : []),
    ...new Set(
      restricted.map(
        ({ resource, only }) => `some ${resource === 'energy' ? 'Energy' : 'Power'}${spendingWords(only)}`,
      ),
    ),
  ]);
}

/** Whether the payment in hand is one that a restricted resource is for. Only a pending item is being played or used. */
function isSpentAsAllowed(only: Spending, { game, source }: Scope): boolean {
  if (only === 'showdowns') return game.state.table.showdown !== null;
  const item = game.state.stack.find(({ details }) => details.pending);
  if (
    !item ||
    !isSame(item.source, source) ||
    item.kind === 'triggered' ||
    (item.kind === 'activated' && !only.abilities)
  )
    return false;
  return only.types.some((type) => lastKnown(game.view, source)?.traits.types.includes(type));
}

/** Pays from the runes, if they are known, and gives how many that recycled. */
export function spendRunes(
  price: Price,
  needs: readonly (PowerNeed | undefined)[],
  what: string,
  scope: Scope,
): number | undefined {
  const { game, controller, source } = scope;
  const { runeStates, runes } = game.player(controller);
  const best = runeStates && bestOf(runeStates);
  if (!runeStates || !best) return undefined;
  const paying = (unknown: PowerNeed): RuneState[] =>
    afterPaying(
      runeStates,
      price.energy,
      needs.map((need) => need ?? unknown),
      price.power,
      (only) => isSpentAsAllowed(only, scope),
    );
  const states = paying([]);
  if (states.length === 0) {
    const domains = [...new Set(needs.flatMap((need) => need ?? []))];
    const reason = `${controller} cannot pay ${priceWords(price)}${domains.length > 0 && price.power > 0 ? ` (${listOf(domains, 'or')})` : ''} for ${what}, with ${holdingsWords(best)}.`;
    doubtOtherSources(scope);
    breach(game, reason, RULES.runePool, RULES.runeAbilities);
    return 0;
  }
  const isDomainOpen =
    needs.includes(undefined) && paying(lastKnown(game.view, source)?.traits.domains ?? []).length === 0;
  if (isDomainOpen || states.every(({ isSupposed }) => isSupposed))
    game.doubt(game.nameOf(source), 'Whether its Power could be paid depends on a domain that is not known.');
  if (states.length > 1) game.assume(`${controller} used whichever runes left later costs payable.`);
  const left = runesIn(states[0] ?? best);
  game.updatePlayer(controller, { runeStates: states, runes: left });
  return runes - left;
}

/** False only where the player's runes are known, and fall short. */
export function canAfford({ energy, power, needs = [] }: Price, scope: Scope): boolean {
  const { runeStates } = scope.game.player(scope.controller);
  const wanted = Array.from({ length: power }, (_, index) => needs[index] ?? []);
  if (!runeStates || afterPaying(runeStates, energy, wanted, power, (only) => isSpentAsAllowed(only, scope)).length > 0)
    return true;
  doubtOtherSources(scope);
  return false;
}

/** An Add ability can be used in the middle of paying, and the steps would have to say so. */
function doubtOtherSources({ game, controller }: Scope): void {
  for (const { object, traits } of [...subjectsIn(game.view, 'board'), ...subjectsIn(game.view, 'legend')]) {
    const adds = traits.abilities.some(
      ({ ability }) => ability.kind === 'activated' && mentions(ability.effect, 'add'),
    );
    if (traits.controller === controller && !object.status.exhausted && (adds || traits.types.includes('Rune')))
      game.doubt(traits.name, 'It might have helped to pay. If it did, activate it in a step before.');
  }
}

export function addToPool(
  game: Game,
  player: string,
  energy: number,
  power: RuneState['power'],
  only?: Spending,
): boolean {
  const added = (one: RuneState): RuneState => {
    if (!only) return { ...one, energy: one.energy + energy, power: [...one.power, ...power] };
    const resources = [...Array<'energy'>(energy).fill('energy'), ...power];
    return { ...one, restricted: [...(one.restricted ?? []), ...resources.map((resource) => ({ resource, only }))] };
  };
  return changeStates(game, player, (states) => states.map(added));
}

export function poolOf({ energy, power, restricted = [] }: RuneState): Pick<Price, 'energy' | 'power'> {
  const kept = restricted.filter(({ resource }) => resource === 'energy').length;
  return { energy: energy + kept, power: power.length + restricted.length - kept };
}

/** 167. */
export function emptyPools(game: Game): void {
  for (const { name } of game.state.players)
    changeStates(game, name, (states) =>
      states.map((one) => ({ ...one, energy: 0, power: [], restricted: undefined })),
    );
}

export const readyRunes = (game: Game, player: string, amount: number): boolean =>
  changeStates(game, player, (states) => repeatedly(states, Math.min(amount, RUNE_DECK), readied));

/** Follows a channeling or a recycling that an effect has done. */
export function changeRunes(game: Game, player: string, event: GameEvent): void {
  const { amount = 0 } = event;
  const unseen = (count: number): (typeof UNSEEN)[] => Array<typeof UNSEEN>(count).fill(UNSEEN);
  const spent = event.kind === 'channel' && !event.exhausted ? (event.added ?? 0) : amount;
  changeStates(game, player, (states) =>
    event.kind === 'channel'
      ? states.map((one) => ({
          ...one,
          ready: [...one.ready, ...unseen(amount - spent)],
          exhausted: [...one.exhausted, ...unseen(spent)],
        }))
      : repeatedly(states, amount, (one) => recycled(one).map(({ rune: _, ...next }) => next)),
  );
}
