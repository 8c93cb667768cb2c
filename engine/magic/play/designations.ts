import { FOREVER } from '../../core/language/builders';
import type { Handle } from '../../core/language/dialect';
import { holds } from '../../core/play/evaluate';
import { addObject } from '../../core/play/objects';
import { bind, playerScope } from '../../core/play/scope';
import { BLANK_MEMORY, handleOf, isPlayer, isSame, playerHandle, teamOf } from '../../core/play/state';
import { subjectsIn } from '../../core/play/view';
import { RULES } from '../citations';
import { DESIGNATED, GOADED, SPEEDING_UP, THE_RING } from '../keywords/inherent';
import { keywordRule } from '../keywords/meaning';
import { BLANK_FACE, cardOf } from '../language/card';
import { any, atLeast, ofSubtype, ofSupertype, ofType, permanents, YOURS } from '../language/phrases';
import type { Game, Lasting, Scope, State } from './state';
import { type Exiled, FRESH } from './state';
import { report, reportDoing } from './triggering';

/** 702.131. */
export function ascend(game: Game, player: string): void {
  if (
    game.player(player).hasCitysBlessing ||
    subjectsIn(game.view, 'battlefield').filter(({ traits }) => traits.controller === player).length < 10
  )
    return;
  game.updatePlayer(player, { hasCitysBlessing: true });
  game.log({ kind: 'effect', text: `${player} gets the city's blessing.`, rules: [keywordRule('ascend')] });
}

/** 702.195a. */
export function tellStory(game: Game, player: string): void {
  const historic = permanents(YOURS, any(ofType('Artifact'), ofSubtype('Saga'), ofSupertype('Legendary')));
  if (game.player(player).hasEnduringStory || !holds(atLeast(3, historic), playerScope(game, player))) return;
  game.updatePlayer(player, { hasEnduringStory: true });
  game.log({ kind: 'effect', text: `${player} has an enduring story.`, rules: [keywordRule('storied')] });
}

/** A player who first has speed gets the ability that raises it (702.179d). */
export function setSpeed(game: Game, player: string, speed: number): void {
  const isFirst = game.player(player).speed === undefined;
  game.updatePlayer(player, { speed });
  if (!isFirst) return;
  const origin = { source: playerHandle(player), controller: player, memory: BLANK_MEMORY };
  game.update({
    lasting: [...game.state.lasting, { ...origin, ability: SPEEDING_UP, duration: FOREVER, timestamp: game.tick() }],
  });
}

/** Gives one player the monarchy or the initiative, with its abilities, and takes it from whoever had it. */
export function designate(game: Game, designation: 'monarch' | 'initiative', player: string): void {
  const abilities = DESIGNATED[designation];
  game.updatePart('designations', { [designation]: player });
  const origin = { source: playerHandle(player), controller: player, memory: BLANK_MEMORY };
  const given = abilities.map((ability) => ({ ...origin, ability, duration: FOREVER, timestamp: game.tick() }));
  game.update({ lasting: [...game.state.lasting.filter(({ ability }) => !abilities.includes(ability)), ...given] });
}

export function becomeMonarch(game: Game, player: string): void {
  if (game.state.table.designations.monarch === player) return;
  designate(game, 'monarch', player);
  const isDethroned = ({ until }: Exiled): boolean => isPlayer(until) && !teamOf(game.state, until.id).includes(player);
  game.updateTable({
    exiledUntil: game.state.table.exiledUntil.map((one) => (isDethroned(one) ? { ...one, isDue: true } : one)),
  });
  game.log({
    kind: 'effect',
    objects: [playerHandle(player)],
    text: `${player} becomes the monarch.`,
    rules: [RULES.monarch],
  });
  reportDoing(game, 'become the monarch', playerHandle(player));
}

export function takeInitiative(game: Game, player: string): void {
  designate(game, 'initiative', player);
  game.log({
    kind: 'effect',
    objects: [playerHandle(player)],
    text: `${player} takes the initiative.`,
    rules: [RULES.initiative],
  });
  report(game, [{ kind: 'takeInitiative', subject: playerHandle(player), player }]);
}

/** The players who have goaded this creature. */
export function goadersOf(creature: Handle, { lasting }: State): string[] {
  return lasting.flatMap(({ ability, controller, memory }) =>
    ability === GOADED[0] && memory.bound.these?.some((one) => isSame(one, creature)) ? controller : [],
  );
}

/** A second goading by one player adds no requirement (701.15d). */
export function goad(creature: Handle, { game, source, controller }: Scope): void {
  if (goadersOf(creature, game.state).includes(controller)) return;
  const origin = { source, controller, memory: bind(BLANK_MEMORY, 'these', [creature]) };
  const requirements = GOADED.map(
    (ability): Lasting => ({ ...origin, ability, duration: { kind: 'yourNextTurn' }, timestamp: game.tick() }),
  );
  game.update({ lasting: [...game.state.lasting, ...requirements] });
}

/** Notes that the Ring has tempted a player at least so often, and gives them its emblem if they have none. */
export function giveRing(game: Game, owner: string, least: number): void {
  const { temptations = 0 } = game.player(owner);
  game.updatePlayer(owner, { temptations: Math.max(least, temptations) });
  if (temptations > 0) return;
  const card = cardOf({ ...BLANK_FACE, name: 'The Ring', abilities: THE_RING });
  addObject(game, { card, origin: 'hidden', owner, zone: 'command', status: FRESH });
}

export function pair(game: Game, one: Handle, other: Handle): void {
  game.updateStatus(one.id, { pairedWith: handleOf(other) });
  game.updateStatus(other.id, { pairedWith: handleOf(one) });
}
