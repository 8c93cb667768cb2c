import { gzipSync } from 'node:zlib';
import { makePack } from '../../engine/library/pack';
import { Refusal } from '../../engine/library/refusal';
import { writeWholeSync } from '../write-whole';
import { readManifest } from './manifest';
import { readSource } from './store';

/** The whole library as one file, which `import` takes like any other. */
export function packOf(folder: string): Uint8Array<ArrayBuffer> {
  const sources = readManifest(folder).sources.toReversed();
  if (sources.length === 0) throw new Refusal('The library is empty, so there is nothing to pack.');
  const packed = sources.map(({ id, origin, downloaded, importedAt }) => ({
    arrival: { origin, downloaded, importedAt },
    source: readSource(folder, id),
  }));
  return new Uint8Array(gzipSync(makePack(packed)));
}

export function writePack(folder: string, path: string): void {
  writeWholeSync(path, Buffer.from(packOf(folder)));
}
