import { nameKey } from '../../core/names';
import { echoes } from '../names/echoes';
import { isEverydayWord, isGameWord, isMechanic } from '../names/game-words';
import { type CardHints, isSpell, isType } from '../names/hints';
import { NameIndex, type NameMatch } from '../names/name-index';
import type { CardPool } from '../names/pool';
import { MUCH_PLAYED } from '../names/staples';
import type { Situation } from '../situation';
import type { NamedCard, Note } from './meaning';
import { anyOf, lexicon, map, only, type Phrase, type Reading, sequence, shared } from './phrase';
import { creatureTypeOf } from './stand-in';

const LONGEST_NAME = 8;
const MOST_UNFOUND = 3;
const MOST_CARDS = 10;
/** What a card gains by being on the board, or on a decklist. */
const AT_HAND = 0.45;
/** A name that costs more is a card that few play, found by a few of its letters. */
const FAR_FETCHED = 1.6;
/** What a name may cost that is found by some of its words, each in full. */
const WHOLE_WORDS = 0.9;
/** A card that is this far behind the likeliest of that name is taken only because it fits the line. */
const PASSED_OVER = 0.6;

type Found<Value> = NameMatch<Value> & { readonly notes?: readonly Note[] };

/** A name of one or more words. */
export function name<Value>(
  find: (text: string) => readonly Found<Value>[],
  spell: (value: Value) => string,
): Phrase<Value> {
  const found = new Map<string, readonly Found<Value>[]>();
  return shared((words, at) => {
    const readings: Reading<Value>[] = [];
    let lastFound = at;
    // A name that has found nothing for a few words will not with more.
    for (let next = at + 1; next <= Math.min(at + LONGEST_NAME, words.length, lastFound + MOST_UNFOUND); next++) {
      const taken = words.slice(at, next).map(({ text }) => text);
      // The empty word that stands for "what could come next" begins a name, and never ends one.
      if ((taken.at(-1) === '' && taken.length > 1) || taken.some((text) => /^["“]/.test(text))) break;
      const text = taken.join(' ');
      const matches = found.get(text) ?? find(text);
      found.set(text, matches);
      if (matches.length > 0 || isGameWord(taken.at(-1) ?? '')) lastFound = next;
      readings.push(
        ...matches.map(({ value, cost, notes = [] }) => ({ value, next, cost, spelt: [spell(value)], notes })),
      );
    }
    // `lotus petal` is no short name for another Lotus with a word left over.
    const end = readings.findLast(({ cost }) => cost === 0)?.next ?? at;
    return readings.filter(({ next, cost }) => next >= end || cost <= AT_HAND);
  });
}

export interface CardNames {
  /** A card of which this is true, by any of its names. */
  card(fits?: (card: CardHints) => boolean): Phrase<NamedCard>;
  /** A spell's name used as a verb: `bolts`, `defies`. */
  cardAsVerb(fits: (card: CardHints) => boolean): Phrase<NamedCard>;
  hintsOf(card: NamedCard): CardHints;
  /** It is much played, or on the board or a decklist. */
  isFamiliar(card: NamedCard): boolean;
  /** A card that has been entered has this keyword or ability word. */
  isKeyword(word: string): boolean;
}

const DOMAINS = {
  'red|fury': 'Fury',
  'green|calm': 'Calm',
  'blue|mind': 'Mind',
  'orange|body': 'Body',
  'purple|chaos': 'Chaos',
  'yellow|order': 'Order',
};

export function cardNamesIn(
  { draft, roster, listed = [], format }: Situation,
  pool: CardPool,
  allowsTypos: boolean,
): CardNames {
  const asked = (draft.ask ?? []).flatMap((ask) => ('may' in ask ? ask.may : 'cost' in ask ? ask.cost : []));
  const entered = [
    ...(draft.board ?? []).map(({ card }) => card),
    ...(draft.steps ?? []).flatMap((step) => ('play' in step && step.as ? step.play : [])),
    ...asked.flatMap((step) => ('play' in step && !roster.some(({ id }) => id === step.play) ? step.play : [])),
  ].flatMap((card) => (draft.cards?.[card] ? [] : [card, ...(pool.hintsOf(card).faceOf?.card.split(' // ') ?? [])]));
  const onTable = new NameIndex([...entered, ...roster.map(({ card }) => card)].map((card) => [card, card] as const));
  const keywords = new Set(
    entered.flatMap(
      (card) =>
        pool
          .hintsOf(card)
          .text.toLowerCase()
          .match(/(?<=^|, |\[)\p{L}+(?= ?\d|$|,|\]| —)/gmu) ?? [],
    ),
  );
  const isKeyword = (text: string): boolean => keywords.has(text.toLowerCase());
  /** `the cat` is a Cat that is there, and no other card that goes by that word. */
  const isTaken = (text: string): boolean =>
    isKeyword(text) ||
    onTable.find(text).some(({ cost }) => cost < WHOLE_WORDS) ||
    roster.some(({ marks }) => marks.includes(text.toLowerCase()));
  const typed = Object.keys(draft.cards ?? {}).filter((card) => !/^\d/.test(card));
  const atHand = new NameIndex(
    Array.from(
      new Set([...typed, ...entered, ...listed.map((card) => card.split(' // ')[0] ?? card)]),
      (card) => [card, card] as const,
    ),
  );

  const hintsOf = ({ name, definition = draft.cards?.[name] }: NamedCard): CardHints =>
    definition && !pool.tokens[name] ? { typeLine: definition.type, text: definition.text ?? '' } : pool.hintsOf(name);

  function named(name: string): NamedCard {
    const hints = hintsOf({ name });
    if (pool.tokens[name]) return { name, definition: pool.tokens[name], state: { token: true } };
    return isType(hints, 'token') ? { name, state: { token: true } } : { name };
  }

  /** A verb of English that is only part of a Magic spell's name, as `animates` is, may well mean itself. */
  const isOwnVerb = (word: string, { value, cost }: NameMatch<string>): boolean =>
    draft.game === 'magic' &&
    cost > AT_HAND &&
    /^\w+(s|ed)$/.test(word) &&
    !nameKey(value).includes(nameKey(word)) &&
    !nameKey(word).startsWith(nameKey(value)) &&
    [/s$/, /e[sd]$/, /d$/].some((ending) => isEverydayWord(word.replace(ending, ''))) &&
    isSpell(hintsOf({ name: value }));

  function find(text: string, fits: (card: CardHints) => boolean, typed = text): Found<NamedCard>[] {
    if (/^\d*$/.test(text)) return [];
    const near = atHand.find(text).map(({ value, cost }) => ({ value, cost: Math.max(0, cost - AT_HAND) }));
    const slips = allowsTypos ? pool.findMisspelt(text) : [];
    const all = [...near, ...pool.find(text, format ?? draft.format), ...slips].sort((a, b) => a.cost - b.cost);
    // An everyday word or a creature type that several cards bear may mean any of them, or only itself.
    const isCommon =
      (isEverydayWord(text.toLowerCase()) || creatureTypeOf(text) !== undefined) &&
      draft.game === 'magic' &&
      all.length > 1;
    // So may a word of an entered card's text: `uses her double`.
    const isEchoed =
      !text.includes(' ') &&
      isEverydayWord(text.toLowerCase()) &&
      echoes(
        text,
        entered.map((card) => pool.hintsOf(card).text),
      );
    // `forest` is no short name for another card.
    const [exact] = all.filter(({ cost }) => cost === 0);
    // But `tithe` is sooner a much played card than the old one of that name.
    const rival =
      exact &&
      !text.includes(' ') &&
      !MUCH_PLAYED.has(exact.value) &&
      !isType(hintsOf({ name: exact.value }), 'basic|token') &&
      !near.some(({ value }) => value === exact.value) &&
      all.find(({ value, cost }) => MUCH_PLAYED.has(value) && cost < WHOLE_WORDS && fits(hintsOf({ name: value })));
    const isOwnName = exact !== undefined && !rival;
    return all
      .map((match) => (rival && match === exact ? { ...match, cost: rival.cost + 0.1 } : match))
      .filter(
        ({ value }, index) =>
          all.findIndex((other) => other.value === value) === index && fits(hintsOf({ name: value })),
      )
      .slice(0, MOST_CARDS)
      .map((match) => {
        const isShort = nameKey(match.value) !== nameKey(text);
        const isNear = near.some(({ value }) => value === match.value);
        const isOther = (isShort || isKeyword(text)) && !isNear;
        const note = {
          shortName: { typed: text, card: match.value, cost: match.cost },
          isGuess:
            slips.includes(match) ||
            // Riftbound has champions of two letters.
            (text.length < 3 && match.cost > (draft.game === 'magic' ? AT_HAND : WHOLE_WORDS)) ||
            match.cost > FAR_FETCHED ||
            isOwnVerb(typed, match) ||
            (isOther && (isTaken(text) || (isEchoed && match.cost > AT_HAND) || (isOwnName && match.cost > 0))),
          isDoubtful:
            isOther &&
            ((isCommon && (match.cost > AT_HAND || creatureTypeOf(text) !== undefined)) ||
              match.cost >= (all[0]?.cost ?? 0) + PASSED_OVER),
        };
        // `a has delirium` is not about the card of that name, unless the judge says that it is.
        if ((isMechanic(text) || (draft.game === 'magic' && isGameWord(text))) && !isNear)
          return { value: named(match.value), cost: match.cost, notes: [{ ...note, isGuess: true }] };
        return { value: named(match.value), cost: match.cost, notes: isShort || isOther ? [note] : [] };
      });
  }

  const spell = ({ name }: NamedCard): string => name;
  const domain = draft.game === 'riftbound' ? lexicon(DOMAINS) : anyOf<string>();
  return {
    hintsOf,
    isKeyword,
    isFamiliar: (card) =>
      (hintsOf(card).faceOf?.card.split(' // ') ?? [card.name]).some((name) => MUCH_PLAYED.has(name)) ||
      atHand.find(card.name).length > 0,
    card(fits = () => true) {
      const card = name((text) => find(text, fits), spell);
      const coloured = only(sequence(domain, card), ([one, card]) => hintsOf(card).domains?.includes(one) ?? false);
      return shared(
        anyOf(
          card,
          map(coloured, ([, card]) => card),
        ),
      );
    },
    cardAsVerb: (fits) =>
      name((text) => {
        const stems = [/ies$|ied$/, /e?s$/, /s$/, /e?d$/, /d$/].flatMap((ending, index) =>
          ending.test(text) ? text.replace(ending, index === 0 ? 'y' : '') : [],
        );
        return [...new Set(stems)].flatMap((stem) =>
          stem.length > 2 ? find(stem, fits, text).filter(({ cost }) => cost < 1.2) : [],
        );
      }, spell),
  };
}
