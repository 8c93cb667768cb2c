import { expect, test } from 'vitest';
import { printedFrom } from '../typed';
import { RIFTBOUND_DECK_RULES } from './rules';

const line = (name, part, card) => ({ name, part, count: 1, card: printedFrom(name, card) });

function aboutExtraLegends(words, extras) {
  const cards = [
    line('Leader', 'legend', { type: 'Legend' }),
    line('Mimic', 'main', { type: 'Unit', text: `Choose ${words} different legends in addition to your first.` }),
    ...Array.from({ length: extras }, (_, n) => line(`Extra ${n}`, 'extra-legend', { type: 'Legend' })),
  ];
  return RIFTBOUND_DECK_RULES.check(cards, { size: 40, sideboard: 8 }).filter((finding) =>
    JSON.stringify(finding).includes('additional legends'),
  );
}

test.each([
  ['up to 2', 1, 0],
  ['up to 2', 2, 0],
  ['up to 2', 3, 1],
  ['2', 1, 1],
  ['2', 2, 0],
])('"%s" extra legends, with %i listed, has %i findings', (words, extras, findings) => {
  expect(aboutExtraLegends(words, extras)).toHaveLength(findings);
});
