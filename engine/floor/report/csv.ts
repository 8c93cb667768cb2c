import Papa from 'papaparse';
import { datedSecond } from '../time';
import type { CallRecord, PenaltyRecord } from './record';
import { historyLine } from './record';
import type { Report } from './report';

const FIELDS: Readonly<
  Record<string, (call: CallRecord, penalty?: PenaltyRecord) => string | number | null | undefined>
> = {
  Call: (call) => call.number,
  Round: (call) => call.round,
  Table: (call) => call.table,
  Opened: (call) => call.openedAt,
  Entered: (call) => call.enteredAt,
  Judge: (call) => call.judge,
  Players: (call) => call.players.map(({ name }) => name).join(' v '),
  Kind: (call) => call.kind,
  Ruling: (call) => call.ruling,
  Remedy: (call) => call.remedy,
  // Once for a call, so that the column can be summed.
  Extension: (call, penalty) => (penalty === call.penalties[0] ? call.extension : null),
  Penalised: (_, penalty) => penalty?.offender,
  'Player id': (_, penalty) => penalty?.offenderId,
  Infraction: (_, penalty) => penalty?.infraction,
  Section: (_, penalty) => penalty?.section,
  Penalty: (_, penalty) => penalty?.penalty,
  'Penalty status': (_, penalty) => penalty?.status,
  'Given by': (_, penalty) => penalty?.judge,
  Departure: (_, penalty) => penalty?.departure,
  Comment: (_, penalty) => penalty?.comment,
  Appeal: (call) => call.appeal?.state,
  'Appeal reason': (call) => call.appeal?.reason,
  Rules: (call) => [...call.rules, ...(call.board?.citations.map(({ number }) => number) ?? [])].join('; '),
  'Effect log': (call) => call.board?.log.map(({ at, text }) => `${datedSecond(at)} ${text}`).join('\n'),
  Unsettled: (call) => call.unsettled,
  Day: (call) => call.day,
  'Floor ruling': (call) => call.floorRuling,
  'Appealed by': (call) => call.appeal?.by,
  Appealed: (call) => call.appeal?.madeAt,
  Grounds: (call) => call.appeal?.grounds,
  'Decided by': (call) => call.appeal?.decidedBy,
  Decided: (call) => call.appeal?.decidedAt,
  'Penalty basis': (_, penalty) => penalty?.basis,
  Fix: (call) => call.fix.map((step, index) => `${index + 1}. ${step}`).join('\n'),
  Answers: (call) => call.answers.join('\n'),
  History: (call) => call.history.map(historyLine).join('\n'),
};

/** A row for each penalty, or for a call that has none. The byte order mark makes Excel read it as UTF-8. */
export function makeCsv({ calls }: Report): string {
  const data = calls.flatMap((call) =>
    (call.penalties.length > 0 ? call.penalties : [undefined]).map((penalty) =>
      Object.values(FIELDS).map((field) => field(call, penalty)),
    ),
  );
  // Papa's own pattern for a formula misses one that runs over several lines.
  return `\uFEFF${Papa.unparse({ fields: Object.keys(FIELDS), data }, { escapeFormulae: /^\s*[=+\-@]/ })}\r\n`;
}
