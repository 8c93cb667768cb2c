import { isFighter, isType } from '../../names/hints';
import { isNew, type Meaning, type State, stepping, UNLIKELY } from '../meaning';
import type { Nouns } from '../nouns';
import {
  anyOf,
  clauses,
  costing,
  keyword,
  map,
  maybe,
  merged,
  nothing,
  optional,
  type Phrase,
  sequence,
} from '../phrase';
import { fitsState, isHostile, withNamedCounters } from './placed';
import { changeable, placement } from './states';

/** `bears is tapped`, `goyf has 2 damage`: a correction of the board, or once there are steps, a step. */
export function restating(nouns: Nouns): Phrase<Meaning> {
  const { entered, draft } = nouns;
  const is = anyOf(keyword('is|has|was|had|are|is now|now has'), costing(0.35, nothing('')));
  const some = (clause: Phrase<State>): Phrase<State> =>
    map(sequence(clause, clauses<State>(clause)), ([first, rest]) => merged(first, rest));

  const latest = draft.board?.findLast(({ zone }) => !zone)?.id;
  // `tapped`, on a line of its own, is said of the card that was placed last.
  const subject = anyOf(entered, latest && !draft.steps?.length ? costing(0.5, nothing(latest)) : anyOf<string>());
  const corrected = map(
    sequence(subject, is, some(placement(nouns))),
    ([id, is, stated]): Meaning =>
      (scene) => {
        const before = draft.board?.find((one) => one.id === id);
        const state = withNamedCounters(stated, scene.hints(id));
        if (
          !before ||
          (is === '' && (state.controller || state.token)) ||
          !fitsState(scene.hints(id), { zone: before.zone, ...stated }) ||
          (state.combat && !isFighter(scene.hints(id)))
        )
          return [];
        // With a player before it and no verb, the line places another copy.
        return [
          {
            edits: [
              {
                kind: 'restate',
                id,
                state: merged<State>(before.counters ? { counters: before.counters } : {}, state),
              },
            ],
            cost: state.chosen && !before.chosen ? -UNLIKELY : is === '' && scene.beginsWithPlayer ? 2 : 0,
          },
        ];
      },
  );
  const changed = map(
    sequence(optional(keyword('set')), entered, maybe('is|has|to|is now|now has'), some(changeable(nouns))),
    ([set, id, , state]): Meaning =>
      (scene) => {
        const isPlaced = draft.board?.some((one) => one.id === id);
        if (state.counters && !fitsState(scene.hints(id), { counters: state.counters })) return [];
        return stepping({ set: id, ...withNamedCounters(state, scene.hints(id)) }).map((proposal) => ({
          ...proposal,
          cost: set ? 0 : isPlaced || scene.beginsWithPlayer ? 2.5 : 0.35,
        }));
      },
  );
  const worn = map(
    sequence(
      nouns.object,
      keyword('is wearing|wears|is equipped with|is holding|is enchanted by|is enchanted with|has'),
      nouns.object,
      maybe('on it|attached|equipped'),
    ),
    ([attachedTo, , id]): Meaning =>
      (scene) => {
        const isBorne = isType(scene.hints(id), 'aura|equipment') && isFighter(scene.hints(attachedTo));
        const isOdd =
          (scene.member(id)?.controller === scene.member(attachedTo)?.controller) === isHostile(scene.hints(id));
        const at = scene.member(attachedTo)?.at;
        const state = { attachedTo, ...(at && { at }) };
        if (!isBorne || (!isNew(id, scene) && !draft.board?.some((one) => one.id === id))) return [];
        return [
          {
            edits: isNew(id, scene) ? [] : [{ kind: 'restate', id, state }],
            arrivals: { [id]: state },
            cost: isOdd ? UNLIKELY : 0,
          },
        ];
      },
  );
  return anyOf(corrected, changed, worn);
}
