import { parse } from 'yaml';
// biome-ignore lint/style/noRestrictedImports: only tests use this file
import { check } from '../scenario/testing';

/**
 * For tests. `cards` may give a card in short, as `[type line, text]` or `[type line, size, text]`,
 * and a board may give an object as `id: card`.
 */
function scenarioOf(yaml: string): object {
  const {
    cards = {},
    board = [],
    ...rest
  } = parse(yaml) as { cards?: Record<string, string[]>; board?: Record<string, unknown>[] };
  const typed = Object.entries(cards).map(([name, [type, ...more]]) => {
    const [power, toughness] = /^[\d*]+\/[\d*]+$/.test(more[0] ?? '') ? (more.shift() ?? '').split('/') : [];
    return [name, { type, cost: '{1}{R}', ...(power && { power, toughness }), text: more.join('\n') }];
  });
  const placed = board.map((object) => {
    const [[id, card] = [], ...fields] = Object.entries(object);
    return { id, card, ...Object.fromEntries(fields) };
  });
  return { game: 'magic', cards: Object.fromEntries(typed), board: placed, ...rest };
}

export const holds = (yaml: string): void => check(scenarioOf(yaml));
