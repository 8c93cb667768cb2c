import type { ReactNode } from 'react';
import { listOf } from '../../../engine/core/describer/english';
import { groupBy } from '../../../engine/core/groups';
import { withStepsBefore } from '../../../engine/entry/removal';
import { partialFixFor, undoings } from '../../../engine/floor/guide/from-board';
import { isInPlay } from '../../../engine/scenario/traits';
import type { GameResult } from '../../../engine/scenario/types';
import { Button, Notice, Panel } from '../../ui';
import { useAsk } from '../../use-ask';
import { type BoardRemedy, useBench } from '../bench';
import { SearchDialog } from './search-dialog';

/** The three things that a judge can do about a mistake, side by side. */
export function BackUpDialog({ mistake }: { readonly mistake: number }): ReactNode {
  const { draft, result: now, show, chooseRemedy } = useBench();
  const search = useAsk('engine.rule', withStepsBefore(draft, mistake));
  const choice = (label: string, remedy: BoardRemedy): ReactNode =>
    chooseRemedy && (
      <Button
        onPress={() => {
          chooseRemedy(remedy);
          show(null);
        }}
      >
        {label}
      </Button>
    );
  return (
    <SearchDialog title={`Put step ${mistake + 1} right`} search={search}>
      {(before) => {
        if (!now || before.status === 'invalid') return null;
        const undone = undoings(now, mistake);
        const fix = partialFixFor(draft, before, now, mistake);
        const steps = undone.map(({ text, caution }) => `Undo: ${text}${caution ? ` ${caution}` : ''}`);
        return (
          <>
            {now.status !== 'ruled' && (
              <Notice tone="warning">The board has no certain answer yet, so this list may not be whole.</Notice>
            )}
            <div className="remedies">
              <Panel title="Back up" actions={choice('Back up', { kind: 'back-up', steps })}>
                <ol aria-label="To undo, in this order">
                  {[...undone.entries()].map(([place, { text, caution }]) => (
                    <li key={place}>
                      {text} {caution && <mark>{caution}</mark>}
                    </li>
                  ))}
                </ol>
                <h3>The board is then</h3>
                <Standing result={before} />
              </Panel>
              <div className="stack">
                <Panel title="Partial fix" actions={fix && choice('Fix it', { kind: 'partial-fix', steps: [fix] })}>
                  <p>
                    {fix
                      ? `${fix} All else stays as it is, below.`
                      : 'None of the policy’s partial fixes fits this step.'}
                  </p>
                </Panel>
                <Panel
                  title="Leave it"
                  actions={choice('Leave it', { kind: 'none', steps: ['Leave the game as it is.'] })}
                >
                  <Standing result={now} />
                </Panel>
              </div>
            </div>
            <p className="muted small">
              A back-up of more than the last action is a last resort, and is for the head judge to allow.
            </p>
          </>
        );
      }}
    </SearchDialog>
  );
}

function Standing({ result }: { readonly result: GameResult }): ReactNode {
  const inPlay = Object.values(result.objects).filter((one) => isInPlay(one) && !one.types.includes('Battlefield'));
  const sides = [...groupBy(inPlay, ({ controller }) => controller)];
  return (
    <>
      {sides.map(([player, objects]) => (
        <p key={player}>
          <strong>{player}:</strong> {listOf(objects.map(({ name }) => name))}
        </p>
      ))}
      <p>{result.summary.join(' ')}</p>
    </>
  );
}
