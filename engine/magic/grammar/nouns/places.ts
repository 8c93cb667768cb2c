import { YOU } from '../../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, phrase } from '../../../core/reader/phrases';
import type { Filter } from '../../language/dialect';
import {
  all,
  any,
  compare,
  inZone,
  jointly,
  numberOf,
  ownedBy,
  ownerOf,
  SELECTED,
  type Zone,
} from '../../language/phrases';
import { saying } from '../mentions';
import { playersOwn } from './players';

const zoneWord: Phrase<Zone> = lexicon({ '(graveyard|graveyards)': 'graveyard', '(hand|hands)': 'hand' });

/** "your graveyard", "all graveyards". */
export const place: Phrase<Filter> = partOfSpeech(() =>
  oneOf(
    phrase`${playersOwn} ${zoneWord}`.as((owner, zone) => all(inZone(zone), ownedBy(owner))),
    phrase`${playersOwn} (hand or graveyard|graveyard or hand|hand and/or graveyard|graveyard and/or hand|hand and graveyard)`.as(
      (owner) => all(any(inZone('hand'), inZone('graveyard')), ownedBy(owner)),
    ),
    lexicon<Filter>({
      '(a|any) graveyard': inZone('graveyard'),
      '(all)? graveyards': inZone('graveyard'),
      exile: inZone('exile'),
      'a single graveyard': all(inZone('graveyard'), jointly(compare(numberOf(ownerOf(SELECTED)), '<=', 1))),
      'each graveyard': saying(inZone('graveyard'), { each: true }),
      'all hands and graveyards': any(inZone('hand'), inZone('graveyard')),
      "all players' hands": inZone('hand'),
      'the command zone': inZone('command'),
      'exile and in your graveyard': any(inZone('exile'), all(inZone('graveyard'), ownedBy(YOU))),
    }),
  ),
);
