import { z } from 'zod';
import type { DeckLine } from '../core/decks';
import { DECK_PARTS } from '../core/decks';
import { LEVELS, SANCTIONS } from '../core/policy';
import { DECK_LIMITS } from '../decks/formats';
import { GAMES } from '../scenario/types';
import { storedBoard } from './board';

/** The stored form of every record. CONTRIBUTING.md says how to add a kind of body, or to change one. */

export const LIMITS = {
  name: 200,
  table: 20,
  seats: 8,
  text: 10_000,
  players: 20_000,
  rounds: 99,
  days: 14,
  /** Calls that belong to no event go on being counted by the day. */
  day: 999,
  minutes: 600,
} as const;

export const ROLES = ['floor', 'appeals', 'head'] as const;
const CALL_KINDS = ['rules', 'game-play', 'tournament', 'conduct', 'deck-check', 'other'] as const;
const REMEDIES = ['none', 'partial-fix', 'back-up'] as const;
export const TABLE_STATES = ['playing', 'watched', 'in'] as const;
export const VERDICTS = ['upheld', 'upheld-with-changes', 'overturned'] as const;

const id = z.string().min(1).max(100);
const hash = z.hash('sha256');
const time = z.iso.datetime({ offset: true, precision: 3 }).length(29);
const name = z.string().min(1).max(LIMITS.name);
const text = z.string().max(LIMITS.text);
const reason = text.min(1);
const minutes = z.int().min(0).max(LIMITS.minutes);
const round = z.int().min(1).max(LIMITS.rounds);
const day = z.int().min(1).max(LIMITS.day);
const table = z.string().max(LIMITS.table);
const sanction = z.enum(SANCTIONS);

const judge = z.strictObject({ id, name, role: z.enum(ROLES) });

/** A player or a spectator, with the name that they had when the entry was made. */
const person = z.strictObject({ id, name });
const player = person.extend({ vendorId: name.nullable() });

const settings = z.strictObject({
  name,
  game: z.enum(GAMES),
  level: z.enum(LEVELS),
  days: day.max(LIMITS.days),
  rounds: round,
  roundMinutes: minutes.min(1),
  /** Upgrade path to the head judge's own threshold. */
  thresholds: z.record(id, z.int().min(1).max(99)),
  /** Holds the example calls, apart from any real event. */
  practice: z.boolean(),
});

/** A seat lists everyone who could be in it: more than one where a list without ids has namesakes. */
const pairing = z.strictObject({ table, seats: z.array(z.array(id)) });

const details = z.strictObject({
  game: z.enum(GAMES),
  kind: z.enum(CALL_KINDS),
  table,
  round: round.nullable(),
  day,
  /** Seat 0 is a board's player A, and seat 1 its player B. Either may have gone unnamed. */
  players: z
    .array(
      person.extend({
        seat: z
          .int()
          .min(0)
          .max(LIMITS.seats - 1),
      }),
    )
    .max(LIMITS.seats),
  /** When it happened. For a paper slip, the entry's own time says when it was typed in. */
  openedAt: time,
  fromSlip: z.boolean(),
  extension: minutes,
});

const penalty = z.strictObject({
  id,
  offender: person.extend({ spectator: z.boolean() }),
  infraction: z.strictObject({ id, name, section: name }),
  circumstance: name.nullable(),
  edition: name,
  /** Before any upgrade for repeating it. */
  base: sanction,
  /** What the policy asked for, given the history that this laptop held, and why. */
  standard: sanction,
  basis: text,
  given: sanction,
  departure: z.strictObject({ approvedBy: judge, reason }).nullable(),
  comment: text,
});

const attachedRule = z.strictObject({ document: name, version: name, number: name });

const ruling = z.strictObject({
  text,
  remedy: z.strictObject({
    kind: z.enum(REMEDIES),
    approvedBy: name.nullable(),
    /** What was done to put the game right, in order. */
    steps: z.array(text).max(500).optional(),
    /** How the judge came to it, so that an appeal can see where two judges differ. */
    guide: z
      .strictObject({
        situation: name,
        section: name,
        answers: z.array(z.strictObject({ question: text, answer: z.boolean() })).max(50),
      })
      .optional(),
  }),
  penalties: z.array(penalty).max(20),
  rules: z.array(attachedRule).max(100),
  board: storedBoard(time).nullable(),
});

const deckLines = z
  .array(z.strictObject({ part: z.enum(DECK_PARTS), count: z.int().min(1).max(DECK_LIMITS.count), name }))
  .max(DECK_LIMITS.lines);

/** A penalty or an extension, as it was typed into the organiser's software. */
const entered = z.strictObject({
  key: name,
  round: round.nullable(),
  table,
  /** Equal for as long as nothing that the scorekeeper typed has changed. */
  facts: text,
  words: text,
});

const of = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.strictObject({ type: z.literal(type), ...shape });

