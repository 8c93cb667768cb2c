import { type ReactNode, useDeferredValue } from 'react';
import { BenchContext, useBench } from './bench';

/** Its children follow an edit once the answer has been painted. They must not be made anew at each edit. */
export function Afterwards({ children }: { readonly children: ReactNode }): ReactNode {
  return <BenchContext value={useDeferredValue(useBench())}>{children}</BenchContext>;
}
