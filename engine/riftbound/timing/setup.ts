import type { Handle } from '../../core/language/dialect';
import { nameKey } from '../../core/names';
import { cardNamed } from '../../core/play/cards';
import { perform } from '../../core/play/evaluate';
import { isList } from '../../core/play/facts';
import { reject, within } from '../../core/play/interruptions';
import { addObject, playerNamed } from '../../core/play/objects';
import { bind, originOf, scopeOf } from '../../core/play/scope';
import { placeBoard, placedFieldsOf } from '../../core/play/setup';
import { handleOf, teamOf } from '../../core/play/state';
import { subjectOf } from '../../core/play/view';
import { addBattlefield } from '../actions/playing';
import { noteTeammatesBattlefields } from '../actions/scoring';
import { newCombat } from '../combat/showdown';
import type { Phase } from '../language/phrases';
import { mentions } from '../language/searches';
import { recallEarlier } from '../play/earlier';
import { locationNamed, playersAt, relocate, unitsAt, unitsIn } from '../play/locations';
import { runeStateOf } from '../play/rune-pool';
import { BLANK_STATUS, type Game, type GameObject, type RiftboundTable, type TurnStage } from '../play/state';
import { UNNAMED_CARD } from '../play/unnamed';
import type { PlacedBattlefield, RiftboundPlaced, RiftboundScenario } from '../scenario';

export const STAGES: Readonly<Record<string, readonly [TurnStage, Phase]>> = {
  awaken: ['awaken', 'awaken'],
  beginning: ['beginning', 'beginning'],
  scoring: ['scoring', 'beginning'],
  channel: ['channel', 'channel'],
  draw: ['draw', 'draw'],
  main: ['main', 'main'],
  action: ['main', 'main'],
  ending: ['ending', 'ending'],
  end: ['ending', 'ending'],
  expiration: ['expiration', 'ending'],
};

export function tableFor({
  phase: word,
  teams,
  victoryScore = teams?.length ? 11 : 8,
}: RiftboundScenario): RiftboundTable {
  const key = nameKey(word ?? 'main').replace(/(phase|step)$/, '');
  const names = Object.keys(STAGES);
  const [stage, phase] =
    STAGES[key] ?? reject(`"${word}" is not a phase; the phases are ${names.join(', ')}.`, 'phase');
  const turn = {
    stage,
    phase,
    strictTiming: word !== undefined,
    ending: null,
    goingTo: null,
    heldByTeammates: [],
    additionalTurns: [],
    lastOrdinaryTurn: null,
  };
  return {
    ...turn,
    victoryScore,
    showdown: null,
    closing: null,
    chainPassesFocus: false,
    cleanedAt: 0,
    mights: {},
    activeSince: {},
  };
}

export function place(game: Game, placed: RiftboundPlaced): GameObject {
  const fields = placedFieldsOf(game, placed);
  const { types, name } = fields.card;
  const zone = placed.zone ?? (types.includes('Legend') ? 'legend' : 'board');
  if (types.includes('Battlefield')) reject(`${name} is a battlefield, and belongs under "battlefields".`, 'card');
  if (zone === 'board' && types.includes('Spell'))
    reject(`${name} is a spell, and cannot be on the board. Give it a zone.`, 'zone');
  const where = locationNamed(game, placed.at ?? 'base', 'at');
  if (zone === 'facedown' && where === 'base') reject('A facedown card is hidden at a battlefield.', 'at');
  if (placed.combat && (where === 'base' || zone !== 'board')) reject('A unit in combat is at a battlefield.', 'at');
  const at = zone === 'board' || zone === 'facedown' ? (where === 'base' ? fields.controller : where) : null;
  const { exhausted = false, stunned = false, buffed, empowered, combat = null, named } = placed;
  const status = {
    ...BLANK_STATUS,
    at,
    exhausted,
    stunned,
    combat,
    named,
    buffs: Number(buffed ?? 0),
    empowered: Number(empowered ?? 0),
  };
  return addObject(game, { ...fields, token: placed.token ?? fields.card.supertypes.includes('Token'), zone, status });
}

export function setUp(game: Game, scenario: RiftboundScenario): void {
  const { battlefields = [{ id: 'left' }, { id: 'right' }], board = [] } = scenario;
  for (const [index, battlefield] of battlefields.entries())
    within(['battlefields', index], () => placeBattlefield(game, battlefield));
  placeBoard(game, board, (placed) => void place(game, placed));
  for (const { id, attachedTo } of game.state.objects.values()) {
    const at = attachedTo === null ? undefined : game.state.objects.get(attachedTo)?.status.at;
    if (at) relocate(game, id, at);
    if (attachedTo !== null && !at)
      reject(
        'A card is attached to a permanent on the board.',
        'board',
        board.findIndex((one) => one.id === id),
        'attachedTo',
      );
  }
  const undecided = battlefields.flatMap(({ id, controller }) => (controller === undefined ? [id] : []));
  for (const id of undecided) {
    const [player = null, other] = playersAt(game.view, id);
    const isAttacked = unitsIn(game.view).some(
      ({ object: { status } }) => status.at === id && status.combat === 'attacker',
    );
    if (!other && !isAttacked) game.updateObject(id, { controller: player });
  }
  openCombat(game, undecided);
  for (const object of game.state.objects.values())
    if (object.attachedTo) replayAttaching(game, object, object.attachedTo);
  recallEarlier(game, scenario);
  restoreRunes(game, scenario);
  if (scenario.teams?.length) shareTeamPoints(game);
  else if (game.state.players.length === 4) assumeNoTeams(game);
}

