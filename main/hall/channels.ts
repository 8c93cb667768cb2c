import type { Judge, WrittenEntry } from '../../engine/floor/entry';
import type { Channel } from '../bridge/channel';

/** Moments are milliseconds since 1970, by the clock of the device that shows them. */

export type DeviceKind = 'phone' | 'laptop';

/** A device that has given the code, and waits to be admitted. */
export interface Applicant {
  readonly id: string;
  readonly kind: DeviceKind;
  /** Whom it says that it is. */
  readonly name: string;
  /** Shown on both screens. */
  readonly number: string;
}

export interface DeviceStatus {
  readonly id: string;
  readonly kind: DeviceKind;
  readonly judge: Judge;
  readonly isInTouch: boolean;
  /** For one that is out of touch, unless it has not been heard since hosting began. */
  readonly heardAt?: number;
  /** Whole minutes by which its clock is ahead of the host's. */
  readonly skew: number;
}

export interface Hosting {
  readonly mode: 'hosting';
  readonly event: string;
  /** With its port. */
  readonly address: string;
  readonly fingerprint: string;
  readonly invitation?: { readonly link: string; readonly expiresAt: number };
  readonly applicants: readonly Applicant[];
  readonly devices: readonly DeviceStatus[];
  readonly problem?: string;
}

export interface Joined {
  readonly mode: 'joined';
  readonly address: string;
  readonly link: 'waiting' | 'catching-up' | 'live' | 'cut';
  /** While it waits to be admitted. */
  readonly number?: string;
  readonly event?: string;
  readonly judge?: Judge;
  /** While the link is cut. */
  readonly heardAt?: number;
  readonly skew?: number;
  readonly absent?: Pulse['absent'];
  readonly problem?: string;
}

export type HallStatus = { readonly mode: 'off'; readonly problem?: string } | Hosting | Joined;

/** Entries cross as JSON text, and are in the journal already. */
export type HallNews = { readonly status: HallStatus } | { readonly event: string; readonly entries: string };

export interface HallChannels {
  /** Never replies. It first takes up whatever was going on when the app last ran. */
  'hall.watch': Channel<void, void, HallNews>;
  'hall.addresses': Channel<void, readonly { readonly address: string; readonly network: string }[]>;
  'hall.host': Channel<{ event: string; address: string }, void>;
  'hall.invite': Channel<void, void>;
  'hall.admit': Channel<{ id: string; judge: Judge }, void>;
  /** Turns an applicant away, or removes a device. */
  'hall.remove': Channel<{ id: string }, void>;
  'hall.join': Channel<{ link: string; name: string }, void>;
  /** The host's library, as a pack. */
  'hall.library': Channel<void, Uint8Array<ArrayBuffer>>;
  'hall.stop': Channel<void, void>;
}

/** What a host tells each admitted device every few seconds. */
export interface Pulse {
  readonly event: string;
  readonly judge: Judge;
  /** New each time that hosting begins. */
  readonly epoch: string;
  /** Whole minutes by which the device's clock is ahead. */
  readonly skew: number;
  /** The judges whose devices are out of touch, and for how many minutes where that is known. */
  readonly absent: readonly { readonly name: string; readonly minutes: number | null }[];
}

export interface Changes extends Pulse {
  readonly cursor: number;
  readonly entries: readonly WrittenEntry[];
  /** These are only the event's set-up, and `history` has the rest. */
  readonly isStart: boolean;
}

/** What a device can post to `/hall/NAME` on a host. A refusal is a status of 400 or more, with its reason as text. */
export interface HallRoutes {
  join: Channel<{ code: string; name: string; kind: DeviceKind }, { token: string; number: string }>;
  /** Replies on admission, or after a few seconds with false. */
  admission: Channel<object, boolean>;
  pulse: Channel<{ now: number }, Pulse>;
  library: Channel<object, Uint8Array<ArrayBuffer>>;
  /** Unless it is urgent, it replies once there is something past the cursor, or after a few seconds. */
  changes: Channel<{ now: number; epoch?: string; cursor: number; isUrgent?: boolean }, Changes>;
  history: Channel<object, readonly WrittenEntry[]>;
  /** Replies once the entry is in the host's journal. */
  entry: Channel<{ entry: unknown }, null>;
  ask: Channel<{ name: string; request?: unknown }, unknown>;
}
