import { counted, listOf } from '../../core/describer/english';
import { groupBy } from '../../core/groups';
import type { LogEntry } from '../../core/result';
import type { AnyObject } from '../traits';
import { together } from './finding';
import { asOneBlow, whyFrail, whyLife, whyThatMuch } from './harm';
import { whyLayered } from './layered';
import { sentenceLike } from './quoting';
import {
  about,
  causeOf,
  FAILURES,
  HINDRANCES,
  lastTriggered,
  MOVES,
  type Reason,
  type RunRecord,
  told,
} from './telling';

/** Finds, in the record of a run, what decided something. Every sentence here comes from that record. */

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

/** Where no record is nearer: what last turned events from their course, or else the last thing of note. */
export function whyNothing(record: RunRecord): Reason | undefined {
  const turned = record.log.filter(({ kind }) => [...FAILURES, ...HINDRANCES].includes(kind));
  const silenced = Object.values(record.objects).flatMap((object) =>
    record.derivations[object.id]?.some(
      ({ layer, changes }) =>
        layer !== 'printed' &&
        changes.some(({ trait, before, after }) => trait === 'abilities' && (before?.length ?? 0) > after.length),
    )
      ? (whyLayered(object, 'abilities', record, true) ?? [])
      : [],
  );
  const notable = record.log.filter(
    ({ kind, step }) => step > 0 && MOVES.includes(kind) && !['drew', 'moved', 'trashed', 'tidied'].includes(kind),
  );
  // An ability that was stopped outright needs no word on the conditions of its others.
  const isStopped = (source: string | null): boolean =>
    turned.some(
      ({ kind, text }) =>
        kind === 'stopped' && text.startsWith(`${record.objects[source ?? '']?.name} does not trigger`),
    );
  return (
    told(turned.filter(({ kind, source }) => kind !== 'unmet' || !isStopped(source)).slice(-2), record) ??
    silenced[0] ??
    told(notable.slice(-1), record)
  );
}

/** A cause is said first, and the rules of what it led to still decide. */
export const inOrder = (cause: Reason | undefined, result: Reason): Reason =>
  cause ? { ...result, text: `${cause.text} ${result.text}`, rules: [...result.rules, ...cause.rules] } : result;

