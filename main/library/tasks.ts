import type { CheckedLists, Pile } from '../../engine/decks/types';
import { type CitedRule, type FoundRule, findCited } from '../../engine/library/citation';
import { compareVersions, type RuleChange } from '../../engine/library/documents/compare';
import type { OfficialRuling } from '../../engine/library/relevance';
import type { GameName } from '../../engine/scenario/types';
import type { DeckChannels } from '../decks/channels';
import type { CardResult, RuleResult, Search } from './channels';
import { openDocument, openDocumentById } from './documents';
import { stageDownload } from './download';
import { threadFetch } from './download/thread-fetch';
import type { Finder } from './finder';
import { readManifest } from './manifest';
import { packOf, writePack } from './packs';
import type { RulingsWanted } from './rulings';
import { officialRulings } from './rulings';
import { type ImportedFile, type OnProgress, type StagedImport, stageFiles, stageRemoval } from './staging';

/** Everything that would hold up the main process, and so the window. Each takes one request. */
export interface Tasks {
  prepare(): Promise<void>;
  search(search: Search): Promise<(CardResult | RuleResult)[]>;
  cardNames(request: { game: GameName; query: string }): Promise<CardResult[]>;
  cardsNamed(ruling: { game: GameName; text: string }): Promise<string[]>;
  rulings(wanted: RulingsWanted): OfficialRuling[];
  cited(rule: CitedRule): FoundRule | null;
  compare(ids: { older: string; newer: string }): RuleChange[];
  files(files: readonly ImportedFile[], onProgress: OnProgress): Promise<StagedImport>;
  download(game: GameName, onProgress: OnProgress): Promise<StagedImport>;
  remove(id: string): StagedImport;
  pack(path: string): void;
  packed(): Uint8Array<ArrayBuffer>;
  readDecklists(request: DeckChannels['decks.read']['request']): Promise<string>;
  checkDecklists(request: DeckChannels['decks.check']['request']): Promise<CheckedLists>;
  layOut(request: DeckChannels['decks.layOut']['request']): Promise<Pile[]>;
}

const MOST_NAMES = 12;

const decks = () => import('../decks/work');

/** A search knows the built-in cards and the entry line's names. That loads the engine, which an import does without. */
async function openFinder(folder: string): Promise<Finder> {
  const [{ Finder }, { builtInNames }] = await Promise.all([import('./finder'), import('../../engine/scenario/cards')]);
  return new Finder(folder, { riftbound: builtInNames('riftbound'), magic: builtInNames('magic') });
}

export function tasksOn(folder: string): Tasks {
  let opened: Promise<Finder> | undefined;
  const finder = (): Promise<Finder> => {
    opened ??= openFinder(folder);
    return opened;
  };
  return {
    prepare: async () => (await finder()).prepare(),
    search: async (search) => (await finder()).search(search),
    cardNames: async ({ game, query }) => (await finder()).cardNames(game, query, MOST_NAMES),
    cardsNamed: async ({ game, text }) => (await finder()).cardsNamed(game, text),
    rulings: (wanted) => officialRulings(folder, wanted),
    cited: (rule) => findCited(rule, readManifest(folder).sources, (edition) => openDocument(folder, edition).sections),
    compare: ({ older, newer }) =>
      compareVersions(openDocumentById(folder, older).sections, openDocumentById(folder, newer).sections),
    files: (files, onProgress) => stageFiles(folder, files, onProgress),
    download: (game, onProgress) =>
      stageDownload(folder, game, { fetch: threadFetch, mirror: process.env.FLOORJUDGE_MIRROR }, onProgress),
    remove: (id) => stageRemoval(folder, id),
    pack: (path) => writePack(folder, path),
    packed: () => packOf(folder),
    readDecklists: async ({ terms, files }) =>
      JSON.stringify(await (await decks()).readDecklists(folder, terms, files)),
    checkDecklists: async ({ terms, lists }) => (await decks()).checkDecklists(folder, terms, JSON.parse(lists)),
    layOut: async ({ terms, cards }) => (await decks()).layOut(folder, terms, cards),
  };
}
