import { refreshLibrary } from './overview';

/** Runs beside the first screen, which does not wait for it. */
export async function startLibrary(): Promise<void> {
  // The command line may have imported something while another window was in front.
  window.addEventListener('focus', refreshLibrary);
  await refreshLibrary();
}
