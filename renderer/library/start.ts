import { ask } from '../bridge';
import { toast } from '../ui';
import { refreshLibrary } from './overview';

/** Runs after the first screen, which does not wait for it. */
export async function startLibrary(): Promise<void> {
  // The command line may have imported something while another window was in front.
  window.addEventListener('focus', refreshLibrary);
  await refreshLibrary();
  // A library that cannot be read says so on its own screen.
  if (await ask('library.tidy').catch(() => false)) {
    toast('An import into the library was cut short, and has been cleared away. Import it again.', 'warning');
  }
}
