import { listOf, withArticle } from '../../core/describer/english';
import { groupBy } from '../../core/groups';
import type { DerivationLine, Findings, LogEntry, TraitChange } from '../../core/result';
import type { BoardState } from '../result';
import type { AnyObject } from '../traits';

/** Finds, in the record of a run, what decided something. Every sentence here comes from that record. */

export interface Reason {
  readonly text: string;
  /** The most telling first. */
  readonly rules: readonly string[];
}

export type RunRecord = BoardState & Pick<Findings, 'log' | 'derivations' | 'dependencies'>;

const MOVES = [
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
const HINDRANCES = ['stopped', 'replaced', 'prevented', 'regenerated', 'mistargeted', 'survived', 'nothing', 'breach'];
/** A spell or an ability that came to nothing. */
const FAILURES = ['countered', 'fizzled', 'removed', 'unmet', 'unseen', 'missed', 'ignored', 'stopped', 'nothing'];

/** The kinds of log entry that change each field. */
const CHANGED_BY: Readonly<Partial<Record<string, readonly string[]>>> = {
  damage: ['damaged', 'healed'],
  damageDealt: ['damaged'],
  counters: ['counters', 'entered', 'tidied', 'explored', 'designated'],
  tapped: ['tapped', 'untapped', 'entered'],
  exhausted: ['exhausted', 'readied', 'entered'],
  buffed: ['buffed', 'spent'],
  at: ['moved', 'recalled', 'entered'],
  controller: ['control', 'entered'],
  life: ['life'],
  points: ['points'],
  xp: ['xp'],
  runes: ['runes'],
  hand: ['drew'],
  deck: ['drew'],
  mana: ['mana'],
  commanderDamage: ['counted'],
};

/** The name that the layers' working has for a field. */
const TRAITS: Readonly<Partial<Record<string, readonly string[]>>> = {
  power: ['power', 'toughness', 'cost'],
  toughness: ['power', 'toughness'],
  energy: ['cost'],
  subtypes: ['types'],
  supertypes: ['types'],
  keywords: ['abilities', 'keywords'],
  // A land's types bring abilities with them.
  abilities: ['abilities', 'keywords', 'types'],
};

const MOST_SENTENCES = 3;

/** The entries in the order in which they happened. The rules of a hindrance come first, then the latest. */
function told(entries: readonly LogEntry[], record: RunRecord): Reason | undefined {
  const kept = [
    ...new Map(entries.toSorted((a, b) => a.seq - b.seq).map((entry) => [entry.text, entry])).values(),
  ].slice(-MOST_SENTENCES);
  const ranked = kept
    .toReversed()
    .sort((a, b) => Number(HINDRANCES.includes(b.kind)) - Number(HINDRANCES.includes(a.kind)));
  const times = ({ text }: LogEntry): number => new Set(entries.filter((one) => one.text === text)).size;
  const text = kept.map((entry) => withCause(entry, times(entry), record)).join(' ');
  return kept.length > 0 ? { text, rules: ranked.flatMap(({ rules }) => rules) } : undefined;
}

/** What did it: its source, or for a card that enters, the spell or ability that was resolving. */
function causeOf({ kind, source, objects, seq, step }: LogEntry, { log, players }: RunRecord): string | undefined {
  const doer =
    kind === 'entered'
      ? log.findLast((one) => one.seq < seq && one.step === step && ['resolved', 'played'].includes(one.kind))?.source
      : source;
  return doer && !objects.includes(doer) && !(doer in players) ? doer : undefined;
}

/** An entry's sentence, with what did it where the sentence does not say. */
function withCause(entry: LogEntry, times: number, record: RunRecord): string {
  const { text, objects } = entry;
  const source = causeOf(entry, record);
  const cause =
    source && !record.objects[source]?.card.includes(' // ') ? record.objects[source]?.name || source : undefined;
  const counted = times > 1 ? `${text.replace(/\.$/, '')}, ${times === 2 ? 'twice' : `${times} times`}.` : text;
  if (!cause || text.includes(cause) || objects.length === 0) return counted;
  const doer = cause.replace(/^The effect$/, 'the effect');
  if (/ is dealt \d+ damage\.$/.test(counted)) return counted.replace(/\.$/, ` by ${doer}.`);
  if (/ dies\.$/.test(counted)) return counted.replace(/ dies\.$/, ` is killed by ${doer}.`);
  return `Because of ${doer}, ${counted.replace(/^(The|That|An|A(?= \p{Ll}+-))\b/u, (word) => word.toLowerCase())}`;
}

/** The entries in which it changed zone. A Riftbound unit that moves or is recalled stays on the board. */
const movesOf = (id: string, record: RunRecord): LogEntry[] =>
  about(id, MOVES, record).filter(
    ({ kind }) => !('might' in (record.objects[id] ?? {})) || !['moved', 'recalled'].includes(kind),
  );

const about = (id: string, kinds: readonly string[], { log }: RunRecord): LogEntry[] =>
  log.filter(({ kind, objects }) => kinds.includes(kind) && objects.includes(id));

/** What was aimed at it and came to nothing. */
function failuresAgainst(id: string, { log }: RunRecord): LogEntry[] {
  const aimed = log.filter(
    ({ kind, objects }) => ['played', 'activated', 'stacked', 'finalized'].includes(kind) && objects.includes(id),
  );
  return log.filter(
    ({ kind, source, seq }) =>
      ['countered', 'fizzled', 'removed'].includes(kind) && aimed.some((one) => one.source === source && one.seq < seq),
  );
}

export const hasMoved = (id: string, record: RunRecord): boolean => movesOf(id, record).length > 0;
export const wasThreatened = (id: string, record: RunRecord): boolean =>
  about(id, [...HINDRANCES, 'damaged'], record).length + failuresAgainst(id, record).length > 0;

/** The last spell or ability that came to nothing, where nothing nearer explains an outcome. */
export const lastFailure = (record: RunRecord): Reason | undefined =>
  told(record.log.filter(({ kind }) => FAILURES.includes(kind)).slice(-2), record);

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
  return told(turned.slice(-2), record) ?? silenced[0] ?? told(notable.slice(-1), record);
}

