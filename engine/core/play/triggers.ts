import { groupBy } from '../groups';
import type { TriggeredAbility } from '../language/abilities';
import type { Dialect } from '../language/dialect';
import { canonical, mentions } from '../language/tree';
import { nameKey } from '../names';
import type { Citation } from '../result';
import { type Active, activeAbilities, activeScope, hasUsesLeft, spendUse } from './active';
import { howItStands } from './as-found';
import { spend } from './budget';
import { doubtWithin } from './doubts';
import { fits, holds } from './evaluate';
import type { Game } from './game';
import { noteMiss } from './missed';
import { naming } from './naming';
import { noteNearMiss } from './near-misses';
import { type Option, optionFor } from './options';
import { ask } from './questions';
import { triggerResemblance } from './resemblance';
import { bindEvent, type Scope } from './scope';
import { handleOf, isPlayer, type Memory, playerHandle, type Trigger, turnOrder } from './state';
import type { View } from './view';

/** The key of an ability that an effect makes and triggers at once. */
export const REFLEXIVE = 'reflexive';

/** Records events that have happened, and collects the abilities that they trigger. */
export function announce<D extends Dialect>(
  game: Game<D>,
  events: readonly D['event'][],
  before: View<D> = game.view,
): void {
  if (events.length === 0) return;
  const past = game.rules.recall?.(events, game) ?? events;
  game.update({ history: [...game.state.history, ...past] });
  const after = game.view;
  const seen = new Set<string>();
  for (const [view, back] of [[before, true] as const, [after, false] as const]) {
    for (const active of activeAbilities(game, 'triggered', view)) {
      const { ability } = active;
      const patterns = ability.on.filter((pattern) => game.rules.looksBack(pattern, ability) === back);
      const scope = activeScope(game, active, view);
      const fitting = events.filter(
        (event, index) =>
          !seen.has(`${active.key}@${index}`) && patterns.some((pattern) => fits(pattern, event, scope)),
      );
      const causes = fitting.filter((event) =>
        holds(ability.if, { ...scope, memory: bindEvent(active.memory, event) }),
      );
      for (const event of causes) seen.add(`${active.key}@${events.indexOf(event)}`);
      if (causes.length === 0 && fitting[0])
        noteUnmet(active, { ...scope, memory: bindEvent(active.memory, fitting[0]) });
      else if (causes.length === 0 && patterns.length > 0)
        for (const event of events) noteNearMiss(active, event, scope);
      for (const batch of batchesOf(causes, ability)) trigger(active, batch, scope);
    }
  }
}

function batchesOf<D extends Dialect>(
  events: readonly D['event'][],
  { batched, per }: TriggeredAbility<D>,
): D['event'][][] {
  return [...groupBy(events, (event) => (per ? event[per]?.id : batched || event)).values()];
}

function noteUnmet<D extends Dialect>({ ability, source, via }: Active<D, 'triggered'>, scope: Scope<D>): void {
  const { game } = scope;
  if (!ability.if) return;
  const fact = game.setting.askedAbout.size > 0 ? howItStands(ability.if, scope) : undefined;
  const text = `${game.nameOf(via ?? source)} does not trigger: it would only if ${game.rules.say.condition(ability.if)}.`;
  game.log({
    kind: 'unmet',
    source: via ?? source,
    text,
    rules: [game.rules.cite.triggerCondition],
    fact,
  });
}

/** Makes an ability trigger for these events, unless the players missed it. */
export function trigger<D extends Dialect>(
  active: Active<D, 'triggered'>,
  events: D['event'][],
  scope: Scope<D>,
): void {
  const { game } = scope;
  const [event] = events;
  if (!event) return;
  if (!hasUsesLeft(game, active)) {
    const text = `${game.nameOf(active.source)} has already triggered as often as it can this turn.`;
    if (active.lasting === undefined)
      game.log({ kind: 'unmet', source: active.source, text, rules: [game.rules.cite.triggered] });
    return;
  }
  const times = game.rules.timesTriggered?.(active, event, scope) ?? 1;
  if (times === 0) return;
  spendUse(game, active);
  const { ability, source, controller, via } = active;
  const named = via ?? source;
  const rules = [game.rules.cite.triggered, ...(game.rules.citeFor?.(ability) ?? [])];
  const entry = { source: named, objects: events.map(({ subject }) => subject), rules };
  const words = game.rules.say.ability(ability);
  if (wasMissed(optionFor(game, named), game)) {
    game.log({ ...entry, kind: 'missed', text: `The players missed the trigger of ${game.nameOf(named)}: ${words}.` });
    noteMiss(active, game);
    return;
  }
  doubtWithin(scope, ability.effect);
  const memory = rememberEvents(active.memory, events, game);
  const isOwn = active.lasting === undefined && active.key !== REFLEXIVE && game.setting.askedAbout.size > 0;
  const pattern = isOwn && (ability.on.find((one) => fits(one, event, scope)) ?? ability.on[0]);
  const own = pattern ? { trigger: { of: source.id, when: naming(scope).pattern(pattern) } } : {};
  for (let count = 0; count < times; count++) {
    game.update({ triggers: [...game.state.triggers, { ability, event, source, controller, via, memory }] });
    game.log({ ...entry, ...own, kind: 'triggered', text: `${game.nameOf(named)} triggers: ${words}.` });
  }
}

