import { newId } from '../../roster';
import { alreadyPlayed, defining, doing, type Meaning, type NamedCard } from '../meaning';
import type { Nouns } from '../nouns';
import { copies, number } from '../numbers';
import {
  after,
  anyOf,
  before,
  keyword,
  lexicon,
  many,
  map,
  maybe,
  only,
  optional,
  type Phrase,
  sequence,
  unbroken,
} from '../phrase';
import { ANY_LAND, distinct } from '../stand-in';
import type { Item } from './items';
import { placeAll } from './placed';

/** `a has delirium`, `b has 2 mana open`: the fewest blank cards that make it so. */

const blank = (type: string): NamedCard => ({
  name: type,
  definition: { type, text: '', ...(type === 'Creature' && { power: 1, toughness: 1 }) },
});
const PILES = ['graveyard', 'trash', 'exile', 'banishment'];
const MOST_LANDS = 20;
const TYPES = ['Land', 'Instant', 'Sorcery', 'Artifact', 'Enchantment', 'Planeswalker'];

const cardTypes = (count: number): Item[] =>
  TYPES.slice(0, count).map((type) => ({ card: blank(type), zone: 'graveyard' }));

/** Something of theirs that has gone to the graveyard this turn, before all else. */
const gone =
  (type: string) =>
  (controller: string): Meaning =>
  ({ draft, roster }) => {
    const card = distinct(draft.cards, blank(type));
    const id = newId(roster, card.name);
    return doing(
      { kind: 'place', objects: [{ id, card: card.name, controller }], ...defining(card) },
      { kind: 'step', step: { kill: [id] }, isFirst: true },
    );
  };

const landfall =
  (controller: string): Meaning =>
  ({ roster }) =>
    doing({
      kind: 'step',
      step: { enter: { id: newId(roster, ANY_LAND.name), card: ANY_LAND.name, controller } },
      isFirst: true,
      ...defining(ANY_LAND),
    });

const legion =
  (by: string): Meaning =>
  ({ draft }) =>
    doing(alreadyPlayed(by, 1, draft));

export function abilityWords({ player, possessor, draft, zone }: Nouns): Phrase<Meaning> {
  const pile = map(
    sequence(
      copies,
      maybe('cards|card|other cards'),
      keyword('in'),
      maybe('the|their'),
      only(zone, (one) => PILES.includes(one)),
    ),
    ([count, , , , zone]): Item[] => [{ card: blank(draft.game === 'magic' ? 'Sorcery' : 'Spell'), count, zone }],
  );
  const named = lexicon<Item[]>({
    delirium: cardTypes(4),
    threshold: [{ card: blank('Land'), count: 7, zone: 'graveyard' }],
    'tron|all three tron lands|tron lands|full tron': ['Tower', 'Mine', 'Power Plant'].map((land) => ({
      card: { name: `Urza's ${land}` },
    })),
    'domain|full domain|all five land types|all 5 land types|all five basic land types|all land types|5 land types|five land types':
      ['Plains', 'Island', 'Swamp', 'Mountain', 'Forest'].map((name) => ({ card: { name } })),
    metalcraft: [{ card: blank('Artifact'), count: 3 }],
  });
  const graveyard = keyword('graveyard|gy|yard|graveyards|gys|yards');
  const counted = map(
    sequence(
      optional(sequence(graveyard, maybe('has|have'))),
      number,
      keyword('types|card types'),
      optional(sequence(keyword('in'), maybe('the|their'), graveyard)),
    ),
    ([, count]) => (count <= TYPES.length ? cardTypes(count) : []),
  );
  const type = anyOf(...[...TYPES, 'Creature'].map((one) => keyword(one)));
  const listed = map(
    anyOf(
      after(sequence(graveyard, maybe('has|is')), many(unbroken(type))),
      before(many(unbroken(type)), sequence(keyword('in'), maybe('the|their'), graveyard)),
    ),
    (types): Item[] => (types.length > 1 ? types.map((one) => ({ card: blank(one), zone: 'graveyard' })) : []),
  );
  const mana = map(sequence(number, keyword('mana|open'), maybe('open|up|available|left|mana')), ([count]): Item[] =>
    count > 0 && count <= MOST_LANDS ? [{ card: ANY_LAND, count }] : [],
  );
  const earlier = lexicon<(by: string) => Meaning>(
    draft.game === 'magic'
      ? {
          'revolt|fetched|fetched this turn|cracked a fetch this turn': gone('Land'),
          morbid: gone('Creature'),
          'landfall|played a land|played a land this turn|made a land drop': landfall,
        }
      : { legion },
  );
  const standing: Phrase<Meaning> = map(
    sequence(
      possessor,
      maybe('has|with|has got'),
      anyOf(pile, ...(draft.game === 'magic' ? [named, counted, listed, mana] : [])),
      maybe('on|active'),
    ),
    ([by, , items]) =>
      (scene) =>
        items.length > 0 ? placeAll(items, by, false, scene) : [],
  );
  return anyOf<Meaning>(
    standing,
    map(sequence(player, maybe('has|with|has got'), earlier, maybe('on|active')), ([by, , meaning]) => meaning(by)),
  );
}
