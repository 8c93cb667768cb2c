import { idFrom, playersOf } from '../../draft';
import { answersSpells, isFighter, isSpell, isType, says } from '../../names/hints';
import { dearer, type Meaning, type Scene, UNLIKELY } from '../meaning';
import { idsIn, involved, triggering } from '../mentions';
import { type About, asking, type Question } from './asking';

/** What to ask, for the fate of some objects or for all that happened. */

const MOST_FATES = 8;
const ONLY_ON_ENTERING = /^(?!.*(whenever|at the|deathknell|when (?!you play me|[^,]* enters,)))/is;

export const wasPlayed = (id: string, { draft }: Scene): boolean =>
  draft.steps?.some((step) => 'play' in step && (step.as ?? step.play) === id) ?? false;

export const fate =
  (whether?: string): About<readonly string[]> =>
  (ids) =>
  (scene) => {
    const isOfSpell = whether === 'resolves' || whether === 'countered' || whether === 'fizzles';
    const isOdd = (id: string): boolean =>
      isOfSpell
        ? !wasPlayed(id, scene)
        : isSpell(scene.hints(id)) && ['dies', 'survives', 'returns'].includes(whether ?? '');
    // What an ability puts onto the battlefield is never a spell, and the answer is where it is.
    const isPut =
      whether === 'countered' &&
      ids.length === 1 &&
      scene.draft.steps?.some((step) => 'activate' in step && step.choose?.pick?.includes(ids[0] ?? ''));
    if (isPut && !ids.some((id) => wasPlayed(id, scene))) return dearer(UNLIKELY, fate()(ids)(scene));
    if (ids.length === 0 || ids.length > MOST_FATES || ids.some(isOdd)) return [];
    const card = scene.hints(ids[0] ?? '');
    const last = scene.draft.steps?.at(-1);
    // What is in doubt is seldom the last answer itself.
    const isOfAnswer =
      whether !== 'resolves' && ids.length === 1 && answersSpells(card) && last && idFrom(last) === ids[0];
    const isOfSpentSpell = ids.length === 1 && isSpell(card) && !isOfSpell;
    const isNoFighter =
      (whether === 'dies' || whether === 'survives') &&
      !ids.some(
        (id) =>
          isType(scene.hints(id), 'creature|unit|planeswalker') ||
          scene.member(id)?.marks.includes('creature') ||
          (last && 'targets' in last && last.targets?.includes(id)),
      );
    // Nobody doubts that what was sacrificed for its own ability is gone.
    const isOwnCost =
      isNoFighter &&
      last &&
      'activate' in last &&
      ids.includes(last.activate) &&
      says(card, '(sacrifice|kill) [^.:]*:');
    const asks = ids.map((fate) => ({ fate, ...(whether && { whether }) }));
    return dearer(
      (Number(isOfAnswer ?? false) + Number(isOfSpentSpell) + Number(isNoFighter) + 2 * Number(isOwnCost ?? false)) *
        UNLIKELY,
      asking(asks, scene, !isOfSpell),
    );
  };

export const fighters = (scene: Scene): string[] => involved(scene).filter((id) => isFighter(scene.hints(id)));
export const everyFate: Meaning = (scene) => fate()(fighters(scene))(scene);
/** `what dies?` is also about the other permanents, where a step could have taken them. */
export const everyLoss: Meaning = (scene) => {
  const { steps = [], board = [] } = scene.draft;
  const isWide = steps
    .flatMap(idsIn)
    .some((id) => says(scene.hints(id), '(destroy|kill|exile)[^.]*(permanent|artifact|enchantment|gear|land)'));
  const others = board.flatMap(({ id, zone }) => (isWide && !zone ? id : []));
  return fate()([...new Set([...fighters(scene), ...others])])(scene);
};

/** `what happens?`: the fighters' fates, the triggers, and who scores by a move. */
export const everything: Meaning = (scene) => {
  const { steps = [] } = scene.draft;
  const hasMoved = steps.some((step) => 'move' in step && step.to !== 'base');
  const played = steps.flatMap((step) => ('play' in step ? (step.as ?? step.play) : []));
  // What triggers only as it enters has no part in the call, unless a step plays it.
  const firing = triggering(scene)
    .filter((id) => steps.length > 0 && (played.includes(id) || !ONLY_ON_ENTERING.test(scene.hints(id).text)))
    .slice(0, 2);
  const fated = involved(scene).filter(
    (id) => !isSpell(scene.hints(id)) && (isFighter(scene.hints(id)) || !firing.includes(id)),
  );
  const tells = (words: string): string[] => [...firing, ...played].filter((id) => says(scene.hints(id), words));
  const hasBegun = steps.some((step) => 'goTo' in step || 'endTurn' in step);
  const tokenMakers = playersOf(scene.draft).filter((name) =>
    tells('token').some((id) => scene.member(id)?.controller === name),
  );
  const asks: Question[] = [
    ...(fated.length + firing.length > 0 ? fated : played).slice(0, MOST_FATES).map((fate) => ({ fate })),
    ...firing.map((triggers) => ({ triggers })),
    ...(tells('draw').length > 0 || (hasBegun && fated.length === 0) ? [{ who: 'draws' }] : []),
    ...tokenMakers.map((of) => ({ what: 'tokens', of })),
    ...(hasMoved || (hasBegun && scene.draft.game === 'riftbound') ? [{ who: 'scores' }] : []),
  ];
  return asks.length > 0 ? asking(asks, scene) : [];
};
