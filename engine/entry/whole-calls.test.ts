import { describe, expect, test } from 'vitest';
import { ruleOn } from '../scenario/rule';
import { SHELVES } from './sample-cards';
import { jotted, suggested } from './testing';

const jot = (game, call) => jotted({ game }, call.split(' | '), SHELVES);
const answer = (game, call) =>
  ruleOn(jot(game, call), SHELVES)
    .replies?.map(({ sentence }) => sentence)
    .join(' ');

describe.each([
  [
    'a question with no subject',
    [
      ['magic', 'a attacks with bears | no blocks | how much damage?', 'B is dealt 2 damage.'],
      ['magic', 'b bowmasters | a draws 2 | how many triggers?', 'Orcish Bowmasters triggers twice.'],
      [
        'magic',
        'b 2 bears | a shocks bears 1 | how many bears die?',
        'Grizzly Bears 1 dies. Grizzly Bears 2 stays on the battlefield.',
      ],
      [
        'riftbound',
        'b mystic poro at bf1 | a attacks with marlo captain | who wins?',
        'Marlo, Captain survives. Mystic Poro dies.',
      ],
      [
        'riftbound',
        'a moves marlo captain to bf1 | what happens?',
        'Marlo, Captain stays on the board. A scores 1 point.',
      ],
    ],
  ],
  [
    'what a question is about',
    [
      [
        'riftbound',
        'b mystic poro at bf1 | a attacks with marlo captain | how much damage does poro deal?',
        'Marlo, Captain is dealt 2 damage.',
      ],
      [
        'riftbound',
        'b stunned marlo captain at bf1 | a attacks with mystic poro | is poro recalled?',
        'Yes, Mystic Poro is at base.',
      ],
      [
        'riftbound',
        'a mystic poro at bf1 | a moves it to base | does a lose bf1?',
        'The left battlefield is uncontrolled.',
      ],
      [
        'riftbound',
        'a mystic poro | a spark on poro no repeat | b denies | where does spark go?',
        'Sample Spark is countered, and is in the trash.',
      ],
      ['magic', 'b 3 cards in hand | b discards a card | how many cards does b have?', 'B has 2 cards in hand.'],
      ['magic', 'a bears | b shocks it | a responds with growth | does it die?', 'No, Grizzly Bears survives.'],
      [
        'magic',
        'a 2 bears | b "Destroy all creatures." | do the bears die?',
        'Yes, Grizzly Bears 1 dies. Yes, Grizzly Bears 2 dies.',
      ],
      ['riftbound', 'a has 3 energy | can a play porter?', 'No, A may not play Sample Porter.'],
      ['magic', 'a forest | can forest tap for black?', 'Forest has “{T}: Add {G}”.'],
      ['magic', 'b 1 poison | how much poison does b have?', 'B has 1 poison counter.'],
    ],
  ],
  [
    'when it happened',
    [
      ['magic', 'a just played goyf and bears | can bears attack?', 'No, A may not attack with Grizzly Bears.'],
      ['magic', 'a cast bears last turn | can bears attack?', 'Yes, A may attack with Grizzly Bears.'],
      ['magic', 'a played tapper this turn | can it tap for mana?', 'No, A may not activate Sample Tapper.'],
      [
        'riftbound',
        'a mystic poro at bf1 | a hid sudden at bf1 last turn | b attacks with marlo captain | can a flip sudden?',
        'Yes, A may play Sudden Blade.',
      ],
      ['magic', 'b bears | does bears die if a shocks it?', 'Yes, Grizzly Bears dies.'],
      ['magic', 'a herald | does herald trigger on upkeep?', 'Yes, Sample Herald triggers once.'],
      ['magic', 'b serra angel | a shocks it twice | dead?', 'Yes, Serra Angel dies.'],
      [
        'magic',
        "a bears | a growth on bears in response to b's shock on bears | does bears die?",
        'No, Grizzly Bears survives.',
      ],
    ],
  ],
  [
    'how it was done',
    [
      [
        'magic',
        'a nurse | b shocks nurse | in response a uses nurse on itself, red | does nurse die?',
        'No, Sample Nurse survives.',
      ],
      ['magic', 'a tapped tapper | a untaps tapper with its ability | is it tapped?', 'No, Sample Tapper is untapped.'],
      [
        'magic',
        'a casts goyf | b casts sample tithe on it | a pays 3 | does goyf resolve?',
        'Yes, Tarmogoyf resolves.',
      ],
      ['magic', 'a hits b with bears | how much damage does b take?', 'B is dealt 2 damage.'],
      ['magic', 'a hill giant | b attacks with bears | a blocks | does bears die?', 'Yes, Grizzly Bears dies.'],
      ['riftbound', 'a mystic poro | a plays porter buffing poro | is poro buffed?', 'Yes, Mystic Poro is buffed.'],
    ],
  ],
  [
    'what the question takes for granted',
    [
      ['magic', 'a 2 plains | can a cast serra angel?', 'No, A may not play Serra Angel, paying with two Plains.'],
      ['magic', 'b has 1 mana open | can b shock a?', 'Yes, B may play Shock on A, paying with Land.'],
      ['riftbound', 'a has 2 runes | can a afford porter?', 'No, A may not play Sample Porter.'],
      ['riftbound', 'score is 6-2 for b | b controls both battlefields | does b win?', 'Yes, B wins.'],
      [
        'riftbound',
        'b mystic poro at bf1 | a attacks with marlo captain | can b respond?',
        'Yes, B may play Reaction.',
      ],
      ['magic', 'a tapped bears | can it block?', 'No, A may not block 1/1 creature with Grizzly Bears.'],
      ['magic', 'a casts doom | can b counter it?', 'Yes, Sample Doom is countered.'],
      ['riftbound', 'b mystic poro | a plays sudden on poro | does it die?', 'Yes, Mystic Poro dies.'],
    ],
  ],
])('%s', (_, calls) => {
  test.each(calls)('%s: %s', (game, call, sentence) => {
    expect(answer(game, call)).toBe(sentence);
  });
});

