import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import { judgeSchema } from '../../engine/floor/entry';
import { parseJson } from '../../engine/floor/parsed';
import { writeWhole } from '../write-whole';

const hosting = z.object({ mode: z.literal('hosting'), event: z.uuid(), address: z.string(), since: z.number() });
const joined = z.object({
  mode: z.literal('joined'),
  event: z.uuid(),
  address: z.string(),
  cert: z.string(),
  token: z.string(),
  since: z.number(),
});
const device = z.object({
  id: z.string(),
  event: z.uuid(),
  kind: z.enum(['phone', 'laptop']),
  judge: judgeSchema,
  tokenHash: z.string(),
});
const identity = z.object({ key: z.string(), cert: z.string() });

const saved = z.object({
  version: z.literal(1),
  /** What to take up again after a restart. */
  active: z.discriminatedUnion('mode', [hosting, joined]).optional(),
  /** A phone's outbox belongs to an address and a port, so the port is kept. */
  port: z.int().optional(),
  /** By event. */
  identities: z.record(z.string(), identity),
  devices: z.array(device),
  /** The token hashes of removed devices, which are told to forget the event. */
  removed: z.array(z.string()),
});

/** What a laptop remembers of the hall. None of it is part of the record: without it, devices are admitted again. */
export type SavedHall = z.infer<typeof saved>;
export type Device = z.infer<typeof device>;
export type Identity = z.infer<typeof identity>;
export type Membership = z.infer<typeof joined>;

export const NOTHING_SAVED: SavedHall = { version: 1, identities: {}, devices: [], removed: [] };

export async function readSaved(file: string): Promise<SavedHall> {
  return saved.safeParse(parseJson(await readFile(file, 'utf8').catch(() => ''))).data ?? NOTHING_SAVED;
}

/** It holds private keys, so only its owner may read it. */
export const writeSaved = (file: string, hall: SavedHall): Promise<void> =>
  writeWhole(file, JSON.stringify(hall), { mode: 0o600 });

export function withoutEvent(hall: SavedHall, event: string): SavedHall {
  const { [event]: _, ...identities } = hall.identities;
  const going = hall.devices.filter((one) => one.event === event);
  return {
    ...hall,
    active: hall.active?.event === event ? undefined : hall.active,
    identities,
    devices: hall.devices.filter((one) => !going.includes(one)),
    removed: [...hall.removed, ...going.map(({ tokenHash }) => tokenHash)],
  };
}
