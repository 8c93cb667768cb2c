import { useLayoutEffect, useRef, useState } from 'react';

export interface History<Value> {
  readonly value: Value;
  readonly edit: (change: (value: Value) => Value) => void;
  /** The value after every edit, even one that has not been drawn yet. */
  readonly latest: () => Value;
  /** Undefined where there is nothing to undo. */
  readonly undo?: () => void;
  readonly redo?: () => void;
}

interface Timeline<Value> {
  readonly past: readonly Value[];
  readonly present: Value;
  readonly future: readonly Value[];
}

const DEPTH = 200;

/** Undo and redo over a value that the caller owns. A value given from outside counts as an edit. */
export function useHistory<Value extends object>(given: Value, onChange: (value: Value) => void): History<Value> {
  const [shown, setShown] = useState<Timeline<Value>>({ past: [], present: given, future: [] });
  // Read through a ref, so that two edits within one render both count.
  const latest = useRef(shown);
  const reported = useRef(new WeakSet<object>());

  const go = (timeline: Timeline<Value>): void => {
    latest.current = timeline;
    setShown(timeline);
  };
  const goAndReport = (timeline: Timeline<Value>): void => {
    go(timeline);
    reported.current.add(timeline.present);
    onChange(timeline.present);
  };
  const after = (present: Value): Timeline<Value> => ({
    past: [...latest.current.past.slice(-DEPTH), latest.current.present],
    present,
    future: [],
  });

  // biome-ignore lint/correctness/useExhaustiveDependencies: only a new value from outside matters
  useLayoutEffect(() => {
    const isEcho = reported.current.has(given) || JSON.stringify(given) === JSON.stringify(latest.current.present);
    if (!isEcho) go(after(given));
  }, [given]);

  const { past, present, future } = shown;
  const [previous, next] = [past.at(-1), future[0]];
  return {
    value: present,
    latest: () => latest.current.present,
    edit: (change) => goAndReport(after(change(latest.current.present))),
    undo: previous && (() => goAndReport({ past: past.slice(0, -1), present: previous, future: [present, ...future] })),
    redo: next && (() => goAndReport({ past: [...past, present], present: next, future: future.slice(1) })),
  };
}
