import type { Dialect } from '../language/dialect';
import { nameKey } from '../names';
import type { Choose, QuestionKind } from '../scenario';
import type { Game } from './game';
import { type Option, optionFor } from './options';
import type { Question } from './questions';

/** Reads the answer to a question out of the step's `choose`, if it is there. */
export function shorthandAnswer<D extends Dialect>(game: Game<D>, question: Question): readonly string[] | undefined {
  const choose: Choose = game.transcript.step.options.choose ?? {};
  const lists = (words: readonly string[] = []): boolean =>
    words.some((word) => isCalled(optionFor(game, question.source), word));
  switch (question.kind) {
    case 'may':
      if (lists(choose.accept) === lists(choose.decline)) return undefined;
      return [lists(choose.accept) ? 'yes' : 'no'];
    case 'order': {
      const [first, second] = listedFirst(game, question);
      return first && !second ? [first.value] : undefined;
    }
    case 'pick':
      if (question.min === 0 && (lists(choose.decline) || choose.pick?.length === 0)) return [];
      return takeFrom(choose.pick, 'pick', question, game);
    case 'mode':
      return takeFrom(choose.mode?.map(String), 'mode', question, game);
    case 'name':
    case 'fact':
      return takeFrom(choose.name, 'name', question, game);
    case 'divide':
      return (
        choose.divide &&
        Object.entries(choose.divide).flatMap(([word, share]) => {
          const option = optionCalled(question, word);
          return option ? Array<string>(share).fill(option.value) : [];
        })
      );
  }
}

/** What the earliest source in `order` has on offer. Among several of its own, the player has yet to choose. */
export function listedFirst<D extends Dialect>(game: Game<D>, question: Question): Option[] {
  const order = question.kind === 'order' ? game.transcript.step.options.choose?.order : undefined;
  const first = order?.map((word) => optionCalled(question, word)).find(Boolean);
  const sourceOf = ({ value, aliases }: Option): string => aliases?.[0] ?? value;
  return first ? question.options.filter((option) => sourceOf(option) === sourceOf(first)) : [];
}

/** The earliest legal entries not yet used, as many as the question takes. */
function takeFrom<D extends Dialect>(
  words: readonly string[] | undefined,
  list: QuestionKind,
  question: Question,
  game: Game<D>,
): string[] | undefined {
  const { spent } = game.transcript.step;
  const used = spent[list] ?? [];
  const taken = new Map<string, number>();
  for (const [place, word] of (words ?? []).entries()) {
    const value = optionCalled(question, word)?.value ?? (question.open ? word : undefined);
    const isFull = taken.size >= (question.max ?? question.min ?? 1);
    if (value !== undefined && !isFull && !used.includes(place) && !taken.has(value)) taken.set(value, place);
  }
  if (taken.size === 0) return undefined;
  game.updateStep({ spent: { ...spent, [list]: [...used, ...taken.values()] } });
  return [...taken.keys()];
}

function optionCalled({ options }: Question, word: string): Option | undefined {
  return options.find((option) => option.value === word) ?? options.find((option) => isCalled(option, word));
}

function isCalled({ value, aliases = [] }: Option, word: string): boolean {
  return [value, ...aliases].some((alias) => nameKey(alias) === nameKey(word));
}
