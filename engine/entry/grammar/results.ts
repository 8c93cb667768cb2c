import { battlefieldsOf, setupsOf } from '../draft';
import type { Edit } from '../edit';
import { isFighter } from '../names/hints';
import { finishing } from '../situation';
import {
  dearer,
  doing,
  isNew,
  MARGIN,
  type Meaning,
  type Proposal,
  type Scene,
  setting,
  stepping,
  UNLIKELY,
} from './meaning';
import type { Nouns } from './nouns';
import { number } from './numbers';
import { after, anyOf, before, keyword, map, maybe, optional, type Phrase, sequence, series, verb } from './phrase';

/** The lines that tell how things turned out. That is for the engine to say, but it may show what came before. */

/** A battlefield that its player is said to hold, and then to leave, was scored as the turn began. */
function givenUp(by: string, { draft }: Scene): Proposal[] {
  const held = battlefieldsOf(draft).find(({ controller }) => controller === by);
  if (!held || draft.steps?.length) return doing();
  const scored = [...new Set([...(draft.thisTurn?.[by]?.scored ?? []), held.id])];
  const edits: Edit[] = [
    setting(
      { turn: by, thisTurn: { ...draft.thisTurn, [by]: { ...draft.thisTurn?.[by], scored } } },
      `${by} has already scored ${held.id} this turn`,
    ),
    { kind: 'battlefield', battlefield: { id: held.id, controller: undefined } },
  ];
  return [{ edits, isDoubtful: true }];
}

export function results(nouns: Nouns): Phrase<Meaning> {
  const { actor, player, entered, battlefield, draft } = nouns;
  const last = draft.steps?.at(-1);
  return anyOf<Meaning>(
    // How a fight went says that it was fought. The engine may find otherwise, so the judge confirms.
    map(
      sequence(
        optional(anyOf<unknown>(nouns.objects, player)),
        series(keyword('dies|die|survives|survive|lives|live|trade|is recalled|gets recalled|wins|loses|wins combat')),
      ),
      () => (scene) =>
        finishing(scene).flatMap((step) =>
          stepping(step).map((one) => ({
            ...one,
            cost: last || draft.board?.some(({ combat }) => combat) ? -MARGIN : 1.1 * UNLIKELY,
            isDoubtful: true,
          })),
        ),
    ),
    // Where a total ends up is for the engine to say, once it knows where that began.
    map(
      sequence(
        actor,
        keyword('goes to|going to|went to|goes down to|goes up to|drops to|gets to|reaches'),
        number,
        maybe('life|points'),
      ),
      ([by = nouns.subject, , total]) =>
        () => {
          const { life, points } = setupsOf(draft)[by ?? ''] ?? {};
          if (!by || !last) return [];
          if ((life ?? points) !== undefined) return doing();
          const isScored = draft.game === 'riftbound' && ('goTo' in last || 'combat' in last) && total > 0;
          return isScored
            ? [{ edits: [{ kind: 'player', player: by, setup: { points: total - 1 } }], isDoubtful: true }]
            : [];
        },
    ),
    // With none of their units entered, nothing is left there.
    map(
      sequence(
        actor,
        anyOf(verb('move off|walk off|move away|move out'), keyword('left it|leaves it|lost it|loses it')),
        optional(anyOf<unknown>(keyword('it|of it'), battlefield)),
      ),
      ([by = nouns.subject]) =>
        (scene) =>
          draft.game === 'riftbound' &&
          by &&
          !scene.roster.some(({ id, controller }) => controller === by && isFighter(scene.hints(id)))
            ? givenUp(by, scene)
            : [],
    ),
    // In a showdown, to kill a unit that has not been named is to beat it there.
    map(
      sequence(actor, verb('kill|beat'), nouns.objects),
      ([by = nouns.subject, , ids]) =>
        (scene) =>
          finishing(scene).flatMap((step) => {
            const isDefender = (id: string): boolean =>
              scene.member(id)?.controller !== by && (isNew(id, scene) || scene.member(id)?.at === step.combat);
            const arrivals = Object.fromEntries(ids.map((id) => [id, { at: String(step.combat) }]));
            return step.combat !== true && ids.every(isDefender)
              ? stepping(step).map((one) => ({ ...one, arrivals, cost: -MARGIN, isDoubtful: true }))
              : [];
          }),
    ),
    map(
      before(entered, keyword('comes back|returns|came back|is back')),
      (id) => (scene) =>
        last && ['battlefield', 'board'].includes(scene.member(id)?.zone ?? '')
          ? dearer(-UNLIKELY, doing()).map((one) => ({ ...one, isDoubtful: true }))
          : [],
    ),
    // What the engine has found already.
    map(
      anyOf(
        before(nouns.everObjects, keyword('dies|die|died|is killed|is destroyed|is dead')),
        after(sequence(actor, verb('kill')), nouns.everObjects),
      ),
      (ids) => (scene) =>
        ids.every(
          (id) =>
            draft.board?.some((one) => one.id === id && !one.zone) &&
            /graveyard|trash|gone/.test(scene.member(id)?.zone ?? ''),
        )
          ? dearer(-UNLIKELY, doing())
          : [],
    ),
  );
}
