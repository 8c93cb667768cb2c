export type InTurn = <T>(task: () => Promise<T>) => Promise<T>;

/** Runs tasks one at a time, in the order in which they came. One that fails does not stop the next. */
export function takeTurns(): InTurn {
  let last: Promise<unknown> = Promise.resolve();
  return (task) => {
    const result = last.then(task);
    last = result.catch(() => {});
    return result;
  };
}
