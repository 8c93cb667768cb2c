import { deferred } from './deferred';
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

applySavedTheme();
window.addEventListener('unhandledrejection', ({ reason }) => toastError(reason));

const Clock = deferred(async () => (await import('./round/large-clock')).LargeClock);
const isClock = location.search === '?clock';
if (!isClock) {
  await startRecords().catch(toastError);
  void idle().then(() =>
    Promise.all([loadDeferred(), startLibrary(), import('./round/clock-feed').then(({ feedClock }) => feedClock())]),
  );
}

const root = document.getElementById('root');
if (root) {
  createRoot(root).render(<StrictMode>{isClock ? <Clock /> : <App />}</StrictMode>);
}
