import { idFrom, opponentsOf, turnPlayer } from '../draft';
import { answersSpells, type CardHints, isFighter, isQuick, isSpell, leaning, says } from '../names/hints';
import type { Details } from './details';
import { dearer, type Proposal, type Scene } from './meaning';
import { TRIGGER_WORDS, triggering } from './mentions';

/** What a step answers, where the line does not say. */

/** Whoever did not act last. */
export function responder({ draft }: Scene): string {
  const last = draft.steps?.at(-1);
  const actor = (last && 'by' in last && last.by) || turnPlayer(draft);
  return opponentsOf(draft, actor)[0] ?? actor;
}

export function hasJustLeft(id: string, { draft: { board = [], steps = [] }, member }: Scene): boolean {
  const last = steps.at(-1);
  const isOfStack = last !== undefined && ('play' in last || 'activate' in last) && !last.hold;
  return (
    isOfStack &&
    board.some((one) => one.id === id && !one.zone) &&
    !['battlefield', 'board'].includes(member(id)?.zone ?? '')
  );
}

/** The card of the last step. For an answer to `the trigger`, where that card has none, it is the other side's that has. */
export function lastActor({ awaitsTrigger }: Details, by: string, scene: Scene): string | undefined {
  const last = scene.draft.steps?.at(-1);
  const own =
    last &&
    ('play' in last
      ? (idFrom(last) ?? last.play)
      : 'activate' in last
        ? last.activate
        : 'attack' in last
          ? last.attack[0]
          : undefined);
  const firing = awaitsTrigger && last && !('activate' in last) ? triggering(scene) : [];
  return own && (firing.includes(own) || says(scene.hints(own), TRIGGER_WORDS))
    ? own
    : (firing.find((id) => scene.member(id)?.controller !== by) ?? own);
}

/** A trick that names no target is for the creature of its player's that the other player has just aimed at. */
export function threatened(card: CardHints, by: string, scene: Scene): string[] {
  const last = scene.draft.steps?.at(-1);
  const isTrick =
    (isQuick(card) || card.typeLine === '') &&
    leaning(card) === 'own' &&
    !answersSpells(card) &&
    card.text.match(/target (\w+ )?(creature|permanent)(?! card)|(a|a friendly) unit\b/gi)?.length === 1;
  const aimed = isTrick && last && 'targets' in last && last.by !== by ? (last.targets ?? []) : [];
  const own = aimed.filter((id) => scene.member(id)?.controller === by && isFighter(scene.hints(id)));
  return own.length === 1 ? own : [];
}

const isHarmful = (card: CardHints): boolean => isSpell(card) && !answersSpells(card) && leaning(card) === 'opposing';

/**
 * A trick that follows the other player's spell, which threatens something of its player's, is likelier to be a
 * response than not. The judge is asked which it was.
 */
export function mayRespond(proposal: Proposal, by: string, scene: Scene): Proposal[] {
  const [last, edit] = [scene.draft.steps?.at(-1), proposal.edits.at(-1)];
  if (
    scene.isAsked ||
    scene.moment === 'later' ||
    edit?.kind !== 'step' ||
    edit.isResponse ||
    proposal.edits.some((one) => one !== edit && one.kind === 'step')
  )
    return [proposal];
  const isAimed =
    last &&
    'play' in last &&
    last.by !== by &&
    !last.hold &&
    (last.targets?.some((id) => (scene.member(id)?.controller ?? id) === by) ??
      isHarmful(scene.hints(last.as ?? last.play)));
  const responding = { ...proposal, edits: proposal.edits.with(-1, { ...edit, isResponse: true }) };
  if (!isAimed) return [proposal];
  return scene.moment === 'next' ? [proposal, ...dearer(0.1, [responding])] : [responding, ...dearer(0.1, [proposal])];
}
