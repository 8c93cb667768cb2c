import { readFile } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';
import { parseJson } from '../../engine/library/card-files';
import type { Parsed } from '../../engine/library/source';

export async function parseFile(path: string): Promise<Parsed> {
  const packed = await readFile(path);
  const bytes = packed[0] === 0x1f && packed[1] === 0x8b ? gunzipSync(packed) : packed;
  return parseJson(JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes)));
}
