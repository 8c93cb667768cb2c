import { applyEdits } from '../../edit';
import { isSpell } from '../../names/hints';
import { QUICKEST, untappedLands } from '../bystanders';
import { dearer, type Meaning, stepping, UNLIKELY } from '../meaning';
import type { Nouns } from '../nouns';
import { number } from '../numbers';
import { after, anyOf, before, keyword, map, maybe, optional, type Phrase, sequence, verb } from '../phrase';
import { type Played, play } from '../played';
import { furtherDetails } from '../remarks';
import { distinct } from '../stand-in';
import { ofAbilities } from './abilities';
import { afterwards, can, does, marked } from './asking';
import { attempts } from './attempts';
import { combatQuestions } from './combat';
import { aiming, lastStep, playable, questioned } from './questioned';

/** The questions about a step: whether it is allowed. */

/** Paid for with the lands that have been entered, and nothing else. */
const affording =
  (player: string, played: Played): Meaning =>
  (scene) => {
    const pay = untappedLands(player, scene);
    return play(player, played, pay.length > 0 ? { pay } : {}, scene);
  };

/** Any card of the quickest timing will do to ask whether a player can respond at all. */
const responding =
  (player: string): Meaning =>
  (scene) => {
    const last = scene.draft.steps?.at(-1);
    return play(
      player,
      { card: distinct(scene.draft.cards, QUICKEST[scene.draft.game]) },
      { isResponse: last !== undefined && !('move' in last) },
      scene,
    );
  };

/** `steps` are the lines that a question can put. */
export function permissionLines(nouns: Nouns, steps: Phrase<Meaning>): Phrase<Meaning> {
  const { player, targets, draft, cards } = nouns;
  const played = playable(nouns);
  const aimedBy = anyOf<Played>(
    after(
      keyword('be targeted by|be chosen by|be hit by|be targeted with|a legal target for|a valid target for|legal for'),
      played,
    ),
    map(after(keyword('be'), cards.cardAsVerb(isSpell)), (card) => ({ card })),
  );
  return before(
    anyOf<Meaning>(
      map(after(can, steps), (meaning) => questioned('may', meaning)),
      // `b wants to defy it` is asked, and not yet done.
      (words, at) => {
        const wish = words.findIndex(
          ({ text }, place) => place > at && /^(wants|tries)$/i.test(text) && words[place + 1]?.text === 'to',
        );
        const said = words.toSpliced(wish, 2);
        return wish < 0
          ? []
          : steps(said, at).map((one) => ({ ...one, value: questioned('may', one.value), next: one.next + 2 }));
      },
      map(
        sequence(keyword('is'), player, keyword('allowed to|able to'), steps),
        ([, by, , meaning]) =>
          (scene) =>
            questioned(
              'may',
              meaning,
            )(scene).filter(({ edits }) =>
              edits.some(
                (edit) =>
                  edit.kind === 'ask' && 'may' in edit.ask && (!('by' in edit.ask.may) || edit.ask.may.by === by),
              ),
            ),
      ),
      map(
        (words, at) => (words.length > 1 ? steps(words, at) : []),
        (meaning: Meaning) => (scene) =>
          scene.hasQuestionMark
            ? questioned(
                'may',
                meaning,
              )(scene).map((one) => ({
                ...one,
                cost: (one.cost ?? 0) + (scene.beginsWithPlayer ? UNLIKELY : 2 * UNLIKELY),
                isDoubtful: !scene.beginsWithPlayer,
              }))
            : [],
      ),
      map(
        sequence(
          can,
          played,
          verb('target|hit|choose|counter|bounce|exile|tap|stun|ping|shoot|copy|steal|get'),
          targets,
        ),
        ([, source, , ids]) => questioned('may', aiming(source, ids)),
      ),
      map(sequence(anyOf(can, does), targets, maybe('still|even'), aimedBy), ([, ids, , source]) =>
        questioned('may', aiming(source, ids)),
      ),
      map(sequence(can, player, keyword('pay'), optional(number), keyword('life for'), played), ([, by, , x, , one]) =>
        questioned('may', (scene) => play(by, one, { paysLife: true, ...(x && { x }) }, scene)),
      ),
      map(sequence(can, player, keyword('afford|pay for'), played), ([, by, , one]) =>
        questioned('may', affording(by, one)),
      ),
      map(sequence(can, player, verb('respond|react'), optional(after(keyword('to'), nouns.entered))), ([, by]) =>
        questioned('may', responding(by)),
      ),
      map(
        sequence(
          can,
          player,
          verb('play|cast'),
          maybe('more|any|any more|another|other'),
          keyword('spell|spells|anything'),
        ),
        ([, by]) =>
          questioned('may', (scene) =>
            play(by, { card: distinct(scene.draft.cards, QUICKEST[draft.game]) }, {}, scene),
          ),
      ),
      ofAbilities(nouns),
      // `both hits on the mech?` asks whether the last card may be played so.
      map(after(maybe('can'), before(furtherDetails(nouns), maybe('ok|legal|allowed'))), (meaning) =>
        marked((scene) =>
          meaning(scene).flatMap((one) => {
            const [edit] = one.edits;
            const isAimed = edit?.kind === 'amend' && 'targets' in edit.step;
            return isAimed
              ? dearer(UNLIKELY, lastStep('may')({ ...scene, draft: applyEdits(scene.draft, one.edits) })).map(
                  (asked) => ({ ...asked, arrivals: one.arrivals, isDoubtful: true }),
                )
              : [];
          }),
        ),
      ),
      map(
        keyword(
          'is that legal|is this legal|is it legal|legal|allowed|is that allowed|is that ok|can they do that|can they|is it ok|is it allowed',
          'legal block|legal play|was that legal|is the block legal|is that block legal',
        ),
        () => lastStep('may'),
      ),
      map(keyword('legal target|is that a legal target|is it a legal target'), () => (scene) => {
        const last = draft.steps?.at(-1);
        // It is a permanent's trigger that has the target, and leave to play the card says nothing of that.
        const isOfTrigger = last && 'play' in last && !last.targets && !isSpell(scene.hints(last.as ?? last.play));
        return isOfTrigger ? [] : lastStep('may')(scene);
      }),
      map(before(steps, keyword('legal|allowed|ok|okay|is that legal|is that ok')), (meaning) =>
        marked(questioned('may', meaning)),
      ),
      map(keyword('ok|okay'), () => marked(lastStep('may'))),
      map(
        sequence(played, keyword('legal|allowed|ok')),
        ([one]) =>
          (scene) =>
            scene.hasQuestionMark ? questioned('may', (asked) => play(undefined, one, {}, asked))(scene) : [],
      ),
      map(sequence(can, player, maybe('do that|do this|pay|pay for it|afford it')), () => lastStep('may')),
      map(
        sequence(can, player, verb('target|choose|pick'), nouns.entered, optional(keyword('twice|both times'))),
        ([, by, , id, twice]) =>
          (scene) => {
            const last = draft.steps?.at(-1);
            if (last && 'play' in last && last.by === by && !last.targets)
              return questioned('may', () => stepping({ ...last, targets: twice ? [id, id] : [id] }))(scene);
            return last && 'targets' in last && last.targets?.includes(id) ? lastStep('may')(scene) : [];
          },
      ),
      combatQuestions(nouns),
      attempts(nouns, steps),
    ),
    afterwards,
  );
}
