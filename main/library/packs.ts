import { gzipSync } from 'node:zlib';
import writeFileAtomic from 'write-file-atomic';
import { makePack } from '../../engine/library/pack';
import { Refusal } from '../../engine/library/refusal';
import { readManifest } from './manifest';
import { readSource } from './store';

/** Writes the whole library as one file, which `import` takes like any other. */
export function writePack(folder: string, path: string): void {
  const sources = readManifest(folder).sources.toReversed();
  if (sources.length === 0) throw new Refusal('The library is empty, so there is nothing to pack.');
  const packed = sources.map(({ id, origin, downloaded, importedAt }) => ({
    arrival: { origin, downloaded, importedAt },
    source: readSource(folder, id),
  }));
  writeFileAtomic.sync(path, gzipSync(makePack(packed)));
}
