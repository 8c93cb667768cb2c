import { parseArgs } from 'node:util';
import { type BuiltIn, fingerprint } from '../engine/core/cards/source';
import type { Dialect } from '../engine/core/language/dialect';
import { canonical, unreadIn } from '../engine/core/language/tree';
import type { Engine, ScenarioOf } from '../engine/core/timing/engine';
import { withGame } from '../engine/scenario/games';
import { GAMES } from '../engine/scenario/types';
import { defaultLibraryFolder, openShelves } from '../main/library/shelves';

/**
 * Holds each built-in card against its imported wording: the card must know that wording's
 * fingerprint, and where the reader understands all of it, the two must mean the same.
 */

const { values, positionals } = parseArgs({
  options: { library: { type: 'string', default: defaultLibraryFolder() } },
  allowPositionals: true,
});
const shelves = openShelves(values.library);

for (const game of GAMES.filter((name) => positionals.length === 0 || positionals.includes(name))) {
  withGame(game, shelves, (engine, shelf) => {
    const pairs = engine.cards.builtIns.flatMap((builtIn) => {
      const printed = shelf.find(builtIn.card.name);
      return printed ? [{ builtIn, printed }] : [];
    });
    const faults = pairs.flatMap(({ builtIn, printed }) => faultsOf(engine, builtIn, printed));
    const read = pairs.filter(({ printed }) => unreadIn(engine.cards.read(printed).card).length === 0);
    for (const fault of faults) console.log(fault);
    const counts = `${engine.cards.builtIns.length} built-in cards, ${pairs.length} imported, ${read.length} read in full`;
    console.log(`${game}: ${counts}, ${faults.length} faults`);
    if (faults.length > 0 || pairs.length === 0) process.exitCode = 1;
  });
}

function faultsOf<D extends Dialect, S extends ScenarioOf<D>>(
  { cards, rules }: Engine<D, S>,
  { card, wordings, outdated = [] }: BuiltIn<D>,
  printed: D['printed'],
): string[] {
  const print = fingerprint(cards.wording(printed));
  if (outdated.includes(print)) return [];
  const faults = wordings.includes(print) ? [] : [`${card.name}: does not list the fingerprint ${print}`];
  const read = cards.read(printed).card;
  if (unreadIn(read).length > 0) return faults;
  const worded = (one: D['card']): string =>
    cards
      .abilitiesOf(one)
      .map((ability) => rules.say.ability(ability))
      .join(' | ');
  const facts = (one: D['card']): string => canonical(withoutAbilities(one));
  for (const view of [worded, facts]) {
    if (view(card) !== view(read)) faults.push(`${card.name}:\n  built in: ${view(card)}\n  reader:   ${view(read)}`);
  }
  return faults;
}

/** A card's printed values. Abilities are compared by their wording, which does not show the names of bindings. */
function withoutAbilities(card: object): unknown {
  const isAbilities = (value: unknown): boolean => Array.isArray(value) && value.some((item) => item?.kind);
  return JSON.parse(JSON.stringify(card, (_, value: unknown) => (isAbilities(value) ? undefined : value)));
}
