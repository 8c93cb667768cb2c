import { toastError } from '../../ui';

/** Lines are added one after another, since each may name what the one before it added. */
let queue = Promise.resolve();
let waiting = 0;

/** With none ahead, it begins within the key's own event, which React draws without delay. */
export function inTurn(add: () => Promise<void>): void {
  queue = (waiting++ === 0 ? add() : queue.then(add)).catch(toastError).finally(() => waiting--);
}

/** Resolves once every line on which Enter was pressed is on the board. */
export function linesEntered(): Promise<void> {
  return queue;
}
