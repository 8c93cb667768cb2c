import { battlefieldsOf, opponentsOf, type Step, turnImplied, turnPlayer } from '../draft';
import type { Edit } from '../edit';
import { isFighter } from '../names/hints';
import { finishing } from '../situation';
import { bystanders } from './bystanders';
import { fighterCost } from './combat';
import {
  controllerOf,
  dearer,
  doing,
  isNew,
  type Meaning,
  type Proposal,
  type Scene,
  type State,
  stepping,
  UNLIKELY,
} from './meaning';
import type { Nouns } from './nouns';
import {
  after,
  anyOf,
  before,
  branch,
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
import { isUnplaced, likeliestBattlefields } from './places';
import { toMainPhase } from './turn';

/** Riftbound's standard moves, which are also its attacks and conquests. */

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
  // Any unit will do to conquer an empty battlefield, or to begin a showdown.
  const { ids: plain, edits: standIn } = bystanders(
    !named && ready.length === 0 && (conquers || ((place ?? player) && place !== 'base' && !scene.isAsked))
      ? [{ controller: by }]
      : [],
    scene,
  );
  const ids = named ?? [...plain, ...ready.map(({ id }) => id)];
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
    return [
      {
        edits: [
          ...standIn,
          ...(scene.isAsked ? [] : toMainPhase(by, scene)),
          { kind: 'step', step, ...turn },
          ...closing,
        ],
        cost,
        arrivals,
        isDoubtful: standIn.length > 0 && !conquers,
      },
    ];
  });
}

