import { z } from 'zod';
import { addEntries, type Book, emptyBook } from '../book';
import { type Body, type BookEntry, type Judge, ofType, ROLES } from '../entry';
import { eventThread } from '../event';
import { makeThread } from '../thread';
import { refusal } from '../write';

/** What a host lets a phone write. Any other kind of entry is refused. */
const PHONE_KINDS: readonly Body['type'][] = [
  'ruling-given',
  'ruling-amended',
  'appeal-made',
  'review-started',
  'appeal-withdrawn',
  'appeal-decided',
  'tables-marked',
  'players-listed',
];

/** The judge whom a device was admitted as, with the name and role that the event gives them now. */
export function judgeNow({ event }: Book, admitted: Judge): Judge | undefined {
  const id = event.signers.get(admitted.id)?.id ?? admitted.id;
  return event.judges.find((judge) => judge.id === id);
}

/** An entry that waited out of range may bear a name that has since been mended, or a role that has since been raised. */
function isSignedBy(book: Book, admitted: Judge, { id, name, role }: Judge): boolean {
  const now = judgeNow(book, admitted);
  const listings = (book.threads.get('judges') ?? []).filter(ofType('judge-listed'));
  return (
    now !== undefined &&
    [admitted.id, now.id].includes(id) &&
    listings.some(({ body }) => body.judge.id === id && body.judge.name === name) &&
    ROLES.indexOf(role) <= ROLES.indexOf(now.role)
  );
}

/** The entry's thread as its writer had seen it. What they had not seen is for the head judge to settle, as after a merge. */
function asSeenBy(book: Book, entry: BookEntry): Book {
  const held = book.calls.get(entry.thread)?.history ?? [];
  const { saw } = makeThread([...held, entry]);
  return addEntries(
    emptyBook(book.id),
    held.filter((earlier) => saw(entry, earlier)),
  );
}

/** Why a phone that was admitted as this judge may not add an entry, or undefined where it may. */
export function phoneRefusal(book: Book, admitted: Judge, entry: BookEntry): string | undefined {
  const { body, judge, thread } = entry;
  if (entry.event !== book.id) return 'It belongs to another event.';
  if (body.type === 'unreadable' || !PHONE_KINDS.includes(body.type))
    return 'A phone cannot record that. Use a laptop.';
  if (!isSignedBy(book, admitted, judge) || (body.type === 'ruling-given' && body.ruledBy))
    return 'It is in the name of a judge, or in a role, that this phone was not admitted for.';
  const call = book.calls.get(thread);
  const own = eventThread(body);
  if (own ? own !== thread : !call && !z.uuid().safeParse(thread).success) return 'It is filed in the wrong place.';
  if (body.type === 'players-listed') {
    const isNew = ({ id, name, vendorId }: (typeof body.players)[number]): boolean =>
      vendorId === null && [name, undefined].includes(book.event.players.get(id)?.name) && !book.event.aliases.has(id);
    return body.players.every(isNew) ? undefined : 'A phone cannot change a listed player.';
  }
  if (body.type === 'ruling-given' && call) return 'This call has a ruling already.';
  if (body.type === 'ruling-amended' && judge.role === 'floor' && call && call.first.judge.id !== judge.id)
    return 'A floor judge’s phone corrects only its own judge’s rulings.';
  return refusal(asSeenBy(book, entry), judge, { on: thread, body });
}
