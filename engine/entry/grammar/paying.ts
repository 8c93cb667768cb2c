import type { Details } from './details';
import { number } from './numbers';
import {
  after,
  and,
  anyOf,
  costing,
  keyword,
  lexicon,
  many,
  map,
  matching,
  maybe,
  only,
  optional,
  type Phrase,
  sequence,
  series,
} from './phrase';

/** What a line says was paid. */

const resource = anyOf<unknown>(
  matching(/^\d?[wubrgc]{1,4}$/i),
  costing(0.5, number),
  sequence(number, keyword('energy|power|mana|runes|rune')),
  keyword('deflect|the deflect|for deflect|ward|the tax|for it'),
);
/** Costs count as paid, so what they were paid with changes nothing. */
export const payment: Phrase<unknown> = sequence(keyword('paying|pays|paid'), series(resource), maybe('for it'));
const colorsPaid = map(
  sequence(keyword('paying|pays|paid|paid with'), matching(/^[wubrg]+$/i), many(matching(/^[wubrg]+$/i))),
  ([, first, rest]) => [first, ...rest].join('').toUpperCase(),
);
const colorWord = lexicon({ white: 'W', blue: 'U', black: 'B', red: 'R', green: 'G' });
const colorsSaid = map(
  sequence(keyword('with|paying|using|off'), colorWord, many(after(optional(and), colorWord)), maybe('mana')),
  ([, first, rest, noun]) => (rest.length > 0 || noun ? [first, ...rest].join('') : ''),
);
const colorsCounted = map(
  sequence(keyword('with|for|paying|using'), maybe('all'), number, keyword('colors|colours|color|colour')),
  ([, , count]) => 'WUBRG'.slice(0, count),
);
const price = sequence(
  keyword('for'),
  series(
    anyOf<unknown>(sequence(number, keyword('energy|power|mana|runes|rune')), matching(/^(?!B$)\d?[WUBRG]{1,4}$/)),
  ),
);

/** The colors matter to a card that counts them. Otherwise it is taken to have been enough. */
export const paid: Phrase<Details> = anyOf<Details>(
  map(anyOf(payment, price), () => ({})),
  costing(
    -0.3,
    map(anyOf(colorsPaid, colorsCounted, only(colorsSaid, Boolean)), (colors) => ({ colors })),
  ),
);
