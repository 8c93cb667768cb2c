import { OPPONENTS, PLAYERS, SELF, YOU } from '../../core/language/builders';
import { oneOf, type Phrase, rule } from '../../core/reader/grammar';
import { lexicon, phrase } from '../../core/reader/phrases';
import type { Action, Amount, Filter, Ref } from '../language/dialect';
import {
  ANY_TARGET,
  all,
  both,
  cardsIn,
  chosen,
  DEFENDER,
  each,
  HOST,
  ofType,
  ownedBy,
  permanents,
  target,
} from '../language/phrases';
import { doneTo } from './amounts';
import {
  apartFrom,
  isPlaced,
  isPronoun,
  isSeveralPlayers,
  NAMESAKE,
  placed,
  pronoun,
  pronounsIn,
  type Sense,
  saying,
  speaksOf,
  startingWith,
  THAT_MANY,
} from './mentions';
import { type Noun, noun, nounAfterEach, plurals, singular } from './nouns';
import { cardType, type Inflected, numeral, subtype } from './words';

/** Noun phrases: the objects and players that a sentence is about. */

const PLANESWALKERS = permanents(ofType('Planeswalker'));

const headNoun: Phrase<string> = rule(() =>
  oneOf<string>(
    cardType.map(({ word }) => word),
    subtype.map(({ word }) => word),
    lexicon({
      '(permanent|permanents)': 'permanent',
      '(card|cards)': 'card',
      '(spell|spells)': 'spell',
      '(token|tokens)': 'token',
      source: 'source',
      'spell or ability': 'spell',
      ability: 'spell',
      'creature or planeswalker': 'permanent',
      '(creature|land) card': 'card',
      'creature token': 'token',
    }),
  ),
);

const PARTICIPLES = lexicon<readonly Action['kind'][]>({
  sacrificed: ['sacrifice'],
  discarded: ['discard'],
  revealed: ['reveal'],
  tapped: ['tap'],
  chosen: ['choose'],
  returned: ['move'],
});
const it = (sense: Omit<Sense, 'of'> = {}): Ref => pronoun({ of: 'object', ...sense });

/** An object that the reader already knows of. */
export const definite: Phrase<Ref> = rule(() =>
  placed(
    oneOf<Ref>(
      lexicon<Ref>({
        '(~|he|she|him|her)': SELF,
        '@': NAMESAKE,
        it: it(),
        '(them|they|each of them|both creatures)': it({ plural: true }),
        'the (rest|other)': it({ plural: true, part: 'rest' }),
        'the exiled (card|cards|creature card)': it({ part: 'exiled' }),
        '(all cards|each card|the cards|the card) exiled with ~': { kind: 'exiled' },
      }),
      phrase`(enchanted|equipped|fortified) ${oneOf<string>(
        oneOf<Inflected<string>>(cardType, subtype).map(({ word, plural }) => (plural ? undefined : word)),
        lexicon({ permanent: 'permanent' }),
      )}`.as((word) => saying(HOST, { noun: word })),
      phrase`(that|the) ${headNoun}`.as((word) => it({ noun: word, other: true })),
      phrase`(those|each of those) ${headNoun}`.as((word) => it({ noun: word, plural: true, other: true })),
      phrase`the ${PARTICIPLES} ${headNoun}`.map(([from]) => it({ from })),
    ),
  ),
);

/** "Its", "that creature's", "target creature's". */
export const objectsOwn: Phrase<Ref> = rule(() =>
  oneOf(
    placed(lexicon<Ref>({ its: it(), '(his|her)': SELF })),
    phrase`${oneOf(definite, targets)} 's`.as((ref) => ref),
  ),
);

const relative: Phrase<Ref> = rule(() =>
  placed(
    phrase`${objectsOwn} ${lexicon({ controller: 'controllerOf', owner: 'ownerOf' } as const)}`.as(
      (ref, kind): Ref => ({
        kind,
        of: isPronoun(ref) ? Object.assign({}, ref, { sense: { ...ref.sense, other: true } }) : ref,
      }),
    ),
  ),
);

const ALL_OPPONENTS = saying(OPPONENTS, { together: true });
const someone = (): Ref => pronoun({ of: 'player' });

/** One player, or several. Never starts with a noun, so that it can follow one. */
export const player: Phrase<Ref> = rule(() =>
  oneOf<Ref>(
    lexicon<Ref>({
      you: YOU,
      '(an opponent|one of your opponents|opponents|another player)': OPPONENTS,
      'your opponents': ALL_OPPONENTS,
      '(a player|any player|players)': PLAYERS,
    }),
    placed(
      lexicon<Ref>({
        'target player': target(PLAYERS),
        'target opponent': target(OPPONENTS),
        'each player': PLAYERS,
        'each opponent': OPPONENTS,
        'each other player': saying(OPPONENTS, { other: true }),
        '(that player|the player|that opponent|they)': someone(),
        '(the)? defending player': DEFENDER,
        'the active player': { kind: 'turnPlayer' },
        'the chosen (player|opponent)': { kind: 'chosenPlayer' },
        'enchanted (player|opponent)': saying(HOST, { noun: 'player' }),
        'the monarch': { kind: 'monarch' },
      }),
    ),
  ),
);

