import { UNSTABLE_ToastQueue as ToastQueue } from 'react-aria-components';
import type { Tone } from './notice';

export const toastQueue: ToastQueue<{ message: string; tone: Tone }> = new ToastQueue({ maxVisibleToasts: 3 });

let passing: string | undefined;

/** Good news goes by itself, or when more comes. A warning or an error stays until it is dismissed. */
export function toast(message: string, tone: Tone = 'success'): void {
  if (tone === 'warning' || tone === 'danger') {
    toastQueue.add({ message, tone });
  } else {
    if (passing) toastQueue.close(passing);
    passing = toastQueue.add({ message, tone }, { timeout: 5000 });
  }
}

export function toastError(error: unknown): void {
  toast(messageOf(error), 'danger');
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
