import './board.css';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import type { Draft } from '../../engine/entry/draft';
import { rosterOf } from '../../engine/entry/roster';
import type { Result } from '../../engine/scenario/types';
import { ActionsContext, type Bench, type BenchActions, BenchContext } from './bench';
import { subjectOf } from './traits';

export interface BenchProviderProps {
  readonly draft: Draft;
  readonly result?: Result;
  readonly error?: string;
  readonly seating?: Bench['seating'];
  /** Left out, the bench is read-only. */
  readonly editor?: Pick<BenchActions, 'edit' | 'latest' | 'chooseRemedy'>;
  readonly children: ReactNode;
}

export function BenchProvider(props: BenchProviderProps): ReactNode {
  const { draft, result: given, error, children } = props;
  const [chosen, select] = useState<string>();
  const [dialog, show] = useState<ReactNode>();
  const current = useRef(props);
  current.current = props;

  const isEditable = props.editor !== undefined;
  const actions = useMemo(
    (): BenchActions => ({
      isEditable,
      edit: (change) => current.current.editor?.edit(change),
      latest: () => current.current.editor?.latest() ?? current.current.draft,
      chooseRemedy:
        current.current.editor?.chooseRemedy && ((remedy) => current.current.editor?.chooseRemedy?.(remedy)),
      select,
      show,
    }),
    [isEditable],
  );

  const seating = JSON.stringify(props.seating ?? {});
  const bench = useMemo((): Bench => {
    const result = given?.status === 'invalid' ? undefined : given;
    const roster = rosterOf(draft, result?.objects);
    const failure = given?.status === 'invalid' ? given.error : error;
    const selected = roster.some(({ id }) => id === chosen) ? chosen : result && subjectOf(result);
    return { ...actions, draft, result, failure, roster, selected, seating: JSON.parse(seating) };
  }, [actions, draft, given, error, chosen, seating]);

  return (
    <ActionsContext value={actions}>
      <BenchContext value={bench}>
        {children}
        {dialog}
      </BenchContext>
    </ActionsContext>
  );
}
