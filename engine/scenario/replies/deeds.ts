import { inOrder, together } from './finding';
import { whyLife } from './harm';
import { sentenceLike } from './quoting';
import { type Entry, type Reason, type RunRecord, told } from './telling';

/** Why a player scored, drew, searched, won or lost. */

/** What leads straight to each: the combat that was won, the point that was scored, the life that was lost. */
const LEADS: Readonly<Partial<Record<string, RegExp>>> = {
  scored: /is won by/,
  won: / (holds|conquers|burns out)\b/,
  lost: / loses \d+ life/,
};

/** The draw for the turn is no news beside another. */
function deedsOf(kinds: readonly string[], { log }: RunRecord): Entry[] {
  const all = log.filter(({ kind }) => kinds.includes(kind));
  return all.some(({ kind, source }) => kind === 'drew' && source)
    ? all.filter(({ kind, source }) => kind !== 'drew' || source)
    : all;
}

const leadTo = (deed: Entry, { log }: RunRecord): Entry | undefined =>
  log.findLast(
    ({ kind, seq, step, text }) =>
      kind !== 'triggered' && seq < deed.seq && step === deed.step && LEADS[deed.kind]?.test(text),
  );

/** A card that wins the game by its own words. */
function whyWonOutright(won: Entry, lead: Entry | undefined, record: RunRecord): Reason | undefined {
  const card = record.objects[won.doer ?? '']?.name;
  const isInstead = record.log[won.seq - 2]?.kind === 'replaced';
  const terms =
    card &&
    sentenceLike(
      card,
      'win the game',
      isInstead ? ['replacement'] : ['triggered', 'spell', 'activated'],
      record,
      /\bwins?\b/,
    );
  return terms
    ? together({ text: `${card} says “${terms}”`, rules: [] }, told([...(lead ? [lead] : []), won], record))
    : undefined;
}

/** Life that was lost to damage is told as the damage, and a win by its last point. */
function runUp(deed: Entry, lead: Entry | undefined, { log }: RunRecord): Entry[] {
  const blow =
    deed.kind === 'lost' &&
    lead &&
    log.findLast(({ kind, seq, source }) => kind === 'damaged' && seq < lead.seq && source === lead.source);
  const point =
    ['won', 'scored'].includes(deed.kind) &&
    log.findLast(
      ({ kind, seq, doer }) =>
        kind === 'points' && doer && seq > (lead?.seq ?? (deed.kind === 'scored' ? deed.seq : 0)),
    );
  return [blow || lead, point].flatMap((entry) => entry || []);
}

/** The rest of a spell happens though an earlier instruction does not. */
const skippedBefore = (deed: Entry, { log }: RunRecord): Entry[] =>
  log
    .filter(
      ({ kind, seq, source, doer }) =>
        deed.doer &&
        seq < deed.seq &&
        (kind === 'mistargeted' ? source === deed.doer : kind === 'stopped' && doer === deed.doer && source !== doer),
    )
    .slice(-1);

/** What made the trigger that did it happen more or less often than its event. */
export const retriggering = (done: readonly Entry[], { log }: RunRecord): Entry[] =>
  log.filter(({ retriggered }) => retriggered && done.some(({ doer }) => doer === retriggered)).slice(-1);

/** The last two things that stood in a player's way, each as often as it did. */
function hindering({ log, players, objects }: RunRecord): Entry[] {
  const all = log.filter(
    (entry) =>
      ['stopped', 'replaced', 'prevented'].includes(entry.kind) &&
      entry.objects.some((id) => id in players || objects[id]?.types.includes('Battlefield')),
  );
  return all.filter(({ text }) => all.slice(-2).some((last) => last.text === text));
}

/** The entries of these kinds, or else the last things that came to nothing. */
export function whyDone(kinds: readonly string[], record: RunRecord): Reason | undefined {
  const done = deedsOf(kinds, record);
  const [first] = done;
  if (!first) return told(hindering(record), record);
  const lead = leadTo(first, record);
  const outright = first.kind === 'won' && whyWonOutright(first, lead, record);
  if (outright) return outright;
  const drained = first.kind === 'lost' && lead && whyLife(first.objects[0] ?? '', record);
  const ending = told(done.slice(-2), record);
  if (drained && ending) return inOrder(drained, ending);
  const skipped = ['searched', 'drew'].includes(first.kind) ? skippedBefore(first, record) : [];
  const story = told(
    [
      ...retriggering(done, record),
      ...skipped,
      ...hindering(record),
      ...runUp(first, lead, record),
      ...(first.kind === 'drew' ? done : done.slice(-2)),
    ],
    record,
  );
  return story && skipped.length > 0 && done.length === 1
    ? { ...story, text: `${story.text} The rest of a spell still happens.` }
    : story;
}
