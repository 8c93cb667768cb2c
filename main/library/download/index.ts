import { Refusal } from '../../../engine/library/refusal';
import type { Skipped } from '../../../engine/library/source';
import type { GameName } from '../../../engine/scenario/types';
import { readManifest } from '../manifest';
import { type Incoming, messageOf, type OnProgress, type StagedImport, stageSources } from '../staging';
import { readSource } from '../store';
import { Client, type ClientOptions } from './client';
import { MAGIC_PARTS } from './magic';
import type { Part, PartContext } from './part';
import { RIFTBOUND_PARTS } from './riftbound';

const PARTS: Record<GameName, readonly Part[]> = { riftbound: RIFTBOUND_PARTS, magic: MAGIC_PARTS };

/** A part that fails is reported, and the library keeps what it had for that part. */
export async function stageDownload(
  folder: string,
  game: GameName,
  options: Omit<ClientOptions, 'onStatus'>,
  onProgress?: OnProgress,
): Promise<StagedImport> {
  const incoming: Incoming[] = [];
  const refused: Skipped[] = [];
  const steps = PARTS[game].length + 1;
  let progress = { doing: '', done: 0 };
  let lastStatus = '';
  const onStatus = (status: string): void => {
    if (status !== lastStatus) onProgress?.({ ...progress, doing: `${progress.doing}: ${status}` });
    lastStatus = status;
  };
  const context: PartContext = {
    client: new Client({ ...options, onStatus }),
    alreadyHas(test) {
      const copy = readManifest(folder).sources.find((source) => source.downloaded && test(source));
      return copy && { source: readSource(folder, copy.id), skipped: [] };
    },
  };

  async function fetchPart(part: Part, step: number): Promise<void> {
    progress = { doing: `${part.title} from ${part.service}`, done: step / steps };
    onProgress?.(progress);
    try {
      const parsed = await part.fetch(context);
      if (parsed.source.format !== part.format) throw new Refusal(`${part.service} sent something else instead.`);
      incoming.push({
        ...parsed,
        arrival: { origin: part.service, downloaded: true, importedAt: new Date().toISOString() },
      });
    } catch (error) {
      refused.push({ name: `${part.title} from ${part.service}`, why: messageOf(error) });
      if (part.fallback) await fetchPart(part.fallback, step);
    }
  }

  for (const [step, part] of PARTS[game].entries()) await fetchPart(part, step);
  onProgress?.({ doing: 'Filing', done: (steps - 1) / steps });
  return stageSources(folder, incoming, refused);
}
