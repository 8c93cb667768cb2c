import { digest } from '../core/digest';
import type { Sanction } from '../core/policy';
import type { GameName } from '../scenario/types';
import { saveAnswer } from './answer';
import type { Board } from './board';
import { addEntries, type Book, emptyBook } from './book';
import type { Call } from './call';
import type { Body, Details, Judge, Penalty, Person, Ruling } from './entry';
import { findInfraction, POLICIES } from './policy';
import { namedSeats } from './roster/seats';
import { addMinutes, MINUTE, makeTime, type Time } from './time';
import { type Act, write } from './write';

/** Sample people and records, for tests and benchmarks. */

export const FLOOR: Judge = { id: 'floor', name: 'Sample Floor', role: 'floor' };
export const APPEALS: Judge = { id: 'appeals', name: 'Sample Appeals', role: 'appeals' };
export const HEAD: Judge = { id: 'head', name: 'Sample Head', role: 'head' };
export const ADA: Person = { id: 'ada', name: 'Ada Example' };
export const BO: Person = { id: 'bo', name: 'Bo Specimen' };

const MORNING = Date.UTC(2026, 10, 7, 9);

export function uuid(seed: string): string {
  return digest(seed).replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5');
}

export const EVENT: string = uuid('event');

type DetailChanges = Partial<Omit<Details, 'players'>> & { readonly players?: readonly Person[] };

export function details({ players = [ADA, BO], ...changes }: DetailChanges = {}): Details {
  const openedAt = makeTime(MORNING, 60);
  return {
    game: 'riftbound',
    kind: 'rules',
    table: '14',
    round: 1,
    day: 1,
    players: namedSeats(players),
    openedAt,
    fromSlip: false,
    extension: 0,
    ...changes,
  };
}

export function ruling(text: string, changes: Partial<Ruling> = {}): Ruling {
  return { text, remedy: { kind: 'none', approvedBy: null }, penalties: [], rules: [], board: null, ...changes };
}

export function penalty(
  id: string,
  person: Person,
  infraction: string,
  given: Sanction = 'warning',
  game: GameName = 'riftbound',
): Penalty {
  const { name = infraction, section = '?' } = findInfraction(game, infraction) ?? {};
  const { edition } = POLICIES[game];
  const offender = { id: person.id, name: person.name, spectator: false };
  return {
    id,
    offender,
    infraction: { id: infraction, name, section },
    circumstance: null,
    edition,
    base: 'warning',
    standard: given,
    basis: '',
    given,
    departure: null,
    comment: '',
  };
}

/** A stored board of one card and one step. It is only ever read, so no engine need have made it. */
export function sampleBoard(card: string): Board {
  const { openedAt } = details();
  const log = [
    {
      seq: 1,
      step: 1,
      kind: 'died',
      source: null,
      objects: ['it'],
      text: `${card} dies.`,
      rules: ['479.2'],
      timestamp: 1,
    },
  ];
  return {
    scenario: { game: 'riftbound', board: [{ id: 'it', card }], steps: [{ kill: ['it'] }] },
    enteredAt: [openedAt, addMinutes(openedAt, 1)],
    answer: saveAnswer({
      ...{ game: 'riftbound', status: 'ruled', summary: [`${card} is dead.`], objects: {}, players: {}, log },
      ...{
        winner: null,
        priority: null,
        focus: null,
        stack: [],
        assumptions: [],
        unread: [],
        derivations: {},
        dependencies: [],
      },
      rules: ['479.2'],
      citations: [{ number: '479.2', version: 'sample', summary: 'A sample rule.' }],
      cards: [{ name: card, by: 'reader', sentences: [], definition: {} }],
      versions: { engine: 'sample', rules: 'sample' },
    }),
  };
}

/** A laptop whose clock moves on a minute with each save. */
export class SampleLaptop {
  book: Book = emptyBook(EVENT);
  readonly device: string;
  private clock: number;
  private ids = 0;

  /** `skew` is how many minutes fast its clock runs, and `offset` its zone's minutes east of UTC. */
  constructor(
    name: string,
    skew = 0,
    private readonly offset = 60,
  ) {
    this.device = uuid(name);
    this.clock = MORNING + skew * MINUTE;
  }

  wait(minutes: number): void {
    this.clock += minutes * MINUTE;
  }

  get now(): Time {
    return makeTime(this.clock, this.offset);
  }

  /** Gives the reason if it was refused. */
  attempt(judge: Judge, ...acts: Act[]): string | undefined {
    this.clock += MINUTE;
    const newId = (): string => uuid(`${this.device} ${this.ids++}`);
    const written = write(this.book, { device: this.device, judge, at: this.now, newId }, acts);
    if (written.problem === undefined) this.book = addEntries(this.book, written.value);
    return written.problem;
  }

  record(judge: Judge, on: string | undefined, ...bodies: Body[]): void {
    const problem = this.attempt(judge, ...bodies.map((body) => ({ on, body })));
    if (problem) throw new Error(problem);
  }

  rule(on: string, given: Ruling, changes: DetailChanges = {}, judge: Judge = FLOOR): void {
    this.record(judge, on, {
      type: 'ruling-given',
      ruling: given,
      details: details({ openedAt: this.now, ...changes }),
    });
  }

  merge(other: SampleLaptop): void {
    this.book = addEntries(this.book, [...other.book.entries.values()]);
  }

  call(id: string): Call {
    const call = this.book.calls.get(id);
    if (!call) throw new Error(`No call ${id}`);
    return call;
  }
}
