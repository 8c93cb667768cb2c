import type { DeckLine } from '../../engine/core/decks';
import type { CheckedLists, DeckTerms, Pile, ReadLists } from '../../engine/decks/types';
import type { Channel } from '../bridge/channel';

export interface DeckFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** Lists cross as JSON text, since the context bridge copies a large object graph slowly. */
export type Json<Value> = string & { readonly of?: Value };

export interface DeckChannels {
  'decks.read': Channel<{ terms: DeckTerms; files: readonly DeckFile[] }, Json<ReadLists>>;
  'decks.check': Channel<{ terms: DeckTerms; lists: Json<readonly (readonly DeckLine[])[]> }, CheckedLists>;
  'decks.layOut': Channel<{ terms: DeckTerms; cards: readonly DeckLine[] }, readonly Pile[]>;
}
