import type { Check, Particulars } from '../../core/play/transcript';
import type { Findings, LogEntry, SentenceReading } from '../../core/result';
import type { BoardState } from '../result';
import { inThirdPerson } from './person';
import { plainly, repeated, replacement } from './phrasing';
import { formulaOf } from './quoting';

/** Puts entries of the log into sentences that can be said to the players. */

export interface Reason {
  readonly text: string;
  /** The most telling first. */
  readonly rules: readonly string[];
  /** The entries of the log that it tells of. */
  readonly entries?: readonly Entry[];
}

export type Entry = LogEntry & Particulars;

export interface RunRecord extends BoardState, Pick<Findings, 'derivations' | 'dependencies'> {
  readonly log: readonly Entry[];
  readonly checks: readonly Check[];
  /** The board and its working as they were before the piece of work that made this entry of the log. */
  asOf(seq: number): RunRecord;
  /** A card's sentences, by its name. */
  readingOf(card: string): readonly SentenceReading[];
}

export const MOVES: readonly string[] = [
  'died',
  'exiled',
  'moved',
  'entered',
  'countered',
  'returned',
  'banished',
  'recycled',
  'discarded',
  'trashed',
  'burned',
  'drew',
  'tidied',
  'recalled',
];
/** What kept something from happening as it would have. */
export const HINDRANCES: readonly string[] = [
  'stopped',
  'replaced',
  'prevented',
  'regenerated',
  'mistargeted',
  'survived',
  'nothing',
  'breach',
];
/** A spell or an ability that came to nothing. */
export const FAILURES: readonly string[] = [
  'countered',
  'fizzled',
  'removed',
  'unmet',
  'unseen',
  'missed',
  'ignored',
  'stopped',
  'nothing',
];

export const about = (id: string, kinds: readonly string[], { log }: RunRecord): Entry[] =>
  log.filter(({ kind, objects }) => kinds.includes(kind) && objects.includes(id));

