import { COLORS } from '../../../magic/printed';
import type { Step } from '../../draft';
import { idFrom } from '../../draft';
import type { Edit } from '../../edit';
import { isSpell, isType, says } from '../../names/hints';
import { activate, MAKES_MANA } from '../activated';
import { dearer, doing, type Meaning, type Scene, UNLIKELY } from '../meaning';
import { lastNamed } from '../mentions';
import type { Nouns } from '../nouns';
import { after, anyOf, before, keyword, lexicon, map, maybe, optional, type Phrase, sequence } from '../phrase';
import { does, marked } from './asking';
import { wasPlayed } from './outcomes';
import { questioned } from './questioned';
import { trait } from './traits';

/** The questions about what a permanent's abilities can do. */

const activation = (id: string, scene: Scene): Step => ({
  activate: id,
  by: scene.member(id)?.controller ?? undefined,
});

const isSource = (id: string, scene: Scene): boolean =>
  ['battlefield', 'board', 'legend'].includes(scene.member(id)?.zone ?? '') &&
  scene.abilities(id).some((text) => MAKES_MANA.test(text));

/** A land that was just played is tapped after each trigger that untaps it, with its own trigger still waiting. */
function tappedInTime(id: string, scene: Scene): Edit[] {
  const { steps = [] } = scene.draft;
  const last = steps.at(-1);
  const order = scene.roster.flatMap((one) => (says(scene.hints(one.id), 'enters tapped, untap it') ? one.id : []));
  if (
    !last ||
    !('play' in last) ||
    idFrom(last) !== id ||
    order.length === 0 ||
    !says(scene.hints(id), 'enters tapped')
  )
    return [];
  const tapping: Step[] = [{ resolve: 1 }, { ...activation(id, scene), hold: true }];
  return [
    { kind: 'amend', index: steps.length - 1, step: { ...last, hold: true, choose: { ...last.choose, order } } },
    ...order.flatMap(() => tapping.map((step): Edit => ({ kind: 'step', step }))),
  ];
}

/** `a taps both elves` was for mana, as it turns out, if the source that is asked about is among them. */
function tappedForMana(id: string, scene: Scene): Edit[] {
  const { steps = [] } = scene.draft;
  const before = steps.findLastIndex((step) => !('set' in step && step.tapped));
  const taps = steps.flatMap((step, index) => (index > before && 'set' in step ? { index, source: step.set } : []));
  return taps.some(({ source }) => source === id)
    ? taps.map(({ index, source }) => ({ kind: 'amend', index, step: activation(source, scene) }))
    : [];
}

/** Other cards may add to what a source makes, or replace it, so it is tapped and the pool is asked about. */
const yielding =
  (id: string): Meaning =>
  (scene) => {
    const ask: Edit = { kind: 'ask', ask: { what: 'mana', of: scene.member(id)?.controller ?? '' } };
    const last = scene.draft.steps?.at(-1);
    if (last && 'activate' in last && last.activate === id) return doing(ask);
    const retold = [...tappedForMana(id, scene), ...tappedInTime(id, scene)];
    if (retold.length > 0) return doing(...retold, ask);
    return activate(undefined, id, { words: /\badd\b/i }, {}, scene).map((one) => ({
      ...one,
      edits: [...one.edits, ask],
    }));
  };

/** Each of these is tapped for mana, and the pool is asked about. */
const yieldingAll =
  (ids: readonly string[]): Meaning =>
  (scene) => {
    const [last, ...others] = ids.filter((id) => isSource(id, scene)).toReversed();
    const tapping = others.map((id): Edit => ({ kind: 'step', step: activation(id, scene) }));
    return last ? yielding(last)(scene).map((one) => ({ ...one, edits: [...tapping, ...one.edits] })) : [];
  };

/** Its abilities say what it makes, unless that takes counting or another card changes it. */
const madeBy =
  (id: string): Meaning =>
  (scene) =>
    (says(scene.hints(id), 'add [^.]*(for each|equal to|\\. if)') ||
      scene.roster.some((one) => one.id !== id && says(scene.hints(one.id), 'tap(s|ped)? [^.]*for [^.]*mana'))
      ? yielding(id)
      : trait('abilities')([id]))(scene);

