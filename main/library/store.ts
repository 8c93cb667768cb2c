import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { type Arrival, summarise, withSource } from '../../engine/library/catalogue';
import { magicPool } from '../../engine/library/magic/pool';
import { riftboundPool } from '../../engine/library/riftbound/pool';
import type { Source } from '../../engine/library/source';
import { dataFile, MANIFEST_FILE, readManifest } from './manifest';
import { makeTable } from './table';

function keep(folder: string, text: string): string {
  const id = createHash('sha256').update(text).digest('hex').slice(0, 32);
  writeFileAtomic.sync(dataFile(folder, id), text);
  return id;
}

export function addSources(folder: string, added: readonly { source: Source; arrival: Arrival }[]): void {
  const manifest = readManifest(folder);
  mkdirSync(folder, { recursive: true });
  const summaries = added.map(({ source, arrival }) =>
    summarise(keep(folder, JSON.stringify(source)), source, arrival),
  );
  const sources = summaries.reduce(withSource, [...manifest.sources]);
  const all = sources.map(({ id }): Source => JSON.parse(readFileSync(dataFile(folder, id), 'utf8')));
  const riftbound = riftboundPool(all.filter((source) => source.holds === 'riftbound')).map((row) => ({
    name: row.card.name,
    aliases: row.card.aliases ?? [],
    row,
  }));
  const magic = magicPool(all.filter((source) => source.holds === 'magic')).map((row) => ({
    name: row.card.name,
    aliases: row.card.faces.length > 1 ? [row.card.faces[0].name] : [],
    row,
  }));
  const pools = {
    riftbound: { id: keep(folder, makeTable(riftbound)), cards: riftbound.length },
    magic: { id: keep(folder, makeTable(magic)), cards: magic.length },
  };
  writeFileAtomic.sync(join(folder, MANIFEST_FILE), JSON.stringify({ ...manifest, sources, pools }, null, 2));
}
