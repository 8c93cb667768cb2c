import { expect, it } from 'vitest';
import { findPrecedents } from './precedents';
import { ruling, SampleLaptop, sampleBoard } from './testing';

const laptop = new SampleLaptop('one');
laptop.rule('both', ruling('Tern shrinks it', { board: sampleBoard('Sample Poro') }));
laptop.rule('named', ruling('Sample poro’s ability works'));
laptop.rule('no board', ruling('Mara - the Keeper may block an alternate attacker'));

it.each([
  [['Sample Poro'], '', ['named', 'both']],
  [[], 'can sample poro attack?', ['named', 'both']],
  [['Sample Poro', 'Tern'], '', ['both', 'named']],
  [['Tern'], '', ['both']],
  [['Mara, the Keeper'], '', ['no board']],
  [[], 'a sample porosity', []],
])('the cards %j and the text %j find %j', (cards, text, ids) => {
  expect(findPrecedents(laptop.book, cards, text).map(({ call }) => call.id)).toEqual(ids);
});
