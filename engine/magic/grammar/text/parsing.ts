import { sentencesOf } from '../../../core/reader/tokens';
import { KEYWORDS } from '../../language/keywords';
import { whoClause } from '../conditions/players';
import { involvement } from '../events/happenings';
import { anyOf } from '../nouns/objects';
import { qualifiers } from '../nouns/qualifiers';
import * as recursion from '../recursion';
import { instructions } from '../sentences/commands';
import { playerVerb } from '../verbs/players';

recursion.qualifiers.define(qualifiers);
recursion.anyOf.define(anyOf);
recursion.involvement.define(involvement);
recursion.whoClause.define(whoClause);
recursion.playerVerb.define(playerVerb);
recursion.instructions.define(instructions);

export { readOnce as parse } from '../../../core/reader/grammar';

const KEYWORD = new RegExp(`\\b(${Object.keys(KEYWORDS.plain).join('|')})\\b`, 'g');

/** "The same is true for flying and haste" says the sentence before again, for each of those in place of its keyword. */
function spelledOut(sentence: string, before = ''): string[] {
  const others = /^The same is true for (.+)\.$/.exec(sentence)?.[1]?.split(/,? and |, /) ?? [];
  const isOfKeywords = new Set(before.match(KEYWORD)).size === 1 && others.every((word) => word in KEYWORDS.plain);
  return others.length > 0 && isOfKeywords ? others.map((word) => before.replace(KEYWORD, word)) : [sentence];
}

/** The sentences of a paragraph whose quotations have been taken out. */
export function sentencesIn(text: string): string[] {
  const sentences = sentencesOf(text.replace(/§(\d+)\. /g, '§$1 . '));
  return sentences.flatMap((sentence, index) => spelledOut(sentence, sentences[index - 1]));
}