export function whyThere({ id, zone }: AnyObject, record: RunRecord): Reason | undefined {
  const moves = movesOf(id, record);
  const last = moves.at(-1);
  const own = record.log.filter(({ kind, source }) => kind === 'fizzled' && source === id && zone !== 'battlefield');
  // What became of a spell that had lost it as a target says nothing of how it left.
  const hindrances = [
    ...about(id, HINDRANCES, record).filter(bearsOnFate),
    ...failuresAgainst(id, record),
    ...own,
  ].filter(({ seq }) => !last || seq <= last.seq || zone === 'battlefield' || zone === 'board');
  // What it was given in answer to the spell, where the log does not say why it is no legal target.
  const slipped = hindrances.find(({ kind, text }) => kind === 'mistargeted' && !text.includes(', as '));
  const given = about(id, ['effect'], record).filter(
    ({ seq, text }) => slipped && seq < slipped.seq && /hexproof|shroud|protection|chosen|choose/.test(text),
  );
  const hardened = about(id, ['effect'], record).filter(
    ({ text }) => /indestructible/.test(text) && hindrances.some((one) => /indestructible/.test(one.text)),
  );
  if (!last) return told([...given.slice(-1), ...hardened.slice(-1), ...hindrances], record);
  if (own.length > 0)
    return told(
      [
        ...record.log.filter(({ kind, source }) => kind === 'mistargeted' && source === id),
        ...own,
        ...about(id, ['replaced'], record).slice(-1),
      ],
      record,
    );
  const countered = moves.findLast(({ kind, step }) => kind === 'countered' && step === last.step);
  const earlier = moves.at(-2)?.seq ?? 0;
  const isSince = ({ seq }: LogEntry): boolean => seq > earlier;
  const isByRule = last.source === null || last.source === id || last.kind === 'died';
  const harm =
    isByRule && zone !== 'battlefield' && zone !== 'board'
      ? about(id, ['damaged', 'lethal', 'effect', 'counters'], record)
          .filter(
            ({ kind, text, seq }) =>
              seq > earlier && (kind === 'damaged' || kind === 'lethal' || /[-−]\d|loses|removed/.test(text)),
          )
          .slice(-3)
      : [];
  // A token's last move is only its ceasing to exist.
  const before = last.kind === 'tidied' || countered ? [countered ?? moves.at(-2) ?? last] : [];
  const isLethal = last.rules.some((rule) => /^704(?!\.5j)/.test(rule)) || harm.some(({ kind }) => kind === 'lethal');
  const met = hindrances.filter(isSince);
  const isSaid = (countered && last.kind === 'moved') || (met.at(-1)?.kind === 'replaced' && last.kind !== 'entered');
  const cause = causeOf(last, record);
  const unreturned = record.log.filter(
    ({ kind, seq, source }) =>
      FAILURES.includes(kind) && seq > last.seq && (source === cause || (kind === 'unmet' && source === id)),
  );
  const inStead = record.log.filter(
    ({ kind, source, seq }) => kind === 'replaced' && source === id && seq === last.seq - 1,
  );
  const death = moves.findLast((one) => one !== last && one.kind === 'died');
  const healed =
    record.log.findLast(({ kind, seq, text }) => seq < last.seq && (kind === 'healed' || text === 'Damage wears off.'))
      ?.seq ?? 0;
  const blows =
    isLethal && harm.some(({ kind }) => kind === 'damaged')
      ? about(id, ['damaged'], record).filter(({ seq }) => seq > Math.max(earlier, healed))
      : [];
  // What else the spell that brought it in tried, and failed, to do.
  const beside =
    last.kind === 'entered' && cause
      ? record.log
          .filter(
            ({ kind, seq, step, objects }) =>
              kind === 'replaced' && objects.length > 0 && step === last.step && seq < last.seq,
          )
          .slice(-1)
      : [];
  // An attempt to counter the spell that did it, which failed.
  const unstoppable = record.log.filter(
    ({ kind, text, seq }) =>
      kind === 'stopped' &&
      seq < last.seq &&
      cause &&
      text.startsWith(`${record.objects[cause]?.name ?? cause} would be countered`),
  );
  const rule = record.log.filter(
    ({ kind, objects, seq }) => kind === 'cleanup' && objects.includes(id) && seq === last.seq - 1,
  );
  // A card that another let its player cast.
  const casting =
    last.kind === 'entered' && !cause && !record.log.some(({ kind }) => kind === 'stopped')
      ? record.log.filter(({ kind, source, seq }) => kind === 'played' && source === id && seq < last.seq).slice(-1)
      : [];
  const silenced = record.log.filter(({ kind, text, objects }) =>
    last.kind === 'entered'
      ? kind === 'stopped' && text.startsWith(`${record.objects[id]?.name} does not trigger`)
      : kind === 'effect' && objects.includes(id) && / lose all abilities/.test(text),
  );
  const barred = record.log.filter(
    ({ kind, source, seq, text }) =>
      kind === 'stopped' && source === id && seq < last.seq && / would (cast|play) /.test(text),
  );
  const story = told(
    [
      ...barred,
      ...silenced,
      ...rule,
      ...unstoppable,
      ...beside,
      ...casting,
      ...before,
      ...(death ? [death] : []),
      ...(isLethal ? [...harm.filter(({ kind }) => kind !== 'damaged'), ...asOneBlow(blows, record)] : []),
      ...met,
      ...(isSaid || inStead.length > 0 || (isLethal && harm.at(-1)?.kind === 'lethal') ? inStead : [last]),
      ...unreturned.slice(0, 1),
    ],
    record,
  );
  // Its own size needs a word where something that the story leaves out had changed it.
  const size =
    isLethal && harm.every(({ kind }) => kind === 'damaged' || kind === 'lethal') && blows.length > 0
      ? whyFrail(id, (death ?? last).seq, record)
      : undefined;
  return story && inOrder(together(whyThatMuch(blows, record, false), size), story);
}

/** What made an object's ability trigger more or less often than its event happened. */
export function whyTriggersDiffer(
  labels: readonly string[],
  hasTriggered: boolean,
  record: RunRecord,
): Reason | undefined {
  const isAltered = ({ kind, text }: LogEntry): boolean =>
    ['stopped', 'effect'].includes(kind) && /trigger/.test(text) && labels.some((label) => text.includes(label));
  const isUnmet = ({ kind, source }: LogEntry): boolean =>
    !hasTriggered && ['unmet', 'unseen', 'missed'].includes(kind) && labels.includes(source ?? '');
  return told(
    record.log.filter((entry) => isAltered(entry) || isUnmet(entry)),
    record,
  );
}

export const lastCountered = (record: RunRecord): Reason | undefined =>
  told(record.log.filter(({ kind }) => kind === 'countered').slice(-1), record);

/** What might have kept a spell from resolving, and did not. */
export function whyResolved(id: string, record: RunRecord): Reason {
  const resolved = record.log.find(({ kind, source }) => kind === 'resolved' && source === id);
  const isBefore = ({ seq }: LogEntry): boolean => seq < (resolved?.seq ?? Infinity);
  const spared = [...about(id, HINDRANCES, record), ...failuresAgainst(id, record)].filter(isBefore);
  const lapsed = record.log.filter(
    (entry) => isBefore(entry) && [...FAILURES, 'mistargeted'].includes(entry.kind) && entry.kind !== 'nothing',
  );
  return (
    told(spared.length > 0 ? spared : lapsed.slice(-2), record) ?? {
      text: 'Nothing counters it, and no target of it has become illegal.',
      rules: resolved?.rules ?? [],
    }
  );
}

