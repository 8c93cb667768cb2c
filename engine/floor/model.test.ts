import fc from 'fast-check';
import { expect, it } from 'vitest';
import { draftFrom, newDraft } from './draft';
import { extendedTables } from './extension';
import { revised } from './following';
import { dayAct, findMatters, upgradeAct } from './matters';
import { defaultSettings } from './policy';
import { finishDraft } from './saving';
import { FLOOR, HEAD, penalty, SampleLaptop } from './testing';

/** Random two-day events on three laptops, against a reference that knows only what really happened and the IPG. */

const ROUNDS = [1, 1, 1, 2, 2].map((day, index) => ({ round: index + 1, day }));
/** Each infraction, with the Warning of a day that becomes a Game Loss (IPG 2, 3). */
const UPGRADED_AT = { 'game-rule-violation': 3, 'looking-at-extra-cards': 3, 'marked-cards': 2 };
const PLAYERS = ['p0', 'p1', 'p2', 'p3'].map((id) => ({ id, name: `Sample ${id}`, vendorId: id }));
const seatedAt = (round, table) => [0, 1].map((seat) => PLAYERS[(2 * table + seat + round) % 4]);

const laptop = fc.nat(2);
const happening = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.record({
      call: laptop,
      table: fc.nat(1),
      seat: fc.nat(1),
      infraction: fc.constantFrom(...Object.keys(UPGRADED_AT)),
      minutes: fc.integer({ min: 2, max: 4 }),
    }),
  },
  fc.record({ merge: laptop, into: laptop }),
  fc.record({ correct: fc.nat(), to: fc.constantFrom('none', 'opponent') }),
  fc.record({ appeal: fc.nat(), on: laptop, isOverturned: fc.boolean(), minutes: fc.integer({ min: 2, max: 4 }) }),
);
const events = fc.record({
  clocks: fc.array(fc.record({ skew: fc.integer({ min: -150, max: 150 }), zone: fc.constantFrom(-300, 0, 60, 330) }), {
    minLength: 3,
    maxLength: 3,
  }),
  rounds: fc.array(fc.array(happening, { maxLength: 7, size: 'max' }), {
    minLength: ROUNDS.length,
    maxLength: ROUNDS.length,
  }),
  lastMerges: fc.shuffledSubarray([0, 1, 2], { minLength: 3 }),
});