const body = z.discriminatedUnion('type', [
  of('event-set', { settings }),
  of('judge-listed', { judge }),
  // `judge` was listed in error. Their entries, or with `device` those of one laptop, are `by`'s. Null only unlists them.
  of('judge-replaced', { judge: id, device: z.uuid().nullable(), by: id.nullable() }),
  of('round-started', { round, day, startedAt: time, minutes }),
  of('players-listed', { players: z.array(player).max(LIMITS.players) }),
  of('players-compared', { pairs: z.array(z.tuple([id, id])).max(LIMITS.players), same: z.boolean() }),
  of('player-removed', { player: id }),
  of('pairings-posted', { round, pairings: z.array(pairing).max(LIMITS.players) }),
  // `ruledBy` is the judge on a paper slip that someone else typed in.
  of('ruling-given', { details, ruling, ruledBy: judge.optional() }),
  of('ruling-amended', { details, ruling, reason }),
  of('placeholder-logged', { details, ruling, ruledBy: name }),
  of('placeholder-joined', { call: id }),
  of('appeal-made', { by: person.nullable(), grounds: text }),
  of('review-started', {}),
  of('appeal-withdrawn', { extension: minutes }),
  of('appeal-decided', { verdict: z.enum(VERDICTS), reason, extension: minutes, ruling: ruling.nullable() }),
  of('conflict-settled', { keep: hash, reason }),
  of('upgrade-waived', { penalty: id, reason }),
  of('format-set', { format: id, date: z.iso.date() }),
  // Null leaves the card to the card files again.
  of('ban-set', { card: name, isBanned: z.boolean().nullable() }),
  // A list with no cards withdraws the player's.
  of('decklists-listed', { lists: z.array(z.strictObject({ player: id, cards: deckLines })).max(LIMITS.players) }),
  of('tables-marked', { round, tables: z.array(table).max(LIMITS.players), state: z.enum(TABLE_STATES) }),
  // `removed` are the keys of what is no longer in the organiser's software.
  of('scorekeeper-ticked', {
    entered: z.array(entered).max(LIMITS.players),
    removed: z.array(name).max(LIMITS.players),
  }),
]);

/** What every entry has, in every version. It is all that a laptop needs in order to keep one and pass it on. */
const written = z.looseObject({
  /** That of its kind of body. */
  version: z.int().min(1),
  id: z.uuid(),
  event: z.uuid(),
  /** A call's id, or the part of the event's set-up that the entry is about. */
  thread: id,
  /** The entries of its thread that its writer had seen last. They order it, whatever the clocks say. */
  follows: z.array(hash),
  device: z.uuid(),
  judge: z.looseObject({ id, name }),
  at: time,
  body: z.looseObject({ type: id }),
  hash,
});

export type Role = (typeof ROLES)[number];
export type CallKind = (typeof CALL_KINDS)[number];
export type Verdict = (typeof VERDICTS)[number];
export type Judge = z.infer<typeof judge>;
export type Person = z.infer<typeof person>;
export type Player = z.infer<typeof player>;
export type Settings = z.infer<typeof settings>;
export type Pairing = z.infer<typeof pairing>;
export type Details = z.infer<typeof details>;
export type Penalty = z.infer<typeof penalty>;
export type AttachedRule = z.infer<typeof attachedRule>;
export type Ruling = z.infer<typeof ruling>;
export type TableState = (typeof TABLE_STATES)[number];
export type Entered = z.infer<typeof entered>;
export type Body = z.infer<typeof body>;

/** An entry as it was written, by whatever version. This alone is hashed, stored and passed on. */
export type WrittenEntry = Readonly<z.infer<typeof written>>;

/** An entry as this version reads it. */
export interface BookEntry
  extends Pick<WrittenEntry, 'id' | 'event' | 'thread' | 'follows' | 'device' | 'at' | 'hash'> {
  readonly judge: Judge;
  readonly body: Body | { readonly type: 'unreadable' };
  readonly written: WrittenEntry;
}

export type BodyOf<Type extends Body['type']> = Extract<Body, { type: Type }>;
export type EntryOf<Type extends Body['type']> = Omit<BookEntry, 'body'> & { readonly body: BodyOf<Type> };

/** Signs for a judge who has not yet said who they are. */
export const UNNAMED_JUDGE: Judge = { id: 'unnamed', name: 'Unnamed judge', role: 'floor' };

export const writtenSchema: z.ZodType<WrittenEntry> = written;
export const judgeSchema: z.ZodType<Judge> = judge;
export const deckLinesSchema: z.ZodType<readonly DeckLine[]> = deckLines;
export const bodySchema: z.ZodType<Body> = body;

/** A filter that keeps entries of the given types. */
export function ofType<Type extends Body['type']>(
  ...types: Type[]
): (entry: BookEntry) => entry is BookEntry & EntryOf<Type> {
  return (entry): entry is BookEntry & EntryOf<Type> => (types as string[]).includes(entry.body.type);
}
