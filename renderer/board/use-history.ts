import { useCallback, useLayoutEffect, useRef, useState } from 'react';

export interface History<Value> {
  readonly value: Value;
  readonly edit: (change: (value: Value) => Value) => void;
  /** The value after every edit, even one that has not been drawn yet. */
  readonly latest: () => Value;
  /** Undefined where there is nothing to undo, and otherwise always the same function. */
  readonly undo?: () => void;
  readonly redo?: () => void;
}

interface Timeline<Value> {
  readonly past: readonly Value[];
  readonly present: Value;
  readonly future: readonly Value[];
}

const DEPTH = 200;

function edited<Value>({ past, present }: Timeline<Value>, next: Value): Timeline<Value> {
  return { past: [...past.slice(-DEPTH), present], present: next, future: [] };
}

function undone<Value extends object>({ past, present, future }: Timeline<Value>): Timeline<Value> | undefined {
  const previous = past.at(-1);
  return previous && { past: past.slice(0, -1), present: previous, future: [present, ...future] };
}

function redone<Value extends object>({ past, present, future }: Timeline<Value>): Timeline<Value> | undefined {
  const [next, ...later] = future;
  return next && { past: [...past, present], present: next, future: later };
}

/** Undo and redo over a value that the caller owns. A value given from outside counts as an edit. */
export function useHistory<Value extends object>(given: Value, onChange: (value: Value) => void): History<Value> {
  const [shown, setShown] = useState<Timeline<Value>>({ past: [], present: given, future: [] });
  // Read through a ref, so that two edits within one render both count.
  const latest = useRef(shown);
  const reported = useRef(new WeakSet<object>());
  const listener = useRef(onChange);
  listener.current = onChange;

  const go = useCallback((timeline: Timeline<Value> | undefined): void => {
    if (!timeline) return;
    latest.current = timeline;
    setShown(timeline);
    reported.current.add(timeline.present);
    listener.current(timeline.present);
  }, []);
  const undo = useCallback(() => go(undone(latest.current)), [go]);
  const redo = useCallback(() => go(redone(latest.current)), [go]);

  useLayoutEffect(() => {
    const isEcho = reported.current.has(given) || JSON.stringify(given) === JSON.stringify(latest.current.present);
    if (isEcho) return;
    latest.current = edited(latest.current, given);
    setShown(latest.current);
  }, [given]);

  return {
    value: shown.present,
    latest: () => latest.current.present,
    edit: (change) => go(edited(latest.current, change(latest.current.present))),
    undo: shown.past.length > 0 ? undo : undefined,
    redo: shown.future.length > 0 ? redo : undefined,
  };
}
