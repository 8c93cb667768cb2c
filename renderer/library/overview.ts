import type { Overview } from '../../main/library/channels';
import { ask } from '../bridge';
import { sharedState, useShared } from '../shared-state';
import { messageOf } from '../ui';

export interface LibraryState extends Overview {
  readonly isLoaded: boolean;
  readonly error?: string;
}

const NOTHING: Overview = { sources: [], cards: { riftbound: 0, magic: 0 } };
const library = sharedState<LibraryState>({ ...NOTHING, isLoaded: false });

export async function refreshLibrary(): Promise<void> {
  const overview = await ask('library.overview').catch((error) => ({ ...NOTHING, error: messageOf(error) }));
  library.set({ ...overview, isLoaded: true });
}

export function useLibrary(): LibraryState {
  return useShared(library);
}
