import type { Duration, Replacement } from '../../language/dialect';

/** A replacement effect. It has a duration where a spell or ability makes it. */
export interface Shield {
  readonly ability: Replacement;
  readonly duration: Duration | null;
  readonly uses?: number;
}

export const standing = (ability: Replacement, span: Duration | null = null): Shield => ({ ability, duration: span });
