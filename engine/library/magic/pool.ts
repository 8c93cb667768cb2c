import { groupBy } from '../../core/groups';
import type { MagicPrinted } from '../../magic/printed';
import type { CardRuling, MagicSource } from '../source';
import { foremost, isRebalanced, isToken, standingOf } from './printings';

export interface MagicEntry {
  readonly card: MagicPrinted;
  readonly rulings: readonly CardRuling[];
}

/** Looks a card up in one source's rulings, by its Oracle id and then by its names. `cards` has every card's name. */
function rulingsIn(
  { rulings }: MagicSource,
  cards: ReadonlyMap<string, unknown>,
): (card: MagicPrinted) => CardRuling[] {
  const byId = groupBy(rulings, ({ oracleId }) => oracleId ?? '');
  const byName = groupBy(rulings, ({ card }) => card ?? '');
  return ({ oracleId, name, faces: [front] }) => {
    // A face can share its name with another card, whose rulings are not its own.
    const byFace = cards.has(front.name) ? undefined : byName.get(front.name);
    return (oracleId ? byId.get(oracleId) : undefined) ?? byName.get(name) ?? byFace ?? [];
  };
}

/** Every card once. `sources` run from newest to oldest, and the newest to have a card or its rulings decides. */
export function magicPool(sources: readonly MagicSource[]): MagicEntry[] {
  const versions = groupBy(
    sources.flatMap(({ cards }) => cards.filter(({ name }) => !isRebalanced(name))),
    ({ name }) => name,
  );
  const lookups = sources.map((source) => rulingsIn(source, versions));
  return Array.from(versions.values(), (group) => {
    const newest = foremost(group);
    const alike = group.filter((version) => !isToken(version) && version.funny === newest.funny);
    const oracleId = newest.oracleId ?? alike.find((version) => version.oracleId)?.oracleId;
    const { rank } = alike.find((version) => version.rank) ?? {};
    const { legalities } = alike.find((version) => version.legalities) ?? {};
    const otherNames = alike.flatMap((version) => version.otherNames ?? []);
    const card = { ...newest, ...(oracleId && { oracleId }), ...standingOf(otherNames, rank, legalities) };
    return { card, rulings: lookups.map((lookup) => lookup(card)).find((found) => found.length > 0) ?? [] };
  });
}
