import { mentions } from '../core/language/tree';
import { didYouMean, nameKey } from '../core/names';
import { cardNamed } from '../core/play/cards';
import { reject, within } from '../core/play/interruptions';
import { addObject, findObject, playerNamed } from '../core/play/objects';
import { placeBoard, placedFieldsOf } from '../core/play/setup';
import { handleOf } from '../core/play/state';
import { addBattlefield } from './actions/playing';
import type { Phase } from './language/phrases';
import type { GameEvent } from './play/events';
import { battlefieldsOf, playersAt, relocate, unitsIn } from './play/locations';
import { BLANK_STATUS, type Game, type GameObject, type Table, type TurnStage } from './play/state';
import { UNNAMED_CARD } from './play/unnamed';
import type { RiftboundPrinted } from './printed';
import type { PlacedBattlefield, RiftboundPlaced, RiftboundScenario, RiftboundTypedCard } from './scenario';

const TYPES = ['Unit', 'Gear', 'Spell', 'Legend', 'Battlefield', 'Rune'];
const SUPERTYPES = ['Champion', 'Signature', 'Token', 'Basic'];

const STAGES: Readonly<Record<string, readonly [TurnStage, Phase]>> = {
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

export function printedFrom(name: string, card: RiftboundTypedCard): RiftboundPrinted {
  const words = card.type.split(/[^\p{L}]+/u).map(nameKey);
  const among = (known: readonly string[]): string[] => known.filter((one) => words.includes(nameKey(one)));
  const isEquipment = words.includes('equipment');
  const types = isEquipment ? [...new Set(['Gear', ...among(TYPES)])] : among(TYPES);
  if (types.length === 0)
    reject(`"${card.type}" is not a card type.${didYouMean(card.type, TYPES)}`, 'cards', name, 'type');
  const {
    might = null,
    energy = null,
    power = null,
    mightBonus = null,
    domains = [],
    text = '',
    effectText = '',
  } = card;
  const tags = [...new Set([...(card.tags ?? []), ...(isEquipment ? ['Equipment'] : [])])];
  return {
    name,
    types,
    supertypes: among(SUPERTYPES),
    tags,
    domains,
    might,
    energy,
    power,
    mightBonus,
    text,
    effectText,
  };
}

export function tableFor({ phase: word, victoryScore = 8 }: RiftboundScenario): Table {
  const key = nameKey(word ?? 'main').replace(/(phase|step)$/, '');
  const names = Object.keys(STAGES);
  const [stage, phase] =
    STAGES[key] ?? reject(`"${word}" is not a phase; the phases are ${names.join(', ')}.`, 'phase');
  const turn = {
    stage,
    phase,
    strictTiming: word !== undefined,
    ending: null,
    additionalTurns: [],
    lastOrdinaryTurn: null,
  };
  return { ...turn, victoryScore, showdown: null, closing: null, chainPassesFocus: false, cleanedAt: 0, mights: {} };
}

/** `base`, or the id of the battlefield that a word names. */
export function locationNamed(game: Game, word: string, field: string): string {
  if (nameKey(word) === 'base') return 'base';
  const ids = battlefieldsOf(game.state).map(({ id }) => id);
  const id = findObject(game, word)?.id ?? '';
  return ids.includes(id)
    ? id
    : reject(`No battlefield has the id "${word}".${didYouMean(word, ['base', ...ids])}`, field);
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
  const { exhausted = false, stunned = false, buffed, empowered, combat = null, named = null } = placed;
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
    if (attachedTo !== null && mentions(game.object(id).card.abilities, 'copy')) inheritCopy(game, game.object(id));
  }
  for (const { id } of battlefields.filter(({ controller }) => controller === undefined)) {
    const [player = null, other] = playersAt(game.view, id);
    const isAttacked = unitsIn(game.view).some(
      ({ object: { status } }) => status.at === id && status.combat === 'attacker',
    );
    if (!other && !isAttacked) game.updateObject(id, { controller: player });
  }
  openCombat(game);
  recallEarlier(game, scenario);
}

/** Attached Equipment whose text made a copy as it was attached: the engine did not see what it copied. */
function inheritCopy(game: Game, { card }: GameObject): void {
  game.doubt(card.name, 'It was already attached, so the copy that it made is not known. Attach it in a step.');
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
function openCombat(game: Game): void {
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
  const joined = unitsIn(game.view).flatMap(({ object }) => (object.status.at === at ? [handleOf(object)] : []));
  const combat = { attacker, defender, joined, attackersRecalled: false, excess: {} };
  game.updateStatus(at, { contestedBy: attacker });
  game.updateTable({ showdown: { at, focus: attacker, stage: 'showdown', combat } });
}

/** Writes what the players had already done into the turn's history. */
function recallEarlier(game: Game, { thisTurn = {} }: RiftboundScenario): void {
  for (const [name, { played = 0, conquered = [], scored = [] }] of Object.entries(thisTurn)) {
    const player = within(['thisTurn'], () => playerNamed(game, name, name));
    const scores = (words: readonly string[], how: 'conquer' | 'hold'): GameEvent[] =>
      words.map((word) => {
        const at = within(['thisTurn'], () => locationNamed(game, word, name));
        return { kind: 'score', subject: { id: at, incarnation: 1 }, at, player, how };
      });
    const plays = Array.from({ length: played }, (): GameEvent[] => {
      const card = addObject(game, {
        card: UNNAMED_CARD,
        origin: 'hidden',
        owner: player,
        zone: 'gone',
        status: BLANK_STATUS,
      });
      const event = { subject: handleOf(card), player, moment: card.timestamp };
      return [
        { kind: 'finalize', ...event },
        { kind: 'played', ...event },
      ];
    });
    if (played > 0) game.assume(`The cards that ${player} played earlier this turn have no type or cost that matters.`);
    game.update({
      history: [...game.state.history, ...plays.flat(), ...scores(conquered, 'conquer'), ...scores(scored, 'hold')],
    });
  }
}
