import type { Handlers } from '../../core/language/dialect';
import { amountOf, covers, holds, knownOf, playersOf, resolve } from '../../core/play/evaluate';
import { coreAmounts, coreConditions } from '../../core/play/phrases';
import { viewOf } from '../../core/play/scope';
import { isSame, turnOrder } from '../../core/play/state';
import { noteTotal, uncounted } from '../../core/play/unstated';
import { lastKnown } from '../../core/play/view';
import type { Amount, Condition, Ref, Riftbound } from '../language/dialect';
import type { Tally } from '../language/phrases';
import { doubtNamedTag } from '../layers/naming';
import { withBonus } from './bonus-damage';
import { canPay } from './costs';
import type { GameEvent } from './events';
import { statOf } from './filters';
import { fitted, shareController, thisTurn } from './history';
import { locationHandle } from './locations';
import { playMemory, readable } from './references';
import { runesOf } from './runes';
import type { Scope, Subject } from './state';
import { identify, matchesOrAsk, splitFilter } from './unnamed';
import { victoryScore } from './victory';

const TALLIES: Readonly<Record<Tally, (player: string, scope: Scope) => number>> = {
  points: (player, scope) => playerIn(scope, player, 'points'),
  xp: (player, scope) => playerIn(scope, player, 'xp'),
  runes: (player, scope) => {
    noteTotal(scope.game, player, 'runes');
    return runesOf(player, viewOf(scope));
  },
  hand: (player, scope) =>
    playerIn(scope, player, 'hand') +
    [...viewOf(scope).state.objects.values()].filter(({ zone, owner }) => zone === 'hand' && owner === player).length,
  turns: (player, scope) => {
    const { state } = viewOf(scope);
    scope.game.assume(`It is turn ${state.turnNumber} of the game, counting every player's turns.`);
    const turnsAgo = (state.players.length - turnOrder(state).indexOf(player)) % state.players.length;
    return Math.max(0, Math.ceil((state.turnNumber - turnsAgo) / state.players.length));
  },
};

function playerIn(scope: Scope, name: string, field: 'points' | 'xp' | 'runes' | 'hand'): number {
  noteTotal(scope.game, name, field);
  return viewOf(scope).state.players.find((player) => player.name === name)?.[field] ?? 0;
}

/** The objects that a phrase covers, with the judge's word on any unnamed card that the effect has seen. */
function counted(ref: Ref, scope: Scope): number {
  if (ref.kind !== 'each' || scope.view) return resolve(ref, scope).length;
  const { back } = splitFilter(ref.filter);
  const isSeen = (subject: Subject): boolean => subject.object.zone === 'deck';
  const seen = knownOf({ kind: 'each', filter: back }, scope).filter(isSeen);
  return seen.length > 0
    ? seen.filter((card) => matchesOrAsk(ref.filter, card, scope)).length
    : resolve(ref, scope).length;
}

export const AMOUNTS: Handlers<Exclude<Amount, number>, [Scope], number> = {
  ...coreAmounts<Riftbound>(),
  count: ({ of }, scope) => counted(of, scope) + uncounted(of, scope),
  statOf: ({ stat, of }, scope) => {
    const noted = of.kind === 'bound' ? playMemory(scope).numbers[`${of.name} ${stat}`] : undefined;
    if (noted !== undefined) return noted;
    const subjects = readable(of, scope).map((subject) => (scope.view ? subject : identify(scope, subject)));
    if (subjects.length === 0 && of.kind !== 'each') return Number.NaN;
    return subjects.reduce((sum, subject) => sum + statOf(subject, stat), uncounted(of, scope));
  },
  tally: ({ what, of }, scope) => Math.max(0, ...playersOf(of, scope).map((player) => TALLIES[what](player, scope))),
  victoryScore: (_, scope) => victoryScore(scope.game, viewOf(scope)),
  tagsAmong: ({ tags, of }, scope) => {
    const subjects = knownOf(of, scope);
    const present = new Set(subjects.flatMap(({ traits }) => traits.tags));
    for (const { object } of subjects)
      doubtNamedTag(
        object,
        tags.filter((tag) => !present.has(tag)),
        scope,
      );
    return Math.min(tags.length, tags.filter((tag) => present.has(tag)).length + uncounted(of, scope));
  },
  excessDamage: (_, scope) => viewOf(scope).state.table.showdown?.combat?.excess[scope.controller] ?? 0,
  withBonus: ({ amount, against }, scope) => withBonus(amountOf(amount, scope), knownOf(against, scope), scope),
  timesThisTurn: ({ pattern }, scope) => thisTurn(pattern, scope).length,
  oneIf: ({ condition }, scope) => Number(holds(condition, scope)),
  totalThisTurn: ({ pattern }, scope) => thisTurn(pattern, scope).reduce((sum, event) => sum + (event.amount ?? 0), 0),
};

export const CONDITIONS: Handlers<Condition, [Scope], boolean> = {
  ...coreConditions<Riftbound>(),
  matches: ({ ref, filter }, scope) => {
    const subjects = readable(ref, scope);
    return subjects.length > 0 && subjects.every((subject) => matchesOrAsk(filter, subject, asItWas(subject, scope)));
  },
  some: ({ ref, filter }, scope) => readable(ref, scope).some((subject) => matchesOrAsk(filter, subject, scope)),
  paid: (_, scope) => lastKnown(viewOf(scope), scope.source)?.object.status.play?.paid ?? false,
  legion: (_, scope) =>
    thisTurn({ what: { kind: 'finalize' }, player: { kind: 'you' } }, scope).some(
      ({ subject }) => !isSame(subject, scope.source) && !lastKnown(viewOf(scope), subject)?.object.token,
    ),
  attachedThisTurn: ({ ref }, scope) => thisTurn({ what: { kind: 'attach' }, subject: ref }, scope).length > 0,
  during: ({ phase }, scope) => viewOf(scope).state.table.phase === phase,
  showdown: ({ at, combat }, scope) => {
    const { state } = viewOf(scope);
    const { showdown } = state.table;
    if (!showdown || (combat && !showdown.combat)) return false;
    return !at || covers(at, locationHandle(state, showdown.at), scope);
  },
  wasSaid: ({ word }, { memory }) => memory.words.said === word,
  atOnce: ({ least, pattern }, scope) => {
    const { history } = scope.game.state;
    const moment = history.at(-1)?.moment;
    return history.filter((event) => event.moment === moment && fitted(pattern, event, scope)).length >= least;
  },
  nthTime: ({ n, pattern, perController }, scope) => {
    const [subject] = scope.memory.bound.subject ?? [];
    const counts = (event: GameEvent): boolean =>
      !perController || (!!subject && shareController(event.subject, subject, scope.game.view));
    const nth = thisTurn(pattern, scope).filter(counts)[n - 1];
    return !!nth && !!subject && nth.moment === scope.game.state.history.at(-1)?.moment && isSame(nth.subject, subject);
  },
  affords: ({ costs }, scope) => canPay(costs, scope),
  isPlayer: ({ who, among }, scope) => playersOf(who, scope).some((name) => playersOf(among, scope).includes(name)),
};

/** A Deathknell's past tense speaks of the board as it was when the source died (808.1.c.2). */
function asItWas({ object }: Subject, scope: Scope): Scope {
  const { lastSeen } = scope.game.state.objects.get(object.id)?.status ?? {};
  return lastSeen && !scope.view && lastSeen.state.objects.get(object.id) === object
    ? { ...scope, view: lastSeen }
    : scope;
}
