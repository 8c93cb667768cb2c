import { groupBy } from '../../core/groups';
import { nameKey } from '../../core/names';
import { isGameWord } from '../names/game-words';
import { type CardHints, isSpell, isType, says } from '../names/hints';
import { NameIndex } from '../names/name-index';
import { NICKNAMES } from '../names/nicknames';
import type { Member } from '../roster';
import type { Situation } from '../situation';
import { MARGIN } from './meaning';
import { type CardNames, name } from './names';
import { might } from './numbers';
import {
  after,
  anyOf,
  before,
  clauses,
  costing,
  keyword,
  lexicon,
  map,
  matching,
  maybe,
  merged,
  nothing,
  optional,
  type Phrase,
  sequence,
  shared,
} from './phrase';
import type { Places } from './places';
import { likeliestBattlefields } from './places';
import type { Players } from './players';
import { creatureType } from './stand-in';

/** The words that pick out entered objects: `b's attacking bears`, `the token at bf1`. */

const BY_TYPE = 0.4;
/** Among a few objects, even a poor match is telling. */
const LENIENCY = 5;

/** Words that narrow down which is meant, and so say something of a newcomer. */
export interface Qualities {
  readonly controller?: string;
  readonly marks?: readonly string[];
  readonly at?: string;
  readonly zone?: string;
  readonly place?: number;
}

const MARKS = {
  attacking: 'attacker',
  blocking: 'blocker',
  defending: 'defender',
  tapped: 'tapped',
  exhausted: 'exhausted',
  stunned: 'stunned',
  buffed: 'buffed',
};
const PLACES = { 'first|1st': 0, 'second|other|the other': 1, 'third|3rd': 2 };
export const KINDS: readonly string[] = [
  'creature',
  'unit',
  'gear',
  'token',
  'land',
  'artifact',
  'enchantment',
  'planeswalker',
  'equipment',
  'aura',
  'saga',
  'legend',
  'commander',
  'attacker',
  'blocker',
  'defender',
  'spell',
  'fetch',
];

export interface Descriptions {
  /** What comes before a name, and after it. */
  readonly lead: Phrase<Qualities>;
  readonly tail: Phrase<Qualities>;
  readonly described: Phrase<{ readonly qualities: Qualities; readonly fitting: readonly Member[] }>;
}

/** `hulk` for a Gearhulk. Among the few cards of a board, the end of a compound word is name enough. */
const isEndOf = (card: string, word: string): boolean =>
  word.length > 3 && card.toLowerCase().endsWith(word.toLowerCase()) && /\p{L}{3}$/u.test(card.slice(0, -word.length));

/** So is the start of any of its words, though that be a word of English: `rag` for Ragavan. */
const isStartOf = (card: string, word: string): boolean =>
  word.length > 2 &&
  !isGameWord(word) &&
  card.split(' ').some((part) => part.toLowerCase().startsWith(word.toLowerCase().replace(/s$/, '')));

