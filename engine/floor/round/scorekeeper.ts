import { SANCTIONS, type Sanction } from '../../core/policy';
import { type Book, fromThread } from '../book';
import { type Call, givenBy } from '../call';
import { type Entered, ofType } from '../entry';
import { keptId } from '../event';
import { lastFirst } from '../names';
import { slipText } from '../penalty';
import { callPlace, counted, SANCTION_WORDS } from '../words';
import type { Act } from '../write';

/** A penalty or an extension, and how it stands in the organiser's software. */
export interface ScorekeeperItem extends Entered {
  /** `changed` and `lifted` were entered, and have been corrected or overturned since. */
  readonly state: 'new' | 'entered' | 'changed' | 'lifted';
  readonly sanction?: Sanction;
  readonly description?: string;
  readonly judge?: string;
  /** What to paste. */
  readonly slip: string;
  /** What was entered before a change. */
  readonly was?: string;
  readonly call?: string;
}

type Due = Omit<ScorekeeperItem, 'state' | 'was'>;

const readEntered = fromThread(({ entries }) => {
  const entered = new Map<string, Entered>();
  for (const { body } of entries.filter(ofType('scorekeeper-ticked'))) {
    for (const key of body.removed) entered.delete(key);
    for (const item of body.entered) entered.set(item.key, item);
  }
  return entered;
});

function dueFor({ event }: Book, call: Call): Due[] {
  const { round, table, extension } = call.details;
  const where = { round, table, call: call.id };
  const penalties = call.ruling.penalties
    .filter(({ given }) => given !== 'none')
    .map((penalty): Due => {
      const { id, offender, infraction, given, comment } = penalty;
      const vendorId = event.players.get(keptId(event, offender.id))?.vendorId;
      const person = lastFirst(offender.name) + (vendorId ? ` (${vendorId})` : '');
      const [description, judge] = [comment || call.ruling.text, givenBy(call, penalty)];
      return {
        ...{ ...where, description, judge },
        key: `penalty ${id}`,
        sanction: given,
        facts: [round, offender.id, infraction.id, given].join(' '),
        words: `${SANCTION_WORDS[given]} · ${person} · ${infraction.name}`,
        slip: `${callPlace(where)}\n${slipText({ ...penalty, comment: description }, judge)}`,
      };
    });
  if (extension === 0 || !table) return penalties;
  const words = `Extension of ${counted(extension, 'minute')}`;
  return [
    ...penalties,
    {
      ...where,
      key: `extension ${call.id}`,
      facts: [round, table, extension].join(' '),
      words,
      slip: `${callPlace(where)}\n${words}`,
    },
  ];
}

/** A Game Loss changes a result, so it cannot wait. Nor can a correction. */
function urgency({ state, sanction = 'none' }: ScorekeeperItem): number {
  const harshness = SANCTIONS.indexOf(sanction);
  if (harshness >= SANCTIONS.indexOf('game-loss')) return harshness + 1;
  return Number(state === 'changed' || state === 'lifted');
}

/** Everything that the organiser's software should hold or lose, the most urgent first and then the oldest. */
export function scorekeeperItems(book: Book): ScorekeeperItem[] {
  const entered = readEntered(book, 'scorekeeper');
  const due = [...book.calls.values()].flatMap((call) => dueFor(book, call));
  const keys = new Set(due.map(({ key }) => key));
  const standing = due.map((item): ScorekeeperItem => {
    const before = entered.get(item.key);
    if (!before || before.facts === item.facts) return { ...item, state: before ? 'entered' : 'new' };
    const was =
      before.round === item.round && before.table === item.table
        ? before.words
        : `${before.words}, ${callPlace(before)}`;
    return { ...item, state: 'changed', was, slip: `Correction. It was: ${was}\n${item.slip}` };
  });
  const lifted = [...entered.values()]
    .filter(({ key }) => !keys.has(key))
    .map((item): ScorekeeperItem => ({ ...item, state: 'lifted', slip: `${callPlace(item)}\nRemove: ${item.words}` }));
  return [...standing, ...lifted].sort((a, b) => urgency(b) - urgency(a));
}

/** Ticks off what is waiting, or takes the tick off what has been entered. */
export function tickAct(items: readonly ScorekeeperItem[]): Act {
  const isGoing = ({ state }: ScorekeeperItem): boolean => state === 'lifted' || state === 'entered';
  const entered = items
    .filter((item) => !isGoing(item))
    .map(({ key, round, table, facts, words }) => ({ key, round, table, facts, words }));
  return { body: { type: 'scorekeeper-ticked', entered, removed: items.filter(isGoing).map(({ key }) => key) } };
}
