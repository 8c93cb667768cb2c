import { basename } from 'node:path';
import { Command } from 'commander';
import { defaultLibraryFolder } from '../library/shelves';

export function importCommand(): Command {
  return new Command('import')
    .description('add card, errata and rules files to the library')
    .argument('<files...>', 'each is recognised by its content')
    .option('--library <dir>', 'the library folder', defaultLibraryFolder())
    .action(async (files: string[], { library }: { library: string }) => {
      const [{ parseFile }, { addSources }] = await Promise.all([
        import('../library/files'),
        import('../library/store'),
      ]);
      const added = [];
      for (const file of files) {
        const { source } = await parseFile(file);
        added.push({
          source,
          arrival: { origin: basename(file), downloaded: false, importedAt: new Date().toISOString() },
        });
      }
      addSources(library, added);
      for (const { source, arrival } of added) console.log(`${arrival.origin}: ${source.title}`);
    });
}
