import type { Node } from '../../core/language/dialect';
import type { Comparator } from '../../core/language/phrases';
import { rewrite } from '../../core/language/tree';
import { oneOf, Phrase } from '../../core/reader/grammar';
import type { WordKind } from '../language/actions';
import type { Ability, Action, Amount, Filter, Ref } from '../language/dialect';
import { bound, is, isOnePlayer, not, type Zone } from '../language/phrases';
import { nodesOf } from '../language/searches';

/**
 * What the grammar leaves for linking. A sentence is parsed alone, so a pronoun comes out as a
 * placeholder, and whatever it might stand for is marked with its place in the sentence.
 */

/** The first word of a phrase, and the word after its last. */
export interface Placed {
  readonly at: number;
  readonly end: number;
}

/** What a pronoun is looking for. */
export interface Sense {
  /** `either` is "that permanent or player"; `them` is one player or several objects. */
  readonly of: 'object' | 'player' | 'either' | 'them';
  readonly plural?: boolean;
  /** The noun of "that creature". */
  readonly noun?: string;
  /** "The creature you control", or the one that you don't. */
  readonly isYours?: boolean;
  /** It is what "greater" or "lesser" compares with. */
  readonly compared?: Comparator;
  /** It is not the card itself, if anything else will do. */
  readonly other?: boolean;
  /** It is what an instruction of this kind acted on: "the sacrificed creature", "destroyed this way". */
  readonly from?: readonly Action['kind'][];
  /**
   * `done` is all that such an instruction did; `pile` is some cards looked at or revealed; `rest` is what
   * is left of them; `apart` is what "other" sets aside.
   */
  readonly part?: 'done' | 'pile' | 'rest' | 'exiled' | 'apart';
  /** Where that instruction must have sent it. */
  readonly to?: Zone;
  /** What it must have put on it. */
  readonly counter?: string;
  /** "A third target" is apart from both of those before it. */
  readonly isThird?: boolean;
  /** "Those land cards", as against "those cards". */
  readonly isTyped?: boolean;
  /** "That opponent". */
  readonly isOpponent?: boolean;
  /** "The exiled cards": every one that the ability has exiled. Of a pile, those that were picked from it too. */
  readonly isEvery?: boolean;
}

export type Pronoun = Ref & { readonly sense: Sense };

/** What the wording said of a reference beyond its meaning. Linking uses it, and then drops it. */
interface Said {
  /** The noun of "enchanted creature". */
  readonly noun?: string;
  readonly plural?: boolean;
  /** It is the subject of its event's verb. */
  readonly topic?: boolean;
  /** "Your opponents", as against "an opponent". */
  readonly together?: boolean;
  /** "He" or "she", which a permanent says of itself. */
  readonly personal?: boolean;
  /** "Each creature", as against "creatures". */
  readonly each?: boolean;
  /** "Each other player". */
  readonly other?: boolean;
  /** "Return ~ from your graveyard": the ability works there (113.6m). */
  readonly zone?: Zone;
  /** The verb is "is" or "has", and not "becomes" or "gains". */
  readonly isState?: boolean;
  /** "If a player does", as against "if they do". */
  readonly isOfAnyone?: boolean;
  readonly isOfThoseCounters?: boolean;
  /** "It's a creature spell", said of a card that is yet to be cast. */
  readonly isSpell?: boolean;
  /** The condition comes after the instruction. */
  readonly isTrailing?: boolean;
  /** "A creature or an artifact": two descriptions, each with its article. */
  readonly isPair?: boolean;
  /** "If you lose the flip" and "if you don't cast it" are of one thing only, wherever that stood. */
  readonly outcomeOf?: 'flip' | 'cast';
  /** "Comes up heads", as against "you win the flip". */
  readonly isOfSide?: boolean;
  /** "You controlled". */
  readonly isPast?: boolean;
}

export const saidOf = (node: object): Said => ('said' in node ? (node.said as Said) : {});
export const saying = <T extends object>(ref: T, said: Said): T =>
  Object.assign({}, ref, { said: { ...saidOf(ref), ...said } });

