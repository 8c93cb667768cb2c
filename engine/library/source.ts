import type { MagicPrinted } from '../magic/printed';
import type { RiftboundPrinted } from '../riftbound/printed';
import type { GameName } from '../scenario/types';

/** A correction to a Riftbound card. */
export interface Erratum {
  readonly card: string;
  readonly date: string | null;
  readonly announcement: string;
  /** The part of the card that it replaces, or null where it gives the whole text. */
  readonly oldText: string | null;
  readonly newText: string | null;
  readonly newEffectText: string | null;
}

/** A published note on a Magic card, which it names by Oracle id, by name or by both. */
export interface CardRuling {
  readonly oracleId: string | null;
  readonly card: string | null;
  readonly date: string;
  readonly text: string;
  /** False for a note of Scryfall's own. */
  readonly official: boolean;
}

/** A rule, a heading, a glossary entry or a passage of an article. */
export interface Section {
  /** Unique in its document: the rule's number where it has one. */
  readonly id: string;
  readonly number: string | null;
  readonly heading: string | null;
  /** A line for each paragraph. */
  readonly text: string;
  /** 0 for a chapter. */
  readonly depth: number;
}

export const RIFTBOUND_FORMATS = ['errata', 'riftcodex', 'flat-gallery', 'gallery', 'openrift'] as const;
export const MAGIC_FORMATS = ['scryfall', 'scryfall-rulings', 'mtgjson'] as const;
export const DOCUMENT_FORMATS = ['rules', 'tournament', 'infractions', 'regular', 'faq', 'reference'] as const;
export type DocumentFormat = (typeof DOCUMENT_FORMATS)[number];

interface Titled {
  readonly title: string;
  /** As `2026-04-17`; null where the file does not say how old it is. */
  readonly date: string | null;
}

export interface RiftboundSource extends Titled {
  readonly holds: 'riftbound';
  readonly format: (typeof RIFTBOUND_FORMATS)[number];
  readonly cards: readonly RiftboundPrinted[];
  readonly errata: readonly Erratum[];
}

export interface MagicSource extends Titled {
  readonly holds: 'magic';
  readonly format: (typeof MAGIC_FORMATS)[number];
  readonly cards: readonly MagicPrinted[];
  readonly rulings: readonly CardRuling[];
}

export interface DocumentSource extends Titled {
  readonly holds: 'document';
  readonly format: DocumentFormat;
  /** Null for a reference that names neither game. */
  readonly game: GameName | null;
  /** The publisher's name for the edition, or else its date. */
  readonly version: string | null;
  /** What is missing, where the file holds only part of the document. */
  readonly partial: string | null;
  readonly sections: readonly Section[];
}

export type CardSource = RiftboundSource | MagicSource;

/** One imported file as plain records. Everything else in the library is derived from its sources. */
export type Source = CardSource | DocumentSource;

export interface Skipped {
  readonly name: string;
  readonly why: string;
}

export interface Parsed<Kind extends Source = Source> {
  readonly source: Kind;
  readonly skipped: readonly Skipped[];
}