/** `can it tap for mana?`, `does the ring still work?`, `what does it tap for?`. */
export function ofAbilities({ object, player }: Nouns): Phrase<Meaning> {
  const using =
    (id: string, words?: RegExp): Meaning =>
    (scene) => {
      const asked = questioned('may', (scene) => activate(undefined, id, { words }, {}, scene))(scene);
      // Its printed text does not show an ability that an effect gave it.
      return asked.length > 0 ? asked : trait('abilities')([id])(scene);
    };
  const taps = keyword('tap for|taps for|make|add|produce|be tapped for');
  const kind = anyOf(
    lexicon({ mana: 'any' }),
    before(keyword(...COLORS, 'colorless|w|u|b|r|g|c|any color'), maybe('mana')),
  );
  const asks = keyword('can|does|could|will');
  const producing = (id: string, kind: string): Meaning => (kind === 'any' ? using(id, MAKES_MANA) : madeBy(id));
  return anyOf<Meaning>(
    map(sequence(asks, object, taps, kind), ([, id, , kind]) => producing(id, kind)),
    map(
      sequence(asks, player, keyword('tap|use'), object, keyword('for'), kind),
      ([, by, , id, , kind]) =>
        (scene) =>
          scene.member(id)?.controller === by
            ? dearer(-UNLIKELY, (tappedInTime(id, scene).length > 0 ? yielding(id) : producing(id, kind))(scene))
            : [],
    ),
    map(
      sequence(
        asks,
        player,
        keyword('tap|use'),
        object,
        optional(after(keyword('for'), kind)),
        keyword('first|before the bounce|before bouncing it|before it bounces|before returning it'),
      ),
      ([, , , id]) =>
        (scene) =>
          tappedInTime(id, scene).length > 0 ? yielding(id)(scene) : [],
    ),
    map(sequence(keyword('what|which'), maybe('mana|color|colors'), asks, object, taps), ([, , , id]) => madeBy(id)),
    map(sequence(keyword('how much'), maybe('mana'), asks, object, taps), ([, , , id]) => yielding(id)),
    map(sequence(keyword('how much'), kind, keyword('from|off'), object), ([, , , id]) => yielding(id)),
    map(
      sequence(
        keyword('how much mana'),
        anyOf(asks, keyword('do')),
        anyOf<unknown>(player, keyword('they|those|the lands')),
        anyOf(taps, keyword('get|float')),
        optional(after(keyword('from|off|out of'), object)),
      ),
      ([, , , , id]) =>
        (scene) => {
          const isTapped = scene.draft.steps?.some(
            (step) => 'activate' in step || ('play' in step && isSpell(scene.hints(step.as ?? step.play))),
          );
          const all = scene.roster
            .filter(({ controller, marks }) => controller === scene.subject && !marks.includes('tapped'))
            .map((one) => one.id);
          const named = lastNamed(scene).filter((one) => isSource(one, scene) && wasPlayed(one, scene));
          return isTapped && !id
            ? []
            : dearer(-UNLIKELY, yieldingAll(id ? [id] : named.length > 0 ? named : all)(scene));
        },
    ),
    // With nothing tapped yet, the mana in question is what the sources named last would make.
    map(keyword('mana|what mana|how much mana|how much'), () =>
      marked((scene) => {
        const placed = (scene.placed ?? []).filter((id) => isSource(id, scene));
        const named = lastNamed(scene).filter((id) => isSource(id, scene));
        // Of a source that has just been cast, it may as well ask what that cost.
        const isCast = (id: string): boolean => wasPlayed(id, scene) && !isType(scene.hints(id), 'land');
        return (placed.length > 0 ? [placed] : named.map((id) => [id])).flatMap((ids) =>
          dearer(ids.some(isCast) ? 0.1 : -UNLIKELY, yieldingAll(ids)(scene)),
        );
      }),
    ),
    map(sequence(asks, object, keyword('be cracked|be activated|be used')), ([, id]) => using(id)),
    map(
      sequence(does, object, keyword('work|works|do anything')),
      ([, id]) =>
        (scene) =>
          wasPlayed(id, scene) || isSpell(scene.hints(id)) ? [] : using(id)(scene),
    ),
  );
}
