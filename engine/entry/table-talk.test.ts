import { describe, expect, test } from 'vitest';
import { ruleOn } from '../scenario/rule';
import { likelyQuestions } from './likely';
import { SHELVES } from './sample-cards';
import { situationOf } from './situation';
import { jotted, suggested } from './testing';

const jot = (game, ...lines) => jotted({ game }, lines, SHELVES);
const MAGIC = jot('magic', 'a bears', 'b serra angel');
const RIFTBOUND = jot('riftbound', 'a marlo deckhand', 'b mystic poro at bf1');
const following = (draft, lines) => jotted(draft, [lines].flat(), SHELVES);
const replies = (draft) => ruleOn(draft, SHELVES).replies?.map(({ sentence }) => sentence);

describe('names', () => {
  test.each([
    ['magic', 'a goyf', { card: 'Tarmogoyf' }],
    ['magic', 'b bowmasters', { card: 'Orcish Bowmasters' }],
    ['magic', 'a musterreiter', { card: 'Sample Rider' }],
    ['magic', 'a smp 12', { card: 'Sample Rider' }],
    ['magic', 'a treasure', { card: 'Treasure', token: true }],
    ['magic', 'c queen in command zone', { controller: 'C', zone: 'command', commander: true }],
    ['magic', "bolt in b's gy", { card: 'Lightning Bolt', controller: 'B', zone: 'graveyard' }],
    ['riftbound', 'a marlo legend', { card: 'Sample Sailor', zone: 'legend' }],
    ['riftbound', 'a red marlo', { card: 'Marlo, Deckhand' }],
    ['riftbound', 'a smp-027', { card: 'Marlo, Deckhand' }],
    ['riftbound', 'b stunned 5 might unit at bf2', { at: 'right', stunned: true }],
  ])('%s: %s', (game, line, object) => {
    expect(jot(game, line).board).toMatchObject([object]);
  });

  test('an everyday word that several cards bear asks which, with the more played first', () => {
    const { suggestions, isClear } = suggested({ game: 'magic' }, 'a gull', SHELVES);
    expect([suggestions[0].edits[0].objects[0].card, isClear]).toEqual(['Sample Gull', false]);
  });

  test('a card on a decklist comes first', () => {
    const [best] = suggested({ game: 'magic' }, 'a gull', SHELVES, { listed: ['Harbour Gull'] }).suggestions;
    expect(best.edits[0].objects[0].card).toBe('Harbour Gull');
  });

  test('a player goes by their name', () => {
    const [best] = suggested(MAGIC, 'jose shocks bears', SHELVES, { playerNames: { B: 'José Sample' } }).suggestions;
    expect(best.edits[0].step).toMatchObject({ play: 'Shock', by: 'B' });
  });

  test('a short name is reported, with the card that it was taken for', () => {
    expect(suggested(MAGIC, 'a goyf', SHELVES).suggestions[0].shortNames).toMatchObject([
      { typed: 'goyf', card: 'Tarmogoyf' },
    ]);
  });
});

describe('plain verbs', () => {
  test.each([
    [MAGIC, 'b bolts bears', { play: 'Lightning Bolt', by: 'B', targets: ['grizzly-bears'] }],
    [MAGIC, 'nap shocks opp', { play: 'Shock', by: 'B', targets: ['A'] }],
    [MAGIC, 'a casts rider with dash', { play: 'Sample Rider', using: 'dash' }],
    [MAGIC, 'a casts goyf with 2 forests', { pay: ['forest', 'forest-2'] }],
    [MAGIC, 'b purge naming bears', { play: 'Sample Purge', choose: { name: ['Bear'] } }],
    [MAGIC, 'a draws 2', { instruction: 'Draw 2 cards.', by: 'A' }],
    [MAGIC, 'a sacs bears', { instruction: 'Sacrifice target permanent.', targets: ['grizzly-bears'] }],
    [MAGIC, 'exile angel', { instruction: 'Exile target permanent.', targets: ['serra-angel'] }],
    [MAGIC, 'a cracks ford for a forest', { activate: 'sample-ford' }],
    [MAGIC, 'a -2 walker on angel', { activate: 'sample-walker', ability: 2, targets: ['serra-angel'] }],
    [MAGIC, 'a equips cobbled wings to bears', { activate: 'cobbled-wings', targets: ['grizzly-bears'] }],
    [MAGIC, ['a attacks', 'b blocks with angel'], { block: { 'serra-angel': 'grizzly-bears' } }],
    [MAGIC, ['a attacks with bears', 'damage', 'combat damage'], { combat: true }],
    [MAGIC, 'a missed herald trigger', { goTo: 'upkeep', miss: ['sample-herald'] }],
    [MAGIC, ['a casts goyf', 'b counters it with counterspell'], { play: 'Counterspell', targets: ['tarmogoyf'] }],
    [RIFTBOUND, 'a attacks bf1', { move: ['marlo-deckhand'], to: 'left' }],
    [RIFTBOUND, 'a conquers bf2', { combat: 'right' }],
    [RIFTBOUND, ['marlo attacks poro', 'pass'], { passFocus: 'A' }],
    [RIFTBOUND, 'b hides sudden at bf1', { hide: 'Sudden Blade', to: 'left' }],
    [RIFTBOUND, 'a plays spark with repeat on poro', { choose: { accept: ['sample-spark'] } }],
    [RIFTBOUND, ['a spark on poro without repeat', 'b denies it'], { play: 'Deny', targets: ['sample-spark'] }],
  ])('%#: $1', (draft, lines, step) => {
    const made = following(draft, lines);
    expect(made.steps.at(-1)).toMatchObject(step);
    expect(ruleOn(made, SHELVES).status).toMatch(/ruled|needs-choice/);
  });

  test('a card that a step names is brought in, on the side that the step implies', () => {
    expect(jot('magic', 'b bolts goyf').board).toEqual([{ id: 'tarmogoyf', card: 'Tarmogoyf', controller: 'A' }]);
  });

  test('a keyword on a real card is granted before the first step', () => {
    const { objects } = ruleOn(jot('magic', 'b bolts face', 'a goyf with pro green'), SHELVES);
    expect(objects.tarmogoyf.keywords).toEqual(['Protection from green']);
  });

  test('a creature that was placed as attacking can be blocked', () => {
    expect(replies(jot('magic', 'a bears attacking', 'b hill giant', 'giant blocks bears', 'does bears die?'))).toEqual(
      ['Yes, Grizzly Bears dies.'],
    );
  });

  test('a copy in the graveyard is not the one that is cast', () => {
    expect(following(MAGIC, ['b bolt in gy', 'b bolts bears']).steps[0].play).toBe('Lightning Bolt');
  });
});