/** What its trigger waited for, the last time that it triggered: `when A casts a noncreature spell`. */
export function lastTriggered(id: string, { log, objects }: RunRecord, before = Infinity): string | undefined {
  const trigger = log.findLast(({ kind, source, seq }) => kind === 'triggered' && source === id && seq < before);
  const event = / triggers: when(?:ever)? ([^,(]+?)(?:,(?! if that is )| \()/.exec(trigger?.text ?? '')?.[1];
  // One with a condition does not bear reading out.
  return event && !event.includes(' while ')
    ? inThirdPerson(
        `when ${event.replace('non-token object', 'card').replace(/this(?! turn)( permanent| card| spell)?/g, 'it')}`,
        objects[id]?.controller,
      )
    : undefined;
}

/** An offer that a player turned down. */
export function turnedDown({ offer, source, rules }: Entry, { objects }: RunRecord): Reason | undefined {
  if (!offer || offer.isTaken) return undefined;
  const deed = offer.deed
    .replace(
      /^(?:\p{Lu}|that |the |target |you ).*?\b(pay|sacrifice|discard|draw|search|exile|put|return|reveal)e?s?\b/u,
      '$1',
    )
    .replaceAll(/\byour\b/g, 'their')
    .replaceAll(/\byou\b/g, 'they');
  return { text: `For ${objects[source ?? '']?.name || source}, ${offer.by} chooses not to ${deed}.`, rules };
}

/** What an offer asked to be paid, if anything. */
export const tollOf = ({ offer }: Entry): string | undefined => /\bpays? (.+)$/.exec(offer?.deed ?? '')?.[1];

export const MOST_SENTENCES = 3;

/** The same words from two sources tell of two things, unless they are copies of one card. */
const keyOf = ({ text, source }: LogEntry): string => `${source?.replace(/-?\d+$/, '')} ${text}`;

/** The entries in the order in which they happened. The rules of a hindrance come first, then the latest. */
export function told(entries: readonly LogEntry[], record: RunRecord): Reason | undefined {
  // How a card's own text changes its entering is plain from how it enters.
  const isEntering = entries.some(({ kind }) => kind === 'entered');
  const telling = entries.filter(
    ({ kind, source, objects, text }) =>
      !(kind === 'replaced' && / it regenerates\.$/.test(text) && entries.some((one) => one.kind === 'regenerated')) &&
      !(
        kind === 'prevented' &&
        / is prevented/.test(text) &&
        entries.some((one) => one.kind === 'replaced' && /prevent that damage/.test(one.text))
      ) &&
      !(
        kind === 'ignored' &&
        / cannot carry out /.test(text) &&
        entries.some((one) => one.kind === 'ignored' && one.source === source && one.text !== text)
      ) &&
      !(kind === 'tidied' && / ceases to exist/.test(text) && entries.length > 1) &&
      !(
        kind === 'entered' &&
        entries.some(
          (one) =>
            one.kind === 'replaced' &&
            (one.source !== objects[0] || !/ would enter\./.test(one.text)) &&
            one.objects[0] === objects[0] &&
            /applies: it enters (ready|exhausted|tapped|untapped)\.$/.test(one.text),
        )
      ) &&
      !(isEntering && kind === 'replaced' && source === objects[0] && / would enter\./.test(text)),
  );
  const kept = [...new Map(telling.toSorted((a, b) => a.seq - b.seq).map((entry) => [keyOf(entry), entry])).values()]
    .sort((a, b) => a.seq - b.seq)
    .slice(-MOST_SENTENCES);
  const ranked = kept
    .toReversed()
    .sort((a, b) => Number(HINDRANCES.includes(b.kind)) - Number(HINDRANCES.includes(a.kind)));
  const times = (entry: LogEntry): number => new Set(entries.filter((one) => keyOf(one) === keyOf(entry))).size;
  const saying = (entry: LogEntry): string => {
    const subjects = new Set(entries.flatMap((one) => (keyOf(one) === keyOf(entry) ? one.objects.slice(0, 1) : [])));
    const isOwnWay =
      entry.kind === 'entered' &&
      !entry.text.includes('attached') &&
      telling.length < entries.length &&
      !telling.some(({ kind }) => kind === 'replaced') &&
      entry.source === entry.objects[0];
    if (isOwnWay && !causeOf(entry, record)) return `Because of its own ability, ${entry.text}`;
    return subjects.size > 1 && !entry.text.startsWith('An unnamed')
      ? `${withCause(entry, 1, record)} That goes for ${subjects.size === 2 ? 'both' : `all ${subjects.size}`}.`
      : withCause(entry, times(entry), record);
  };
  // A replacement may already have told what the next entry does.
  const text = kept
    .map((entry) => [entry.text, saying(entry)])
    .reduce(
      (all, [own = '', said = '']) => (all.includes(all.includes(' instead.') ? own : said) ? all : `${all} ${said}`),
      '',
    );
  return kept.length > 0
    ? { text: withoutRepeats(text), rules: ranked.flatMap(({ rules }) => rules), entries: kept }
    : undefined;
}

const withoutRepeats = (text: string): string => text.trim().replace(/(?<=^|\. )([^.]+ at the time\. )(.*)\1/, '$1$2');

/** What did it: its source, or for a card that enters, the spell or ability that was resolving. */
export function causeOf(
  { kind, source, objects, seq, step, text }: LogEntry,
  { log, players }: RunRecord,
): string | undefined {
  const doer =
    kind === 'entered' || (kind === 'stopped' && source === null && / at the limit /.test(text))
      ? log.findLast((one) => one.seq < seq && one.step === step && ['resolved', 'played'].includes(one.kind))?.source
      : source;
  return doer && !objects.includes(doer) && !(doer in players) ? doer : undefined;
}

/** An object that was face down, or a copy, goes by the name that the reply gives it. */
function underOwnName(
  { text, objects: [id = '', ...others] }: LogEntry,
  { objects }: RunRecord,
): [aside: string, text: string] {
  const [, then, rest] = /^(.+?) ((?:is (?:dealt|destroyed|sacrificed)|dies).*)$/.exec(text) ?? [];
  const name = objects[id]?.name;
  if (!then || !name || others.length > 0 || then.includes(name)) return ['', text];
  return [`${name} is ${then.replace(/^An? /, (word) => word.toLowerCase())} at the time. `, `${name} ${rest}`];
}

/** Who a source's "you" is. A spell that has resolved has no controller, and may be no part of the result. */
function playerOf(source: string | null, { objects, players, log }: RunRecord): string | undefined {
  const played = log.findLast((entry) => entry.kind === 'played' && entry.source === source);
  return objects[source ?? '']?.controller ?? Object.keys(players).find((name) => played?.text.startsWith(`${name} `));
}

/** An entry's sentence, with no word of what did it. */
export const bare = (entry: LogEntry, record: RunRecord): string =>
  inThirdPerson(
    plainly(entry.kind === 'replaced' ? replacement(entry, record) : entry.text, entry, record),
    playerOf(entry.source, record),
  );

/** An entry's sentence, with what did it where the sentence does not say. */
function withCause(entry: LogEntry, times: number, record: RunRecord): string {
  const [aside, own] = entry.kind === 'replaced' ? ['', replacement(entry, record)] : underOwnName(entry, record);
  return aside + caused(own, entry, times, record);
}

/** The keyword of the source's last trigger before this point, if it came from one. */
export function keywordOf(source: string | null | undefined, seq: number, { log }: RunRecord): string | undefined {
  const trigger = log.findLast((one) => one.seq < seq && one.kind === 'triggered' && one.source === source);
  return /\((\p{Lu}[\p{L} ]+)\)\.$/u.exec(trigger?.text ?? '')?.[1];
}

/** A ward with a cost other than mana, where that is what resolves. */
function wardOf(resolving: LogEntry | undefined, { log, objects, readingOf }: RunRecord): string | undefined {
  const trigger = log.findLast(({ kind, source }) => kind === 'triggered' && source === resolving?.source);
  const ward = readingOf(objects[resolving?.source ?? '']?.card ?? '').find(({ text }) => text.startsWith('Ward—'));
  return ward && trigger?.text.includes('is targeted')
    ? `“${ward.text.replace(/\.$/, '')}”, which is not paid`
    : undefined;
}

/** The entry about damage that can't be prevented has the shield as its source, and not what overrides that. */
function unpreventing(seq: number, record: RunRecord): string | undefined {
  const says = (text: string): boolean => /can't be prevented/.test(text);
  const left = record.log.findLast((one) => one.seq < seq && one.kind === 'effect' && says(one.text));
  return (
    left?.source ??
    Object.values(record.objects).find(({ card }) => record.readingOf(card).some(({ text }) => says(text)))?.id
  );
}

function caused(own: string, entry: LogEntry, times: number, record: RunRecord): string {
  const { kind, objects, seq } = entry;
  const text = inThirdPerson(plainly(own, entry, record), playerOf(entry.source, record));
  const source =
    kind === 'prevented' && /can't be prevented/.test(own) ? unpreventing(seq, record) : causeOf(entry, record);
  const cause =
    source && !record.objects[source]?.card.includes(' // ') ? record.objects[source]?.name || source : undefined;
  const counted = repeated(text, times);
  const resolving = record.log.findLast((one) => one.seq < seq && one.kind === 'resolved');
  const isOwnDoing =
    (['moved', 'exiled', 'returned', 'entered', 'buffed', 'transformed'].includes(kind) ||
      (kind === 'died' && resolving?.seq === seq - 1)) &&
    entry.source === objects[0] &&
    resolving?.source === entry.source &&
    resolving.text.startsWith('The ability');
  const keyword = keywordOf(entry.source, seq, record);
  const waited = !keyword && lastTriggered(objects[0] ?? '', record, resolving?.seq);
  const card = record.objects[objects[0] ?? '']?.card ?? '';
  const [terms] =
    kind === 'died' && isOwnDoing
      ? record.readingOf(card).filter((one) => /sacrifice \S+( \S+)? unless/.test(one.text))
      : [];
  if (terms) return `It says “${terms.text}” So ${counted}`;
  if (isOwnDoing && waited) return `Because its own ability triggers ${waited}, ${counted}`;
  if (isOwnDoing) return `Because of its ${keyword ?? 'own ability'}, ${counted}`;
  const guard = kind === 'countered' && (keywordOf(resolving?.source, seq, record) ?? wardOf(resolving, record));
  const demand = record.log[seq - 2];
  const toll = kind === 'countered' && demand?.offer?.isTaken === false && tollOf(demand);
  if (toll) return `${counted.replace(/\.$/, '')}, as ${demand.offer?.by} does not pay ${toll}.`;
  if (guard) return `${counted.replace(/\.$/, '')}, with its ${guard}.`;
  const isOwnTrigger = resolving?.source === objects[0] && entry.source === objects[0];
  const when = kind === 'counters' && isOwnTrigger && lastTriggered(objects[0] ?? '', record, resolving?.seq);
  if (when && / gets /.test(counted)) return `Its own ability triggers ${when}, so ${counted}`;
  if (isOwnTrigger && kind === 'moved' && !resolving?.text.startsWith('The ability'))
    return `As its own text says, ${counted}`;
  // The source of Bonus Damage's entry is what deals the damage, and not what adds to it.
  if (!cause || text.includes(cause) || objects.length === 0 || text.includes('Bonus Damage')) return counted;
  const doer = cause.replace(/^The effect$/, 'the effect');
  if (/ is dealt \d+ damage(, making \d+)?\.$/.test(counted))
    return counted.replace(/(, making \d+)?\.$/, ` by ${doer}$&`);
  const limit = / at the limit /.test(counted) && formulaOf(cause, /\b(minimum|maximum)\b/, record);
  if (limit) return `${cause} says ${limit} ${counted.replace(' the limit ', ' that limit ')}`;
  if (/ at the limit /.test(counted))
    return `${doer} would change its Might, but ${counted.replace(/, so its.*/, '.')}`;
  if (/ dies\.$/.test(counted)) return counted.replace(/ dies\.$/, ` is killed by ${doer}.`);
  return `Because of ${doer}, ${counted.replace(/^(The|That|An|A(?= \p{Ll}+-))\b/u, (word) => word.toLowerCase())}`;
}
