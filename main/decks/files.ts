import { unzipSync } from 'fflate';
import { DECK_LIMITS, DECKLISTS_TOO_LARGE } from '../../engine/decks/formats';
import type { TextFile } from '../../engine/decks/read';
import { readList } from '../records/lists';
import type { DeckFile } from './channels';

/** What an operating system leaves in a folder or an archive. */
const isLitter = (path: string): boolean => /(^|\/)(\.|__MACOSX\/|Thumbs\.db$|desktop\.ini$)|\/$/i.test(path);

/** Each file as text, with those in a zip archive beside the rest. */
export async function textFiles(files: readonly DeckFile[]): Promise<TextFile[]> {
  let size = 0;
  const isWanted = (name: string, bytes: number): boolean => {
    size += bytes;
    if (size > DECK_LIMITS.bytes) throw new Error(DECKLISTS_TOO_LARGE);
    return !isLitter(name);
  };
  const unpacked = files.flatMap(({ name, bytes }) => {
    if (!/\.zip$/i.test(name)) return isWanted(name, bytes.length) ? [[name, bytes] as const] : [];
    try {
      return Object.entries(unzipSync(bytes, { filter: (file) => isWanted(file.name, file.originalSize) }));
    } catch (cause) {
      throw size > DECK_LIMITS.bytes ? cause : new Error(`${name} is a zip file that is damaged, cut short or locked.`);
    }
  });
  return Promise.all(unpacked.map(async ([name, bytes]) => ({ name, text: await readList(name, bytes) })));
}
