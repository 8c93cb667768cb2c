import { isFighter, isSpell, isType } from '../../names/hints';
import { finishing } from '../../situation';
import type { Scene } from '../meaning';
import type { Item } from './items';

/** What a list of cards leaves open. Where it has several readings, the judge is asked. */

/** The list with one card for two items that may be the same: `one artifact, mox opal`, `poro, poro has 2 damage`. */
function withOneForTwo(items: readonly Item[], scene: Scene): Item[] | undefined {
  const isSame = (first: Item, second: Item): boolean => {
    const [one, other] = [scene.hints(first.card), scene.hints(second.card)];
    const [made, told] = [first.card.definition, second.card.definition];
    // `two constructs, 0/0 tokens` says what they are.
    if (made && told && second.count === undefined && second.card.state?.token && !told.type.includes('—'))
      return made.power === told.power && made.toughness === told.toughness && made.might === told.might;
    // So does `sentry, 1 might`.
    if (told && !made && second.count === undefined && !first.zone && !second.at && /^\d/.test(second.card.name))
      return told.might === undefined ? one.size === `${told.power}/${told.toughness}` : one.might === told.might;
    if ((first.count ?? 1) > 1 || second.count !== undefined || first.zone || second.zone) return false;
    if (first.card.name === second.card.name)
      return Object.keys(second).some((key) => key !== 'card' && !(key in first) && key !== 'at');
    if (one.faceOf) return one.faceOf.card === other.faceOf?.card;
    return (
      items.length === 2 &&
      !!first.card.definition &&
      !second.card.definition &&
      !/\d/.test(first.card.name) &&
      isType(other, one.typeLine)
    );
  };
  const last = items.at(-1);
  const at = items.findIndex((item, place) => last && place < items.length - 1 && isSame(item, last));
  return last && at >= 0
    ? items
        .slice(0, -1)
        .map((item, place) =>
          place === at ? { ...item, ...last, ...(/^\d/.test(last.card.name) && { card: item.card }) } : item,
        )
    : undefined;
}

export function eachReadingOf(items: readonly Item[], scene: Scene): (readonly Item[])[] {
  const fewer = withOneForTwo(items, scene);
  return [...(fewer ? placesOf(fewer, scene) : []), ...placesOf(items, scene)];
}

/**
 * Where only the last of a list says where it is, that goes for them all. But in `goyf and bolt in gy`, what could
 * be in play may well be, so the judge is asked.
 */
function placesOf(items: readonly Item[], scene: Scene): (readonly Item[])[] {
  const { zone, at, combat } = items.at(-1) ?? {};
  // Riftbound units that are first named during a showdown may well be in it.
  const fought = finishing(scene)[0]?.combat;
  if (typeof fought === 'string' && items.every((item) => !item.at && !item.zone && isFighter(scene.hints(item.card))))
    return [items.map((item) => ({ ...item, at: fought })), items];
  const others = items.slice(0, -1);
  if (
    combat &&
    others.length > 0 &&
    others.every((item) => !item.combat && !item.zone && isFighter(scene.hints(item.card)))
  )
    return [
      items.map((item) => ({ ...(at && { at }), combat, ...item })),
      ...(scene.draft.game === 'magic' ? [items] : []),
    ];
  const isShared =
    others.every((item) => !item.zone && !item.at) &&
    !items.some(({ card }) => isType(scene.hints(card), 'legend|battlefield'));
  if (!isShared) return [items];
  const shared = items.map((item) => ({ ...(zone && { zone }), ...(at && { at }), ...item }));
  const couldBeInPlay = ({ card }: Item): boolean => !isSpell(scene.hints(card)) && !card.definition;
  const split = others.findIndex((item) => !couldBeInPlay(item));
  if (zone === 'facedown') return [items.map((item) => ({ ...(at && { at }), ...item }))];
  if (!zone || split === 0) return [shared];
  // In `goyf, a land and a creature in gy`, the list may begin after the cards that are named.
  return [split < 0 ? items : [...items.slice(0, split), ...shared.slice(split)], shared];
}
