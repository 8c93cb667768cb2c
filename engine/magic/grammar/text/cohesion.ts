import type { Action } from '../../language/dialect';
import { stepsOf } from '../../language/instructions';
import { COPIES, PREVENTED } from '../../language/phrases';
import { nodesOf } from '../../language/searches';
import { isBound, isPlaced, isPronoun, saidOf, uses } from '../mentions';
/** How a sentence's own words tie it to the one before. It is taken from the parse, before linking drops them. */
export interface Cohesion {
  /** It opens with a pronoun, or with an order to untap, sacrifice or exile one. */
  readonly leansBack: boolean;
  /** It opens "if it" or "if that creature". */
  readonly testsPronoun: boolean;
  /** It says what something "is" or "has". */
  readonly isState: boolean;
  readonly isOfPrevention: boolean;
  /** It asks how a coin came up. */
  readonly isOfSide: boolean;
  /** Its "if … does" is of any one of several players. */
  readonly isOfAnyone: boolean;
  /** What its "if you don't" is about, where it says. */
  readonly outcomeOf: 'flip' | 'cast' | undefined;
}

export function cohesionOf(words: Action): Cohesion {
  const [first = words] = stepsOf(words);
  const places = nodesOf(words, 'bound').flatMap((node) =>
    isPlaced(node) && (isPronoun(node) ? node.sense.isYours === undefined : isBound(node, COPIES)) ? node.at : [],
  );
  const isHandling =
    first.kind === 'untap' || first.kind === 'sacrifice' || (first.kind === 'move' && first.to === 'exile');
  return {
    leansBack: places.includes(0) || (isHandling && places.includes(1)),
    testsPronoun: (first.kind === 'if' || first.kind === 'lasting') && places.includes(1),
    isState: places.includes(0) && saidOf(first).isState === true,
    isOfPrevention: uses(words, PREVENTED),
    isOfSide: first.kind === 'if' && saidOf(first.condition).isOfSide === true,
    outcomeOf: first.kind === 'if' ? saidOf(first.condition).outcomeOf : undefined,
    isOfAnyone: nodesOf(words, 'did').some((one) => saidOf(one).isOfAnyone),
  };
}
