import type { Family, Level, Sanction } from '../core/policy';
import type { GameResult } from '../scenario/types';
import type { AppealState } from './appeal';
import type { AttachedRule, BookEntry, CallKind, Details, Role, Ruling } from './entry';

/** How stored values read on screen and in reports. */

type Words<Key extends string> = Readonly<Record<Key, string>>;

export const LEVEL_WORDS: Words<Level> = {
  casual: 'Casual',
  regular: 'Regular',
  competitive: 'Competitive',
  professional: 'Professional',
};
export const ROLE_WORDS: Words<Role> = { floor: 'Floor judge', appeals: 'Appeals judge', head: 'Head judge' };
export const FAMILY_WORDS: Words<Family> = {
  'game-play': 'Game play error',
  tournament: 'Tournament error',
  unsporting: 'Unsporting conduct',
};
export const SANCTION_WORDS: Words<Sanction> = {
  none: 'No penalty',
  warning: 'Warning',
  'game-loss': 'Game Loss',
  'match-loss': 'Match Loss',
  disqualification: 'Disqualification',
};
export const KIND_WORDS: Words<CallKind> = {
  rules: 'Rules question',
  'game-play': 'Game play error',
  tournament: 'Tournament error',
  conduct: 'Conduct',
  'deck-check': 'Deck check',
  other: 'Other',
};
export const REMEDY_WORDS: Words<Ruling['remedy']['kind']> = {
  none: 'None',
  'partial-fix': 'Partial fix',
  'back-up': 'Back-up',
};
export const APPEAL_WORDS: Words<AppealState> = {
  ruled: 'Ruled',
  appealed: 'Appealed',
  'under-review': 'Under review',
  upheld: 'Upheld',
  'upheld-with-changes': 'Upheld with changes',
  overturned: 'Overturned',
  withdrawn: 'Appeal withdrawn',
  'set-aside': 'Decision set aside',
};
export const STATUS_WORDS: Words<GameResult['status']> = {
  ruled: 'Ruled',
  illegal: 'Not allowed',
  'needs-choice': 'Waiting for a choice',
  unsure: 'Unsure',
};

export const ENTRY_WORDS: Words<BookEntry['body']['type']> = {
  unreadable: 'Needs a newer version of Floorjudge',
  'event-set': 'Event set up',
  'judge-listed': 'Judge listed',
  'judge-replaced': 'Judge put right',
  'player-removed': 'Player removed',
  'round-started': 'Round started',
  'players-listed': 'Players listed',
  'players-compared': 'Namesakes settled',
  'pairings-posted': 'Pairings posted',
  'ruling-given': 'Ruling given',
  'ruling-amended': 'Ruling corrected',
  'placeholder-logged': 'Placeholder logged',
  'placeholder-joined': 'Placeholder joined',
  'appeal-made': 'Appeal made',
  'review-started': 'Review started',
  'appeal-withdrawn': 'Appeal withdrawn',
  'appeal-decided': 'Appeal decided',
  'conflict-settled': 'Conflict settled',
  'upgrade-waived': 'Upgrade waived',
  'format-set': 'Format set',
  'ban-set': 'Ban set',
  'decklists-listed': 'Decklists listed',
  'tables-marked': 'Tables marked',
  'scorekeeper-ticked': 'Ticked off by the scorekeeper',
};

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
}

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth', 'tenth'];
const SUFFIXES: Readonly<Record<string, string>> = { one: 'st', two: 'nd', few: 'rd' };

export function ordinal(place: number): string {
  return (
    ORDINALS[place - 1] ?? `${place}${SUFFIXES[new Intl.PluralRules('en', { type: 'ordinal' }).select(place)] ?? 'th'}`
  );
}

export function remedyWords({ kind, approvedBy }: Ruling['remedy']): string {
  return REMEDY_WORDS[kind] + (approvedBy ? `, approved by ${approvedBy}` : '');
}

export const tableWords = (table: string): string => (table ? `Table ${table}` : 'No table');

export function callPlace({ round, table }: Pick<Details, 'round' | 'table'>): string {
  return round === null ? tableWords(table) : `${tableWords(table)} · Round ${round}`;
}

export const seatLetter = (seat: number): string => String.fromCharCode(65 + (seat % 26));

export const playersWords = ({ players }: Details): string => players.map(({ name }) => name).join(' v ');

export const ruleWords = ({ number, document, version }: AttachedRule): string => `${number} (${document} ${version})`;

/** Why an entry was made, where it says. */
export function entryNote({ body }: BookEntry): string {
  if (body.type === 'appeal-made') return [body.by && `By ${body.by.name}`, body.grounds].filter(Boolean).join(': ');
  if (body.type === 'appeal-decided') return `${APPEAL_WORDS[body.verdict]}: ${body.reason}`;
  return 'reason' in body ? body.reason : '';
}

/** Who an entry is from. A paper slip is its judge's, whoever typed it in. */
export function entryJudge({ body, judge }: BookEntry): string {
  const ruler = body.type === 'ruling-given' ? body.ruledBy : undefined;
  return ruler && ruler.id !== judge.id ? `${ruler.name}, typed in by ${judge.name}` : judge.name;
}
