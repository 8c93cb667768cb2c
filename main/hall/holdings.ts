import { EventEmitter } from 'node:events';
import type { WrittenEntry } from '../../engine/floor/entry';
import { takeTurns } from '../../engine/floor/turns';
import type { Laptop } from './laptop';

const BATCH = 200;

/** The entries of one event that are in this laptop's journal. */
export class Holdings extends EventEmitter<{ added: [readonly WrittenEntry[]] }> {
  /** In the order in which they came. */
  readonly log: WrittenEntry[] = [];
  private readonly hashes = new Set<string>();
  private readonly inTurn = takeTurns();

  constructor(
    readonly event: string,
    private readonly laptop: Laptop,
  ) {
    super();
    this.setMaxListeners(0);
  }

  has(hash: string): boolean {
    return this.hashes.has(hash);
  }

  async open(): Promise<void> {
    this.add(JSON.parse(await this.laptop.read(this.event)));
  }

  /** For entries that are in the journal already. */
  add(entries: readonly WrittenEntry[]): void {
    const added = entries.filter(({ hash }) => !this.hashes.has(hash) && this.hashes.add(hash));
    for (const entry of added) this.log.push(entry);
    if (added.length > 0) this.emit('added', added);
  }

  /** For entries from the network. Each reaches the journal once, however often it arrives. */
  async take(entries: readonly WrittenEntry[]): Promise<void> {
    for (let start = 0; start < entries.length; start += BATCH) {
      await this.inTurn(async () => {
        const fresh = [
          ...new Map(entries.slice(start, start + BATCH).map((entry) => [entry.hash, entry])).values(),
        ].filter(({ hash }) => !this.has(hash));
        if (fresh.length > 0) await this.laptop.keep(this.event, JSON.stringify(fresh));
        this.add(fresh);
      });
    }
  }
}
