import { battlefieldsOf, firstPlayer, opponentsOf, type Placed } from '../draft';
import type { Edit } from '../edit';
import { type CardHints, isAttachable, isFighter, isSpell, isType, leaning, says } from '../names/hints';
import { newId, newIds, type Roster, withPlaced } from '../roster';
import { type Grant, grant, granting } from './grants';
import {
  defining,
  doing,
  isNew,
  type Meaning,
  type NamedCard,
  type Proposal,
  type Scene,
  type State,
  setting,
  stepping,
  UNLIKELY,
} from './meaning';
import type { Nouns } from './nouns';
import { copies } from './numbers';
import {
  after,
  anyOf,
  before,
  clauses,
  costing,
  keyword,
  map,
  maybe,
  merged,
  nothing,
  optional,
  type Phrase,
  sequence,
  series,
  shared,
  verb,
} from './phrase';
import { likeliestBattlefields } from './places';
import { distinct } from './stand-in';
import { changeable, combatRoles, placement, statuses, UNNAMED_COUNTER } from './states';

/** The lines that say what is on the board, and in the other zones. */

interface Extras {
  readonly count?: number;
  readonly grants?: readonly Grant[];
  /** The cards that are attached to it. */
  readonly bearing?: readonly NamedCard[];
}

interface Item extends State, Extras {
  readonly card: NamedCard;
}

/** The kind of counter that a card is known for. */
function counterOf(card: CardHints): string {
  const kinds = { planeswalker: 'loyalty', saga: 'lore', battle: 'defense' };
  const own = Object.entries(kinds).find(([type]) => isType(card, type))?.[1];
  return own ?? /(\S+) counters?\b/.exec(card.text)?.[1] ?? '+1/+1';
}

export function withNamedCounters<Stated extends State>(state: Stated, card: CardHints): Stated {
  const { [UNNAMED_COUNTER]: count, ...named } = state.counters ?? {};
  return count === undefined ? state : { ...state, counters: { ...named, [counterOf(card)]: count } };
}

