import './board.css';
import { type ReactNode, useMemo, useState } from 'react';
import type { Draft } from '../../engine/entry/draft';
import { rosterOf } from '../../engine/entry/roster';
import type { Result } from '../../engine/scenario/types';
import { type Bench, BenchContext } from './bench';
import { subjectOf } from './traits';

export interface BenchProviderProps {
  readonly draft: Draft;
  readonly result?: Result;
  readonly error?: string;
  readonly playerNames?: Bench['playerNames'];
  readonly edit?: Bench['edit'];
  readonly children: ReactNode;
}

export function BenchProvider({
  draft,
  result: given,
  error,
  playerNames = {},
  edit,
  children,
}: BenchProviderProps): ReactNode {
  const [chosen, select] = useState<string>();
  const [dialog, show] = useState<ReactNode>();
  const result = given?.status === 'invalid' ? undefined : given;
  const roster = useMemo(() => rosterOf(draft, result?.objects), [draft, result]);

  const bench: Bench = {
    draft,
    result,
    failure: given?.status === 'invalid' ? given.error : error,
    roster,
    playerNames,
    isEditable: edit !== undefined,
    edit: edit ?? (() => {}),
    selected: roster.some(({ id }) => id === chosen) ? chosen : result && subjectOf(result),
    select,
    show,
  };
  return (
    <BenchContext value={bench}>
      {children}
      {dialog}
    </BenchContext>
  );
}