describe('questions', () => {
  test.each([
    [MAGIC, 'b bolts bears, does it die?', 'Yes, Grizzly Bears dies.'],
    [MAGIC, 'does bolt kill angel?', 'No, Serra Angel survives.'],
    [MAGIC, 'can bears block angel', 'No, A may not block Serra Angel with Grizzly Bears.'],
    [
      MAGIC,
      ['b attacks with angel', 'bears blocks angel', 'can a block with bears?'],
      'No, A may not block Serra Angel with Grizzly Bears.',
    ],
    [
      MAGIC,
      ['b bowmasters', 'a draws 3', 'how many times does bowmasters trigger?'],
      'Orcish Bowmasters triggers 3 times.',
    ],
    [MAGIC, 'what does bolt cost?', 'It costs {R} to play Lightning Bolt.'],
    [MAGIC, ['a queen in cz cast twice', 'commander tax?'], 'It costs {6} to play Sample Queen.'],
    [
      MAGIC,
      ['a attacks with 6/6 trample', 'b blocks with angel', 'assign 4 to angel and 2 to b', 'how much tramples over?'],
      'B is dealt 2 damage.',
    ],
    [MAGIC, 'does angel have flying?', 'Yes, Serra Angel has Flying and Vigilance.'],
    [MAGIC, 'how big is bears', 'Grizzly Bears is 2/2.'],
    [MAGIC, ['a casts goyf', 'b counterspells it', 'does goyf resolve?'], 'No, Tarmogoyf is countered.'],
    [RIFTBOUND, ['a attacks bf1', 'who scores?'], 'A scores 1 point.'],
    [RIFTBOUND, ['a attacks bf1', 'does b score?'], 'No, B does not score, and A scores 1 point.'],
  ])('%#: $1', (draft, lines, sentence) => {
    expect(replies(following(draft, lines))).toEqual([sentence]);
  });

  test('the engine’s own question is answered on the line', () => {
    const draft = following({ ...MAGIC, partial: true }, ['a bolts b', "what is b's life?", '12']);
    expect(replies(draft)).toEqual(['B is at 9 life.']);
  });

  test('the likeliest questions about a blocked attack finish the combat', () => {
    const draft = following(MAGIC, ['a attacks', 'b blocks with angel']);
    const result = ruleOn(draft, SHELVES);
    expect(likelyQuestions(situationOf(draft, result), result)[0]).toEqual([
      { kind: 'step', step: { combat: true } },
      { kind: 'ask', ask: { fate: 'serra-angel', whether: 'dies' } },
    ]);
  });
});

describe('never a silent guess', () => {
  test.each([
    [{ game: 'riftbound' }, 'b marlo'],
    [{ game: 'riftbound' }, 'a mistic poro'],
    [MAGIC, 'a atacks with bears'],
    [MAGIC, 'a 2/2 with wibble'],
    [following(MAGIC, 'b bears'), 'destroy bears'],
  ])('%#: $1 asks', (draft, line) => {
    const { suggestions, isClear } = suggested(draft, line, SHELVES);
    expect(suggestions.length).toBeGreaterThan(0);
    expect(isClear).toBe(false);
  });

  test.each(['damage', 'a sacs', 'back up'])('“%s” is no card', (line) => {
    expect(JSON.stringify(suggested({ game: 'magic' }, line, SHELVES))).not.toMatch(/"isClear":true|Damage Control/);
  });

  test('a refusal marks the word at fault, and offers the line without it', () => {
    const line = 'b bolts bears sideways';
    const { fault, suggestions, isClear } = suggested(MAGIC, line, SHELVES);
    expect(line.slice(fault.from, fault.to)).toBe('sideways');
    expect(suggestions[0].line).toBe('b Lightning Bolt Grizzly Bears');
    expect(isClear).toBe(false);
  });

  test('clauses that contradict each other are refused', () => {
    expect(suggested(MAGIC, 'a goyf in hand in exile', SHELVES).isClear).toBe(false);
  });
});
