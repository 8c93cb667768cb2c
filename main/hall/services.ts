import type { Dispatch } from '../bridge/dispatch';
import type { Librarian } from '../library/librarian';
import type { Archive } from '../records/archive';
import type { Laptop } from './laptop';

/** What the hall's thread is lent of the rest of the app. */
export function hallServices(
  archive: Archive,
  librarian: Librarian,
  forPhones: Dispatch,
): Omit<Laptop, 'save' | 'show'> {
  const running = new Map<number, AbortController>();
  return {
    read: async (event) => ((await archive.journal.has(event)) ? archive.journal.read(event) : '[]'),
    keep: (event, entries) => archive.append(event, entries),
    ask(id, name, request) {
      const controller = new AbortController();
      running.set(id, controller);
      return forPhones(name, request, { signal: controller.signal, progress: () => {} }).finally(() =>
        running.delete(id),
      );
    },
    cancel: (id) => running.get(id)?.abort(),
    packLibrary: () => librarian.run('packed', undefined),
  };
}
