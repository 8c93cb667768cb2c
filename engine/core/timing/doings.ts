import type { TranscriptEntry } from '../play/transcript';

/** Picks out of the log what one object's text brought about. */

type Entry = Omit<TranscriptEntry, 'rules'>;

/** These tell of a choice or a trigger, or that nothing came of an instruction. */
const ASIDES = 'chose immaterial triggered unmet missed shuffled expired nothing mistargeted paid'.split(' ');
/** What turned an event from its course, which is its source's doing. */
const INTERVENTIONS = ['replaced', 'stopped', 'prevented', 'regenerated'];
/** After one of the first, its instructions are its effect. After one of the rest, they pay its cost. */
const BEGINS = ['resolved', 'replaced'];
const ANNOUNCES = ['played', 'activated'];

export function doingsOf<Logged extends Entry>(id: string, card: string, log: readonly Logged[]): Logged[] {
  let hasBegun = false;
  return log.filter(({ kind, source, doer, text }) => {
    const isOwn = source === id || source === card;
    if (isOwn && [...BEGINS, ...ANNOUNCES].includes(kind)) hasBegun = BEGINS.includes(kind);
    if (INTERVENTIONS.includes(kind)) return isOwn;
    // Where a card may be played is no effect of it.
    if (kind === 'effect' && isOwn) return !/ played to /.test(text);
    // A mana ability never resolves in the log.
    return doer === id && !ASIDES.includes(kind) && (hasBegun || kind === 'mana' || kind === 'added');
  });
}