const howManyTargets = oneOf<readonly [Amount, Amount | null]>(
  numeral.map((count) => [count, count]),
  phrase`up to ${oneOf(numeral, lexicon({ 'that many': THAT_MANY }))}`.as((most) => [0, most]),
  lexicon<readonly [Amount, Amount | null]>({
    'any number of': [0, null],
    'one or more': [1, null],
    'one or two': [1, 2],
    'one , two , or three': [1, 3],
  }),
);

export const anyPlayer: Phrase<Ref> = rule(() =>
  oneOf(
    player,
    relative,
    placed(
      phrase`${howManyTargets} target ${lexicon<Ref>({ '(player|players)': PLAYERS, '(opponent|opponents)': OPPONENTS })}`.as(
        ([min, max], among) => target(among, 1, min, max),
      ),
    ),
  ),
);

/** A player who does something: not "an opponent", which names nobody in particular. */
export const actor: Phrase<Ref> = rule(() =>
  anyPlayer.map((ref) => (isSeveralPlayers(ref) && !isPlaced(ref) ? undefined : ref)),
);

/** "Your", "their", "target player's". */
export const playersOwn: Phrase<Ref> = rule(() =>
  oneOf(
    lexicon<Ref>({ your: YOU, "(your opponents'|opponents')": OPPONENTS }),
    placed(lexicon<Ref>({ their: someone() })),
    phrase`${anyPlayer} 's`.as((ref) => ref),
  ),
);

const located = ({ filter, located: isLocated }: Noun): Ref | undefined => (isLocated ? each(filter) : undefined);

const targetable: Phrase<Ref> = rule(() =>
  oneOf<Ref>(
    noun.map(located),
    lexicon<Ref>({
      'player or planeswalker': both(PLAYERS, PLANESWALKERS),
      'opponent or planeswalker': both(OPPONENTS, PLANESWALKERS),
    }),
    phrase`${noun} (or|and/or) (player|players)`.as(({ filter, located: isLocated }) =>
      isLocated ? both(PLAYERS, each(filter)) : undefined,
    ),
  ),
);

const apart = (among: Ref, other: Filter | null): Ref | undefined =>
  !other ? among : among.kind === 'each' ? each(among.filter, other) : undefined;

export const targets: Phrase<Ref> = rule(() =>
  placed(
    oneOf<Ref>(
      phrase`target ${targetable}`.as((among) => target(among)),
      phrase`${apartFrom(phrase`(another|a second)`)} target ${targetable}`.as((other, among) => {
        const others = apart(among, other);
        return others && target(others);
      }),
      phrase`(each of)? ${howManyTargets} ${apartFrom(phrase`other`).or(null)} target ${targetable}`.as(
        ([min, max], other, among) => {
          const pool = apart(among, other);
          return pool && target(pool, 1, min, max);
        },
      ),
      lexicon<Ref>({ 'any target': target(ANY_TARGET) }),
      phrase`(each of)? ${howManyTargets} (target|targets)`.as(([min, max]) =>
        max === 1 && min === 1 ? undefined : target(ANY_TARGET, 1, min, max),
      ),
    ),
  ),
);

export const another: Phrase<Filter> = apartFrom(phrase`another`);

export interface Quantity {
  readonly min: Amount;
  readonly max: Amount | null;
  readonly other?: Filter;
}

/** How many a player picks. */
export const quantity: Phrase<Quantity> = rule(() =>
  oneOf<Quantity>(
    howManyTargets.map(([min, max]) => ({ min, max })),
    another.map((other) => ({ min: 1, max: 1, other })),
    lexicon<Quantity>({
      '(a|an)': { min: 1, max: 1 },
      'that many': { min: THAT_MANY, max: THAT_MANY },
    }),
  ),
);

export function picked(
  { min, max, other }: Quantity,
  among: (...filters: readonly Filter[]) => Ref,
  filter: Filter,
): Ref {
  return chosen(among(filter, ...(other ? [other] : [])), min, max);
}

const PILE = it({ plural: true, part: 'pile' });
const pile = placed(
  lexicon({ '(them|those cards|it|the milled cards|the revealed cards|the cards milled this way)': PILE }),
);
const those =
  (of: Ref) =>
  (...filters: readonly Filter[]): Ref => ({ kind: 'those', of, filter: all(...filters) });

/** Every object that fits: "each creature", "creatures you control". */
export const group: Phrase<Ref> = rule(() =>
  oneOf<Ref>(
    phrase`each ${nounAfterEach}`.as((filter) => each(filter)),
    phrase`(all)? ${plurals}`.as(located),
  ),
);

