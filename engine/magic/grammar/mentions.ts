import type { Node } from '../../core/language/dialect';
import { rewrite } from '../../core/language/tree';
import { oneOf, Phrase } from '../../core/reader/grammar';
import type { Ability, Action, Amount, Ref } from '../language/dialect';

/**
 * What the grammar leaves for linking. A sentence is parsed alone, so a pronoun comes out as a
 * placeholder, and whatever it might stand for is marked with its place in the sentence.
 */

export interface Placed {
  readonly at: number;
}

/** What a pronoun is looking for. */
export interface Sense {
  readonly of: 'object' | 'player' | 'either';
  readonly plural?: boolean;
  /** The noun of "that creature". */
  readonly noun?: string;
  /** It is not the card itself, if anything else will do. */
  readonly other?: boolean;
  /** It is what an instruction of this kind acted on: "the sacrificed creature", "destroyed this way". */
  readonly from?: readonly Action['kind'][];
  /** `done` is all that such an instruction did; `pile` is some cards looked at or revealed; `rest` is what is left of them. */
  readonly part?: 'done' | 'pile' | 'rest' | 'exiled';
}

export type Pronoun = Ref & Placed & { readonly sense: Sense };

/** Marks a phrase with the place where it starts. */
export function placed<T extends object>(inner: Phrase<T>): Phrase<T> {
  return new Phrase((token) => {
    const output = inner.parse(token);
    if (!output.successful) return output;
    return {
      ...output,
      candidates: output.candidates.map((one) => ({ ...one, result: { ...one.result, at: token?.pos.index ?? 0 } })),
    };
  }, inner.starts);
}

/** The phrase, only where it starts with one of these words. */
export function startingWith<T>(words: readonly string[], inner: Phrase<T>): Phrase<T> {
  return oneOf(new Phrase(inner.parse, () => new Set(words)));
}

export const pronoun = (sense: Sense): Ref => ({ kind: 'bound', name: '?', sense }) as Ref;

export const isPronoun = (node: Node): node is Pronoun => 'sense' in node;
export const isPlaced = (node: Node): node is Node & Placed => 'at' in node;

/** The subject of a verb phrase, which the clause fills in. */
export const WHO: Ref = { kind: 'bound', name: '?who' };
/** The card's own name inside quotation marks, and as a name. */
export const NAMESAKE: Ref = { kind: 'bound', name: '?namesake' };
export const OWN_NAME = '~';
/** "That many", which may look back to the event or to the instruction before. */
export const THAT_MANY: Amount = { kind: 'remembered', name: '?many' };

export const isBound = (node: Node, placeholder: Ref | Amount): boolean =>
  typeof placeholder === 'object' &&
  node.kind === placeholder.kind &&
  'name' in node &&
  'name' in placeholder &&
  node.name === placeholder.name;

export function substitute<T>(tree: T, placeholder: Ref | Amount, value: Ref | Amount): T {
  return rewrite(tree, (node) => (isBound(node, placeholder) ? (value as Node) : node));
}

export const withSubject = <T>(tree: T, subject: Ref): T => substitute(tree, WHO, subject);

/** Stands for the n-th quotation of the paragraph, which is read on its own. */
export const quoted = (index: number): Ability => ({ kind: 'unread', text: `§${index}` });

/** The card itself, said to be in a zone: "return ~ from your graveyard". The ability works there (113.6m). */
export const selfIn = (zone: string): Ref => ({ kind: 'self', zone }) as Ref;

export const isSeveralPlayers = ({ kind }: Ref): boolean =>
  kind === 'players' || kind === 'opponents' || kind === 'both';
