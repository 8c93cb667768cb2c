import { opponentsOf, type Step, turnImplied, turnPlayer } from '../draft';
import type { Edit } from '../edit';
import { isFighter } from '../names/hints';
import { newId } from '../roster';
import { finishing } from '../situation';
import { fighterCost } from './combat';
import {
  controllerOf,
  isNew,
  type Meaning,
  type Proposal,
  type Scene,
  type State,
  setting,
  stepping,
  UNLIKELY,
} from './meaning';
import type { Nouns } from './nouns';
import {
  after,
  anyOf,
  before,
  costing,
  keyword,
  lexicon,
  map,
  maybe,
  optional,
  type Phrase,
  sequence,
  verb,
} from './phrase';
import { likeliestBattlefields } from './places';
import { distinct } from './stand-in';

/** Riftbound's moves, showdowns and scoring. */

type Movers = readonly string[] | 'all' | undefined;

/** Where an attack goes if the line does not say: to the other side's units. */
function targetsOf(by: string, scene: Scene): string[] {
  const held = scene.roster.filter(
    ({ at, controller, isBattlefield }) => at && at !== 'base' && !isBattlefield && controller !== by,
  );
  return held.length > 0 ? [...new Set(held.map(({ at = '' }) => at))] : likeliestBattlefields(scene);
}

function move(
  player: string | undefined,
  movers: Movers,
  place: string | undefined,
  conquers: boolean,
  scene: Scene,
): Proposal[] {
  const { draft, roster } = scene;
  const named = typeof movers === 'object' ? movers : undefined;
  const by = named ? controllerOf(named, scene, player) : (player ?? turnPlayer(draft));
  if (!by || (named && player && by !== player)) return [];
  const ready = roster.filter(
    ({ id, controller, zone, at = 'base', marks }) =>
      controller === by &&
      zone === 'board' &&
      at === 'base' &&
      isFighter(scene.hints(id)) &&
      !marks.includes('exhausted'),
  );
  const card = distinct(draft.cards, { name: '1-Might unit', definition: { type: 'Unit', might: 1, text: '' } });
  // Any unit will do to conquer an empty battlefield.
  const standIn: Edit[] =
    !named && ready.length === 0 && conquers
      ? [
          {
            kind: 'place',
            objects: [{ id: newId(roster, card.name), card: card.name, controller: by }],
            cards: { [card.name]: card.definition ?? { type: 'Unit' } },
          },
        ]
      : [];
  const ids = named ?? (standIn.length > 0 ? [newId(roster, card.name)] : ready.map(({ id }) => id));
  const cost =
    (named ? fighterCost(named, scene) : 0) +
    (!player && by !== turnPlayer(draft) && ids.every((id) => isNew(id, scene)) ? UNLIKELY : 0);
  if (ids.length === 0 || cost === Infinity) return [];
  return (place ? [place] : targetsOf(by, scene)).flatMap((to) => {
    const isThere = ids.every((id) => (scene.member(id)?.at ?? 'base') === to);
    if (isThere && !(to === 'base' && ids.every((id) => isNew(id, scene)))) return [];
    const step: Step = { move: ids, to };
    const arrivals =
      to === 'base'
        ? Object.fromEntries(
            ids.map((id): [string, State] => [id, { at: scene.member(id)?.at ?? likeliestBattlefields(scene)[0] }]),
          )
        : undefined;
    const closing: Edit[] = conquers ? [{ kind: 'step', step: { combat: to } }] : [];
    const turn =
      standIn.length > 0
        ? by !== turnPlayer(draft) && !draft.steps?.length
          ? { turn: by }
          : {}
        : turnImplied(step, draft, roster);
    return [{ edits: [...standIn, { kind: 'step', step, ...turn }, ...closing], cost, arrivals }];
  });
}

