import { listOf } from '../../core/describer/english';
import type { LogEntry, MissedTrigger } from '../../core/result';
import type { Draft as Scenario } from '../../entry/draft';
import type { GameName, GameResult } from '../../scenario/types';

/** What a board can say towards putting the game right. */

/** The guides' questions that a missed trigger's own words and age answer. */
export function answersFor(missed: MissedTrigger): Readonly<Record<string, boolean | undefined>> {
  const { isOptional, isAura, undoesZoneChange, isTooOld, hasExpired } = missed;
  return {
    passed: true,
    shown: false,
    optional: isOptional,
    aura: isAura,
    undoes: undoesZoneChange,
    'too old': isTooOld,
    expired: hasExpired,
  };
}

export function remarksOn({ card, hasDefault, looksDetrimental }: MissedTrigger): string[] {
  return [
    `From its words, the trigger of ${card} ${looksDetrimental ? 'looks' : 'does not look'} bad for its controller. That is for you to confirm.`,
    ...(hasDefault ? ['It has a default action, which this edition of the policy treats like any other trigger.'] : []),
  ];
}

/** The first step that is marked as a mistake, counting from 0. */
export function mistakeIn({ steps = [] }: Pick<Scenario, 'steps'>): number | undefined {
  const index = steps.findIndex(({ anyway }) => anyway);
  return index < 0 ? undefined : index;
}

export interface Undoing {
  readonly text: string;
  /** Why it cannot simply be undone, and what the policy has the judge do. */
  readonly caution?: string;
}

/** These only explain, and change nothing on the table. */
const REMARKS: readonly string[] = [
  ...['breach', 'cleanup', 'focus', 'ignored', 'immaterial', 'lethal', 'missed', 'mistargeted', 'phase', 'prevented'],
  ...['replaced', 'resolved', 'stopped', 'tie', 'triggered', 'unmet', 'unseen'],
];
const SEEN: readonly string[] = ['looked', 'revealed', 'searched', 'predicted', 'stacked'];
const DECISIONS: readonly string[] = ['played', 'activated', 'attacked', 'blocked', 'hid', 'chose'];
const SECTIONS: Readonly<Record<GameName, string>> = { magic: 'IPG 1.4', riftbound: 'TR 701.5.d' };

function cautionFor({ kind, text, step }: LogEntry, game: GameName, mistake: number): string | undefined {
  const section = SECTIONS[game];
  if (kind === 'drew')
    return `Unless both players know the card, put back one at random from that hand${game === 'magic' ? ', and do not shuffle it away. Be very wary if that library can be shuffled' : ''} (${section}).`;
  if (SEEN.includes(kind))
    return `A deck's card that was seen, and not then drawn, is shuffled into its random part. What was seen cannot be unseen (${section}).`;
  if (kind === 'shuffled')
    return `The old order cannot be restored, so the cards to be drawn will differ (${section}).`;
  if (/\b(at random|coin|die roll)\b/.test(text))
    return `This was left to chance, and may not come out the same again (${section}).`;
  const isDecision = DECISIONS.includes(kind) || (kind === 'moved' && game === 'riftbound' && /\bmoves?\b/.test(text));
  return isDecision && step > mistake + 1
    ? 'This was decided after the error. With what they now know, the player may decide otherwise.'
    : undefined;
}

/** Everything that has happened since a step began, the latest first. */
export function undoings({ game, log }: GameResult, mistake: number): Undoing[] {
  return log
    .filter(({ step, kind }) => step > mistake && !REMARKS.includes(kind))
    .map((entry) => ({ text: entry.text, caution: cautionFor(entry, game, mistake) }))
    .reverse();
}

/** Of IPG 2.5's partial fixes, a board can show only an object in the wrong zone. Riftbound's General Error has none. */
export function partialFixFor(
  { game, steps = [] }: Scenario,
  before: GameResult,
  now: GameResult,
  mistake: number,
): string | undefined {
  const step = steps[mistake];
  const ids = !step || game !== 'magic' ? [] : 'kill' in step ? step.kill : 'leave' in step ? [step.leave] : [];
  const isThere = (id: string): boolean => ['graveyard', 'exile', 'hand'].includes(now.objects[id]?.zone ?? '');
  const names = ids.filter(isThere).flatMap((id) => before.objects[id]?.name ?? []);
  if (names.length === 0 || names.length < ids.length) return undefined;
  return `Put ${listOf(names)} back onto the battlefield, if everyone still knows the card and that disrupts little. Nothing triggers from it (IPG 2.5).`;
}
