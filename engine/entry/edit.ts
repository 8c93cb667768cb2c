import type { Choice } from '../core/result';
import type { Answer, Answers, Rewording } from '../core/scenario';
import type { PlacedBattlefield } from '../riftbound/scenario';
import type { PlayerSetup } from './draft';
import { battlefieldsOf, type Draft, type Placed, type Step, setupsOf, type TypedCard } from './draft';

/** What one line of entry adds to a draft, with any card that it defines. */
export type Edit = { readonly cards?: Readonly<Record<string, TypedCard>> } & (
  | { readonly kind: 'place'; readonly objects: readonly Placed[] }
  | { readonly kind: 'step'; readonly step: Step; readonly isResponse?: boolean; readonly turn?: string }
  | { readonly kind: 'amend'; readonly index: number; readonly step: Step }
  | { readonly kind: 'battlefield'; readonly battlefield: PlacedBattlefield }
  | { readonly kind: 'player'; readonly player: string; readonly setup: PlayerSetup }
  | { readonly kind: 'turn'; readonly player: string }
);

export function applyEdit(before: Draft, edit: Edit): Draft {
  const draft = edit.cards ? { ...before, cards: { ...before.cards, ...edit.cards } } : before;
  const steps = draft.steps ?? [];
  switch (edit.kind) {
    case 'place':
      return { ...draft, board: [...(draft.board ?? []), ...edit.objects] };
    case 'step': {
      const held = edit.isResponse
        ? changeStep(draft, steps.length - 1, (step) => (step.hold ? step : { ...step, hold: true }))
        : draft;
      return { ...draft, ...(edit.turn && { turn: edit.turn }), steps: [...(held.steps ?? []), edit.step] };
    }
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
    case 'turn':
      return { ...draft, turn: edit.player };
  }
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
