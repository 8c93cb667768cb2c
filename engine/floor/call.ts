import { type Appeal, hearsAppeals, replayAppeal } from './appeal';
import { type BookEntry, type Details, type EntryOf, LIMITS, ofType, type Penalty, type Ruling } from './entry';
import { makeThread, type Thread } from './thread';

/** A call as it stands now, derived from its entries and never stored. */
export interface Call {
  readonly id: string;
  /** Every entry in order, those that were corrected or set aside included. */
  readonly history: readonly BookEntry[];
  readonly first: EntryOf<'ruling-given' | 'placeholder-logged'>;
  readonly ruledBy: string;
  readonly details: Details;
  readonly ruling: Ruling;
  /** The ruling as it stood before any decision on appeal. */
  readonly floorRuling: Ruling;
  readonly appeal: Appeal;
  readonly decision: EntryOf<'appeal-decided'> | undefined;
  /** Corrections or decisions made unaware of each other. The first stands until the head judge settles them. */
  readonly rivals: readonly BookEntry[];
  /** The corrections and decisions that the head judge did not keep. */
  readonly setAside: readonly BookEntry[];
  /** Penalties that were given and no longer count. */
  readonly lifted: readonly LiftedPenalty[];
}

export interface LiftedPenalty {
  readonly penalty: Penalty;
  readonly how: 'overturned' | 'withdrawn' | 'replaced';
}

const isFirst = ofType('ruling-given', 'placeholder-logged');
const isVersion = ofType('ruling-given', 'placeholder-logged', 'ruling-amended');
const isDecision = ofType('appeal-decided');
const isSettlement = ofType('conflict-settled');

export const rulingIn = ({ body }: BookEntry): Ruling | null => ('ruling' in body ? body.ruling : null);

export const cardsIn = ({ board }: Ruling): string[] => board?.answer.cards ?? [];

const changesRuling = (entry: BookEntry): boolean => isDecision(entry) && entry.body.verdict !== 'upheld';

/** A decision that upholds a ruling can bring a board that was run again, and nothing else. */
function rulingAfter(standing: Ruling, entry: BookEntry): Ruling {
  const given = rulingIn(entry);
  if (!given) return standing;
  return isDecision(entry) && !changesRuling(entry) ? { ...standing, board: given.board } : given;
}

function hasSay(entry: BookEntry): boolean {
  if (isSettlement(entry)) return entry.judge.role === 'head';
  return isDecision(entry) ? hearsAppeals(entry.judge.role) : isVersion(entry);
}

/** The last words among some entries: a decision before a correction, and the later before the earlier. */
function lastWords(thread: Thread, among: readonly BookEntry[]): BookEntry[] {
  const unanswered = among.filter((entry) => !among.some((other) => other !== entry && thread.saw(other, entry)));
  const kept = unanswered.flatMap((entry) =>
    isSettlement(entry) ? among.filter(({ hash }) => hash === entry.body.keep) : [entry],
  );
  return [...new Set(kept)].reverse().sort((a, b) => Number(isDecision(b)) - Number(isDecision(a)));
}

/** The chain of rulings, corrections and decisions that leads to `last`, oldest first. */
function lineage(thread: Thread, words: readonly BookEntry[], last: BookEntry): BookEntry[] {
  const earlier = words.filter((entry) => thread.saw(last, entry));
  const [previous] = lastWords(thread, earlier);
  return previous ? [...lineage(thread, earlier, previous), last] : [last];
}

const same = (a: Penalty) => (b: Penalty) => a.id === b.id && a.given === b.given;

function liftedPenalties(
  history: readonly BookEntry[],
  standing: Ruling,
  onAppeal: Ruling | undefined,
): LiftedPenalty[] {
  const how = (penalty: Penalty): LiftedPenalty['how'] => {
    if (onAppeal?.penalties.some(same(penalty))) return 'overturned';
    return standing.penalties.some(({ id }) => id === penalty.id) ? 'replaced' : 'withdrawn';
  };
  const all = history.flatMap((entry) => rulingIn(entry)?.penalties ?? []);
  return all
    .filter((penalty, index) => !standing.penalties.some(same(penalty)) && all.findIndex(same(penalty)) === index)
    .map((penalty) => ({ penalty, how: how(penalty) }));
}

/** `entries` holds the call's own, and those of any placeholder joined to it. */
export function readCall(id: string, entries: readonly BookEntry[]): Call | undefined {
  const first = entries.filter(isFirst).find((entry) => entry.thread === id);
  if (!first) return undefined;
  // A placeholder stands for the ruling, so whatever was done about it comes after the ruling.
  const thread = makeThread(entries, (entry) => (isFirst(entry) && entry !== first ? [first.hash] : entry.follows));
  const history = thread.entries;
  // Once joined, a placeholder's wording gives way to the ruling's own. Only what was decided carries over.
  const isNote = (entry: BookEntry): boolean =>
    entry.thread !== id &&
    isVersion(entry) &&
    !history.some((other) => changesRuling(other) && thread.saw(entry, other));
  const words = history.filter((entry) => hasSay(entry) && !isNote(entry));
  const latest = lastWords(thread, words);
  const line = lineage(thread, words, latest[0] ?? first);

  const decision = line.findLast(isDecision);
  const lastDecision = decision ?? words.findLast(isDecision);
  const version = line.findLast(isVersion) ?? first;
  const ruling = line.reduce(rulingAfter, first.body.ruling);
  const beforeDecision = line.filter((entry) => !decision || thread.saw(decision, entry));
  const floorRuling = (beforeDecision.findLast(isVersion) ?? first).body.ruling;

  const heard = history.filter((entry) => !lastDecision || entry === lastDecision || thread.saw(lastDecision, entry));
  const appealEnd = heard.findLast(ofType('appeal-decided', 'appeal-withdrawn'));
  const { extension: given } = version.body.details;
  // The end of an appeal restates the extension. One on a placeholder knew nothing of the ruling's own.
  const extension =
    !appealEnd || thread.saw(version, appealEnd)
      ? given
      : appealEnd.body.extension + (appealEnd.thread === version.thread ? 0 : given);
  const settlements = words.filter(isSettlement);
  const isSetAside = (entry: BookEntry): boolean =>
    !isSettlement(entry) && !line.includes(entry) && settlements.some((settlement) => thread.saw(settlement, entry));
  const ruler = (first.body.type === 'ruling-given' && first.body.ruledBy) || first.judge;
  const appeal = replayAppeal(history.some(ofType('placeholder-logged')) ? 'floor' : ruler.role, heard);

  return {
    id,
    history,
    first,
    ruledBy: first.body.type === 'placeholder-logged' ? first.body.ruledBy : ruler.name,
    details: { ...version.body.details, extension: Math.min(extension, LIMITS.minutes) },
    ruling,
    floorRuling,
    appeal: lastDecision && !decision ? { ...appeal, state: 'set-aside' } : appeal,
    decision,
    rivals: latest.length > 1 ? latest : [],
    setAside: words.filter(isSetAside),
    lifted: liftedPenalties(history, ruling, decision && changesRuling(decision) ? floorRuling : undefined),
  };
}

export const isPlaceholder = (call: Call): boolean => call.first.body.type === 'placeholder-logged';

/** The judge who gave a penalty, which on appeal or in a correction need not be the one who took the call. */
export function givenBy({ history, first, ruledBy }: Call, penalty: Penalty): string {
  const entry = history.find((candidate) => rulingIn(candidate)?.penalties.some(same(penalty)));
  return entry && entry !== first ? entry.judge.name : ruledBy;
}