function placed(id: string, card: NamedCard, controller: string, state: State, scene: Scene): Placed {
  const hints = scene.hints(card);
  const { faceOf } = hints;
  const isLegend = scene.draft.game === 'riftbound' && isType(hints, 'legend');
  const [at] = likeliestBattlefields(scene);
  const needsBattlefield = scene.draft.game === 'riftbound' && (state.zone === 'facedown' || state.combat);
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

function fitsState(card: CardHints, { zone, attachedTo, combat, commander, at }: State): boolean {
  if (zone === 'legend') return isType(card, 'legend');
  if (zone === 'facedown') return /\[hidden\]/i.test(card.text) || card.typeLine === '' || !card.domains;
  if (zone === 'champion' || commander || zone === 'command')
    return isType(card, 'legendary|champion|unit|creature|planeswalker') && !isType(card, 'legend');
  if (at && isType(card, 'legend')) return false;
  return (
    zone !== undefined || (!isSpell(card) && (!attachedTo || isAttachable(card)) && (!combat || !isType(card, 'gear')))
  );
}

/** `isHeld` lets a spell go to the hand, as in `b has bolt`. */
function placeAll(items: readonly Item[], player: string | undefined, isHeld: boolean, scene: Scene): Proposal[] {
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
  // Where only the last of a list says where it is, that goes for them all.
  const { zone, at } = items.at(-1) ?? {};
  const isShared =
    items.slice(0, -1).every((item) => !item.zone && !item.at) &&
    !items.some(({ card }) => isType(scene.hints(card), 'legend|battlefield'));
  for (const { card, count = 1, grants = [], bearing = [], ...own } of items) {
    const hints = scene.hints(card);
    const state: State = {
      ...(isHeld && isSpell(hints) && { zone: 'hand' }),
      ...(isShared && zone && { zone }),
      ...(isShared && at && { at }),
      ...own,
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
    if (!fitsState(hints, state) || (state.controller && player && state.controller !== player)) return [];
    const bearer = state.attachedTo ? scene.member(state.attachedTo)?.controller : undefined;
    const controller =
      state.controller ??
      player ??
      (bearer && (leaning(hints) === 'opposing' ? opponentsOf(draft, bearer)[0] : bearer)) ??
      firstPlayer(draft);
    if (
      state.attachedTo &&
      isNew(state.attachedTo, scene) &&
      (bearer === controller) === (leaning(hints) === 'opposing')
    )
      cost += UNLIKELY;
    if (state.attachedTo && isNew(state.attachedTo, scene) && !player && controller !== firstPlayer(draft))
      cost += UNLIKELY;
    if (state.attachedTo && !isType(hints, 'aura|equipment|gear|fortification')) cost += 4 * UNLIKELY;
    if (state.counters && state.zone) cost += 4 * UNLIKELY;
    for (const { id } of put(card, count, controller, state)) {
      for (const borne of bearing)
        put(
          borne,
          1,
          leaning(scene.hints(borne)) === 'opposing' && isType(scene.hints(borne), 'aura')
            ? (opponentsOf(draft, controller)[0] ?? controller)
            : controller,
          { attachedTo: id, ...(state.at && { at: state.at }) },
        );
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
    if ((state.chosen || state.named) && !says(hints, 'choose|name|copy')) cost += 3;
    if (state.zone === 'hand' && !own.zone && !zone) cost += UNLIKELY;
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

function item(nouns: Nouns): Phrase<Item> {
  const { draft, cards, card } = nouns;
  const counted = costing(
    0.05,
    map(copies, (count) => ({ count })),
  );
  const article = costing(
    0.1,
    map(keyword('a|an|another|the'), () => ({})),
  );
  const role =
    draft.game === 'magic'
      ? map(keyword('commander|commander is|general'), () => ({ commander: true }))
      : map(keyword('legend|legend is'), (): State => ({ zone: 'legend' }));
  const hidden =
    draft.game === 'riftbound' ? [map(keyword('hidden|facedown'), (): State => ({ zone: 'facedown' }))] : [];
  const lead = clauses<State & Extras>(counted, article, statuses(draft), combatRoles(draft), role, ...hidden);
  const attachment = after(
    maybe('a|an'),
    cards.card((one) => isType(one, 'aura|equipment') || (isType(one, 'gear') && !one.domains)),
  );
  const bearing = after(
    keyword('with|w/|w|equipped with|enchanted with|enchanted by|wearing|holding|carrying'),
    before(series(attachment), maybe('attached|equipped|on it')),
  );
  const rest = clauses<State & Extras>(
    placement(nouns),
    (words, at) => costing(/x/i.test(words[at]?.text ?? '') ? 0 : 1, counted)(words, at),
    costing(
      0.2,
      map(after(maybe('with|w/|w|and|has'), grant(nouns)), (one) => ({ grants: [one] })),
    ),
    costing(
      0.2,
      map(bearing, (bearing) => ({ bearing })),
    ),
  );
  return shared(map(sequence(lead, card, rest), ([first, card, last]) => ({ ...merged(first, last), card })));
}

export function placingLines(nouns: Nouns): Phrase<Meaning> {
  const { actor, possessor, zone, location, battlefield, cards } = nouns;
  const one = item(nouns);
  const items = shared(series(one));
  const having = keyword(
    'has|have|creature is|unit is|creatures are|units are|controls|control|with|has got|had|also has|is on|is playing as|board',
  );
  const whose = anyOf<string | undefined>(actor, possessor);
  const where = anyOf<State>(
    map(after(maybe('in'), zone), (zone) => ({ zone })),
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
    map(
      sequence(whose, optional(having), items),
      ([player, has, items]) =>
        (scene) =>
          placeAll(items, player, has !== undefined, scene),
    ),
    map(
      sequence(whose, optional(having), where, maybe('has|is|contains|=|are'), items),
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
      sequence(actor, verb('put|fetch|cheat in'), one, maybe('onto the battlefield|into play|in'), state, hold),
      ([player, , item, , more, hold]) => entering(player, { ...item, ...more }, hold),
    ),
    map(
      sequence(
        actor,
        maybe('cascade|discover'),
        anyOf(verb('hit|reveal|cascade into|discover into|flip')),
        cards.card(),
      ),
      ([by, , , card]) =>
        (scene) =>
          scene.draft.game === 'magic'
            ? placeAll([{ card, zone: 'library' }], by ?? scene.subject, false, scene).map((one) => ({
                ...one,
                cost: 2 * UNLIKELY,
              }))
            : [],
    ),
    restating(nouns),
  );
}

/** `bears is tapped`, `goyf has 2 damage`: a correction of the board, or once there are steps, a step. */
function restating(nouns: Nouns): Phrase<Meaning> {
  const { entered, draft } = nouns;
  const is = anyOf(keyword('is|has|was|had|are|is now|now has'), costing(0.35, nothing('')));
  const some = (clause: Phrase<State>): Phrase<State> =>
    map(sequence(clause, clauses<State>(clause)), ([first, rest]) => merged(first, rest));

  const latest = draft.board?.at(-1)?.id;
  // `tapped`, on a line of its own, is said of the card that was placed last.
  const subject = anyOf(entered, latest && !draft.steps?.length ? costing(0.5, nothing(latest)) : anyOf<string>());
  const corrected = map(
    sequence(subject, is, some(placement(nouns))),
    ([id, is, stated]): Meaning =>
      (scene) => {
        const before = draft.board?.find((one) => one.id === id);
        const state = withNamedCounters(stated, scene.hints(id));
        if (
          !before ||
          (is === '' && state.controller) ||
          !fitsState(scene.hints(id), { zone: before.zone, ...state }) ||
          (state.combat && !isFighter(scene.hints(id)))
        )
          return [];
        // With a player before it and no verb, the line places another copy.
        return [
          {
            edits: [
              {
                kind: 'restate',
                id,
                state: merged<State>(before.counters ? { counters: before.counters } : {}, state),
              },
            ],
            cost: is === '' && scene.beginsWithPlayer ? 2 : 0,
          },
        ];
      },
  );
  const changed = map(
    sequence(optional(keyword('set')), entered, maybe('is|has|to|is now|now has'), some(changeable(nouns))),
    ([set, id, , state]): Meaning =>
      (scene) => {
        const isPlaced = draft.board?.some((one) => one.id === id);
        return stepping({ set: id, ...withNamedCounters(state, scene.hints(id)) }).map((proposal) => ({
          ...proposal,
          cost: set ? 0 : isPlaced || scene.beginsWithPlayer ? 2.5 : 0.35,
        }));
      },
  );
  return anyOf(corrected, changed);
}
