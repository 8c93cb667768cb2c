import type { Edit } from '../../edit';
import { isSpell, says } from '../../names/hints';
import { newId } from '../../roster';
import { actionLines } from '../actions/lines';
import { activate } from '../activated';
import { choosing } from '../choosing';
import { affects } from '../details';
import { dearer, doing, type Meaning, UNLIKELY } from '../meaning';
import { idsIn } from '../mentions';
import type { Nouns } from '../nouns';
import { aTrigger } from '../nouns';
import { after, anyOf, before, keyword, map, maybe, optional, type Phrase, sequence, verb } from '../phrase';
import { countered, play } from '../played';
import { finding } from '../remarks';
import { responder } from '../responses';
import { asking, can, does, type Question } from './asking';
import { aiming, playable, questioned } from './questioned';

/** The questions with `can` that are answered by trying it, and seeing what comes of that. */

/** A spell that can't be countered is still a legal target, so the question is what a counterspell would do. */
const countering =
  (id: string | undefined): Meaning =>
  (scene) =>
    countered(responder(scene), id, scene).flatMap(({ edits }) => {
      const [fate = ''] = edits.flatMap(
        (edit) => (edit.kind === 'step' && 'targets' in edit.step && edit.step.targets) || [],
      );
      return doing(...edits, { kind: 'ask', ask: { fate, whether: 'countered' } });
    });

/** What shows whether an instruction was carried out, by its verb. */
const SIGNS: readonly (readonly [verb: RegExp, ask: (by: string, id: string) => Question])[] = [
  [/^Draw/, (whether) => ({ who: 'draws', whether })],
  [/^You gain \d+ life/, (of) => ({ what: 'lifeGained', of, whether: 'true' })],
  [/^Search/, (whether) => ({ who: 'searches', whether })],
  [/^Channel/, (of) => ({ what: 'runesChanneled', of, whether: 'true' })],
  [/^You score/, (whether) => ({ who: 'scores', whether })],
  [/^Sacrifice target/, (_, fate) => ({ fate, whether: 'dies' })],
  [/^Buff/, (_, of) => ({ what: 'might', of })],
];

/** `can a gain life?`: it is tried, and the question is whether it came about. */
const attempted =
  (meaning: Meaning): Meaning =>
  (scene) =>
    meaning(scene).flatMap((proposal) => {
      const edit = proposal.edits.at(-1);
      if (edit?.kind !== 'step' || !('instruction' in edit.step) || scene.choice) return [];
      const { instruction, by = '', targets: [id = ''] = [] } = edit.step;
      const deed = /^(Draw|Search|Channel)/.exec(instruction)?.[0];
      const words = new RegExp(`^[^:]*: ${deed}`, 'i');
      const using = scene.roster.flatMap((one) =>
        deed && one.controller === by && ['battlefield', 'board'].includes(one.zone)
          ? questioned('may', (asked) => activate(by, one.id, { words }, {}, asked))(scene)
          : [],
      );
      if (using.length > 0) return using.map((one) => ({ ...one, isDoubtful: true }));
      // What has happened already would count towards a total, so then it is asked of this try alone.
      const verb = /draw|gain|channel|score|search/i.exec(instruction)?.[0];
      if (
        verb &&
        scene.draft.steps?.flatMap(idsIn).some((one) => says(scene.hints(one), `${verb}s? (\\d|a |two|three|your)`))
      ) {
        const as = newId(scene.roster, 'attempt');
        const tried: Edit = { ...edit, step: { effect: instruction, by, as } };
        return dearer(UNLIKELY, [
          { ...proposal, edits: [...proposal.edits.with(-1, tried), { kind: 'ask', ask: { effect: as } }] },
        ]);
      }
      const ask = SIGNS.find(([verb]) => verb.test(instruction))?.[1](by, id);
      return ask ? dearer(UNLIKELY, [{ ...proposal, edits: [...proposal.edits, { kind: 'ask', ask }] }]) : [];
    });

