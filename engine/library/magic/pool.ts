import type { MagicPrinted } from '../../magic/printed';
import { groupBy } from '../rows';
import type { CardRuling, MagicSource } from '../source';
import { isToken } from './printings';

export interface MagicEntry {
  readonly card: MagicPrinted;
  readonly rulings: readonly CardRuling[];
}

/** Looks a card up in one source's rulings, by its Oracle id and then by its names. */
function rulingsIn({ rulings }: MagicSource): (card: MagicPrinted) => CardRuling[] {
  const byId = groupBy(rulings, ({ oracleId }) => oracleId ?? '');
  const byName = groupBy(rulings, ({ card }) => card ?? '');
  return ({ oracleId, name, faces }) =>
    (oracleId ? byId.get(oracleId) : undefined) ?? byName.get(name) ?? byName.get(faces[0].name) ?? [];
}

/** Every card once. `sources` run from newest to oldest, and the newest to have a card or its rulings decides. */
export function magicPool(sources: readonly MagicSource[]): MagicEntry[] {
  const lookups = sources.map(rulingsIn);
  const versions = sources.flatMap(({ cards }) => cards);
  return Array.from(groupBy(versions, ({ name }) => name).values(), (group) => {
    const newest = group.find((version) => !isToken(version)) ?? group[0];
    const oracleId = newest.oracleId ?? group.find((version) => version.oracleId && !isToken(version))?.oracleId;
    const card = { ...newest, ...(oracleId && { oracleId }) };
    return { card, rulings: lookups.map((lookup) => lookup(card)).find((found) => found.length > 0) ?? [] };
  });
}
