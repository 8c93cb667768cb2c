import type { LogEntry } from '../../core/result';
import { inOrder } from './finding';
import { summed, whyAssigned, whyLife, whyThatMuch } from './harm';
import { hasLostAbilities, whyLayered } from './layered';
import { formulaOf } from './quoting';
import { about, type Entry, HINDRANCES, MOST_SENTENCES, MOVES, type Reason, type RunRecord, told } from './telling';
import { failuresAgainst } from './whereabouts';

/** Why a field of an object or a player has the value that it has, from the entries that changed it. */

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
  attachedTo: ['attached', 'detached', 'tidied', 'entered'],
  combat: ['moved', 'attacked', 'blocked', 'removed'],
  life: ['life'],
  lifeGained: ['life'],
  lifeLost: ['life'],
  points: ['points'],
  xp: ['xp'],
  runes: ['runes'],
  hand: ['drew'],
  deck: ['drew'],
  mana: ['mana'],
  commanderDamage: ['counted'],
};

/** The words by which a card sets how much of each there is. */
const AMOUNTS: Readonly<Partial<Record<string, RegExp>>> = {
  mana: /\badd\b/i,
  life: /\blife\b/,
  lifeGained: /\blife\b/,
  lifeLost: /\blife\b/,
  counters: /counters?\b/,
};

/** Life that is gained says nothing of life that is lost. */
const DIRECTIONS: Readonly<Partial<Record<string, RegExp>>> = { lifeGained: / gains /, lifeLost: / loses / };

type Leads = (id: string, last: LogEntry, record: RunRecord) => LogEntry[];

const before = ({ seq }: LogEntry, { log }: RunRecord, ...kinds: readonly string[]): LogEntry[] =>
  log.filter((entry) => entry.seq < seq && kinds.includes(entry.kind));

/** For some fields, what explains the last change, though it changes nothing itself. */
const LEADS: Readonly<Partial<Record<string, Leads>>> = {
  at(id, last, record) {
    const [stray] = about(id, ['cleanup'], record).filter(({ seq }) => seq === last.seq - 1);
    const gone = before(last, record, 'died', 'returned', 'banished').filter(({ objects }) => !objects.includes(id));
    const beaten = before(last, record, 'combat').filter(
      ({ text }) => last.kind === 'recalled' && /recalled/.test(text),
    );
    return stray ? [...gone.slice(-1), stray] : beaten.slice(-1);
  },
  attachedTo: (id, { kind }, record) => (kind === 'tidied' ? about(id, ['effect'], record).slice(-1) : []),
  // A battlefield changes hands as its units come and go.
  controller: (id, last, record) =>
    record.objects[id]?.types.includes('Battlefield')
      ? before(last, record, 'died', 'recalled', 'returned').slice(-2)
      : [],
  counters: (id, _, record) =>
    about(id, ['explored'], record).length > 0
      ? record.log.filter(({ kind, source }) => kind === 'revealed' && source === id).slice(-1)
      : [],
  // Damage that was dealt and is not marked became counters, or has worn off.
  damage: (id, last, { log, objects }) =>
    log
      .filter(({ seq }) => !objects[id]?.damage && seq > last.seq)
      .filter((entry) => (entry.kind === 'counters' ? entry.objects.includes(id) : entry.text === 'Damage wears off.'))
      .slice(0, 1),
  // Damage that came to the player past a blocker, or in place of another.
  life: (id, last, record) =>
    before(last, record, 'assigned', 'replaced')
      .filter(
        ({ kind, step, source, text }) =>
          step === last.step &&
          (kind === 'assigned'
            ? source === last.source && text.endsWith(` to ${id}.`)
            : text.endsWith(` to ${id} instead.`)),
      )
      .slice(-1),
  points: (_, last, record) =>
    record.log
      .filter(({ seq, step, text }) => seq < last.seq && step === last.step && / burns out/.test(text))
      .slice(-1),
  transformed: (id, last, record) =>
    about(id, ['counters', 'triggered'], record)
      .filter(({ seq }) => seq < last.seq)
      .slice(-1),
};