describe('the board', () => {
  test.each([
    ['magic', 'a bears and hill giant, both tapped', [{ tapped: true }, { tapped: true }]],
    ['magic', 'a gy: land, creature', [{ card: 'Land' }, { card: '1/1 creature' }]],
    ['magic', 'a and b each have bears', [{ controller: 'A' }, { controller: 'B' }]],
    ['magic', 'b has threshold', Array(7).fill({ controller: 'B', zone: 'graveyard' })],
    ['riftbound', 'b has sample blade on mystic poro', [{ controller: 'B' }, { controller: 'B' }]],
    ['riftbound', 'a mystic poro at bf2 with a hidden card', [{ at: 'right' }, { at: 'right', zone: 'facedown' }]],
    ['riftbound', 'a has mystic poro and 7 runes | b has no gear | b has nobody at bf1', [{ card: 'Mystic Poro' }]],
  ])('%s: %s', (game, call, board) => {
    expect(jot(game, call).board).toMatchObject(board);
  });

  test('a verb carries over “then”', () => {
    expect(jot('magic', 'b plays forest then bears').steps).toMatchObject([
      { play: 'Forest', by: 'B' },
      { play: 'Grizzly Bears', by: 'B' },
    ]);
  });

  test('a question that is put while the engine waits for an answer still finishes the showdown', () => {
    const draft = jotted(
      { game: 'riftbound', partial: true },
      ['a mystic poro in hand', 'a deny in hand', 'a moves rover to bf1', 'who scores?'],
      SHELVES,
    );
    expect(ruleOn({ ...draft, ask: [] }, SHELVES).status).toBe('needs-choice');
    expect(draft.steps.at(-1)).toEqual({ combat: 'left' });
  });
});

test.each([
  ['magic', 'a bears', 'a polishes bears'],
  ['magic', 'a bears', 'a rescues bears'],
  ['magic', 'a bears', 'bears size'],
  ['magic', 'a urborg', 'can a cast serra angel?'],
  ['riftbound', 'b mystic poro', 'a attacks with marlo captain'],
  ['riftbound', 'a at 7 | b mystic poro at bf1 | a attacks with marlo captain', 'who wins?'],
])('%s, after “%s”: “%s” asks', (game, call, line) => {
  const { suggestions, isClear, fault } = suggested(jot(game, call), line, SHELVES);
  expect([suggestions.length > 0, isClear, fault]).toEqual([true, false, undefined]);
});

test('a spell with one target is not given two', () => {
  const { isClear } = suggested(jot('magic', 'a bears and hill giant'), 'b casts doom on bears to giant', SHELVES);
  expect(isClear).toBe(false);
});
