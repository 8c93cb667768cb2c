import type { Ask } from '../core/ask';
import type { ActivateStep, BaseScenario, CommonStep } from '../core/scenario';
import type * as Magic from '../magic/scenario';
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

export function isEmpty({ board, steps }: Draft): boolean {
  return !board?.length && !steps?.length;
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

/** Whose turn it is once the first `count` steps have happened. */
export function turnPlayer(draft: Draft, count: number = draft.steps?.length ?? 0): string {
  const players = playersOf(draft);
  const turnsEnded = draft.steps?.slice(0, count).filter((step) => 'endTurn' in step).length ?? 0;
  const first = Math.max(0, players.indexOf(draft.turn ?? ''));
  return players[(first + turnsEnded) % players.length] ?? 'A';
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
  const isKnown = draft.turn !== undefined || draft.steps?.some((each) => actorIn(each) || 'endTurn' in each);
  const turn = roster.find(({ id }) => id === actorIn(step))?.controller;
  return turn && !isKnown && turn !== turnPlayer(draft) ? { turn } : {};
}
