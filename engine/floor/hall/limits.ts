const SECOND = 1000;
const MINUTE = 60 * SECOND;

/** docs/hall.md states these. Times are in milliseconds. */
export const HALL_LIMITS = {
  devices: 60,
  applicants: 10,
  codeLife: 10 * MINUTE,
  /** Wrong codes from one address, and from all, before a new code is needed. */
  guesses: 5,
  guessesInAll: 50,
  /** In ten seconds, from one device, or from one address before admission. */
  requests: 300,
  /** At once, from one address and from all. */
  connections: 128,
  connectionsInAll: 1000,
  requestBytes: 2 ** 20,
  joinBytes: 2 ** 10,
  /** How long a request that waits for news is held. */
  wait: 8 * SECOND,
  /** A device that has been silent this long is out of touch. */
  silence: 15 * SECOND,
  /** The longest that the host's engine works for a phone. */
  work: 20 * SECOND,
  /** For how long hosting or joining is taken up again after a restart. */
  resume: 72 * 60 * MINUTE,
} as const;

/** The statuses by which a host says more than "no". */
export const UNKNOWN_DEVICE = 401;
export const REMOVED_DEVICE = 410;
export const REFUSED_ENTRY = 422;

/** A host's refusal, with its HTTP status. */
export class HallRefusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}
