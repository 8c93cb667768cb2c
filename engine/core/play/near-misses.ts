import type { ReplacementAbility, TriggeredAbility } from '../language/abilities';
import type { Dialect, Handle } from '../language/dialect';
import { dispatch } from '../language/dialect';
import type { Condition, Filter, Pattern } from '../language/phrases';
import { nameKey } from '../names';
import type { Active } from './active';
import { fits } from './evaluate';
import type { Game } from './game';
import { misfitsIn } from './misfits';
import { naming } from './naming';
import type { Scope } from './scope';
import { playerHandle } from './state';

/** Records why an ability let an event go by. It is looked for only where the scenario has questions. */

/** Past this many, only those of the objects that are asked about are kept. */
const MOST_MISSES = 40;

function isWanted<D extends Dialect>(parties: readonly Handle[], { setting, state, transcript }: Game<D>): boolean {
  const isAsked = ({ id }: Handle): boolean =>
    [id, state.objects.get(id)?.card.name ?? id].some((word) => setting.askedAbout.has(nameKey(word)));
  return setting.askedAbout.size > 0 && (transcript.nearMisses.length < MOST_MISSES || parties.some(isAsked));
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
    }));
  if (misses.length > 0)
    game.transcript = { ...game.transcript, nearMisses: [...game.transcript.nearMisses, ...misses] };
}
