import { counted } from '../../core/describer/english';
import type { Moment } from '../asides';
import type { Draft, Placed, Step, TypedCard } from '../draft';
import type { Edit } from '../edit';
import type { CardHints } from '../names/hints';
import type { Member } from '../roster';
import type { Situation } from '../situation';

/** What a line would do, once all of its words are read. */

export type State = Partial<Omit<Placed, 'id' | 'card'>>;

/** A card that a line names, with its definition where the line describes it instead. */
export interface NamedCard {
  readonly name: string;
  readonly definition?: TypedCard;
  /** What the name itself says: that it is a token, or shows its back face. */
  readonly state?: State;
}

/** An object that a line speaks of before it has been entered. */
export interface Newcomer {
  readonly placed: Placed;
  readonly definition?: TypedCard;
  /** The line does not say whose it is. */
  readonly isUnclaimed?: boolean;
}

/** What a reading carries besides its value. */
export interface Note {
  readonly newcomer?: Newcomer;
  /** A card that was found by less than its name. */
  readonly shortName?: { readonly typed: string; readonly card: string; readonly cost: number };
  /** It rests on a slip of the finger or an unknown word, so the judge has to confirm it. */
  readonly isGuess?: boolean;
  /** It is the likeliest reading of a word that many cards share, so the judge has to confirm it. */
  readonly isDoubtful?: boolean;
  /** The card that a question names as the cause. */
  readonly cause?: string;
  /** A unit that has been entered, and that the line says to be at that battlefield. */
  readonly beside?: { readonly id: string; readonly at: string };
  /** A seat that the draft does not have yet. */
  readonly seat?: string;
  /** A battlefield that the line names before it has been entered. */
  readonly battlefield?: { readonly id: string; readonly card?: string; readonly controller?: string };
}

/** The situation with the line's newcomers in it. */
export interface Scene extends Situation {
  readonly newcomers: readonly Newcomer[];
  /** The line asks whether its step is allowed. */
  readonly isAsked?: boolean;
  readonly hasQuestionMark: boolean;
  readonly beginsWithPlayer: boolean;
  /** It speaks of doing something a second time. */
  readonly saysAgain: boolean;
  /** It speaks of combat damage, and not of all damage. */
  readonly saysCombatDamage: boolean;
  readonly moment?: Moment;
  readonly cause?: Note['cause'];
  member(id: string): Member | undefined;
  /** Of an object's card, or of a card by its name. */
  hints(of: string | NamedCard): CardHints;
  abilities(id: string): readonly string[];
}

export interface Proposal {
  readonly edits: readonly Edit[];
  /** How much less likely it is than its words alone would make it. */
  readonly cost?: number;
  /** How newcomers get there, where that is not by being in play from the start. */
  readonly arrivals?: Readonly<Record<string, State | 'played'>>;
  /** What tells it from its rivals, where its edits do not show that. */
  readonly detail?: string;
  /** It takes something for granted that the judge has to confirm. */
  readonly isDoubtful?: boolean;
}

/** Worked out late, because it may need cards to be looked up. It gives nothing where the line makes no sense here. */
export type Meaning = (scene: Scene) => readonly Proposal[];

/** A rival that costs this much more is not worth asking about. */
export const MARGIN = 0.3;
/** Offered, but behind any reading that fits the board. */
export const UNLIKELY = 0.5;

/** Stands for whatever optional cost the card has. */
export const ANY_COST = 'cost';

export const doing = (...edits: readonly Edit[]): Proposal[] => [{ edits }];
export const stepping = (...steps: readonly Step[]): Proposal[] =>
  doing(...steps.map((step): Edit => ({ kind: 'step', step })));
export const setting = (fields: Partial<Draft>, words: string): Edit => ({ kind: 'setting', fields, words });

export function alreadyPlayed(player: string, played: number, { thisTurn }: Draft): Edit {
  return setting(
    { thisTurn: { ...thisTurn, [player]: { ...thisTurn?.[player], played } } },
    `${player} has already played ${counted(played, 'card')} this turn`,
  );
}

export function defining({ name, definition }: NamedCard): Pick<Edit, 'cards'> {
  return definition ? { cards: { [name]: definition } } : {};
}

export const isNew = (id: string, { newcomers }: Scene): boolean => newcomers.some(({ placed }) => placed.id === id);

/** Whose objects these are, if they are all one player's, and that is `player` where the line names one. */
export function controllerOf(ids: readonly string[], scene: Scene, player?: string): string | undefined {
  const controllers = new Set([
    ...ids.map((id) => scene.member(id)?.controller ?? undefined),
    ...(player ? [player] : []),
  ]);
  return controllers.size === 1 ? [...controllers][0] : undefined;
}

export const dearer = (extra: number, proposals: readonly Proposal[]): Proposal[] =>
  proposals.map((one) => ({ ...one, cost: (one.cost ?? 0) + extra }));
