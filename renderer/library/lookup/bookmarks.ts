import { z } from 'zod';
import { sharedState, useShared } from '../../shared-state';

const KEY = 'floorjudge.bookmarks';

/** A bookmark names its document by title and version, so it survives importing that edition again. */
const bookmark = z.object({ document: z.string(), section: z.string(), label: z.string() });
export type Bookmark = z.infer<typeof bookmark>;

function stored(): Bookmark[] {
  try {
    return z.array(bookmark).parse(JSON.parse(localStorage.getItem(KEY) ?? '[]'));
  } catch {
    return [];
  }
}

const bookmarks = sharedState(stored());

export function isSameBookmark(a: Bookmark, b: Bookmark): boolean {
  return a.document === b.document && a.section === b.section;
}

export function toggleBookmark(mark: Bookmark): void {
  const others = bookmarks.get().filter((each) => !isSameBookmark(each, mark));
  bookmarks.set(others.length < bookmarks.get().length ? others : [...others, mark]);
  localStorage.setItem(KEY, JSON.stringify(bookmarks.get()));
}

export function useBookmarks(): readonly Bookmark[] {
  return useShared(bookmarks);
}
