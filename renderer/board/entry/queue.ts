import { toastError } from '../../ui';

/** Lines are added one after another, since each may name what the one before it added. */
let queue = Promise.resolve();

export function inTurn(add: () => void | Promise<void>): void {
  queue = queue.then(add).catch(toastError);
}

/** Resolves once every line on which Enter was pressed is on the board. */
export function linesEntered(): Promise<void> {
  return queue;
}
