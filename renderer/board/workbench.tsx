import { type ReactNode, startTransition, useEffect, useEffectEvent } from 'react';
import { counted } from '../../engine/core/describer/english';
import { type Draft, isEmpty } from '../../engine/entry/draft';
import type { Seating } from '../../engine/entry/situation';
import type { Result, Scenario } from '../../engine/scenario/types';
import { Notice } from '../ui';
import { useAsk } from '../use-ask';
import type { BoardRemedy } from './bench';
import { BenchProvider } from './bench-provider';
import { Toolbar } from './entry/toolbar';
import { withKeptRewordings } from './kept-rewordings';
import { Panes } from './panes';
import { useHistory } from './use-history';

export interface WorkbenchProps {
  readonly scenario: Scenario;
  readonly onChange: (scenario: Scenario) => void;
  /** Called once the engine has answered an edit. The result is undefined for an empty board or a failure. */
  readonly onResult?: (result: Result | undefined, scenario: Scenario) => void;
  readonly onRemedy?: (remedy: BoardRemedy) => void;
  readonly seating?: Seating;
  readonly autoFocus?: boolean;
}

/** Edits use only the fields of the draft's own game, and the engine checks that again as it rules. */
const asScenario = (draft: Draft): Scenario => draft as Scenario;

/** Where a judge rebuilds a board and reads what the rules make of it. */
export function Workbench({ scenario, onChange, onResult, onRemedy, seating, autoFocus }: WorkbenchProps): ReactNode {
  const history = useHistory<Draft>(scenario, (draft) => onChange(asScenario(draft)));
  const draft = history.value;
  const { reply, answered = draft, error, isPending, progress } = useAsk('engine.rule', isEmpty(draft) ? null : draft);

  useAsk('engine.prepare', draft.game);

  const report = useEffectEvent((result: Result | undefined, of: Draft) => onResult?.(result, asScenario(of)));
  useEffect(() => {
    if (!isPending) startTransition(() => report(reply, draft));
  }, [isPending, reply, draft]);

  const edit = (change: (draft: Draft) => Draft): void =>
    history.edit((before) => withKeptRewordings(before, { ...change(before), partial: true }));
  return (
    // The panes wait for the answer, so that they are drawn once and never show a step beside another's result.
    <BenchProvider
      draft={answered}
      result={reply}
      error={error}
      seating={seating}
      editor={{ edit, latest: history.latest, chooseRemedy: onRemedy }}
    >
      <div className="bench" aria-busy={isPending}>
        <Toolbar game={draft.game} undo={history.undo} redo={history.redo} autoFocus={autoFocus} />
        {progress && (
          <Notice tone="info">
            Working out step {progress.step}: {counted(progress.logged, 'thing')} so far. You can go on typing.
          </Notice>
        )}
        <Panes />
      </div>
    </BenchProvider>
  );
}
