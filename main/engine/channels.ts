import type { Draft } from '../../engine/entry/draft';
import type { Roster } from '../../engine/entry/roster';
import type { Suggestion } from '../../engine/entry/suggest';
import type { GameName, Result } from '../../engine/scenario/types';
import type { Channel } from '../bridge/channel';

export interface EngineChannels {
  'engine.rule': Channel<Draft, Result>;
  'engine.suggest': Channel<{ line: string; draft: Draft; roster: Roster }, Suggestion[]>;
  'engine.findCards': Channel<{ game: GameName; text: string }, string[]>;
  /** The activated abilities of a card, in order, as printed. */
  'engine.abilities': Channel<{ game: GameName; card: string }, readonly string[]>;
}
