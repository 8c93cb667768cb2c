import type { CardReading } from '../../engine/core/result';
import type { CardFilter, Match } from '../../engine/library/card-search';
import type { FaceView } from '../../engine/library/card-view';
import type { SourceSummary } from '../../engine/library/catalogue';
import type { CitedRule, FoundRule } from '../../engine/library/citation';
import type { RuleChange } from '../../engine/library/documents/compare';
import type { OfficialRuling } from '../../engine/library/relevance';
import type { ImportReport, Progress } from '../../engine/library/report';
import type { OpenDocument } from '../../engine/library/rule-search';
import type { CardRuling, Erratum, Section } from '../../engine/library/source';
import type { GameName } from '../../engine/scenario/types';
import type { Channel } from '../bridge/channel';
import type { RulingsWanted } from './rulings';

export interface Overview {
  /** Newest first. */
  readonly sources: readonly SourceSummary[];
  readonly cards: Readonly<Record<GameName, number>>;
}

export interface DroppedFile {
  readonly name: string;
  readonly bytes: ArrayBuffer;
}

export const SCOPES = ['all', 'cards', 'rules', 'policy'] as const;

export interface Search extends CardFilter {
  readonly query: string;
  readonly game?: GameName;
  readonly scope: (typeof SCOPES)[number];
}

export interface CardResult {
  readonly kind: 'card';
  readonly game: GameName;
  readonly name: string;
  readonly detail: string;
  readonly match: Match;
  readonly text: string;
}

export interface RuleResult {
  readonly kind: 'rule';
  readonly document: SourceSummary;
  readonly section: Section;
}

export interface CardName {
  readonly game: GameName;
  readonly name: string;
}

export interface CardPage {
  readonly name: string;
  /** None for a built-in card that has not been imported. */
  readonly faces: readonly FaceView[];
  readonly beforeErrata: string | null;
  readonly doubts: readonly string[];
  /** Where it is banned or restricted, a phrase for each. */
  readonly bans: readonly string[];
  readonly errata: readonly Erratum[];
  readonly rulings: readonly CardRuling[];
  readonly reading: CardReading | null;
}

/** A change to the library replies with null where the judge called it off, and nothing changed. */
export interface LibraryChanges {
  'library.pick': Channel<void, ImportReport | null, Progress>;
  'library.drop': Channel<readonly DroppedFile[], ImportReport | null, Progress>;
  'library.download': Channel<GameName, ImportReport | null, Progress>;
  'library.remove': Channel<string, ImportReport | null, Progress>;
  /** Clears up after an import that never finished. True if there was one. */
  'library.tidy': Channel<void, boolean>;
  'library.cancel': Channel<void, void>;
  /** Replies with the name of the file. */
  'library.pack': Channel<void, string | null>;
}

export interface LibraryChannels extends LibraryChanges {
  'library.overview': Channel<void, Overview>;
  /** Builds the search indexes before the first word is typed. */
  'library.prepare': Channel<void, void>;
  'library.search': Channel<Search, readonly (CardResult | RuleResult)[]>;
  'library.cardNames': Channel<{ game: GameName; query: string }, readonly Pick<CardResult, 'name' | 'detail'>[]>;
  /** The cards that a ruling's text names. */
  'library.cardsNamed': Channel<{ game: GameName; text: string }, readonly string[]>;
  'library.cardsInTexts': Channel<{ game: GameName; text: string }[], readonly string[]>;
  'library.card': Channel<CardName, CardPage | null>;
  'library.rulings': Channel<RulingsWanted, readonly OfficialRuling[]>;
  'library.document': Channel<string, OpenDocument>;
  'library.cited': Channel<CitedRule, FoundRule | null>;
  'library.compare': Channel<{ older: string; newer: string }, readonly RuleChange[]>;
}
