import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Trail } from '../core/timing/trail';
import { ruleOn } from './rule';
import { NO_LIBRARY } from './types';

const GAMES = {
  riftbound: {
    cards: ['Mystic Poro', 'Garen, Commander', "Zhonya's Hourglass", 'Karthus, Eternal'],
    spells: ['Punch First', 'Eclipse', 'Dragon Form'],
  },
  magic: {
    cards: ['Air Elemental', 'Soul Warden', 'Humility', 'Anointed Procession'],
    spells: ['Pyroclasm', 'Dragon Fodder', 'Clone'],
  },
};

test.each(Object.entries(GAMES))('%s: edit after edit gives what a run from the start gives', (game, known) => {
  const player = fc.constantFrom('A', 'B');
  const step = fc.oneof(
    fc.record({ play: fc.constantFrom(...known.spells), by: player }),
    fc.constantFrom({ kill: ['o0'] }, { damage: 2, to: 'o1' }, { endTurn: true }, { effect: 'Wobble the gull.' }),
  );
  const board = fc.array(fc.record({ card: fc.constantFrom(...known.cards), controller: player }), { minLength: 2 });
  const edit = fc.oneof(
    { weight: 4, arbitrary: step.map((added) => (draft) => ({ ...draft, steps: [...draft.steps, added] })) },
    fc.nat(3).map((at) => (draft) => ({ ...draft, steps: draft.steps.toSpliced(at, 1) })),
    player.map((turn) => (draft) => ({ ...draft, turn })),
  );
  const statuses = new Set();
  const property = fc.property(board, fc.array(edit, { minLength: 6 }), (objects, edits) => {
    const trail = new Trail();
    let draft = { game, board: objects.slice(0, 4).map((one, at) => ({ id: `o${at}`, ...one })), steps: [] };
    for (const change of edits) {
      draft = change(draft);
      const result = ruleOn(draft, NO_LIBRARY, { trail });
      expect(result).toEqual(ruleOn(draft));
      statuses.add(result.status);
    }
  });
  fc.assert(property, { seed: 8, numRuns: 15 });
  expect([...statuses]).toEqual(expect.arrayContaining(['ruled', 'unsure', 'needs-choice']));
});

test('earlier steps are not played again, unless the library has changed', () => {
  const spied = () => ({ ...NO_LIBRARY, magic: { ...NO_LIBRARY.magic, find: vi.fn(NO_LIBRARY.magic.find) } });
  const [shelves, later, trail] = [spied(), spied(), new Trail()];
  const steps = [{ play: 'Pyroclasm' }, { play: 'Divination' }];
  ruleOn({ game: 'magic', steps: steps.slice(0, 1) }, shelves, { trail });
  shelves.magic.find.mockClear();
  ruleOn({ game: 'magic', steps }, shelves, { trail });
  expect(new Set(shelves.magic.find.mock.calls.flat())).toEqual(new Set(['Divination']));
  ruleOn({ game: 'magic', steps }, later, { trail });
  expect(new Set(later.magic.find.mock.calls.flat())).toEqual(new Set(['Pyroclasm', 'Divination']));
});
