import { listOf } from '../../core/describer/english';
import type { Handle } from '../../core/language/dialect';
import { activeRules } from '../../core/play/active';
import { covers, playersOf } from '../../core/play/evaluate';
import { reject } from '../../core/play/interruptions';
import { restrictionOn } from '../../core/play/restrictions';
import type { Ruling } from '../../core/play/ruleset';
import { handleOf, opponentsOf } from '../../core/play/state';
import { subjectOf } from '../../core/play/view';
import type { Citation } from '../../core/result';
import { RULES } from '../citations';
import { keywordValue } from '../keywords/meaning';
import type { GameEvent } from '../play/events';
import { isBase, isUnit, playersAt, unitsAt } from '../play/locations';
import type { Game, Subject } from '../play/state';

/** The order in which one side's units are assigned combat damage (467.2.c.6). */

export const FIRST = 0;
export const MIDDLE = 1;
export const LAST = 2;

const KEYWORDS = [
  { keyword: 'Tank', rank: FIRST, rule: RULES.tank, place: 'before' },
  { keyword: 'Backline', rank: LAST, rule: RULES.backline, place: 'after' },
] as const;

export interface Ranked {
  readonly unit: Subject;
  /** When it may be assigned damage. A unit with both Tank and Backline has a choice (467.2.c.8). */
  readonly ranks: readonly number[];
}

export function combatDamageTo({ object }: Subject, amount: number, player: string): GameEvent {
  return { kind: 'damage', subject: handleOf(object), amount, player, combat: true, at: object.status.at };
}

/** What has this player ignore the keyword where the unit is. */
function ignorer({ object }: Subject, keyword: string, player: string, game: Game): Handle | undefined {
  const battlefield = game.object(object.status.at ?? '');
  return activeRules(game, 'ignore').find(
    ({ rule, scope }) =>
      rule.keyword === keyword &&
      playersOf(rule.players, scope).includes(player) &&
      covers(rule.for, battlefield, scope),
  )?.scope.source;
}

/** A unit that cannot be dealt damage is left out (467.2.c.10). */
export function ranked(units: readonly Subject[], player: string, game: Game): Ranked[] {
  return units
    .filter((unit) => !restrictionOn(combatDamageTo(unit, 1, player), game))
    .map((unit) => {
      const ranks = KEYWORDS.flatMap(({ keyword, rank }) =>
        keywordValue(unit.traits, keyword) > 0 && !ignorer(unit, keyword, player, game) ? rank : [],
      );
      return { unit, ranks: ranks.length > 0 ? ranks : [MIDDLE] };
    });
}

export function rankFrom({ ranks }: Ranked, reached: number): number {
  return ranks.find((rank) => rank >= reached) ?? LAST;
}

/** The units that may be assigned damage next, given the rank that has been reached. */
export function nextInLine<Unit extends Ranked>(waiting: readonly Unit[], reached: number): Unit[] {
  const due = Math.min(...waiting.map(({ ranks }) => ranks.at(-1) ?? LAST));
  return waiting.filter((victim) => rankFrom(victim, reached) <= due);
}

/** Who would assign it damage. Once damage has been assigned, the board no longer shows the order that there was. */
function assignerTo(unit: Subject, game: Game): string {
  const { at, combat } = unit.object.status;
  const foes = opponentsOf(game.state, unit.traits.controller ?? '');
  const isThere = at !== null && unit.object.zone === 'board' && isUnit(unit) && !isBase(game.state, at);
  const present = isThere ? playersAt(game.view, at).filter((player) => foes.includes(player)) : [];
  const [player, other] = present.length > 0 ? present : foes;
  const isOver = !combat && game.transcript.log.some(({ kind }) => kind === 'assigned');
  return isThere && !isOver && player && !other
    ? player
    : reject(`${unit.traits.name} is not a unit in a combat that is still open.`, 'of');
}

/** Whether a unit may be assigned combat damage before the others on its side. */
export function assignedFirst({ id }: Handle, game: Game): Ruling {
  const unit = subjectOf(game.view, game.object(id));
  const player = assignerTo(unit, game);
  const ruling = (value: boolean, reason: string, ...rules: readonly Citation[]): Ruling => ({
    value,
    grounds: { reason, rules },
  });
  const barred = restrictionOn(combatDamageTo(unit, 1, player), game);
  if (barred) return ruling(false, barred.reason, ...barred.rules);
  const side = unitsAt(game.view, unit.object.status.at).filter(
    ({ traits }) => !opponentsOf(game.state, unit.traits.controller ?? '').includes(traits.controller ?? ''),
  );
  const all = ranked(side, player, game);
  if (all.length === 1)
    return ruling(true, 'No other unit on its side can be assigned the damage.', RULES.combatDamage);
  const remarks = KEYWORDS.flatMap(({ keyword, rule, place }) => {
    const names = all.flatMap(({ unit: { traits } }) => (keywordValue(traits, keyword) > 0 ? traits.name : []));
    if (names.length === 0) return [];
    const has = `${listOf(names)} ${names.length > 1 ? 'have' : 'has'} ${keyword}`;
    const source = ignorer(unit, keyword, player, game);
    return source
      ? { text: `${has}, but ${player} ignores that because of ${game.nameOf(source)}.`, rules: [RULES.ignoring, rule] }
      : { text: `${has}, and must be assigned lethal damage ${place} any unit without it.`, rules: [rule] };
  });
  const line = nextInLine(all, FIRST).map((one) => one.unit);
  const value = line.some(({ object }) => object.id === id);
  const free = value && line.length > 1 && `${player} chooses among ${listOf(line.map(({ traits }) => traits.name))}.`;
  const texts = remarks.length > 0 ? remarks.map(({ text }) => text) : ['No unit on its side has Tank or Backline.'];
  return ruling(
    value,
    [...texts, ...(free ? [free] : [])].join(' '),
    ...remarks.flatMap(({ rules }) => rules),
    remarks.length > 0 ? RULES.assignmentOrder : RULES.lethalFirst,
  );
}