function changesTo(id: string, field: string, record: RunRecord): Entry[] {
  const kinds = CHANGED_BY[field] ?? ['changed', 'designated', 'attached', 'transformed', 'turned', 'entered', field];
  const own = about(id, kinds, record).filter(
    ({ kind, text }) =>
      (DIRECTIONS[field]?.test(text) ?? true) &&
      (kind !== 'entered' ||
        !['stunned', 'empowered', 'counters'].includes(field) ||
        text.includes(field.replace(/s$/, ''))),
  );
  const isOfHand = ({ kind, objects: [card = ''], text }: LogEntry): boolean =>
    MOVES.includes(kind)
      ? /discard|owner's hand/.test(text) && (record.objects[card]?.owner ?? id) === id
      : text.startsWith(`${id} must discard`);
  const isOfName = ({ source, kind }: LogEntry): boolean => source === id && ['exiled', 'played'].includes(kind);
  if (field === 'hand') return [...own, ...record.log.filter(isOfHand)];
  if (field === 'name') return [...own, ...record.log.filter(isOfName).slice(-2)];
  const last = own.at(-1);
  return last
    ? [...(field === 'at' ? [last] : own), ...(LEADS[field === 'lifeLost' ? 'life' : field]?.(id, last, record) ?? [])]
    : [];
}

/** Several changes, where they are better told as one. */
function inSum(id: string, field: string, changes: readonly LogEntry[], record: RunRecord): Reason | undefined {
  const hindrance = about(id, HINDRANCES, record).slice(-1);
  const draws = changes.filter(({ kind }) => kind === 'drew');
  if (field === 'hand' && draws.length > MOST_SENTENCES)
    return inOrder(told(about(id, ['replaced'], record).slice(-1), record), {
      text: `${id} draws ${draws.length} cards in all.`,
      rules: draws[0]?.rules ?? [],
    });
  if (field === 'damageDealt' && changes.length > 1) {
    const hasOneSource = new Set(changes.map(({ source }) => source)).size === 1;
    return inOrder(hasOneSource ? whyThatMuch(changes, record) : undefined, summed(changes, record));
  }
  const scored = record.log.filter(
    ({ kind, seq }) => kind === 'scored' && changes.some((point) => point.seq === seq + 1),
  );
  if (field === 'points' && scored.length > 0 && scored.length === changes.length)
    return told([...hindrance, ...scored.slice(-2), ...changes.slice(-1)], record);
  const life = field.startsWith('life')
    ? whyLife(
        id,
        record,
        changes.filter(({ kind }) => kind === 'life'),
      )
    : undefined;
  return life && inOrder(told(hindrance, record), life);
}

export function whyChanged(id: string, field: string, record: RunRecord): Reason | undefined {
  const changes = changesTo(id, field, record);
  const sum = inSum(id, field, changes, record);
  if (sum) return sum;
  const hindrances = [...about(id, HINDRANCES, record), ...(changes.length === 0 ? failuresAgainst(id, record) : [])];
  const latest =
    hindrances.length > 0 ? changes.slice(-2) : changes.slice(field === 'hand' ? undefined : -MOST_SENTENCES);
  const story = told([...latest, ...hindrances.slice(-2)], record);
  const last = changes.at(-1);
  const card = last?.doer && (record.objects[last.doer]?.name ?? last.source);
  // With several mana abilities, or with its mana replaced, the card's words are not what decided.
  const isByCard =
    field !== 'mana' ||
    (hindrances.length === 0 && record.readingOf(card || '').filter(({ text }) => /\badd\b/i.test(text)).length === 1);
  const formula = card && isByCard && AMOUNTS[field] && formulaOf(card, AMOUNTS[field], record);
  const source = field === 'mana' ? record.objects[last?.source ?? ''] : undefined;
  if (story && source && hasLostAbilities(source.id, record))
    return inOrder(whyLayered(source, 'abilities', record, true), story);
  if (story && formula) return inOrder({ text: `${card} says ${formula}`, rules: [] }, story);
  if (field !== 'damageDealt' || !story) return story;
  return (changes.length > 0 ? whyAssigned(id, record) : undefined) ?? inOrder(whyThatMuch(changes, record), story);
}