export function descriptionsIn(
  situation: Situation,
  { possessor, player }: Players,
  places: Places,
  cards: CardNames,
): Descriptions {
  const pieces = situation.roster.filter(({ isBattlefield }) => !isBattlefield);
  const hintsOf = (member: Member): CardHints => cards.hintsOf({ name: member.card });
  const last = situation.draft.steps?.at(-1);
  const lastPlayed = last && 'play' in last && (last.as ?? last.play);
  const isKind = (member: Member, kind: string): boolean =>
    member.marks.includes(kind) ||
    isType(hintsOf(member), kind) ||
    (kind === 'fetch' && isType(hintsOf(member), 'land') && says(hintsOf(member), 'search your library')) ||
    (kind === 'spell' && (isSpell(hintsOf(member)) || member.zone === 'stack' || member.id === lastPlayed));

  const nicknames = groupBy(Object.keys(NICKNAMES), (nickname) => NICKNAMES[nickname]);
  const index = new NameIndex(
    pieces.flatMap((member) => {
      const { card, ordinal } = member;
      const names = [
        ...card.split(' // '),
        ...(nicknames.get(card) ?? []),
        ...(hintsOf(member).faceOf?.card.split(' // ') ?? []),
      ];
      const tags = isType(hintsOf(member), 'legend') ? (hintsOf(member).typeLine.split('— ')[1] ?? '') : '';
      return [...new Set(tags ? [...names, `${tags} ${card} legend`] : names)]
        .flatMap((one) => (ordinal ? [one, `${one} ${ordinal}`] : [one]))
        .map((alias) => [alias, member] as const);
    }),
  );
  const byName = name(
    (text) => {
      // `2/2` is no part of `2/2 creature 2`, and `2` is no part of either.
      const found = /^\d+$/.test(text)
        ? []
        : index
            .find(index.find(text).length > 0 ? text : text.replace(/'s$/, ''))
            .filter(
              ({ value }) =>
                !/^\d+\/\d+/.test(text) ||
                nameKey(value.card).startsWith(nameKey(text.split(' ')[0] ?? '').replace(/s$/, '')),
            );
      const ended =
        found.length > 0
          ? []
          : pieces.filter((one) => !isSpell(hintsOf(one)) && isEndOf(one.card, text.replace(/'s$/, '')));
      if (ended.length > 0) return [{ value: ended, cost: MARGIN }];
      const begun = found.length > 0 ? [] : pieces.filter(({ card }) => isStartOf(card, text));
      if (begun.length > 0) return [{ value: begun, cost: 2 * MARGIN, notes: [{ isDoubtful: true }] }];
      return [...groupBy(found, ({ cost }) => Math.round(cost * 2))].flatMap(([, alike]) => [
        {
          value: [...new Set(alike.map(({ value }) => value))],
          cost: alike[0].cost / LENIENCY + (alike[0].cost > 0.95 && text !== '' ? MARGIN : 0),
        },
      ]);
    },
    ([member]) => member?.card ?? '',
  );
  const byKind = costing(
    BY_TYPE,
    anyOf(
      ...KINDS.map((kind) => map(keyword(kind, `${kind}s`), () => pieces.filter((member) => isKind(member, kind)))),
      map(creatureType, (type) => pieces.filter(({ marks }) => marks.includes(type.toLowerCase()))),
      map(keyword('stuff|things|permanents|dudes|guys'), () => pieces.filter((member) => !isSpell(hintsOf(member)))),
      map(keyword('copy'), () =>
        pieces.filter((member) => !isSpell(hintsOf(member)) && says(hintsOf(member), '(as|becomes) a copy of')),
      ),
      map(keyword('hidden card|facedown card|face down card'), () =>
        pieces.filter(
          ({ id, zone }) =>
            zone === 'facedown' || situation.draft.board?.some((one) => one.id === id && one.zone === 'facedown'),
        ),
      ),
    ),
  );
  const size = anyOf(
    map(matching(/^(\d+\/\d+)s?$/), ([, size = '']) => size),
    map(might, (might) => `${might} might`),
  );
  const bySize = costing(
    BY_TYPE,
    map(before(size, maybe('unit|units|creature|creatures|one|guy')), (mark) =>
      pieces.filter(({ marks }) => marks.includes(mark)),
    ),
  );
  const noun = optional(keyword('token|tokens|spell|creature|unit'));
  const byPronoun = costing(
    2 * BY_TYPE,
    map(keyword('one|ones|one of them|other|the last|last one|guy|guys|dude|dudes'), () =>
      pieces.filter((member) => isKind(member, 'creature') || isKind(member, 'unit')),
    ),
  );
  const members = anyOf(before(anyOf(byName, bySize), noun), byKind, byPronoun);

  const lead = clauses<Qualities>(
    map(possessor, (controller) => ({ controller })),
    (words, at) => {
      const start = /^(does|did|can|may|will|is)$/i.test(words[0]?.text ?? '') ? 1 : 0;
      const controller = player(words, start).toSorted((a, b) => a.cost - b.cost)[0]?.value ?? situation.subject;
      return map(keyword('own|friendly|his|her|their own'), () => (controller ? { controller } : {}))(words, at);
    },
    costing(
      0.1,
      map(
        keyword(
          'the|a|an|that|its|enemy|another|ready|untapped|original|same|lone|single|last|only|remaining|undamaged|one of|one of the|one of their',
        ),
        () => ({}),
      ),
    ),
    costing(
      0.4,
      map(keyword('new|their'), () => ({})),
    ),
    map(lexicon(MARKS), (mark) => ({ marks: [mark] })),
    map(lexicon(PLACES), (place) => ({ place })),
  );
  const tail = anyOf<Qualities>(
    nothing({}),
    costing(
      -0.02,
      map(after(keyword('at|in|on'), places.location), (at) => ({ at })),
    ),
    costing(
      0.3,
      map(after(keyword('from|off'), places.battlefield), (at) => ({ at })),
    ),
    map(keyword('there'), () => ({ at: likeliestBattlefields(situation)[0] })),
    map(
      sequence(lexicon({ defending: 'defender', attacking: 'attacker' }), maybe('at'), places.battlefield),
      ([mark, , at]) => ({ marks: [mark], at }),
    ),
    map(
      sequence(keyword('in|from|out of'), optional(possessor), maybe('the|their|own|their own'), places.zone),
      ([, controller, , zone]) => ({ zone, ...(controller && { controller }) }),
    ),
  );
  const fits =
    ({ controller, marks = [], at, zone }: Qualities) =>
    (member: Member): boolean =>
      (controller ?? member.controller) === member.controller &&
      marks.every((mark) => member.marks.includes(mark)) &&
      (at === undefined || at === (member.at ?? 'base')) &&
      (zone ?? member.zone) === member.zone;
  const described = shared(
    map(sequence(lead, members, tail), ([first, found, last]) => {
      const qualities = merged(first, last);
      const fitting = found.filter(fits(qualities));
      return {
        qualities,
        fitting: qualities.place === undefined ? fitting : fitting.slice(qualities.place, qualities.place + 1),
      };
    }),
  );
  return { lead, tail, described };
}
