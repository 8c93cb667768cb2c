import { listOf } from '../../core/describer/english';
import { groupBy } from '../../core/groups';
import type { TranscriptEntry } from '../../core/play/transcript';
import type { Findings, LogEntry, SentenceReading } from '../../core/result';
import type { BoardState } from '../result';
import { inThirdPerson } from './person';
import { inOwnWords, sentenceLike } from './quoting';

/** Puts entries of the log into sentences that can be said to the players. */

export interface Reason {
  readonly text: string;
  /** The most telling first. */
  readonly rules: readonly string[];
  /** The entries of the log that it tells of. */
  readonly entries?: readonly Entry[];
}

export type Entry = LogEntry & Pick<TranscriptEntry, 'doer'>;

export interface RunRecord extends BoardState, Pick<Findings, 'derivations' | 'dependencies'> {
  readonly log: readonly Entry[];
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

export const about = (id: string, kinds: readonly string[], { log }: RunRecord): LogEntry[] =>
  log.filter(({ kind, objects }) => kinds.includes(kind) && objects.includes(id));

/** What its trigger waited for, the last time that it triggered: `when A casts a noncreature spell`. */
export function lastTriggered(id: string, { log, objects }: RunRecord, before = Infinity): string | undefined {
  const trigger = log.findLast(({ kind, source, seq }) => kind === 'triggered' && source === id && seq < before);
  const event = / triggers: when(?:ever)? ([^,(]+?)(?:,| \()/.exec(trigger?.text ?? '')?.[1];
  // One with a condition does not bear reading out.
  return event && !event.includes(' while ')
    ? inThirdPerson(`when ${event.replace(/this(?! turn)( permanent| card| spell)?/g, 'it')}`, objects[id]?.controller)
    : undefined;
}

/** An offer that a player turned down. */
export function turnedDown({ kind, text, rules }: LogEntry): Reason | undefined {
  const [, source, offer = '', player] =
    (kind === 'chose' && /^(.+) offers: (.+)\. Does (.+) take it\? No\.$/.exec(text)) || [];
  const deed = offer.replace(
    /^(?:\p{Lu}|that |the |target |you ).*?\b(pay|sacrifice|discard|draw|search|exile|put|return|reveal)e?s?\b/u,
    '$1',
  );
  return source
    ? {
        text: `For ${source}, ${player} chooses not to ${deed.replaceAll(/\byour\b/g, 'their').replaceAll(/\byou\b/g, 'they')}.`,
        rules,
      }
    : undefined;
}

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
        kind === 'prevented' && entries.some((one) => one.kind === 'replaced' && /prevent that damage/.test(one.text))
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

/** Longer than this, a replacement's own words are harder to follow than what came of it. */
const LONGEST_REPLACEMENT = 60;
const MOST_RESULTS = 6;

/** `X would … Y applies: …`, with what did happen in place of a long instruction. */
function replacement({ text, seq, source }: LogEntry, record: RunRecord): string {
  const { log } = record;
  const [, would, by, instead = ''] = /^(.+? would .+?)\. (.+?) applies: (.+)$/.exec(text) ?? [];
  if (!would || (instead.length <= LONGEST_REPLACEMENT && !/[,;] then /.test(instead))) return text;
  const later = log.filter((entry) => entry.seq > seq && entry.kind !== 'chose');
  const end = later.findIndex(
    (entry) =>
      entry.kind === 'replaced' ||
      entry.rules.some((rule) => rule.startsWith('704')) ||
      (entry.source !== source && !(entry.kind === 'entered' && entry.objects.includes(entry.source ?? ''))),
  );
  const results = groupBy(
    later.slice(0, end < 0 ? undefined : end).filter(({ kind }) => kind !== 'looked'),
    (entry) => entry.text,
  );
  const said = Array.from(results, ([text, { length }]) => repeated(text, length)).slice(0, MOST_RESULTS);
  return said.length > 0
    ? [
        `${would}. ${would.startsWith(`${by} would`) ? 'That is replaced' : `${by} applies instead`}.`,
        ...runOn(said, record),
      ].join(' ')
    : text;
}

/** Sentences in a row about one object, as one. */
function runOn(sentences: readonly string[], { objects }: RunRecord): string[] {
  const runs: [subject: string, predicates: string[]][] = [];
  for (const sentence of sentences) {
    const subject = Object.values(objects).find(({ name }) => name && sentence.startsWith(`${name} `))?.name ?? '';
    const predicate = sentence.slice(subject.length).trim().replace(/\.$/, '');
    if (subject && runs.at(-1)?.[0] === subject) runs.at(-1)?.[1].push(predicate);
    else runs.push([subject, [predicate]]);
  }
  return runs.map(([subject, predicates]) => `${subject} ${listOf(predicates)}.`.trim());
}

export const repeated = (text: string, times: number): string =>
  times < 2 || / does not trigger| is healed|”$/.test(text)
    ? text
    : text.endsWith(' draws a card.')
      ? text.replace(/a card\.$/, `${times} cards.`)
      : `${text.replace(/\.$/, '')}${/ would /.test(text) ? '. That happens' : ','} ${times === 2 ? 'twice' : `${times} times`}.`;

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

/** The log's turns of phrase that do not bear reading out. */
const plainly = (text: string, { source }: LogEntry, record: RunRecord): string =>
  inOwnWords(text, record)
    .replace(/(?<= damage to (.+)\. )\1 applies: prevent that damage\./, (all) => {
      const [protection, another] =
        record.objects[source ?? '']?.keywords.filter((one) => /^Protection/.test(one)) ?? [];
      return protection ? `Its ${another ? 'protection' : protection.replace('P', 'p')} prevents that.` : all;
    })
    .replace(/^(.+)( would [^.]+\. )\1 applies: prevent that damage\./, '$1$2Its own ability prevents that.')
    .replace(/^(.+)( would [^.]+\. )\1 applies: (.+)/, (_, name, would, instead) => {
      const terms = sentenceLike(
        name,
        instead,
        ['replacement'],
        record,
        /\b(if|unless|while)\b.*\benters?\b|\benters?\b.*\b(if|unless|while)\b/i,
      );
      return `${name}${would}${terms ? `But it says “${terms}” So` : 'Because of its own ability,'} ${instead}`;
    })
    .replace(/ applies: (the amount is twice that much|there is twice as much) instead\./, ' doubles that.')
    .replace(
      / applies: prevent (that damage|\d+ damage in all)\./,
      (_, what) => ` prevents ${what.replace(/(\d+).*/, 'up to $1 of it')}.`,
    )
    .replace(/^(.+? would [^.]+)\. (.+) applies: (it .+)/, '$1, but because of $2 $3')
    .replace(/^The (\d+) damage to .+ has (\d+) Bonus Damage added by (.+)\.$/, '$3 adds $2 Bonus Damage to the $1.')
    .replace(
      / applies: the amount is that much (plus|minus) (\d+) instead\./,
      (_, sign, size) => ` makes that ${size} ${sign === 'plus' ? 'more' : 'fewer'}.`,
    )
    .replace(/, as (.+) comes to that, so nothing happens\.$/, (_, amount) =>
      amount.length > LONGEST_REPLACEMENT ? ', as there is nothing to count.' : `, as ${amount} is 0.`,
    )
    .replace(/(?<= searches .*)the target's controller's library/, 'their library')
    .replace(
      /(?<=, but )(.+) forbids it: \1 (.+)/,
      (_, name, words) => `its own text forbids it: it ${words.replaceAll(name, 'it')}`,
    )

    .replace(
      /^(.+) replaces its own effect, since (.+)/,
      (_, name, why) => `What ${name} does “instead” applies, since ${why.replace(name, 'it')}`,
    )
    .replace(/each player who is | \(works [^)]+\)/, '')
    .replace(/^(.+) makes \1 get /, '$1 gets ')
    .replace(/^(.+) makes \1 have /, '$1 has ')
    .replace(
      /^(.+) makes (.+?) (?:get|have) ([^,]+)$/,
      (_, by, whom, gift) => `${by} gives ${whom} ${gift.replace(' and have ', ' and ')}`,
    )
    .replace(/ cannot carry out "(.+)", and does the rest\.$/, ' has nothing with which to $1.')
    .replace(
      /^The instructions of (.+) for an illegal target, .*/,
      'So what $1 would do to it is ignored, with all that depends on that.',
    )
    .replace(/(?<!“[^”]*)\bthis (permanent|card)\b/g, (words) => record.objects[source ?? '']?.name || words);

/** An entry's sentence, with no word of what did it. */
export const bare = (entry: LogEntry, record: RunRecord): string =>
  inThirdPerson(
    plainly(entry.kind === 'replaced' ? replacement(entry, record) : entry.text, entry, record),
    record.objects[entry.source ?? '']?.controller,
  );

/** An entry's sentence, with what did it where the sentence does not say. */
function withCause(entry: LogEntry, times: number, record: RunRecord): string {
  const [aside, own] = entry.kind === 'replaced' ? ['', replacement(entry, record)] : underOwnName(entry, record);
  return aside + caused(own, entry, times, record);
}

/** The keyword of the source's last trigger before this point, if it came from one. */
function keywordOf(source: string | null | undefined, seq: number, { log }: RunRecord): string | undefined {
  const trigger = log.findLast((one) => one.seq < seq && one.kind === 'triggered' && one.source === source);
  return /\((\p{Lu}[\p{L} ]+)\)\.$/u.exec(trigger?.text ?? '')?.[1];
}

function caused(own: string, entry: LogEntry, times: number, record: RunRecord): string {
  const { kind, objects, seq } = entry;
  const text = inThirdPerson(plainly(own, entry, record), record.objects[entry.source ?? '']?.controller);
  const source = causeOf(entry, record);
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
  if (isOwnDoing && waited) return `Because its own ability triggers ${waited}, ${counted}`;
  if (isOwnDoing) return `Because of its ${keyword ?? 'own ability'}, ${counted}`;
  const guard = kind === 'countered' && keywordOf(resolving?.source, seq, record);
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
  if (/ at the limit /.test(counted))
    return `${doer} would change its Might, but ${counted.replace(/, so its.*/, '.')}`;
  if (/ dies\.$/.test(counted)) return counted.replace(/ dies\.$/, ` is killed by ${doer}.`);
  return `Because of ${doer}, ${counted.replace(/^(The|That|An|A(?= \p{Ll}+-))\b/u, (word) => word.toLowerCase())}`;
}