function play({ clocks, rounds, lastMerges }) {
  const laptops = clocks.map(({ skew, zone }, index) => new SampleLaptop(`laptop ${index}`, skew, zone));
  const [head] = laptops;
  const truth = [];
  const wait = (minutes) => {
    for (const one of laptops) one.wait(minutes);
  };
  const save = (one, judge, draft) => {
    const acts = finishDraft(one.book, draft, { now: one.now });
    expect(acts.problem ?? one.attempt(judge, ...acts.value)).toBeUndefined();
    // A save takes a sample laptop a minute, which would otherwise add to its skew.
    one.wait(-1);
  };
  head.record(
    HEAD,
    undefined,
    { type: 'event-set', settings: { ...defaultSettings('magic'), days: 2 } },
    { type: 'players-listed', players: PLAYERS },
  );

  for (const [index, { round, day }] of ROUNDS.entries()) {
    wait(day === (ROUNDS[index - 1]?.day ?? 1) ? 30 : 16 * 60);
    const pairings = [0, 1].map((table) => ({
      table: `${table + 1}`,
      seats: seatedAt(round, table).map(({ id }) => [id]),
    }));
    head.record(HEAD, undefined, { type: 'round-started', round, day, startedAt: head.now, minutes: 50 });
    for (const one of laptops) {
      if (index === 0) one.merge(head);
      // Each laptop imports the pairings itself, and may never hear of the clock.
      one.record(FLOOR, undefined, { type: 'pairings-posted', round, pairings });
    }
    for (const next of rounds[index]) {
      const earlier = truth[(next.correct ?? next.appeal) % truth.length];
      if ('merge' in next) laptops[next.into].merge(laptops[next.merge]);
      else if ('call' in next) {
        const [one, id, seated] = [laptops[next.call], `call ${truth.length}`, seatedAt(round, next.table)];
        const opened = revised(one.book, newDraft(one.book, id, one.now), {
          table: `${next.table + 1}`,
          text: 'Ruled',
        });
        wait(next.minutes);
        const penalties = [penalty(id, opened.players[next.seat], next.infraction, 'warning', 'magic')];
        save(one, FLOOR, revised(one.book, opened, { penalties }));
        truth.push({
          ...next,
          id,
          day,
          round,
          holder: one,
          player: seated[next.seat],
          opponent: seated[1 - next.seat],
        });
      } else if (earlier && !earlier.isDecided && 'correct' in next && earlier.player) {
        const { holder, id, opponent, infraction } = earlier;
        const player = next.to === 'none' ? undefined : opponent;
        const penalties = player ? [penalty(id, player, infraction, 'warning', 'magic')] : [];
        save(
          holder,
          FLOOR,
          revised(holder.book, draftFrom(holder.book, holder.call(id), 'correct'), { penalties, reason: 'Misheard' }),
        );
        Object.assign(earlier, { player, opponent: earlier.player });
      } else if (earlier && !earlier.isDecided && 'appeal' in next) {
        const one = laptops[next.on];
        one.merge(earlier.holder);
        one.record(FLOOR, earlier.id, { type: 'appeal-made', by: null, grounds: '' });
        one.wait(-1);
        wait(next.minutes);
        const verdict = next.isOverturned ? { verdict: 'overturned', penalties: [] } : { verdict: 'upheld' };
        const minutes = earlier.minutes + next.minutes;
        save(one, HEAD, {
          ...draftFrom(one.book, one.call(earlier.id), 'decide'),
          ...verdict,
          reason: 'So',
          extension: minutes,
        });
        Object.assign(earlier, { isDecided: true, minutes, ...(next.isOverturned && { player: undefined }) });
      }
      wait(3);
    }
  }

  for (const index of lastMerges) head.merge(laptops[index]);
  for (let [matter] = findMatters(head.book); matter; [matter] = findMatters(head.book))
    expect(
      head.attempt(HEAD, matter.kind === 'day' ? dayAct(matter.call, matter.day) : upgradeAct(matter)),
    ).toBeUndefined();
  for (const index of lastMerges) laptops[index].merge(head);
  return { laptops, truth };
}

/** Within one round only the clocks could give an order, so penalties are compared round by round. */
function referencePenalties(truth) {
  const counts = new Map();
  return truth.flatMap(({ player, infraction, day, round }) => {
    if (!player) return [];
    const key = `${player.id} ${infraction} day ${day}`;
    counts.set(key, (counts.get(key) ?? 0) + 1);
    return `${key} round ${round}: ${counts.get(key) >= UPGRADED_AT[infraction] ? 'game-loss' : 'warning'}`;
  });
}

it('every laptop ends with the penalties and extensions that the policy gives', () => {
  fc.assert(
    fc.property(events, (event) => {
      const { laptops, truth } = play(event);
      for (const { book } of laptops) {
        const standing = [...book.calls.values()].flatMap(({ details: { day, round }, ruling }) =>
          ruling.penalties.map(
            ({ offender, infraction, given }) => `${offender.id} ${infraction.id} day ${day} round ${round}: ${given}`,
          ),
        );
        expect(standing.sort()).toEqual(referencePenalties(truth).sort());
        for (const clock of book.event.rounds.values()) {
          const minutesAt = (table) =>
            truth.reduce(
              (sum, call) => sum + (call.round === clock.round && call.table === table ? call.minutes : 0),
              0,
            );
          const extended = extendedTables(book, clock);
          expect([0, 1].map((table) => extended.find((one) => one.table === `${table + 1}`)?.minutes ?? 0)).toEqual(
            [0, 1].map(minutesAt),
          );
        }
      }
    }),
    { seed: 14, numRuns: 150 },
  );
});
