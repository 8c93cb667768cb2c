import { differences, distinguishing } from './differences';
import type { OrderVerdict, OtherOrder } from './explore-types';
import { rule } from './rule';
import { labelOf } from './traits';
import type { GameResult, Scenario, Shelves } from './types';

const MAX_ORDERS = 720;

/** Something whose place in time the players may have misremembered. */
interface Piece {
  readonly list: 'board' | 'steps';
  readonly index: number;
  readonly label: string;
}

type Order = readonly Piece[];

/** Tries the other orders of the board's effects and of the steps, and says which question would settle it. */
export function orderMatters(scenario: Scenario, shelves: Shelves): OrderVerdict {
  const entered = rule(scenario, shelves);
  if (entered.status === 'invalid')
    return { matters: false, questions: [], orders: [], tried: 0, complete: false, unanswered: false };
  const pieces = [...boardPieces(scenario, entered), ...stepPieces(scenario, entered)];
  const results = new Map<string, GameResult | undefined>();
  const resultOf = (order: Order): GameResult | undefined => {
    const key = order.map((piece) => pieces.indexOf(piece)).join();
    if (!results.has(key)) {
      const result = rule(rearranged(scenario, pieces, order), shelves);
      // An order in which a step could not be taken is not one in which things can have happened.
      const isPossible = result.status !== 'invalid' && (result.status !== 'illegal' || entered.status === 'illegal');
      results.set(key, isPossible ? result : undefined);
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
      if (was && differences(was, result).length > 0)
        questions.add(`Which came first: ${first.label} or ${second.label}?`);
      if ([entered, ...others.map((other) => other.result)].some((seen) => differences(seen, result).length === 0))
        continue;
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
  return { matters: orders.length > 0, questions: [...questions], orders, tried: results.size, complete, unanswered };
}

/** Each order that one swap of neighbours gives, with the pair as it was entered. */
function swapsOf(order: Order): { swapped: Order; first: Piece; second: Piece }[] {
  return order.flatMap((a, place) => {
    const b = order[place + 1];
    if (b?.list !== a.list) return [];
    const [first, second] = a.index < b.index ? [a, b] : [b, a];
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
    return matters ? [{ list: 'board', index, label: labelOf(object, result) }] : [];
  });
}

/** Responses are left in place: the stack has already fixed their order. */
function stepPieces({ steps = [] }: Scenario, result: GameResult): Piece[] {
  const named = (word: string): string => (result.objects[word] ? labelOf(result.objects[word], result) : word);
  return steps.flatMap((step, index) => {
    if (step.hold || steps[index - 1]?.hold) return [];
    const word =
      'play' in step ? step.play : 'activate' in step ? step.activate : 'enter' in step ? step.enter.id : undefined;
    const label = 'effect' in step ? `“${step.effect}”` : word && named(word);
    return label ? [{ list: 'steps', index, label }] : [];
  });
}

function rearranged(scenario: Scenario, pieces: Order, order: Order): Scenario {
  const lists: Record<Piece['list'], unknown[]> = {
    board: [...(scenario.board ?? [])],
    steps: [...(scenario.steps ?? [])],
  };
  for (const [place, { list, index }] of pieces.entries())
    lists[list][index] = scenario[list]?.[order[place]?.index ?? index];
  return { ...scenario, ...lists } as Scenario;
}
