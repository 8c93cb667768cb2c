import { SUBTYPES } from '../magic/types';
import type { Word } from './line';

/** What a judge puts in while telling a story, and which changes nothing. A line is also read without it. */

const WHOSE = "(?:(?:his|her|their|the|that|\\S+'s) )?(?:own )?";
const KINDS = [
  'unit',
  'creature',
  'blocker',
  'attacker',
  'defender',
  'permanent',
  'artifact',
  'gear',
  ...SUBTYPES.creature,
].join('|');
const IN_COMBAT = '(?:in|during|mid) (?:the |a |this )?(?:showdown|combat)';
const IN_MAIN = `outside (?:of )?combat|out of combat|(?:in|during) ${WHOSE}(?:first |precombat )?main(?: phase)?`;
const ASIDES: readonly string[] = [
  IN_COMBAT,
  IN_MAIN,
  `(?:is |as )?${WHOSE}only (?:${KINDS})(?:(?: there| here| out| in play| left)?$|(?= at | in | on ))`,
  '(?:that|which) (?:he|she|they|a|b) (?:had )?(?:cast|played) for \\w+|s?he (?:cast|played) for \\w+|after (?:the )?(?:discount|reduction)s?',
  'delving \\d+$|exactly|empty (?:yard|gy|graveyard|trash|board)s?|(?:yard|gy|graveyard|trash)s? (?:is |are )?empty|one each$',
  'now|just|only|still|already|also|then|again|currently|actually|really|basically|sitting|basic|regular|normal|normally',
  'so|far|anyway|instead|even|straight|directly|yet|alone|too|immediately|next$|together|simply|successfully|as well|as usual',
  '(?:at )?(?:comp(?:etitive)?|regular|pro(?:fessional)?) rel',
  '^ok|^okay|^after (?:they resolve|it resolves|that resolves|that|block(?:er)?s)|^before damage',
  '(?:later )?(?:in )?(?:the |that |this )?same turn|later (?:that|this|in the) turn|right away|straight away|right after',
  'before (?:the )?end of turn|at (?:instant|sorcery) speed',
  `as ${WHOSE}only \\w+|(?:as )?${WHOSE}first (?:card|spell|play)(?: this turn| of (?:the )?turn)?`,
  'for (?:prowess|value|lethal|the trigger|the win|storm)',
  '(?:paying|for|with) (?:all mana|mana|(?:the |its )?(?:full|normal) (?:cost|price))',
  'using (?:the|its) colou?red mana|with (?:another|other) lands?|(?<=(?:hidden|facedown|face down) )(?:from|since) (?:last|an earlier|a previous) turn',
];
const ASIDE = new RegExp(`(?<!\\S)(?:${ASIDES.join('|')})(?!\\S)`, 'gi');

const textOf = (words: readonly Word[]): string => words.map(({ text }) => text.replaceAll(' ', '_')).join(' ');

export function withoutAsides(words: readonly Word[]): Word[] {
  const blanked = textOf(words).replace(ASIDE, (aside) => aside.replace(/\S+/g, '\0'));
  const kept = blanked.split(' ');
  return words.filter((_, at) => kept[at] !== '\0');
}

/** `later` is once the last step has resolved, and `next` may be before that. */
export type Moment = 'later' | 'next' | 'combat' | 'main';

const MOMENTS: readonly (readonly [Moment, RegExp])[] = [
  ['later', /^(later|after that)\b|\bafter (they resolve|it resolves|that resolves)\b/i],
  ['combat', new RegExp(`\\b(${IN_COMBAT})\\b`, 'i')],
  ['main', new RegExp(`\\b(${IN_MAIN})\\b`, 'i')],
  ['next', /^(\S+ )?(now|then|next)\b|\bsame turn\b| next$/i],
];

/** When a line says that it happened. */
export const momentIn = (words: readonly Word[]): Moment | undefined =>
  MOMENTS.find(([, said]) => said.test(textOf(words)))?.[0];
