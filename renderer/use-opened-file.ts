import { useEffect, useEffectEvent } from 'react';
import { ask } from './bridge';
import { toastError } from './ui';

/** Runs each time that a file with this extension is double-clicked. The handler gets it from `host.openedFiles`. */
export function useOpenedFile(extension: string, open: () => unknown): void {
  const onOpened = useEffectEvent(async () => open());
  useEffect(() => {
    const controller = new AbortController();
    const listen = async (): Promise<never> => {
      for (;;) {
        await ask('file.opened', extension, { signal: controller.signal });
        await onOpened().catch(toastError);
      }
    };
    listen().catch((error) => controller.signal.aborted || toastError(error));
    return () => controller.abort();
  }, [extension]);
}
