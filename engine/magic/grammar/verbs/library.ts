import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, number, oneOrMore, phrase, series } from '../../../core/reader/phrases';
import type { Action, Ref } from '../../language/dialect';
import { move } from '../../language/instructions';
import {
  all,
  any,
  chosen,
  compare,
  count,
  each,
  FOUND,
  inZone,
  jointly,
  not,
  numberOf,
  ownedBy,
  SELECTED,
  sequence,
  TOKEN,
  those,
  topOfLibrary,
  type Zone,
} from '../../language/phrases';
import { placed, WHO } from '../mentions';
import { howMuch } from '../nouns/amounts';
import { pickable, plurals } from '../nouns/nouns';
import { oneOfEachSort, picked, quantity } from '../nouns/picks';
import { playersOwn } from '../nouns/players';

/** Going through a library. */

const searched: Phrase<{ zones: readonly Zone[]; isAnyZone?: boolean }> = partOfSpeech(() => {
  const zone = lexicon({ library: 'library', graveyard: 'graveyard', hand: 'hand' } as const);
  return oneOf<{ zones: readonly Zone[]; isAnyZone?: boolean }>(
    oneOrMore(zone, 'and').map((zones) => ({ zones })),
    series(zone, 'and/or').map((zones) => ({ zones, isAnyZone: true })),
  ).map((places) => (places.zones.includes('library') ? places : undefined));
});

const EVERY_ONE = Number.MAX_SAFE_INTEGER;

export const searching: Phrase<Action> = partOfSpeech(() => {
  const sought = placed(
    oneOf<Ref>(
      phrase`${quantity} ${pickable}`.as((count, { filter, located }) =>
        located ? undefined : picked(count, each, filter),
      ),
      oneOfEachSort.map(({ filter, count }) => chosen(each(filter), 0, count)),
      lexicon({ 'any card': chosen(each(not(TOKEN))) }),
      phrase`all ${plurals}`.as(({ filter, located }) => (located ? undefined : chosen(each(filter), EVERY_ONE, null))),
    ),
  );
  return phrase`(search|searches) ${playersOwn} ${searched} for ${sought}`.as((owner, { zones, isAnyZone }, what) => {
    if (what.kind !== 'chosen' || what.among.kind !== 'each') return undefined;
    const sort = all(what.among.filter, ownedBy(owner));
    // A card in a graveyard is in plain sight, so the search cannot fail to find it (701.23b).
    const inSight = zones.includes('graveyard') && !isAnyZone && what.min !== 0;
    const isEvery = what.min === EVERY_ONE;
    if (inSight && !isEvery) return undefined;
    const found = jointly(
      compare(numberOf(those(SELECTED, inZone('graveyard'))), '=', count(inZone('graveyard'), sort)),
    );
    const among = each(any(...zones.map(inZone)), sort, ...(inSight ? [found] : []));
    return {
      kind: 'search',
      who: WHO,
      what: { ...what, among, ...(isEvery && { min: 0 }) },
      ...(isAnyZone && { isAnyZone }),
    };
  });
});

/** "Reveal cards from the top of your library until you reveal a land card". Later words can speak of that card, or of them all. */
export const digging: Phrase<Action> = partOfSpeech(() => {
  const verb = lexicon({ '(reveal|reveals)': 'reveal', '(exile|exiles)': 'exile' } as const);
  const cards = placed(phrase`cards from the top of (your|their) library`.as(() => topOfLibrary(1, WHO)));
  const found = placed(
    phrase`${howMuch} ${pickable}`.as((wanted, { filter, located }) =>
      located ? undefined : chosen(those(FOUND, filter), wanted),
    ),
  );
  const byManaValue =
    phrase`${verb} ${cards} until (you exile|they exile|that player has exiled) cards with total mana value ${number} or greater`.as(
      (how, top, count) =>
        how === 'exile' && top.kind === 'top'
          ? move({ ...top, until: all(), count, byManaValue: true }, 'exile', {}, WHO)
          : undefined,
    );
  const byKind = phrase`${verb} ${cards} until (you|they) ${verb} ${found}`.as((how, top, again, last) => {
    if (how !== again || top.kind !== 'top' || last.among.kind !== 'those') return undefined;
    const what = { ...top, until: last.among.filter, count: last.min };
    return sequence(how === 'exile' ? move(what, 'exile', {}, WHO) : { kind: 'reveal', who: WHO, what }, {
      kind: 'choose',
      ref: last,
    });
  });
  return oneOf(byKind, byManaValue);
});
