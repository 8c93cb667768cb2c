import type { Handle } from '../../core/language/dialect';
import { activeRules } from '../../core/play/active';
import { amountOf, covers, knownOf, matches, perform } from '../../core/play/evaluate';
import { endLasting, updateLasting } from '../../core/play/lasting';
import { askMay } from '../../core/play/questions';
import { bind, originOf, playerScope, scopeOf } from '../../core/play/scope';
import { askPick } from '../../core/play/selection';
import { handleOf, playerHandle } from '../../core/play/state';
import { subjectsIn } from '../../core/play/view';
import { drawCards } from '../actions/drawing';
import { RULES } from '../citations';
import { RADIATION } from '../keywords/inherent';
import { has } from '../keywords/meaning';
import type { Ref } from '../language/dialect';
import { discard } from '../language/instructions';
import { chosen, handOf } from '../language/phrases';
import { attractionsOf, rollToVisit } from '../play/attractions';
import type { MagicEvent } from '../play/events';
import { happen } from '../play/happening';
import { phaseOut } from '../play/phasing';
import { forbidden, permissions } from '../play/protection';
import type { Game, GameObject, Lasting, Subject } from '../play/state';
import { PHASED_OUT, type Scope } from '../play/state';
import { activePlayers, isActive } from '../play/teams';
import { reportDoing, triggerByRule } from '../play/triggering';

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
    (object) =>
      object.zone === PHASED_OUT &&
      isTheirs(object.status.phasesInFor) &&
      !forbidden({ kind: 'perform', doing: 'phase in', subject: handleOf(object) }, game),
  );
  const phasing = activePermanents(game).filter(
    ({ object, traits }) =>
      has(traits, 'phasing') && !forbidden({ kind: 'perform', doing: 'phase out', subject: handleOf(object) }, game),
  );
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
    withinLimits(tapped, game).map((subject) => ({
      ...byRule('untap', subject),
      // "Doesn't untap" speaks of its controller's own untap step.
      ...(!isTheirs(subject.traits.controller) && { how: undefined }),
      cause: { text: 'in the untap step', rules: [RULES.untapStep] },
    })),
  );
  passUntapStep(game);
}

/** Under a limit, the active player chooses what untaps (502.3), and must untap as much as the limits allow. */
function withinLimits(tapped: readonly Subject[], game: Game): readonly Subject[] {
  const by = game.state.turn;
  const limits = activeRules(game, 'untapLimit')
    .filter(({ rule, scope }) => covers(rule.who, playerHandle(by), scope))
    .map(({ rule, scope }) => ({
      ...rule,
      scope,
      ids: tapped.flatMap((one) =>
        one.traits.controller === by && matches(rule.sort, one, scope) && !forbidden(byRule('untap', one), game)
          ? one.object.id
          : [],
      ),
    }))
    .filter(({ ids, most }) => ids.length > most);
  const [first] = limits;
  if (!first) return tapped;
  const limited = tapped
    .filter(({ object }) => limits.some(({ ids }) => ids.includes(object.id)))
    .map(({ object }) => handleOf(object));
  const isWithin = (picked: readonly string[]): boolean =>
    limits.every(({ ids, most }) => ids.filter((id) => picked.includes(id)).length <= most);
  const allows = (picked: readonly string[]): boolean =>
    isWithin(picked) && limited.every(({ id }) => picked.includes(id) || !isWithin([...picked, id]));
  const max = limits.reduce((sum, { most }) => sum + most, 0);
  const picked = askPick(first.scope, limited, {
    by,
    text: `What does ${by} untap?`,
    min: 1,
    max,
    allows,
    rules: [RULES.untapStep],
  });
  return tapped.filter(
    ({ object }) => picked.some(({ id }) => id === object.id) || !limited.some(({ id }) => id === object.id),
  );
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

/** What is done as the first main phase begins (505.4, 505.5, 728.1). */
export function advanceSagas(game: Game): void {
  for (const player of activePlayers(game.state))
    if (game.player(player).counters.rad) triggerByRule(RADIATION, player, game);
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
  for (const player of activePlayers(game.state))
    if (attractionsOf(player, game).length > 0) rollToVisit(player, playerScope(game, player));
}

/** Effects on it apply in timestamp order (613.11). */
function handSizeOf(player: string, game: Game): number {
  const timeOf = ({ lasting, source }: Scope): number => lasting ?? game.state.objects.get(source.id)?.timestamp ?? 0;
  const unlimited = activeRules(game, 'allow').flatMap(({ rule, scope }) =>
    rule.permission === 'any hand size' && covers(rule.to, playerHandle(player), scope)
      ? { scope, change: () => Number.POSITIVE_INFINITY }
      : [],
  );
  const limits = activeRules(game, 'handSize').flatMap(({ rule, scope }) =>
    covers(rule.who, playerHandle(player), scope)
      ? { scope, change: (size: number) => amountOf(rule.amount, scope) + (rule.is === 'set' ? 0 : size) }
      : [],
  );
  return Math.max(
    0,
    [...unlimited, ...limits]
      .sort((a, b) => timeOf(a.scope) - timeOf(b.scope))
      .reduce((size, { change }) => change(size), HAND_SIZE),
  );
}

function discardDown(game: Game, player: string): void {
  const handSize = handSizeOf(player, game);
  const excess = subjectsIn(game.view, 'hand').filter(({ object }) => object.owner === player).length - handSize;
  if (excess <= 0) return;
  game.log({ kind: 'turn', text: `${player} must discard down to ${handSize} cards.`, rules: [RULES.handSize] });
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
