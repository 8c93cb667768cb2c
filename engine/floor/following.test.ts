import { describe, expect, it } from 'vitest';
import { newDraft } from './draft';
import { revised } from './following';
import { defaultSettings } from './policy';
import { finishDraft } from './saving';
import { oddTime } from './schedule';
import { ADA, BO, details, HEAD, penalty, ruling, SampleLaptop } from './testing';
import { addMinutes } from './time';

const START = details().openedAt;
const at = (minutes) => addMinutes(START, minutes);
const [CY, DI] = [
  { id: 'cy', name: 'Cy Dummy' },
  { id: 'di', name: 'Di Dummy' },
];
const violation = (id, person = ADA) => penalty(id, person, 'game-rule-violation', 'warning', 'magic');
const seats = (table, ...people) => ({ table, seats: people.map(({ id }) => [id]) });

function event() {
  const laptop = new SampleLaptop('one');
  laptop.record(
    HEAD,
    undefined,
    { type: 'event-set', settings: { ...defaultSettings('magic'), days: 2 } },
    { type: 'players-listed', players: [ADA, BO, CY, DI].map((person) => ({ ...person, vendorId: null })) },
    { type: 'round-started', round: 1, day: 1, startedAt: START, minutes: 50 },
    { type: 'pairings-posted', round: 1, pairings: [seats('1', ADA, BO), seats('2', CY, DI)] },
  );
  return laptop;
}
const post = (laptop, minutes, round, ...pairings) => {
  laptop.wait(minutes);
  laptop.record(HEAD, undefined, { type: 'pairings-posted', round, pairings });
};
const open = ({ book }, minutes, changes) => revised(book, newDraft(book, 'call', at(minutes)), changes);

describe('after two Warnings on day 1', () => {
  const warned = () => {
    const laptop = event();
    for (const id of ['a', 'b']) laptop.rule(id, ruling('Slip', { penalties: [violation(id)] }), { game: 'magic' });
    return laptop;
  };

  it('the next morning’s is a Warning, before any clock has started', () => {
    const laptop = warned();
    post(laptop, 24 * 60, 2, seats('1', ADA, CY));
    const draft = open(laptop, 24 * 60 + 20, { table: '1', penalties: [violation('c')] });
    expect(draft).toMatchObject({ day: 2, round: 2, players: [ADA, CY], penalties: [{ given: 'warning' }] });
    expect(revised(laptop.book, draft, { day: 1 }).penalties[0].given).toBe('game-loss');
  });

  it('a round that runs past midnight is the same day', () => {
    const laptop = warned();
    laptop.record(HEAD, undefined, { type: 'round-started', round: 9, day: 1, startedAt: at(13.5 * 60), minutes: 50 });
    expect(open(laptop, 14.2 * 60, { penalties: [violation('c')] })).toMatchObject({
      day: 1,
      penalties: [{ given: 'game-loss' }],
    });
  });

  it('an open call follows a merge', () => {
    const draft = open(event(), 30, { table: '1', penalties: [violation('c')] });
    expect(draft.penalties[0].given).toBe('warning');
    expect(revised(warned().book, draft).penalties[0].given).toBe('game-loss');
  });
});

it('asks whose a penalty is once its player has left the call', () => {
  const laptop = event();
  const moved = revised(laptop.book, open(laptop, 5, { table: '1', penalties: [violation('p')] }), { table: '2' });
  expect(finishDraft(laptop.book, moved, { now: at(6) }).problem).toMatch(/Ada Example is no longer in this call/);
  expect(revised(laptop.book, moved, { table: '1' }).strays).toEqual([]);
});

it('gives a paper slip the round and the players of its time', () => {
  const laptop = event();
  post(laptop, 60, 2, seats('1', ADA, CY));
  const slip = open(laptop, 90, { fromSlip: true, table: '1' });
  expect(slip).toMatchObject({ round: 2, players: [ADA, CY] });
  expect(revised(laptop.book, slip, { openedAt: at(20) })).toMatchObject({ round: 1, players: [ADA, BO] });
  expect(oddTime(laptop.book.event, at(30 * 24 * 60), at(90))).toMatch(/still to come/);
});

it('keeps the round and the players that the judge chose', () => {
  const laptop = event();
  const chosen = revised(laptop.book, open(laptop, 5, { table: '1', round: 1 }), { players: [ADA, DI] });
  post(laptop, 0, 2, seats('1', BO, CY));
  expect(revised(laptop.book, chosen)).toBe(chosen);
});
