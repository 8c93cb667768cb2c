import { describe, expect, test } from 'vitest';
import { ruleOn } from '../scenario/rule';
import { applyEdits } from './edit';
import { SHELVES } from './sample-cards';
import { jotted, suggested } from './testing';

const jot = (game, call) => jotted({ game, partial: true }, call.split(' | ').filter(Boolean), SHELVES);
const said = (draft) =>
  ruleOn(draft, SHELVES)
    .replies?.map(({ sentence }) => sentence)
    .join(' ');

describe.each([
  [
    'shorthand',
    [
      ['riftbound', 'B: mystic poro @ bf1 | A atk w/ marlo captain | A conquers?', 'Yes, A scores 1 point.'],
      ['magic', 'A: bears | B shock->bears | A resp growth | bears dies?', 'No, Grizzly Bears survives.'],
      ['magic', 'B @ 5 | A shock -> B | B life?', 'B is at 3 life.'],
      ['magic', 'b bears | a shock -> bears | 2 or 3 dmg?', 'Grizzly Bears is dealt 2 damage.'],
      [
        'riftbound',
        'a mystic poro at bf1 | poro bf1 -> bf2 ok?',
        'No, A may not move Mystic Poro to the right battlefield.',
      ],
      ['riftbound', 'b mystic poro | a spark w/ repeat, both -> poro | dies?', 'Yes, Mystic Poro dies.'],
    ],
  ],
  [
    'what a call leaves out',
    [
      ['magic', 'a casts counterspell | b counterspell | legal?', 'Yes, B may play Counterspell on Counterspell.'],
      ['magic', 'a shocks at b on 2 | lethal?', 'B loses.'],
      ['magic', 'a tapped bears | does it untap?', 'Yes, Grizzly Bears is untapped.'],
      [
        'magic',
        'a wants to cast shock on b | how much mana?',
        'Yes, A may play Shock on B. It costs {R} to play Shock on B.',
      ],
      ['magic', 'a tapped bears | a upkeep | is it tapped?', 'No, Grizzly Bears is untapped.'],
      ['magic', 'a bears | a draws for turn | gain 2?', 'A gains no life.'],
      ['magic', 'a bears | casts blood moon and growth on bears | bears size?', 'Grizzly Bears is 5/5.'],
      [
        'riftbound',
        'b mystic poro defending | a attacks with marlo captain | does poro die?',
        'Yes, Mystic Poro dies.',
      ],
      ['riftbound', "b's mystic poro is stunned | is it stunned?", 'Yes, Mystic Poro is stunned.'],
    ],
  ],
  [
    'a question in another order',
    [
      [
        'magic',
        'b bears | a attacks with serra angel | bears can block?',
        'No, B may not block Serra Angel with Grizzly Bears.',
      ],
      ['magic', 'b bears | a shocks it | bears goes where?', 'Grizzly Bears is in the graveyard.'],
      ['magic', 'b bears | a shocks it | graveyard or exile?', 'Grizzly Bears dies.'],
      ['magic', 'b bears | a shocks it | how much damage', 'Grizzly Bears is dealt 2 damage.'],
      ['magic', 'a tapper | tapper tap for mana?', 'Yes, A may activate Sample Tapper.'],
      ['magic', 'a ford | can a fetch?', 'Yes, A may activate Sample Ford.'],
    ],
  ],
  [
    'what is asked of a player',
    [
      ['magic', 'a bears | whose turn is it?', "It is A's turn."],
      ['magic', 'a bears | whose turn is next?', "It is B's turn."],
      ['magic', 'b bowmasters | a draws 2 | how much life does b gain?', 'B gains 2 life.'],
      ['magic', 'b at 2 | a shocks b | does b lose?', 'Yes, B loses.'],
      ['magic', 'a shocks b | does b take 3 damage?', 'B is dealt 2 damage.'],
      ['magic', 'a draws 1 | does a draw 2?', 'A draws 1 card.'],
      ['riftbound', 'a has 12 runes | can a channel more?', 'No, A channels no runes.'],
      ['magic', 'a tapper | how much mana does it make?', 'A has {G} in their mana pool.'],
      ['magic', 'a cracks ford for a forest | does a search?', 'Yes, A searches.'],
    ],
  ],
  [
    'combat damage',
    [
      ['magic', 'a attacks with 5/5 trample | b blocks with bears | how much tramples over?', 'B is dealt 3 damage.'],
      [
        'riftbound',
        'a marlo captain at bf1 | b attacks with two 3 might units | a assigns 3 and 2 | does 3 might unit 2 die?',
        'No, 3-Might unit 2 survives.',
      ],
    ],
  ],
  [
    'how it came about',
    [
      ['magic', "a controls b's bears via leash | who controls bears?", 'Grizzly Bears is controlled by A.'],
      [
        'magic',
        'a casts goyf | b casts refusal on it pitching a blue card | cost?',
        'It costs {0} to play Sample Refusal on Tarmogoyf.',
      ],
      ['magic', 'a casts goyf | it gets countered | does it resolve?', 'No, Tarmogoyf is countered.'],
      ['magic', "b bears | b's bears gets shocked by a | dead?", 'Yes, Grizzly Bears dies.'],
      ['magic', 'b bears | a drew for turn | a casts sweep | does bears die?', 'Yes, Grizzly Bears dies.'],
      ['magic', 'a kiln | a has a golem token | how big is it?', '0/3 Golem is 0/3.'],
      ['riftbound', 'a mystic poro at bf1 | there is no combat | does it die', 'No, Mystic Poro survives.'],
      ['riftbound', 'a mystic poro | is the 2 might unit dead?', 'No, Mystic Poro survives.'],
    ],
  ],
])('%s', (_, calls) => {
  test.each(calls)('%s: %s', (game, call, sentence) => {
    expect(said(jot(game, call))).toBe(sentence);
  });
});

