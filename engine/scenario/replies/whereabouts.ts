import type { LogEntry } from '../../core/result';
import { type AnyObject, isInPlay } from '../traits';
import { inOrder, plain, together } from './finding';
import { asOneBlow, sizeThen, whyFrail, whyThatMuch } from './harm';
import { about, causeOf, type Entry, FAILURES, HINDRANCES, MOVES, type Reason, type RunRecord, told } from './telling';

/** Why an object is in the zone where it is: what took it there, or failed to take it away. */

/** The entries in which it changed zone. A Riftbound unit that moves or is recalled stays on the board. */
const movesOf = (id: string, record: RunRecord): LogEntry[] =>
  about(id, MOVES, record).filter(
    ({ kind }) => !('might' in (record.objects[id] ?? {})) || !['moved', 'recalled'].includes(kind),
  );

/** What was aimed at it and came to nothing. */
export function failuresAgainst(id: string, { log }: RunRecord): LogEntry[] {
  const aimed = log.filter(
    ({ kind, objects }) => ['played', 'activated', 'stacked', 'finalized'].includes(kind) && objects.includes(id),
  );
  return log.filter(
    ({ kind, source, seq }) =>
      ['countered', 'fizzled', 'removed'].includes(kind) && aimed.some((one) => one.source === source && one.seq < seq),
  );
}

/** That it is ready already, or gets no counters, says nothing of whether it stays. */
export const bearsOnFate = ({ kind, text }: LogEntry): boolean =>
  !(kind === 'nothing' && !/damage/.test(text)) && !/ already\.$| would (be readied|get .*counter)/.test(text);

export const hasMoved = (id: string, record: RunRecord): boolean => movesOf(id, record).length > 0;
export const wasThreatened = (id: string, record: RunRecord): boolean =>
  about(id, [...HINDRANCES, 'damaged'], record).filter(bearsOnFate).length + failuresAgainst(id, record).length > 0;

/** What became of a spell that had lost it as a target says nothing of how it left. */
function hindrancesTo(object: AnyObject, last: Entry | undefined, record: RunRecord): Entry[] {
  return [...about(object.id, HINDRANCES, record).filter(bearsOnFate), ...failuresAgainst(object.id, record)].filter(
    ({ seq }) => !last || seq <= last.seq || isInPlay(object),
  );
}

/** What it was given that kept it where it is. */
function guardsGiven(id: string, hindrances: readonly Entry[], record: RunRecord): Entry[] {
  const gifts = about(id, ['effect'], record);
  const slipped = hindrances.find(({ target }) => target?.isGuarded);
  const hiding = gifts.filter(
    ({ seq, text }) => slipped && seq < slipped.seq && /hexproof|shroud|protection|chosen|choose/.test(text),
  );
  const hardening = gifts.filter(
    ({ text }) => /indestructible/.test(text) && hindrances.some((one) => /indestructible/.test(one.text)),
  );
  return [...hiding.slice(-1), ...hardening.slice(-1)];
}

/** An object's last change of zone. */
interface Move {
  readonly object: AnyObject;
  readonly last: Entry;
  /** Its changes of zone before that one. */
  readonly earlier: readonly Entry[];
  /** The `seq` of the one before. */
  readonly since: number;
  /** The spell or ability that did it. */
  readonly cause: string | undefined;
}

/** The damage and the shrinking that it died of, if it did. */
interface Harm {
  readonly marks: readonly Entry[];
  readonly blows: readonly Entry[];
}

