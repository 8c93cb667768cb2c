import { createHash, randomBytes, randomInt, randomUUID, timingSafeEqual } from 'node:crypto';
import { EventEmitter } from 'node:events';
import type { Judge } from '../../engine/floor/entry';
import { HALL_LIMITS, HallRefusal, REMOVED_DEVICE, UNKNOWN_DEVICE } from '../../engine/floor/hall/limits';
import { asTyped, CODE_LENGTH, spell } from '../../engine/floor/hall/link';
import type { Applicant, HallRoutes } from './channels';
import type { Device, SavedHall } from './saved';

const hashOf = (text: string): Buffer => createHash('sha256').update(text).digest();

interface Invitation {
  readonly code: string;
  readonly expiresAt: number;
  /** The address that each wrong guess came from. */
  readonly guesses: string[];
}

type Waiting = Applicant & { readonly tokenHash: string; readonly expiresAt: number };
type Kept = Pick<SavedHall, 'devices' | 'removed'>;

/** Who may come in to one event. Only the hash of a device's token is kept. */
export class Admissions extends EventEmitter<{ changed: [] }> {
  private current: Invitation | undefined;
  private waiting: Waiting[] = [];

  constructor(
    private readonly event: string,
    private kept: Kept,
    private readonly save: (kept: Kept) => Promise<void>,
  ) {
    super();
    this.setMaxListeners(0);
  }

  get invitation(): Invitation | undefined {
    const { current } = this;
    return current && current.expiresAt > Date.now() && current.guesses.length < HALL_LIMITS.guessesInAll
      ? current
      : undefined;
  }

  get applicants(): Waiting[] {
    return this.waiting.filter(({ expiresAt }) => expiresAt > Date.now());
  }

  get devices(): Device[] {
    return this.kept.devices.filter(({ event }) => event === this.event);
  }

  invite(): void {
    this.current = { code: spell(randomBytes(CODE_LENGTH)), expiresAt: Date.now() + HALL_LIMITS.codeLife, guesses: [] };
    this.emit('changed');
  }

  apply({ code, name, kind }: HallRoutes['join']['request'], from: string): HallRoutes['join']['reply'] {
    const { invitation, applicants } = this;
    if (!invitation) throw new HallRefusal(403, 'That code has expired. Ask the host for a new one.');
    if (invitation.guesses.filter((address) => address === from).length >= HALL_LIMITS.guesses)
      throw new HallRefusal(429, 'Too many wrong codes. Ask the host for a new one.');
    if (!timingSafeEqual(hashOf(asTyped(code)), hashOf(invitation.code))) {
      invitation.guesses.push(from);
      throw new HallRefusal(403, 'That is not the code on the host’s screen.');
    }
    if (applicants.length >= HALL_LIMITS.applicants)
      throw new HallRefusal(429, 'Too many devices are waiting. Try again once the host has admitted them.');
    const token = randomBytes(32).toString('base64url');
    let number: string;
    do number = `${randomInt(1000, 10_000)}`;
    while (applicants.some((other) => other.number === number));
    const expiresAt = Date.now() + HALL_LIMITS.codeLife;
    this.waiting = [
      ...applicants,
      { id: randomUUID(), kind, name, number, tokenHash: hashOf(token).toString('hex'), expiresAt },
    ];
    this.emit('changed');
    return { token, number };
  }

  /** Undefined for one that is still waiting. It throws for any other stranger. */
  deviceWith(token: string): Device | undefined {
    const hash = hashOf(token).toString('hex');
    const device = this.devices.find(({ tokenHash }) => tokenHash === hash);
    if (device || this.applicants.some(({ tokenHash }) => tokenHash === hash)) return device;
    if (this.kept.removed.includes(hash))
      throw new HallRefusal(REMOVED_DEVICE, 'The host has removed this device, or deleted the event.');
    throw new HallRefusal(UNKNOWN_DEVICE, 'The host has not admitted this device.');
  }

  async admit(id: string, judge: Judge): Promise<void> {
    const applicant = this.applicants.find((one) => one.id === id);
    if (!applicant) throw new Error('That device is no longer waiting.');
    if (this.devices.length >= HALL_LIMITS.devices)
      throw new Error(`A host takes ${HALL_LIMITS.devices} devices. Remove one first.`);
    this.waiting = this.waiting.filter((one) => one !== applicant);
    const { kind, tokenHash } = applicant;
    await this.change({
      ...this.kept,
      devices: [...this.kept.devices, { id, event: this.event, kind, judge, tokenHash }],
    });
  }

  async remove(...ids: string[]): Promise<void> {
    const going = this.devices.filter(({ id }) => ids.includes(id));
    this.waiting = this.waiting.filter(({ id }) => !ids.includes(id));
    await this.change({
      devices: this.kept.devices.filter((device) => !going.includes(device)),
      removed: [...this.kept.removed, ...going.map(({ tokenHash }) => tokenHash)],
    });
  }

  /** It holds at once, whatever becomes of the disk. */
  private change({ devices, removed }: Kept): Promise<void> {
    this.kept = { devices, removed };
    this.emit('changed');
    return this.save(this.kept);
  }
}
