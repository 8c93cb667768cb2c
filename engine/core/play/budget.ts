import { listOf } from '../describer/english';
import type { Dialect } from '../language/dialect';
import type { Game } from './game';
import { Interrupted } from './interruptions';

/** What one step may use before it is taken to be a loop. */
const BUDGET = { work: 3000, triggerRounds: 150 } as const;

export type Spending = Readonly<Record<keyof typeof BUDGET, number>>;

export function spend<D extends Dialect>(game: Game<D>, what: keyof typeof BUDGET): void {
  const { used } = game.transcript.step;
  game.updateStep({ used: { ...used, [what]: used[what] + 1 } });
  if (used[what] < BUDGET[what]) return;
  const reason = `The game does not come to rest: it keeps returning to ${listOf(cycleOf(game)) || 'the same checks'}.`;
  throw new Interrupted({ kind: 'endless', reason });
}

/** The cards whose abilities the log has lately been showing. */
function cycleOf<D extends Dialect>({ transcript, state }: Game<D>): string[] {
  const sources = transcript.log
    .slice(-60)
    .flatMap(({ kind, source }) => (['triggered', 'replaced', 'resolved'].includes(kind) && source) || []);
  return [...new Set(sources.map((source) => state.objects.get(source)?.card.name ?? source))];
}
