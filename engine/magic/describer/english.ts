import type { Describer, Wording } from '../../core/describer/describer';
import { capitalised, clause, counted, listOf, withArticle } from '../../core/describer/english';
import type { Action, Amount, Magic, Ref } from '../language/dialect';
import { stepsOf } from '../language/instructions';
import { isOnePlayer } from '../language/phrases';
import { labelOf } from './labels';

/** Number, agreement and possession. */

export type Say = Describer<Magic>;
export type Words<Part extends keyof Wording<Magic>> = Wording<Magic>[Part];

const NUMBERS = 'no one two three four five six seven eight nine ten'.split(' ');

export const numberWord = (amount: Amount, say: Say): string =>
  (typeof amount === 'number' && NUMBERS[amount]) || say.amount(amount);

export const joinWords = (...parts: readonly (string | false | undefined)[]): string => parts.filter(Boolean).join(' ');

/** X and "that many" go before their noun, as a number does. */
export const isNumeral = (amount: Amount): boolean =>
  typeof amount === 'number' || (amount.kind === 'remembered' && ['x', 'amount', 'done'].includes(amount.name));

/** "a card", "two cards", "a number of cards equal to its power". */
export function quantity(amount: Amount, noun: string, say: Say, rest = ''): string {
  const plural = joinWords(counted(2, noun).slice(2), rest);
  if (amount === 1) return withArticle(joinWords(noun, rest));
  return isNumeral(amount)
    ? `${numberWord(amount, say).replace('much', 'many')} ${plural}`
    : `a number of ${plural} equal to ${say.amount(amount)}`;
}

/** "2 life", "damage equal to its power". */
export function measure(amount: Amount, stuff: string, say: Say): string {
  return isNumeral(amount)
    ? `${say.amount(amount).replace('many', 'much')} ${stuff}`
    : `${stuff} equal to ${say.amount(amount)}`;
}

export function isPlural(ref: Ref): boolean {
  if (ref.kind === 'target' || ref.kind === 'chosen') return labelOf(ref)?.plural ?? ref.max !== 1;
  if (ref.kind === 'top' || ref.kind === 'atRandom') return ref.count !== 1 || 'until' in ref;
  return labelOf(ref)?.plural ?? (ref.kind === 'both' && !isOnePlayer(ref));
}

/** A subject with verb phrases in their bare form: "two target creatures get …", "it gets … and has …". */
export function stated(subject: Ref, say: Say, ...predicates: readonly string[]): string {
  const person = isPlural(subject) || subject.kind === 'you' ? 'you' : 'it';
  return `${say.ref(subject)} ${listOf(predicates.map((one) => clause(person, one).slice(person.length + 1)))}`;
}

/** An instruction to someone: "draw a card" where that is you, and "each opponent draws a card" otherwise. */
export const told = (who: Ref, predicate: string, say: Say): string =>
  who.kind === 'you' ? predicate : stated(who, say, predicate);

/** "your hand", "that creature's power", "the power of target creature you control". */
export function possessed(ref: Ref, thing: string, say: Say, owner: string = say.ref(ref)): string {
  if (owner === 'you') return `your ${thing}`;
  if (owner === 'it') return `its ${thing}`;
  return owner.split(' ').length > 3 || isPlural(ref) ? `the ${thing} of ${owner}` : `${owner}'s ${thing}`;
}

const PARTICIPLES: Readonly<Record<string, string>> = {
  be: 'been',
  become: 'become',
  begin: 'begun',
  cast: 'cast',
  commit: 'committed',
  deal: 'dealt',
  draw: 'drawn',
  get: 'got',
  have: 'had',
  leave: 'left',
  lose: 'lost',
  put: 'put',
  scry: 'scried',
  win: 'won',
};

/** `modal` is "would", "can't" or the like, or "have" for what has happened. */
export function withModal(modal: string, predicate: string): string {
  if (modal !== 'have') return joinWords(modal, predicate);
  const [verb = '', ...rest] = predicate.split(' ');
  return ['have', PARTICIPLES[verb] ?? verb.replace(/e?$/, 'ed'), ...rest].join(' ');
}

/** An ability's own instructions, a sentence each. */
export function sentences(action: Action, say: Say): string {
  const steps = stepsOf(action).map((step) => say.action(step));
  return (
    steps
      .map((step, index) => (index === 0 ? step : capitalised(step)))
      .reduce((text, step) => `${asEnded(text)} ${step}`, '')
      .slice(2) || 'do nothing'
  );
}

export const asEnded = (text: string): string => (text.endsWith('.”') ? text : `${text}.`);
