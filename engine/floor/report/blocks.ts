import { groupBy } from '../../core/groups';
import { datedMinute, datedSecond, dateOf, inFull, minuteOf, secondOf } from '../time';
import { callPlace, counted, SANCTION_WORDS } from '../words';
import type { BoardRecord } from './board-record';
import type { CallRecord, PenaltyRecord } from './record';
import { historyLine } from './record';
import type { Report } from './report';

/** A report laid out for reading, in plain text throughout. The preview, HTML, PDF and Markdown all draw this. */
export type Block =
  | { readonly kind: 'heading'; readonly level: 1 | 2 | 3 | 4; readonly text: string }
  | { readonly kind: 'text' | 'note' | 'warning'; readonly text: string }
  | { readonly kind: 'facts'; readonly facts: readonly (readonly [string, string])[] }
  | { readonly kind: 'table'; readonly headings: readonly string[]; readonly rows: readonly (readonly string[])[] };

type Cell = string | number | null;

const heading = (level: 1 | 2 | 3 | 4, text: string): Block => ({ kind: 'heading', level, text });

function facts(values: Record<string, Cell>): Block {
  return {
    kind: 'facts',
    facts: Object.entries(values).flatMap(([name, value]) => (value ? [[name, `${value}`] as const] : [])),
  };
}

/** A table under its title, or nothing where it has no rows. */
function table(title: Block, headings: string[], rows: Cell[][]): Block[] {
  if (rows.length === 0) return [];
  return [title, { kind: 'table', headings, rows: rows.map((row) => row.map((cell) => `${cell ?? ''}`)) }];
}

function boardBlocks(board: BoardRecord, title: string): Block[] {
  return [
    heading(4, `${title}: ${board.status.toLowerCase()}`),
    ...board.questions.map(({ question, reply }): Block => ({ kind: 'text', text: `Asked: ${question} ${reply}` })),
    {
      kind: 'text',
      text: board.answer.filter((line) => !board.questions.some(({ reply }) => reply.includes(line))).join(' '),
    },
    ...board.caveats.map((text): Block => ({ kind: text.startsWith('Assumed') ? 'note' : 'warning', text })),
    ...table(
      heading(4, `Board, entered ${datedSecond(board.enteredAt)}`),
      ['Card', 'Controller', 'As entered', 'At the end'],
      board.objects.map(({ name, controller, before, after }) => [name, controller, before, after]),
    ),
    ...table(
      heading(4, 'Effect log'),
      ['Entered', 'Step', 'What happened', 'Rules'],
      board.log.map(({ at, step, text, rules }) => [
        dateOf(at) === dateOf(board.enteredAt) ? secondOf(at) : datedSecond(at),
        step || 'Start',
        text,
        rules.join(', '),
      ]),
    ),
    ...table(
      heading(4, 'Layers'),
      ['Card', 'Layer', 'Effect', 'Result', 'Rules'],
      board.working.map(({ object, layer, effect, outcome, rules }) => [
        object,
        layer,
        effect,
        outcome,
        rules.join(', '),
      ]),
    ),
    ...table(
      heading(4, 'Citations'),
      ['Rule', 'In short'],
      board.citations.map(({ number, summary }) => [number, summary]),
    ),
    { kind: 'note', text: `${board.versions.rules}, as applied by Floorjudge ${board.versions.engine}.` },
  ];
}

const sanction = ({ penalty, status }: PenaltyRecord): string =>
  status === 'stands' ? penalty : `${penalty} (${status})`;

const person = ({ offender, offenderId }: PenaltyRecord): string =>
  offenderId ? `${offender} (${offenderId})` : offender;

const joined = (...parts: (Cell | false | undefined)[]): string => parts.filter(Boolean).join(' · ');
const said = (label: string, text: string | null | undefined): Block[] =>
  text ? [{ kind: 'text', text: `${label}: ${text}` }] : [];

function penaltyBlocks(penalty: PenaltyRecord): Block[] {
  const { infraction, section, basis, departure, comment } = penalty;
  return said(sanction(penalty), joined(person(penalty), `${infraction} (${section})`, comment, departure, basis));
}

/** A call with no board takes a few lines. */
function callBlocks(call: CallRecord): Block[] {
  const { appeal, history } = call;
  const players = call.players.map(({ name, seat }) =>
    call.board && name !== `Player ${seat}` ? `${name} (${seat})` : name,
  );
  const saved =
    dateOf(call.enteredAt) === dateOf(call.openedAt) ? minuteOf(call.enteredAt) : datedMinute(call.enteredAt);
  const about = joined(
    `Day ${call.day}, ${inFull(call.openedAt)}`,
    `${call.fromSlip ? 'slip entered' : 'saved'} ${saved}`,
    `Judge: ${call.judge}`,
    call.extension && `Extension: ${counted(call.extension, 'minute')}`,
  );
  return [
    heading(
      3,
      joined(`Call ${call.number}`, (call.table || call.round) && callPlace(call), call.kind, players.join(' v ')),
    ),
    { kind: 'note', text: about },
    ...(call.unsettled ? [{ kind: 'warning', text: call.unsettled } as const] : []),
    ...said('Floor ruling', call.floorRuling),
    ...said(call.floorRuling === null ? 'Ruling' : 'Final ruling', call.ruling),
    ...call.penalties.flatMap(penaltyBlocks),
    ...said('Remedy', call.remedy === 'None' ? null : call.remedy),
    ...call.fix.flatMap((step, index) => said(`Fix ${index + 1}`, step)),
    ...(call.answers.length > 0 ? [{ kind: 'note', text: call.answers.join(' ') } as const] : []),
    ...said('Rules', call.rules.join('; ')),
    ...said(
      'Appeal',
      appeal && joined(appeal.state + (appeal.decidedBy ? ` by ${appeal.decidedBy}` : ''), appeal.reason),
    ),
    ...(history.length > 1 ? history.map((entry): Block => ({ kind: 'note', text: historyLine(entry) })) : []),
    ...(call.board ? boardBlocks(call.board, 'Engine’s answer') : []),
    ...(call.originalBoard ? boardBlocks(call.originalBoard, 'Engine’s answer for the original ruling') : []),
  ];
}

