import { expect, it } from 'vitest';
import { findCalls } from './search';
import { BO, HEAD, penalty, ruling, SampleLaptop, sampleBoard } from './testing';

const laptop = new SampleLaptop('one');
laptop.rule('board', ruling('It shrinks', { board: sampleBoard('Sample Poro') }));
laptop.rule(
  'named',
  ruling('Sample Poro may block', { rules: [{ document: 'rules', version: '1.5', number: '479.21' }] }),
  { table: '1', round: 2 },
  HEAD,
);
laptop.rule('slow', ruling('', { penalties: [penalty('p', { id: 'z', name: 'Zoë Dummy' }, 'slow-play')] }), {
  players: [BO],
});

it.each([
  [{}, ['slow', 'named', 'board']],
  [{ player: 'dummy, zoe' }, ['slow']],
  [{ table: '1' }, ['named']],
  [{ round: '1', player: 'ada' }, ['board']],
  [{ judge: 'head' }, ['named']],
  [{ card: 'poro' }, ['named', 'board']],
  [{ rule: '479' }, ['named', 'board']],
  [{ rule: '479.2' }, ['board']],
  [{ infraction: 'slow' }, ['slow']],
  [{ text: 'SHRINKS poro' }, ['board']],
])('%j finds %j', (query, ids) => {
  expect(findCalls(laptop.book, query).map(({ id }) => id)).toEqual(ids);
});
