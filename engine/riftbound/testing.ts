import { it } from 'vitest';
import { parse } from 'yaml';
// biome-ignore lint/style/noRestrictedImports: only tests use this file
import { check } from '../scenario/testing';

/** Tiny boards of invented cards, for tests. A piece's card is named after its id. */

type Fields = Readonly<Record<string, unknown>>;

export interface Piece {
  readonly id: string;
  /** Its printed values, or the name of a built-in card. */
  readonly card: Fields | string;
  readonly placed: Fields;
}

const BATTLEFIELD_IDS = ['left', 'right'];
const CARD_FIELDS = ['type', 'text', 'effectText', 'might', 'mightBonus', 'energy', 'power', 'tags', 'domains'];

function piece(id: string, fields: Fields): Piece {
  const part = (isCard: boolean): Fields =>
    Object.fromEntries(Object.entries(fields).filter(([field]) => CARD_FIELDS.includes(field) === isCard));
  return { id, card: part(true), placed: part(false) };
}

/** A unit of player A's. */
export const unit = (id: string, might: number, text = '', more: Fields = {}): Piece =>
  piece(id, { type: 'Unit', might, text, ...more });
/** A unit of player B's. */
export const enemy = (id: string, might: number, text = '', more: Fields = {}): Piece =>
  unit(id, might, text, { controller: 'B', ...more });
export const gear = (id: string, text = '', more: Fields = {}): Piece => piece(id, { type: 'Gear', text, ...more });
/** A spell in player A's hand. */
export const spell = (id: string, text: string, more: Fields = {}): Piece =>
  piece(id, { type: 'Spell', text, zone: 'hand', ...more });
export const battlefield = (id: 'left' | 'right', text: string, more: Fields = {}): Piece =>
  piece(id, { type: 'Battlefield', text, ...more });

export const builtIn = (id: string, card: string, placed: Fields = {}): Piece => ({ id, card, placed });

export const IN_HAND = { zone: 'hand' } as const;
export const LEFT = { at: 'left' } as const;
export const ATTACKING = { at: 'left', combat: 'attacker' } as const;
export const DEFENDING = { at: 'left', combat: 'defender' } as const;

export function scenarioOf(pieces: readonly Piece[], steps: readonly Fields[], more: Fields = {}): Fields {
  const entry = ({ id, card, placed }: Piece): Fields => ({
    id,
    card: typeof card === 'string' ? card : `The ${id}`,
    ...placed,
  });
  const isBattlefield = ({ id }: Piece): boolean => BATTLEFIELD_IDS.includes(id);
  const battlefields = BATTLEFIELD_IDS.map((id) => {
    const given = pieces.find((one) => one.id === id);
    return given ? entry(given) : { id };
  });
  const cards = Object.fromEntries(
    pieces.flatMap(({ id, card }) => (typeof card === 'string' ? [] : [[`The ${id}`, card]])),
  );
  return {
    game: 'riftbound',
    cards,
    battlefields,
    board: pieces.filter((one) => !isBattlefield(one)).map(entry),
    steps,
    ...more,
  };
}

/** Some steps on a board, and what comes of them. A piece's id in `expected` stands for that object's state. */
export type Example = readonly [pieces: readonly Piece[], steps: readonly Fields[], expected: Fields, more?: Fields];

const RESULT_FIELDS = [
  'status',
  'step',
  'choice',
  'players',
  'rules',
  'log',
  'stack',
  'count',
  'winner',
  'focus',
  'priority',
  'assumptions',
];

export function caseOf(...[pieces, steps, expected, more]: Example): Fields {
  const part = (isResult: boolean): Fields =>
    Object.fromEntries(Object.entries(expected).filter(([field]) => RESULT_FIELDS.includes(field) === isResult));
  return { ...scenarioOf(pieces, steps, more), expect: { ...part(true), objects: part(false) } };
}

/** A test. `constructs.test.ts` runs each one again, with one construct of the effect language broken. */
export function example(title: string, ...given: Example): void {
  it(title, () => check(caseOf(...given)));
}

/** A test of a scenario in YAML, with built-in cards. */
export function ruling(title: string, scenario: string): void {
  it(title, () => check({ game: 'riftbound', ...parse(scenario) }));
}
