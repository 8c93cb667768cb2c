import type { Handle } from '../../core/language/dialect';
import { canonical } from '../../core/language/tree';
import { type Active, activeAbilities, activeRules, activeScope } from '../../core/play/active';
import { doubtWithin } from '../../core/play/doubts';
import { covers, fits, holds } from '../../core/play/evaluate';
import { playerScope } from '../../core/play/scope';
import { BLANK_MEMORY, handleOf, isPlayer, isSame, type PastEvent, playerHandle } from '../../core/play/state';
import { announce, REFLEXIVE, trigger } from '../../core/play/triggers';
import { current, lastKnown } from '../../core/play/view';
import { RULES } from '../citations';
import { has } from '../keywords/meaning';
import type { Magic, Pattern, Triggered } from '../language/dialect';
import type { Doing } from '../language/patterns';
import { usesName } from '../language/phrases';
import { mentions } from '../language/searches';
import type { MagicEvent } from './events';
import type { Game, Scope, View } from './state';
import { doubtAbout, withinLimit } from './unclear';

/** 603.10. */
export function looksBack({ what }: Pattern): boolean {
  return what.verb === 'leave' || what.verb === 'counter' || what.how === 'cycling' || what.doing === 'phase out';
}

/** A state trigger fires when its state holds, unless it is already waiting or on the stack (603.8). */
export function noticeStates(game: Game): void {
  for (const active of activeAbilities(game, 'triggered')) {
    const { ability, source } = active;
    const scope = activeScope(game, active);
    if (!ability.terms?.state || !holds(ability.terms.state, scope) || !holds(ability.if, scope)) continue;
    // With its effect unread, the state might never end.
    doubtWithin(scope, ability.effect);
    if (mentions(ability.effect, 'unread')) continue;
    const underWay = [
      ...game.state.triggers,
      ...game.state.stack.map((item) => ({ ...item, ability: item.details.ability })),
    ];
    if (underWay.some((one) => isSame(one.source, source) && canonical(one.ability) === canonical(ability))) continue;
    const { log, step } = game.transcript;
    const wasMissed = log.some(
      (entry) => entry.kind === 'missed' && entry.step === step.number && entry.source === game.labelOf(source),
    );
    if (!wasMissed) trigger(active, [{ kind: 'step', subject: source }], scope);
  }
}

/** A team's step triggers an ability once, unless that speaks of the player whose step it is (805.4d). */
function isSharedStep(ability: Triggered, event: MagicEvent, scope: Scope): boolean {
  const { turn } = scope.game.state;
  if (event.kind !== 'step' || event.subject.id === turn || usesName(ability, 'subject') || usesName(ability, 'player'))
    return false;
  return ability.on.some((pattern) => fits(pattern, { ...event, subject: playerHandle(turn), player: turn }, scope));
}

/** 702.155a. */
function isSkippedChapter({ ability, source }: Active<Magic, 'triggered'>, { game }: Scope): boolean {
  const saga = ability.terms?.chapter ? current(game.view, source) : undefined;
  return (
    saga !== undefined &&
    has(saga.traits, 'read ahead') &&
    saga.object.enteredThisTurn &&
    saga.object.status.counters.lore !== ability.terms?.chapter
  );
}

/** "When you cycle this" triggers from the zone in which the card ends up, so the card must have it there (702.29c). */
function isLostOnCycling({ ability, source }: Active<Magic, 'triggered'>, event: MagicEvent, { game }: Scope): boolean {
  if (event.how !== 'cycling' || !isSame(source, event.subject)) return false;
  return !game.view.traitsOf(game.object(source.id)).abilities.some((had) => had.ability === ability);
}

/** Each enlisting triggers one instance of enlist, and they are all alike (702.154d). */
function isSpareEnlist(active: Active<Magic, 'triggered'>, { game, view }: Scope): boolean {
  const isEnlist = ({ ability, source }: typeof active): boolean =>
    ability.terms?.keyword === 'enlist' && isSame(source, active.source);
  return isEnlist(active) && activeAbilities(game, 'triggered', view).find(isEnlist)?.key !== active.key;
}

/** How many times an event makes an ability trigger, under effects that add to or stop that (603.2d). */
export function timesTriggered(active: Active<Magic, 'triggered'>, event: MagicEvent, own: Scope): number {
  const { game, view } = own;
  if (active.key === REFLEXIVE || active.ability.terms?.state) return 1;
  const isSpare = isSharedStep(active.ability, event, own) || isSpareEnlist(active, own);
  if (isSpare || isSkippedChapter(active, own) || isLostOnCycling(active, event, own)) return 0;
  const bearing = (kind: 'additionalTrigger' | 'noTrigger'): Scope[] =>
    activeRules(game, kind, view).flatMap(({ rule, scope }) => {
      if (rule.keyword && active.ability.terms?.keyword !== rule.keyword) return [];
      const isOf =
        !rule.of || (active.lasting === undefined && !isPlayer(active.source) && covers(rule.of, active.source, scope));
      // An ability that watches either end of a zone change is caused by that one change.
      const ends =
        event.kind === 'arrive' && event.from === 'battlefield'
          ? [
              {
                ...event,
                kind: 'leave',
                subject: { ...event.subject, incarnation: event.subject.incarnation - 1 },
              } as const,
            ]
          : [];
      return isOf && [event, ...ends].some((one) => !rule.pattern || fits(rule.pattern, one, scope)) ? [scope] : [];
    });
  const name = game.nameOf(active.source);
  const [stopper] = bearing('noTrigger');
  if (stopper) {
    game.log({
      kind: 'stopped',
      source: stopper.source,
      text: `${name} does not trigger, because of ${game.nameOf(stopper.source)}.`,
      rules: [RULES.cantWins],
      retriggered: active.source.id,
    });
    return 0;
  }
  const additions = bearing('additionalTrigger');
  for (const { source } of additions)
    game.log({
      kind: 'effect',
      source,
      text: `${game.nameOf(source)} makes ${name} trigger an additional time.`,
      rules: [RULES.extraTriggers],
      retriggered: active.source.id,
    });
  const isOneByOne = active.ability.on.some(({ what }) => what.oneByOne && what.verb === event.kind);
  return (1 + additions.length) * (isOneByOne ? withinLimit(event.amount ?? 1, 'triggers', own) : 1);
}

/** What has happened this turn is judged by the objects as they were then (608.2i). */
export function recall(events: readonly MagicEvent[], { view }: Game): PastEvent<Magic>[] {
  return events.map((event) => {
    const parties = [event.subject, event.agent].flatMap((handle) => (handle && lastKnown(view, handle)) ?? []);
    return parties.length > 0 ? { ...event, parties } : event;
  });
}

/** For events that nothing can replace, such as a cast or the start of a step. */
export function report(game: Game, events: readonly MagicEvent[], before?: View): void {
  for (const event of events) doubtAbout(event, game);
  announce(game, events, before);
}

export function reportDoing(game: Game, doing: Doing, subject: Handle, agent?: Handle, before?: View): void {
  report(
    game,
    [{ kind: 'perform', doing, subject: handleOf(subject), agent: agent && handleOf(agent), amount: 1 }],
    before,
  );
}

/** For an ability that has no source, such as a room's. */
export function triggerByRule(ability: Triggered, controller: string, game: Game): void {
  const source = playerHandle(controller);
  trigger(
    { ability, source, controller, memory: BLANK_MEMORY, key: REFLEXIVE },
    [{ kind: 'step', subject: source }],
    playerScope(game, controller),
  );
}