export function attempts(nouns: Nouns, steps: Phrase<Meaning>): Phrase<Meaning> {
  const { player, object, draft, possessor } = nouns;
  const [whose, played] = [optional(possessor), playable(nouns)];
  const [doer, actions] = [anyOf(player, nouns.entered), actionLines(nouns)];
  return anyOf<Meaning>(
    map(
      sequence(
        can,
        anyOf(
          after(player, after(verb('counter'), optional(nouns.entered))),
          before(nouns.entered, keyword('be countered')),
        ),
      ),
      ([, id]) => countering(id),
    ),
    // `can a play chompers?`, while its own text offers that.
    map(
      sequence(anyOf(can, does), player, maybe('get to'), verb('cast|play'), nouns.entered),
      ([, , , , fate]) =>
        (scene) => {
          const { choice } = scene;
          return choice?.key.kind === 'may' &&
            !['battlefield', 'board'].includes(scene.member(fate)?.zone ?? '') &&
            [fate, scene.member(fate)?.card].includes(choice.key.source)
            ? dearer(-2, doing({ kind: 'answer', choice, values: ['yes'] }, { kind: 'ask', ask: { fate } }))
            : [];
        },
    ),
    // `can binding take emrakul?`: it is the trigger of the card just played that has a target.
    map(
      sequence(can, anyOf<unknown>(nouns.entered, player, aTrigger(nouns)), affects, object),
      ([, , , fate]) =>
        (scene) => {
          const last = draft.steps?.at(-1);
          const card =
            last &&
            'play' in last &&
            !last.choose?.pick &&
            (last.as ?? last.play) !== fate &&
            scene.hints(last.as ?? last.play);
          return card && !isSpell(card) && says(card, 'when [^.]*(enters|you play me)[^.]*(target|unit|gear)')
            ? choosing({ pick: [fate] }, scene).map(({ edits }) => ({
                edits: [...edits, { kind: 'ask', ask: { fate } }],
                cost: -UNLIKELY,
              }))
            : [];
        },
    ),
    // `can b cast ragavan through it?` is not about leave to cast it.
    map(
      sequence(can, steps, keyword('through|into|past'), nouns.entered),
      ([, meaning, , id]) =>
        (scene) =>
          meaning(scene).flatMap((one) => {
            const edit = one.edits.at(-1);
            const fate = edit?.kind === 'step' && 'play' in edit.step && (edit.step.as ?? edit.step.play);
            return fate && says(scene.hints(id), 'counter')
              ? { ...one, edits: [...one.edits, { kind: 'ask', ask: { fate, whether: 'resolves' } }] }
              : [];
          }),
    ),
    // `can a cast the bolt?`, of a card that the last spell turns up, is asked of that spell's offer.
    map(
      sequence(anyOf(can, does), player, maybe('get to'), verb('cast|play'), nouns.entered),
      ([, , , , fate]) =>
        (scene) => {
          const last = draft.steps?.at(-1);
          const source = last && 'play' in last && (last.as ?? last.play);
          const isTurnedUp = draft.board?.some(
            ({ id, zone }) => id === fate && (zone === 'library' || zone === 'deck'),
          );
          return source && isTurnedUp && says(scene.hints(source), 'cascade|discover|may (cast|play)')
            ? choosing({ accept: [source] }, scene).map(({ edits }) => ({
                edits: [...edits, { kind: 'ask', ask: { fate, whether: 'resolves' } }],
                cost: -UNLIKELY,
              }))
            : [];
        },
    ),
    map(
      after(anyOf(can, does), finding(nouns)),
      (meaning) => (scene) =>
        meaning(scene).map((one) => {
          const [fate = ''] = one.edits.flatMap((edit) =>
            edit.kind === 'place' ? edit.objects.map(({ id }) => id) : [],
          );
          return { ...one, edits: [...one.edits, { kind: 'ask', ask: { fate } }] };
        }),
    ),
    // With nobody named, `gain 2?` asks what has happened, and tries nothing.
    map(
      after(can, (words, at) => (doer(words, at).length > 0 ? actions(words, at) : [])),
      attempted,
    ),
    // `does bolt kill goyf?` plays the spell, unless it has been played.
    map(
      sequence(anyOf(keyword('does|will|would'), keyword('can')), whose, played, verb('kill|destroy'), object),
      ([does, by, source, , id]) =>
        (scene) => {
          if (does === 'can' && 'id' in source && scene.member(source.id)?.zone === 'facedown')
            return questioned('may', aiming(source, [id]))(scene);
          const ask: Edit = { kind: 'ask', ask: { fate: id, whether: 'dies' } };
          const isDone = 'id' in source && draft.steps?.some((step) => JSON.stringify(step).includes(`"${source.id}"`));
          const casts = by ? play(by, source, { targets: [id] }, scene) : aiming(source, [id])(scene);
          if (isDone) return asking([ask.ask], scene).map((one) => ({ ...one, cost: -UNLIKELY }));
          return isSpell(scene.hints('id' in source ? source.id : source.card))
            ? casts.map((one) => ({ ...one, edits: [...one.edits, ask] }))
            : [];
        },
    ),
  );
}
