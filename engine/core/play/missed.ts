import type { Dialect } from '../language/dialect';
import { mentions, nodesOf, walk } from '../language/tree';
import type { MissedTrigger } from '../result';
import type { Active } from './active';
import type { Game } from './game';

/** What only a game can say of a trigger that is being missed. */
export type TriggerNature = Pick<MissedTrigger, 'isAura' | 'undoesZoneChange' | 'hasDefault' | 'looksDetrimental'>;

export interface Miss extends TriggerNature, Pick<MissedTrigger, 'card' | 'controller' | 'isOptional'> {
  readonly turnNumber: number;
  readonly phase: number;
  /** Undefined where it has parts that end with the turn and parts that do not, or is not understood. */
  readonly endsWithTurn: boolean | undefined;
}

export function noteMiss<D extends Dialect>(active: Active<D, 'triggered'>, game: Game<D>): void {
  const { effect } = active.ability;
  const parts = nodesOf(effect, 'sequence')[0]?.of ?? [effect];
  const brief = parts.filter((part) => mentions(part, 'thisTurn'));
  let lastsOtherwise = mentions(effect, 'unread');
  walk(effect, (node) => {
    lastsOtherwise ||= 'duration' in node && !mentions(node.duration, 'thisTurn', 'forever');
  });
  const miss: Miss = {
    ...game.rules.natureOf(active, game),
    card: game.nameOf(active.via ?? active.source),
    controller: active.controller,
    isOptional: parts[0]?.kind === 'may',
    turnNumber: game.state.turnNumber,
    phase: game.rules.phaseOf(game.state),
    endsWithTurn: lastsOtherwise || (brief.length > 0 && brief.length < parts.length) ? undefined : brief.length > 0,
  };
  game.transcript = { ...game.transcript, missed: [...game.transcript.missed, miss] };
}

/** Each missed trigger as it stands when the steps end. */
export function missedTriggers<D extends Dialect>({ transcript, state, rules }: Game<D>): MissedTrigger[] {
  return transcript.missed.map(({ turnNumber, phase, endsWithTurn, ...rest }) => {
    const turnsAgo = state.turnNumber - turnNumber;
    return {
      ...rest,
      isTooOld: rules.isMissTooOld(turnsAgo, phase < rules.phaseOf(state)),
      hasExpired: endsWithTurn && turnsAgo > 0,
    };
  });
}
