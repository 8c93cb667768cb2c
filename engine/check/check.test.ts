import { expect, test } from 'vitest';
import { ruleOn } from '../scenario/rule';
import { checkCard } from './check';

const magic = (text, type = 'Enchantment') => checkCard({ game: 'magic', type, text });

test.each([
  ['Creatures you control with power 6 or greater have menace.', '6', 'power and toughness'],
  ['Creatures with trample are green.', '5', 'abilities'],
  ['Blue creatures are Wizards in addition to their other types.', '4', 'colors'],
  ['You control all Goblins.', '2', 'types'],
  ['You control all tapped creatures.', '2', 'types'],
  ['Creatures with power 3 or greater have base power and toughness 2/2.', '7b', 'power and toughness'],
])('"%s" reads too early, and a board shows it', (text, layer, what) => {
  const { layers, problems, unread } = magic(text);
  expect({ layers, unread }).toEqual({ layers: [layer], unread: [] });
  expect(problems).toMatchObject([{ message: expect.stringContaining(`looks at ${what}`) }]);
  expect(ruleOn(problems[0].board).status).toBe('ruled');
});

test('on the board that shows a problem, a creature has the size and not the ability', () => {
  const [{ board }] = magic('Creatures you control with power 6 or greater have menace.').problems;
  expect(ruleOn(board).objects.subject).toMatchObject({ power: 10, keywords: [] });
});

test('a card that looks at its own size is shown on itself', () => {
  const [{ board }] = magic("As long as this creature's power is 5 or greater, it has flying.", 'Creature').problems;
  expect(ruleOn(board).objects.design).toMatchObject({ power: 10, keywords: [] });
});

test('a rule, a trigger and a one-shot effect are offered in its place', () => {
  expect(magic('Creatures you control with power 6 or greater have menace.').problems[0].wordings).toEqual([
    "Creatures you control with power 6 or greater can't be blocked except by two or more creatures.",
    'At the beginning of each combat, creatures you control with power 6 or greater gain menace until end of turn.',
    '{1}: Creatures you control with power 6 or greater gain menace until end of turn.',
  ]);
});

test('an ability that is granted after its layer does nothing, and can be said outright', () => {
  const [problem] = magic('Creatures you control have "This creature is green."').problems;
  expect(problem.wordings).toContain('Creatures you control are green.');
  expect(ruleOn(problem.board).objects.subject.colors).toEqual([]);
});

test.each([
  ['Creatures you control with haste get +1/+0.', ['7c'], 0],
  ['Tapped permanents are white.', ['5'], 0],
  ["Creatures with power 5 or greater can't block.", [], 0],
  ['Creatures you control with flying have vigilance.', ['6'], 1],
  ['Creatures with power 1 or less get +1/+1.', ['7c'], 1],
  ['When this enchantment enters, creatures with power 5 or greater gain haste until end of turn.', ['6'], 0],
  ['All Wolves are black and get +1/+1.', ['5', '7c'], 0],
  ['You may have this enchantment enter as a copy of any land on the battlefield.', ['1'], 0],
  ['{2}: Exchange control of two target lands.', ['2'], 0],
  ['{2}: Change the text of target creature by replacing all instances of one color word with another.', ['3'], 0],
])('"%s" works', (text, layers, remarks) => {
  expect(magic(text)).toMatchObject({ layers, problems: [], unread: [], remarks: { length: remarks } });
});

test.each([
  ['This creature is green.', undefined],
  ['Changeling', undefined],
  ['This creature is green as long as you control a Forest.', 'only under a condition'],
  ['Other creatures are green.', 'affects other objects'],
  ['This creature gets +1/+1.', 'something other than define'],
])('whether "%s" is characteristic-defining', (text, missed) => {
  expect(magic(text, 'Creature')).toMatchObject({
    characteristicDefining: !missed,
    notDefining: missed ? [expect.stringContaining(missed)] : [],
  });
});

test("Riftbound's layers repeat, so reading Might to give a keyword is no problem", () => {
  expect(checkCard({ game: 'riftbound', type: 'Unit', text: "While I'm [Mighty], I have [Ganking]." })).toMatchObject({
    parts: [{ layer: 'ability', reads: [{ what: 'Might', layer: 'arithmetic' }] }],
    problems: [],
    remarks: [{ rules: ['478.3'] }],
  });
});

test('text that is not understood is reported, and a bad type line is refused', () => {
  expect(magic('Creatures hum softly.').unread).toEqual(['Creatures hum softly.']);
  expect(magic('Flying', 'Creture')).toEqual({
    status: 'invalid',
    error: expect.stringContaining('Did you mean "Creature"?'),
  });
});

test('the check says where reading stopped', () => {
  const text = 'When I move, draw 1. Then give me +2 :rb_might: until dawn.';
  expect(checkCard({ game: 'riftbound', type: 'Unit', text }).sentences).toMatchObject([
    { text, reading: null, obstacle: { kind: 'stopped', rest: 'dawn.' } },
  ]);
});

test('it says so for Magic too, whose sentences are parsed once', () => {
  expect(magic('When this enchantment enters, draw a card. Then gain 2 life softly.').sentences).toMatchObject([
    { obstacle: { kind: 'stopped', rest: 'softly.' } },
  ]);
});
