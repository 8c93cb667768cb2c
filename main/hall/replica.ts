import { createDecoder } from 'lib0/decoding';
import { createEncoder, type Encoder, length, toUint8Array } from 'lib0/encoding';
import type { WebSocket } from 'ws';
import { messageYjsSyncStep2, readSyncMessage, writeSyncStep1, writeUpdate } from 'y-protocols/sync';
import { Doc, type YArrayEvent } from 'yjs';
import { z } from 'zod';
import type { WrittenEntry } from '../../engine/floor/entry';
import { parseJson } from '../../engine/floor/parsed';
import { checkEntry } from '../../engine/floor/seal';
import type { Holdings } from './holdings';

const hashed = z.object({ hash: z.string() });

/**
 * An event's entries as a Yjs list, which Yjs keeps level between laptops. The journal stays the truth: the list is
 * filled from it, lives only as long as one spell of hosting, and can add to a journal but never take from it.
 */
export class Replica {
  private readonly doc = new Doc();
  private readonly list = this.doc.getArray<unknown>('entries');
  private readonly listed = new Set<string>();
  /** Those that have arrived, and that the disk has yet to take. */
  private unkept: WrittenEntry[] = [];
  private isOffering = false;
  problem: string | undefined;

  constructor(private readonly holdings: Holdings) {
    this.list.observe((change) => this.receive(change));
    holdings.on('added', this.offer);
  }

  private readonly offer = (entries: readonly WrittenEntry[]): void => {
    if (!this.isOffering) return;
    const fresh = entries.filter(({ hash }) => !this.listed.has(hash) && this.listed.add(hash));
    if (fresh.length > 0) this.list.push(fresh.map((entry) => JSON.stringify(entry)));
  };

  /** A joined laptop waits with this until it has the host's list, so that it sends only what that lacks. */
  offerAll(): void {
    this.isOffering = true;
    this.offer(this.holdings.log);
  }

  private receive({ delta, transaction }: YArrayEvent<unknown>): void {
    if (transaction.local) return;
    for (const json of delta.flatMap(({ insert }) => (Array.isArray(insert) ? insert : []))) {
      const data = parseJson(`${json}`);
      const { hash = '' } = hashed.safeParse(data).data ?? {};
      const entry = this.holdings.has(hash) ? undefined : checkEntry(data).value;
      if (entry?.event === this.holdings.event) this.unkept.push(entry);
      if (entry || this.holdings.has(hash)) this.listed.add(hash);
    }
    void this.keep();
  }

  /** Resolves once all that has arrived is in the journal, or the disk has refused it. Then call it again later. */
  async keep(): Promise<void> {
    const entries = [...this.unkept];
    try {
      await this.holdings.take(entries);
      this.problem = undefined;
    } catch (error) {
      this.problem = `Entries from the hall are waiting to be saved. ${error instanceof Error ? error.message : ''}`;
    }
    this.unkept = this.unkept.filter(({ hash }) => !this.holdings.has(hash));
  }

  /** Runs Yjs's own protocol over an open socket. `onLevel` runs once the other end's list has arrived. */
  link(socket: WebSocket, onLevel?: () => void): void {
    const send = (write: (encoder: Encoder) => void): void => {
      const encoder = createEncoder();
      write(encoder);
      if (length(encoder) > 0) socket.send(toUint8Array(encoder));
    };
    const pass = (update: Uint8Array, origin: unknown): void => {
      if (origin !== socket) send((encoder) => writeUpdate(encoder, update));
    };
    this.doc.on('update', pass);
    socket.on('close', () => this.doc.off('update', pass));
    socket.on('error', () => socket.terminate());
    socket.on('message', (message: Buffer) => {
      try {
        send(
          (encoder) =>
            readSyncMessage(createDecoder(message), encoder, this.doc, socket) === messageYjsSyncStep2 && onLevel?.(),
        );
      } catch {
        socket.terminate();
      }
    });
    send((encoder) => writeSyncStep1(encoder, this.doc));
  }

  destroy(): void {
    this.holdings.off('added', this.offer);
    this.doc.destroy();
  }
}
