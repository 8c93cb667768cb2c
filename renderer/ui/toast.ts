import { UNSTABLE_ToastQueue as ToastQueue } from 'react-aria-components';
import type { Tone } from './Notice';

export const toastQueue: ToastQueue<{ message: string; tone: Tone }> = new ToastQueue({ maxVisibleToasts: 3 });

/** Good news goes by itself; a warning or an error stays until it is dismissed. */
export function toast(message: string, tone: Tone = 'success'): void {
  const stays = tone === 'warning' || tone === 'danger';
  toastQueue.add({ message, tone }, { timeout: stays ? undefined : 5000 });
}

export function toastError(error: unknown): void {
  toast(messageOf(error), 'danger');
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
