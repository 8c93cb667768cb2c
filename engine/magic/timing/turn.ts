import { knownOf, perform } from '../../core/play/evaluate';
import { endLasting } from '../../core/play/lasting';
import { askMay } from '../../core/play/questions';
import { originOf, playerScope, remember, scopeOf } from '../../core/play/scope';
import { handleOf, playerAfter, playerHandle } from '../../core/play/state';
import { subjectsIn } from '../../core/play/view';
import { phaseOut } from '../actions/permanents';
import { RULES } from '../citations';
import { fightersWithFirstStrike } from '../combat/damage';
import { has } from '../keywords/meaning';
import { discard } from '../language/actions';
import { STEPS, type Step } from '../language/patterns';
import { chosen, handOf } from '../language/phrases';
import type { MagicEvent } from '../play/events';
import { happen } from '../play/happening';
import { permissions } from '../play/protection';
import { type Game, type GameObject, NO_COMBAT, PHASED_OUT, type Subject } from '../play/state';
import { setDaytime } from './daytime';

const HAND_SIZE = 7;

function stepAfter(game: Game): Step {
  const { step, combat, extraCombats, cleanupAgain } = game.state.table;
  if (step === 'cleanup' && cleanupAgain) return step;
  if (step === 'second main' && extraCombats > 0) return 'beginning of combat';
  if (step === 'declare attackers' && Object.keys(combat.attackers).length === 0) return 'end of combat';
  if (step === 'declare blockers' && fightersWithFirstStrike(game).length === 0) return 'combat damage';
  return STEPS[STEPS.indexOf(step) + 1] ?? 'untap';
}

function changeAll(game: Game, change: (object: GameObject) => GameObject): void {
  game.update({ objects: new Map(Array.from(game.state.objects, ([id, object]) => [id, change(object)])) });
}

function beginTurn(game: Game): void {
  const { turn: last, turnNumber, history, table, players } = game.state;
  const [extra, ...extraTurns] = table.extraTurns;
  const turn = extra ?? playerAfter(game.state, table.regularTurn);
  const spellsBy = (name: string): number =>
    history.filter(({ kind, player }) => kind === 'cast' && player === name).length;
  const lastTurnSpells = Object.fromEntries(players.map(({ name }) => [name, spellsBy(name)]));
  const cast = spellsBy(last);
  const { view } = game;
  changeAll(game, (object) => ({
    ...object,
    enteredThisTurn: false,
    status: view.traitsOf(object).controller === turn ? { ...object.status, sick: false } : object.status,
  }));
  game.update({ turn, turnNumber: turnNumber + 1, history: [], used: {} });
  game.updateTable({
    extraTurns,
    regularTurn: extra ? table.regularTurn : turn,
    lastTurnSpells,
    turnBegan: game.tick(),
  });
  game.log({ kind: 'turn', text: `${turn}'s ${extra ? 'extra ' : ''}turn begins.`, rules: [RULES.steps] });
  endLasting(
    game,
    ({ duration, controller }) => duration.kind === 'yourNextTurn' && controller === turn,
    RULES.duration,
  );
  // 502.2.
  if (table.daytime === 'day' && cast === 0) setDaytime(game, 'night');
  if (table.daytime === 'night' && cast >= 2) setDaytime(game, 'day');
}

/** Ends one step and begins the next, unless that is skipped. */
export function nextStep(game: Game): void {
  const { step: old, extraCombats } = game.state.table;
  const step = stepAfter(game);
  if (old === 'end of combat') {
    game.updateTable({ combat: NO_COMBAT, plan: null });
    endLasting(game, ({ duration }) => duration.kind === 'endOfCombat', RULES.duration);
  }
  if (step === 'untap') beginTurn(game);
  const { heading } = game.state.table;
  const hasArrived = heading?.step === step && heading.turnNumber <= game.state.turnNumber;
  game.updateTable({
    step,
    cleanupAgain: false,
    heading: hasArrived ? null : heading,
    extraCombats: old === 'second main' ? Math.max(0, extraCombats - 1) : extraCombats,
  });
  game.update({ priority: game.state.turn, passes: 0 });
  const begun = happen(playerScope(game), [
    { kind: 'step', step, subject: playerHandle(game.state.turn), player: game.state.turn },
  ]);
  game.updateTable({ skipped: begun.length === 0 });
}