function lethalHarm({ object, last, since }: Move, record: RunRecord): Harm {
  const { id } = object;
  const isByRule = (last.source === null || last.source === id || last.kind === 'died') && !isInPlay(object);
  const harm = (isByRule ? about(id, ['damaged', 'lethal', 'effect', 'counters'], record) : [])
    .filter(
      ({ kind, text, seq }) =>
        seq > since && (kind === 'damaged' || kind === 'lethal' || /[-−]\d|loses|removed/.test(text)),
    )
    .slice(-3);
  const isLethal = last.rules.some((rule) => /^704(?!\.5j)/.test(rule)) || harm.some(({ kind }) => kind === 'lethal');
  if (!isLethal) return { marks: [], blows: [] };
  const healed = record.log.findLast(
    ({ kind, seq, text }) => seq < last.seq && (kind === 'healed' || text === 'Damage wears off.'),
  );
  const blows = harm.some(({ kind }) => kind === 'damaged') ? about(id, ['damaged'], record) : [];
  return {
    marks: harm.filter(({ kind }) => kind !== 'damaged'),
    blows: blows.filter(({ seq }) => seq > Math.max(since, healed?.seq ?? 0)),
  };
}

/** The "instead" by which an effect shrank it as far as it did. */
const upgrades = ({ marks }: Harm, { log }: RunRecord): Entry[] =>
  log.filter(
    ({ kind, objects, doer }) =>
      kind === 'replaced' && objects.length === 0 && doer && marks.some((one) => one.doer === doer),
  );

/** A cast of it that was forbidden, and an attempt to counter what moved it. */
function failedAttempts({ object, last, cause }: Move, { log, objects }: RunRecord): Entry[] {
  return log.filter(
    ({ kind, source, seq, text }) =>
      kind === 'stopped' &&
      seq < last.seq &&
      ((source === object.id && / would (cast|play) /.test(text)) ||
        (cause && text.startsWith(`${objects[cause]?.name ?? cause} would be countered`))),
  );
}

/** What kept its own abilities from changing where it went. */
function silencing({ object, last }: Move, { log }: RunRecord): Entry[] {
  return log.filter(({ kind, text, objects, retriggered }) =>
    last.kind === 'entered'
      ? kind === 'stopped' && retriggered === object.id
      : kind === 'effect' && objects.includes(object.id) && / lose all abilities/.test(text),
  );
}

/** Its being played, or what else the spell that brought it in tried and failed to do. */
function arrival({ object, last, cause }: Move, { log }: RunRecord): Entry[] {
  const before = last.kind === 'entered' ? log.filter(({ seq }) => seq < last.seq) : [];
  if (last.text.includes('time in exile is over'))
    return before
      .filter(({ kind, step }) => ['died', 'exiled', 'moved'].includes(kind) && step === last.step)
      .slice(-1);
  if (cause)
    return before
      .filter(({ kind, step, objects }) => kind === 'replaced' && objects.length > 0 && step === last.step)
      .slice(-1);
  return log.some(({ kind }) => kind === 'stopped')
    ? []
    : before.filter(({ kind, source }) => kind === 'played' && source === object.id).slice(-1);
}

const counteringOf = ({ last, earlier }: Move): Entry | undefined =>
  [...earlier, last].findLast(({ kind, step }) => kind === 'countered' && step === last.step);

/** Its death, and what a last move only follows from: a token's is its ceasing to exist. */
function leadingMoves(move: Move): Entry[] {
  const { last, earlier } = move;
  const lead = counteringOf(move) ?? (last.kind === 'tidied' ? (earlier.at(-1) ?? last) : undefined);
  return [lead, earlier.findLast(({ kind }) => kind === 'died')].filter((entry) => entry !== undefined);
}

/** The move itself, unless what comes before has told it. */
function ending(move: Move, met: readonly Entry[], { marks, blows }: Harm, record: RunRecord): Entry[] {
  const { object, last } = move;
  const previous = record.log.filter(({ seq }) => seq === last.seq - 1);
  const rule = previous.filter(({ kind, objects }) => kind === 'cleanup' && objects.includes(object.id));
  const inStead = previous.filter(
    ({ kind, source, objects }) =>
      kind === 'replaced' && source === object.id && (objects.includes(source) || last.doer === source),
  );
  const mark = marks.at(-1);
  const isTold =
    (counteringOf(move) && last.kind === 'moved') ||
    (met.at(-1)?.kind === 'replaced' && last.kind !== 'entered') ||
    (mark?.kind === 'lethal' && blows.every(({ seq }) => seq < mark.seq));
  return [...rule, ...(isTold || inStead.length > 0 ? inStead : [last])];
}

