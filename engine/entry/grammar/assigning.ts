import { opponentsOf, turnPlayer } from '../draft';
import { isFighter } from '../names/hints';
import { finishing } from '../situation';
import { doing, type Meaning, type Proposal, type Scene, stepping } from './meaning';
import type { Nouns } from './nouns';
import { number } from './numbers';
import {
  after,
  and,
  anyOf,
  costing,
  keyword,
  many,
  map,
  matching,
  maybe,
  optional,
  type Phrase,
  sequence,
  series,
  verb,
} from './phrase';

/** The damage that is assigned in either game's combat: `assign 2 to bears and 3 to b`, `a assigns 3 and 2`. */

type Shares = Readonly<Record<string, number>>;

function assigning(assign: Shares, scene: Scene): Proposal[] {
  const [closing] = finishing(scene);
  if (closing) return stepping({ ...closing, assign });
  const { steps = [] } = scene.draft;
  const index = steps.findLastIndex((step) => 'attack' in step || 'combat' in step);
  const step = steps[index];
  return step && ('attack' in step || 'combat' in step)
    ? doing({ kind: 'amend', index, step: { ...step, assign: { ...step.assign, ...assign } } })
    : [];
}

/** Those whom a player's combat damage could go to, in the order in which they were entered. */
function recipients(by: string, scene: Scene): string[] {
  const { draft, roster, choice } = scene;
  if (choice?.key.kind === 'divide') return [...choice.options];
  const foes = roster.filter(
    ({ id, controller, marks }) =>
      controller !== by &&
      isFighter(scene.hints(id)) &&
      marks.some((mark) => /^(attacker|blocker|defender)$/.test(mark)),
  );
  return [...foes.map(({ id }) => id), ...(draft.game === 'magic' ? opponentsOf(draft, by).slice(0, 1) : [])];
}

/** Amounts with no names go in the order of entry, or for two the other way round. Unless they are alike, the judge says which. */
function inOrder(amounts: readonly number[], by: string, scene: Scene): Proposal[] {
  const ids = recipients(by, scene).slice(0, amounts.length);
  if (ids.length < amounts.length) return [];
  const areAlike = new Set(ids.map((id) => scene.member(id)?.card ?? id)).size === 1;
  const orders = areAlike || ids.length > 2 ? [ids] : [ids, ids.toReversed()];
  return orders
    .flatMap((order) => assigning(Object.fromEntries(order.map((id, at) => [id, amounts[at] ?? 0])), scene))
    .map((one) => ({ ...one, isDoubtful: !areAlike }));
}

export function assignments({ actor, player, entered, draft, choice }: Nouns): Phrase<Meaning> {
  const share = map(
    sequence(maybe('all'), number, maybe('damage|dmg'), keyword('to|on'), anyOf(entered, player)),
    ([, amount, , , id]) => [id, amount] as const,
  );
  const shares = map(sequence(share, many(after(optional(and), share))), ([first, rest]) =>
    Object.fromEntries([first, ...rest]),
  );
  const amounts = anyOf(
    map(sequence(number, and, series(number)), ([first, , rest]) => [first, ...rest]),
    map(matching(/^\d\d?([/-]\d\d?)+$/), ([text]) => text.split(/[/-]/).map(Number)),
  );
  const assigns = anyOf(verb('assign'), costing(1, verb('put|deal|split')));
  // Once the engine has asked, the shares alone will do.
  const isAsked = choice !== undefined && /combat damage|assign damage/.test(choice.question);
  const lead = sequence(anyOf<string | undefined>(actor, entered), isAsked ? optional(assigns) : assigns);
  return anyOf<Meaning>(
    map(after(lead, shares), (assign) => (scene) => assigning(assign, scene)),
    map(sequence(lead, amounts), ([[doer], amounts]) => (scene) => {
      const by = scene.member(doer ?? '')?.controller ?? doer ?? choice?.by ?? turnPlayer(draft);
      return inOrder(amounts, by, scene);
    }),
  );
}
