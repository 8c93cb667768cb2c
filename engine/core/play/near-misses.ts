import { isMap } from '../fields';
import type { Action, ReplacementAbility, TriggeredAbility } from '../language/abilities';
import type { Dialect, Handle } from '../language/dialect';
import { dispatch } from '../language/dialect';
import type { Condition, CoreRef, Filter, Pattern } from '../language/phrases';
import { mentions, nodesOf } from '../language/tree';
import { nameKey } from '../names';
import type { Active } from './active';
import { howItFits, howItStands } from './as-found';
import { covers, fits, holds } from './evaluate';
import type { Game } from './game';
import { misfitsIn } from './misfits';
import { naming } from './naming';
import type { Ruleset } from './ruleset';
import { bindEvent, type Scope } from './scope';
import { playerHandle } from './state';
import type { NearMiss } from './transcript';
import { subjectsIn } from './view';

/** Records why an ability let an event go by. It is looked for only where the scenario has questions. */

/** Past this many, only those of the objects that are asked about are kept. */
const MOST_MISSES = 40;

const isAsked = <D extends Dialect>({ id }: Handle, { setting, state }: Game<D>): boolean =>
  [id, state.objects.get(id)?.card.name ?? id].some((word) => setting.askedAbout.has(nameKey(word)));

function isWanted<D extends Dialect>(parties: readonly Handle[], game: Game<D>): boolean {
  const { setting, transcript } = game;
  return (
    setting.askedAbout.size > 0 &&
    (transcript.nearMisses.length < MOST_MISSES || parties.some((one) => isAsked(one, game)))
  );
}

/** An effect on "a creature dealt damage this way" is told by the kind of object that it asks for, and not by a list. */
function widened<D extends Dialect>(pattern: Pattern<D>): Pattern<D> {
  const { subject } = pattern;
  return subject && 'filter' in subject
    ? { ...pattern, subject: { kind: 'each', filter: subject.filter as Filter<D> } }
    : pattern;
}

/** For an event of the right kind that a pattern, or the condition on it, did not fit. */
export function noteNearMiss<D extends Dialect>(
  active: Active<D, 'triggered'> | Active<D, 'replacement'>,
  event: D['event'],
  scope: Scope<D>,
): void {
  const { game } = scope;
  const { kind, on, if: condition } = active.ability as TriggeredAbility<D> | ReplacementAbility<D>;
  const source = active.via ?? active.source;
  const about = kind === 'triggered' ? source : event.subject;
  if (!isWanted([about, source], game)) return;
  const pattern = on
    .map(widened)
    .find((one) => one.subject?.kind !== 'self' && dispatch(game.rules.occurrences, one.what, event, scope));
  const isFitting = on.some((one) => fits(one, event, scope));
  if (!isFitting && !pattern) return;
  const say = naming(scope);
  const does =
    kind === 'triggered' ? `${game.nameOf(source)} triggers only` : `The effect of ${game.nameOf(source)} applies only`;
  const misfits = pattern && !isFitting ? misfitsIn(pattern, event, scope) : [];
  const text =
    isFitting && condition
      ? `${does} if ${say.condition(condition)}, and that is not so.`
      : pattern && misfits.length > 0 && `${does} when ${say.pattern(pattern)}, and ${misfits[0]}.`;
  if (!text) return;
  const rules = [...(game.rules.citeFor?.(active.ability) ?? []), game.rules.cite[kind]];
  const miss = {
    about: about.id,
    source: source.id,
    kind: kind === 'triggered' ? 'trigger' : kind,
    text,
    rules,
    distance: misfits.length,
    fact:
      isFitting && condition ? howItStands(condition, { ...scope, memory: bindEvent(scope.memory, event) }) : undefined,
  } as const;
  game.transcript = { ...game.transcript, nearMisses: [...game.transcript.nearMisses, miss] };
}

/** For an instruction that was skipped because its condition failed, and so spared any things that it targets. */
export function noteUnmet<D extends Dialect>(condition: Condition<D>, scope: Scope<D>): void {
  const { game, memory, via } = scope;
  const source = via ?? scope.source;
  const targets = Object.entries(memory.bound).flatMap(([name, handles]) => (name.startsWith('target') ? handles : []));
  const misses = (targets.length > 0 ? targets : [playerHandle(scope.controller)])
    .filter((one) => isWanted([one, source], game))
    .map(({ id }) => ({
      about: id,
      source: source.id,
      kind: 'condition' as const,
      text: `${game.nameOf(source)} does that only if ${naming(scope).condition(condition)}, and that is not so.`,
      rules: [game.rules.cite.choices],
      distance: 0,
      fact: howItStands(condition, scope),
    }));
  if (misses.length > 0)
    game.transcript = { ...game.transcript, nearMisses: [...game.transcript.nearMisses, ...misses] };
}

/** Whether the condition on an instruction holds, with a note of how things stood. */
export function checked<D extends Dialect>(condition: Condition<D>, scope: Scope<D>): boolean {
  const { game, via, source } = scope;
  const isMet = holds(condition, scope);
  const { checks } = game.transcript;
  if (game.setting.askedAbout.size === 0 || checks.length >= MOST_MISSES || mentions(condition, 'did')) return isMet;
  const fact = howItStands(condition, scope);
  game.transcript = { ...game.transcript, checks: [...checks, { source: (via ?? source).id, isMet, fact }] };
  return isMet;
}

type Sweep<D extends Dialect> = CoreRef<D> & { readonly kind: 'each' };

/** What an instruction acts on by its kind. Amounts, and the instructions within it, are not looked into. */
function sweepsIn<D extends Dialect>(node: object): Sweep<D>[] {
  return Object.values(node)
    .flat()
    .flatMap((part: unknown) => {
      if (!isMap(part)) return [];
      if (part.kind === 'each') return [part as Sweep<D>];
      return part.kind === undefined || part.kind === 'both' ? sweepsIn<D>(part) : [];
    });
}

/** For an instruction about each thing of a kind, why what is asked about is not of that kind. */
function noteSpared<D extends Dialect>(action: Action<D>, scope: Scope<D>): void {
  const { game, via, source } = scope;
  const [ref, another] = sweepsIn<D>(action);
  if (!ref || another || nodesOf(ref.filter, 'zone').some(({ zone }) => zone !== game.rules.inPlay)) return;
  const misses = subjectsIn(game.view, game.rules.inPlay).flatMap(({ object }): NearMiss[] => {
    const text = isAsked(object, game) && !covers(ref, object, scope) && howItFits(ref, object, scope);
    return text ? [{ about: object.id, source: (via ?? source).id, kind: 'sweep', distance: 1, text, rules: [] }] : [];
  });
  if (misses.length > 0)
    game.transcript = { ...game.transcript, nearMisses: [...game.transcript.nearMisses, ...misses] };
}

/** A game's instructions, each of which first notes what it is about to pass over. */
export function notingSpared<D extends Dialect>(actions: Ruleset<D>['actions']): Ruleset<D>['actions'] {
  const noting = (action: Action<D>, scope: Scope<D>): boolean => {
    const { setting, transcript } = scope.game;
    if (setting.askedAbout.size > 0 && transcript.nearMisses.length < MOST_MISSES) noteSpared(action, scope);
    return dispatch(actions, action, scope);
  };
  return { ...actions, ...Object.fromEntries(Object.keys(actions).map((kind) => [kind, noting])) };
}
