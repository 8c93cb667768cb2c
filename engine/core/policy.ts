/** The shape of a game's penalty policy. Policy changes by edition, so each game states it as dated data. */

/** From the mildest to the harshest. */
export const SANCTIONS = ['none', 'warning', 'game-loss', 'match-loss', 'disqualification'] as const;
export type Sanction = (typeof SANCTIONS)[number];

export const LEVELS = ['casual', 'regular', 'competitive', 'professional'] as const;
export type Level = (typeof LEVELS)[number];

export type Family = 'game-play' | 'tournament' | 'unsporting';

export type ByLevel = Readonly<Partial<Record<Level, Sanction>>>;

/** A fact about an offence that changes its penalty. It exists only at the levels that it lists. */
export interface Circumstance {
  readonly when: string;
  /** Its wording in an earlier release, which saved penalties hold. */
  readonly formerly?: string;
  readonly section: string;
  readonly sanction: ByLevel;
}

/** What both games' documents call a category of offence. */
export interface Infraction {
  /** Stored in penalties, so it outlives any renumbering of `section`. */
  readonly id: string;
  readonly name: string;
  readonly family: Family;
  readonly section: string;
  readonly summary: string;
  readonly base: ByLevel;
  readonly circumstances?: readonly Circumstance[];
  /** Recorded to show a pattern, and never upgraded by repetition. */
  readonly trackingOnly?: boolean;
  readonly extraTurns?: number;
  /** The match is extended by the time that it lost to this. */
  readonly isLateness?: boolean;
}

/** How repeating an offence raises its penalty. */
export interface UpgradePath {
  readonly id: string;
  readonly name: string;
  readonly section: string;
  readonly levels: readonly Level[];
  readonly family: Family;
  /** Narrows the path to one infraction of the family. */
  readonly infraction?: string;
  /** Whether it counts offences of one category, or of the whole family. */
  readonly counts: 'category' | 'family';
  readonly within: 'day' | 'event';
  /** The offence, counting from 1, at which `from` becomes `to`. */
  readonly threshold: number;
  readonly from: Sanction;
  readonly to: Sanction;
}

export interface Policy {
  readonly edition: string;
  /** The document whose numbers the infractions' sections are, as the library knows it. */
  readonly document: { readonly book: 'tournament' | 'infractions'; readonly version: string };
  readonly levels: readonly [Level, ...Level[]];
  readonly infractions: readonly Infraction[];
  readonly upgrades: readonly UpgradePath[];
  readonly round: { readonly minutes: number; readonly extraTurns: number };
  readonly extension: {
    readonly section: string;
    /** Minutes added to the time that a deck check took. */
    readonly deckCheck: number;
  };
}
