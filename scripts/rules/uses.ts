import { canonical } from '../../engine/core/language/tree';
import { meaningsOf, oneOf, Phrase } from '../../engine/core/reader/grammar';
import { type Attempt, listening } from '../../engine/core/reader/listener';
import { wrapRules } from '../../engine/core/reader/phrases';

/** Finds which cards need a grammar rule, by parsing their sentences again without it. */

export interface Rule {
  /** Its file and line. */
  readonly place: string;
  readonly wording: string;
}

interface Sentence extends Attempt {
  readonly cards: Set<string>;
}

const NOTHING = oneOf<never>();
const rules = new Map<string, Rule>();
const matched = new Set<Rule>();
let withheld: Rule | undefined;

export function recordRules(): void {
  wrapRules((phrase, wording) => {
    const rule = ruleBeingMade(wording);
    return new Phrase((token) => {
      const output = (rule === withheld ? NOTHING : phrase).parse(token);
      if (output.successful) matched.add(rule);
      return output;
    }, phrase.starts);
  });
}

/** A function that makes the same rule many times has made one rule. */
function ruleBeingMade(wording: string): Rule {
  const [place = 'unknown'] =
    /engine\/\w+\/grammar\/\S+\.ts:\d+/.exec(new Error().stack?.replaceAll('\\', '/') ?? '') ?? [];
  const rule = rules.get(place + wording) ?? { place, wording };
  rules.set(place + wording, rule);
  return rule;
}

/** Reads each card, and gives the understood sentences in which each rule matched some words. */
export function noteUses<Card extends { readonly name: string }>(
  pool: readonly Card[],
  read: (card: Card) => void,
): Map<Rule, Sentence[]> {
  const uses = new Map<Rule, Sentence[]>();
  const sentences = new Map<Phrase<unknown>, Map<string, Sentence>>();
  const note = (card: string, attempt: Attempt): void => {
    const known = sentences.get(attempt.grammar) ?? new Map<string, Sentence>();
    const sentence = known.get(attempt.text) ?? { ...attempt, cards: new Set() };
    if (sentence.cards.size === 0) {
      for (const rule of matched)
        uses
          .set(rule, uses.get(rule) ?? [])
          .get(rule)
          ?.push(sentence);
    }
    sentences.set(attempt.grammar, known.set(attempt.text, sentence));
    sentence.cards.add(card);
  };
  for (const card of pool) {
    const hear = (attempt: Attempt): void => {
      if (attempt.meanings.length === 1) note(card.name, attempt);
      matched.clear();
    };
    listening({ hear }, () => read(card));
  }
  return uses;
}

/** The first few cards with a sentence that would mean something else, or nothing, without the rule. */
export function cardsNeeding(rule: Rule, sentences: readonly Sentence[]): string[] {
  const needing = new Set<string>();
  withheld = rule;
  for (const { grammar, text, meanings, cards } of sentences) {
    if (canonical(meaningsOf(grammar, text)) !== canonical(meanings)) for (const card of cards) needing.add(card);
    if (needing.size > 1) break;
  }
  withheld = undefined;
  return [...needing];
}

/** The words that a text must have to match it. A choice of wordings counts as its shortest. */
export function fixedWordsIn({ wording }: Rule): number {
  const count = (text: string): number => text.match(/[\p{L}\d']+/gu)?.length ?? 0;
  const choices = Array.from(wording.matchAll(CHOICE), ([, options = '', optional]) =>
    optional ? 0 : Math.min(...options.split('|').map(count)),
  );
  return choices.reduce((sum, words) => sum + words, count(wording.replace(CHOICE, ' ')));
}

const CHOICE = /\(([^()]*)\)(\?)?/g;
