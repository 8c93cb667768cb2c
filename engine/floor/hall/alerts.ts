import { hearsAppeals, isPending } from '../appeal';
import type { Book } from '../book';
import { rulingIn } from '../call';
import type { BookEntry, Judge } from '../entry';
import { isHarsher } from '../penalty';
import { elapsed, MINUTE, type Time } from '../time';
import { APPEAL_WORDS, callPlace, SANCTION_WORDS } from '../words';

/** An older entry is part of catching up, and no news. That leaves room for a clock that is an hour out. */
const FRESH = 75 * MINUTE;

/** What a judge must hear of at once, among entries that have just come from other devices. */
export function alertsFor({ calls }: Book, arrived: readonly BookEntry[], judge: Judge, now: Time): string[] {
  return arrived.flatMap((entry) => {
    const { body, thread, at } = entry;
    const call = calls.get(thread);
    if (!call || entry.judge.id === judge.id) return [];
    const where = callPlace(call.details);
    if (body.type === 'appeal-made')
      return hearsAppeals(judge.role) && isPending(call.appeal)
        ? `${where}: the ruling of ${call.ruledBy} is appealed.`
        : [];
    if (elapsed(at, now) > FRESH) return [];
    if (body.type === 'appeal-decided' && call.first.judge.id === judge.id)
      return `${where}: your ruling is ${APPEAL_WORDS[body.verdict].toLowerCase()}. ${body.reason}`;
    const earlier = call.history
      .slice(
        0,
        call.history.findIndex(({ hash }) => hash === entry.hash),
      )
      .flatMap((one) => rulingIn(one)?.penalties ?? []);
    return (judge.role === 'head' ? (rulingIn(entry)?.penalties ?? []) : [])
      .filter(
        ({ id, given }) => isHarsher(given, 'warning') && !earlier.some((one) => one.id === id && one.given === given),
      )
      .map(
        ({ given, offender, infraction }) =>
          `${where}: ${SANCTION_WORDS[given]} for ${offender.name}, ${infraction.name}, from ${entry.judge.name}.`,
      );
  });
}