const harmed: Phrase<Ref> = rule(() =>
  phrase`(a|an|each)? ${doneTo}`.as((ref) =>
    pronounsIn(ref).some(({ sense }) => sense.from?.includes('damage')) ? ref : undefined,
  ),
);

const one: Phrase<Ref> = rule(() =>
  oneOf<Ref>(
    harmed,
    definite,
    targets,
    placed(
      oneOf<Ref>(
        group,
        phrase`${quantity} ${noun} (of their choice|of your choice)?`.as((count, { filter, located: isLocated }) =>
          isLocated ? picked(count, each, filter) : undefined,
        ),
        phrase`${quantity} ${noun} from (among)? ${pile}`.as((count, { filter, located: isLocated }, of) =>
          isLocated ? undefined : picked(count, those(of), filter),
        ),
        phrase`${quantity} of ${pile}`.as((count, of) => picked(count, those(of), all())),
        phrase`all ${plurals} ${placed(lexicon({ '(from among them|revealed this way)': PILE }))}`.as(
          ({ filter, located: isLocated }, of) => (isLocated ? undefined : those(of)(filter)),
        ),
        phrase`the top ${oneOf<Amount>(
          lexicon({ card: 1 }),
          phrase`${numeral} cards`.as((count) => count),
        )} of ${playersOwn} ${lexicon({ library: 'library', graveyard: 'graveyard' } as const)}`.as(
          (count, of, zone) => ({ kind: 'top', zone, of, count }),
        ),
        phrase`that many cards from the top of ${playersOwn} library`.as((of) => ({
          kind: 'top',
          zone: 'library',
          of,
          count: THAT_MANY,
        })),
        phrase`${playersOwn} ${lexicon({ hand: 'hand', graveyard: 'graveyard' } as const)}`.as((owner, zone) =>
          cardsIn(zone, ownedBy(owner)),
        ),
        lexicon<Ref>({
          'all graveyards': cardsIn('graveyard'),
          '~ from your graveyard': saying(SELF, { zone: 'graveyard' }),
          '~ from your hand': saying(SELF, { zone: 'hand' }),
        }),
      ),
    ),
  ),
);

/** Two bare plurals joined by "and" are one description, so a later part of a list needs a determiner. */
const determined: Phrase<Ref> = rule(() =>
  oneOf(
    startingWith(['each', 'all'], one),
    one.map((ref) => (ref.kind === 'each' ? undefined : ref)),
  ),
);

export const objects: Phrase<Ref> = rule(() =>
  oneOf(
    one,
    phrase`${one} ${phrase`, ${determined}`.as((ref) => ref).many()} (,)? and ${determined}`.as(
      // In "~ and target card from your graveyard" the zone may be for both.
      (first, rest, last) =>
        first.kind === 'self' && speaksOf(last, 'graveyard') ? undefined : both(first, ...rest, last),
    ),
    phrase`${definite} and ${placed(plurals.map(located))}`.as((first, rest) => both(first, rest)),
  ),
);

/** What can be dealt damage. */
export const recipients: Phrase<Ref> = rule(() => {
  const either = oneOf(
    one.map((ref) => (isPronoun(ref) && ref.sense.plural && Object.keys(ref.sense).length === 2 ? undefined : ref)),
    actor,
    placed(
      lexicon<Ref>({
        '(that player or planeswalker|that permanent or player|that creature or player|that player or permanent)':
          pronoun({ of: 'either' }),
        '(them|each of them)': pronoun({ of: 'them' }),
      }),
    ),
  );
  const further = oneOf(determined, actor);
  return oneOf(
    either,
    phrase`${either} and ${further}`.as((first, second) => both(first, second)),
  );
});

/** In an event or a condition, any object or player that fits: "a creature you control", "you or a planeswalker". */
export const anyOf: Phrase<Ref> = rule(() => {
  const simple = oneOf<Ref>(
    harmed,
    definite,
    targets,
    anyPlayer,
    phrase`(a|an|any|each) ${singular}`.as(({ filter }) => each(filter)),
    phrase`${another} ${singular}`.as((other, { filter }) => each(filter, other)),
    phrase`(all)? ${plurals}`.as(({ filter }) => saying(each(filter), { plural: true })),
    lexicon<Ref>({
      'a (permanent or player|player or permanent)': both(permanents(), PLAYERS),
      'a player or planeswalker': both(PLAYERS, PLANESWALKERS),
      'a player or battle': both(PLAYERS, permanents(ofType('Battle'))),
      'a creature or player': both(permanents(ofType('Creature')), PLAYERS),
      'a card or token': each(),
    }),
  );
  const unlike = simple.map((ref) => (ref.kind === 'each' ? undefined : ref));
  const articled = startingWith(['a', 'an', 'another'], simple);
  return oneOf(
    simple,
    phrase`${unlike} (or|and|and/or) ${simple}`.as(both),
    phrase`${articled} or ${oneOf(articled, unlike)}`.as(both),
  );
});