/** Marks a phrase with its place. */
export function placed<T extends object>(inner: Phrase<T>): Phrase<T> {
  return new Phrase((token) => {
    const output = inner.parse(token);
    if (!output.successful) return output;
    const at = token?.pos.index ?? 0;
    const candidates = output.candidates.map((one) => ({
      ...one,
      result: { ...one.result, at, end: one.nextToken?.pos.index ?? Number.MAX_SAFE_INTEGER },
    }));
    return { ...output, candidates };
  }, inner.starts);
}

/** The phrase, only where it starts with one of these words. */
export function startingWith<T>(words: readonly string[], inner: Phrase<T>): Phrase<T> {
  return oneOf(new Phrase(inner.parse, () => new Set(words)));
}

export const pronoun = (sense: Sense): Pronoun => Object.assign(bound('?'), { sense });

export const isPronoun = (node: object): node is Pronoun => 'sense' in node;
export const isPlaced = <T extends object>(node: T): node is T & Placed => 'at' in node;

/** The pronouns in a phrase, leaving out what "other" stands for. */
export const pronounsIn = (tree: unknown): Pronoun[] =>
  nodesOf(tree, 'bound').flatMap((node) => (isPronoun(node) && node.sense.part !== 'apart' ? [node] : []));

/** "Other" or "another", where it starts the inner phrase. Linking decides what it is other than. */
export const apartFrom = (word: Phrase<unknown>, more: Pick<Sense, 'isThird'> = {}): Phrase<Filter> =>
  placed(word.map(() => pronoun({ of: 'object', part: 'apart', ...more }))).map((ref) => not(is(ref)));

/** The subject of a verb phrase, which the clause fills in. */
export const WHO: Ref = bound('?who');
/** A recipient of damage that is left out, since the sentence replaces the one before. */
export const SAME: Ref = bound('?same');
/** The card's own name inside quotation marks, and as a name. */
export const NAMESAKE: Ref = bound('?namesake');
export const OWN_NAME: string = '~';
/** "That many", which may look back to the event or to the instruction before. */
export const THAT_MANY: Amount = { kind: 'remembered', name: '?many' };

/** The one that "for each" has reached. It is not the affected one, which its instructions may bind afresh. */
export const EACH_PLAYER = { kind: 'bound', name: 'each player' } as const;
export const EACH_OBJECT = { kind: 'bound', name: 'each object' } as const;

export const isBound = (node: Node, placeholder: Ref | Amount): boolean =>
  typeof placeholder === 'object' &&
  node.kind === placeholder.kind &&
  'name' in node &&
  'name' in placeholder &&
  node.name === placeholder.name;

export const uses = (tree: unknown, placeholder: Ref | Amount): boolean =>
  typeof placeholder === 'object' && nodesOf(tree, placeholder.kind).some((node) => isBound(node, placeholder));

export function substitute<T>(tree: T, placeholder: Ref | Amount, value: Ref | Amount): T {
  return rewrite(tree, (node) => (isBound(node, placeholder) ? (value as Node) : node));
}

export const withSubject = <T>(tree: T, subject: Ref): T => substitute(tree, WHO, subject);

/** Stands for the n-th quotation of the paragraph, which is read on its own. */
export const quoted = (index: number): Ability => ({ kind: 'unread', text: `§${index}` });

export const speaksOf = (tree: unknown, zone: Zone): boolean => nodesOf(tree, 'zone').some((one) => one.zone === zone);

export const isSeveralPlayers = (ref: Ref): boolean =>
  ['players', 'opponents', 'both', 'playersWho'].includes(ref.kind) && !isOnePlayer(ref);

/** "Of the color of your choice": the word is chosen as its sentence begins. */
export const toChoose = (word: WordKind, filter: Filter): Filter => Object.assign({}, filter, { toChoose: word });

/** How far apart the two sides of the last comparison are. */
export const DIFFERENCE: Amount = { kind: 'remembered', name: '?difference' };

/** Whether the next word is one of these. It takes up no word. */
export function nextIs(words: readonly string[]): Phrase<boolean> {
  return new Phrase((token) => ({
    successful: true,
    error: undefined,
    candidates: [{ firstToken: token, nextToken: token, result: words.includes(token?.text ?? '') }],
  }));
}

/** The instruction is about the counters that the last condition counted. */
export const ofThoseCounters = (action: Action): Action => saying(action, { isOfThoseCounters: true });
