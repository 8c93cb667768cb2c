import { z } from 'zod';
import { digest } from '../core/digest';
import { JSON_NESTING, nestsTooDeep } from '../core/json';
import type { WrittenEntry } from './entry';
import { type Parsed, parseJson } from './parsed';
import { checkEntry } from './seal';
import { byTime } from './thread';
import type { Time } from './time';
import { counted } from './words';

const FORMAT = 'floorjudge-event';
const VERSION = 1;
/** Just under the longest string that JavaScript can hold. No larger file is written. */
export const EVENT_FILE_BYTES: number = 500 * 2 ** 20;
export const EVENT_TOO_LARGE = 'An event file holds at most 500 MB.';

/** One event as it travels between laptops. */
export interface EventFile {
  readonly event: string;
  readonly device: string;
  readonly exportedAt: Time;
  readonly entries: readonly WrittenEntry[];
}

const envelope = z.object({
  version: z.literal(VERSION),
  event: z.uuid(),
  device: z.uuid(),
  exportedAt: z.iso.datetime({ offset: true }),
  manifest: z.array(z.string()),
  hash: z.string(),
  entries: z.array(z.unknown()).min(1),
});

const newer = z.object({ version: z.number().gt(VERSION) });

type Cover = Omit<EventFile, 'entries'> & { readonly manifest: readonly string[] };

const coverHash = ({ event, device, exportedAt, manifest }: Cover): string =>
  digest([event, device, exportedAt, ...manifest].join(' '));

export function makeEventFile(file: EventFile): string {
  const entries = file.entries.toSorted(byTime);
  const cover = {
    event: file.event,
    device: file.device,
    exportedAt: file.exportedAt,
    manifest: entries.map(({ hash }) => hash),
  };
  return JSON.stringify({ format: FORMAT, version: VERSION, ...cover, hash: coverHash(cover), entries });
}

function manifestProblem({ event, manifest }: Cover, entries: readonly WrittenEntry[]): string | undefined {
  const held = new Set(entries.map(({ hash }) => hash));
  const listed = new Set(manifest);
  const missing = manifest.filter((hash) => !held.has(hash)).length;
  if (missing > 0) return `The file is incomplete: it lacks ${counted(missing, 'entry', 'entries')}. Export it again.`;
  const foreign = entries.some((entry) => entry.event !== event || !listed.has(entry.hash));
  return foreign ? 'The file was altered: it holds an entry that its manifest does not cover.' : undefined;
}

/** Accepts a file whole or not at all. */
export function parseEventFile(text: string): Parsed<EventFile> {
  if (!text.includes(`"${FORMAT}"`)) return { problem: 'This is not a Floorjudge event file.' };
  if (nestsTooDeep(text)) return { problem: `The file is damaged: its brackets nest more than ${JSON_NESTING} deep.` };
  const data = parseJson(text.trim());
  if (newer.safeParse(data).success)
    return { problem: 'The file comes from a newer version of Floorjudge. Update this laptop first.' };
  const file = envelope.safeParse(data).data;
  if (!file) return { problem: 'The file is damaged or was cut short. Export it again.' };
  if (file.hash !== coverHash(file)) return { problem: 'The file was altered: its manifest does not match its hash.' };

  const entries: WrittenEntry[] = [];
  for (const [index, stored] of file.entries.entries()) {
    const entry = checkEntry(stored);
    if (entry.problem !== undefined)
      return { problem: `Entry ${index + 1} of the file cannot be trusted. ${entry.problem}` };
    entries.push(entry.value);
  }
  const { event, device, exportedAt } = file;
  const problem = manifestProblem(file, entries);
  return problem ? { problem } : { value: { event, device, exportedAt, entries } };
}
