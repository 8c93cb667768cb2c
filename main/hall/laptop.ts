import type { HallStatus } from './channels';
import type { SavedHall } from './saved';

/** What hosting and joining need of the laptop that they run on. Entries cross as JSON text. */
export interface Laptop {
  read(event: string): Promise<string>;
  /** Resolves once they are in the journal, by the same checked path as a file's. */
  keep(event: string, entries: string): Promise<void>;
  save(changes: Partial<SavedHall>): Promise<void>;
  show(status: HallStatus): void;
  /** One of the bridge's channels, on behalf of a phone. */
  ask(id: number, name: string, request: unknown): Promise<unknown>;
  cancel(id: number): void;
  packLibrary(): Promise<Uint8Array<ArrayBuffer>>;
}
