import { type Body, type BookEntry, bodySchema, judgeSchema, type WrittenEntry } from './entry';
import { upgradesOf, versionOf } from './upgrades';

function upgradedBody({ version, body }: WrittenEntry): Body | undefined {
  if (version > versionOf(body.type)) return undefined;
  try {
    const steps = upgradesOf(body.type).slice(version - 1);
    return bodySchema.parse(steps.reduce((older, upgrade) => upgrade(older), body as Record<string, unknown>));
  } catch {
    return undefined;
  }
}

/** An entry in today's terms. One with a kind, a version, a field or a value that is new here is `unreadable`. */
export function readEntry(written: WrittenEntry): BookEntry {
  const { id, event, thread, follows, device, at, hash } = written;
  const judge = judgeSchema.safeParse(written.judge).data;
  const body = judge && upgradedBody(written);
  return {
    ...{ id, event, thread, follows, device, at, hash, written },
    judge: judge ?? { id: written.judge.id, name: written.judge.name, role: 'floor' },
    body: body ?? { type: 'unreadable' },
  };
}

export const isUnreadable = ({ body }: BookEntry): boolean => body.type === 'unreadable';
