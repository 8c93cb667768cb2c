import { listOf, withArticle } from '../../core/describer/english';
import { groupBy } from '../../core/groups';
import type { LogEntry } from '../../core/result';
import { inOwnWords, sentenceLike, withFact } from './quoting';
import type { Entry, RunRecord } from './telling';

/** Rewords one entry of the log so that it can be read out. */

/** Longer than this, a replacement's own words are harder to follow than what came of it. */
const LONGEST_REPLACEMENT = 60;
const MOST_RESULTS = 6;

/** `X would … Y applies: …`, with what did happen in place of a long instruction. */
export function replacement({ text, seq, source }: LogEntry, record: RunRecord): string {
  const { log } = record;
  const [, would, by, instead = ''] = /^(.+? would .+?)\. (.+?) applies: (.+)$/.exec(text) ?? [];
  if (!would || (instead.length <= LONGEST_REPLACEMENT && !/[,;] then |^that does not happen/.test(instead)))
    return text;
  const later = log.filter((entry) => entry.seq > seq && !['chose', 'immaterial'].includes(entry.kind));
  const end = later.findIndex(
    (entry) =>
      ['replaced', 'triggered', 'stacked', 'resolved'].includes(entry.kind) ||
      entry.rules.some((rule) => rule.startsWith('704')) ||
      (entry.source !== source && !(entry.kind === 'entered' && entry.objects.includes(entry.source ?? ''))),
  );
  const results = groupBy(
    later
      .slice(0, end < 0 ? undefined : end)
      .filter(({ kind, text }) => kind !== 'looked' && !/ leaves an effect: /.test(text)),
    (entry) => entry.text,
  );
  const said = Array.from(results, ([text, { length }]) => repeated(text, length)).slice(0, MOST_RESULTS);
  if (said.length === 0) return text;
  const [first = '', ...rest] = runOn(said, record);
  if (would === `${by} would enter`) return [`Because of its own ability, ${first}`, ...rest].join(' ');
  const opening =
    first.startsWith(`${by} `) && !would.startsWith(`${by} would`)
      ? `${would}, but ${first.replace(/\.$/, ' instead.')}`
      : `${would}, but ${would.startsWith(`${by} would`) ? 'its own ability' : by} replaces that. ${first}`;
  return [opening, ...rest].join(' ');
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
  return runs.map(([subject, predicates]) => {
    const parts = predicates.map((one, at) => (predicates[at - 1]?.startsWith('is ') ? one.replace(/^is /, '') : one));
    return `${subject} ${listOf(parts)}.`.trim();
  });
}

export const repeated = (text: string, times: number): string =>
  times < 2 || / does not trigger| is healed|”$/.test(text)
    ? text
    : text.endsWith(' draws a card.') && !/ would /.test(text)
      ? text.replace(/a card\.$/, `${times} cards.`)
      : `${text.replace(/\.$/, '')}${/ would /.test(text) ? '. That happens' : ','} ${times === 2 ? 'twice' : `${times} times`}.`;

/** The log's turns of phrase that do not bear reading out. */
export const plainly = (text: string, entry: Entry, record: RunRecord): string =>
  entry.kind === 'mistargeted'
    ? slipped(entry, record)
    : tidied(withFact(inOwnWords(text, record), entry.fact), entry, record);

const DEPARTURES: Readonly<Partial<Record<string, string>>> = {
  died: 'has died',
  exiled: 'has been exiled',
  banished: 'has been banished',
  returned: 'has been returned to hand',
  countered: 'has been countered',
  entered: 'has left and come back as a new object',
};

/** A target that is no longer legal, with what it had to be or where it went. */
function slipped({ text, target, seq, objects: [id = ''] }: Entry, { log, objects }: RunRecord): string {
  const [, name = '', aim] = /^(.+?) (is no longer a legal target for .+?)(?:, as .*)?\.$/.exec(text) ?? [];
  if (!target || !aim || !(id in objects)) return text;
  const move = log.findLast(
    (one) => one.seq < seq && one.objects[0] === id && (one.kind in DEPARTURES || one.kind === 'moved'),
  );
  const departure =
    DEPARTURES[move?.kind ?? ''] ?? (/hand\.$/.test(move?.text ?? '') ? DEPARTURES.returned : undefined);
  if (target.hasLeft) return departure ? `${name} ${aim}, as it ${departure}.` : text;
  const cause = text
    .slice(`${name} ${aim}`.length)
    .replace(` as ${name} `, ' as it ')
    .replace(` as ${name}'s `, ' as its ')
    .replace(new RegExp(` as the ([\\w ]+) of ${name.replace(/\W/g, '.')} is `), ' as its $1 is ');
  return /\d\.$/.test(cause) && !cause.includes(', which ')
    ? `${name} ${aim}${cause} It would have to be ${withArticle(target.wanted.replace(/^.*?\btarget /, ''))}.`
    : `${name} ${aim}${cause}`;
}

const tidied = (text: string, { source, seq, rules }: Entry, record: RunRecord): string =>
  text
    .replace(/ applies: prevent .+/, (all) =>
      /can't be prevented/.test(record.log[seq]?.text ?? '') ? ' would prevent that.' : all,
    )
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
      if (terms) return `${name}${would}But it says “${terms}” So ${instead}`;
      const cause = rules.some((rule) => rule.startsWith('702.34')) ? 'flashback' : 'its own ability';
      const [, order] = /^instead,? (.+)\.$/.exec(instead) ?? [];
      const but = `${name}${would.replace(/\. $/, ', but')}`;
      if (order) return `${but} its own ability says to ${order.replaceAll(name, 'it')} instead.`;
      return would === ' would enter. '
        ? `Because of its own ability, ${instead.replace(/^it\b/, () => name)}`
        : `${but} because of ${cause} ${instead}`;
    })
    .replace(/^(.+? would [^.]+)\. (.+) applies: instead,? (.+)\.$/, '$1, but $2 says to $3 instead.')
    .replace(/ instead, then (create|draw|gain|put|shuffle) /, ' instead, and you $1 ')
    .replace(/ applies: (the amount is twice that much|there is twice as much) instead\./, ' doubles that.')
    .replace(
      / applies: prevent (that damage|\d+ damage in all)\./,
      (_, what) => ` prevents ${what.replace(/(\d+).*/, 'up to $1 of it')}.`,
    )
    .replace(/ applies: change the amount by (\S+)\./, ' adds a further $1.')
    .replace(/ applies: the amount is (\d+) times that much instead\./, ' multiplies that by $1.')
    .replace(/ applies: prevent ((?:up to )?\d+) of that damage\./, ' prevents $1 of it.')
    .replace(/\. ([^.]+) applies: (?:that does not happen, )?then .*/, ', but $1 replaces that.')
    .replace(
      /there is an object that is (.+?)( attached to [^.]+)?\./,
      (_, name, bearer) => `${name} ${bearer ? `is${bearer}` : 'is there'}.`,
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
    .replace(
      /^(.+) triggers only if (?:this permanent|\1) does not have (an? [^,]+), and \1 has \2\.$/,
      '$1 triggers only if it did not have $2, and it had one.',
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
