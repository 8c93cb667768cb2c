import type { Handle } from '../../core/language/dialect';
import { didYouMean, nameKey } from '../../core/names';
import { resolve } from '../../core/play/evaluate';
import { reject } from '../../core/play/interruptions';
import { findObject } from '../../core/play/objects';
import { type Option, optionFor } from '../../core/play/options';
import { ask } from '../../core/play/questions';
import { handleOf, playerHandle, teamOf, turnOrder } from '../../core/play/state';
import { subjectOf, subjectsIn } from '../../core/play/view';
import type { Citation } from '../../core/result';
import { RULES } from '../citations';
import type { Ref } from '../language/dialect';
import type { Game, GameObject, Scope, State, Subject, View } from './state';

/** A location is a battlefield's id, or the name of the player whose base it is (198). */

export function isBase(state: State, location: string): boolean {
  return !state.objects.has(location);
}

export function locationHandle(state: State, location: string): Handle {
  const battlefield = state.objects.get(location);
  return battlefield ? handleOf(battlefield) : playerHandle(location);
}

export function locationName(game: Game, location: string): string {
  if (isBase(game.state, location)) return `${location}'s base`;
  const name = game.nameOf(game.object(location));
  return name === location ? `the ${name} battlefield` : name;
}

/** A battlefield is the one kind of object that is at its own location (199). */
export function battlefieldsOf(state: State): GameObject[] {
  return [...state.objects.values()].filter(({ id, status }) => status.at === id);
}

export function isUnit({ traits }: Subject): boolean {
  return traits.types.includes('Unit');
}

export function unitsIn(view: View): Subject[] {
  return subjectsIn(view, 'board').filter(isUnit);
}

export function unitsAt(view: View, location: string | null): Subject[] {
  const there = [...view.state.objects.values()].filter(
    ({ zone, status }) => zone === 'board' && status.at === location,
  );
  return there.map((object) => subjectOf(view, object)).filter(isUnit);
}

/** The players who have units at a location. */
export function playersAt(view: View, location: string): string[] {
  return [...new Set(unitsAt(view, location).flatMap(({ traits }) => traits.controller ?? []))];
}

/** Whether a player's unit would be a third party at a battlefield, or join a teammate's (449.2, 464.2). */
export function isClosedTo(view: View, location: string, player: string): boolean {
  if (isBase(view.state, location)) return location !== player;
  const { showdown } = view.state.table;
  const fighting =
    showdown?.at === location && showdown.combat ? [showdown.combat.attacker, showdown.combat.defender] : [];
  const others = new Set([...playersAt(view, location), ...fighting].filter((other) => other !== player));
  return others.size >= 2 || teamOf(view.state, player).some((name) => others.has(name));
}

/** A unit contests a battlefield that its player does not control, unless another got there first (190.3.a). */
export function markContested(game: Game): void {
  for (const { id, controller, status } of battlefieldsOf(game.state)) {
    if (status.contestedBy !== null) continue;
    const present = playersAt(game.view, id).filter((player) => player !== controller);
    const contestedBy = turnOrder(game.state).find((player) => present.includes(player));
    if (contestedBy === undefined) continue;
    game.updateStatus(id, { contestedBy });
    const text = `${contestedBy} contests ${locationName(game, id)}.`;
    game.log({ kind: 'contested', objects: [game.object(id)], text, rules: [RULES.contested] });
  }
}

/** Sets where a permanent is, along with whatever is attached to it (719.3). */
export function relocate(game: Game, id: string, at: string): void {
  game.updateStatus(id, { at });
  for (const object of game.state.objects.values()) if (object.attachedTo === id) relocate(game, object.id, at);
}

export function askLocation(
  { game, source, via }: Scope,
  by: string,
  text: string,
  locations: readonly string[],
  ...rules: readonly Citation[]
): string | undefined {
  const options = locations.map(
    (location): Option =>
      isBase(game.state, location)
        ? { value: 'base', label: locationName(game, location), aliases: [location] }
        : optionFor(game, game.object(location)),
  );
  if (options.length === 0) return undefined;
  const [index = 0] = ask(game, { kind: 'pick', by, source: via ?? source, text, options, rules });
  return locations[index];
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

/** The locations that a phrase stands for. */
export function locationsOf(ref: Ref, scope: Scope): string[] {
  return resolve(ref, scope).map(({ id }) => id);
}