test('a bare number is no count of counters on a card that uses none', () => {
  expect(jot('magic', 'a has bears and is at 7')).toMatchObject({
    players: { A: { life: 7 } },
    board: [{ card: 'Grizzly Bears' }],
  });
});

test('a count with no name is more of the card before it', () => {
  expect(jot('riftbound', 'a has 2 mystic poros at bf1 and 1 in base').board.map(({ at }) => at)).toEqual([
    'left',
    'left',
    'base',
  ]);
});

test('a name does not begin on a little word from its middle', () => {
  expect(jot('magic', 'a sample glutton | a discards 2 to glutton').steps).toMatchObject([
    { activate: 'sample-glutton' },
    { activate: 'sample-glutton' },
  ]);
});

describe('a line that takes something for granted is never entered unasked', () => {
  test.each([
    ['magic', 'a shocks b', 'does bears die?'],
    ['magic', '', 'a has goyf and bears in gy'],
    ['magic', '', 'a has a cat token'],
    ['magic', 'a bears | can b shock it?', 'does bears die?'],
    ['magic', 'b bears', 'a sample sweep'],
    ['magic', '', 'b has a goyf a serra angel'],
    ['magic', 'a ford', 'a cracks ford'],
    ['magic', '', "a has bears b's hill giant"],
    ['riftbound', 'a mystic poro', 'now porter'],
    ['magic', 'b bears | a sample doom', 'b growth on bears'],
    ['riftbound', '', "a attacks b's bf with mystic poro"],
    ['riftbound', 'a attacks with mystic poro', 'total damage?'],
    ['magic', 'a attacks with 5/5 | b blocks with bears and hill giant', 'a assigns 3 and 2'],
    ['riftbound', 'a mystic poro | b spark on poro no repeat', 'is a 0 might unit dead?'],
    ['riftbound', 'a mystic poro', 'a plays spark on poro without ganking'],
  ])('%s, after “%s”: “%s”', (game, call, line) => {
    const { suggestions, isClear } = suggested(jot(game, call), line, SHELVES);
    expect([suggestions.length > 0, isClear]).toEqual([true, false]);
  });

  test('an ability that is gone is not swapped for the one in its place', () => {
    const draft = jot('magic', 'a blood moon | b ford');
    const { suggestions, isClear } = suggested(draft, 'b cracks ford', SHELVES);
    expect(isClear).toBe(false);
    expect(said(applyEdits(draft, suggestions[0].edits))).toMatch(/^Sample Ford has lost its own abilities/);
  });
});

test('a choice that cannot change the reply is not put to the judge', () => {
  expect(said(jot('magic', 'a sniper | b draws 1 | how many triggers?'))).toBe('Sample Sniper triggers once.');
});
