import { nodesOf } from '../../core/language/tree';
import { didYouMean, nameKey } from '../../core/names';
import { reject, within } from '../../core/play/interruptions';
import { addObject, changeZone, findObject, playerNamed } from '../../core/play/objects';
import { bind, originOf, scopeOf } from '../../core/play/scope';
import { placeBoard, placedFieldsOf } from '../../core/play/setup';
import { handleOf, playerAfter, playerHandle } from '../../core/play/state';
import { subjectOf, subjectsIn } from '../../core/play/view';
import { plainMarks } from '../../core/reader/tokens';
import type { MagicRevision } from '../language/abilities';
import type { Naming } from '../language/actions';
import { copyOf } from '../language/changes';
import { STEPS, type Step } from '../language/patterns';
import { bound, type Designation } from '../language/phrases';
import { copiedFace } from '../layers/fixing';
import { askNaming, wordsOfKind } from '../play/chosen';
import { addUnknown } from '../play/hidden';
import { FRESH, type Game, type GameObject, NO_COMBAT, type Scope, type Table } from '../play/state';
import type { MagicPlaced, MagicScenario } from '../scenario';
import { subtypeNamed } from '../types';

const PHASES: Readonly<Record<string, Step>> = {
  ...Object.fromEntries(STEPS.map((step) => [step, step])),
  main: 'first main',
  'main 1': 'first main',
  'precombat main': 'first main',
  'main 2': 'second main',
  'postcombat main': 'second main',
  beginning: 'upkeep',
  combat: 'beginning of combat',
  'begin combat': 'beginning of combat',
  attackers: 'declare attackers',
  blockers: 'declare blockers',
  damage: 'combat damage',
  ending: 'end',
  'end of turn': 'end',
};

function stepNamed(phase: string): Step {
  const key = nameKey(phase).replace(/(step|phase)$/, '');
  const step = Object.entries(PHASES).find(([name]) => nameKey(name) === key)?.[1];
  return step ?? reject(`No phase or step is called "${phase}".${didYouMean(phase, Object.keys(PHASES))}`, 'phase');
}

export function tableFor({ phase }: MagicScenario): Table {
  return {
    step: phase === undefined ? 'first main' : stepNamed(phase),
    timed: phase !== undefined,
    heading: null,
    combat: NO_COMBAT,
    plan: null,
    skipped: false,
    cleanupAgain: false,
    turnBegan: 0,
    extraCombats: 0,
    extraTurns: [],
    regularTurn: '',
    playerCounters: {},
    blessed: [],
    decked: [],
    monarch: null,
    daytime: null,
    lastTurnSpells: null,
    aftermath: [],
    banished: [],
    unsettled: false,
    over: false,
  };
}

export function countersNamed(counters: Readonly<Record<string, number>> = {}): Record<string, number> {
  return Object.fromEntries(
    Object.entries(counters).flatMap(([kind, count]) =>
      count > 0 ? [[plainMarks(kind).trim().toLowerCase(), count]] : [],
    ),
  );
}

/** A card that starts in exile got there by whatever would let it be cast. */
const EXILED: readonly Designation[] = ['foretold', 'plotted', 'warped', 'on an adventure'];

export function placeObject(game: Game, placed: MagicPlaced): void {
  const fields = placedFieldsOf(game, placed);
  const {
    zone = 'battlefield',
    tapped = false,
    faceDown = false,
    transformed = false,
    chosen = [],
    enteredThisTurn = false,
  } = placed;
  if (transformed && fields.card.faces.length < 2) reject(`${fields.card.name} has only one face.`, 'transformed');
  const face = fields.card.faces[Number(transformed)] ?? fields.card.faces[0];
  const isUncounted =
    zone === 'battlefield' && face.loyalty !== null && !faceDown && placed.counters?.loyalty === undefined;
  if (isUncounted) game.assume(`${face.name} has its printed loyalty.`);
  const counters = countersNamed({ ...(isUncounted && { loyalty: face.loyalty ?? 0 }), ...placed.counters });
  const marks = zone === 'exile' ? EXILED : enteredThisTurn ? [] : ['echo paid' as const];
  const bestowed =
    Boolean(placed.attachedTo) && face.abilities.some((one) => one.kind === 'keyword' && one.keyword.kind === 'bestow');
  const status = {
    ...FRESH,
    tapped,
    faceDown,
    face: Number(transformed),
    counters,
    chosen,
    marks,
    sick: enteredThisTurn,
    bestowed,
  };
  const object = addObject(game, {
    ...fields,
    owner: zone === 'battlefield' ? fields.owner : placed.owner ? fields.owner : fields.controller,
    zone,
    status,
  });
  if (zone === 'library' && object.owner && game.transcript.step.number > 0)
    game.updatePlayer(object.owner, { deck: [object.id, ...game.player(object.owner).deck] });
}