export function whyTokens(player: string, record: RunRecord): Reason | undefined {
  const isOwnToken = (id: string): boolean =>
    record.objects[id]?.token === true && record.objects[id].controller === player;
  const made = record.log.filter(({ kind, objects }) => kind === 'entered' && objects.some(isOwnToken));
  const altered = record.log.filter(
    ({ kind, text, objects: [id = ''] }) =>
      (kind === 'effect' && made.length > 1 && / applies to the trigger of | trigger an additional time/.test(text)) ||
      (HINDRANCES.includes(kind) && (/token/.test(text) || (record.objects[id]?.token && / would enter/.test(text)))),
  );
  const causes = [
    ...groupBy(
      made,
      ({ seq }) =>
        record.log.findLast(
          (one) =>
            one.seq < seq && one.kind === 'resolved' && !made.some(({ objects }) => objects.includes(one.source ?? '')),
        )?.source ?? undefined,
    ),
  ].map(([cause = '', entries]) => {
    const kind = record.objects[entries[0].objects[0] ?? '']?.name.replace(/ Token$/, '') ?? '';
    const makes = `${record.objects[cause]?.name || cause || 'The effect'} makes ${counted(entries.length, `${kind} token`)}`;
    // A trigger that another one set off had no event of its own.
    const repeat = record.log.find(
      ({ source, text }) => source === cause && text.endsWith('though no such event happens.'),
    );
    return [makes, lastTriggered(cause, record, repeat?.seq)].filter(Boolean).join(' ');
  });
  const changes = told(altered, record);
  const gone = told(
    record.log
      .filter(({ kind, objects }) => ['died', 'exiled', 'banished'].includes(kind) && objects.some(isOwnToken))
      .slice(-1),
    record,
  );
  const text = [changes?.text, causes.length > 0 && `${listOf(causes)}.`, causes.length > 0 && gone?.text]
    .filter(Boolean)
    .join(' ');
  return text
    ? { text, rules: [...(changes?.rules ?? []), ...made.flatMap(({ rules }) => rules)], entries: made }
    : undefined;
}

/** The entries of these kinds, or else the last things that came to nothing. */
export function whyDone(kinds: readonly string[], record: RunRecord): Reason | undefined {
  const all = record.log.filter(({ kind }) => kinds.includes(kind));
  // The draw for the turn is no news beside another.
  const done = all.some(({ kind, source }) => kind === 'drew' && source)
    ? all.filter(({ kind, source }) => kind !== 'drew' || source)
    : all;
  const hindered = record.log.filter(
    ({ kind, objects }) =>
      ['stopped', 'replaced', 'prevented'].includes(kind) &&
      objects.some((id) => id in record.players || record.objects[id]?.types.includes('Battlefield')),
  );
  // What led straight to it: the combat that was won, the point that was scored, the life that was lost.
  const [first] = done;
  const leads =
    first && { scored: /is won by/, won: / (holds|conquers|burns out)\b/, lost: / loses \d+ life/ }[first.kind];
  const lead =
    leads &&
    record.log.findLast(
      ({ kind, seq, step, text }) => kind !== 'triggered' && seq < first.seq && step === first.step && leads.test(text),
    );
  const gained =
    first?.kind === 'won'
      ? record.log.filter(({ kind, seq, doer }) => kind === 'points' && doer && seq > (lead?.seq ?? 0))
      : [];
  const card = record.objects[first?.doer ?? '']?.name;
  const terms =
    first?.kind === 'won' &&
    card &&
    sentenceLike(
      card,
      'win the game',
      record.log[first.seq - 2]?.kind === 'replaced' ? ['replacement'] : ['triggered', 'spell', 'activated'],
      record,
      /\bwins?\b/,
    );
  if (terms)
    return together({ text: `${card} says “${terms}”`, rules: [] }, told([...(lead ? [lead] : []), first], record));
  const drained = first?.kind === 'lost' && lead ? whyLife(first.objects[0] ?? '', record) : undefined;
  const ending = told(done.slice(-2), record);
  if (drained && ending) return inOrder(drained, ending);
  const blow =
    lead &&
    record.log.findLast(({ kind, seq, source }) => kind === 'damaged' && seq < lead.seq && source === lead.source);
  // The rest of a spell happens though its first instruction does not.
  const isRest = first?.doer && ['searched', 'drew'].includes(first.kind);
  const skipped = record.log.filter(
    ({ kind, seq, source, doer }) =>
      isRest &&
      seq < first.seq &&
      (kind === 'mistargeted' ? source === first.doer : kind === 'stopped' && doer === first.doer && source !== doer),
  );
  // What made the trigger that did it happen more or less often than its event.
  const doubled = record.log.filter(
    ({ kind, text }) =>
      kind === 'effect' &&
      done.some(({ source }) =>
        ['the trigger of', 'set off', 'makes'].some(
          (words) => text.includes(`${words} ${record.objects[source ?? '']?.name}`) && /trigger|set off/.test(text),
        ),
      ),
  );
  const story = told(
    [
      ...doubled.slice(-1),
      ...skipped.slice(-1),
      ...hindered.slice(-2),
      ...(lead ? [first?.kind === 'lost' && blow ? blow : lead] : []),
      ...gained.slice(-1),
      ...(first?.kind === 'drew' ? done : done.slice(-2)),
    ],
    record,
  );
  return story && skipped.length > 0 && done.length === 1
    ? { ...story, text: `${story.text} That part does not depend on the other.` }
    : story;
}
