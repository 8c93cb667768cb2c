import { expect, it } from 'vitest';
import { draftFrom, newDraft } from './draft';
import { priorsAt, spectator } from './offences';
import { ADA, BO, penalty, ruling, SampleLaptop } from './testing';

const laptop = new SampleLaptop('one');
for (const infraction of ['slow-play', 'marked-cards', 'general-error']) {
  laptop.rule(infraction, ruling('', { penalties: [penalty(infraction, ADA, infraction)] }));
}
const { book } = laptop;
const opened = newDraft(book, 'new', laptop.call('slow-play').details.openedAt);
const both = [penalty('a', ADA, 'theft'), penalty('b', BO, 'bribery')];

it.each([
  ['a live call counts everything, whatever its clock says', opened, ['slow-play', 'marked-cards', 'general-error']],
  ['a paper slip counts what happened before it', { ...opened, fromSlip: true }, ['slow-play']],
  ['so does a penalty of the same call', { ...opened, fromSlip: true, penalties: both }, ['slow-play', 'theft']],
  [
    'a correction does not count the version that it replaces',
    { ...draftFrom(book, laptop.call('marked-cards'), 'correct'), penalties: [] },
    ['slow-play'],
  ],
  ['another game’s penalties do not count', { ...opened, game: 'magic' }, []],
])('%s', (_name, draft, expected) => {
  expect(priorsAt(book, draft, ADA.id).map(({ infraction }) => infraction)).toEqual(expected);
});

it('knows a spectator again by name', () => {
  expect(spectator('On, Looker').id).toBe(spectator('looker on').id);
});
