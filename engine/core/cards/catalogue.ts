import type { Describer } from '../describer/describer';
import { asSentence } from '../describer/english';
import type { Ability } from '../language/abilities';
import type { Dialect } from '../language/dialect';
import { unreadIn } from '../language/tree';
import { nameKey } from '../names';
import { withObstacles } from '../reader/obstacles';
import { withoutReminders } from '../reader/tokens';
import type { CardReading, SentenceReading } from '../result';
import type { Rewording } from '../scenario';
import type { Shelf } from '../shelf';
import { type BuiltIn, type CardSource, fingerprint, type ReadCard, readingOf } from './source';

export interface CatalogueEntry<D extends Dialect> extends CardReading {
  readonly card: D['card'];
  /** Reasons to doubt the card as a whole, until the judge sets them aside. */
  readonly caveats: readonly string[];
  /** The judge's rewordings that it was read with. */
  readonly rewordings: readonly Rewording[];
}

const builtInIndexes = new WeakMap<object, unknown>();
const readCards = new WeakMap<object, unknown>();

/** The cards of one scenario: those typed into it, then the imported and the built-in ones. */
export class Catalogue<D extends Dialect> {
  private readonly byName = new Map<string, CatalogueEntry<D> | undefined>();
  private readonly byCard = new Map<D['card'], CatalogueEntry<D>>();

  constructor(
    private readonly source: CardSource<D>,
    private readonly say: Describer<D>,
    private readonly shelf: Shelf<D['printed']>,
    private readonly typed: readonly D['printed'][] = [],
    private readonly rewordings: readonly Rewording[] = [],
  ) {}

  copy(): Catalogue<D> {
    const copy = new Catalogue(this.source, this.say, this.shelf, this.typed, this.rewordings);
    for (const [name, entry] of this.byName) copy.byName.set(name, entry);
    for (const [card, entry] of this.byCard) copy.byCard.set(card, entry);
    return copy;
  }

  find(name: string): CatalogueEntry<D> | undefined {
    const key = nameKey(name);
    if (!this.byName.has(key)) this.byName.set(key, this.lookUp(name));
    return this.byName.get(key);
  }

  /** How a card is understood, and what is in the way of the text that is not. */
  explain(name: string): CardReading | undefined {
    const entry = this.find(name);
    if (!entry) return undefined;
    const printed = this.typedCard(name) ?? this.importedCard(name);
    const reread = (): readonly SentenceReading[] =>
      printed ? this.source.read(this.reworded(printed)).sentences : [];
    return { name: entry.name, by: entry.by, sentences: withObstacles(entry.sentences, reread) };
  }

  names(): string[] {
    const own = [...this.typed, ...this.source.builtIns.map(({ card }) => card)].map(({ name }) => name);
    return [...new Map([...this.shelf.names(), ...own].map((name) => [nameKey(name), name])).values()];
  }

  /** Reads a card that is in no catalogue, such as the spell of an `effect` step. */
  read(printed: D['printed']): CatalogueEntry<D> {
    return this.enter(this.compile(printed), 'reader', this.source.gaps?.(printed) ?? []);
  }

  /** How a card was understood. A token that an effect describes has no wording but the engine's. */
  entryOf(card: D['card']): CatalogueEntry<D> {
    return this.byCard.get(card) ?? this.enter({ card, sentences: this.ownWords(card) }, 'built-in', []);
  }

  abilitiesOf(card: D['card']): readonly Ability<D>[] {
    return this.source.abilitiesOf(card);
  }

  /** The name of the one card on which these unread words are printed, whichever object has them now. */
  cardWith(text: string): string | undefined {
    const names = new Set(
      [...this.byCard.keys()].filter((card) => unreadIn(card).includes(text)).map(({ name }) => name),
    );
    return names.size === 1 ? [...names][0] : undefined;
  }

  setAsideOn(card: string): string[] {
    return this.rewordingsOf(card).flatMap(({ text, as }) => (as === null ? text : []));
  }

  private typedCard(name: string): D['printed'] | undefined {
    return this.typed.find((card) => nameKey(card.name) === nameKey(name));
  }

  private importedCard(name: string): D['printed'] | undefined {
    return this.shelf.find(name) ?? this.shelf.find(this.builtIn(name)?.card.name ?? name);
  }

