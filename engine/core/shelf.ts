/** The imported cards of one game. The engine asks for a card only when a scenario names it. */
export interface Shelf<Printed> {
  /** Matches as `nameKey` does; a card with two faces is also found by its front face. */
  find(name: string): Printed | undefined;
  names(): readonly string[];
}

export const EMPTY_SHELF: Shelf<never> = { find: () => undefined, names: () => [] };