export function moves(nouns: Nouns): Phrase<Meaning> {
  const { actor, objects, location, battlefield } = nouns;
  const movers = anyOf<Movers>(objects, lexicon({ 'everything|everyone|all|all units': 'all' } as const));
  const it = branch(keyword('it|one'), () => likeliestBattlefields(nouns).map((value) => ({ value, cost: 0.4 })));
  const from = optional(after(keyword('from'), location));
  const to = anyOf(
    after(maybe('to|into|onto|in to|back to|back onto'), location),
    map(keyword('back'), () => 'base'),
    after(keyword('to|into|onto|back to|back onto|back into'), it),
  );
  const [goes, attacks] = [
    verb('move|walk|gank|send|go'),
    anyOf(verb('attack|contest|move in|walk in|swing|swing in|go in|attack it|attack there')),
  ];
  const withMovers = optional(after(keyword('with|w'), movers));
  const at = optional(anyOf(after(maybe('at|into|on|to'), battlefield), it));
  const leaving =
    (origin: string | undefined, meaning: Meaning, ids: Movers): Meaning =>
    (scene) => {
      const named = typeof ids === 'object' ? ids : [];
      if (origin && named.some((id) => !isNew(id, scene) && (scene.member(id)?.at ?? 'base') !== origin)) return [];
      const arrivals = origin ? Object.fromEntries(named.map((id) => [id, { at: origin }])) : {};
      return meaning(scene).map((one) => ({ ...one, arrivals: { ...one.arrivals, ...arrivals } }));
    };
  const conquers = verb('conquer|take|retake|reconquer|take back');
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
        sequence(actor, objects, optional(after(maybe('from'), location)), keyword('to|into'), location),
        ([by, ids, from, , to]) => leaving(from, (scene) => move(by, ids, to, false, scene), ids),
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
    // To gank is to go from one battlefield to another, wherever the unit is now.
    map(
      sequence(objects, verb('gank')),
      ([ids]) =>
        (scene) =>
          scene.isAsked ? dearer(-UNLIKELY, ganking(ids, scene)) : [],
    ),
    // Where it goes matters little to `can it move?`.
    map(
      anyOf(
        map(sequence(actor, goes, objects), ([by, , ids]) => ({ by, ids })),
        map(before(objects, goes), (ids) => ({ by: undefined, ids })),
      ),
      ({ by, ids }) =>
        (scene) =>
          scene.isAsked ? anywhere(by, ids, scene) : [],
    ),
    map(
      sequence(actor, verb('retreat'), objects),
      ([by, , ids]) =>
        (scene) =>
          // Once something has happened, the card of that name is the likelier.
          dearer(scene.draft.steps?.length ? 2 * UNLIKELY : 0, move(by, ids, 'base', false, scene)),
    ),
    map(
      sequence(actor, attacks, at, withMovers, at),
      ([by, , first, ids, second]) =>
        (scene) =>
          first && second ? [] : attack(by, ids, first ?? second, scene),
    ),
    map(
      sequence(objects, attacks, at),
      ([ids, , to]) =>
        (scene) =>
          attack(undefined, ids, to, scene),
    ),
    map(
      sequence(anyOf<string | string[] | undefined>(actor, objects), conquers, at, withMovers),
      ([subject, , to, ids]) =>
        (scene) => {
          const [open] = finishing(scene);
          if (open && (to ?? open.combat) === open.combat && !ids) return stepping(open);
          // The showdown that has just closed settled that.
          const last = scene.draft.steps?.at(-1);
          if (last && 'combat' in last && (to ?? last.combat) === last.combat && !ids && !Array.isArray(subject))
            return doing();
          return Array.isArray(subject)
            ? move(undefined, subject, to, true, scene)
            : move(subject, ids, to, true, scene);
        },
    ),
    map(
      sequence(actor, attacks, at, keyword('with|w'), movers, keyword('against|into'), objects),
      ([by, , to, , ids, , defenders]) =>
        (scene) =>
          against(by, ids, defenders, scene, to),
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

function anywhere(player: string | undefined, ids: readonly string[], scene: Scene): Proposal[] {
  const isOut = ids.some((id) => (scene.member(id)?.at ?? 'base') !== 'base');
  const places = isOut ? ['base', ...battlefieldsOf(scene.draft).map(({ id }) => id)] : [undefined];
  return places.flatMap((to) => move(player, ids, to, false, scene));
}

function ganking(ids: readonly string[], scene: Scene): Proposal[] {
  const [from = '', ...others] = battlefieldsOf(scene.draft).map(({ id }) => id);
  if (!ids.every((id) => isUnplaced(id, scene))) return [];
  const placings = ids.map((id): Edit => ({ kind: 'restate', id, state: { at: from } }));
  return others
    .flatMap((to) => move(undefined, ids, to, false, scene))
    .map((one) => ({ ...one, edits: [...placings, ...one.edits] }));
}

/** An attack needs defenders. With none there, the other side's units whose place was never said are likely to be. */
function attack(player: string | undefined, movers: Movers, place: string | undefined, scene: Scene): Proposal[] {
  return move(player, movers, place, false, scene).flatMap((proposal) => {
    const edit = proposal.edits.at(-1);
    if (edit?.kind !== 'step' || !('move' in edit.step)) return [];
    const { move: ids, to: at } = edit.step;
    const foes = scene.roster.filter(
      ({ id, controller }) => controller !== controllerOf(ids, scene) && isFighter(scene.hints(id)),
    );
    // A defender says that the combat has begun, and so that the attackers are there.
    if (!scene.isAsked && !scene.draft.steps?.length && scene.draft.board?.some((one) => one.combat && one.at === at)) {
      const state = { at, combat: 'attacker' } as const;
      const edits = ids.flatMap((id): Edit[] => (isNew(id, scene) ? [] : [{ kind: 'restate', id, state }]));
      return [{ ...proposal, edits, arrivals: Object.fromEntries(ids.map((id) => [id, state])) }];
    }
    // No defender may ever be named, after a bare `attacking` or an attack on the other side's battlefield.
    const [controller] = opponentsOf(scene.draft, controllerOf(ids, scene, player) ?? turnPlayer(scene.draft));
    const isHeld = battlefieldsOf(scene.draft).some((one) => one.id === at && one.controller === controller);
    if (foes.length === 0 && (isHeld || !(player ?? movers)) && !scene.isAsked) {
      const { edits } = bystanders([{ at, controller }], scene);
      return [{ ...proposal, edits: [...edits, ...proposal.edits] }, ...dearer(0.1, [proposal])];
    }
    const placings = foes.flatMap(({ id }): Edit[] =>
      isUnplaced(id, scene) ? [{ kind: 'restate', id, state: { at } }] : [],
    );
    return placings.length === 0 || foes.some((foe) => foe.at === at)
      ? [proposal]
      : [{ ...proposal, edits: [...placings, ...proposal.edits] }, ...dearer(0.1, [proposal])];
  });
}

function against(
  player: string | undefined,
  movers: Movers,
  defenders: readonly string[],
  scene: Scene,
  place?: string,
): Proposal[] {
  const defender = controllerOf(defenders, scene);
  const by = typeof movers === 'object' ? controllerOf(movers, scene, player) : (player ?? turnPlayer(scene.draft));
  const [to = likeliestBattlefields(scene)[0], ...others] = new Set(
    [place, ...defenders.map((id) => scene.member(id)?.at)].filter((at) => at && at !== 'base'),
  );
  if (!defender || !by || defender === by || others.length > 0 || fighterCost(defenders, scene) > 0) return [];
  const strays = defenders.filter((id) => !isNew(id, scene) && scene.member(id)?.at !== to);
  if (strays.some((id) => !scene.draft.board?.some((one) => one.id === id && !one.at))) return [];
  const arrivals = Object.fromEntries(defenders.map((id) => [id, { at: to }]));
  const placed = strays.map((id): Edit => ({ kind: 'restate', id, state: { at: to } }));
  return move(by, movers, to, false, scene).map((one) => ({ ...one, edits: [...placed, ...one.edits], arrivals }));
}
