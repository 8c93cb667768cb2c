import { type ComponentType, type ReactNode, useEffect } from 'react';
import { sharedState, useShared } from './shared-state';

const loaders: (() => Promise<void>)[] = [];

/**
 * A component that the first frame can do without, and so has its code in another file of the build.
 * Not `React.lazy`, whose first render suspends even when the code is there, and is then held back 300 ms.
 */
export function deferred<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  const loaded = sharedState<ComponentType<Props> | undefined>(undefined);
  const loader = (): Promise<void> => load().then(loaded.set);
  loaders.push(loader);
  // biome-ignore lint/correctness/noComponentHookFactories: called once for each component, as its module loads
  return function Deferred(props): ReactNode {
    const Component = useShared(loaded);
    useEffect(() => void loader(), []);
    return Component && <Component {...props} />;
  };
}

/** Fetches every deferred component, so that none keeps a judge waiting. */
export async function loadDeferred(): Promise<void> {
  await Promise.all(loaders.map((loader) => loader()));
}