/** Why nothing dealt damage to something that fought. */
export function whyUnhurt(id: string, record: RunRecord): Reason | undefined {
  const fought = record.log.some(
    ({ kind, objects, source }) =>
      ['attacked', 'blocked', 'standardMove', 'combat', 'designated'].includes(kind) &&
      (objects.includes(id) || source === id),
  );
  const side = record.objects[id]?.controller;
  const isFoe = (other: string): boolean => other in record.objects && record.objects[other]?.controller !== side;
  const spared = record.log.filter(
    ({ kind, objects }) =>
      ['died', 'exiled', 'returned', 'stunned', 'banished', 'prevented', 'stopped', 'nothing'].includes(kind) &&
      objects.some(isFoe),
  );
  const reason =
    fought && about(id, ['damaged'], record).length === 0
      ? told([...spared.slice(-1), ...about(id, ['recalled'], record)], record)
      : undefined;
  return reason && { ...reason, text: `It is dealt no damage. ${reason.text}` };
}

export function whyThere({ id, zone }: AnyObject, record: RunRecord): Reason | undefined {
  const moves = movesOf(id, record);
  const last = moves.at(-1);
  const own = record.log.filter(({ kind, source }) => kind === 'fizzled' && source === id && zone !== 'battlefield');
  // What became of a spell that had lost it as a target says nothing of how it left.
  const hindrances = [...about(id, HINDRANCES, record), ...failuresAgainst(id, record), ...own].filter(
    ({ seq }) => !last || seq <= last.seq || zone === 'battlefield' || zone === 'board',
  );
  if (!last) return told(hindrances, record);
  if (own.length > 0)
    return told([...record.log.filter(({ kind, source }) => kind === 'mistargeted' && source === id), ...own], record);
  const countered = moves.findLast(({ kind, step }) => kind === 'countered' && step === last.step);
  const earlier = moves.at(-2)?.seq ?? 0;
  const isSince = ({ seq }: LogEntry): boolean => seq > earlier;
  const isByRule = last.source === null || last.source === id || last.kind === 'died';
  const harm =
    isByRule && zone !== 'battlefield' && zone !== 'board'
      ? about(id, ['damaged', 'lethal', 'effect', 'counters'], record)
          .filter(({ kind, text, seq }) => seq > earlier && (kind !== 'effect' || /[-−]\d|\d\/\d/.test(text)))
          .slice(-2)
      : [];
  // A token's last move is only its ceasing to exist.
  const before = last.kind === 'tidied' || countered ? [countered ?? moves.at(-2) ?? last] : [];
  const isLethal = last.rules.some((rule) => rule.startsWith('704')) || harm.some(({ kind }) => kind === 'lethal');
  const met = hindrances.filter(isSince);
  const isSaid = (countered && last.kind === 'moved') || (met.at(-1)?.kind === 'replaced' && last.kind !== 'entered');
  const cause = causeOf(last, record);
  const unreturned = record.log.filter(
    ({ kind, seq, source }) => FAILURES.includes(kind) && seq > last.seq && source === cause,
  );
  const inStead = record.log.filter(
    ({ kind, source, seq }) => kind === 'replaced' && source === id && seq === last.seq - 1,
  );
  const death = moves.findLast((one) => one !== last && one.kind === 'died');
  return told(
    [
      ...before,
      ...(death ? [death] : []),
      ...(isLethal ? harm : []),
      ...met,
      ...(isSaid || inStead.length > 0 || (isLethal && harm.at(-1)?.kind === 'lethal') ? inStead : [last]),
      ...unreturned.slice(0, 1),
    ],
    record,
  );
}