  private lookUp(name: string): CatalogueEntry<D> | undefined {
    const typed = this.typedCard(name);
    if (typed) return this.read(typed);
    const printed = this.importedCard(name);
    const builtIn = this.builtIn(printed?.name ?? name) ?? this.builtIn(name);
    if (!builtIn) return printed && this.read(printed);
    return printed ? this.reconcile(builtIn, printed) : this.entryOf(builtIn.card);
  }

  /** An imported wording is used if all of it is read. Otherwise the built-in card stays, in doubt unless it knows the wording. */
  private reconcile({ card, wordings, outdated, isInRules }: BuiltIn<D>, printed: D['printed']): CatalogueEntry<D> {
    const print = fingerprint(this.source.wording(printed));
    if (outdated?.includes(print) || this.source.gaps?.(printed).length) return this.entryOf(card);
    const read = this.compile(printed);
    const unread = unreadIn(read.card);
    const isKnown = wordings.includes(print);
    if (unread.length === 0) return this.enter(isInRules && isKnown ? { ...read, card } : read, 'reader', []);
    const own = this.ownWords(card);
    if (isKnown) return this.enter({ card, sentences: paired(read.sentences, own) }, 'built-in', []);
    const caveat = `The imported wording is not the one that the built-in card stands for: ${unread.join(' ')}`;
    return this.enter({ card, sentences: read.sentences }, 'built-in', [caveat]);
  }

  private compile(printed: D['printed']): ReadCard<D> {
    const reworded = this.reworded(printed);
    return reworded === printed ? this.asPrinted(printed) : this.source.read(reworded);
  }

  private asPrinted(printed: D['printed']): ReadCard<D> {
    if (!readCards.has(printed)) readCards.set(printed, this.source.read(printed));
    return readCards.get(printed) as ReadCard<D>;
  }

  private reworded(printed: D['printed']): D['printed'] {
    // Unread words that are set aside stay, and do nothing: they may still take targets, or count as an ability.
    const rewordings = this.rewordingsOf(printed.name).filter(
      ({ text, as }) => as !== null || !unreadIn(this.asPrinted(printed).card).includes(text),
    );
    const reword = (text: string): string =>
      rewordings.reduce((now, one) => now.replace(one.text, () => one.as ?? ''), withoutReminders(text));
    return rewordings.length > 0 ? this.source.mapText(printed, reword) : printed;
  }

  private enter(
    { card, sentences }: ReadCard<D>,
    by: CardReading['by'],
    caveats: readonly string[],
  ): CatalogueEntry<D> {
    const entry = { name: card.name, by, sentences, card, caveats, rewordings: this.rewordingsOf(card.name) };
    this.byCard.set(card, entry);
    return entry;
  }

  private rewordingsOf(name: string): Rewording[] {
    return this.rewordings.filter(({ card }) => nameKey(card) === nameKey(name));
  }

  private ownWords(card: D['card']): SentenceReading[] {
    const { say } = this;
    return this.source.abilitiesOf(card).map((ability) => readingOf(asSentence(say.ability(ability)), [ability], say));
  }

  private builtIn(name: string): BuiltIn<D> | undefined {
    const { builtIns } = this.source;
    if (!builtInIndexes.has(builtIns)) {
      const names = (one: BuiltIn<D>): string[] => [one.card.name, ...(one.aliases ?? [])];
      builtInIndexes.set(builtIns, new Map(builtIns.flatMap((one) => names(one).map((as) => [nameKey(as), one]))));
    }
    return (builtInIndexes.get(builtIns) as Map<string, BuiltIn<D>>).get(nameKey(name));
  }
}

/** Sets the printed wording beside the built-in card's readings, as one entry where they do not line up. */
function paired(printed: readonly SentenceReading[], own: readonly SentenceReading[]): SentenceReading[] {
  if (printed.length === own.length) return own.map((one, index) => ({ ...one, text: printed[index]?.text ?? '' }));
  const text = printed.map((one) => one.text).join('\n');
  const reading = own.every((one) => one.reading) ? own.map((one) => one.reading).join(' ') : null;
  return [{ text, reading, kinds: [...new Set(own.flatMap((one) => one.kinds))] }];
}
