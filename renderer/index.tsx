import type { ReactNode } from 'react';
import { deferred } from './deferred';
import { IS_PHONE } from './device';
import './zod-config';
import '@fontsource-variable/inter/wght.css';
import './ui/styles.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { loadDeferred } from './deferred';
import { idle } from './idle';
import { startLibrary } from './library/start';
import { startRecords } from './records/start';
import { App } from './shell/app';
import { applySavedTheme } from './shell/theme';
import { toastError } from './ui/toast';

const Clock = deferred(async () => (await import('./round/large-clock')).LargeClock);

async function startLaptop(): Promise<ReactNode> {
  await startRecords().catch(toastError);
  void idle().then(async () => {
    const [{ feedClock }, { watchHall }] = await Promise.all([
      import('./round/clock-feed'),
      import('./hall/watch'),
      loadDeferred(),
    ]);
    feedClock();
    watchHall();
    await startLibrary();
  });
  return <App />;
}

/** One build is the laptop's window, the large clock's, and a phone's page. */
async function start(): Promise<ReactNode> {
  if (IS_PHONE) return (await import('./phone/start')).startPhone();
  return location.search === '?clock' ? <Clock /> : startLaptop();
}

applySavedTheme();
window.addEventListener('unhandledrejection', ({ reason }) => toastError(reason));
void start().then((page) => {
  const root = document.getElementById('root');
  if (root) createRoot(root).render(<StrictMode>{page}</StrictMode>);
});