function changeWords({ trait, before, after }: TraitChange, it: string): string {
  if (trait === 'controller') return `gives ${after} control of ${it}`;
  if (trait === 'types') return `makes ${it} ${withArticle(after)}`;
  if (trait === 'colors') return `makes ${it} ${after || 'colorless'}`;
  if (trait !== 'abilities' && trait !== 'keywords') return `makes its ${trait} ${after || 'none'}`;
  const [had = [], has = []] = [before, after].map((list) => (list && list !== 'none' ? list.split(', ') : []));
  const [gained, lost] = [has.filter((one) => !had.includes(one)), had.filter((one) => !has.includes(one))];
  if (has.length === 0) return `removes all ${it === 'it' ? 'its abilities' : `the abilities of ${it}`}`;
  return gained.length > 0 ? `gives ${it} ${gained.join(', ')}` : `makes ${it} lose ${lost.join(', ')}`;
}

/** The effects in the layers that gave a field its value, or failed to. */
export function whyLayered(
  { id, card, name }: AnyObject,
  field: string,
  { derivations, dependencies }: RunRecord,
  isNamed = false,
): Reason | undefined {
  const it = isNamed ? name : 'it';
  const traits = TRAITS[field] ?? [field];
  const [printed, ...lines] = derivations[id] ?? [];
  const changesIn = ({ changes }: DerivationLine): readonly TraitChange[] =>
    changes.filter(({ trait }) => traits.includes(trait));
  const changing = lines.filter((line) => changesIn(line).length > 0);
  const telling = (changing.length > 0 ? changing : lines.filter(({ applied }) => !applied)).slice(-MOST_SENTENCES);
  if (!printed || telling.length === 0) return undefined;
  const values = new Map(printed.changes.map(({ trait, after }) => [trait, after]));
  const size = (): string => `${values.get('power') ?? 0}/${values.get('toughness') ?? 0}`;
  const sentences = lines.flatMap((line) => {
    for (const { trait, after } of line.changes) values.set(trait, after);
    const [change] = changesIn(line);
    const result = !change
      ? 'does not apply'
      : /power|toughness/.test(change.trait)
        ? `makes it ${size()}`
        : change.trait === 'might'
          ? `takes it from ${change.before} to ${change.after} Might`
          : changeWords(change, it);
    const source =
      line.source === card || line.source === name
        ? `Its own ability${line.layer === '7a' ? `, “${line.effect.replace(/\.$/, '')}”,` : ''}`
        : line.source;
    return telling.includes(line)
      ? [
          `${source} ${/^[2-9]\d* .*counters$/.test(source) ? result.replace(/^(\w+)s /, '$1 ') : result}.`,
          line.note ?? [],
        ].flat()
      : [];
  });
  const sources = lines.map(({ source }) => source);
  const waited = dependencies.find(
    ({ loop, effect, on }) => !loop && sources.includes(effect) && telling.some(({ source }) => source === on),
  );
  // A line's last rules are those that settle its order, and its first only name its layer.
  return {
    text: [
      ...sentences,
      ...(waited && !telling.some(({ note }) => note)
        ? [`The effect of ${waited.effect} depends on that of ${waited.on}, so ${waited.on} applies first.`]
        : []),
    ].join(' '),
    rules: telling.toReversed().flatMap(({ rules }) => rules.toReversed()),
  };
}

