import type { Describer } from '../describer/describer';
import { asSentence } from '../describer/english';
import { digest } from '../digest';
import type { Ability } from '../language/abilities';
import type { Dialect } from '../language/dialect';
import { mentions, unreadIn } from '../language/tree';
import type { SentenceKind, SentenceReading } from '../result';

/** A card written by us in the effect language. */
export interface BuiltIn<D extends Dialect> {
  readonly card: D['card'];
  /** Other names that it goes by. */
  readonly aliases?: readonly string[];
  /** Fingerprints of the wordings that it stands for. */
  readonly wordings: readonly string[];
  /** Fingerprints of wordings that errata have outdated, which never displace it. */
  readonly outdated?: readonly string[];
  /** The rules define it, as they do a token, so a printing of it gives only the words that are shown. */
  readonly isInRules?: boolean;
}

export interface ReadCard<D extends Dialect> {
  /** Plain data, in which whatever was not understood is an `unread` node. */
  readonly card: D['card'];
  /** In order, these hold all of the card's wording but its reminders. */
  readonly sentences: readonly SentenceReading[];
}

/** What the call screen needs to know of a card before it is on a board. */
export interface CardFacts {
  readonly typeLine: string;
  /** Its activated abilities, in the order in which an `activate` step counts them. */
  readonly abilities: readonly string[];
}

/** How a game gets its cards. */
export interface CardSource<D extends Dialect> {
  readonly builtIns: readonly BuiltIn<D>[];
  read(printed: D['printed']): ReadCard<D>;
  /** All of a card's text, normalised so that old and new styles of one wording are equal. */
  wording(printed: D['printed']): string;
  /** The card with each of its texts changed. */
  mapText(printed: D['printed'], change: (text: string) => string): D['printed'];
  /** Reasons to think that the card file did not give the whole card. */
  gaps?(printed: D['printed']): readonly string[];
  abilitiesOf(card: D['card']): readonly Ability<D>[];
  facts(card: D['card']): CardFacts;
}

/** Stands for a wording without holding any of it. Case, spacing and punctuation do not count. */
export function fingerprint(wording: string): string {
  return digest(wording.toLowerCase().replace(/[\s.,'"‘’“”]/g, '')).slice(0, 12);
}

/** A sentence counts as read only if no part of it is unread. */
export function readingOf<D extends Dialect>(
  text: string,
  abilities: readonly Ability<D>[],
  say: Describer<D>,
): SentenceReading {
  const isRead = abilities.length > 0 && unreadIn(abilities).length === 0;
  const reading = isRead ? abilities.map((ability) => asSentence(say.ability(ability))).join(' ') : null;
  return { text, reading, kinds: [...new Set(abilities.flatMap(kindsOf))] };
}

function kindsOf<D extends Dialect>(ability: Ability<D>): SentenceKind[] {
  if (ability.kind === 'unread') return [];
  if (ability.kind === 'rule') return [ability.rule.kind === 'forbid' ? 'restriction' : 'continuous'];
  if (!mentions(ability, 'replacement', 'forbid')) return [ability.kind];
  const made: SentenceKind[] = [];
  if (mentions(ability, 'replacement')) made.push('replacement');
  if (mentions(ability, 'forbid')) made.push('restriction');
  return [ability.kind, ...made];
}
