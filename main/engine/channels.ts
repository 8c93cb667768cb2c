import type { CardReading } from '../../engine/core/result';
import type { Progress } from '../../engine/core/timing/players';
import type { Draft } from '../../engine/entry/draft';
import type { Situation } from '../../engine/entry/situation';
import type { Suggestions } from '../../engine/entry/suggest';
import type { OrderVerdict, Outcomes, TimelineMoment } from '../../engine/scenario/explore-types';
import type { GameName, Result, Scenario } from '../../engine/scenario/types';
import type { Channel } from '../bridge/channel';

export interface ScenarioFile {
  readonly name: string;
  readonly scenarios: readonly Scenario[];
  /** What is wrong with each scenario that is left out. */
  readonly faults: readonly string[];
}

export interface EngineChannels {
  /** Loads the engine and indexes the game's card names, while the judge reaches for the first key. */
  'engine.prepare': Channel<GameName, void>;
  'engine.rule': Channel<Draft, Result, Progress>;
  'engine.suggest': Channel<{ line: string; situation: Situation }, Suggestions>;
  /** The activated abilities of a card, in order. */
  'engine.abilities': Channel<{ game: GameName; card: string }, readonly string[]>;
  /** A card as the draft words it, with the obstacle in each unread sentence. */
  'engine.reading': Channel<{ draft: Draft; card: string }, CardReading | null>;

  /** These three run in a thread of their own, which cancelling ends. */
  'engine.outcomes': Channel<Draft, Outcomes>;
  'engine.order': Channel<Draft, OrderVerdict>;
  'engine.timeline': Channel<Draft, TimelineMoment[]>;

  /** Both give null if the judge cancels the dialog. */
  'scenario.open': Channel<void, ScenarioFile | null>;
  'scenario.save': Channel<Draft, string | null>;
}
