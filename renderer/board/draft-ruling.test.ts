import { expect, test } from 'vitest';
import { ruleOn } from '../../engine/scenario/rule';
import { draftRuling } from './draft-ruling';
import { EXAMPLES } from './examples';

const [ECLIPSE, SMITE, BLOOD_MOON] = EXAMPLES.map(({ scenario }) => scenario);
const spoken = (scenario) => draftRuling(ruleOn(scenario));

test('a layered value is given with the order of its effects', () => {
  expect(spoken(ECLIPSE)).toBe(
    'Mystic Poro has 1 Might. Dragon Form takes it from 2 to 5 Might. Eclipse takes it from 5 to 1 Might (479.4, 479.2).',
  );
});

test('a dependency is given as the reason', () => {
  expect(spoken(BLOOD_MOON)).toMatch(/Mountain.*depends on that of Blood Moon, so Blood Moon applies first/);
});

test('nothing is drafted where the engine is unsure', () => {
  const cards = { Relic: { type: 'Gear', text: 'Units hum.' } };
  expect(spoken({ ...ECLIPSE, cards, board: [...ECLIPSE.board, { id: 'relic', card: 'Relic' }] })).toBe('');
});

test('an open question names who chooses, and gives no outcome', () => {
  expect(spoken(SMITE)).toMatch(/^B must choose before play goes on\. Shipyard Skulker would die\. .*\?$/);
});

test('a replaced event is named with what replaced it', () => {
  const steps = [{ ...SMITE.steps[0], choose: { order: ['hourglass'] } }];
  expect(spoken({ ...SMITE, steps })).toMatch(
    /^Shipyard Skulker survives.*It would die, but Zhonya's Hourglass dies instead/,
  );
});

test('the reason given for one card is never that of its namesake', () => {
  const skulker = (id) => ({ id, card: 'Shipyard Skulker', controller: 'B' });
  const board = [
    skulker('shipyard-skulker'),
    skulker('shipyard-skulker-2'),
    { ...SMITE.board.find(({ id }) => id === 'hourglass') },
  ];
  const steps = [{ kill: ['shipyard-skulker'] }, { kill: ['shipyard-skulker-2'] }];
  const ruling = spoken({ game: 'riftbound', board, steps });
  expect(ruling).toMatch(/^Shipyard Skulker 1 .*Hourglass dies instead/);
});