function tally(words: readonly string[]): string {
  const parts = [...groupBy(words, (word) => word)].map(([word, same]) => `${word} ${same.length}`);
  return parts.length > 0 ? `${words.length} (${parts.sort().join(', ')})` : '0';
}

function summaryBlocks({ calls, laptops, rounds }: Report): Block[] {
  const penalties = calls.flatMap((call) =>
    call.penalties.flatMap((penalty) => (penalty.isAnothers ? [] : { call, penalty })),
  );
  const appeals = calls.flatMap(({ appeal, ...call }) => (appeal ? [{ call, appeal }] : []));
  const given = penalties.filter(({ penalty }) => penalty.penalty !== SANCTION_WORDS.none);
  const standing = given.filter(({ penalty }) => penalty.status === 'stands');
  return [
    heading(2, 'Totals'),
    facts({
      Calls: tally(calls.map(({ kind }) => kind)),
      Penalties: tally(standing.map(({ penalty }) => penalty.penalty)),
      Lifted: given.length - standing.length,
      'Recorded with no penalty': penalties.length - given.length,
      Appeals: tally(appeals.map(({ appeal }) => appeal.state)),
      Extensions: counted(
        calls.reduce((total, { extension }) => total + extension, 0),
        'minute',
      ),
      'Records from': laptops.join('; '),
    }),
    ...table(
      heading(2, 'Rounds'),
      ['Round', 'Day', 'Started', 'On the clock', 'Took', 'Held up by'],
      rounds.map(({ round, day, startedAt, minutes, length, heldUpBy }) => [
        round,
        day,
        minuteOf(startedAt),
        `${minutes} min`,
        length === null ? 'Not known' : `${length} min`,
        heldUpBy
          .map(
            ({ table, minutesOver, extension }) =>
              `Table ${table}, ${minutesOver} min over${extension ? ` (${extension} extended)` : ''}`,
          )
          .join('; '),
      ]),
    ),
    ...table(
      heading(2, 'Penalties'),
      ['Call', 'Day', 'Round', 'Table', 'Person', 'Infraction', 'What happened', 'Penalty', 'Judge'],
      penalties.map(({ call, penalty }) => [
        call.number,
        call.day,
        call.round,
        call.table,
        person(penalty),
        penalty.infraction,
        penalty.comment || (call.floorRuling ?? call.ruling),
        sanction(penalty),
        penalty.judge,
      ]),
    ),
    ...table(
      heading(2, 'Appeals'),
      ['Call', 'Day', 'Round', 'Table', 'Outcome', 'Decided by', 'Reason'],
      appeals.map(({ call, appeal }) => [
        call.number,
        call.day,
        call.round,
        call.table,
        appeal.state,
        appeal.decidedBy,
        appeal.reason,
      ]),
    ),
    heading(2, 'Rulings'),
  ];
}

/** `shown` cuts the list of rulings short for a preview. The totals still cover them all. */
export function reportBlocks(report: Report, shown: number = report.calls.length): Block[] {
  const { calls, unsettled, unreadable } = report;
  const hasSummary = report.audience === 'official' && (report.scope !== 'calls' || calls.length > 1);
  const editions = [...new Set(calls.flatMap(({ penalties }) => penalties.map(({ edition }) => edition)))];
  const waiting = `Not yet settled by the head judge: ${counted(unsettled, 'matter')} in this event.`;
  const leftOut = `Left out, for want of a newer version of Floorjudge: ${counted(unreadable, 'entry', 'entries')} in this event.`;
  return [
    heading(1, report.title),
    { kind: 'note', text: [report.event, report.level, `Made ${inFull(report.madeAt)}`].filter(Boolean).join(' · ') },
    ...(editions.length > 0 ? [{ kind: 'note', text: `Policy: ${editions.join('; ')}` } as const] : []),
    ...(hasSummary && unsettled > 0 ? [{ kind: 'warning', text: waiting } as const] : []),
    ...(unreadable > 0 ? [{ kind: 'warning', text: leftOut } as const] : []),
    ...(hasSummary ? summaryBlocks(report) : []),
    ...calls.slice(0, shown).flatMap(callBlocks),
  ];
}
