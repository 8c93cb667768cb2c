/** The words cannot be given one sure meaning, so the paragraph is not read. */
class Unreadable extends Error {}

// It is thrown for a quarter of all paragraphs, and taking a stack trace each time would be slow.
const UNREADABLE = new Unreadable();

export function unreadable(): never {
  throw UNREADABLE;
}

export function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Unreadable) return undefined;
    throw error;
  }
}
