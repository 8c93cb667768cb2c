import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { z } from 'zod';
import type { BookEntry } from '../../engine/floor/entry';
import { parseJson } from '../../engine/floor/parsed';
import { readEntry } from '../../engine/floor/reading';
import { checkEntry } from '../../engine/floor/seal';

/** A page's storage belongs to its address, so what is unsent goes to a new host's page in the part of a link that is never sent. */

const MOST_BYTES = 4 * 2 ** 20;

export function movingLink(address: string, entries: readonly BookEntry[]): string {
  const packed = deflateSync(strToU8(JSON.stringify(entries.map(({ written }) => written))));
  return `https://${address}/#unsent=${btoa(strFromU8(packed, true))}`;
}

/** Anyone can make such a link, so the judge is shown these before any is sent. */
export function broughtIn(hash: string): BookEntry[] {
  try {
    const packed = strToU8(atob(/^#unsent=(.*)$/.exec(hash)?.[1] ?? ''), true);
    const data = parseJson(strFromU8(inflateSync(packed, { out: new Uint8Array(MOST_BYTES) })));
    return z
      .array(z.unknown())
      .parse(data)
      .flatMap((one) => checkEntry(one).value ?? [])
      .map(readEntry);
  } catch {
    return [];
  }
}
