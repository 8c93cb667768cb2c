import { type Dialect, dispatch } from '../language/dialect';
import type { Citation } from '../result';
import { type Active, activeAbilities, activeScope, hasUsesLeft, spendUse } from './active';
import { doubtWithin } from './doubts';
import { fits, holds } from './evaluate';
import type { Game } from './game';
import { naming } from './naming';
import { noteNearMiss } from './near-misses';
import { type Option, optionFor } from './options';
import { ask, askMay } from './questions';
import { replacementResemblance } from './resemblance';
import { bindEvent, type Scope } from './scope';
import { isPlayer } from './state';
import { lastKnown } from './view';

/** An event on its way to happening. */
export interface Proposal<D extends Dialect> {
  readonly event: D['event'];
  /** Keys of the replacements that have had their one chance at it, or at an event that it replaced. */
  readonly applied: readonly string[];
}

/** A replacement effect that could apply to a proposed event. */
export interface Offer<D extends Dialect> {
  readonly proposal: Proposal<D>;
  readonly active: Active<D, 'replacement'>;
  /** Rules to cite if it is taken. A game adds those that made it come next. */
  readonly rules: readonly Citation[];
}

export function offersFor<D extends Dialect>(proposal: Proposal<D>, game: Game<D>): Offer<D>[] {
  const { event, applied } = proposal;
  const actives = [...activeAbilities(game, 'replacement'), ...(game.rules.extraReplacements?.(event, game) ?? [])];
  const untried = [...new Map(actives.map((active) => [active.key, active])).values()].filter(
    (active) => !applied.includes(active.key) && hasUsesLeft(game, active),
  );
  if (untried.length === 0) return [];
  const view = game.rules.outlook?.(event, game) ?? game.view;
  return untried
    .filter((active) => {
      const scope = activeScope(game, active, view);
      const applies =
        active.ability.on.some((pattern) => fits(pattern, event, scope)) &&
        holds(active.ability.if, { ...scope, memory: bindEvent(active.memory, event) });
      if (!applies) noteNearMiss(active, event, scope);
      return applies;
    })
    .map((active) => ({ proposal, active, rules: [] }));
}

/** Applies a replacement, and gives what is left of the event. */
export function takeOffer<D extends Dialect>({ proposal, active, rules }: Offer<D>, game: Game<D>): Proposal<D>[] {
  const { event } = proposal;
  const { revision, optional } = active.ability;
  const applied = [...proposal.applied, active.key];
  const memory = bindEvent(active.memory, event);
  const scope: Scope<D> = { ...activeScope(game, active), memory, applied, replacing: event };
  const source = active.via ?? active.source;
  const before = game.rules.foretell(event, game);
  // The subject has just been named, and so stays "it".
  const after = naming(scope, ['subject']).revision(revision);
  const cited = [game.rules.cite.replacement, ...(game.rules.citeFor?.(active.ability) ?? []), ...rules];
  const entry = { source, objects: [event.subject], rules: cited };
  doubtWithin(scope, revision);
  if (optional && !askMay(scope, active.controller, after)) return [{ event, applied }];
  spendUse(game, active);
  game.log({ ...entry, kind: 'replaced', before, after, text: `${before}. ${game.nameOf(source)} applies: ${after}.` });
  return dispatch(game.rules.revisions, revision, event, scope).map((revised) => ({ event: revised, applied }));
}

/** The player whom an event acts on, or who controls what it acts on. */
export function affectedPlayer<D extends Dialect>({ subject }: D['event'], game: Game<D>): string {
  if (isPlayer(subject)) return subject.id;
  const known = lastKnown(game.view, subject);
  return known?.traits.controller ?? known?.object.owner ?? game.state.turn;
}

/** Asks which of the replacements that want one event applies first. */
export function askFirstOffer<D extends Dialect>(
  offers: readonly Offer<D>[],
  by: string,
  game: Game<D>,
  rule: Citation,
): Offer<D> | undefined {
  const [first] = offers;
  if (!first || offers.length === 1) return first;
  const { event } = first.proposal;
  const options = offers.map(({ active }): Option => {
    const option = optionFor(game, active.via ?? active.source);
    const label = `${option.label}: ${game.rules.say.revision(active.ability.revision)}`;
    return { ...option, label, like: replacementResemblance(game, active) };
  });
  const text = `${game.rules.foretell(event, game)}. Which replacement effect does ${by} apply first?`;
  const [index = 0] = ask(game, { kind: 'order', by, source: event.subject, text, options, rules: [rule] });
  const offer = offers[index] ?? first;
  return { ...offer, rules: [...offer.rules, rule] };
}
