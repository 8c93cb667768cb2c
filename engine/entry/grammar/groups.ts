import { groupBy } from '../../core/groups';
import { isFighter, isSpell } from '../names/hints';
import type { Member } from '../roster';
import type { Situation } from '../situation';
import { VOCABULARY } from '../vocabulary';
import { type Descriptions, KINDS } from './descriptions';
import { MARGIN } from './meaning';
import { involved } from './mentions';
import type { CardNames } from './names';
import { copies } from './numbers';
import {
  after,
  and,
  anyOf,
  before,
  branch,
  costing,
  keyword,
  many,
  map,
  maybe,
  type Phrase,
  sequence,
  shared,
} from './phrase';

/** The ways to name one object, from which groups are built. */
export interface Singles extends Pick<Descriptions, 'described'> {
  readonly object: Phrase<string>;
  readonly entered: Phrase<string>;
  newcomers(count: Phrase<number>): Phrase<string[]>;
}

/** One object or several: `bears and giant`, `both bears`, `three 1/1s`, `them`. */
export function groupsIn(
  situation: Situation,
  cards: CardNames,
  { described, object, entered, newcomers }: Singles,
  countsLeavers: boolean,
): Phrase<string[]> {
  const { draft, roster } = situation;
  const bySide = (members: readonly Member[]): string[][] =>
    Array.from(
      groupBy(
        members.filter(
          ({ id, zone, card }) =>
            zone === VOCABULARY[draft.game].zones[0] ||
            (countsLeavers &&
              !draft.board?.find((one) => one.id === id)?.zone &&
              !isSpell(cards.hintsOf({ name: card }))),
        ),
        ({ controller }) => controller,
      ).values(),
      (own) => own.map(({ id }) => id),
    );
  const all = map(keyword('both|all|all of|both of|every|each|all the'), () => Infinity);
  const several = branch(
    sequence(maybe('the|all'), anyOf(before(copies, maybe('of')), all), described),
    ([, count, { fitting }]) =>
      bySide(fitting).flatMap((own) =>
        own.length >= count || count === Infinity ? { value: own.slice(0, count) } : [],
      ),
  );
  const alike = branch(described, ({ fitting }) =>
    bySide(fitting).flatMap((own) => (own.length > 1 ? { value: own, cost: -2 * MARGIN } : [])),
  );
  const plural: Phrase<string[]> = (words, at) =>
    alike(words, at).filter(({ next, spelt }) => {
      const last = words[next - 1]?.text.toLowerCase() ?? '';
      return (
        last.endsWith('s') &&
        (countsLeavers ||
          KINDS.includes(last.slice(0, -1)) ||
          last === 'tokens' ||
          !spelt.join(' ').toLowerCase().includes(last))
      );
    });
  const fighters = involved(situation).filter((id) =>
    roster.some((member) => member.id === id && isFighter(cards.hintsOf({ name: member.card }))),
  );
  const them = branch(
    sequence(
      anyOf<unknown>(
        keyword('them|they|their|all|all of them|those|these'),
        map(keyword('both|the two of them|both of them|them both|both of those'), () => ['both', 2]),
        sequence(keyword('the|all|those|these'), copies),
      ),
    ),
    ([said]) => {
      const count = Array.isArray(said) ? Number(said[1]) : undefined;
      // Where all of them make no sense, as in an attack, it is one side's.
      const sides = bySide(roster.filter(({ id }) => fighters.includes(id))).map((value) => ({
        value,
        cost: 0.3 + 2 * MARGIN,
      }));
      const placed = fighters.filter((id) => situation.placed?.includes(id));
      return [{ value: placed, cost: 0 }, { value: fighters, cost: 0.3 }, ...sides].filter(
        ({ value: { length } }) => length > 1 && (count ?? length) === length,
      );
    },
  );
  const group = shared(
    anyOf(
      map(object, (id) => [id]),
      several,
      plural,
      them,
      newcomers(copies),
    ),
  );
  const next = anyOf(
    after(and, group),
    costing(
      2 * MARGIN,
      map(entered, (id) => [id]),
    ),
  );
  const list = map(sequence(group, many(next)), ([first, rest]) => [first, ...rest].flat());
  return shared(list);
}
