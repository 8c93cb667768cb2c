import { canonical } from '../core/language/tree';
import type { Invalid } from '../core/result';
import type { MagicTypedCard } from '../magic/scenario';
import { explainCard } from '../scenario/cards';
import { ruleOn } from '../scenario/rule';
import { NO_LIBRARY, type Scenario } from '../scenario/types';
import { demonstrate } from './demonstration';
import { analyseMagic, type MagicProblem } from './magic';
import { analyseRiftbound } from './riftbound';
import { type Analysis, type CardCheck, type CardDesign, DESIGN_NAME, type Finding } from './types';
import { otherWordings } from './wordings';

/** Checks a new card's text against the layers. */
export function checkCard({ name = '', ...named }: CardDesign): CardCheck | Invalid {
  // A legend is also called by the part of its name before the comma.
  const names = [name.trim(), name.split(',')[0]?.trim() ?? ''].filter(Boolean);
  const design = { ...named, text: names.reduce((text, one) => text.replaceAll(one, DESIGN_NAME), named.text) };
  const board = boardWith(design);
  const placed = ruleOn(board);
  if (placed.status === 'invalid') return { status: 'invalid', error: placed.error.replace(/^cards, [^:]*: /, '') };
  const analysis = design.game === 'magic' ? withAdvice(design) : analyseRiftbound(design.type, design.text);
  const sentences = explainCard(board, DESIGN_NAME, NO_LIBRARY)?.sentences ?? [];
  return { layers: [...new Set(analysis.parts.map(({ layer }) => layer))], ...analysis, sentences, board };
}

function withAdvice({ type, text }: CardDesign): Analysis {
  const analysis = analyseMagic(type, text);
  const advise = (problem: MagicProblem): Finding => ({
    message: problem.message,
    rules: problem.rules,
    board: demonstrate(magicCard(type, text), problem),
    wordings: wordingsFor(problem, type, text),
  });
  return { ...analysis, problems: analysis.problems.map(advise) };
}

function wordingsFor({ ability }: MagicProblem, type: string, text: string): string[] {
  const hasIt = (line: string): boolean =>
    analyseMagic(type, line).problems.some((other) => canonical(other.ability) === canonical(ability));
  return otherWordings(text.split('\n').find(hasIt)?.trim() ?? '').filter((wording) => {
    const { problems, unread } = analyseMagic(type, wording);
    return problems.length + unread.length === 0;
  });
}

/** The check asks for no size, so a unit or creature stands on the board as a 1/1. */
function magicCard(type: string, text: string): MagicTypedCard {
  return { type, text, ...(/creature|vehicle/i.test(type) && { power: 1, toughness: 1 }) };
}

function boardWith({ game, type, text }: CardDesign): Scenario {
  const isSpell = /\b(spell|instant|sorcery)\b/i.test(type);
  const placed = { id: 'design', card: DESIGN_NAME };
  const board = [{ ...placed, ...(isSpell && { zone: 'hand' as const }) }];
  if (game === 'magic') return { game, cards: { [DESIGN_NAME]: magicCard(type, text) }, board };
  const cards = { [DESIGN_NAME]: { type, text, ...(/unit/i.test(type) && { might: 1 }) } };
  if (/battlefield/i.test(type)) return { game, cards, battlefields: [placed, { id: 'right' }] };
  return { game, cards, board: /legend/i.test(type) ? [{ ...placed, zone: 'legend' }] : board };
}
