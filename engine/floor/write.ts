import { appealEvent, hearsAppeals, isPending } from './appeal';
import { addEntries, type Book } from './book';
import { type Call, isPlaceholder } from './call';
import { type Body, type BookEntry, bodySchema, type Judge, judgeSchema, type Ruling } from './entry';
import { eventThread } from './event';
import type { Parsed } from './parsed';
import { isUnreadable, readEntry } from './reading';
import { checkEntry, malformed, seal } from './seal';
import { callsOf } from './search';
import { heads } from './thread';
import type { Time } from './time';
import { versionOf } from './upgrades';

/** Who is writing, where and when: all that the engine cannot know by itself. */
export interface Pen {
  readonly device: string;
  readonly judge: Judge;
  readonly at: Time;
  readonly newId: () => string;
}

/** Something to record. */
export interface Act {
  /** The id of the call that it is about, if any. */
  readonly on?: string;
  readonly body: Body;
}

function rulingProblem({ text, remedy, penalties }: Ruling): string | undefined {
  if (!text.trim() && penalties.length === 0) return 'Write the ruling first.';
  if (remedy.kind === 'back-up' && !remedy.approvedBy) return 'Say who approved the back-up.';
  // TR 701.1.k, IPG 1.
  const unapproved = penalties.some(
    ({ given, standard, departure }) => given !== standard && departure?.approvedBy.role !== 'head',
  );
  return unapproved ? 'A departure from the standard penalty needs the head judge and a reason.' : undefined;
}

/** Why the appeal statechart does not allow a step, in words for the judge. */
function appealProblem(call: Call, body: Body, judge: Judge): string {
  if (call.decision) return 'The appeal has been decided, and the decision is final.';
  if (body.type === 'ruling-amended') return 'The ruling is under appeal. The decision can change it.';
  if (body.type === 'appeal-made') {
    return isPending(call.appeal)
      ? 'The ruling is already under appeal.'
      : 'A ruling by the head judge or an appeals judge cannot be appealed.';
  }
  if (!isPending(call.appeal)) return 'The ruling is not under appeal.';
  return hearsAppeals(judge.role)
    ? 'The appeal is not at that stage.'
    : 'Only the head judge or an appeals judge hears an appeal.';
}

function sameThresholds(a: Record<string, number>, b: Record<string, number>): boolean {
  return Object.keys({ ...a, ...b }).every((path) => a[path] === b[path]);
}

/** Why a judge may not record something, or undefined where they may. */
export function refusal(book: Book, judge: Judge, { on, body }: Act): string | undefined {
  const headOnly = (what: string): string | undefined =>
    judge.role === 'head' ? undefined : `Only the head judge may ${what}.`;
  if (body.type === 'event-set') {
    const unchanged = sameThresholds(body.settings.thresholds, book.event.settings?.thresholds ?? {});
    return unchanged ? undefined : headOnly('change the thresholds');
  }
  if (body.type === 'ban-set') return headOnly('add or lift a ban');
  if (body.type === 'players-compared') return headOnly('settle whether two records are one player');
  if (body.type === 'player-removed' && callsOf(book, body.player).length > 0)
    return 'This player is in a call. Correct the call, or join them to the right player.';
  if (eventThread(body)) return undefined;

  const call = on === undefined ? undefined : book.calls.get(on);
  if (body.type === 'ruling-given' || body.type === 'placeholder-logged') {
    return call ? 'This call has a ruling already. Correct it instead.' : rulingProblem(body.ruling);
  }
  if (!call) return 'That call is not in this event.';
  if (body.type === 'conflict-settled') return headOnly('settle a conflict');
  if (body.type === 'upgrade-waived') return headOnly('let a penalty stand');
  if (body.type === 'placeholder-joined') {
    const target = book.calls.get(body.call);
    return isPlaceholder(call) && target && !isPlaceholder(target)
      ? undefined
      : 'A placeholder is joined to a full ruling.';
  }
  if (body.type === 'ruling-amended' && call.rivals.length > 0)
    return 'Two laptops changed this ruling. The head judge must settle that first.';
  const event = appealEvent(body, judge.role);
  if (event && !call.appeal.allows(event)) return appealProblem(call, body, judge);
  if ('reason' in body && !body.reason.trim()) return 'Give a reason.';
  return 'ruling' in body && body.ruling ? rulingProblem(body.ruling) : undefined;
}

/** Turns acts into sealed entries, each following the last: all of them, or none and the reason. */
export function write(book: Book, pen: Pen, acts: readonly Act[]): Parsed<BookEntry[]> {
  const { device, judge, at } = pen;
  const [act, ...rest] = acts;
  if (!act) return { value: [] };
  const problem = refusal(book, judge, act);
  if (problem) return { problem };

  const { body } = act;
  const error = bodySchema.safeParse(body).error ?? judgeSchema.safeParse(judge).error;
  if (error) return { problem: malformed(error) };

  const thread = eventThread(body) ?? act.on ?? pen.newId();
  // The judge has not seen what this version cannot read, so a laptop that can will find the two at odds.
  const follows = heads((book.threads.get(thread) ?? []).filter((entry) => !isUnreadable(entry))).sort();
  const version = versionOf(body.type);
  const written = checkEntry(
    seal({ version, id: pen.newId(), event: book.id, thread, follows, device, judge, at, body }),
  );
  if (written.problem !== undefined) return written;
  const entry = readEntry(written.value);
  if (rest.length === 0) return { value: [entry] };
  const others = write(addEntries(book, [entry]), pen, rest);
  return others.problem === undefined ? { value: [entry, ...others.value] } : others;
}