const activePermanents = (game: Game): Subject[] =>
  subjectsIn(game.view, 'battlefield').filter(({ traits }) => traits.controller === game.state.turn);
const byRule = (kind: MagicEvent['kind'], { object }: Subject): MagicEvent => ({
  kind,
  subject: handleOf(object),
  how: 'turn',
  byEffect: false,
});

/** 502. */
export function untapStep(game: Game): void {
  const { turn } = game.state;
  const returning = [...game.state.objects.values()].filter(
    ({ zone, status }) => zone === PHASED_OUT && status.phasesInFor === turn,
  );
  const phasing = activePermanents(game).filter(({ traits }) => has(traits, 'phasing'));
  for (const subject of phasing) phaseOut(subject, game);
  for (const { id, status } of returning)
    game.updateObject(id, { zone: 'battlefield', status: { ...status, sick: false } });
  const phased = [
    ...phasing.map(({ object }) => [object, 'out'] as const),
    ...returning.map((object) => [object, 'in'] as const),
  ];
  for (const [object, way] of phased)
    game.log({
      kind: 'changed',
      objects: [object],
      text: `${game.nameOf(object)} phases ${way}.`,
      rules: [RULES.phasing],
    });

  const staysTapped = (subject: Subject): boolean =>
    permissions('stay tapped', subject.object, game) > 0 &&
    askMay(scopeOf(game, originOf(game, subject)), turn, 'leave it tapped');
  const tapped = activePermanents(game).filter((subject) => subject.object.status.tapped && !staysTapped(subject));
  happen(
    playerScope(game),
    tapped.map((subject) => ({
      ...byRule('untap', subject),
      cause: { text: 'in the untap step', rules: [RULES.untapStep] },
    })),
  );
  endLasting(game, (lasting) => {
    const { duration } = lasting;
    return (
      duration.kind === 'nextUntap' &&
      knownOf(duration.of, scopeOf(game, lasting)).every(({ traits }) => traits.controller === turn)
    );
  });
}

export function drawStep(game: Game): void {
  const { turn } = game.state;
  happen(playerScope(game), [
    {
      kind: 'draw',
      subject: playerHandle(turn),
      player: turn,
      amount: 1,
      how: 'turn',
      cause: { text: 'for the turn', rules: [RULES.drawStep] },
    },
  ]);
}

/** 714.3c. */
export function advanceSagas(game: Game): void {
  const sagas = activePermanents(game).filter(
    ({ traits }) => traits.subtypes.includes('Saga') && traits.abilities.some(({ ability }) => ability.terms?.chapter),
  );
  const cause = { text: 'as the main phase begins', rules: [RULES.saga] };
  happen(
    playerScope(game),
    sagas.map((saga) => ({
      ...byRule('addCounters', saga),
      player: game.state.turn,
      counter: 'lore',
      amount: 1,
      cause,
    })),
  );
}

/** 514. */
export function cleanupStep(game: Game): void {
  const { turn, table } = game.state;
  const excess = subjectsIn(game.view, 'hand').filter(({ object }) => object.owner === turn).length - HAND_SIZE;
  if (excess > 0 && permissions('any hand size', playerHandle(turn), game) === 0) {
    const scope = playerScope(game);
    game.log({ kind: 'turn', text: `${turn} must discard down to ${HAND_SIZE} cards.`, rules: [RULES.handSize] });
    perform(discard(chosen(handOf({ kind: 'you' }), excess)), {
      ...scope,
      memory: remember(scope.memory, 'paying', 1),
    });
  }
  if ([...game.state.objects.values()].some(({ damage }) => damage > 0))
    game.log({ kind: 'turn', text: 'Damage wears off.', rules: [RULES.cleanup] });
  changeAll(game, (object) => ({
    ...object,
    damage: 0,
    status: { ...object.status, marks: object.status.marks.filter((mark) => mark !== 'saddled') },
  }));
  endLasting(
    game,
    ({ duration: { kind }, controller, timestamp }) =>
      kind === 'thisTurn' ||
      kind === 'endOfCombat' ||
      (kind === 'endOfYourNextTurn' && controller === turn && timestamp < table.turnBegan),
    RULES.cleanup,
  );
}

/** 117.3d. */
export function passPriority(game: Game): void {
  const { priority, turn, passes } = game.state;
  game.update({ priority: playerAfter(game.state, priority ?? turn), passes: passes + 1 });
}