function summed(blows: readonly LogEntry[], { objects }: RunRecord): Reason {
  const parts = [...groupBy(blows, ({ source }) => objects[source ?? '']?.name || source)].map(
    ([source, own]) => `${listOf(own.map(({ amount }) => String(amount)))}${source ? ` from ${source}` : ''}`,
  );
  return { text: `That is the sum of ${parts.join('; and ')}.`, rules: blows.flatMap(({ rules }) => rules) };
}

export function whyChanged(id: string, field: string, record: RunRecord): Reason | undefined {
  const changes = about(
    id,
    CHANGED_BY[field] ?? ['changed', 'designated', 'attached', 'transformed', 'turned', 'entered', field],
    record,
  );
  const isOfHand = ({ objects: [card = ''], text }: LogEntry): boolean =>
    /discard|owner's hand/.test(text) && (record.objects[card]?.owner ?? id) === id;
  if (field === 'hand') changes.push(...record.log.filter((entry) => MOVES.includes(entry.kind) && isOfHand(entry)));
  if (field === 'damageDealt' && changes.length > 1) return summed(changes, record);
  const hindrances = [...about(id, HINDRANCES, record), ...(changes.length === 0 ? failuresAgainst(id, record) : [])];
  return told([...changes.slice(hindrances.length > 0 ? -2 : -MOST_SENTENCES), ...hindrances.slice(-2)], record);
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
  const lapsed = record.log.filter((entry) => isBefore(entry) && [...FAILURES, 'mistargeted'].includes(entry.kind));
  return (
    told(spared.length > 0 ? spared : lapsed.slice(-2), record) ?? {
      text: 'Nothing counters it, and no target of it has become illegal.',
      rules: resolved?.rules ?? [],
    }
  );
}

export function whyTokens(player: string, record: RunRecord): Reason | undefined {
  const isOwnToken = (id: string): boolean => record.objects[id]?.token === true && record.objects[id].owner === player;
  const made = record.log.filter(({ kind, objects }) => kind === 'entered' && objects.some(isOwnToken));
  const altered = record.log.filter(({ kind, text }) => HINDRANCES.includes(kind) && /token/.test(text));
  const causes = [
    ...groupBy(
      made,
      ({ seq }) => record.log.findLast((one) => one.seq < seq && one.kind === 'resolved')?.source ?? undefined,
    ),
  ].map(([cause = '', { length }]) => `${record.objects[cause]?.name || cause || 'The effect'} makes ${length}`);
  const changes = told(altered, record);
  const text = [changes?.text, causes.length > 0 && `${listOf(causes)}.`].filter(Boolean).join(' ');
  return text ? { text, rules: [...(changes?.rules ?? []), ...made.flatMap(({ rules }) => rules)] } : undefined;
}

/** The entries of these kinds, or else the last things that came to nothing. */
export function whyDone(kinds: readonly string[], record: RunRecord): Reason | undefined {
  const done = record.log.filter(({ kind }) => kinds.includes(kind));
  const hindered = record.log.filter(
    ({ kind, objects }) =>
      ['stopped', 'replaced'].includes(kind) &&
      objects.some((id) => id in record.players || record.objects[id]?.types.includes('Battlefield')),
  );
  return told([...hindered.slice(-2), ...done.slice(-2)], record) ?? whyNothing(record);
}