function wasMissed<D extends Dialect>({ aliases = [] }: Option, game: Game<D>): boolean {
  const missed = game.transcript.step.options.miss ?? [];
  return missed.some((word) => aliases.some((alias) => nameKey(alias) === nameKey(word)));
}

/** A trigger can find what its event moved, in the zone to which it went. */
function rememberEvents<D extends Dialect>(base: Memory, events: readonly D['event'][], game: Game<D>): Memory {
  const now = events.flatMap(({ subject }) => (isPlayer(subject) ? [] : (game.state.objects.get(subject.id) ?? [])));
  return { ...bindEvent(base, ...events), followed: [...base.followed, ...now.map(handleOf)] };
}

/**
 * Takes the waiting triggers in the order in which they go on the stack: player by player in turn
 * order, each player ordering their own.
 */
export function takeTriggers<D extends Dialect>(game: Game<D>, rule: Citation): Trigger<D>[] {
  const { triggers } = game.state;
  spend(game, 'triggerRounds');
  game.update({ triggers: [] });
  if (triggers.length > 1) {
    const text =
      "Several abilities triggered: each player puts theirs on in turn order, so the last player's resolve first.";
    game.log({ kind: 'ordered', text, rules: [rule] });
  }
  for (const { source, controller } of triggers.filter((one) => game.player(one.controller).out))
    game.log({
      kind: 'removed',
      source,
      text: `The trigger of ${game.nameOf(source)} would be ${controller}'s, who has left the game, so it never happens.`,
      rules: [game.rules.cite.leaving ?? rule],
    });
  const sides = game.rules.sides?.(game.state) ?? turnOrder(game.state).map((name) => [name]);
  return sides.flatMap((side) => {
    const waiting = triggers.filter((one) => side.includes(one.controller));
    const by = waiting[0]?.controller ?? '';
    const ordered: Trigger<D>[] = [];
    if (waiting.length < 2) return waiting;
    const options = waiting.map((one) => triggerOption(one, game));
    while (waiting.length > 0) {
      const text = `Which of ${by}'s triggered abilities resolves ${ordered.length === 0 ? 'first' : 'next'}?`;
      const question = { by, source: playerHandle(by), text, options, orders: ordersOf(options), rules: [rule] };
      const [index = 0] = ask(game, { kind: 'order', ...question });
      options.splice(index, 1);
      ordered.unshift(...waiting.splice(index, 1));
    }
    return ordered;
  });
}

/** How many different orders these can be put in. */
function ordersOf(options: readonly Option[]): number {
  const places = [...groupBy(options, ({ like }) => like).values()].flatMap((group) => group.map((_, n) => n + 1));
  return Math.round(places.reduce((orders, place, index) => (orders * (index + 1)) / place, 1));
}

/** Two triggers are alike when they say the same and do not speak of what sets them apart. */
function triggerOption<D extends Dialect>(trigger: Trigger<D>, game: Game<D>): Option {
  const { ability, source, via, memory } = trigger;
  const option = optionFor(game, via ?? source);
  const remembered = mentions([ability.effect, ability.if], 'bound', 'remembered') ? memory : null;
  const about = remembered?.bound.subject?.map((subject) => game.nameOf(subject)).join(', ');
  return {
    ...option,
    label: `${option.label}: ${game.rules.say.action(ability.effect)}${about ? ` (${about})` : ''}`,
    alike: canonical([ability.effect, ability.if, source, remembered]),
    like: triggerResemblance(game, trigger),
  };
}
