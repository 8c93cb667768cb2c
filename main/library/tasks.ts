import { type CitedRule, type FoundRule, findCited } from '../../engine/library/citation';
import { compareVersions, type RuleChange } from '../../engine/library/documents/compare';
import type { GameName } from '../../engine/scenario/types';
import type { CardResult, RuleResult, Search } from './channels';
import { openDocument, openDocumentById } from './documents';
import { stageDownload } from './download';
import { Finder } from './finder';
import { readManifest } from './manifest';
import { writePack } from './packs';
import { type ImportedFile, type OnProgress, type StagedImport, stageFiles, stageRemoval } from './staging';

export interface Setting {
  readonly folder: string;
  /** The names of the built-in cards, which a search finds beside the imported ones. */
  readonly builtIn?: Readonly<Record<GameName, readonly string[]>>;
}

/** Everything that would hold up the main process, and so the window. Each takes one request. */
export interface Tasks {
  prepare(): void;
  search(search: Search): (CardResult | RuleResult)[];
  cardNames(request: { game: GameName; query: string }): CardResult[];
  cardsNamed(ruling: { game: GameName; text: string }): string[];
  cited(rule: CitedRule): FoundRule | null;
  compare(ids: { older: string; newer: string }): RuleChange[];
  files(files: readonly ImportedFile[], onProgress: OnProgress): Promise<StagedImport>;
  download(game: GameName, onProgress: OnProgress): Promise<StagedImport>;
  remove(id: string): StagedImport;
  pack(path: string): void;
}

const MOST_NAMES = 12;

export function tasksOn({ folder, builtIn = { riftbound: [], magic: [] } }: Setting): Tasks {
  const finder = new Finder(folder, builtIn);
  return {
    prepare: () => finder.prepare(),
    search: (search) => finder.search(search),
    cardNames: ({ game, query }) => finder.cardNames(game, query, MOST_NAMES),
    cardsNamed: ({ game, text }) => finder.cardsNamed(game, text),
    cited: (rule) => findCited(rule, readManifest(folder).sources, (edition) => openDocument(folder, edition).sections),
    compare: ({ older, newer }) =>
      compareVersions(openDocumentById(folder, older).sections, openDocumentById(folder, newer).sections),
    files: (files, onProgress) => stageFiles(folder, files, onProgress),
    download: (game, onProgress) => stageDownload(folder, game, { mirror: process.env.FLOORJUDGE_MIRROR }, onProgress),
    remove: (id) => stageRemoval(folder, id),
    pack: (path) => writePack(folder, path),
  };
}
