import { z } from 'zod';
import type { Body } from './entry';

/** Turns a body of one version into the next. It may throw on a body that is not of its version. */
export type Upgrade = (body: Readonly<Record<string, unknown>>) => Readonly<Record<string, unknown>>;

/** For each kind, the steps from version 1 to today's. A step that has been released never changes. */
const UPGRADES: Readonly<Partial<Record<Body['type'], readonly Upgrade[]>>> = {
  'ruling-given': [withSavedAnswer],
  'ruling-amended': [withSavedAnswer],
  'placeholder-logged': [withSavedAnswer],
  'appeal-decided': [withSavedAnswer],
};

const BY_KIND: ReadonlyMap<string, readonly Upgrade[]> = new Map(Object.entries(UPGRADES));

export const upgradesOf = (kind: string): readonly Upgrade[] => BY_KIND.get(kind) ?? [];

/** The version in which a kind of body is written today. */
export const versionOf = (kind: string): number => upgradesOf(kind).length + 1;

const names = z.array(z.object({ name: z.string() }));
const firstResult = z.looseObject({ cards: names, citations: z.array(z.object({ number: z.string() })) });
const firstRuling = z.looseObject({ board: z.looseObject({ result: z.record(z.string(), z.unknown()) }).nullable() });

/** Version 1 kept the engine's whole result with a board. */
function withSavedAnswer(body: Readonly<Record<string, unknown>>): Readonly<Record<string, unknown>> {
  const ruling = firstRuling.nullable().parse(body.ruling);
  if (!ruling?.board) return body;
  const { result, ...board } = ruling.board;
  const { status, summary, versions, ...working } = result;
  const { cards, citations } = firstResult.parse(result);
  const listed = { cards: cards.map(({ name }) => name), rules: citations.map(({ number }) => number) };
  return {
    ...body,
    ruling: { ...ruling, board: { ...board, answer: { version: 1, status, summary, versions, ...listed, working } } },
  };
}
