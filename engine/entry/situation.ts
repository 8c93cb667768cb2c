import type { BaseObjectState, Choice } from '../core/result';
import type { CombatStep as MagicCombat } from '../magic/scenario';
import type { CombatStep as RiftboundCombat } from '../riftbound/scenario';
import { hasLostAbilities } from '../scenario/replies/layered';
import type { GameResult } from '../scenario/types';
import type { Draft } from './draft';
import { battlefieldsOf, isCombatOpen } from './draft';
import { type Roster, rosterOf } from './roster';

/** What the call and its event say about the players and their cards. */
export interface Seating {
  /** Seat to the name on the pairings. */
  readonly playerNames?: Readonly<Record<string, string>>;
  /** The cards on these players' decklists. */
  readonly listed?: readonly string[];
  readonly format?: string;
  /** The player whom the last line was about. */
  readonly subject?: string;
  /** What the last line placed, where it took no step. */
  readonly placed?: readonly string[];
}

/** All that a line is read against. */
export interface Situation extends Seating {
  readonly draft: Draft;
  readonly roster: Roster;
  readonly focus?: string | null;
  /** How many things wait to resolve. */
  readonly waiting?: number;
  /** The objects that have lost their own abilities, and have others to activate. */
  readonly rewritten?: readonly string[];
  /** The question that the engine has put. */
  readonly choice?: Choice;
}

export function situationOf(draft: Draft, result?: GameResult, seating: Seating = {}): Situation {
  // While the engine waits for an answer, a showdown may have yet to begin.
  const focus = result?.choice ? (result.focus ?? undefined) : result?.focus;
  const rewritten = Object.values<BaseObjectState>(result?.objects ?? {}).flatMap(({ id, abilities }) =>
    result && hasLostAbilities(id, result) && abilities.some((line) => line.includes(':')) ? id : [],
  );
  const standing = result && { focus, waiting: result.stack.length, choice: result.choice, rewritten };
  const roster = rosterOf(draft, result?.objects).map((member) => {
    const played = result?.log.findLast(({ kind, source }) => kind === 'played' && source === member.id);
    const targets = played?.objects.filter((id) => id !== member.id);
    return targets?.length ? { ...member, targets } : member;
  });
  return { ...seating, draft, roster, ...standing };
}

/** The steps that would finish a combat or a showdown that is still open. */
export function finishing({ draft, roster, focus }: Situation): (MagicCombat | RiftboundCombat)[] {
  if (draft.game === 'magic') return isCombatOpen(draft) ? [{ combat: true }] : [];
  const fought = roster.find(({ marks, at }) => at && marks.includes('attacker'))?.at;
  const battlefields = battlefieldsOf(draft).map(({ id }) => id);
  const contested = battlefields.find((id) =>
    roster.some(
      ({ at, controller, isBattlefield }) =>
        at === id && !isBattlefield && controller !== roster.find((one) => one.id === id)?.controller,
    ),
  );
  const last = draft.steps?.findLast((step) => 'move' in step || 'combat' in step || 'endTurn' in step);
  const controllerOf = (id?: string): string | null | undefined => roster.find((one) => one.id === id)?.controller;
  const isContest =
    last &&
    'move' in last &&
    battlefields.includes(last.to) &&
    (focus || controllerOf(last.to) !== controllerOf(last.move[0]));
  const moved = isContest ? last.to : undefined;
  // Until the engine has answered, nobody is known to have focus.
  const at =
    focus === null ? undefined : focus ? (fought ?? contested ?? moved) : (moved ?? (last ? undefined : fought));
  return at ? [{ combat: at }] : [];
}
