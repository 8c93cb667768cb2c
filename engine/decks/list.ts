import { type DeckLine, type DeckPart, sizeOf, type TournamentFormat } from '../core/decks';
import { groupBy } from '../core/groups';
import type { Parsed } from '../floor/parsed';
import { DECK_LIMITS } from './formats';
import { type Heading, type ListLine, oneCodeALine, parseListLine } from './lines';

/** What reading a list needs to know of the cards. */
export interface Lexicon {
  readonly format: TournamentFormat;
  /** A card's name in the library. */
  nameOf(written: string): string | undefined;
  /** False for a card that does not count towards the deck's size, such as a rune. */
  isInMainDeck(name: string): boolean;
}

export interface ListText {
  readonly cards: readonly DeckLine[];
  readonly guesses: readonly string[];
}

interface Placed extends DeckLine {
  /** How many empty lines stand before it. */
  readonly gap: number;
}

/** Parts of a card or two, after which an empty line leads back to the deck. */
const SHORT: readonly Heading[] = ['commander', 'companion', 'legend', 'champion'];

function placed(lines: readonly ListLine[], { nameOf }: Lexicon): Placed[] {
  const cards = lines.filter((line) => line.is === 'card');
  const hasCounts = cards.filter(({ count }) => count !== undefined).length * 2 > cards.length;
  const found: Placed[] = [];
  let [part, gap, since]: [Heading | undefined, number, number] = [undefined, 0, 0];
  const spacing = usualGap(lines);
  for (const line of lines) {
    if (line.is === 'empty') gap++;
    if (line.is === 'heading') {
      part = line.heading !== 'group' ? line.heading : part === 'side' ? part : 'main';
      [gap, since] = [0, 0];
    }
    if (line.is !== 'card') continue;
    if (part && since > 0 && gap > spacing && (SHORT.includes(part) || part === 'ignored')) part = 'main';
    const name = line.names.map(nameOf).find(Boolean);
    // Above the list, a line with no count is its title, which may well be a card's name too.
    const isTitle =
      line.count === undefined &&
      !line.part &&
      found.length === 0 &&
      !(part && SHORT.includes(part)) &&
      (hasCounts || !name);
    since++;
    if (part !== 'ignored' && !isTitle && line.count !== 0) {
      const written = line.names[1] ?? line.names[0] ?? '';
      found.push({
        part: line.part ?? ((part ?? 'main') as DeckPart),
        count: line.count ?? 1,
        name: name ?? written,
        gap: Math.max(0, gap - spacing),
      });
    }
    gap = 0;
  }
  return found;
}

/** 1 for a list that is double-spaced. */
function usualGap(lines: readonly ListLine[]): number {
  const cards = lines.flatMap((line, at) => (line.is === 'card' ? at : []));
  const gaps = cards.slice(1).map((at, index) => at - (cards[index] ?? 0) - 1);
  return gaps.length > 3 ? Math.min(...gaps) : 0;
}

/** Where a list has no heading for its sideboard, an empty line stands before it. */
function withSideboard(cards: readonly Placed[], { format, isInMainDeck }: Lexicon): Parsed<ListText> {
  const asIs = { value: { cards, guesses: [] } };
  const inDeck = (lines: readonly Placed[]): number =>
    sizeOf(lines.filter(({ part, name }) => ['main', 'champion'].includes(part) && isInMainDeck(name)));
  const gaps = cards.flatMap(({ gap, part, name }, at) =>
    gap > 0 && at > 0 && part === 'main' && cards[at - 1]?.part === 'main' && isInMainDeck(name) ? at : [],
  );
  const [first] = gaps;
  if (first === undefined || cards.some(({ part }) => part === 'side' || part === 'commander')) return asIs;
  if (format.hasCommander && sizeOf(cards.slice(0, first)) <= 2)
    return {
      value: { cards: cards.map((line, at) => (at < first ? { ...line, part: 'commander' } : line)), guesses: [] },
    };
  // Two commanders and a companion may follow a deck.
  const [least, most] = format.hasCommander
    ? [format.size - 2, 3]
    : [format.size, format.sideboard ?? Number.POSITIVE_INFINITY];
  if (inDeck(cards) <= least) return asIs;
  const fitting = gaps.filter((at) => inDeck(cards.slice(0, at)) >= least && inDeck(cards.slice(at)) <= most);
  const from = fitting[0] ?? (gaps.length === 1 ? first : undefined);
  if (from === undefined)
    return {
      problem:
        'It has several empty lines, and none is plainly the start of the sideboard. Put a line “Sideboard” there.',
    };
  const moved = cards.map(
    (line, at): Placed =>
      at >= from && line.part === 'main' && isInMainDeck(line.name) ? { ...line, part: 'side' } : line,
  );
  const guess = `With no heading, the sideboard was taken to begin at ${cards[from]?.name}.`;
  return { value: { cards: moved, guesses: fitting.length > 1 ? [guess] : [] } };
}

/** One line for each name in each part. */
export function merged(lines: readonly DeckLine[]): DeckLine[] {
  return Array.from(groupBy(lines, ({ part, name }) => `${part} ${name}`).values(), (same) => ({
    part: same[0].part,
    count: sizeOf(same),
    name: same[0].name,
  }));
}

export function excessIn(cards: readonly DeckLine[]): string | undefined {
  const many = cards.find(({ count }) => count > DECK_LIMITS.count);
  if (many) return `It lists ${many.count} of “${many.name.slice(0, 60)}”. A line may have ${DECK_LIMITS.count}.`;
  if (cards.some(({ name }) => name.length > DECK_LIMITS.name))
    return `It has a line longer than ${DECK_LIMITS.name} characters, which is no card’s name.`;
  return cards.length > DECK_LIMITS.lines
    ? `It has more than ${DECK_LIMITS.lines} different cards. Begin each player’s list with “Player: their name”.`
    : undefined;
}

export const linesOf = (text: string): ListLine[] =>
  oneCodeALine(text)
    .split('\n')
    .map((line) => parseListLine(line.slice(0, 2 * DECK_LIMITS.name)));

/** One list, in any of the usual text shapes. */
export function parseList(lines: readonly ListLine[], lexicon: Lexicon): Parsed<ListText> {
  if (lines.length > 4 * DECK_LIMITS.lines)
    return {
      problem: `It has more than ${4 * DECK_LIMITS.lines} lines. Begin each player’s list with “Player: their name”.`,
    };
  const list = withSideboard(placed(lines, lexicon), lexicon);
  if (list.problem !== undefined) return list;
  const cards = merged(list.value.cards);
  const problem =
    cards.length === 0 ? 'It has no cards in it. A line should read like “4 Card Name”.' : excessIn(cards);
  return problem ? { problem } : { value: { ...list.value, cards } };
}
