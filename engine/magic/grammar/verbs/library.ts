import { type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, phrase } from '../../../core/reader/phrases';
import { move } from '../../language/actions';
import type { Action, Filter } from '../../language/dialect';
import { any, chosen, each, FOUND, inZone, ownedBy, sequence, those, topOfLibrary } from '../../language/phrases';
import { placed, WHO } from '../mentions';
import { pickable, singular } from '../nouns/nouns';
import { picked, quantity } from '../nouns/objects';
import { playersOwn } from '../nouns/players';

/** Going through a library. */

const searched = lexicon<Filter>({
  library: inZone('library'),
  'graveyard , hand , and library': any(inZone('graveyard'), inZone('hand'), inZone('library')),
});

export const searching: Phrase<Action> = partOfSpeech(() => {
  const sought = placed(
    phrase`${quantity} ${pickable}`.as((count, { filter, located }) =>
      located ? undefined : picked(count, each, filter),
    ),
  );
  return phrase`(search|searches) ${playersOwn} ${searched} for ${sought}`.as((owner, zones, what) =>
    // A card in a graveyard is in plain sight, so a search there can fail only where the words allow for none.
    what.kind === 'chosen' && what.among.kind === 'each' && (zones.kind === 'zone' || what.min === 0)
      ? { kind: 'search', who: WHO, what: { ...what, among: each(zones, what.among.filter, ownedBy(owner)) } }
      : undefined,
  );
});

/** "Reveal cards from the top of your library until you reveal a land card". Later words can speak of that card, or of them all. */
export const digging: Phrase<Action> = partOfSpeech(() => {
  const verb = lexicon({ '(reveal|reveals)': 'reveal', '(exile|exiles)': 'exile' } as const);
  const cards = placed(phrase`cards from the top of (your|their) library`.as(() => topOfLibrary(1, WHO)));
  const found = placed(
    phrase`(a|an) ${singular}`.as(({ filter, located }) => (located ? undefined : chosen(those(FOUND, filter)))),
  );
  return phrase`${verb} ${cards} until (you|they) ${verb} ${found}`.as((how, top, again, last) => {
    if (how !== again || top.kind !== 'top' || last.among.kind !== 'those') return undefined;
    const what = { ...top, until: last.among.filter };
    return sequence(how === 'exile' ? move(what, 'exile', {}, WHO) : { kind: 'reveal', who: WHO, what }, {
      kind: 'choose',
      ref: last,
    });
  });
});
