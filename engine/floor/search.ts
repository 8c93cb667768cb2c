import { memoised } from '../core/memoised';
import type { Book } from './book';
import { type Call, cardsIn, rulingIn } from './call';
import type { Person, Ruling } from './entry';
import { keptId } from './event';
import { fold } from './names';
import { sectionNumber } from './policy';
import { APPEAL_WORDS, KIND_WORDS, SANCTION_WORDS } from './words';

/** Every part that is given must match. Words match in any order, case or accent. */
export interface CallQuery {
  readonly text?: string;
  readonly player?: string;
  readonly table?: string;
  readonly round?: string;
  readonly judge?: string;
  readonly card?: string;
  readonly rule?: string;
  readonly infraction?: string;
}

const rulesIn = ({ board, rules }: Ruling): string[] => [
  ...rules.map(({ number }) => number),
  ...(board?.answer.rules ?? []),
];

type Index = Readonly<Record<'text' | 'player' | 'judge' | 'card' | 'infraction', string>> & {
  readonly rules: readonly string[];
};

function makeIndex({ history, details, ruledBy, appeal }: Call): Index {
  const rulings = history.flatMap((entry) => rulingIn(entry) ?? []);
  const penalties = rulings.flatMap((ruling) => ruling.penalties);
  const player = [...details.players, ...penalties.map(({ offender }) => offender)].map(({ name }) => name).join('\n');
  const judge = [ruledBy, ...history.map((entry) => entry.judge.name)].join('\n');
  const infraction = penalties
    .map(({ infraction, given }) => `${infraction.name} ${infraction.section} ${SANCTION_WORDS[given]}`)
    .join('\n');
  const written = [...rulings.map(({ text }) => text), ...penalties.map(({ comment }) => comment)];
  // A card may be on the board, or only named in the ruling.
  const card = [...rulings.flatMap(cardsIn), ...written].join('\n');
  const rules = [...rulings.flatMap(rulesIn), ...penalties.map(({ infraction }) => sectionNumber(infraction.section))];
  const reasons = history.map(({ body }) => ('reason' in body ? body.reason : 'grounds' in body ? body.grounds : ''));
  const labels = [details.table, KIND_WORDS[details.kind], APPEAL_WORDS[appeal.state]];
  const folded = { player: fold(player), judge: fold(judge), infraction: fold(infraction), card: fold(card) };
  return {
    ...folded,
    rules,
    text: [...Object.values(folded), fold([...rules, ...reasons, ...labels].join('\n'))].join('\n'),
  };
}

const indexOf = memoised(makeIndex);

/** Citing 613.8a counts as citing 613.8 and 613, but 613.10 is no part of 613.1. */
function isWithin(number: string, rule: string): boolean {
  return number.startsWith(rule) && !/\d/.test(number[rule.length] ?? '');
}

/** The calls that match, the latest first. */
export function findCalls(book: Book, query: CallQuery): Call[] {
  const [table, round, rule] = [query.table, query.round, query.rule].map((part) => part?.trim().toLowerCase());
  const wanted = (['text', 'player', 'judge', 'card', 'infraction'] as const).flatMap((field) =>
    fold(query[field] ?? '')
      .split(/[\s,]+/)
      .filter(Boolean)
      .map((word) => ({ field, word })),
  );
  return [...book.calls.values()]
    .reverse()
    .filter(
      (call) =>
        (!table || call.details.table.toLowerCase() === table) &&
        (!round || call.details.round === Number(round)) &&
        (!rule || indexOf(call).rules.some((number) => isWithin(number, rule))) &&
        wanted.every(({ field, word }) => indexOf(call)[field].includes(word)),
    );
}

/** The calls in which a person was at the table or was penalised, in order. */
export function callsOf(book: Book, person: string): Call[] {
  return [...book.calls.values()].filter((call) => peopleIn(call).some(({ id }) => keptId(book.event, id) === person));
}

export function peopleIn({ details, ruling, lifted }: Call): Person[] {
  return [
    ...details.players,
    ...[...ruling.penalties, ...lifted.map(({ penalty }) => penalty)].map(({ offender }) => offender),
  ];
}
