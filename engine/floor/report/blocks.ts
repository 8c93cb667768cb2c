import { groupBy } from '../../core/groups';
import { inFull, secondOf } from '../time';
import { APPEAL_WORDS, callPlace, counted } from '../words';
import type { BoardRecord } from './board-record';
import type { CallRecord, PenaltyRecord } from './record';
import type { Report } from './report';

/** A report laid out for reading, in plain text throughout. The preview, HTML, PDF and Markdown all draw this. */
export type Block =
  | { readonly kind: 'heading'; readonly level: 1 | 2 | 3 | 4; readonly text: string }
  | { readonly kind: 'text' | 'note' | 'warning'; readonly text: string }
  | { readonly kind: 'facts'; readonly facts: readonly (readonly [string, string])[] }
  | { readonly kind: 'table'; readonly headings: readonly string[]; readonly rows: readonly (readonly string[])[] };

type Cell = string | number | null;

const heading = (level: 1 | 2 | 3 | 4, text: string): Block => ({ kind: 'heading', level, text });
const lines = (...parts: (string | null)[]): string => parts.filter(Boolean).join('\n');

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
    { kind: 'text', text: board.answer.join(' ') },
    ...board.caveats.map((text): Block => ({ kind: text.startsWith('Assumed') ? 'note' : 'warning', text })),
    ...table(
      heading(4, `Board, entered at ${secondOf(board.enteredAt)}`),
      ['Card', 'Controller', 'As entered', 'At the end'],
      board.objects.map(({ name, controller, before, after }) => [name, controller, before, after]),
    ),
    ...table(
      heading(4, 'Effect log'),
      ['Entered', 'Step', 'What happened', 'Rules'],
      board.log.map(({ at, step, text, rules }) => [secondOf(at), step || 'Start', text, rules.join(', ')]),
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

function callBlocks(call: CallRecord): Block[] {
  const { appeal, history } = call;
  return [
    heading(
      3,
      [`Call ${call.number}`, (call.table || call.round) && callPlace(call), call.kind].filter(Boolean).join(' · '),
    ),
    ...(call.unsettled ? [{ kind: 'warning', text: call.unsettled } as const] : []),
    facts({
      Players: call.players
        .map(({ name, seat }) => (call.board && name !== `Player ${seat}` ? `${name} (${seat})` : name))
        .join(' v '),
      Judge: call.judge,
      Opened: inFull(call.openedAt),
      [call.fromSlip ? 'Slip entered' : 'Saved']: inFull(call.enteredAt),
      [appeal?.decidedBy && appeal.state !== APPEAL_WORDS.upheld ? 'Final ruling' : 'Ruling']: call.ruling,
      Remedy: call.remedy === 'None' ? null : call.remedy,
      Extension: call.extension && counted(call.extension, 'minute'),
      Rules: call.rules.join('; '),
      Appeal: appeal && lines(appeal.state + (appeal.decidedBy ? ` by ${appeal.decidedBy}` : ''), appeal.reason),
    }),
    ...table(
      heading(4, 'Penalties'),
      ['Person', 'Infraction', 'Penalty', 'Why'],
      call.penalties.map((p) => [
        person(p),
        `${p.infraction} (${p.section})`,
        sanction(p),
        lines(p.basis, p.departure, p.comment),
      ]),
    ),
    ...table(
      heading(4, 'History'),
      ['Time', 'Judge', 'Entry', 'Detail'],
      history.length > 1
        ? history.map(({ at, judge, what, note, ruling }) => [
            secondOf(at),
            judge,
            what,
            lines(note, ruling && `Ruling: ${ruling}`),
          ])
        : [],
    ),
    ...(call.board ? boardBlocks(call.board, 'Engine’s answer') : []),
    ...(call.originalBoard ? boardBlocks(call.originalBoard, 'Engine’s answer for the original ruling') : []),
  ];
}

function tally(words: readonly string[]): string {
  const parts = [...groupBy(words, (word) => word)].map(([word, same]) => `${word} ${same.length}`);
  return parts.length > 0 ? `${words.length} (${parts.sort().join(', ')})` : '0';
}

function summaryBlocks({ calls, laptops }: Report): Block[] {
  const penalties = calls.flatMap((call) => call.penalties.map((penalty) => ({ call, penalty })));
  const appeals = calls.flatMap(({ appeal, ...call }) => (appeal ? [{ call, appeal }] : []));
  const standing = penalties.filter(({ penalty }) => penalty.status === 'stands');
  return [
    heading(2, 'Totals'),
    facts({
      Calls: tally(calls.map(({ kind }) => kind)),
      Penalties: tally(standing.map(({ penalty }) => penalty.penalty)),
      Lifted: penalties.length - standing.length,
      Appeals: tally(appeals.map(({ appeal }) => appeal.state)),
      Extensions: counted(
        calls.reduce((total, { extension }) => total + extension, 0),
        'minute',
      ),
      'Records from': laptops.join('; '),
    }),
    ...table(
      heading(2, 'Penalties'),
      ['Call', 'Round', 'Table', 'Person', 'Infraction', 'Penalty', 'Judge'],
      penalties.map(({ call, penalty }) => [
        call.number,
        call.round,
        call.table,
        person(penalty),
        penalty.infraction,
        sanction(penalty),
        penalty.judge,
      ]),
    ),
    ...table(
      heading(2, 'Appeals'),
      ['Call', 'Round', 'Table', 'Outcome', 'Decided by', 'Reason'],
      appeals.map(({ call, appeal }) => [
        call.number,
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
