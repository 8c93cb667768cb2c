import type { QuestionKey } from './scenario';

/** A rule that a result rests on. The summary is in our own words. */
export interface Citation {
  readonly number: string;
  readonly version: string;
  readonly summary: string;
}

export interface LogEntry {
  readonly seq: number;
  /** Counts from 1; 0 is the board as it was entered. */
  readonly step: number;
  readonly kind: string;
  /** An id, or the card's name where it has none. Null where the rules themselves act. */
  readonly source: string | null;
  readonly objects: readonly string[];
  readonly text: string;
  readonly rules: readonly string[];
  /** The game's own clock, which orders effects. */
  readonly timestamp: number;
  readonly before?: string;
  readonly after?: string;
  /** How much damage was dealt, or how many points were gained. */
  readonly amount?: number;
}

export interface TraitChange {
  /** The name of a field of the object's state. */
  readonly trait: string;
  /** Null for a printed value. */
  readonly before: string | null;
  readonly after: string;
}

/** One line of an object's working: its printed values, or an effect and what it did. */
export interface DerivationLine {
  /** `printed`, or the game's name for the layer: `trait`, `7c`. */
  readonly layer: string;
  /** The name of the card behind the effect. */
  readonly source: string;
  readonly effect: string;
  /** False for an effect that might seem to apply and does not; `note` says what stopped it. */
  readonly applied: boolean;
  readonly changes: readonly TraitChange[];
  readonly note?: string;
  readonly rules: readonly string[];
}

/** An arrow between two effects in one layer, by the names of their cards. */
export interface Dependency {
  readonly layer: string;
  readonly effect: string;
  readonly on: string;
  readonly reason: string;
  /** In a loop, so that timestamps decided instead. */
  readonly loop: boolean;
}

export interface Choice {
  /** A player, or `judge` for a hidden or random fact. */
  readonly by: string;
  readonly question: string;
  readonly options: readonly string[];
  /** Option to the words to show for it. */
  readonly labels: Readonly<Record<string, string>>;
  /** How many values an answer holds. Only a division may repeat one. */
  readonly min: number;
  readonly max: number;
  /** True where the answer may be a word that is not among the options. */
  readonly open: boolean;
  /** True where that word is a whole number. */
  readonly isNumber?: boolean;
  /** True where the question will come up again in this step, so that a `standing` answer would save time. */
  readonly recurs?: boolean;
  /** The answer goes into this step's `answers`, or for step 0 into the scenario's. */
  readonly step: number;
  readonly key: QuestionKey;
}

/** The answer to one of a scenario's questions. */
/** What a judge can say. */
export interface Verdict {
  readonly sentence: string;
  /** The deciding reason, which may be something that did not happen. */
  readonly because: string;
  /** The one to three that decide it. */
  readonly rules: readonly string[];
}

export interface Reply extends Verdict {
  /** The question, in words. */
  readonly question: string;
  readonly value: unknown;
}

export interface Unread {
  readonly card: string;
  readonly text: string;
  /** Whether it could have changed this result. */
  readonly matters: boolean;
  /** The text is the engine's own reason for doubt, and no words of the card. It can be set aside, but not reworded. */
  readonly isCaveat?: boolean;
}

const SENTENCE_KINDS = [
  'keyword',
  'continuous',
  'replacement',
  'restriction',
  'triggered',
  'activated',
  'spell',
] as const;
export type SentenceKind = (typeof SENTENCE_KINDS)[number];

/** What kept text from being read. */
export type Obstacle = { readonly message: string } & (
  | { readonly kind: 'incomplete' | 'unconnected' }
  /** `rest` is the end of the text, from the first word that no parse got past. */
  | { readonly kind: 'stopped'; readonly rest: string }
  | { readonly kind: 'ambiguous'; readonly meanings: readonly string[] }
);

export interface SentenceReading {
  readonly text: string;
  /** The engine's own wording, or null where the sentence was not understood. */
  readonly reading: string | null;
  readonly kinds: readonly SentenceKind[];
  /** Worked out when a card is looked at, and never in a ruling. */
  readonly obstacle?: Obstacle;
}

export interface CardReading {
  readonly name: string;
  readonly by: 'built-in' | 'reader';
  readonly sentences: readonly SentenceReading[];
}

/** A card as a ruling stores it: in words, and in the effect language. */
export interface UnderstoodCard extends CardReading {
  readonly definition: unknown;
}

/** What the policies ask about a trigger that was missed. A field is left out where its words do not settle it. */
export interface MissedTrigger {
  readonly card: string;
  readonly controller: string;
  readonly isOptional: boolean;
  /** It is an Aura's trigger on entering, and changes only what that enchants. */
  readonly isAura: boolean;
  /** It is a delayed trigger that takes something out of the zone where its effect put it. */
  readonly undoesZoneChange: boolean;
  /** It says what happens unless a player does something. */
  readonly hasDefault: boolean;
  readonly isTooOld: boolean;
  readonly hasExpired?: boolean;
  /** Only a first impression: the policies leave this to the judge. */
  readonly looksDetrimental: boolean;
}

export interface BasePlayerState {
  readonly hand: number;
  readonly deck: number;
  readonly teammates?: readonly string[];
  /** They have lost. */
  readonly out?: boolean;
  /** On a partial board, the totals that nobody gave. They count from their defaults, so only their changes are true. */
  readonly unstated?: readonly string[];
}

/** What both games report of an object. */
export interface BaseObjectState {
  readonly id: string;
  readonly card: string;
  readonly name: string;
  readonly zone: string;
  readonly controller: string | null;
  readonly owner: string | null;
  readonly damage: number;
  readonly attachedTo: string | null;
  readonly token: boolean;
  readonly enteredThisTurn: boolean;
  readonly combat: string | null;
  readonly types: readonly string[];
  readonly keywords: readonly string[];
  readonly abilities: readonly string[];
}

export interface BaseBoard<ObjectState extends BaseObjectState = BaseObjectState, Own = object> {
  readonly objects: Readonly<Record<string, ObjectState>>;
  readonly players: Readonly<Record<string, BasePlayerState & Own>>;
  readonly winner: string | null;
  readonly priority: string | null;
  readonly stack: readonly string[];
}

/** What a run comes to, beside the board that it leaves. */
export interface Findings {
  readonly status: 'ruled' | 'illegal' | 'needs-choice' | 'unsure';
  /** The step that was not allowed or that waits for a choice, counting from 1. */
  readonly step?: number;
  /** Why that step was not allowed, or why the engine is unsure. */
  readonly reason?: string;
  readonly choice?: Choice;
  /** The answer in a few plain sentences, the most telling first. */
  readonly summary: readonly string[];
  /** Where the scenario has `ask`. */
  readonly replies?: readonly Reply[];
  /** With no question: what the call is likeliest to be about, and its cause. */
  readonly decided?: Verdict;
  readonly log: readonly LogEntry[];
  readonly assumptions: readonly string[];
  readonly rules: readonly string[];
  /** The rules above, with their summaries. */
  readonly citations: readonly Citation[];
  readonly unread: readonly Unread[];
  readonly missed?: readonly MissedTrigger[];
  /** Object id to its working, layer by layer. */
  readonly derivations: Readonly<Record<string, readonly DerivationLine[]>>;
  readonly dependencies: readonly Dependency[];
  readonly cards: readonly UnderstoodCard[];
  readonly versions: { readonly engine: string; readonly rules: string };
}

export interface Invalid {
  readonly status: 'invalid';
  readonly error: string;
  /** The field at fault, from the top of the scenario. */
  readonly path?: readonly (string | number)[];
}
