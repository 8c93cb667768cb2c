import { nameKey } from '../core/names';
import { type Draft, idFrom, type Placed, type Step } from './draft';
import { rosterOf } from './roster';

/** Takes an object off the board, with every step that could not have happened without it. */
export function withoutObject(draft: Draft, id: string): Draft {
  return without(draft, new Set([id]), () => false);
}

/** Takes a step out, with every later step that needed what it brought in. */
export function withoutStep(draft: Draft, index: number): Draft {
  return without(draft, new Set(), (at) => at === index);
}

export function withStepsBefore(draft: Draft, index: number): Draft {
  return without(draft, new Set(), (at) => at >= index);
}

function without(draft: Draft, gone: Set<string>, isDropped: (index: number) => boolean): Draft {
  const board = draft.board?.filter(({ id }) => !gone.has(id)).map((object) => detached(object, gone));
  const steps = draft.steps?.flatMap((step, index) => {
    const kept = isDropped(index) ? undefined : remainderOf(step, gone);
    const brought = idFrom(step);
    if (!kept && brought !== undefined) gone.add(brought);
    return kept ?? [];
  });
  const ask = draft.ask?.filter((one) => {
    const step = 'may' in one ? one.may : 'cost' in one && one.cost;
    return step ? remainderOf(step, gone) === step : !Object.values(one).some((word) => gone.has(word));
  });
  return withoutIdleRewordings(draft, { ...draft, board, steps, ...(ask && { ask }) });
}

/** What was said of a card's text goes with the card. */
function withoutIdleRewordings(before: Draft, after: Draft): Draft {
  const has = (draft: Draft, card: string): boolean =>
    rosterOf(draft).some((member) => nameKey(member.card) === nameKey(card));
  const rewordings = after.rewordings?.filter(({ card }) => has(after, card) || !has(before, card));
  return rewordings ? { ...after, rewordings } : after;
}

function detached(object: Placed, gone: ReadonlySet<string>): Placed {
  const isGone = (id: string): boolean => gone.has(id);
  const { attachedTo, exiledBy, chosen } = object;
  return {
    ...object,
    ...(attachedTo && isGone(attachedTo) && { attachedTo: undefined }),
    ...(exiledBy && isGone(exiledBy) && { exiledBy: undefined }),
    ...(chosen && { chosen: chosen.filter((id) => !isGone(id)) }),
  };
}

/** The step as it would be without those objects. One that does not name them is returned as it is. */
function remainderOf(step: Step, gone: ReadonlySet<string>): Step | undefined {
  const isGone = (id: unknown): boolean => typeof id === 'string' && gone.has(id);
  const changes: Record<string, unknown> = {};

  for (const [field, value] of Object.entries(step)) {
    const ids = idsIn(field, value);
    if (!ids.some(isGone)) continue;
    if (field === 'from' || field === 'answers' || field === 'choose') changes[field] = undefined;
    else if (field === 'enter') changes.enter = detached(value, gone);
    else if (TABLES.has(field)) {
      changes[field] = Object.fromEntries(Object.entries(value).filter((pair) => !pair.flat().some(isGone)));
    } else if (field === 'miss' || field === 'pay' || (GROUPS.has(field) && !ids.every(isGone))) {
      changes[field] = ids.filter((id) => !isGone(id));
    } else return undefined;
  }
  return Object.keys(changes).length > 0 ? { ...step, ...changes } : step;
}

/** Fields whose step still makes sense with fewer objects. */
const GROUPS: ReadonlySet<string> = new Set(['kill', 'move', 'attack']);
const TABLES: ReadonlySet<string> = new Set(['block', 'alsoBlock', 'at', 'assign']);
const SUBJECTS: ReadonlySet<string> = new Set(['play', 'hide', 'activate', 'leave', 'set', 'to', 'from', 'attachedTo']);

function idsIn(field: string, value: unknown): unknown[] {
  if (SUBJECTS.has(field)) return [value];
  if (typeof value !== 'object' || value === null) return [];
  if (field === 'answers') return Object.values(value).flatMap(({ source, values }) => [source, ...values]);
  return Array.isArray(value) ? value : Object.entries(value).flat(2);
}
