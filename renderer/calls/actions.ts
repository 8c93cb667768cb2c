import { navigate } from 'wouter/use-hash-location';
import { isEmpty } from '../../engine/entry/draft';
import { saveAnswer, unfinishedResult } from '../../engine/floor/answer';
import { resultOf } from '../../engine/floor/board';
import type { Call } from '../../engine/floor/call';
import { type Draft, draftFrom, newDraft } from '../../engine/floor/draft';
import { revised } from '../../engine/floor/following';
import { orThrow } from '../../engine/floor/parsed';
import { type Finish, finishDraft } from '../../engine/floor/saving';
import type { Result } from '../../engine/scenario/types';
import { draftRuling } from '../board/draft-ruling';
import { linesEntered } from '../board/entry/queue';
import { ask } from '../bridge';
import { IS_PHONE } from '../device';
import { discardDraft, findDraft, getRecords, now, openLatestEvent, putDraft, record, wholeBook } from '../records';

export const showCall = (id: string): void => navigate(`/calls/${id}`);

export const draftPath = ({ id, purpose }: Draft): string => (purpose === 'decide' ? `/appeals/${id}` : `/calls/${id}`);

/** Opens a call in the open event, and starts its clock. */
export function startDraft(changes: Partial<Draft> = {}): void {
  const { book } = getRecords();
  const draft = revised(book, newDraft(book, crypto.randomUUID(), now()), changes);
  putDraft(draft);
  showCall(draft.id);
}

/** A real call never goes among the examples. */
export async function openCall(changes: Partial<Draft> = {}): Promise<void> {
  if (getRecords().book.event.settings?.practice) await openLatestEvent();
  startDraft(changes);
}

/** Takes up a saved call again, or goes back to where that work was left. */
export function reopenCall(call: Call, purpose: 'correct' | 'decide'): void {
  const earlier = findDraft(call.id);
  const { board } = call.ruling;
  const wordedFor = board ? draftRuling(resultOf(board)) : undefined;
  const draft = earlier?.purpose === purpose ? earlier : { ...draftFrom(getRecords().book, call, purpose), wordedFor };
  putDraft(draft);
  navigate(draftPath(draft));
}

/** A board that was not touched keeps its stored answer. Any other is run now, so that no stale answer is saved. */
async function answerFor({ id, game, board, wordedFor }: Draft, hurry: AbortSignal): Promise<Finish['answer']> {
  if (!board || isEmpty(board.scenario)) return undefined;
  const stored = getRecords().book.calls.get(id)?.ruling.board;
  if (stored && JSON.stringify(stored.scenario) === JSON.stringify(board.scenario))
    return { saved: stored.answer, text: wordedFor ?? draftRuling(resultOf(stored)) };
  const hurried = new Promise<Result>((resolve) =>
    hurry.addEventListener('abort', () => resolve(unfinishedResult(game))),
  );
  const asked = ask('engine.rule', board.scenario, { signal: hurry });
  // Out of range, a phone saves the board without its answer.
  const result = await Promise.race([hurried, IS_PHONE ? asked.catch(() => unfinishedResult(game)) : asked]);
  if (result.status === 'invalid') throw new Error(`Mend or remove the board first. ${result.error}`);
  return { saved: saveAnswer(result), text: draftRuling(result) };
}

/**
 * Saves, unless the judge worded her ruling for an answer that the board no longer gives: then it gives today's.
 * `hurry` saves the board without waiting for the engine.
 */
export async function saveDraft(id: string, hurry: AbortSignal): Promise<{ readonly outdatedBy?: string }> {
  await linesEntered();
  const draft = findDraft(id);
  if (!draft) return {};
  const answer = await answerFor(draft, hurry);
  const isOwnWording = draft.text !== null && draft.verdict !== 'upheld' && Boolean(draft.wordedFor);
  if (answer && isOwnWording && !hurry.aborted && answer.text !== draft.wordedFor) return { outdatedBy: answer.text };
  const book = await wholeBook();
  await record(...orThrow(finishDraft(book, revised(book, draft), { now: now(), answer })));
  discardDraft(id);
  return {};
}
