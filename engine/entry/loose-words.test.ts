import { describe, expect, test } from 'vitest';
import { ruleOn } from '../scenario/rule';
import { SHELVES } from './sample-cards';
import { confirmed, suggested } from './testing';

const jot = (game, call) => confirmed({ game, partial: true }, call.split(' | '), SHELVES);
const said = (draft) =>
  ruleOn(draft, SHELVES)
    .replies?.map(({ sentence }) => sentence)
    .join(' ');

describe('is read without asking', () => {
  test.each([
    ['magic', 'b bears | a shocks it in own main phase just for value | does it die?', /^Yes, Grizzly Bears dies/],
    ['magic', 'b bears, only creature | a shocks bears | what dies?', /^Grizzly Bears dies\.$/],
    ['magic', "a at 9 | a bears | a casts graft on it paying life | a's life?", /^A is at 7 life/],
    ['magic', 'a bears attacks unblocked | how much damage?', /^B is dealt 2 damage/],
    ['magic', 'b casts study | can b cast bears?', /^Yes/],
    ['magic', 'a casts bears | b has refusal | legal?', /B may play Sample Refusal/],
    ['magic', 'b is the monarch | a shocks b | is a the monarch?', /^No, B is the monarch/],
    ['magic', 'a no cards left in hand | how many cards in hand does a have?', /^A has (no|0) cards/],
    ['riftbound', "a on 7 points of 8 | a's points?", /^A has 7 points/],
    ['magic', 'b bears, a hill giant | who controls giant?', /controlled by A/],
    ['magic', 'a 2 forests | a taps both forests | how much mana?', /^A has \{G\}\{G\} /],
    ['magic', "b at 5 | a shocks b | b's life and who wins?", /^B is at 3 life\. Nobody wins/],
    ['magic', 'b soul warden | a casts bears | what does warden do?', /B gains 1 life/],
    ['magic', 'b bears | a shocks bears, dead?', /^Yes, Grizzly Bears dies/],
    ['magic', 'b soul warden | a casts bears | does warden trigger again?', /^Soul Warden triggers once/],
    ['magic', 'b hill giant | a casts shock twice on giant | dead?', /^Yes, Hill Giant dies/],
    ['riftbound', 'a 2 recruits | a recruit dies | does a get a new recruit?', /^No, A gets no new token/],
    ['riftbound', 'a mystic poro | can it gank?', /^No, A may not move Mystic Poro to the right/],
    ['magic', 'a forest and island | how much mana?', /^A has \{[UG]\}\{[UG]\} /],
    ['riftbound', 'b shieldmate and mystic poro defend bf1 | who controls poro?', /controlled by B/],
    ['riftbound', 'a rune deck empty | how many runes does a have?', /^A has 12 runes/],
    ['riftbound', 'a controls sample roost | who controls roost?', /controlled by A/],
    ['riftbound', 'b shieldmate and mystic poro at bf1 | a attacks with marlo captain | can a hit poro first?', /^No/],
  ])('%s: %s', (game, call, reply) => {
    const { draft, asked } = jot(game, call);
    expect([said(draft), asked]).toEqual([expect.stringMatching(reply), []]);
  });
});

describe('is confirmed first', () => {
  test.each([
    // What retells a card's text is no second deed.
    ['magic', 'a casts study and draws 2 | how many cards does a draw?', /^A draws 2 cards/],
    ['magic', 'a casts summons, puts in serra angel | where is angel?', /^Serra Angel is on the battlefield/],
    ['magic', 'a tapped tapper | a pays life to untap | is it tapped?', /^No/],
    // What the last step took out of play was saved in time.
    ['magic', 'b bears | a shock | b growth on bears | does it die?', /^No, Grizzly Bears survives/],
    ['magic', 'a 4/5 mimic | b shocks it | does it die?', /^No/],
    ['magic', 'a herald | does herald trigger?', /^Yes/],
    ['riftbound', 'a raider attacks bf1 | its might?', /^Sample Raider has 4 Might/],
    ['riftbound', 'can a play chore in the showdown?', /^No/],
    ['riftbound', 'a mystic poro | then porter | is poro buffed?', /is buffed/],
    ['riftbound', 'b mystic poro at bf1 | a attacks with rover, both die | who scores?', /^Nobody/],
  ])('%s: %s', (game, call, reply) => {
    const { draft, asked } = jot(game, call);
    expect(said(draft)).toMatch(reply);
    expect(asked).not.toEqual([]);
  });

  test('a word for something on the table finds no other card in silence', () => {
    const { draft } = jot('magic', 'a kiln | a uses kiln');
    const { suggestions } = suggested(draft, 'a casts golem', SHELVES);
    expect(suggestions.find(({ line }) => line.includes('Golem Foreman')).isGuess).toBe(true);
  });
});

describe('words that are not understood', () => {
  const line = 'a shocks bears with great reluctance';

  test('are underlined, and the line is offered without them', () => {
    const { isClear, fault } = suggested(jot('magic', 'b bears').draft, line, SHELVES);
    expect([isClear, line.slice(fault.from, fault.to)]).toEqual([false, 'with great reluctance']);
  });

  test('are named in the ruling that goes on without them', () => {
    const { draft } = jot('magic', `b bears | ${line} | does it die?`);
    expect(said(draft)).toMatch(/^Yes/);
    expect(ruleOn(draft, SHELVES).assumptions.join()).toContain('“with great reluctance” were left out');
  });

  test('are never a denial alone', () => {
    const { suggestions } = suggested(jot('magic', 'b bears').draft, 'a never shocks bears', SHELVES);
    expect(suggestions.flatMap(({ edits }) => edits).filter(({ kind }) => kind === 'step')).toEqual([]);
  });
});

test('an offer that was declined stays declined under a response', () => {
  const { draft } = jot(
    'magic',
    "a casts bears | b casts sample tithe on it | a doesn't pay | a shocks b in response | does bears resolve?",
  );
  expect(said(draft)).toMatch(/^No/);
});

test('an `a` that may be the player or an article is confirmed', () => {
  expect(jot('magic', 'b has bears, a hill giant').asked).toEqual(['b has bears, a hill giant']);
});

test('questions about a step go with it, when it is taken back to ask if it is allowed', () => {
  const { draft } = jot('magic', 'b bears | a shocks bears | does it die? | is that legal?');
  expect(said(draft)).toBe('Yes, A may play Shock on Grizzly Bears.');
});

test('“she” is sooner the creature than a player whose life is not stated', () => {
  expect(said(jot('magic', 'b serra angel | a casts wrath, does she survive?').draft)).toBe('No, Serra Angel dies.');
});

test('an Equipment on what a step has changed may have come before that step or after', () => {
  const { suggestions, isClear } = suggested(
    jot('magic', 'a bears | a growth on bears').draft,
    'a cobbled wings on bears',
    SHELVES,
  );
  expect(isClear).toBe(false);
  expect(suggestions.slice(0, 2).map(({ edits }) => edits.at(-1).kind)).toEqual(['place', 'step']);
});

test('a name that no card has is refused, and not left out', () => {
  const { suggestions, fault } = suggested(jot('magic', 'a bears').draft, 'b zzyzx', SHELVES);
  expect([suggestions, fault]).toEqual([[], { from: 2, to: 7 }]);
});

test('what one source makes is not answered by others that were tapped', () => {
  const { draft } = jot('magic', 'a 2 forests and island | a taps both forests | how much mana does island make?');
  expect(said(draft)).toBe('A has {U} in their mana pool.');
});
