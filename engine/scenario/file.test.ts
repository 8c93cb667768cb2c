import { expect, test } from 'vitest';
import { FILE_LIMITS, makeScenarioFile, parseScenarios } from './file';

const CLEAN = `game: magic
board:
  - {id: bears, card: Grizzly Bears, zone: graveyard, tapped: true, damage: 1}
steps:
  - {kill: [bears]}
`;
const only = (text) => parseScenarios(text).map(({ scenario }) => scenario);
const [scenario] = only(CLEAN);

test.each([
  ['Windows line ends and a byte-order mark', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`],
  ['old Mac line ends', CLEAN.replaceAll('\n', '\r')],
  [
    'capitals',
    CLEAN.replace('game: magic', 'Game: Magic').replace('zone: graveyard', 'Zone: GRAVEYARD').replace('kill', 'Kill'),
  ],
  ['empty rows, fields and documents', `---\n\n${CLEAN}  -\ncards:\n---\n`],
  ['yes for true, and a lone item for a list', CLEAN.replace('true', 'Yes').replace('[bears]', 'bears')],
  ['a number in quotes', CLEAN.replace('1', '"1"')],
  ['no-break spaces', CLEAN.replaceAll(' ', '\u00a0')],
  ['a Markdown fence', `\`\`\`yaml\n${CLEAN}\`\`\`\n`],
  ['a comment above JSON', `// Table 14\n${JSON.stringify(scenario)}`],
  ['JSON', JSON.stringify(scenario, null, '\t')],
  ['a JSON list', JSON.stringify([scenario])],
  ['what the app saves', makeScenarioFile(scenario)],
])('a file with %s gives the same scenario', (_, text) => {
  expect(scenario.steps).toEqual([{ kill: ['bears'] }]);
  expect(only(text)).toEqual([scenario]);
});

test.each([
  [CLEAN.replace('zone', 'zome'), 'line 3: board 1, zome: There is no field "zome" here. Did you mean "zone"?'],
  [CLEAN.replace('graveyard', 'gravyard'), /^line 3: board 1, zone: .* Did you mean "graveyard"\?$/],
  [CLEAN.replace('kill', 'kil'), /^line 5: step 1: A step needs one of .* Did you mean "kill"\?$/],
  [CLEAN.replace('magic', 'magik'), /^line 1: .* Did you mean "magic"\?$/],
  [CLEAN.replace('card: Grizzly Bears, ', ''), 'line 3: board 1, card: This field is required.'],
  [CLEAN.replace('1', 'n/a'), 'line 3: board 1, damage: Expected a whole number.'],
  [CLEAN.replace('[bears]', '[bears'), /^line 5: /],
  ['Round 3, table 14', 'line 1: Expected fields, written as "name: value".'],
  ['\n', 'The file holds no scenario.'],
])('a fault is placed and named (%#)', (text, error) => {
  expect(only(text)).toMatchObject([
    {
      status: 'invalid',
      error: expect.stringMatching(error instanceof RegExp ? error : new RegExp(`^${error.replace(/[.?]/g, '\\$&')}$`)),
    },
  ]);
});

test('one bad scenario does not cost the others', () => {
  expect(only(`${CLEAN}---\ngame: chess\n---\n${CLEAN}`).map((one) => one.status ?? one.game)).toEqual([
    'magic',
    'invalid',
    'magic',
  ]);
});

test.each([
  ['size', '#'.repeat(FILE_LIMITS.characters + 1), /characters/],
  ['one scenario', `${CLEAN}#${'x'.repeat(FILE_LIMITS.document)}`, /300000 characters/],
  ['nesting', '['.repeat(5000), /nest/],
  ['nesting without brackets', `${'- '.repeat(50_000)}x`, /nest/],
  ['aliases', `a: &a [x, x]\nb: &b [${Array(20).fill('*a')}]\nc: [${Array(20).fill('*b')}]`, /alias/],
  ['objects', `game: magic\nboard: [${Array(1001).fill('{id: a, card: b}')}]`, /1000/],
  ['steps', `game: magic\nsteps: [${Array(501).fill('{endTurn: true}')}]`, /500/],
])('a file past the limit on %s is refused', (_, text, cause) => {
  expect(only(text)).toMatchObject([{ status: 'invalid', error: expect.stringMatching(cause) }]);
});