/** What would have brought it back, and came to nothing. */
function failedReturn({ object, last, cause }: Move, { log }: RunRecord): Entry[] {
  return log
    .filter(
      ({ kind, seq, source }) =>
        FAILURES.includes(kind) &&
        seq > last.seq &&
        (source === cause || (kind === 'unmet' && source === object.id && !isInPlay(object))),
    )
    .slice(0, 1);
}

/** Its own size needs a word where something that the story leaves out had changed it. */
function whySmall({ object, last, earlier }: Move, { marks, blows }: Harm, record: RunRecord): Reason | undefined {
  const death = earlier.findLast(({ kind }) => kind === 'died') ?? last;
  return blows.length > 0 && marks.every(({ kind }) => kind === 'lethal')
    ? whyFrail(object.id, death.seq, record)
    : undefined;
}

/** What let a spell with a limit on size reach it. */
function whyInReach({ object, last, cause }: Move, record: RunRecord): Reason | undefined {
  const texts = record.readingOf(record.objects[cause ?? '']?.card ?? cause ?? '').map(({ text }) => text);
  return texts.some((text) => /\b(\d+ Might|toughness \d+) or (less|greater|more)/.test(text))
    ? sizeThen(object.id, last.seq, record)
    : undefined;
}

/** What is given up for a spell is gone before anyone can answer that. */
function whyPaid({ last, cause }: Move, { log }: RunRecord): Reason | undefined {
  const [played, next] = ['played', 'resolved|countered|fizzled'].map((kinds) =>
    log.find(
      ({ kind, source, objects }) =>
        kinds.includes(kind) && (kind === 'countered' ? objects.includes(cause ?? '') : source === cause),
    ),
  );
  return played && next?.kind === 'countered' && played.seq < last.seq && last.seq < next.seq
    ? plain('That is a cost, which stays paid though the spell is countered.')
    : undefined;
}

function whyMoved(move: Move, record: RunRecord): Reason | undefined {
  const harm = lethalHarm(move, record);
  const met = hindrancesTo(move.object, move.last, record).filter(({ seq }) => seq > move.since);
  const story = told(
    [
      ...failedAttempts(move, record),
      ...silencing(move, record),
      ...arrival(move, record),
      ...leadingMoves(move),
      ...upgrades(harm, record),
      ...harm.marks,
      ...asOneBlow(harm.blows, record),
      ...met,
      ...ending(move, met, harm, record),
      ...failedReturn(move, record),
    ],
    record,
  );
  const cause = together(
    whyThatMuch(harm.blows, record, false),
    whySmall(move, harm, record) ?? whyInReach(move, record),
  );
  return story && together(inOrder(cause, story), whyPaid(move, record));
}

export function whyThere(object: AnyObject, record: RunRecord): Reason | undefined {
  const { id, zone } = object;
  const earlier = movesOf(id, record);
  const last = earlier.pop();
  const own = (wanted: string): Entry[] => record.log.filter(({ kind, source }) => kind === wanted && source === id);
  const fizzled = zone === 'battlefield' ? [] : own('fizzled');
  if (!last) {
    const hindrances = [...hindrancesTo(object, last, record), ...fizzled];
    const outgrown = hindrances.find(({ target }) => /\b(Might|power|toughness)\b/.test(target?.fact ?? ''));
    const story = told([...guardsGiven(id, hindrances, record), ...hindrances], record);
    return story && inOrder(outgrown && sizeThen(id, outgrown.seq, record), story);
  }
  if (fizzled.length > 0)
    return told([...own('mistargeted'), ...fizzled, ...about(id, ['replaced'], record).slice(-1)], record);
  return whyMoved({ object, last, earlier, since: earlier.at(-1)?.seq ?? 0, cause: causeOf(last, record) }, record);
}
