import { describe, expect, test } from 'vitest';
import { ruleOn } from '../scenario/rule';
import { asksWhatHappens } from './draft';
import { SHELVES } from './sample-cards';
import { confirmed } from './testing';

const jot = (game, call) => confirmed({ game, partial: true }, call.split(' | '), SHELVES).draft;
const said = (draft) => {
  const result = ruleOn(draft, SHELVES);
  return result.status === 'ruled'
    ? result.replies.map(({ sentence }) => sentence).join(' ')
    : (result.choice?.question ?? result.error ?? result.summary[0]);
};

describe.each([
  [
    'what a card does, told in its own words',
    [
      ['magic', 'a sexton returns bears | where is bears?', 'Grizzly Bears is on the battlefield.'],
      [
        'magic',
        'a nurse, bears | b shocks bears | a nurse gives pro red | does bears die?',
        'No, Grizzly Bears survives.',
      ],
      ['magic', 'a spurs a 1/1 | how big is the 1/1?', '1/1 creature is 4/1.'],
      ['magic', 'a casts bears | b heckler | is bears countered?', 'Yes, Grizzly Bears is countered.'],
      ['magic', 'a seer, at 9 | flips hill giant | a life?', 'A is at 5 life.'],
      ['magic', 'a charm, life mode | does a draw?', 'No, A does not draw.'],
      ['magic', 'a glutton, 2 cards in hand | a discards twice to pump | how big is it?', 'Sample Glutton is 4/4.'],
      ['magic', 'a 2 cranks | a plays terrace | how much mana can a get?', 'A has {R}{R}{R}{R} in their mana pool.'],
      ['magic', 'a crank | a plays terrace | is terrace tapped?', 'No, Sample Terrace is untapped.'],
      ['riftbound', 'a mystic poro | a porter buffs it | poro might?', 'Mystic Poro has 3 Might.'],
    ],
  ],
  [
    'what a later line shows',
    [
      [
        'magic',
        'b 0 other cards in hand | a probes b | b has bears | where is bears?',
        'Grizzly Bears is in the graveyard.',
      ],
      ['magic', 'a bard | b shocks it with the trigger on the stack | does a gain life?', 'Yes, A gains 2 life.'],
      ['magic', "a cast truce last turn | b's turn | can b shock a?", 'No, B may not play Shock on A.'],
      ['magic', "b's bears dies to shock | where is it?", 'Grizzly Bears is in the graveyard.'],
      ['riftbound', 'a holds bf1, loses it, retakes it with marlo captain | second point?', 'Nobody scores.'],
      ['riftbound', 'a holds and goes to 8 | win?', 'Yes, A wins.'],
      [
        'riftbound',
        "a attacks with marlo captain, kills b's mystic poro | how much damage does captain take?",
        'Marlo, Captain is dealt 2 damage.',
      ],
      ['riftbound', 'a sudden blade | b mystic poro at bf1 is the target | does poro die?', 'Yes, Mystic Poro dies.'],
    ],
  ],
  [
    'words that change the answer',
    [
      [
        'magic',
        'a casts threshold | a casts bard | how much life does a gain from bard?',
        'Because of Sample Bard, A gains 2 life.',
      ],
      [
        'magic',
        'a attacks with bears, no blocks | a shocks b | how much combat damage?',
        'B is dealt 2 combat damage.',
      ],
      ['magic', 'a attacks with bears, no blocks | a shocks b | how much damage?', 'B is dealt 4 damage.'],
      ['magic', 'b bears | a growth on it, then doom | does it go to the graveyard?', 'Yes, Grizzly Bears dies.'],
      ['riftbound', 'b marlo captain | a spark no repeat | how much damage?', 'Marlo, Captain is dealt 1 damage.'],
      ['magic', 'a tapped tapper, at 5 | a untaps tapper | a life?', 'A is at 4 life.'],
      ['magic', 'a bard | b shocks it with trigger up | does a gain life?', 'Yes, A gains 2 life.'],
      ['riftbound', 'a mystic poro | a porter, first card this turn | poro might?', 'Mystic Poro has 3 Might.'],
      [
        'magic',
        'a attacks with briar | b blocks with bears | briar trigger at b | how much damage?',
        'B is dealt 1 damage.',
      ],
      [
        'magic',
        'a bears | a growth on it | b kills bears in response with doom | does doom resolve?',
        'Yes, Sample Doom resolves.',
      ],
      [
        'magic',
        'b bears | a leash on bears | b shocks bears in response | does leash resolve?',
        'No, Sample Leash does not resolve.',
      ],
      ['magic', 'a bears | a shocks b | b dooms bears in response | how much damage?', 'B is dealt 2 damage.'],
      ['riftbound', 'a hides sudden blade | can a play it?', 'No, A may not play Sudden Blade.'],
      ['magic', 'a at 1 | can a graft paying 2 life?', 'No, A may not play Sample Graft.'],
      ['magic', 'a casts truce | b shocks a next turn | legal?', 'No, B may not play Shock on A.'],
      ['magic', 'a 4/4 sprout | b shocks it | does it die?', 'No, Sample Sprout survives.'],
      ['magic', 'a marit lage | b dooms it | dead?', 'No, Marit Lage survives.'],
      ['magic', "a on 2 | on a's turn b shocks a | whose turn is it?", "It is A's turn."],
      ['riftbound', 'a raider | raider might while attacking?', 'Sample Raider has 4 Might.'],
      [
        'riftbound',
        'b mystic poro at bf1 | a attacks with raider and marlo captain | captain might after combat?',
        'Marlo, Captain has 5 Might.',
      ],
      ['riftbound', 'a mystic poro | a spark on it without paying repeat | does it die?', 'No, Mystic Poro survives.'],
    ],
  ],
])('%s', (_, calls) => {
  test.each(calls)('%s: %s', (game, call, reply) => {
    expect(said(jot(game, call))).toBe(reply);
  });
});