function moves({ actor, objects, location, battlefield }: Nouns): Phrase<Meaning> {
  const movers = anyOf<Movers>(objects, lexicon({ 'everything|everyone|all|all units': 'all' } as const));
  const from = optional(after(keyword('from'), location));
  const to = anyOf(
    after(maybe('to|into|onto|in to|back to|>|->'), location),
    map(keyword('back'), () => 'base'),
  );
  const [goes, attacks] = [
    verb('move|walk|gank|send'),
    anyOf(verb('attack|contest|move in|swing|swing in|go in|attack it|attack there')),
  ];
  const withMovers = optional(after(keyword('with|w/|w'), movers));
  const at = optional(after(maybe('at|into|on|to'), battlefield));
  const leaving =
    (origin: string | undefined, meaning: Meaning, ids: Movers): Meaning =>
    (scene) => {
      const named = typeof ids === 'object' ? ids : [];
      if (origin && named.some((id) => !isNew(id, scene) && (scene.member(id)?.at ?? 'base') !== origin)) return [];
      const arrivals = origin ? Object.fromEntries(named.map((id) => [id, { at: origin }])) : {};
      return meaning(scene).map((one) => ({ ...one, arrivals: { ...one.arrivals, ...arrivals } }));
    };
  const conquers = verb('conquer|take');
  return anyOf<Meaning>(
    map(sequence(actor, goes, movers, from, to), ([by, , ids, from, to]) =>
      leaving(from, (scene) => move(by, ids, to, false, scene), ids),
    ),
    map(sequence(objects, goes, from, to), ([ids, , from, to]) =>
      leaving(from, (scene) => move(undefined, ids, to, false, scene), ids),
    ),
    map(
      sequence(actor, goes, to, withMovers),
      ([by, , to, ids]) =>
        (scene) =>
          move(by, ids, to, false, scene),
    ),
    costing(
      0.5,
      map(
        sequence(actor, objects, keyword('to|into'), location),
        ([by, ids, , to]) =>
          (scene) =>
            move(by, ids, to, false, scene),
      ),
    ),
    map(
      sequence(actor, goes, keyword('in'), movers),
      ([by, , , ids]) =>
        (scene) =>
          move(by, ids, undefined, false, scene),
    ),
    map(
      sequence(actor, goes, movers, keyword('in')),
      ([by, , ids]) =>
        (scene) =>
          move(by, ids, undefined, false, scene),
    ),
    map(
      sequence(actor, verb('retreat'), objects),
      ([by, , ids]) =>
        (scene) =>
          move(by, ids, 'base', false, scene),
    ),
    map(
      sequence(actor, attacks, at, withMovers, at),
      ([by, , first, ids, second]) =>
        (scene) =>
          first && second ? [] : move(by, ids, first ?? second, false, scene),
    ),
    map(
      sequence(objects, attacks, at),
      ([ids, , to]) =>
        (scene) =>
          move(undefined, ids, to, false, scene),
    ),
    map(
      sequence(anyOf<string | string[] | undefined>(actor, objects), conquers, at, withMovers),
      ([subject, , to, ids]) =>
        (scene) => {
          const [open] = finishing(scene);
          if (open && (to ?? open.combat) === open.combat && !ids) return stepping(open);
          return Array.isArray(subject)
            ? move(undefined, subject, to, true, scene)
            : move(subject, ids, to, true, scene);
        },
    ),
    // `a attacks poro with yi` goes to where the other unit is.
    map(
      sequence(actor, attacks, objects, withMovers),
      ([by, , defenders, ids]) =>
        (scene) =>
          against(by, ids, defenders, scene),
    ),
    map(
      sequence(objects, attacks, maybe('into'), objects),
      ([ids, , , defenders]) =>
        (scene) =>
          against(undefined, ids, defenders, scene),
    ),
  );
}

