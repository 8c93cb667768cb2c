import { expect, test } from 'vitest';
import { compareVersions } from './compare';
import { riftboundSection } from './riftbound-rules';

const rules = (texts) => texts.map((text, at) => riftboundSection(`10${at}`, text));

test('rules are paired by their wording, whatever their numbers', () => {
  const older = rules([
    'Gulls land.',
    'The tide turns twice a day.',
    'Boats float. See rule 101.',
    'Crabs walk sideways.',
  ]);
  const newer = rules([
    'Gulls land.',
    'Fog hides everything.',
    'The tide turns once a day.',
    'Boats float. See rule 102.',
  ]);
  const changes = compareVersions(older, newer);
  expect(changes.map(({ kind, before, after }) => [kind, before, after])).toEqual([
    ['added', null, '101'],
    ['reworded', '101', '102'],
    ['renumbered', '102', '103'],
    ['removed', '103', null],
  ]);
  expect(changes[1].wording.filter(({ change }) => change !== 'kept')).toEqual([
    { text: 'twice', change: 'removed' },
    { text: 'once', change: 'added' },
  ]);
});
