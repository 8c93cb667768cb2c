import { nameKey } from '../../core/names';
import { opponentsOf, playersOf, SEATS, turnPlayer, withSeat } from '../draft';
import { isGameWord } from '../names/game-words';
import type { Situation } from '../situation';
import { anyOf, branch, costing, keyword, map, type Phrase, shared } from './phrase';

/** How a judge names a player: by seat, by name, or as `ap`, `nap`, `me` and `opp`. */

export interface Players {
  readonly player: Phrase<string>;
  /** `b's`, `my`, or just `b`. */
  readonly possessor: Phrase<string>;
}

/** A part of a name will do, and the part that two players share means either. */
function namesOf(seat: string, { playerNames = {} }: Situation): string[] {
  const whole = playerNames[seat]?.replace(/[,.]/g, '').toLowerCase().trim();
  const parts = whole ? [whole, ...whole.split(/\s+/)] : [];
  const plain = parts.map((part) => part.normalize('NFKD').replace(/\p{M}/gu, ''));
  return [...new Set([...parts, ...plain])].filter((name) => nameKey(name).length > 1 && !isGameWord(name));
}

export function playersIn(situation: Situation): Players {
  const { draft } = situation;
  const seated = playersOf(draft);
  const [first = '', turn] = [seated[0], turnPlayer(draft)];
  const seats = playersOf(withSeat(draft, SEATS.at(-1) ?? ''));
  const spellings = (seat: string): string[] => [
    seat,
    `player ${seat}`,
    `p${seats.indexOf(seat) + 1}`,
    `player ${seats.indexOf(seat) + 1}`,
    ...namesOf(seat, situation),
    ...(seat === turn ? ['ap', 'active player', 'turn player'] : []),
    ...(opponentsOf(draft, turn).includes(seat) ? ['nap', 'non-active player', 'nonactive player'] : []),
    // A judge who tells it from one side does so from the first seat.
    ...(opponentsOf(draft, first).includes(seat) ? ['opp', 'opponent', 'the opponent', 'my opponent'] : []),
  ];
  const named = (forms: (seat: string) => string[]): Phrase<string> =>
    shared(
      branch(anyOf(...seats.map((seat) => map(keyword(seat, ...forms(seat)), () => seat))), (seat) => [
        seated.includes(seat) ? { value: seat } : { value: seat, cost: 0.1, notes: [{ seat }] },
      ]),
    );
  const { subject } = situation;
  // Nothing says who is "she", so once both players have acted the judge is asked.
  const isAlone = [
    ...(draft.steps ?? []).map((step) => ('by' in step ? step.by : undefined)),
    ...(draft.board ?? []).map(({ controller }) => controller),
  ].every((one) => (one ?? subject) === subject);
  const pronoun = (...forms: [string, ...string[]]): Phrase<string> =>
    branch(keyword(...forms), () =>
      subject ? seated.map((value) => ({ value, cost: value === subject ? 0.05 : isAlone ? 0.45 : 0.2 })) : [],
    );
  const player = shared(
    anyOf(
      named((seat) => [...spellings(seat), ...(seat === first ? ['i', 'me'] : [])]),
      pronoun('she|he|they'),
    ),
  );
  const marked = named((seat) => [
    ...spellings(seat).flatMap((name) => [
      `${name}'s`,
      ...(name.length > 2 || /^[B-D]$/.test(name) ? [`${name}s`] : []),
    ]),
    ...(seat === first ? ['my'] : []),
  ]);
  return {
    player,
    possessor: shared(
      anyOf(
        marked,
        costing(
          0.4,
          map(
            (words, at) =>
              /^(an?|the|his|her|their)$/i.test(words[at + 1]?.text ?? '') ? [] : keyword('as')(words, at),
            () => first,
          ),
        ),
        pronoun("she's|he's"),
        costing(0.05, player),
      ),
    ),
  };
}
