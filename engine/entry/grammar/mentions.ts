import { idFrom, type Step } from '../draft';
import { isSpell, says } from '../names/hints';
import type { Situation } from '../situation';
import type { Scene } from './meaning';

/** What the steps so far have spoken of, which is what `it` and a question with no subject go by. */

export function idsIn(step: Step): string[] {
  const aimed = 'targets' in step ? (step.targets ?? []) : [];
  const blockers = 'block' in step ? Object.keys(step.block ?? {}) : [];
  const group = 'attack' in step ? step.attack : 'move' in step ? step.move : 'kill' in step ? step.kill : [];
  const own =
    idFrom(step) ??
    ('activate' in step
      ? step.activate
      : 'play' in step
        ? step.play
        : 'set' in step
          ? step.set
          : 'leave' in step
            ? step.leave
            : 'damage' in step
              ? step.to
              : []);
  const picked = 'choose' in step ? (step.choose?.pick ?? []) : [];
  return [...aimed, ...picked, ...blockers, ...group, own].flat();
}

/** A step's targets, said or not. */
export function targetsOf(step: Step, { roster }: Pick<Situation, 'roster'>): readonly string[] {
  const found = 'play' in step ? roster.find(({ id }) => id === (step.as ?? step.play))?.targets : undefined;
  return ('targets' in step && step.targets) || (found ?? []);
}

/** What "it" can mean: the things that the last step or question names, or else the last card placed. */
export function lastNamed(situation: Situation): string[] {
  const { draft, roster, placed = [] } = situation;
  const since = draft.steps?.length
    ? placed.filter((id) => roster.some((one) => one.id === id && !draft.cards?.[one.card]))
    : [];
  return [...new Set([...since.slice(-1), ...namedInSteps(situation)])];
}

function namedInSteps({ draft: { steps = [], board = [], cards = {} }, roster }: Situation): string[] {
  // What paid for a spell, or stood in for what a search found, is not what the call is about.
  const isSpent = (id: string, step: Step): boolean =>
    step.choose?.pick?.includes(id) === true && board.some((one) => one.id === id && one.zone && one.card in cards);
  const met = (step: Step): string[] =>
    'move' in step ? roster.flatMap(({ id, at }) => (at === step.to && at !== 'base' ? id : [])) : [];
  const aimedAt = (step: Step): string[] => targetsOf(step, { roster }).filter((id) => !isStandIn(id));
  // A stand-in that is destroyed only shows that something has left.
  const isProp = (step: Step): boolean =>
    'kill' in step && board.some(({ id, card }) => step.kill.includes(id) && /^(Land|Creature)$/.test(card));
  const named = steps
    .filter((step) => !isProp(step))
    .map((step) =>
      [...new Set([...aimedAt(step), ...idsIn(step), ...met(step)])].filter(
        (id) => roster.some((one) => one.id === id && !one.isBattlefield) && !isSpent(id, step),
      ),
    );
  // A response that aims at nothing else leaves `it` for what the last spell was aimed at.
  const [earlier, last] = [steps.at(-2), steps.at(-1)];
  const isAnswer =
    last && 'play' in last && earlier?.hold && (!last.targets || last.targets.includes(idFrom(earlier) ?? ''));
  const aimed = isAnswer
    ? [
        ...aimedAt(earlier),
        ...(earlier.choose?.pick ?? []).filter((id) =>
          roster.some((one) => one.id === id && 'by' in earlier && one.controller !== earlier.by),
        ),
      ]
    : [];
  const answered = isAnswer ? (idFrom(earlier) ?? []) : [];
  const meant = [aimed, answered].flat().filter((id) => roster.some((one) => one.id === id));
  if (meant.length > 0) return [...(named.at(-1) ?? []), ...meant];
  return (
    named.findLast(({ length }) => length > 0) ??
    board
      .filter(({ id, card, zone }) => !(card in cards && (zone || steps.some((step) => idsIn(step).includes(id)))))
      .slice(-1)
      .flatMap(({ id, attachedTo }) => (attachedTo ? [attachedTo, id] : id))
  );
}

/** What a question with no subject is about: the last things named that fit, or else the latest that do. */
export function lastFitting(situation: Situation, fits: (id: string) => boolean): string[] {
  const named = lastNamed(situation).filter(fits);
  const last = situation.draft.steps?.at(-1);
  // A card that was only played may matter for what it does to another.
  const isAimless = last !== undefined && 'play' in last && idsIn(last).length === 1;
  return named.length > 0 && !isAimless
    ? named
    : [...new Set([...named, ...involved(situation).filter(fits)])].slice(0, 3);
}

/** Whether any step so far is about it. */
export const isInSteps = (id: string, { steps = [] }: Situation['draft']): boolean =>
  steps.some((step) => idsIn(step).includes(id));

/** The objects that the steps are about, the latest first, or with no steps those that were placed. */
export function involved({ draft: { steps = [], board = [] }, roster }: Situation): string[] {
  const fought = roster.filter(({ marks }) => marks.some((mark) => /^(attacker|blocker|defender)$/.test(mark)));
  const places = steps.flatMap((step) => ('move' in step && step.to !== 'base' ? step.to : []));
  const standing = board.filter(({ at }) => at && places.includes(at));
  const named = [...steps.toReversed().flatMap(idsIn), ...[...fought, ...standing].map(({ id }) => id)];
  const placed = board.flatMap(({ id, zone }) => (zone ? [] : id)).toReversed();
  return [...new Set([...named, ...placed])].filter((id) => roster.some((one) => one.id === id && !one.isBattlefield));
}

export const TRIGGER_WORDS =
  'when|at the (beginning|start|end)|deathknell|prowess|ward|cascade|storm|undying|persist|exalted|temporary|modular|evolve|afterlife|mobilize|vision';

/** The objects that the steps are about and whose text has a trigger. */
export const triggering = (scene: Scene): string[] =>
  involved(scene).filter((id) => !isSpell(scene.hints(id)) && says(scene.hints(id), TRIGGER_WORDS));

/** These, and their players' other copies of them. */
export const namesakes = (ids: readonly string[], { roster, member }: Scene): string[] =>
  roster.flatMap(({ id, card, controller }) =>
    ids.some((one) => member(one)?.card === card && member(one)?.controller === controller) ? id : [],
  );

/** The ids of plain cards that a line needed and did not name. That tells them from those that the judge has described. */
export const STAND_IN = 'stand-in';
export const isStandIn = (id: string): boolean => id.startsWith(STAND_IN);
