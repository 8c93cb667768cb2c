import { listOf } from '../core/describer/english';
import { differences, distinguishing } from './differences';
import type { OrderVerdict, OtherOrder } from './explore-types';
import { ruleOn } from './rule';
import { labelOf } from './traits';
import type { GameResult, Scenario, Shelves } from './types';

const MAX_ORDERS = 720;

/** Something whose place in time the players may have misremembered. */
interface Piece {
  readonly list: 'board' | 'steps';
  readonly index: number;
  readonly label: string;
  /** It has a timestamp that the layers read. */
  readonly makesEffect: boolean;
}

type Order = readonly Piece[];

/** Tries the other orders of the board's effects and of the steps, and says which question would settle it. */
export function orderMatters(scenario: Scenario, shelves: Shelves): OrderVerdict {
  const entered = ruleOn(scenario, shelves);
  if (entered.status === 'invalid')
    return { matters: false, questions: [], orders: [], pieces: [], tried: 0, complete: false, unanswered: false };
  const pieces = [...boardPieces(scenario, entered), ...stepPieces(scenario, entered)];
  const results = new Map<string, GameResult | undefined>();
  const resultOf = (order: Order): GameResult | undefined => {
    const key = order.map((piece) => pieces.indexOf(piece)).join();
    if (!results.has(key)) {
      const result = ruleOn(rearranged(scenario, pieces, order), shelves);
      // A step cannot come before what it names. One that is merely not allowed there is a difference.
      results.set(key, result.status === 'invalid' ? undefined : result);
    }
    return results.get(key);
  };

  const questions = new Set<string>();
  const others: (OtherOrder & { readonly result: GameResult })[] = [];
  const queue: Order[] = [pieces];
  let complete = true;
  resultOf(pieces);
  // Every order is reached by swapping neighbours, and a swap that changes the result is a question to ask.
  for (const order of queue) {
    for (const { swapped, first, second } of swapsOf(order)) {
      const known = results.size;
      if (known >= MAX_ORDERS && !results.has(swapped.map((piece) => pieces.indexOf(piece)).join())) {
        complete = false;
        continue;
      }
      const [was, result] = [resultOf(order), resultOf(swapped)];
      if (results.size > known) queue.push(swapped);
      if (!result) continue;
      if (was && differ(was, result)) questions.add(`Which came first: ${first.label} or ${second.label}?`);
      if ([entered, ...others.map((other) => other.result)].some((seen) => !differ(seen, result))) continue;
      const description = swapped.map(({ label }) => label).join(', then ');
      others.push({
        description,
        scenario: rearranged(scenario, pieces, swapped),
        result,
        differences: distinguishing(result, [entered]),
      });
    }
  }
  const orders = others.map(({ result: _, ...order }) => order);
  const unanswered = [...results.values()].some((result) => result?.choice);
  return {
    matters: orders.length > 0,
    questions: [...questions],
    orders,
    pieces: pieces.map(({ label }) => label),
    tried: results.size,
    complete,
    unanswered,
  };
}

/** A permanent that is put after a step has entered this turn, which is beside the point. */
function differ(a: GameResult, b: GameResult): boolean {
  return differences(a, b).some(({ trait }) => trait !== 'enteredThisTurn');
}

/** Each order that one swap of neighbours gives, with the pair as it was entered. */
function swapsOf(order: Order): { swapped: Order; first: Piece; second: Piece }[] {
  return order.flatMap((a, place) => {
    const b = order[place + 1];
    if (!b || (a.list !== b.list && !(a.makesEffect && b.makesEffect))) return [];
    const [first, second] = (a.list === b.list ? a.index < b.index : a.list === 'board') ? [a, b] : [b, a];
    return [{ swapped: order.toSpliced(place, 2, b, a), first, second }];
  });
}

/** Only an object that makes a continuous effect has a timestamp that anything reads. */
function boardPieces({ board = [] }: Scenario, result: GameResult): Piece[] {
  const lines = Object.values(result.derivations).flat();
  const makesEffect = (card: string): boolean =>
    lines.some(({ layer, source }) => layer !== 'printed' && source === card) ||
    result.cards.some(
      ({ name, sentences }) => name === card && sentences.some(({ kinds }) => kinds.includes('continuous')),
    );
  return board.flatMap((placed, index) => {
    const object = result.objects[placed.id];
    const hasTimestampedState = placed.attachedTo || ('counters' in placed && placed.counters);
    const matters = object && (hasTimestampedState || makesEffect(object.card) || makesEffect(object.name));
    return matters ? [{ list: 'board', index, label: labelOf(object, result), makesEffect: true }] : [];
  });
}

/** Responses are left in place: the stack has already fixed their order. */
function stepPieces({ steps = [] }: Scenario, result: GameResult): Piece[] {
  const named = (word: string): string => (result.objects[word] ? labelOf(result.objects[word], result) : word);
  const sources = Object.values(result.derivations).flatMap((lines) =>
    lines.flatMap(({ layer, source }) => (layer === 'printed' ? [] : source)),
  );
  return steps.flatMap((step, index) => {
    const label = step.hold || steps[index - 1]?.hold ? undefined : nameOf(step, named);
    const makesEffect = 'effect' in step || sources.some((source) => label?.includes(source));
    return label ? [{ list: 'steps', index, label, makesEffect }] : [];
  });
}

function nameOf(step: NonNullable<Scenario['steps']>[number], named: (word: string) => string): string | undefined {
  if ('set' in step) return `the change to ${named(step.set)}`;
  if ('play' in step) return named(step.play);
  if ('activate' in step) return named(step.activate);
  if ('enter' in step) return named(step.enter.id);
  if ('effect' in step) return `“${step.effect}”`;
  if ('damage' in step) return `the ${step.damage} damage to ${named(step.to)}`;
  if ('kill' in step) return `the death of ${listOf(step.kill.map(named))}`;
  return 'leave' in step ? `the return of ${named(step.leave)}` : undefined;
}

/** Each list's pieces change places. A permanent that comes after a step leaves the board, and enters there. */
function rearranged(scenario: Scenario, pieces: Order, order: Order): Scenario {
  const { board = [], steps = [] } = scenario;
  const placed: unknown[][] = [];
  const taken: unknown[][] = [];
  for (const { list, index } of order) {
    if (list === 'steps') taken.push([steps[index]]);
    else if (taken.length === 0) placed.push([board[index]]);
    else taken.at(-1)?.push({ enter: board[index] });
  }
  const filled = (list: Piece['list'], items: readonly unknown[], moved: unknown[][]): unknown[] =>
    items.flatMap((item, index) =>
      pieces.some((piece) => piece.list === list && piece.index === index) ? (moved.shift() ?? []) : [item],
    );
  return { ...scenario, board: filled('board', board, placed), steps: filled('steps', steps, taken) } as Scenario;
}
