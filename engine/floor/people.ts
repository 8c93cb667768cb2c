import { groupBy } from '../core/groups';
import type { Book } from './book';
import { type BookEntry, type Judge, type Person, type Player, UNNAMED_JUDGE } from './entry';
import { type EventState, keptId, signerKey } from './event';
import type { Act } from './write';

/** People are put right by new entries. What was written keeps its names, and is shown with today's. */

export function signerOf({ signers }: EventState, judge: Judge, device: string): Judge {
  const signer = signers.get(signerKey(judge.id, device)) ?? signers.get(judge.id);
  // The role in which an entry was made decides what it could do, so that stays.
  return signer ? { ...judge, id: signer.id, name: signer.name } : judge;
}

/** Equal for two states of an event in which every entry reads the same. */
export function namesOf({ signers, formerNames, players, aliases }: EventState): string {
  return JSON.stringify([[...signers], [...aliases], [...formerNames.keys()].map((id) => players.get(id)?.name)]);
}

export function withTodaysNames(event: EventState, entry: BookEntry): BookEntry {
  if (event.signers.size + event.formerNames.size === 0) return entry;
  const judge = (one: Judge): Judge => signerOf(event, one, entry.device);
  const person = <One extends Person>(one: One): One => {
    const id = keptId(event, one.id);
    return event.formerNames.has(id) ? { ...one, name: event.players.get(id)?.name ?? one.name } : one;
  };
  let { body } = entry;
  if ('details' in body) body = { ...body, details: { ...body.details, players: body.details.players.map(person) } };
  if ('ruling' in body && body.ruling) {
    const penalties = body.ruling.penalties.map(({ offender, departure, ...rest }) => ({
      ...rest,
      offender: person(offender),
      departure: departure && { ...departure, approvedBy: judge(departure.approvedBy) },
    }));
    body = { ...body, ruling: { ...body.ruling, penalties } };
  }
  if (body.type === 'ruling-given' && body.ruledBy) body = { ...body, ruledBy: judge(body.ruledBy) };
  if (body.type === 'appeal-made' && body.by) body = { ...body, by: person(body.by) };
  return { ...entry, judge: judge(entry.judge), body };
}

export const renaming = ({ id, vendorId }: Player, name: string): Act => ({
  body: { type: 'players-listed', players: [{ id, vendorId, name: name.trim() }] },
});

/** Each laptop on which someone has ruled without saying who they are, and how many entries that is. */
export function unsignedEntries({ calls }: Book): (readonly [device: string, count: number])[] {
  const unsigned = [...calls.values()].flatMap(({ history }) =>
    history.filter(({ judge }) => judge.id === UNNAMED_JUDGE.id),
  );
  return [...groupBy(unsigned, ({ device }) => device)].map(([device, { length }]) => [device, length]);
}
