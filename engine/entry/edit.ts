import type { Ask } from '../core/ask';
import { canonical } from '../core/language/tree';
import type { Choice } from '../core/result';
import type { Answer, Answers, Rewording } from '../core/scenario';
import type { PlacedBattlefield } from '../riftbound/scenario';
import type { PlayerSetup } from './draft';
import { battlefieldsOf, type Draft, type Placed, type Step, setupsOf, type TypedCard, withSeat } from './draft';
import { withoutObject } from './removal';

/** What one line of entry adds to a draft, with any card that it defines. */
export type Edit = { readonly cards?: Readonly<Record<string, TypedCard>> } & (
  | { readonly kind: 'place'; readonly objects: readonly Placed[] }
  | {
      readonly kind: 'step';
      readonly step: Step;
      readonly isResponse?: boolean;
      /** It goes before every other step, as part of how things stood. */
      readonly isFirst?: boolean;
      readonly turn?: string;
    }
  | { readonly kind: 'amend'; readonly index: number; readonly step: Step }
  | { readonly kind: 'battlefield'; readonly battlefield: PlacedBattlefield }
  | { readonly kind: 'player'; readonly player: string; readonly setup: PlayerSetup }
  | { readonly kind: 'restate'; readonly id: string; readonly state: Partial<Placed> }
  | { readonly kind: 'remove'; readonly id: string }
  | { readonly kind: 'seat'; readonly player: string }
  | { readonly kind: 'setting'; readonly fields: Partial<Draft>; readonly words: string }
  /** Takes the last step back, to ask about it instead. */
  | { readonly kind: 'retract' }
  | { readonly kind: 'answer'; readonly choice: Choice; readonly values: readonly string[] }
  | { readonly kind: 'ask'; readonly ask: Ask<Step>; readonly isResponse?: boolean }
);

export function applyEdits(draft: Draft, edits: readonly Edit[]): Draft {
  return edits.reduce(applyEdit, draft);
}

export function applyEdit(before: Draft, edit: Edit): Draft {
  const defined = edit.cards ? { ...before, cards: { ...before.cards, ...edit.cards } } : before;
  const last = 'isResponse' in edit && edit.isResponse ? (before.steps?.length ?? 0) - 1 : -1;
  const draft = last < 0 ? defined : changeStep(defined, last, (step) => (step.hold ? step : { ...step, hold: true }));
  const steps = draft.steps ?? [];
  switch (edit.kind) {
    case 'place':
      return { ...draft, board: [...(draft.board ?? []), ...edit.objects] };
    case 'step':
      return {
        ...draft,
        ...(edit.turn && { turn: edit.turn }),
        steps: edit.isFirst
          ? [edit.step, ...steps]
          : [...steps, last < 0 ? edit.step : withDeclines(edit.step, steps[last])],
      };
    case 'amend':
      return changeStep(draft, edit.index, () => edit.step);
    case 'battlefield': {
      const [others, { id }] = [battlefieldsOf(draft), edit.battlefield];
      const all = others.some((each) => each.id === id) ? others : [...others, { id }];
      return { ...draft, battlefields: all.map((each) => (each.id === id ? { ...each, ...edit.battlefield } : each)) };
    }
    case 'player': {
      const setups = setupsOf(draft);
      return { ...draft, players: { ...setups, [edit.player]: { ...setups[edit.player], ...edit.setup } } };
    }
    case 'restate':
      return { ...draft, board: draft.board?.map((each) => (each.id === edit.id ? { ...each, ...edit.state } : each)) };
    case 'remove':
      return withoutObject(draft, edit.id);
    case 'seat':
      return withSeat(draft, edit.player);
    case 'setting':
      return { ...draft, ...edit.fields };
    case 'answer':
      return withAnswer(draft, edit.choice, edit.values);
    case 'retract':
      return { ...draft, steps: steps.slice(0, -1) };
    case 'ask': {
      const others = draft.ask?.filter((each) => canonical(each) !== canonical(edit.ask)) ?? [];
      return { ...draft, ask: [...others, edit.ask] };
    }
  }
}

/** What waits under a response resolves in the response's step, so an offer that was declined is declined there. */
function withDeclines(step: Step, held: Step | undefined): Step {
  const decline = [...(held?.choose?.decline ?? []), ...(step.choose?.decline ?? [])];
  return decline.length > 0 ? { ...step, choose: { ...step.choose, decline } } : step;
}

/** The objects that these edits only put on the board, or say more of. */
export function placedBy(edits: readonly Edit[]): string[] {
  return edits.some((edit) => 'step' in edit || 'ask' in edit)
    ? []
    : edits.flatMap((edit) =>
        edit.kind === 'place' ? edit.objects.map(({ id }) => id) : edit.kind === 'restate' ? edit.id : [],
      );
}

export function changeStep(draft: Draft, index: number, change: (step: Step) => Step): Draft {
  return { ...draft, steps: draft.steps?.map((step, at) => (at === index ? change(step) : step)) };
}

export function movedStep(draft: Draft, from: number, to: number): Draft {
  return { ...draft, steps: moved(draft.steps ?? [], from, to) };
}

/** Changes an object's timestamp, by changing its place on the board. */
export function movedObject(draft: Draft, from: number, to: number): Draft {
  return { ...draft, board: moved(draft.board ?? [], from, to) };
}

function moved<Item>(items: readonly Item[], from: number, to: number): Item[] {
  return items.toSpliced(from, 1).toSpliced(Math.max(0, to), 0, ...items.slice(from, from + 1));
}

/** Step 0 is the board, whose answers the scenario itself holds. */
function changeAnswers(draft: Draft, step: number, change: (before: Answers) => Answers): Draft {
  if (step === 0) return { ...draft, ...change(draft) };
  return changeStep(draft, step - 1, (before) => ({ ...before, ...change(before) }));
}

export function withAnswer(draft: Draft, { step, key }: Choice, values: readonly string[], standing?: boolean): Draft {
  const isOther = ({ source, kind, occurrence }: Answer): boolean =>
    source !== key.source || kind !== key.kind || occurrence !== key.occurrence;
  return changeAnswers(draft, step, ({ answers = [] }) => ({
    answers: [...answers.filter(isOther), { ...key, values, ...(standing && { standing }) }],
  }));
}

export function withoutAnswers(draft: Draft, step: number): Draft {
  return changeAnswers(draft, step, () => ({ answers: undefined, choose: undefined }));
}

type Sentence = Pick<Rewording, 'card' | 'text'>;

export function exceptSentence(rewordings: readonly Rewording[], sentence: Sentence): Rewording[] {
  return rewordings.filter(({ card, text }) => card !== sentence.card || text !== sentence.text);
}

export function withoutRewording(draft: Draft, sentence: Sentence): Draft {
  return { ...draft, rewordings: exceptSentence(draft.rewordings ?? [], sentence) };
}

export function withRewording(draft: Draft, rewording: Rewording): Draft {
  return { ...draft, rewordings: [...exceptSentence(draft.rewordings ?? [], rewording), rewording] };
}
