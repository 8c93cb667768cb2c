import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { type Draft, isEmpty } from '../../engine/entry/draft';
import type { Result, Scenario } from '../../engine/scenario/types';
import { useAsk } from '../use-ask';
import { BenchProvider } from './BenchProvider';
import { Toolbar } from './entry/Toolbar';
import { withKeptRewordings } from './kept-rewordings';
import { Panes } from './Panes';
import { useHistory } from './use-history';

export interface WorkbenchProps {
  readonly scenario: Scenario;
  readonly onChange: (scenario: Scenario) => void;
  /** The result is undefined while the board is empty, the engine is working or it has failed. */
  readonly onResult?: (result: Result | undefined, scenario: Scenario) => void;
  /** Scenario player to the name on the pairings. */
  readonly playerNames?: Readonly<Record<string, string>>;
  readonly autoFocus?: boolean;
}

/** Edits use only the fields of the draft's own game, and the engine checks that again as it rules. */
const asScenario = (draft: Draft): Scenario => draft as Scenario;

/** Where a judge rebuilds a board and reads what the rules make of it. */
export function Workbench({ scenario, onChange, onResult, playerNames, autoFocus }: WorkbenchProps): ReactNode {
  const history = useHistory<Draft>(scenario, (draft) => onChange(asScenario(draft)));
  const draft = history.value;
  const { reply, error, isPending } = useAsk('engine.rule', isEmpty(draft) ? null : draft);

  const current = isPending ? undefined : reply;
  const report = useEffectEvent((result: Result | undefined, of: Draft) => onResult?.(result, asScenario(of)));
  useEffect(() => report(current, draft), [current, draft]);

  const edit = (change: (draft: Draft) => Draft): void =>
    history.edit((before) => withKeptRewordings(before, change(before)));
  return (
    <BenchProvider draft={draft} result={reply} error={error} playerNames={playerNames} edit={edit}>
      <div className="bench" aria-busy={isPending}>
        <Toolbar history={history} autoFocus={autoFocus} />
        <Panes />
      </div>
    </BenchProvider>
  );
}
