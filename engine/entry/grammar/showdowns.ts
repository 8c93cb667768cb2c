import { battlefieldsOf, opponentsOf, setupsOf, turnPlayer } from '../draft';
import type { Edit } from '../edit';
import { isFighter, says } from '../names/hints';
import { finishing } from '../situation';
import { bystanders } from './bystanders';
import {
  controllerOf,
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
import { showdownBegun } from './moment';
import { moves } from './moving';
import type { Nouns } from './nouns';
import {
  after,
  anyOf,
  before,
  branch,
  keyword,
  lexicon,
  map,
  maybe,
  only,
  optional,
  type Phrase,
  sequence,
  verb,
} from './phrase';
import { likeliestBattlefields, NEW_BATTLEFIELD } from './places';
import { goingTo } from './turn';

/** Riftbound's battlefields: who stands where, what was scored, and the end of a showdown. */

function standing(nouns: Nouns): Phrase<Meaning> {
  const { actor, player, objects, battlefield, draft } = nouns;
  const it = branch(keyword('it|the hold|the point'), () =>
    likeliestBattlefields(nouns).map((value) => ({ value, cost: 0.2 })),
  );
  const withUnits = optional(after(keyword('with|w'), objects));
  const start = 'at start of turn|at the start of the turn|at the start of their turn|at start of their turn';
  const [earlier, atStart] = [maybe('this turn|earlier|earlier this turn', start), optional(keyword(start))];
  const there = (
    by: string,
    ids: readonly string[],
    at: string,
    scene: Scene,
  ): Pick<Proposal, 'edits' | 'arrivals'> | undefined =>
    ids.length > 0 && controllerOf(ids, scene, by) !== by
      ? undefined
      : {
          edits: ids.flatMap((id): Edit[] =>
            isNew(id, scene) || scene.member(id)?.at === at ? [] : [{ kind: 'restate', id, state: { at } }],
          ),
          arrivals: Object.fromEntries(ids.map((id) => [id, { at }])),
        };
  const controls = (id: string, controller: string): Edit => ({ kind: 'battlefield', battlefield: { id, controller } });
  return anyOf<Meaning>(
    map(
      anyOf<readonly [string | undefined, unknown, string, unknown, string[] | undefined, unknown]>(
        sequence(
          player,
          anyOf<unknown>(verb('control|own'), keyword('has|is holding|holding'), keyword('holds|hold')),
          anyOf(battlefield, it),
          atStart,
          withUnits,
          atStart,
        ),
        map(sequence(actor, objects, keyword('holds|hold'), battlefield, atStart), ([by, ids, word, id, early]) => [
          by,
          word,
          id,
          early,
          ids,
          undefined,
        ]),
      ),
      ([named, word, id, early, ids = [], late]) =>
        (scene) => {
          const by = controllerOf(ids, scene, named);
          if (!by) return [];
          const units = there(by, ids, id, scene);
          if (!units) return [];
          // A battlefield's name alone would only place it.
          const isNamed = (all: typeof draft): boolean => battlefieldsOf(all).some((one) => one.id === id && one.card);
          const cost = isNamed(scene.draft) && !isNamed(draft) && word !== 'has' ? -NEW_BATTLEFIELD - 2 * MARGIN : 0;
          const controlled = { ...units, cost, edits: [...units.edits, controls(id, by)] };
          // Where a card cares, `holds` may be the hold that scores, and not only control.
          const isScored =
            word === 'holds' &&
            (setupsOf(draft)[by]?.points !== undefined ||
              scene.roster.some((one) => says(scene.hints(one.id), 'hold|deploy|conquer')));
          const scored = { ...controlled, edits: [...controlled.edits, ...goingTo('beginning', by, scene)] };
          if (early ?? late) return [scored];
          return isScored ? [scored, controlled] : [controlled];
        },
    ),
    map(
      sequence(
        player,
        keyword('controls|has|holds|is holding'),
        keyword('both battlefields|both bfs|all battlefields|both|bf1 and bf2'),
      ),
      ([by]) =>
        () =>
          doing(...battlefieldsOf(draft).map(({ id }) => controls(id, by))),
    ),
    // Control goes with the last unit there.
    map(sequence(player, verb('lose|lose control of'), anyOf(battlefield, it)), ([by, , at]) => (scene) => {
      if (
        scene.roster.some((one) => one.at === at && isFighter(scene.hints(one.id))) ||
        !scene.roster.some((one) => one.at === at)
      )
        return [];
      const { ids: kill, edits } = bystanders([{ controller: by, at }], scene);
      return [{ edits: [...edits, { kind: 'step', step: { kill } }], isDoubtful: true }];
    }),
    // To hold, they need a battlefield.
    map(
      before(player, keyword('holds')),
      (by) => (scene) =>
        battlefieldsOf(draft).some(({ controller }) => controller) ||
        draft.board?.some(({ at = 'base' }) => at !== 'base')
          ? []
          : dearer(
              -UNLIKELY,
              doing(controls(likeliestBattlefields(scene)[0] ?? '', by), ...goingTo('beginning', by, scene)),
            ),
    ),
    map(
      anyOf(
        sequence(actor, verb('defend|block'), optional(after(maybe('at'), battlefield)), keyword('with|w'), objects),
        sequence(
          optional(nouns.possessor),
          keyword('defender|the defender|defenders|only defender|lone defender'),
          optional(after(maybe('at'), battlefield)),
          keyword('is|are'),
          objects,
        ),
      ),
      ([by, , at, , ids]) =>
        (scene) => {
          const defender = by ?? opponentsOf(draft, turnPlayer(draft))[0] ?? '';
          const units = there(defender, ids, at ?? likeliestBattlefields(scene)[0] ?? '', scene);
          return units ? [units] : [];
        },
    ),
    map(
      anyOf(
        map(
          sequence(
            player,
            maybe('has|had'),
            lexicon({ conquered: true, 'scored|held|scored at|held and scored': false }),
            anyOf(battlefield, it),
            earlier,
            withUnits,
            earlier,
          ),
          ([by, , isConquered, id, , ids]) => ({ by, isConquered, id, ids }),
        ),
        map(
          sequence(player, keyword('holds'), battlefield, withUnits, keyword('and scores|and scores it|for a point')),
          ([by, , id, ids]) => ({ by, isConquered: false, id, ids }),
        ),
      ),
      ({ by, isConquered, id, ids = [] }) =>
        (scene) => {
          const units = there(by, ids, id, scene);
          const done = draft.thisTurn?.[by];
          const scored = {
            ...done,
            scored: [...new Set([...(done?.scored ?? []), id])],
            ...(isConquered && { conquered: [...(done?.conquered ?? []), id] }),
          };
          const said = setting(
            { thisTurn: { ...draft.thisTurn, [by]: scored }, turn: by },
            `${by} has already scored ${id} this turn`,
          );
          return units ? [{ ...units, edits: [...units.edits, said] }] : [];
        },
    ),
  );
}

function closing({ battlefield, player }: Nouns): Phrase<Meaning> {
  const fight = anyOf<unknown>(
    before(
      after(
        maybe('go to|resolve|deal|close|close the|end|finish'),
        keyword('combat|fight|showdown|damage|combat damage'),
      ),
      maybe('ends|resolves|closes|happens|passes|is over'),
    ),
    keyword('both pass|they fight|both deal damage|both pass focus|all pass|everyone passes|both players pass'),
    before(player, keyword('wins combat|wins the combat')),
  );
  return map(after(fight, optional(after(maybe('at|on'), battlefield))), (at) => (scene) => {
    const [open] = finishing(scene);
    // Where nothing stands yet, `showdown at bf1` only says where the call is.
    if (at && !open && !scene.roster.some((one) => one.at === at && !one.isBattlefield)) return doing();
    return at ? stepping({ combat: at }) : open ? stepping(open) : [];
  });
}

/** `showdown`, `b has focus`: how things stand, where nothing has said how that came about. */
function opening(nouns: Nouns): Phrase<Meaning> {
  const { player } = nouns;
  const showdown = sequence(
    maybe("in|during|it's|we're in"),
    maybe('a|the|open'),
    keyword('showdown'),
    maybe('is open|open|is on|starts|begins|going|going on|ongoing|in progress|underway|under way'),
  );
  return anyOf<Meaning>(
    map(
      only(showdown, ([lead, , , tail]) => Boolean(lead ?? tail) || finishing(nouns).length === 0),
      () => (scene) =>
        finishing(scene).length > 0 ? dearer(MARGIN, doing()) : [{ edits: showdownBegun(scene), isDoubtful: true }],
    ),
    map(before(player, keyword('has focus|gets focus')), (by) => (scene) => {
      const isOpen = finishing(scene).length > 0;
      const focus = (isOpen && scene.focus) || turnPlayer(scene.draft);
      const passed: Edit[] = focus === by ? [] : [{ kind: 'step', step: { passFocus: focus } }];
      return [{ edits: [...(isOpen ? [] : showdownBegun(scene)), ...passed], isDoubtful: !isOpen }];
    }),
  );
}

export function showdownLines(nouns: Nouns): Phrase<Meaning> {
  return anyOf(moves(nouns), standing(nouns), opening(nouns), closing(nouns));
}
