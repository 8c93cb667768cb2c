import type { Citation } from '../../core/result';
import { RULES } from '../citations';
import type { ZoneEvent } from '../play/zones';

export type How = ZoneEvent['how'];

interface Passage {
  readonly to: string;
  readonly logged: string;
  /** Completes "It …" and "It would …". */
  readonly does: string;
  readonly would: string;
  readonly rules: readonly Citation[];
}

const passage = (to: string, logged: string, participle: string, ...rules: Citation[]): Passage => ({
  to,
  logged,
  does: `is ${participle}`,
  would: `be ${participle}`,
  rules,
});

export const PASSAGES: Readonly<Record<How, Passage>> = {
  kill: { to: 'trash', logged: 'died', does: 'dies', would: 'die', rules: [RULES.kill] },
  resolve: {
    to: 'trash',
    logged: 'trashed',
    does: 'leaves the chain',
    would: 'leave the chain',
    rules: [RULES.spellTrashed],
  },
  banish: passage('banishment', 'banished', 'banished', RULES.banish),
  return: passage('hand', 'returned', "returned to its owner's hand", RULES.ownersZone),
  recycle: passage('deck', 'recycled', 'recycled', RULES.recycle),
  putOnTop: passage('deck', 'recycled', "put on top of its owner's deck"),
  putOnBottom: passage('deck', 'recycled', "put on the bottom of its owner's deck"),
  discard: passage('trash', 'discarded', 'discarded', RULES.discard),
  draw: passage('hand', 'drew', 'drawn', RULES.draw),
  trash: passage('trash', 'trashed', "put in its owner's trash"),
  burn: passage('trash', 'burned', 'burned', RULES.burn),
  counter: passage('trash', 'countered', 'countered', RULES.counter),
};
