import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { ImportReport } from '../../../engine/library/report';
import { stageFiles } from '../staging';
import { commit } from '../store';

export interface Scratch {
  /** A library folder, which does not exist yet. */
  readonly folder: string;
  /** Writes a file beside the library, as JSON unless it is text or bytes. */
  file(content: unknown): string;
  add(...contents: unknown[]): Promise<ImportReport>;
}

export function scratchLibrary(): Scratch {
  const root = mkdtempSync(join(tmpdir(), 'floorjudge-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const folder = join(root, 'library');
  let files = 0;
  const file = (content: unknown): string => {
    const path = join(root, `file-${++files}`);
    writeFileSync(path, typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content));
    return path;
  };
  return {
    folder,
    file,
    async add(...contents) {
      const staged = await stageFiles(folder, contents.map(file));
      commit(folder, staged);
      return staged.report;
    },
  };
}
