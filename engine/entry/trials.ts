import { canonical } from '../core/language/tree';
import { ruleOn } from '../scenario/rule';
import type { Shelves } from '../scenario/types';
import { type Draft, setupsOf } from './draft';
import { applyEdits, type Edit } from './edit';
import { MARGIN } from './grammar/meaning';
import { declined, mendings } from './mendings';
import type { Suggestion } from './readings';

/**
 * Words leave much open that the cards settle: whether an object is a target or is chosen later, which zone it has to be
 * in, whose it is. So the engine plays the likeliest readings out, and those that it can make sense of come first.
 */

const MOST_TRIED = 4;
/** Trials run as the judge types, so a larger call goes without. */
const LIMITS = { objects: 24, steps: 10, moves: 300, trials: 20 };
/** A trial asks for no facts, so each player is given cards to discard. */
const HAND = 3;
const MISFIT = 1;

class TooLong extends Error {}

const playerOf = (edits: readonly Edit[]): string | undefined =>
  edits.flatMap((edit) => ('step' in edit && 'by' in edit.step && edit.step.by) || []).at(-1);

/** Whether the engine allows the steps that the edits add, and involves each object that they choose. */
function makesSense(edits: readonly Edit[], before: Draft, shelves: Shelves): boolean | undefined {
  const draft = applyEdits(before, edits);
  const first = Math.min(
    before.steps?.length ?? 0,
    ...edits.flatMap((edit) => (edit.kind === 'amend' ? edit.index : [])),
  );
  const players = Object.fromEntries(
    Object.entries(setupsOf(draft)).map(([name, setup]) => [name, { hand: HAND, ...setup }]),
  );
  let moves = 0;
  const watch = (): void => {
    if (++moves > LIMITS.moves) throw new TooLong();
  };
  try {
    const result = ruleOn({ ...draft, players, partial: false, ask: undefined }, shelves, { watch });
    if (result.status === 'invalid') return false;
    if (result.status === 'unsure' || (result.step ?? Infinity) <= first) return undefined;
    const involved = new Set(result.log.flatMap(({ step, objects }) => (step > first ? objects : [])));
    for (const option of result.choice?.options ?? []) involved.add(option);
    const chosen = edits.flatMap((edit) =>
      'step' in edit
        ? [...(edit.step.choose?.pick ?? []), ...(('targets' in edit.step && edit.step.targets) || [])]
        : [],
    );
    if (result.status === 'illegal') return false;
    // Another player's choice may come before the one that the line tells of.
    if (result.choice && result.choice.by !== (playerOf(edits) ?? result.choice.by)) return true;
    // Targets are still to be used, until a question about the spell's cost or mode has been answered.
    if (result.choice && edits.every((edit) => !('step' in edit && edit.step.choose?.pick))) return undefined;
    return chosen.every((id) => involved.has(id) || !(id in result.objects || id in result.players));
  } catch (error) {
    if (error instanceof TooLong) return undefined;
    throw error;
  }
}

const accepts = (edits: readonly Edit[] = []): number =>
  edits.filter((edit) => 'step' in edit && edit.step.choose?.accept).length;
const cardsOf = ({ shortNames }: Suggestion): string => shortNames.map(({ card }) => card).join();

export function tried(found: readonly Suggestion[], draft: Draft, shelves: Shelves): readonly Suggestion[] {
  const [best] = found;
  const isSmall = (draft.board?.length ?? 0) <= LIMITS.objects && (draft.steps?.length ?? 0) <= LIMITS.steps;
  const isOfSteps = ({ edits }: Suggestion): boolean =>
    edits.some((edit) => 'step' in edit) && !edits.some(({ kind }) => kind === 'ask' || kind === 'retract');
  if (!best || !isSmall || !isOfSteps(best)) return found;
  let trials = 0;
  const fits = (edits: readonly Edit[]): boolean | undefined =>
    trials++ < LIMITS.trials ? makesSense(edits, draft, shelves) : undefined;
  const near = found.filter((one, at) => at < MOST_TRIED && one.cost < best.cost + MISFIT && isOfSteps(one));
  const judged = near.map((one) => {
    if (fits(one.edits) !== false || declined(one.edits, draft).some(fits)) return { one, isFit: true };
    const edits = mendings(one.edits, draft).find(fits);
    // To have taken an offer is more than the line said.
    const isDoubtful = one.isDoubtful || accepts(edits) > accepts(one.edits);
    return edits ? { one: { ...one, edits, isDoubtful }, isFit: true } : { one, isFit: false };
  });
  // An illegal play may be the very thing that the judge was called for, so it is never a reason to take another card.
  const ranked = found
    .map((one) => {
      const { one: mended = one, isFit = true } = judged[near.indexOf(one)] ?? {};
      const isBettered = !isFit && judged.some((other) => other.isFit && cardsOf(other.one) === cardsOf(one));
      return isBettered ? { ...mended, cost: mended.cost + (one === best ? MARGIN : MISFIT) } : mended;
    })
    .sort((a, b) => a.cost - b.cost);
  const outcomes = ranked.map(({ edits }) => canonical(applyEdits(draft, edits)));
  return ranked
    .filter((_, at) => outcomes.indexOf(outcomes[at] ?? '') === at)
    .map((one, at) =>
      at === 0 && judged[0]?.isFit === false && one.line !== best.line ? { ...one, isDoubtful: true } : one,
    );
}
