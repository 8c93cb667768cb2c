import Papa from 'papaparse';
import { secondOf } from '../time';
import type { CallRecord, PenaltyRecord } from './record';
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
  Extension: (call) => call.extension,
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
  'Effect log': (call) => call.board?.log.map(({ at, text }) => `${secondOf(at)} ${text}`).join('\n'),
  Unsettled: (call) => call.unsettled,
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
