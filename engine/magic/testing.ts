import { test } from 'vitest';
import { parse } from 'yaml';
// biome-ignore lint/style/noRestrictedImports: only tests use this file
import { check } from '../scenario/testing';

/** `[type line, text…]` or `[type line, size, text…]`. A planeswalker's size is its loyalty. */
function faceOf([type, ...more]: readonly string[]): object {
  const [first = '', toughness] = /^[\d*]+(\/[\d*]+)?$/.test(more[0] ?? '') ? String(more.shift()).split('/') : [];
  const size = toughness ? { power: first, toughness } : first && { loyalty: first };
  return { type, cost: '{1}{R}', ...size, text: more.join('\n') };
}

/** A second face follows `// NAME`, or `// NAME (LAYOUT)`. */
function cardOf(lines: readonly string[]): object {
  const at = lines.findIndex((line) => /^\/\//.test(line));
  if (at < 0) return faceOf(lines);
  const [, name, layout] = /^\/\/ (\w+)(?: \((\w+)\))?/.exec(lines[at] ?? '') ?? [];
  return { ...faceOf(lines.slice(0, at)), back: { name, layout, ...faceOf(lines.slice(at + 1)) } };
}

/** For tests. `cards` may give a card in short, as a list of its lines, and a board may give an object as `id: card`. */
export function scenarioOf(yaml: string): object {
  const {
    cards = {},
    board = [],
    ...rest
  } = parse(yaml) as { cards?: Record<string, string[] | object>; board?: Record<string, unknown>[] };
  const typed = Object.entries(cards).map(([name, card]) => [name, Array.isArray(card) ? cardOf(card) : card]);
  const placed = board.map((object) => {
    const [[id, card] = [], ...fields] = Object.entries(object);
    return { id, card, ...Object.fromEntries(fields) };
  });
  return { game: 'magic', cards: Object.fromEntries(typed), board: placed, ...rest };
}

/** A test that a scenario meets its `expect`. */
export function example(title: string, yaml: string): void {
  test(title, () => check(scenarioOf(yaml)));
}
