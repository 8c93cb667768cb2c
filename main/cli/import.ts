import { describePool, describeSource } from '../../engine/library/report';
import { stageFiles } from '../library/staging';
import { commit } from '../library/store';

/** Exits 2 where a file was refused; the others are imported all the same. */
export async function importFiles(files: readonly string[], { library }: { readonly library: string }): Promise<void> {
  const staged = await stageFiles(library, files);
  commit(library, staged);
  const { sources, pools, refused } = staged.report;
  for (const source of sources)
    console.log([`${source.origin}: ${source.title}`, ...describeSource(source)].join('\n  '));
  for (const pool of pools) console.log(describePool(pool).join('\n  '));
  for (const { name, why } of refused) console.error(`${name} was refused. ${why}`);
  if (refused.length > 0) process.exitCode = 2;
}
