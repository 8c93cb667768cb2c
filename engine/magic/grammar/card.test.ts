import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCard } from './card';

function read(text, typeLine = 'Creature — Frog') {
  const face = {
    name: 'Test',
    typeLine,
    manaCost: '{1}',
    colors: null,
    power: '1',
    toughness: '1',
    loyalty: null,
    defense: null,
    text,
  };
  return readCard({ name: 'Test', layout: 'normal', faces: [face] });
}

const readingOf = (text, typeLine?) => read(text, typeLine).sentences.map(({ reading }) => reading);

const ON_A_CREATURE = [
  ['Reach, ward {7}, protection from Frogs', 'Reach. Ward {7}. Protection from Frogs.'],
  [
    'Other tapped Frogs and Bears you control get +3/+0 and have reach.',
    'Each other tapped Frog or Bear you control gets +3/+0 and has reach.',
  ],
  [
    'As long as an opponent has nine or more cards in their graveyard, this creature gets +0/+7.',
    "As long as there are nine or more cards in an opponent's graveyard, this creature gets +0/+7.",
  ],
  [
    'Each nontoken Frog gets +2/+0 for each other Frog with the same name as that creature.',
    'Each nontoken Frog gets +N/+0 (N being twice the number of Frogs other than that Frog sharing a name with that Frog).',
  ],
  [
    'Nonbasic lands your opponents control are 0/7 green Frog creatures that are still lands.',
    'Each nonbasic land an opponent controls is a Frog creature in addition to its other types, is green and has base power and toughness 0/7.',
  ],
  [
    "This creature's power is equal to the number of Frog cards in your graveyard plus 7.",
    'This creature has power equal to the number of Frog cards in your graveyard plus 7.',
  ],
  ["Frogs with power 7 or less can't block Bears.", "A Frog with power 7 or less can't block a Bear."],
  [
    "Each player who has cast a Frog spell this turn can't cast additional Frog spells.",
    "A player can't cast a Frog spell while that player has cast a Frog spell this turn.",
  ],
  [
    'Frog spells your opponents cast from exile cost {7} more to cast.',
    'When an opponent casts a Frog spell from exile, it costs {7} more.',
  ],
  [
    'If a sorcery would deal 7 or more damage to a Frog, prevent all but 1 of that damage.',
    'If a sorcery spell would deal damage to a Frog while the amount is 7 or greater, prevent all but 1 of that damage.',
  ],
  [
    "If a Frog an opponent controls would die, put it on the bottom of its owner's library instead.",
    "If a Frog an opponent controls would die, it is put on the bottom of its owner's library instead.",
  ],
  [
    'If one or more +1/+1 counters would be put on a Frog, three times that many +1/+1 counters are put on it instead.',
    'If a Frog would get +1/+1 counters, the amount is 3 times that much instead.',
  ],
  [
    "You may have this creature enter as a copy of any Frog on the battlefield, except it's 7/7 and it has reach.",
    'If this creature would enter, you may choose that it enters as a copy of a Frog, except that it has base power and toughness 7/7 and has reach.',
  ],
  [
    'This creature enters with your choice of a reach counter or a trample counter on it.',
    'If this creature would enter, as you choose, it enters with a reach counter or it enters with a trample counter.',
  ],
  [
    'Whenever a Frog deals combat damage to a creature, tap that creature and that Frog gets +7/+0 until end of turn.',
    'Whenever a Frog deals combat damage to a creature, tap that creature. That Frog gets +7/+0 until end of turn.',
  ],
  [
    'Whenever one or more Frogs you control attack, you gain that much life.',
    'Whenever a Frog you control attacks (once, however many at a time), gain life equal to the number of those Frogs.',
  ],
  [
    'Whenever this creature blocks a Frog, tap that creature at the beginning of the next end step.',
    'Whenever this creature blocks a Frog, at the beginning of the next end step, tap that Frog.',
  ],
  [
    "At the beginning of each opponent's upkeep, if you control no Bears, that player mills seven cards.",
    "At the beginning of each opponent's upkeep step, if you control no Bears, that player mills seven cards.",
  ],
  [
    'When this creature dies, you may pay {7}. When you do, tap up to two target Frogs.',
    'Whenever this creature dies, you may pay {7}. When that is done, as a new triggered ability, tap up to two target Frogs.',
  ],
  [
    "{7}, Sacrifice another Frog: You gain life equal to the sacrificed creature's toughness. Activate only once each turn.",
    "{7}, sacrifice another Frog: Gain life equal to the chosen Frog's toughness (only once each turn).",
  ],
];

