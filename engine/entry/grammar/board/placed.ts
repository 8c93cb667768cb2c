import { battlefieldsOf, firstPlayer, opponentsOf, type Placed } from '../../draft';
import type { Edit } from '../../edit';
import { type CardHints, isAttachable, isFighter, isSpell, isType, leaning, says } from '../../names/hints';
import { newId, newIds, type Roster, withPlaced } from '../../roster';
import { keepingHidden } from '../bystanders';
import { granting } from '../grants';
import { defining, isNew, type NamedCard, type Proposal, type Scene, type State, setting, UNLIKELY } from '../meaning';
import { isInSteps } from '../mentions';
import { claiming, likeliestBattlefields } from '../places';
import { distinct } from '../stand-in';
import type { Item } from './items';
import { BARE_NUMBER, UNNAMED_COUNTER } from './states';

/** Turns the cards that a line lists into objects, with what their own cards imply. */

/** The kind of counter that a card is known for. */
function counterOf(card: CardHints): string {
  const kinds = { planeswalker: 'loyalty', saga: 'lore', battle: 'defense' };
  const own = Object.entries(kinds).find(([type]) => isType(card, type))?.[1];
  return own ?? /(\S+) counters?\b/.exec(card.text)?.[1] ?? '+1/+1';
}

export function withNamedCounters<Stated extends State>(state: Stated, card: CardHints): Stated {
  const { [BARE_NUMBER]: bare, [UNNAMED_COUNTER]: count = bare, ...named } = state.counters ?? {};
  return count === undefined ? state : { ...state, counters: { ...named, [counterOf(card)]: count } };
}

export function placed(id: string, card: NamedCard, controller: string, state: State, scene: Scene): Placed {
  const hints = scene.hints(card);
  const { faceOf } = hints;
  const isLegend = scene.draft.game === 'riftbound' && isType(hints, 'legend');
  const [at] = likeliestBattlefields(scene);
  const needsBattlefield =
    scene.draft.game === 'riftbound' && ((state.zone ?? card.state?.zone) === 'facedown' || state.combat);
  return {
    id,
    card: faceOf?.isBack ? faceOf.card : card.name,
    controller,
    ...(faceOf?.isBack && !state.zone && { transformed: true }),
    ...(isLegend && { zone: 'legend' }),
    ...(needsBattlefield && { at }),
    ...(state.zone === 'command' && { commander: true }),
    ...card.state,
    ...withNamedCounters(state, hints),
    // A move that begins the combat gives each unit its part.
    ...(state.combat && scene.draft.steps?.some((step) => 'move' in step) && { combat: undefined }),
  };
}

function asBattlefield(
  card: NamedCard,
  { at, controller, ...rest }: State,
  scene: Scene,
  roster: Roster,
): Edit[] | undefined {
  const blanks = battlefieldsOf(scene.draft).filter(
    (each) => !each.card && !roster.some((one) => one.id === each.id && one.card !== each.id),
  );
  const id =
    at ??
    (blanks.find((each) => likeliestBattlefields(scene).includes(each.id)) ?? blanks[0])?.id ??
    newId(roster, card.name);
  if (id === 'base' || Object.keys(rest).length > 0) return undefined;
  return [
    { kind: 'battlefield', battlefield: { id, card: card.name, ...(controller && { controller }) }, ...defining(card) },
  ];
}

export function fitsState(
  card: CardHints,
  { zone, attachedTo, combat, commander, at, counters, chosen, named }: State,
): boolean {
  if ((chosen || named) && !says(card, 'choose|name|copy|not understood')) return false;
  const usesCounters = says(card, 'counter|sunburst') || isType(card, 'planeswalker|saga|battle');
  if (counters?.[BARE_NUMBER] !== undefined && !usesCounters) return false;
  // Runes are counted, and not placed.
  if (card.domains && isType(card, 'rune')) return false;
  if (at && zone && zone !== 'facedown' && zone !== 'board') return false;
  if (zone === 'legend') return isType(card, 'legend');
  if (zone === 'facedown') return /\[hidden\]/i.test(card.text) || card.typeLine === '' || !card.domains;
  if (zone === 'champion' || commander || zone === 'command')
    return isType(card, 'legendary|champion|unit|creature|planeswalker') && !isType(card, 'legend');
  if (at && isType(card, 'legend')) return false;
  return (
    zone !== undefined || (!isSpell(card) && (!attachedTo || isAttachable(card)) && (!combat || !isType(card, 'gear')))
  );
}

/** Only an Aura is put on the other side's permanent. */
export const isHostile = (card: CardHints): boolean => isType(card, 'aura') && leaning(card) === 'opposing';

/** `needle on kiki` names that card, and is not attached to it. */
function aimedAt({ attachedTo, ...state }: State, card: CardHints, scene: Scene): State {
  const name = attachedTo && says(card, 'card name') && scene.member(attachedTo)?.card;
  return name ? { ...state, chosen: [name] } : { ...state, ...(attachedTo && { attachedTo }) };
}

