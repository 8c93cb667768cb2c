import { canonical } from '../../core/language/tree';
import { oneOf, type Phrase, partOfSpeech } from '../../core/reader/grammar';
import { lexicon, number, phrase } from '../../core/reader/phrases';
import { TOKENS } from '../keywords/tokens';
import type { Manner, TokenSpec } from '../language/actions';
import { each, ownedBy, times, zone } from '../language/builders';
import type { Action, Amount, Card, Ref } from '../language/dialect';
import { partsOf, zonesNamed } from '../language/inspection';
import { perEach, scaled } from './amounts';
import { hasPronoun } from './inspection';
import { keyword } from './keywords';
import { playedTo } from './places';
import { DOER, IT, pronoun } from './pronouns';
import { things } from './things';
import { energy, knownTag, mightValue, named, optional, resources } from './words';

/** Instructions that play a card or a token. */

export const costManner: Phrase<Manner> = partOfSpeech(() =>
  oneOf<Manner>(
    lexicon({
      '(,)? ignoring (its|their|my)? (cost|costs)': { ignoring: 'cost' },
      '(,)? (ignoring|without paying) (its|their)? Energy (cost|costs)': { ignoring: 'energy' },
      '(,)? ignoring any and all costs': { ignoring: 'everything' },
    }),
    phrase`, reducing its (Energy)? cost by ${energy}`.as((less) => ({ less })),
    phrase`for ${resources}`.as((price) => ({ for: price })),
  ),
);

/** A card is played from the hand unless the text names another zone (420.1.a). */
function playable(cards: Ref): Ref {
  if (cards === IT) return pronoun('it, a card');
  if (cards.kind !== 'target' || cards.among.kind !== 'each') return cards;
  const { filter } = cards.among;
  const isPlaced = zonesNamed(filter).some((name) => name !== 'stack') || hasPronoun(filter, 'seen', 'them');
  const parts = partsOf(filter).filter(({ kind }) => kind !== 'zone');
  return isPlaced ? cards : { ...cards, among: each(...parts, zone('hand'), ownedBy(DOER)) };
}

function isToken(cards: Ref): boolean {
  return (
    cards.kind === 'target' &&
    cards.among.kind === 'each' &&
    partsOf(cards.among.filter).some(({ kind }) => kind === 'token')
  );
}

const tokenCard: Phrase<Card> = lexicon(Object.fromEntries(TOKENS.map((card) => [card.name, card])));

export const battlefieldToken: Phrase<string> = partOfSpeech(() =>
  tokenCard.map(({ name, types }) => (types.includes('Battlefield') ? name : undefined)),
);

/** A token's description may only repeat what the rules say of it (187), apart from its Might. */
export const tokenSpec: Phrase<TokenSpec> = partOfSpeech(() =>
  phrase`${optional('ready')} ${mightValue.or(undefined)} ${tokenCard} ${named(['Unit', 'Gear']).or(undefined)} (token|tokens) ${phrase`with ${keyword}`.as((one) => one).or(undefined)} ${phrase`from ${knownTag}`.as((tag) => tag).or(undefined)}`.as(
    (ready, might, card, type, ability, tag) => {
      const isAsListed =
        (!type || card.types.includes(type)) &&
        (!tag || card.tags.includes(tag)) &&
        (!ability || card.abilities.some((one) => canonical(one) === canonical(ability)));
      return isAsListed ? { name: card.name, might, enters: ready ? 'ready' : undefined } : undefined;
    },
  ),
);

export const playing: Phrase<Action> = partOfSpeech(() =>
  oneOf<Action>(
    phrase`(play|plays) ${things} ${playedTo.or(undefined)} ${costManner.or({})}`.as((cards, to, manner) =>
      isToken(cards) ? undefined : { kind: 'play', by: DOER, cards: playable(cards), to, ...manner },
    ),
    phrase`(play|plays) ${oneOf<Amount>(number, lexicon({ '(a|an)': 1, 'that many': { kind: 'remembered', name: 'many' } }))} ${tokenSpec} ${optional('exhausted')} ${playedTo.or(undefined)} ${perEach}`.as(
      (count, token, exhausted, to, factor) => ({
        kind: 'playToken',
        by: DOER,
        token: exhausted ? { ...token, enters: 'exhausted' } : token,
        count: typeof count === 'number' ? scaled(count, factor) : times(factor, count),
        to,
      }),
    ),
  ),
);
