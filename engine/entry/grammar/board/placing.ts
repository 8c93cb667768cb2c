import { firstPlayer } from '../../draft';
import type { Edit } from '../../edit';
import { isSpell, isType, says } from '../../names/hints';
import { newIds } from '../../roster';
import { byAbility, retold } from '../actions/retold';
import { dearer, defining, doing, isNew, type Meaning, type State, UNLIKELY } from '../meaning';
import type { Nouns } from '../nouns';
import {
  after,
  and,
  anyOf,
  branch,
  clauses,
  keyword,
  many,
  map,
  maybe,
  only,
  optional,
  type Phrase,
  sequence,
  series,
  shared,
  verb,
} from '../phrase';
import { abilityWords } from './ability-words';
import { type Item, item, moreOf } from './items';
import { eachReadingOf } from './lists';
import { placeAll, placed } from './placed';
import { restating } from './restating';
import { shownInHand, turnedUp } from './shown';
import { placement } from './states';
import { stolen } from './stolen';

/** The lines that say what is on the board, and in the other zones. */

export function placingLines(nouns: Nouns): Phrase<Meaning> {
  const { actor, possessor, zone, location, battlefield, cards } = nouns;
  const one = item(nouns);
  const ofAll = optional(after(keyword('both|all|each'), clauses<State>(placement(nouns))));
  const alike = map(sequence(one, many(after(and, moreOf(nouns)))), ([first, rest]) => [
    first,
    ...rest.map((more) => ({ card: first.card, ...more })),
  ]);
  // With no comma, an article may begin the next card, though `a` may also be the player.
  const article = branch(keyword('a|an'), () => [{ value: undefined, cost: 0.9, notes: [{ isDoubtful: true }] }]);
  const items = shared(
    map(sequence(alike, many(after(anyOf(and, article), alike)), ofAll), ([first, rest, state]) =>
      [first, ...rest].flat().map((each) => ({ ...state, ...each })),
    ),
  );
  const having = keyword(
    'has|have|has one creature|has one unit|has one blocker|only unit|only creature|lands are|land is|creature is|unit is|creatures are|units are|controls|control|with|has got|had|also has|is on|is playing as|board|units|creatures|side',
  );
  const whose = anyOf<string | undefined>(actor, possessor);
  const where = anyOf<State>(
    map(after(maybe('in|the|in the|both'), zone), (zone) => ({ zone })),
    map(sequence(maybe('unit|units'), maybe('at|in|on'), location), ([, , at]) => ({ at })),
  );
  const isBattlefield = cards.card((card) => isType(card, 'battlefield'));
  const enters = anyOf(verb('enter|enter the battlefield'), keyword('etb|etbs|comes in|comes into play'));
  const entering =
    (player: string | undefined, { card, count = 1, grants, bearing, ...state }: Item, hold: unknown): Meaning =>
    (scene) => {
      if (isSpell(scene.hints(card)) || grants || bearing || state.zone) return [];
      const objects = newIds(scene.roster, card.name, count).map((id) =>
        placed(id, card, state.controller ?? player ?? firstPlayer(scene.draft), state, scene),
      );
      return doing(
        ...objects.map(
          (enter): Edit => ({
            kind: 'step',
            step: { enter, ...(hold !== undefined && { hold: true }) },
            ...defining(card),
          }),
        ),
      );
    };
  const [state, hold] = [clauses<State>(placement(nouns)), optional(keyword('hold'))];
  return anyOf<Meaning>(
    map(sequence(whose, optional(having), items), ([player, has, items]) => (scene) => [
      ...(has ? shownInHand(items, player, scene) : []),
      ...eachReadingOf(items, scene).flatMap((read) => placeAll(read, player, has !== undefined, scene)),
    ]),
    map(
      sequence(whose, optional(having), where, maybe('has|have|is|contains|contain|=|are|hold|holds'), items),
      ([player, , place, , items]) =>
        (scene) =>
          placeAll(
            items.map((each) => ({ ...place, ...each })),
            player,
            false,
            scene,
          ).map((one) => ({ ...one, cost: (one.cost ?? 0) + (player || place.at ? 0 : 1) })),
    ),
    map(
      sequence(keyword('battlefield|bf|battlefields'), maybe('is|are'), series(isBattlefield)),
      ([, , named]) =>
        (scene) =>
          placeAll(
            named.map((card) => ({ card })),
            undefined,
            false,
            scene,
          ).map((proposal) => ({ ...proposal, cost: -UNLIKELY })),
    ),
    map(
      sequence(isBattlefield, keyword('is|as'), battlefield),
      ([card, , at]) =>
        (scene) =>
          placeAll([{ card, at }], undefined, false, scene),
    ),
    map(sequence(whose, one, enters, state, hold), ([player, item, , more, hold]) =>
      entering(player, { ...item, ...more }, hold),
    ),
    map(
      sequence(actor, verb('put|put in|fetch|cheat in'), one, maybe('onto the battlefield|into play|in'), state, hold),
      ([player, , item, , more, hold]) =>
        (scene) =>
          entering(
            player,
            { ...item, ...more },
            hold,
          )(scene).flatMap((one) => [...retold(one, scene), ...byAbility(one, scene), one]),
    ),
    map(
      sequence(
        actor,
        maybe('cascade|discover'),
        verb('hit|reveal|cascade into|discover into|flip|see|flip into|find'),
        items,
      ),
      ([by, , , items]) =>
        (scene) =>
          turnedUp(items, by ?? scene.subject, scene),
    ),
    // `b's poro is stunned` may be the first that is heard of it.
    map(
      sequence(
        possessor,
        one,
        keyword('is|are'),
        only(state, (said) => Object.keys(said).length > 0),
      ),
      ([player, item, , more]) =>
        (scene) =>
          scene.roster.some(({ card }) => card === item.card.name)
            ? []
            : dearer(UNLIKELY, placeAll([{ ...item, ...more }], player, false, scene)),
    ),
    // `needle on delta` names that card, which need not be there.
    map(
      sequence(
        whose,
        optional(having),
        cards.card((card) => says(card, 'card name')),
        keyword('on'),
        cards.card(),
      ),
      ([player, , card, , { name }]) =>
        (scene) =>
          placeAll([{ card, chosen: [name] }], player, false, scene),
    ),
    restating(nouns),
    stolen(nouns),
    map(
      sequence(
        whose,
        optional(having),
        one,
        anyOf(keyword('exiling|holding|over|exiled|has exiled|took|has|with'), keyword('on')),
        nouns.objects,
        maybe('exiled|under it'),
      ),
      ([player, , item, word, ids]) =>
        (scene) => {
          if (!says(scene.hints(item.card), 'exile[^]*(until|leaves)') || !ids.every((id) => isNew(id, scene)))
            return [];
          const exiledBy = newIds(scene.roster, item.card.name, 1)[0];
          const isOwn = ids.some((id) => scene.member(id)?.controller === player);
          return dearer(
            isOwn || (word === 'on' && isType(scene.hints(item.card), 'aura')) ? UNLIKELY : 0,
            placeAll([item], player, false, scene),
          ).map((one) => ({
            ...one,
            arrivals: Object.fromEntries(ids.map((id) => [id, { zone: 'exile', exiledBy }])),
          }));
        },
    ),
    abilityWords(nouns),
  );
}
