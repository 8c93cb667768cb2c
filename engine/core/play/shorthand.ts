import type { Dialect, Handle } from '../language/dialect';
import { nameKey } from '../names';
import type { Choose, Offerer, QuestionKind } from '../scenario';
import type { Game } from './game';
import { type Option, optionFor } from './options';
import type { Question } from './questions';

/** Reads the answer to a question out of the step's `choose`, if it is there. */
export function shorthandAnswer<D extends Dialect>(game: Game<D>, question: Question): readonly string[] | undefined {
  const choose: Choose = game.transcript.step.options.choose ?? {};
  const answer = optionAnswer(game, question.source, question.by);
  switch (question.kind) {
    case 'may': {
      const givers = game.rules.giversOf?.(question.source, game.view) ?? [];
      const given = answer ?? givers.map((giver) => optionAnswer(game, giver, question.by)).find(Boolean);
      return given && [given === 'accept' ? 'yes' : 'no'];
    }
    case 'order': {
      const [first, second] = listedFirst(game, question);
      return first && !second ? [first.value] : undefined;
    }
    case 'pick':
      if (question.min === 0 && (answer === 'decline' || choose.pick?.length === 0)) return [];
      return takeFrom(choose.pick, 'pick', question, game);
    case 'mode':
      return (
        takeFrom(choose.mode?.map(String), 'mode', question, game) ??
        takeFrom(choose.name, 'name', { ...question, options: byOwnWord(question.options) }, game)
      );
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

/** What the step says of this source's options. An entry for this player outranks one for anybody. */
export function optionAnswer<D extends Dialect>(
  game: Game<D>,
  source: Handle,
  by?: string,
): 'accept' | 'decline' | undefined {
  const { accept = [], decline = [] } = game.transcript.step.options.choose ?? {};
  if (accept.length + decline.length === 0) return undefined;
  const option = optionFor(game, source);
  const weigh = (entry: Offerer): number =>
    typeof entry === 'string'
      ? Number(isCalled(option, entry))
      : 2 * Number(isCalled(option, entry.source) && nameKey(entry.by) === nameKey(by ?? ''));
  const lead = Math.max(0, ...accept.map(weigh)) - Math.max(0, ...decline.map(weigh));
  return lead === 0 ? undefined : lead > 0 ? 'accept' : 'decline';
}

/** What the earliest source in `order` has on offer. Among several of its own, the player has yet to choose. */
export function listedFirst<D extends Dialect>(game: Game<D>, question: Question): Option[] {
  const order = question.kind === 'order' ? game.transcript.step.options.choose?.order : undefined;
  const first = order?.map((word) => optionCalled(question, word)).find(Boolean);
  const sourceOf = ({ value, aliases }: Option): string => aliases?.[0] ?? value;
  return first ? question.options.filter((option) => sourceOf(option) === sourceOf(first)) : [];
}

/** Modes that differ in one word alone, such as a colour, each go by that word. */
function byOwnWord(options: readonly Option[]): Option[] {
  const labels = options.map(({ label }) => label.split(' '));
  const own = labels.map((words) => words.filter((word, place) => labels.some((other) => other[place] !== word)));
  return own.every(({ length }) => length === 1)
    ? options.map((option, index) => ({ ...option, aliases: own[index] }))
    : [];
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