/** A permanent whose `chosen` names an object entered as a copy of it, with the exceptions of its own ability. */
function restoreCopy(game: Game, object: GameObject): void {
  const original = object.status.chosen.map((word) => game.state.objects.get(word)).find(Boolean);
  const [revision] = nodesOf<MagicRevision & { kind: 'enterAs' }>(object.card, 'enterAs');
  const couldCopy = revision !== undefined || object.token || nodesOf(object.card, 'copy').length > 0;
  const copied = original ?? (revision && object.status.chosen.map((word) => findObject(game, word)).find(Boolean));
  if (!copied || !couldCopy) return;
  const subject = subjectOf(game.view, object);
  const scope = scopeOf(game, originOf(game, subject));
  const except = revision?.copy.except ?? nodesOf<ReturnType<typeof copyOf>>(object.card, 'copy')[0]?.except ?? [];
  const copying = copiedFace(
    copyOf(bound('copied'), ...except),
    { ...scope, memory: bind(scope.memory, 'copied', [copied]) },
    subject.traits.copiable,
  );
  game.updateStatus(object.id, { copying });
}

function checkChoice(word: string, naming: Naming | undefined, scope: Scope): void {
  if (!naming || naming.word === 'card name') return;
  const known = typeof naming.word === 'string' ? wordsOfKind(naming.word, scope) : naming.word;
  if (known.some((one) => nameKey(one) === nameKey(subtypeNamed(word) ?? word))) return;
  reject(`"${word}" cannot have been chosen for ${scope.game.nameOf(scope.source)}.${didYouMean(word, known)}`);
}

/** Asks for what was chosen as each permanent entered, where the board does not say. */
export function completeChoices(game: Game): void {
  for (const subject of subjectsIn(game.view, 'battlefield')) {
    const { id, status } = subject.object;
    const namings = nodesOf<MagicRevision & { kind: 'enterNaming' }>(subject.traits.copiable, 'enterNaming');
    const given = status.chosen.filter((word) => !game.state.objects.has(word) || !status.copying);
    const scope = scopeOf(game, originOf(game, subject));
    for (const [index, word] of given.entries()) checkChoice(word, namings[index]?.naming, scope);
    const words = namings.slice(given.length).map(({ naming }) => askNaming(naming, scope));
    if (words.length > 0) game.updateStatus(id, { chosen: [...status.chosen, ...words] });
  }
}

function restoreCombat(game: Game, board: readonly MagicPlaced[]): void {
  const inRole = (role: MagicPlaced['combat']): string[] =>
    board.filter(({ combat }) => combat === role).map(({ id }) => id);
  const [attacking, blockers] = [inRole('attacker'), inRole('blocker')];
  if (attacking.length + blockers.length === 0) return;
  const defender = playerHandle(playerAfter(game.state, game.state.turn));
  const [only] = attacking.length === 1 ? attacking : [];
  const blocks = only === undefined ? [] : blockers.map((blocker) => ({ blocker, attacker: only }));
  const combat = {
    ...NO_COMBAT,
    attackers: Object.fromEntries(attacking.map((id) => [id, defender])),
    blockers,
    blocks,
    blocked: blocks.map(({ attacker }) => attacker),
  };
  const isInCombat = /declare|damage|end of combat/.test(game.state.table.step);
  game.updateTable({ combat, step: isInCombat ? game.state.table.step : 'declare blockers' });
}

export function setUp(game: Game, scenario: MagicScenario): void {
  const { board = [], thisTurn = {} } = scenario;
  placeBoard(game, board, (placed) => placeObject(game, placed));
  for (const { name, hand } of game.state.players) {
    for (let count = 0; count < hand; count++) addUnknown(game, name, 'hand');
    game.updatePlayer(name, { hand: 0 });
  }
  for (const { id } of board) if (game.object(id).status.chosen.length > 0) restoreCopy(game, game.object(id));
  const { view } = game;
  game.update({
    objects: new Map(
      Array.from(game.state.objects, ([id, object]) => [
        id,
        { ...object, status: { ...object.status, heldBy: view.traitsOf(object).controller } },
      ]),
    ),
  });
  for (const [word, { played = 0 }] of Object.entries(thisTurn)) {
    const player = within(['thisTurn'], () => playerNamed(game, word, word));
    const spells = Array.from({ length: played }, () => {
      const spell = addUnknown(game, player, 'stack');
      changeZone(game, spell.id, { zone: 'gone', status: FRESH });
      return handleOf(spell);
    });
    game.update({
      history: [
        ...game.state.history,
        ...spells.map((subject) => ({ kind: 'cast', subject, player, amount: 1 }) as const),
      ],
    });
  }
  const arrived = subjectsIn(game.view, 'battlefield').filter(({ object }) => object.enteredThisTurn);
  const arrivals = arrived.map(
    ({ object }) => ({ kind: 'arrive', subject: handleOf(object), to: 'battlefield', amount: 1 }) as const,
  );
  game.update({ history: [...game.state.history, ...arrivals] });
  game.updateTable({ regularTurn: game.state.turn });
  game.update({ priority: game.state.turn });
  restoreCombat(game, board);
}
