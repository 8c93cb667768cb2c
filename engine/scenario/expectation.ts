import { isMap } from '../core/fields';
import type { Reply } from '../core/result';
import type { Result } from './types';

/** Each way in which a result is not what a scenario's `expect` asks for. */
export function unmetExpectations(expect: Readonly<Record<string, unknown>>, result: Result): string[] {
  const { status = 'ruled', rules = [], log = [], count = [], replies = [], ...rest } = expect;
  if (result.status !== status) {
    const detail = result.status === 'invalid' ? result.error : result.summary.slice(0, 2).join(' ');
    return [`status: expected ${status}, got ${result.status}. ${detail}`];
  }
  if (result.status === 'invalid') return mismatches(rest, result, '');
  return [
    ...unmetRules(rules, result.rules),
    ...listed(replies).flatMap((wanted, index) => unmetReply(wanted, result.replies?.[index], `reply ${index + 1}`)),
    ...unmetLog(listed(log), result.log),
    ...listed(count).flatMap((wanted) => unmetCount(wanted, Object.values(result.objects))),
    ...mismatches(rest, result, ''),
  ];
}

function unmetRules(wanted: unknown, cited: readonly string[]): string[] {
  const { has, lacks } = isMap(wanted) ? wanted : { has: wanted, lacks: [] };
  // 613.8a is under 613.8, but 613.10 is not under 613.1.
  const isCited = (rule: unknown): boolean =>
    cited.some((number) => number.startsWith(String(rule)) && !/^\d/.test(number.slice(String(rule).length)));
  return [
    ...listed(has).flatMap((rule) => (isCited(rule) ? [] : `rule ${rule} is not cited`)),
    ...listed(lacks).flatMap((rule) => (isCited(rule) ? `rule ${rule} is cited` : [])),
  ];
}

function unmetReply(wanted: unknown, reply: Reply | undefined, path: string): string[] {
  if (!reply || !isMap(wanted)) return [`${path}: there is none`];
  const { rules = [], ...rest } = wanted;
  return [...unmetRules(rules, reply.rules).map((fault) => `${path}: ${fault}`), ...mismatches(rest, reply, path)];
}

function unmetLog(parts: readonly unknown[], log: readonly unknown[]): string[] {
  let place = -1;
  for (const part of parts) {
    const after = place;
    place = log.findIndex((entry, index) => index > after && mismatches(part, entry, '').length === 0);
    if (place < 0) return [`log: no ${JSON.stringify(part)} in its place`];
  }
  return [];
}

function unmetCount(wanted: unknown, objects: readonly unknown[]): string[] {
  const { where, is } = isMap(wanted) ? wanted : { where: wanted, is: undefined };
  const found = objects.filter((object) => mismatches(where, object, '').length === 0).length;
  return found === is ? [] : [`count ${JSON.stringify(where)}: expected ${is}, got ${found}`];
}

function mismatches(wanted: unknown, got: unknown, path: string): string[] {
  if (isMap(wanted) && isMap(got) && !path.endsWith('counters')) {
    return Object.entries(wanted).flatMap(([field, value]) =>
      mismatches(value, got[field], path ? `${path}.${field}` : field),
    );
  }
  return isMet(wanted, got, path) ? [] : [`${path}: expected ${JSON.stringify(wanted)}, got ${JSON.stringify(got)}`];
}

function isMet(wanted: unknown, got: unknown, path: string): boolean {
  if (isMap(wanted) && isMap(got)) {
    const present = (counters: object): unknown[] => Object.entries(counters).filter(([, count]) => count);
    return isMet(present(wanted), present(got), '');
  }
  if (!Array.isArray(got) || path === 'stack') return folded(wanted) === folded(got);
  const items = new Set(got.map(folded));
  if (!isMap(wanted)) return folded([...new Set(listed(wanted).map(folded))].sort()) === folded([...items].sort());
  // Lacking Shield means lacking Shield 3 too.
  const stems = new Set([...items].map((item) => item.replace(/ \d+"$/, '"')));
  const isThere = (item: unknown): boolean => items.has(folded(item));
  return (
    Object.keys(wanted).every((field) => field === 'has' || field === 'lacks') &&
    listed(wanted.has).every(isThere) &&
    !listed(wanted.lacks).some((item) => isThere(item) || stems.has(folded(item)))
  );
}

function folded(value: unknown): string {
  return JSON.stringify(value)?.toLowerCase() ?? '';
}

function listed(value: unknown): unknown[] {
  return value === undefined ? [] : [value].flat();
}
