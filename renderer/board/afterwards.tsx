import { type ReactNode, startTransition, useEffect, useState } from 'react';
import { BenchContext, useBench } from './bench';

/** Its children follow an edit once the answer has been painted. They must not be made anew at each edit. */
export function Afterwards({ children }: { readonly children: ReactNode }): ReactNode {
  const bench = useBench();
  const [shown, setShown] = useState(bench);
  // `useDeferredValue` would start at once, and a frame that fell due would wait for the list of steps.
  useEffect(() => {
    const frame = requestAnimationFrame(() => startTransition(() => setShown(bench)));
    return () => cancelAnimationFrame(frame);
  }, [bench]);
  return <BenchContext value={shown}>{children}</BenchContext>;
}
