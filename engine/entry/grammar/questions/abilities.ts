import { COLORS } from '../../../magic/printed';
import type { Step } from '../../draft';
import type { Edit } from '../../edit';
import { isSpell, says } from '../../names/hints';
import { activate, MAKES_MANA } from '../activated';
import { dearer, doing, type Meaning, type Scene, UNLIKELY } from '../meaning';
import { lastFitting, lastNamed } from '../mentions';
import type { Nouns } from '../nouns';
import { anyOf, before, keyword, lexicon, map, maybe, type Phrase, sequence } from '../phrase';
import { does, marked } from './asking';
import { wasPlayed } from './fates';
import { questioned } from './questioned';
import { trait } from './traits';

/** The questions about what a permanent's abilities can do. */

const activation = (id: string, scene: Scene): Step => ({
  activate: id,
  by: scene.member(id)?.controller ?? undefined,
});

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
    const retold = tappedForMana(id, scene);
    if (retold.length > 0) return doing(...retold, ask);
    return activate(undefined, id, { words: /\badd\b/i }, {}, scene).map((one) => ({
      ...one,
      edits: [...one.edits, ask],
    }));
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
          scene.member(id)?.controller === by ? dearer(-UNLIKELY, producing(id, kind)(scene)) : [],
    ),
    map(sequence(keyword('what|which'), maybe('mana|color|colors'), asks, object, taps), ([, , , id]) => madeBy(id)),
    map(sequence(keyword('how much'), maybe('mana'), asks, object, taps), ([, , , id]) => yielding(id)),
    map(sequence(keyword('how much'), kind, keyword('from|off'), object), ([, , , id]) => yielding(id)),
    // With nothing tapped yet, the mana in question is what the sources named last would make.
    map(keyword('mana|what mana|how much mana|how much'), () =>
      marked((scene) => {
        const isSource = (id: string): boolean => scene.abilities(id).some((text) => MAKES_MANA.test(text));
        const [last, ...others] = (scene.placed ?? []).filter(isSource).toReversed();
        const tapping = others.map((id): Edit => ({ kind: 'step', step: activation(id, scene) }));
        return (last ? [last] : lastFitting(scene, isSource).filter((id) => lastNamed(scene).includes(id)))
          .flatMap((id) => dearer(-UNLIKELY, yielding(id)(scene)))
          .map((one) => ({ ...one, edits: [...tapping, ...one.edits] }));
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