function against(player: string | undefined, movers: Movers, defenders: readonly string[], scene: Scene): Proposal[] {
  const defender = controllerOf(defenders, scene);
  const by = typeof movers === 'object' ? controllerOf(movers, scene, player) : (player ?? turnPlayer(scene.draft));
  const [to = likeliestBattlefields(scene)[0], ...others] = new Set(
    defenders.flatMap((id) => scene.member(id)?.at ?? []).filter((at) => at !== 'base'),
  );
  if (!defender || defender === by || others.length > 0 || fighterCost(defenders, scene) > 0) return [];
  const strays = defenders.filter((id) => !isNew(id, scene) && scene.member(id)?.at !== to);
  if (strays.some((id) => !scene.draft.board?.some((one) => one.id === id && !one.at))) return [];
  const arrivals = Object.fromEntries(defenders.map((id) => [id, { at: to }]));
  const placed = strays.map((id): Edit => ({ kind: 'restate', id, state: { at: to } }));
  return move(by, movers, to, false, scene).map((one) => ({ ...one, edits: [...placed, ...one.edits], arrivals }));
}

function standing({ actor, player, objects, battlefield, draft }: Nouns): Phrase<Meaning> {
  const withUnits = optional(after(keyword('with|w/|w'), objects));
  const there = (
    by: string,
    ids: readonly string[],
    at: string,
    scene: Scene,
  ): Pick<Proposal, 'edits' | 'arrivals'> | undefined =>
    ids.length > 0 && controllerOf(ids, scene, by) !== by
      ? undefined
      : {
          edits: ids.flatMap((id): Edit[] =>
            isNew(id, scene) || scene.member(id)?.at === at ? [] : [{ kind: 'restate', id, state: { at } }],
          ),
          arrivals: Object.fromEntries(ids.map((id) => [id, { at }])),
        };
  const controls = (id: string, controller: string): Edit => ({ kind: 'battlefield', battlefield: { id, controller } });
  return anyOf<Meaning>(
    map(
      sequence(
        player,
        anyOf(verb('control|own'), keyword('has|holds|hold|is holding|holding')),
        battlefield,
        withUnits,
      ),
      ([by, , id, ids = []]) =>
        (scene) => {
          const units = there(by, ids, id, scene);
          return units ? [{ ...units, edits: [...units.edits, controls(id, by)] }] : [];
        },
    ),
    map(
      sequence(actor, verb('defend'), optional(after(maybe('at'), battlefield)), keyword('with|w/|w'), objects),
      ([by, , at, , ids]) =>
        (scene) => {
          const defender = by ?? opponentsOf(draft, turnPlayer(draft))[0] ?? '';
          const units = there(defender, ids, at ?? likeliestBattlefields(scene)[0] ?? '', scene);
          return units ? [units] : [];
        },
    ),
    map(
      sequence(
        player,
        maybe('has|had'),
        maybe('already'),
        keyword('conquered|scored|held'),
        battlefield,
        maybe('this turn|earlier|earlier this turn'),
        withUnits,
      ),
      ([by, , , how, id, , ids = []]) =>
        (scene) => {
          const units = there(by, ids, id, scene);
          const earlier = draft.thisTurn?.[by];
          const scored = {
            ...earlier,
            scored: [...(earlier?.scored ?? []), id],
            ...(how === 'conquered' && { conquered: [...(earlier?.conquered ?? []), id] }),
          };
          const said = setting(
            { thisTurn: { ...draft.thisTurn, [by]: scored }, turn: by },
            `${by} has already scored ${id} this turn`,
          );
          return units ? [{ ...units, edits: [...units.edits, said] }] : [];
        },
    ),
  );
}

function closing({ battlefield, player }: Nouns): Phrase<Meaning> {
  const fight = anyOf<unknown>(
    before(
      after(
        maybe('go to|resolve|deal|close|close the|end|finish'),
        keyword('combat|fight|showdown|damage|combat damage'),
      ),
      maybe('ends|resolves|closes|happens'),
    ),
    keyword('both pass|they fight|both deal damage|both pass focus|all pass|everyone passes|both players pass'),
    before(player, keyword('wins combat|wins the combat')),
  );
  return map(after(fight, optional(after(maybe('at|on'), battlefield))), (at) => (scene) => {
    const [open] = finishing(scene);
    return at ? stepping({ combat: at }) : open ? stepping(open) : [];
  });
}

export function showdownLines(nouns: Nouns): Phrase<Meaning> {
  return anyOf(moves(nouns), standing(nouns), closing(nouns));
}
