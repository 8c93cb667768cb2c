import { parseArgs } from 'node:util';
import type { Shelf } from '../engine/core/shelf';
import { defaultLibraryFolder, openShelves } from '../main/library/shelves';
import { magicLines } from './unread/magic';
import { riftboundLines } from './unread/riftbound';
import { type Line, uncovered } from './unread/touch';

/**
 * Unread text is taken to be harmless outside the zones and events that its words suggest. This treats each line
 * that is read as though it were not, and fails if that guess leaves out anything that the line really touches.
 */

const { values } = parseArgs({ options: { library: { type: 'string', default: defaultLibraryFolder() } } });
const shelves = openShelves(values.library);

check('riftbound', shelves.riftbound, riftboundLines);
check('magic', shelves.magic, magicLines);

function check<Printed>(game: string, shelf: Shelf<Printed>, linesOf: (card: Printed) => Line[]): void {
  const lines = shelf.names().flatMap((name) => {
    const card = shelf.find(name);
    return card ? linesOf(card) : [];
  });
  const faults = lines.filter((line) => uncovered(line).length > 0);
  for (const line of faults) {
    const missed = uncovered(line).map(({ event, zone }) => `${event} in ${zone}`);
    console.log(`${[...new Set(missed)].join(', ')} | ${line.card} | ${line.text.replaceAll('\n', ' ')}`);
  }
  console.log(`${game}: ${lines.length} read lines, ${faults.length} of which would be wrongly taken as harmless`);
  if (faults.length > 0 || lines.length === 0) process.exitCode = 1;
}
