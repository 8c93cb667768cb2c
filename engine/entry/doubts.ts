import { momentAfter } from './draft';
import { applyEdits, type Edit } from './edit';
import type { Note, Scene } from './grammar/meaning';
import { isInSteps } from './grammar/mentions';
import { NEWCOMER } from './grammar/objects';

/** What makes a reading worth confirming, though it has no rival. */

const STRAINED = 0.85;

/** It needs more goodwill than its names account for: words left unsaid, or a poor fit with the board. */
export function isStrained(cost: number, notes: readonly Note[]): boolean {
  const ofNames = notes.reduce(
    (sum, { shortName, newcomer }) => sum + (shortName?.cost ?? 0) + (newcomer ? NEWCOMER : 0),
    0,
  );
  return cost - ofNames >= STRAINED;
}

type Setting = Pick<Scene, 'draft' | 'roster' | 'saysAgain' | 'beginsWithPlayer'>;

/** It brings in something that the line may only have spoken of. */
export function addsUnasked(edits: readonly Edit[], { draft, roster, saysAgain, beginsWithPlayer }: Setting): boolean {
  const placings = edits.flatMap((edit) => (edit.kind === 'place' ? edit : []));
  const isOfBoard = edits.every(({ kind }) => kind !== 'step' && kind !== 'ask');
  // A card that is there already may have been meant, unless the line only places its player's next copy.
  const isTwin = placings.some(
    ({ objects, cards }) =>
      !cards &&
      objects.some(({ card, controller }) => roster.some((one) => one.card === card && one.controller === controller)),
  );
  if (isTwin && !saysAgain && !(isOfBoard && beginsWithPlayer)) return true;
  // It would be attached from before the steps, though it may have come after them, and so apply later.
  if (
    isOfBoard &&
    placings.some(({ objects }) => objects.some(({ attachedTo }) => attachedTo && isInSteps(attachedTo, draft)))
  )
    return true;
  // `0 might`, with no player, may describe the last card.
  if (
    isOfBoard &&
    !beginsWithPlayer &&
    roster.some(({ isBattlefield }) => !isBattlefield) &&
    placings.some(({ cards }) => cards)
  )
    return true;
  // Going back to an earlier step of the turn means a whole round of turns.
  const goes = edits.filter((edit) => edit.kind === 'step' && 'goTo' in edit.step).length;
  return goes > 1 && momentAfter(applyEdits(draft, edits)).turn === momentAfter(draft).turn;
}
