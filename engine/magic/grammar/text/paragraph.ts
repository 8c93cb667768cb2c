import type { Unread } from '../../../core/language/abilities';
import { SELF, YOU } from '../../../core/language/builders';
import { activated, ruleEffect, workingIn } from '../../language/abilities';
import type { Ability, Action } from '../../language/dialect';
import { PERMANENT_TYPES } from '../../types';
import { keywordLine } from '../keywords';
import { withoutLabel } from '../labels';
import { Linker } from '../linking/linker';
import type { Nature } from '../linking/natures';
import type { Surroundings } from '../linking/rebuilder';
import { attempt, unreadable } from '../linking/unreadable';
import { readActivated } from './activated';
import { Body } from './body';
import { parse } from './parsing';
import { readStatic } from './standing';
import { readTriggered } from './triggered';
import { unreadStatic } from './unread';

/** A paragraph of rules text, with the modes that are listed under it. */
export interface Paragraph {
  readonly text: string;
  readonly bullets: readonly string[];
  /** As it is printed, for whatever is not understood. */
  readonly words: Unread;
}

export interface Read {
  readonly text: string;
  abilities: readonly Ability[];
  /** What to show as its reading, where its meaning went into the paragraph before. */
  readonly shown?: readonly Ability[];
}

export interface Setting extends Omit<Surroundings, 'quotes'> {
  /** Its mana cost has an X. */
  readonly hasX: boolean;
}

/** A paragraph with a mark in place of each quotation. */
export interface Passage extends Paragraph {
  readonly surroundings: Surroundings;
  /** With its quotations, for guessing what it could bear on. */
  readonly whole: string;
}

/** What has a quoted ability could be any permanent. */
const HOLDER: Nature = { of: 'object', words: PERMANENT_TYPES, isPermanent: true };

/** Drops the paragraph's label, and reads each quotation on its own. */
export function passageOf({ text, bullets, words }: Paragraph, setting: Setting): Passage {
  const quotes: Ability[][] = [];
  const inside = { ...setting, self: HOLDER, hasX: false, isOwn: false };
  const marked = (line: string): string =>
    line.replace(/"([^"]+)"/g, (_, inner: string, at: number) => {
      const quotation = inner.replace(/(^| )'(.+)'(?=$|[ .,])/, '$1"$2"').replace(/,$/, '');
      quotes.push(readParagraph({ text: quotation, bullets: [], words }, inside));
      const endsSentence = /\.'?$/.test(inner) && !/^ \p{Ll}/u.test(line.slice(at + inner.length + 2));
      return `§${quotes.length - 1}${endsSentence ? '.' : inner.endsWith(',') ? ',' : ''}`;
    });
  const whole = withoutLabel(text);
  return { text: marked(whole), bullets: bullets.map(marked), words, whole, surroundings: { ...setting, quotes } };
}

export const isTriggered = (text: string): boolean => /^(When|Whenever|At) /.test(text);
export const isActivated = (text: string): boolean => !isTriggered(text) && /^[^.:]+: /.test(text);

/** 103.6b. */
const fromOpeningHand = (effect: Action): Ability =>
  workingIn(['hand'], {
    ...activated([{ kind: 'reveal', who: YOU, what: SELF }], effect),
    while: { kind: 'gameBegins' },
    terms: { special: true, once: true },
  });

/** "Equip {3}. Activate only once each turn." */
function limitedKeyword(text: string, linker: Linker): Ability[] | undefined {
  const [, first, rest = ''] = /^((?:Equip|Crew|Suspend)\b[^.]*)\. (.+)$/.exec(text) ?? [];
  const [only, other] = (first && parse(keywordLine, first)) || [];
  if (!only || other) return undefined;
  const ability = linker.link(only);
  const { steps, limit } = new Body(linker).add(rest);
  if (steps.length > 0 || limit.while) unreadable();
  return [{ ...ability, terms: { ...limit.terms, ...(limit.perTurn && { perTurn: limit.perTurn }) } }];
}

/** One paragraph of a permanent's text, or a quoted ability. Whatever is not understood comes back as unread. */
export function readParagraph(paragraph: Paragraph, setting: Setting): Ability[] {
  const passage = passageOf(paragraph, setting);
  const { text, bullets, surroundings, whole, words } = passage;
  if (text.startsWith('Companion — ')) return [ruleEffect({ kind: 'pregame', about: 'companion' })];
  if (isTriggered(text)) return readTriggered(passage, setting.hasX);
  if (isActivated(text)) return [readActivated(passage)];
  const linker = new Linker(surroundings);
  const abilities = attempt(() => {
    if (bullets.length > 0) unreadable();
    const [, revealed] = /^You may reveal ~ from your opening hand\. If you do, (.*)$/.exec(text) ?? [];
    if (revealed) return [fromOpeningHand(new Body(linker).add(revealed).effect)];
    const keywords = parse(keywordLine, text);
    return keywords ? linker.link(keywords) : (limitedKeyword(text, linker) ?? readStatic(text, linker, setting.hasX));
  });
  return abilities ?? unreadStatic(whole, words);
}
