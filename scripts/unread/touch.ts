export const ALWAYS = 'always';

/** A moment at which an ability can make a difference, and where its card then is. */
export interface Touch {
  readonly zone: string;
  /** A kind of event, or `ALWAYS`. */
  readonly event: string;
  /** Only where the event befalls the card itself. */
  readonly isOwn: boolean;
}

export interface Line {
  readonly card: string;
  readonly text: string;
  readonly real: readonly Touch[];
  readonly guessed: readonly Touch[];
}

export function uncovered({ real, guessed }: Line): Touch[] {
  return real.filter((touch) => !guessed.some((guess) => covers(guess, touch)));
}

function covers(guess: Touch, { zone, event, isOwn }: Touch): boolean {
  return guess.zone === zone && (guess.event === ALWAYS || (guess.event === event && (isOwn || !guess.isOwn)));
}
