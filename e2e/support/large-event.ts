import { saveAnswer } from '../../engine/floor/answer';
import type { Board } from '../../engine/floor/board';
import { addEntries, emptyBook } from '../../engine/floor/book';
import type { Body, BookEntry, Judge, Ruling } from '../../engine/floor/entry';
import { makeEventFile } from '../../engine/floor/event-file';
import { orThrow } from '../../engine/floor/parsed';
import { defaultSettings, POLICIES } from '../../engine/floor/policy';
import { derivedId } from '../../engine/floor/seal';
import { details, EVENT, FLOOR, HEAD, penalty, ruling, uuid } from '../../engine/floor/testing';
import { addMinutes, type Time } from '../../engine/floor/time';
import { write } from '../../engine/floor/write';
import { builtInNames, cardFacts } from '../../engine/scenario/cards';
import { ruleOn } from '../../engine/scenario/rule';
import { NO_LIBRARY } from '../../engine/scenario/types';

const LAPTOPS = 8;
const START = details().openedAt;
const WARNINGS = POLICIES.riftbound.infractions.filter(({ base }) => base.competitive === 'warning');

/** An event file. One ruling in five has one of `boards`, one in four a penalty, and one in twenty an appeal. */
export function largeEvent(
  playerCount: number,
  rulingCount: number,
  perRound: number,
  boards: readonly Board[] = [],
  event: string = EVENT,
): string {
  const entries: BookEntry[] = [];
  let ids = 0;
  const record = (
    laptop: number,
    judge: Judge,
    at: Time,
    on: string | undefined,
    bodies: Body[],
    earlier: BookEntry[] = [],
  ): BookEntry[] => {
    const pen = { device: uuid(`laptop ${laptop}`), judge, at, newId: () => uuid(`entry ${ids++}`) };
    const written = orThrow(
      write(
        addEntries(emptyBook(event), earlier),
        pen,
        bodies.map((body) => ({ on, body })),
      ),
    );
    entries.push(...written);
    return written;
  };

  const players = Array.from({ length: playerCount }, (_, n) => ({
    id: derivedId(`player ${n}`),
    name: `Sample Player${n}`,
    vendorId: `${100_000 + n}`,
  }));
  const rounds = Math.ceil(rulingCount / perRound);
  const seated = (round: number, table: number) =>
    [2 * table, 2 * table + 1].flatMap((seat) => players[(seat + 37 * round) % playerCount] ?? []);
  record(0, HEAD, START, undefined, [
    { type: 'event-set', settings: { ...defaultSettings('riftbound'), name: 'Sample Regional', rounds } },
    ...[HEAD, FLOOR].map((judge): Body => ({ type: 'judge-listed', judge })),
    { type: 'players-listed', players },
    ...Array.from({ length: rounds }, (_, index): Body[] => [
      { type: 'round-started', round: index + 1, day: 1, startedAt: addMinutes(START, 70 * index), minutes: 60 },
      {
        type: 'pairings-posted',
        round: index + 1,
        pairings: Array.from({ length: playerCount / 2 }, (_, table) => ({
          table: `${table + 1}`,
          seats: seated(index + 1, table).map(({ id }) => [id]),
        })),
      },
    ]).flat(),
  ]);

  for (let n = 0; n < rulingCount; n++) {
    const [round, table] = [Math.floor(n / perRound) + 1, (n * 7) % (playerCount / 2)];
    const at = addMinutes(START, Math.floor((70 * n) / perRound));
    const people = seated(round, table).map(({ id, name }) => ({ id, name }));
    const infraction = WARNINGS[n % WARNINGS.length]?.id ?? '';
    const parts: Partial<Ruling> = {
      board: n % 5 === 0 ? (boards[(n / 5) % boards.length] ?? null) : null,
      penalties: n % 4 === 0 ? people.slice(0, 1).map((person) => penalty(`penalty-${n}`, person, infraction)) : [],
    };
    const about = details({ table: `${table + 1}`, round, players: people, openedAt: at, extension: n % 4 });
    const text = `Ruling ${n}: the players disagreed about the order of two effects, and the later one applies last.`;
    const given = record(n % LAPTOPS, FLOOR, at, `call-${n}`, [
      { type: 'ruling-given', details: about, ruling: ruling(text, parts) },
    ]);
    const appeal: Body[] = [
      { type: 'appeal-made', by: people[0] ?? null, grounds: 'Reads the card otherwise' },
      { type: 'review-started' },
      { type: 'appeal-decided', verdict: 'upheld', reason: 'The ruling follows the rule.', extension: 6, ruling: null },
    ];
    if (n % 20 === 0) record(0, HEAD, at, `call-${n}`, appeal, given);
  }
  return makeEventFile({
    event,
    device: uuid('laptop 0'),
    exportedAt: START,
    entries: entries.map(({ written }) => written),
  });
}

/** Boards of 10 to 20 built-in cards, as the real engine rules on them. */
export function sampleBoards(): Board[] {
  const cards = builtInNames('magic').filter((card) =>
    cardFacts('magic', card, NO_LIBRARY)?.typeLine.includes('Creature'),
  );
  return [10, 12, 15, 17, 20, 14, 16].map((size, place) => {
    const board = cards
      .slice(place * 5, place * 5 + size)
      .map((card, index) => ({ id: `card-${index}`, card, controller: index % 2 ? 'B' : 'A' }));
    const scenario = { game: 'magic', board, steps: [{ play: 'Glorious Anthem' }, { play: 'Pyroclasm' }] } as const;
    const result = ruleOn(scenario);
    if (result.status === 'invalid') throw new Error(result.error);
    return { scenario, answer: saveAnswer(result), enteredAt: [START, START, START] };
  });
}