const ON_A_SPELL = [
  [
    'Target Frog deals damage equal to its toughness to each other Frog.',
    "Target Frog deals damage equal to the target Frog's toughness to each Frog other than the target Frog.",
  ],
  [
    'Deal 7 damage to target Frog and 1 damage to its controller.',
    "This spell deals 7 damage to target Frog and 1 damage to the target Frog's controller.",
  ],
  [
    "Create a token that's a copy of target Frog. It gains reach. Exile it at end of combat.",
    'Create a token that is a copy of target Frog. The token gains reach. At the beginning of the next end of combat step, exile the token.',
  ],
  [
    'Counter target Frog spell unless its controller pays {7}.',
    "Counter target Frog spell unless the target spell's controller pays {7}.",
  ],
  [
    'Each opponent sacrifices a Frog, then draws seven cards.',
    'Each opponent sacrifices a Frog. Each opponent draws seven cards.',
  ],
  [
    'Search your library for up to two Frog cards, put one into your graveyard and the other into your hand, then shuffle.',
    "Search for up to two Frog cards in your library. Put a card among the first chosen cards into its owner's graveyard. Put the rest of the first chosen cards into its owner's hand. Shuffle.",
  ],
  [
    "Gain control of target Frog until end of turn. If it's tapped, it gets +7/+7 until end of turn.",
    'Gain control of target Frog until end of turn. If the target Frog is tapped, the target Frog gets +7/+7 until end of turn.',
  ],
  [
    "Frogs get -7/-0 until end of turn. If it's your turn, those creatures get -9/-0 until end of turn instead.",
    'Each Frog gets −7/+0 until end of turn; but if it is your turn, instead each Frog gets −9/+0 until end of turn.',
  ],
  [
    'The next time a snow source of your choice would deal combat damage to target Frog this turn, prevent that damage.',
    'Until end of turn, the next time a snow source of your choice would deal combat damage to target Frog, prevent that damage.',
  ],
  [
    'Target Frog gets +7/+0 and becomes the color of your choice until end of turn.',
    'Choose a color. Target Frog gets +7/+0 and becomes the chosen color until end of turn.',
  ],
];

test.each(ON_A_CREATURE)('a creature with "%s" is read', (text, reading) => expect(readingOf(text)).toEqual([reading]));

test.each(ON_A_SPELL)('a spell with "%s" is read', (text, reading) =>
  expect(readingOf(text, 'Instant')).toEqual([reading]),
);

test.each([
  ['"it" could be either party', 'Whenever this creature deals damage to a Frog, exile it.'],
  ['both parties fit the noun', 'Whenever a red creature blocks a white creature, tap that creature.'],
  ['"it" has another role in each event', 'Whenever a Frog enters or attacks, it gains reach until end of turn.'],
  ['"other" could be other than either', 'Whenever a Frog attacks, tap all other Frogs.'],
  ['a filter has no name for what it tests', 'Frogs with toughness greater than their power have reach.'],
  [
    'the player is not the one in the event',
    'If an opponent would gain life, you gain three times that much life instead.',
  ],
  [
    'the recipient is not the one in the event',
    'If a source would deal damage to a Frog, it deals double that damage to you instead.',
  ],
  [
    'the source is not the one in the event',
    'If a source would deal damage to a Frog, this creature deals double that damage instead.',
  ],
  ['the last words may go with both verbs', 'Whenever you play a land or cast a spell from exile, scry 7.'],
  ['each has its own adjectives', "This creature can't be blocked by tapped creatures or artifact creatures."],
  [
    'one static ability looks back to another',
    'As an additional cost to cast this spell, tap seven Frogs. This spell costs {7} less to cast for each Frog tapped this way.',
  ],
  ['a word is unknown', 'Frogs get +1/+1 while it rains.'],
])('a creature stays unread where %s', (_, text) => expect(readingOf(text)).toEqual([null]));

