import { navigate } from 'wouter/use-hash-location';
import type { Call } from '../../engine/floor/call';
import { type Draft, draftFrom, newDraft } from '../../engine/floor/draft';
import { orThrow } from '../../engine/floor/parsed';
import { type Finish, finishDraft } from '../../engine/floor/saving';
import { draftRuling, isEmpty, linesEntered } from '../board';
import { ask } from '../bridge';
import { discardDraft, findDraft, getRecords, now, openLatestEvent, putDraft, record, wholeBook } from '../records';

export const showCall = (id: string): void => navigate(`/calls/${id}`);

export const draftPath = ({ id, purpose }: Draft): string => (purpose === 'decide' ? `/appeals/${id}` : `/calls/${id}`);

/** Opens a call in the open event, and starts its clock. */
export function startDraft(changes: Partial<Draft> = {}): void {
  const draft = { ...newDraft(getRecords().book, crypto.randomUUID(), now()), ...changes };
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
  const draft = earlier?.purpose === purpose ? earlier : draftFrom(getRecords().book, call, purpose);
  putDraft(draft);
  navigate(draftPath(draft));
}

/** A board that was not touched keeps its stored result. Any other is run now, so that no stale answer is saved. */
async function answerFor({ id, board }: Draft): Promise<Finish['answer']> {
  if (!board || isEmpty(board.scenario)) return undefined;
  const stored = getRecords().book.calls.get(id)?.ruling.board;
  const isUntouched = stored && JSON.stringify(stored.scenario) === JSON.stringify(board.scenario);
  const result = isUntouched ? stored.result : await ask('engine.rule', board.scenario);
  if (result.status === 'invalid') throw new Error(`Mend or remove the board first. ${result.error}`);
  return { result, text: draftRuling(result) };
}

export async function saveDraft(id: string): Promise<void> {
  await linesEntered();
  const draft = findDraft(id);
  if (!draft) return;
  const answer = await answerFor(draft);
  await record(...orThrow(finishDraft(await wholeBook(), draft, { now: now(), answer })));
  discardDraft(id);
}
