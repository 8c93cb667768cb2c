import type { Ask } from '../core/ask';
import type { ActivateStep, BaseScenario, CommonStep } from '../core/scenario';
import type * as Magic from '../magic/scenario';
import { STOPS } from '../magic/scenario';
import type * as Riftbound from '../riftbound/scenario';
import type { GameName } from '../scenario/types';

/** A scenario while a judge edits it: the fields of either game, which the engine checks when it rules. */

type Either<A, B, Differing extends keyof A & keyof B> = Omit<A, Differing> &
  Omit<B, Differing> &
  Pick<A | B, Differing>;

export type Placed = Either<Riftbound.RiftboundPlaced, Magic.MagicPlaced, 'zone' | 'combat'>;
export type TypedCard = Either<Riftbound.RiftboundTypedCard, Magic.MagicTypedCard, 'power'>;
export type SetStep = Riftbound.SetStep & Magic.SetStep;
export type Step =
  | CommonStep<Placed>
  | SetStep
  | Riftbound.HideStep
  | Riftbound.MoveStep
  | Riftbound.CombatStep
  | Magic.CastStep
  | (ActivateStep & Magic.Paying)
  | Magic.ConcedeStep
  | Riftbound.PassStep
  | Magic.AttackStep
  | Magic.CombatStep;

export type PlayerSetup = Riftbound.RiftboundPlayerSetup & Magic.MagicPlayerSetup;

export interface Draft extends BaseScenario<PlayerSetup, Riftbound.RiftboundEarlier> {
  readonly game: GameName;
  readonly victoryScore?: number;
  readonly format?: Magic.Format;
  readonly monarch?: string;
  readonly initiative?: string;
  readonly ask?: readonly Ask<Step>[];
  readonly cards?: Readonly<Record<string, TypedCard>>;
  readonly battlefields?: readonly Riftbound.PlacedBattlefield[];
  readonly playerCounters?: Magic.MagicScenario['playerCounters'];
  readonly board?: readonly Placed[];
  readonly steps?: readonly Step[];
}

export function isEmpty({ board, steps, ask }: Draft): boolean {
  return !board?.length && !steps?.length && !ask?.length;
}

/** Some question is about events, and not about how things stand or what is allowed. */
export function asksWhatHappens(draft: Draft): boolean {
  return (draft.ask ?? []).some((ask) => {
    if ('what' in ask) return /damageDealt$/i.test(ask.what) || playersOf(draft).includes(ask.of);
    return 'who' in ask
      ? !['priority', 'focus', 'turn', 'monarch', 'initiative'].includes(ask.who)
      : 'fate' in ask || 'triggers' in ask;
  });
}

/** In turn order. */
export function setupsOf({ players = ['A', 'B'] }: Draft): Record<string, PlayerSetup> {
  const entries = Array.isArray(players) ? players.map((name) => [name, null]) : Object.entries(players);
  return Object.fromEntries(entries.map(([name, setup]) => [name, setup ?? {}]));
}

export function playersOf(draft: Draft): string[] {
  return Object.keys(setupsOf(draft));
}

export function firstPlayer(draft: Draft): string {
  return playersOf(draft)[0] ?? 'A';
}

/** The steps that `goTo` can name, in the order of a turn. */
export function stopsOf({ game }: Draft): readonly string[] {
  return game === 'magic' ? STOPS : ['beginning', 'main', 'ending'];
}

/** Whose turn it is once the first `count` steps have happened, and the last stop that they have reached in it. */
export function momentAfter(draft: Draft, count: number = draft.steps?.length ?? 0): { turn: string; stop: number } {
  const [players, stops] = [playersOf(draft), stopsOf(draft)];
  const main = stops.findIndex((stop) => stop.endsWith('main'));
  let turns = Math.max(0, players.indexOf(draft.turn ?? ''));
  let stop =
    draft.phase === 'untap' || draft.phase === 'awaken'
      ? -1
      : stops.includes(draft.phase ?? '')
        ? stops.indexOf(draft.phase ?? '')
        : main;
  for (const step of draft.steps?.slice(0, count) ?? []) {
    const next = 'goTo' in step ? stops.indexOf(step.goTo) : 'endTurn' in step ? main : undefined;
    if ('endTurn' in step || (next !== undefined && next <= stop)) turns++;
    const isCombat = 'attack' in step || ('combat' in step && step.combat === true);
    stop = next ?? (isCombat ? stops.indexOf(step.hold ? 'beginning of combat' : 'second main') : stop);
  }
  return { turn: players[turns % players.length] ?? 'A', stop };
}

export function turnPlayer(draft: Draft, count?: number): string {
  return momentAfter(draft, count).turn;
}

export function opponentsOf(draft: Draft, player: string): string[] {
  const team = draft.teams?.find((one) => one.includes(player)) ?? [player];
  return playersOf(draft).filter((other) => !team.includes(other));
}

export const SEATS: readonly string[] = ['A', 'B', 'C', 'D'];

/** With every seat up to this one. A draft whose players have other names is left as it is. */
export function withSeat(draft: Draft, seat: string): Draft {
  const setups = setupsOf(draft);
  if (seat in setups || !Object.keys(setups).every((name) => SEATS.includes(name))) return draft;
  const seats = SEATS.slice(0, SEATS.indexOf(seat) + 1).map((name) => [name, {}]);
  return { ...draft, players: { ...Object.fromEntries(seats), ...setups } };
}

type CombatPart = Magic.AttackStep | Magic.CombatStep;

export const isCombatPart = (step: Step): step is CombatPart =>
  'attack' in step || ('combat' in step && step.combat === true);

/** Magic: whether the steps end between an attack and its damage. */
export function isCombatOpen({ game, steps = [], board = [] }: Draft): boolean {
  const last = steps.findLast((step) => isCombatPart(step) || 'endTurn' in step || 'goTo' in step);
  return last
    ? isCombatPart(last) && Boolean(last.hold)
    : game === 'magic' && board.some(({ combat }) => combat === 'attacker');
}

export function battlefieldsOf(draft: Draft): readonly Riftbound.PlacedBattlefield[] {
  if (draft.game !== 'riftbound') return [];
  return draft.battlefields ?? [{ id: 'left' }, { id: 'right' }];
}

/** The id that a step gives to the object that it brings in. */
export function idFrom(step: Step): string | undefined {
  if ('enter' in step) return step.enter.id;
  return 'as' in step ? step.as : undefined;
}

/** Only the turn player attacks or makes a standard move, so the first such step says whose turn it is. */
export function turnImplied(
  step: Step,
  draft: Draft,
  roster: readonly { id: string; controller: string | null }[],
): { turn?: string } {
  const actorIn = (each: Step): string | undefined =>
    'attack' in each ? each.attack[0] : 'move' in each ? each.move[0] : undefined;
  const isKnown =
    draft.turn !== undefined || draft.steps?.some((each) => actorIn(each) || 'endTurn' in each || 'goTo' in each);
  const turn = roster.find(({ id }) => id === actorIn(step))?.controller;
  return turn && !isKnown && turn !== turnPlayer(draft) ? { turn } : {};
}

export { FORMATS } from '../magic/scenario';