/** What Equipment did as it was attached is done again, unless that took a choice which the engine did not see. */
function replayAttaching(game: Game, object: GameObject, bearer: string): void {
  for (const ability of object.card.abilities) {
    if (ability.kind !== 'replacement' || ability.revision.kind !== 'andThen' || !mentions(ability, 'copy')) continue;
    const origin = originOf(game, subjectOf(game.view, object));
    const scope = scopeOf(game, { ...origin, memory: bind(origin.memory, 'bearer', [game.object(bearer)]) });
    if (!mentions(ability, 'chosen')) perform(ability.revision.action, scope);
    else
      game.doubt(
        object.card.name,
        'It was already attached, so the copy that it made is not known. Attach it in a step.',
      );
  }
}

function shareTeamPoints(game: Game): void {
  for (const { name } of game.state.players) {
    const team = teamOf(game.state, name);
    const given = team.flatMap((member) => game.setting.facts.total(member, 'points') ?? []);
    if (new Set(given).size > 1 && team.every((member) => game.setting.facts.isStated(member, 'points')))
      reject('Teammates have the same points.', 'players', name, 'points');
    game.updatePlayer(name, { points: Math.max(0, ...given) });
  }
  noteTeammatesBattlefields(game);
  if (game.state.table.heldByTeammates.length > 0)
    game.assume("The teammate's battlefields were already theirs as this turn began.");
}

function restoreRunes(game: Game, { players = [] }: RiftboundScenario): void {
  for (const [name, setup] of isList(players) ? [] : Object.entries(players)) {
    if (!setup || !(setup.ready || setup.exhausted || setup.pool)) continue;
    const state = within(['players', name], () => runeStateOf(setup));
    game.updatePlayer(name, { runeStates: [state], runes: state.ready.length + state.exhausted.length });
  }
}

/** Only the team mode is played to 11 (491.3). */
function assumeNoTeams(game: Game): void {
  game.assume('The four players are not in teams.');
  if (game.state.table.victoryScore === 11)
    game.doubt('This game', 'It looks like a game of teams. Say who is on which.');
}

function placeBattlefield(game: Game, { id, card: name, controller }: PlacedBattlefield): void {
  const card =
    name === undefined ? { ...UNNAMED_CARD, name: id, types: ['Battlefield'] } : cardNamed(game, name, 'card');
  if (!card.types.includes('Battlefield')) reject(`${card.name} is not a battlefield.`, 'card');
  if (nameKey(id) === 'base') reject('"base" cannot be the id of a battlefield.', 'id');
  addBattlefield(game, card, {
    id,
    origin: 'placed',
    controller: controller ? playerNamed(game, controller, 'controller') : null,
  });
}

/** Units that the board marks as in combat open a combat showdown, with nothing triggering. */
function openCombat(game: Game, undecided: readonly string[]): void {
  const fighting = unitsIn(game.view).filter(({ object }) => object.status.combat);
  const at = fighting[0]?.object.status.at;
  if (!at) return;
  if (fighting.some(({ object }) => object.status.at !== at))
    reject('There can be a combat at only one battlefield at a time.', 'board');
  const marked = (role: string): string | undefined =>
    fighting.find(({ object }) => object.status.combat === role)?.traits.controller ?? undefined;
  const others = (than?: string): string | undefined =>
    [...playersAt(game.view, at), game.object(at).controller, ...game.state.players.map(({ name }) => name)].find(
      (one) => one && one !== than,
    ) ?? undefined;
  const attacker = marked('attacker') ?? others(marked('defender')) ?? '';
  const defender = marked('defender') ?? others(attacker) ?? '';
  if (attacker === defender) reject('One player cannot both attack and defend.', 'board');
  const side = (player: string): Handle[] =>
    unitsAt(game.view, at).flatMap(({ object, traits }) => (traits.controller === player ? [handleOf(object)] : []));
  const combat = { ...newCombat(attacker, defender), joined: { attacker: side(attacker), defender: side(defender) } };
  if (undecided.includes(at) && game.object(at).controller === null && playersAt(game.view, at).includes(defender)) {
    game.updateObject(at, { controller: defender });
    game.assume(`${defender} controls ${game.nameOf(game.object(at))}, which they are defending.`);
  }
  game.updateStatus(at, { contestedBy: attacker });
  game.updateTable({ showdown: { at, focus: attacker, stage: 'showdown', combat } });
}
