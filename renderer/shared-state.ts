import { useSyncExternalStore } from 'react';

/** A value that outlives the screen that shows it. */
export interface SharedState<Value> {
  get(): Value;
  set(value: Value): void;
  subscribe(listener: () => void): () => void;
}

export function sharedState<Value>(initial: Value): SharedState<Value> {
  const listeners = new Set<() => void>();
  let current = initial;
  return {
    get: () => current,
    set(value) {
      current = value;
      for (const listener of listeners) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export function useShared<Value>({ subscribe, get }: SharedState<Value>): Value {
  return useSyncExternalStore(subscribe, get);
}