/** `isHeld` lets a spell go to the hand, as in `b has bolt`. */
export function placeAll(
  items: readonly Item[],
  player: string | undefined,
  isHeld: boolean,
  scene: Scene,
): Proposal[] {
  const { draft } = scene;
  const edits: Edit[] = [];
  let { roster } = scene;
  let cards = draft.cards ?? {};
  let cost = 0;
  const put = (named: NamedCard, count: number, controller: string, state: State): Placed[] => {
    const card = distinct(cards, named);
    const objects = newIds(roster, card.name, count).map((id) => placed(id, card, controller, state, scene));
    edits.push({ kind: 'place', objects, ...defining(card) });
    roster = withPlaced(roster, draft, objects);
    cards = { ...cards, ...defining(card).cards };
    return objects;
  };
  for (const { card, count = 1, grants = [], bearing = [], ...own } of items) {
    const hints = scene.hints(card);
    const state: State = {
      ...(isHeld && isSpell(hints) && !card.state?.zone && { zone: 'hand' }),
      ...aimedAt(own, hints, scene),
    };
    if (isType(hints, 'battlefield') && draft.game === 'riftbound') {
      const made = count === 1 && asBattlefield(card, state, scene, roster);
      if (!made) return [];
      edits.push(...made);
      roster = roster.map((one) =>
        made.some((edit) => edit.kind === 'battlefield' && edit.battlefield.id === one.id)
          ? { ...one, card: card.name }
          : one,
      );
      continue;
    }
    if (!fitsState(hints, { ...card.state, ...state }) || (state.controller && player && state.controller !== player))
      return [];
    if (
      state.attachedTo &&
      !['battlefield', 'board'].includes(scene.member(state.attachedTo)?.zone ?? 'board') &&
      isNew(state.attachedTo, scene)
    )
      return [];
    const bearer = state.attachedTo ? scene.member(state.attachedTo)?.controller : undefined;
    const controller =
      state.controller ??
      player ??
      (bearer && (isHostile(hints) ? opponentsOf(draft, bearer)[0] : bearer)) ??
      firstPlayer(draft);
    if (state.attachedTo && isNew(state.attachedTo, scene) && (bearer === controller) === isHostile(hints))
      cost += UNLIKELY;
    if (state.attachedTo && isNew(state.attachedTo, scene) && !player && controller !== firstPlayer(draft))
      cost += UNLIKELY;
    if (state.attachedTo && !isType(hints, 'aura|equipment|fortification') && !card.definition) return [];
    if (state.attachedTo && !isType(hints, 'aura|equipment|gear|fortification')) cost += 4 * UNLIKELY;
    if (state.at && state.at !== 'base' && !state.zone && !state.attachedTo && isType(hints, 'gear')) cost += UNLIKELY;
    if (isType(hints, 'aura') && !state.attachedTo && !state.zone && items.length > 1) cost += 2 * UNLIKELY;
    if (state.attachedTo && isType(hints, 'equipment') && isInSteps(state.attachedTo, draft)) cost += UNLIKELY;
    // It would fall off what is not yet a creature.
    if (state.attachedTo && isType(hints, 'equipment') && !isFighter(scene.hints(state.attachedTo)))
      cost += 2 * UNLIKELY;
    if (state.counters && state.zone) cost += 4 * UNLIKELY;
    for (const { id, zone, at } of put(card, count, controller, state)) {
      // Before any step, the unit that guards it may yet be named.
      if (zone === 'facedown' && at)
        edits.push(...(draft.steps?.length ? keepingHidden : claiming)(at, controller, scene));
      for (const borne of bearing)
        put(borne, 1, isHostile(scene.hints(borne)) ? (opponentsOf(draft, controller)[0] ?? controller) : controller, {
          ...(borne.state?.zone ? {} : { attachedTo: id }),
          ...(state.at && { at: state.at }),
        });
      for (const one of grants) {
        // A card that has the keyword printed needs no grant.
        const keywords = one.keywords?.filter(
          (word) => !new RegExp(`(^|, |\\[)${word.replace(/[{}]/g, '.')}($|, |\\])`, 'im').test(hints.text),
        );
        if (one.boost || keywords?.length)
          edits.push({
            kind: 'step',
            step: granting(id, { ...one, keywords }, controller, draft.game === 'magic'),
            isFirst: true,
          });
      }
    }
    if (state.zone === 'hand' && !own.zone) cost += UNLIKELY;
    if (grants.length > 0 && card.definition) cost += UNLIKELY;
    if (
      (state.commander || state.zone === 'command') &&
      draft.format !== 'commander' &&
      !edits.some(({ kind }) => kind === 'setting')
    )
      edits.push(setting({ format: 'commander' }, 'Commander'));
  }
  return [{ edits, cost }];
}
