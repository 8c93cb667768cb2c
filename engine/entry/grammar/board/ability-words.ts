import type { Meaning, NamedCard } from '../meaning';
import type { Nouns } from '../nouns';
import { copies, number } from '../numbers';
import { anyOf, keyword, lexicon, map, maybe, only, type Phrase, sequence } from '../phrase';
import { ANY_LAND } from '../stand-in';
import type { Item } from './items';
import { placeAll } from './placed';

/** `a has delirium`, `b has 2 mana open`: the fewest blank cards that make it so. */

const blank = (type: string): NamedCard => ({ name: type, definition: { type, text: '' } });
const PILES = ['graveyard', 'trash', 'exile', 'banishment'];
const MOST_LANDS = 20;
const TYPES = ['Land', 'Instant', 'Sorcery', 'Artifact', 'Enchantment', 'Planeswalker'];

const cardTypes = (count: number): Item[] =>
  TYPES.slice(0, count).map((type) => ({ card: blank(type), zone: 'graveyard' }));

export function abilityWords({ player, draft, zone }: Nouns): Phrase<Meaning> {
  const pile = map(
    sequence(
      copies,
      keyword('cards|card|other cards'),
      keyword('in'),
      maybe('the|their'),
      only(zone, (one) => PILES.includes(one)),
    ),
    ([count, , , , zone]): Item[] => [{ card: blank(draft.game === 'magic' ? 'Sorcery' : 'Spell'), count, zone }],
  );
  const named = lexicon<Item[]>({
    delirium: cardTypes(4),
    threshold: [{ card: blank('Land'), count: 7, zone: 'graveyard' }],
    metalcraft: [{ card: blank('Artifact'), count: 3 }],
  });
  const counted = map(
    sequence(
      number,
      keyword('types|card types'),
      keyword('in'),
      maybe('the|their'),
      keyword('graveyard|gy|yard|graveyards'),
    ),
    ([count]) => (count <= TYPES.length ? cardTypes(count) : []),
  );
  const mana = map(sequence(number, keyword('mana|open'), maybe('open|up|available|left|mana')), ([count]): Item[] =>
    count > 0 && count <= MOST_LANDS ? [{ card: ANY_LAND, count }] : [],
  );
  return map(
    sequence(
      player,
      maybe('has|with|has got'),
      anyOf(pile, ...(draft.game === 'magic' ? [named, counted, mana] : [])),
      maybe('on|active'),
    ),
    ([by, , items]) =>
      (scene) =>
        items.length > 0 ? placeAll(items, by, false, scene) : [],
  );
}
