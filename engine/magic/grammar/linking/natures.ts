import { walk } from '../../../core/language/tree';
import type { Filter, Ref } from '../../language/dialect';
import { FOUND } from '../../language/phrases';
import { CARD_TYPES, type CardType, fitsTypes } from '../../types';
import { isBound, saidOf } from '../mentions';

/** What is known of the thing that a phrase stands for, so that "that creature" can find it. */
export interface Nature {
  readonly of: 'object' | 'player' | 'either';
  /** The card types and subtypes that it was said to have, or to have one of. */
  readonly words: readonly string[];
  readonly isPermanent?: boolean;
  /** It is, or has become, a card outside the battlefield and the stack. */
  readonly isCard?: boolean;
  readonly isSpell?: boolean;
  readonly isToken?: boolean;
  readonly isYours?: boolean;
  /** It has just been put onto the battlefield, so a noun is likelier to mean it. */
  readonly hasArrived?: boolean;
}

export const A_PLAYER: Nature = { of: 'player', words: [] };
export const ANYTHING: Nature = { of: 'object', words: [] };
export const A_CARD: Nature = { ...ANYTHING, isCard: true };
export const A_SPELL: Nature = { ...ANYTHING, isSpell: true };

function union(natures: readonly Nature[]): Nature {
  const [of = 'object', ...others] = new Set(natures.map((one) => one.of));
  return {
    ...Object.assign({}, ...natures),
    of: others.length === 0 ? of : 'either',
    words: natures.flatMap(({ words }) => words),
  };
}

export function natureOfFilter(filter: Filter): Nature {
  switch (filter.kind) {
    case 'all':
    case 'any':
      return union(filter.of.map(natureOfFilter));
    case 'type':
      return { ...ANYTHING, words: [filter.type] };
    case 'subtype':
      return { ...ANYTHING, words: [filter.subtype] };
    case 'token':
      return { ...ANYTHING, isToken: true };
    case 'nowIn':
      return filter.zone === 'battlefield' ? ANYTHING : A_CARD;
    case 'controlledBy':
      return {
        ...ANYTHING,
        ...(['you', 'opponents'].includes(filter.players.kind) && { isYours: filter.players.kind === 'you' }),
      };
    case 'not':
      return natureOfFilter(filter.filter).isYours ? { ...ANYTHING, isYours: false } : ANYTHING;
    case 'zone':
      return filter.zone === 'battlefield'
        ? { ...ANYTHING, isPermanent: true }
        : filter.zone === 'stack'
          ? A_SPELL
          : A_CARD;
    default:
      return ANYTHING;
  }
}

/** `known` gives the nature of a pronoun that has been settled. */
export function natureOf(ref: Ref, known: (pronoun: Ref) => Nature | undefined): Nature {
  const { noun } = saidOf(ref);
  switch (ref.kind) {
    case 'target':
    case 'chosen':
    case 'atRandom':
    case 'allBut':
      return natureOf(ref.among, known);
    case 'each':
      return natureOfFilter(ref.filter);
    case 'those':
      return union([natureOf(ref.of, known), natureOfFilter(ref.filter)]);
    case 'both':
      return union(ref.of.map((part) => natureOf(part, known)));
    case 'bearer':
      return noun === 'player'
        ? A_PLAYER
        : { ...ANYTHING, isPermanent: true, words: noun && noun !== 'permanent' ? [noun] : [] };
    case 'top':
    case 'exiled':
    case 'pile':
      return A_CARD;
    case 'self':
    case 'sources':
    case 'grantor':
    case 'bound':
      return known(ref) ?? (isBound(ref, FOUND) ? A_CARD : ANYTHING);
    case 'paired':
    case 'haunted':
      return { ...ANYTHING, isPermanent: true, words: ['Creature'] };
    case 'attackedBy':
      return { of: 'either', words: [] };
    default:
      return A_PLAYER;
  }
}

/** A token has the types that it was given, and those of what it copies. */
export function natureOfToken(token: object, original: Nature = ANYTHING): Nature {
  const words = [...original.words];
  walk(token, (node) => {
    const { types = [], subtypes = [] } = node as { types?: readonly string[]; subtypes?: readonly string[] };
    words.push(...types, ...subtypes);
    return node.kind === 'copy';
  });
  return { of: 'object', words, isPermanent: true, isToken: true, hasArrived: true };
}

/** How well a noun suits a thing. */
export const FIT = { no: 0, maybe: 1, implied: 2, said: 3 } as const;

const isCardType = (word: string): word is CardType => CARD_TYPES.some((type) => type === word);

export function fitOf(nature: Nature, noun: string): number {
  const { words, isPermanent, isCard, isSpell, isToken, hasArrived } = nature;
  if (noun === 'spell') return isSpell ? FIT.said : FIT.no;
  if (noun === 'token') return isToken ? FIT.said : FIT.no;
  if (noun === 'card') return isCard && !isToken ? FIT.said : isPermanent ? FIT.no : FIT.maybe;
  if (noun === 'source') return isPermanent || isCard || words.length > 0 ? FIT.maybe : FIT.said;
  if (isSpell && !isPermanent) return noun === 'Creature' && words.join() === noun ? FIT.maybe : FIT.no;
  if (noun === 'permanent') return isPermanent ? FIT.said : isCard ? FIT.no : FIT.maybe;
  const isImplied = isCardType(noun) && words.some((word) => !isCardType(word) && fitsTypes(word, [noun]));
  if (words.includes(noun) || isImplied)
    return !isPermanent ? FIT.maybe : words.includes(noun) ? FIT.said : FIT.implied;
  if (words.length > 0 || (isCard && !isPermanent)) return FIT.no;
  return hasArrived ? FIT.implied : FIT.maybe;
}

/** Whether a description such as "other Mountains" could take in this thing, were it not for "other". */
export function isOfSort(nature: Nature, sort: Nature): boolean {
  if (sort.isSpell || (nature.isSpell && !(nature.isCard && sort.isCard))) return sort.isSpell === nature.isSpell;
  if (sort.isCard && !nature.isCard) return false;
  return sort.words.length === 0
    ? !sort.isPermanent || nature.isPermanent === true
    : sort.words.some((word) => fitOf({ ...nature, isPermanent: true }, word) >= FIT.implied);
}
