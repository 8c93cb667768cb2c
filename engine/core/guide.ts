import type { Level } from './policy';

/** A policy's procedure as data: parts that are gone through in order. `{player}` and `{opponent}` stand for names. */

export type Guide = readonly Part[];

export type Part =
  | GuideQuestion
  | ({ readonly kind: 'fix' } & Fix)
  /** The error is this infraction, whose own guide goes on from here. `found` are its questions that are thereby answered yes. */
  | { readonly kind: 'infraction'; readonly id: string; readonly found: readonly string[] }
  /** The policy gives no penalty and names no infraction. Nothing after it is read. */
  | { readonly kind: 'no infraction'; readonly why: string; readonly section: string }
  /** One of the infraction's circumstances holds, named by how it begins. */
  | { readonly kind: 'circumstance'; readonly begins: string }
  | { readonly kind: 'opponent'; readonly infraction: string }
  | { readonly kind: 'head judge'; readonly why: string }
  | { readonly kind: 'say'; readonly sentence: string }
  | { readonly kind: 'level'; readonly at: readonly Level[]; readonly so: Guide; readonly otherwise: Guide };

export interface GuideQuestion {
  readonly kind: 'question';
  /** One question has one answer, wherever it comes up. */
  readonly id: string;
  readonly text: string;
  /** Where the policy leaves it to the judge: what to weigh. */
  readonly weigh?: readonly string[];
  readonly yes: Guide;
  readonly no: Guide;
}

export interface Fix {
  readonly text: string;
  /** Who makes the choice in it. */
  readonly by?: 'player' | 'opponent' | 'judge' | 'head judge' | 'chance';
  readonly remedy?: 'partial fix' | 'simple back-up' | 'back-up';
}

/** What happened, as a judge would say it on the way from the table. */
export interface Situation {
  readonly title: string;
  /** Other words for it. */
  readonly words: string;
  readonly guide: Guide;
}

export interface Guides {
  readonly situations: readonly Situation[];
  /** How a Game Loss is carried out. */
  readonly gameLoss: string;
  /** By infraction. */
  readonly remedies: Readonly<Record<string, Guide>>;
}

export const ask = (id: string, text: string, yes: Guide, no: Guide = []): Part => ({
  kind: 'question',
  id,
  text,
  yes,
  no,
});
export const weigh = (id: string, text: string, factors: readonly string[], yes: Guide, no: Guide = []): Part => ({
  kind: 'question',
  id,
  text,
  weigh: factors,
  yes,
  no,
});
export const fix = (text: string, by?: Fix['by'], remedy?: Fix['remedy']): Part => ({ kind: 'fix', text, by, remedy });
export const partialFix = (text: string, by?: Fix['by']): Part => fix(text, by, 'partial fix');
export const infraction = (id: string, ...found: readonly string[]): Part => ({ kind: 'infraction', id, found });
export const noInfraction = (why: string, section: string): Part => ({ kind: 'no infraction', why, section });
export const circumstance = (begins: string): Part => ({ kind: 'circumstance', begins });
export const opponentToo = (id: string): Part => ({ kind: 'opponent', infraction: id });
export const headJudge = (why: string): Part => ({ kind: 'head judge', why });
export const say = (sentence: string): Part => ({ kind: 'say', sentence });
export const atLevel = (at: readonly Level[], so: Guide, otherwise: Guide = []): Part => ({
  kind: 'level',
  at,
  so,
  otherwise,
});
export const situation = (title: string, words: string, ...guide: Guide): Situation => ({ title, words, guide });

export const PLAY_ON: Part = fix('Leave the game as it is, and have the players go on.');

/** The app never decides that someone cheated. */
export const INTENT: readonly string[] = [
  'Did they know that it was against the rules?',
  'Did they stand to gain, and did they see that?',
  'Do the accounts agree, and has it happened before?',
];
