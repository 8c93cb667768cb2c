import { use } from 'react';
import { findCalls } from '../../../engine/floor/search';
import { currentDocuments } from '../../../engine/library/catalogue';
import type { GameName } from '../../../engine/scenario/types';
import type { Search } from '../../../main/library/channels';
import { showCall } from '../../calls';
import { useBook } from '../../records';
import { useAsk } from '../../use-ask';
import { useLibrary } from '../overview';
import { useBookmarks } from './bookmarks';
import { LookupContext } from './place';
import { bookmarkRows, documentRow, type Row, resultRow, rulingRow } from './rows';

const MOST_RULINGS = 5;
/** This event's rulings come after this many of the library's results, where they are still in view. */
const RULINGS_AFTER = 3;

export function useResults(search: Search | null): { rows: Row[]; error?: string; isPending: boolean } {
  const { go, close } = use(LookupContext);
  const book = useBook();
  const { reply = [], answered, error, isPending } = useAsk('library.search', search);
  const query = answered?.query ?? '';
  const calls = answered?.scope === 'all' ? findCalls(book, { text: query }).slice(0, MOST_RULINGS) : [];
  const openCall = (id: string): void => {
    close?.();
    showCall(id);
  };
  const rulings = calls.map((call) => rulingRow(call, query, openCall));
  const rows = reply.map((result) => resultRow(result, query, go)).toSpliced(RULINGS_AFTER, 0, ...rulings);
  return { rows, error, isPending };
}

/** What is listed before anything is typed: bookmarks, current documents, and then older editions. */
export function useShelf(game: GameName | undefined): Row[] {
  const { go } = use(LookupContext);
  const documents = useLibrary().sources.filter(
    (each) => each.holds === 'document' && (!game || (each.game ?? game) === game),
  );
  const current = currentDocuments(documents);
  const shelf = [...current, ...documents.filter((document) => !current.includes(document))];
  return [...bookmarkRows(useBookmarks(), documents, go), ...shelf.map((document) => documentRow(document, go))];
}
