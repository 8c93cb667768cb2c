import type { Handle } from '../../core/language/dialect';
import { knownOf, perform } from '../../core/play/evaluate';
import { endLasting, updateLasting } from '../../core/play/lasting';
import { askMay } from '../../core/play/questions';
import { bind, originOf, playerScope, scopeOf } from '../../core/play/scope';
import { handleOf, playerHandle } from '../../core/play/state';
import { subjectsIn } from '../../core/play/view';
import { drawCards } from '../actions/drawing';
import { phaseOut } from '../actions/permanents';
import { RULES } from '../citations';
import { has } from '../keywords/meaning';
import { discard } from '../language/actions';
import type { Ref } from '../language/dialect';
import { chosen, handOf } from '../language/phrases';
import type { MagicEvent } from '../play/events';
import { happen } from '../play/happening';
import { permissions } from '../play/protection';
import type { Game, GameObject, Lasting, Subject } from '../play/state';
import { PHASED_OUT } from '../play/state';
import { activePlayers, isActive } from '../play/teams';
import { reportDoing } from '../play/triggering';

const HAND_SIZE = 7;

export function changeAll(game: Game, change: (object: GameObject) => GameObject): void {
  game.update({ objects: new Map(Array.from(game.state.objects, ([id, object]) => [id, change(object)])) });
}

const activePermanents = (game: Game): Subject[] =>
  subjectsIn(game.view, 'battlefield').filter(({ traits }) => isActive(game.state, traits.controller));

const byRule = (kind: MagicEvent['kind'], { object }: Subject): MagicEvent => ({
  kind,
  subject: handleOf(object),
  how: 'turn',
  byEffect: false,
});

/** 502. */
export function untapStep(game: Game): void {
  const isTheirs = (player: string | null = null): boolean => isActive(game.state, player);
  const returning = [...game.state.objects.values()].filter(
    ({ zone, status }) => zone === PHASED_OUT && isTheirs(status.phasesInFor),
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

  for (const object of returning) reportDoing(game, 'phase in', object);
  const staysTapped = (subject: Subject): boolean =>
    isTheirs(subject.traits.controller) &&
    permissions('stay tapped', subject.object, game) > 0 &&
    askMay(scopeOf(game, originOf(game, subject)), subject.traits.controller ?? game.state.turn, 'leave it tapped');
  const untapsNow = ({ object, traits }: Subject): boolean =>
    isTheirs(traits.controller) || permissions('untap every turn', object, game) > 0;
  const tapped = subjectsIn(game.view, 'battlefield')
    .filter(untapsNow)
    .filter((subject) => subject.object.status.tapped && !staysTapped(subject));
  happen(
    playerScope(game),
    tapped.map((subject) => ({
      ...byRule('untap', subject),
      // "Doesn't untap" speaks of its controller's own untap step.
      ...(!isTheirs(subject.traits.controller) && { how: undefined }),
      cause: { text: 'in the untap step', rules: [RULES.untapStep] },
    })),
  );
  passUntapStep(game);
}

/** An effect for a permanent's next untap step is over for the active player's, and goes on for the others. */
function passUntapStep(game: Game): void {
  const waiting = (lasting: Lasting, of: Ref): Handle[] =>
    knownOf(of, scopeOf(game, lasting)).flatMap(({ object, traits }) =>
      isActive(game.state, traits.controller) ? [] : [object],
    );
  endLasting(
    game,
    (lasting) => lasting.duration.kind === 'nextUntap' && waiting(lasting, lasting.duration.of).length === 0,
  );
  for (const lasting of game.state.lasting) {
    const { duration, memory, timestamp } = lasting;
    if (duration.kind === 'nextUntap' && duration.of.kind === 'bound')
      updateLasting(game, timestamp, { memory: bind(memory, duration.of.name, waiting(lasting, duration.of)) });
  }
}

export function drawStep(game: Game): void {
  const cause = { text: 'for the turn', rules: [RULES.drawStep] };
  for (const player of activePlayers(game.state))
    drawCards(
      { kind: 'draw', subject: playerHandle(player), player, amount: 1, how: 'turn', cause },
      playerScope(game, player),
    );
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
      player: saga.traits.controller ?? undefined,
      counter: 'lore',
      amount: 1,
      cause,
    })),
  );
}

function discardDown(game: Game, player: string): void {
  const excess = subjectsIn(game.view, 'hand').filter(({ object }) => object.owner === player).length - HAND_SIZE;
  if (excess <= 0 || permissions('any hand size', playerHandle(player), game) > 0) return;
  game.log({ kind: 'turn', text: `${player} must discard down to ${HAND_SIZE} cards.`, rules: [RULES.handSize] });
  perform(discard(chosen(handOf({ kind: 'you' }), excess)), { ...playerScope(game, player), isCost: true });
}

/** 514. */
export function cleanupStep(game: Game): void {
  const { table } = game.state;
  for (const player of activePlayers(game.state)) discardDown(game, player);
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
      (kind === 'endOfYourNextTurn' && isActive(game.state, controller) && timestamp < table.progress.turnBegan),
    RULES.cleanup,
  );
}
