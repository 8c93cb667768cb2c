import { initialTransition, setup, transition } from 'xstate';
import type { BookEntry, Role, Verdict } from './entry';

/** A decision is `set-aside` where the head judge has kept another laptop's correction in its place. */
export type AppealState = 'ruled' | 'appealed' | 'under-review' | Verdict | 'withdrawn' | 'set-aside';

/** Something that a judge in the given role does about a ruling. */
export type AppealEvent = { readonly role: Role } & (
  | { readonly type: 'appeal-made' | 'review-started' | 'appeal-withdrawn' | 'ruling-amended' }
  | { readonly type: 'appeal-decided'; readonly verdict: Verdict }
);

/** TR 413.1-413.2, MTR 2.9. */
export const hearsAppeals = (role: Role): boolean => role !== 'floor';

/** A decision is final. The head judge alone may still correct what the record says. */
const decided = { on: { 'ruling-amended': { guard: 'byHeadJudge', actions: 'record' } } } as const;
const open = {
  on: { 'appeal-made': { guard: 'ruledOnFloor', target: 'appealed' }, 'ruling-amended': { actions: 'record' } },
} as const;

const machine = setup({
  types: { context: {} as { ruledBy: Role }, input: {} as Role, events: {} as AppealEvent },
  // The entry itself is the effect. Naming an action is what makes the event count as handled.
  actions: { record: () => {} },
  guards: {
    // TR 413.4, MTR 2.9.
    ruledOnFloor: ({ context }) => !hearsAppeals(context.ruledBy),
    byHeadJudge: ({ event }) => event.role === 'head',
    mayHear: ({ event }) => hearsAppeals(event.role),
    decides: ({ event }, verdict: Verdict) =>
      event.type === 'appeal-decided' && event.verdict === verdict && hearsAppeals(event.role),
  },
}).createMachine({
  id: 'appeal',
  context: ({ input }) => ({ ruledBy: input }),
  initial: 'ruled',
  states: {
    ruled: open,
    appealed: {
      on: { 'review-started': { guard: 'mayHear', target: 'under-review' }, 'appeal-withdrawn': 'withdrawn' },
    },
    'under-review': {
      on: {
        'appeal-decided': [
          { guard: { type: 'decides', params: 'upheld' }, target: 'upheld' },
          { guard: { type: 'decides', params: 'upheld-with-changes' }, target: 'upheld-with-changes' },
          { guard: { type: 'decides', params: 'overturned' }, target: 'overturned' },
        ],
        'appeal-withdrawn': 'withdrawn',
      },
    },
    upheld: decided,
    'upheld-with-changes': decided,
    overturned: decided,
    // The other player may still appeal.
    withdrawn: open,
  },
});

export interface Appeal {
  readonly state: AppealState;
  readonly allows: (event: AppealEvent) => boolean;
}

export function appealEvent(body: BookEntry['body'], role: Role): AppealEvent | undefined {
  switch (body.type) {
    case 'appeal-decided':
      return { type: body.type, verdict: body.verdict, role };
    case 'appeal-made':
    case 'review-started':
    case 'appeal-withdrawn':
    case 'ruling-amended':
      return { type: body.type, role };
    default:
      return undefined;
  }
}

const start = (ruledBy: Role) => initialTransition(machine, ruledBy)[0];
const STARTS = { floor: start('floor'), appeals: start('appeals'), head: start('head') };

/** Runs a call's entries through the statechart. One that it does not allow changes nothing. */
export function replayAppeal(ruledBy: Role, entries: readonly BookEntry[]): Appeal {
  let snapshot = STARTS[ruledBy];
  for (const { body, judge } of entries) {
    const event = appealEvent(body, judge.role);
    if (event && snapshot.can(event)) [snapshot] = transition(machine, snapshot, event);
  }
  return { state: snapshot.value, allows: (event) => snapshot.can(event) };
}

export const isPending = ({ state }: Appeal): boolean => state === 'appealed' || state === 'under-review';
