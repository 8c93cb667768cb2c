import { useRef, useState } from 'react';
import { messageOf } from '../ui';

export interface Action<Args extends unknown[]> {
  readonly run: (...args: Args) => Promise<void>;
  readonly isPending: boolean;
  /** Why the last run failed, to show beside the work that it kept. */
  readonly problem: string | undefined;
}

/** Runs something that writes to disk, once however often its key is pressed meanwhile. */
export function useAction<Args extends unknown[]>(action: (...args: Args) => Promise<unknown>): Action<Args> {
  const [state, setState] = useState<{ isPending: boolean; problem?: string }>({ isPending: false });
  const isRunning = useRef(false);
  async function run(...args: Args): Promise<void> {
    if (isRunning.current) return;
    isRunning.current = true;
    setState({ isPending: true });
    const problem = await action(...args).then(() => undefined, messageOf);
    isRunning.current = false;
    setState({ isPending: false, problem });
  }
  return { run, isPending: state.isPending, problem: state.problem };
}