test.each([
  ['magic', 'a sexton returns goyf', ['Sample Sexton', 'Tarmogoyf']],
  ['riftbound', 'b marlo deckhand, 3 might', ['Marlo, Deckhand']],
  ['riftbound', 'b has a 3 might marlo', ['Marlo, Deckhand']],
  ['riftbound', 'a sudden blade | b mystic poro at bf1', ['Mystic Poro']],
  ['magic', "a's yard has land instant sorcery", ['Land', 'Instant', 'Sorcery']],
  ['magic', 'b golem foreman | a shocks fore', ['Golem Foreman']],
])('%s: %s puts no more and no fewer cards on the board', (game, call, cards) => {
  expect(jot(game, call).board.map(({ card }) => card)).toEqual(cards);
});

test('the place at the end of a list is for its last cards, or for both players’ units', () => {
  const places = (game, call) => jot(game, call).board.map(({ zone, at }) => zone ?? at);
  expect(places('magic', 'a goyf, a land and a sorcery in yard')).toEqual([undefined, 'graveyard', 'graveyard']);
  expect(places('riftbound', 'a mystic poro and b marlo captain at bf1')).toEqual(['left', 'left']);
  expect(places('riftbound', 'a mystic poro, b marlo captain, same bf')).toEqual(['left', 'left']);
});

test('a question is about events, or about how things stand', () => {
  expect(asksWhatHappens(jot('magic', 'a bears | does it die?'))).toBe(true);
  expect(asksWhatHappens(jot('magic', 'a bears | does a gain life?'))).toBe(true);
  expect(asksWhatHappens(jot('magic', 'a bears | how big is it?'))).toBe(false);
  expect(asksWhatHappens(jot('magic', 'a bears | can it attack?'))).toBe(false);
});

test('a hidden card that is named after the attack still says who held the battlefield', () => {
  const call = 'a mystic poro | a attacks bf1 | b has a facedown sudden blade there | can b flip it?';
  expect(said(jot('riftbound', call))).toBe('Yes, B may play Sudden Blade.');
});

test('what pays for a spell is not the “it” of a question about cost', () => {
  const { ask } = jot('magic', 'a casts bears | b sample refusal pitching counterspell | what does it cost?');
  expect(ask).toMatchObject([{ cost: { play: 'Sample Refusal' } }]);
});

test('the spell that a lone counterspell answers is not a free one', () => {
  expect(jot('magic', 'a casts counterspell').cards.Instant.cost).toBe('{3}');
});

test('“still sac it?” asks what becomes of it', () => {
  const { ask } = jot('magic', 'a bears | a casts giant growth on bears | still sac it?');
  expect(ask).toEqual([{ fate: 'grizzly-bears', whether: 'dies' }]);
});

test('“how much?” of a mana source that has just been cast is first about its cost', () => {
  expect(jot('magic', 'a casts sample tapper | how much?').ask).toMatchObject([{ cost: { play: 'Sample Tapper' } }]);
});

test('Deflect is asked about as a cost', () => {
  const { ask } = jot('riftbound', 'b mystic poro at bf1 | a sudden blade on poro | pay for deflect?');
  expect(ask).toMatchObject([{ cost: { play: 'Sudden Blade' } }]);
});