test.each([
  ['nothing was called a creature', 'Exile target Equipment. If it was attached to a creature, tap that creature.'],
  ['the target would be chosen too late', 'Tap target Frog at the beginning of the next end step.'],
  ['only the last token would be named', "For each Frog, create a token that's a copy of it. Tap those tokens."],
  ['"if they do" is about a way out', 'Tap target Frog unless its controller pays {7}. If they do, scry 7.'],
  ['the instruction may be done in part', "Sacrifice seven Frogs. If you can't, you lose 7 life."],
  ['a permission is always done', 'You may play target Frog card from your graveyard this turn. If you do, scry 7.'],
  ['a spell is not "she"', 'Tap target planeswalker. Her controller loses 7 life.'],
  ['nothing says now or then', 'Whenever a Frog attacks this turn, untap it. Scry 7, then tap that Frog.'],
  ['the replacement is optional', 'Tap target Frog. If you control a Bear, you may exile that creature instead.'],
  ['each graveyard would give one', 'Exile a Frog card from each graveyard.'],
  [
    'the card is tested before it is chosen',
    "Look at the top seven cards of your library. You may put one of those cards into your hand if it's a Frog card.",
  ],
  [
    'the trigger would come too late',
    'Return target Frog card from your graveyard to the battlefield. When that creature enters, scry 7.',
  ],
  ['another player would choose the target', 'An opponent chooses target Frog. Tap that creature.'],
  ['no color was chosen', 'Add one mana of any color. Target Frog becomes that color until end of turn.'],
])('a spell stays unread where %s', (_, text) => expect(readingOf(text, 'Instant')).toEqual([null]));

const TEXTS = [...ON_A_CREATURE, ...ON_A_SPELL].map(([text = '']) => text.split(' '));
const WORDS = [...new Set(TEXTS.flat()), '"', '§9', '~', '@', '—', '\n•', '\n', '(', '{', ':'];

/** The start of one sentence and the end of another get much further into the grammar than loose words do. */
const spliced = fc
  .tuple(
    fc.constantFrom(...TEXTS),
    fc.nat(20),
    fc.array(fc.constantFrom(...WORDS), { maxLength: 2 }),
    fc.constantFrom(...TEXTS),
    fc.nat(20),
  )
  .map(([head, cut, middle, tail, from]) => [...head.slice(0, cut), ...middle, ...tail.slice(from)].join(' '));

test('any text is read or left unread, with no placeholder left in what is read', () =>
  fc.assert(
    fc.property(spliced, fc.constantFrom('Creature', 'Instant', 'Enchantment — Saga'), (text, typeLine) => {
      const { card, sentences } = read(text, typeLine);
      expect(JSON.stringify(card)).not.toMatch(/"name":"\?|"(sense|said|at)":/);
      for (const { reading } of sentences) expect(reading ?? '').not.toMatch(/undefined|\[object/);
    }),
    { seed: 707, numRuns: 1500 },
  ));

test.each([
  ['a long list', `Tap target ${'Frog, '.repeat(60)}or Bear.`],
  ['deep nesting', `Tap target Frog ${'attached to a Frog '.repeat(40)}.`],
  ['many clauses', `${'Scry 1 and draw a card, then '.repeat(24)}scry 1.`],
  ['a great many words', 'Frog '.repeat(5000)],
])('the reader comes to an end on %s', (_, text) => expect(read(text, 'Instant').sentences).toHaveLength(1));
