import { capitalised } from '../core/describer/english';
import { applyEdits, type Edit } from './edit';
import { actionLines } from './grammar/actions';
import { activatingLines } from './grammar/activating';
import { answerLines } from './grammar/answers';
import { assignments, combatLines } from './grammar/combat';
import type { Meaning, NamedCard, Newcomer, Note, Proposal, Scene } from './grammar/meaning';
import { type Nouns, nounsOf } from './grammar/nouns';
import { permissionLines } from './grammar/permissions';
import { type Phrase, type Reading, shared } from './grammar/phrase';
import { placingLines } from './grammar/placing';
import { playingLines } from './grammar/playing';
import { questionLines } from './grammar/questions';
import { showdownLines } from './grammar/showdowns';
import { standingLines } from './grammar/standings';
import { turnLines } from './grammar/turn';
import type { Word } from './line';
import { isSpell, NO_HINTS } from './names/hints';
import type { CardPool } from './names/pool';
import { withPlaced } from './roster';
import type { Situation } from './situation';

/** One thing that a line could mean. */
export interface Suggestion {
  readonly edits: readonly Edit[];
  /** The line with its names and words written out. */
  readonly line: string;
  /** What tells it from its rivals, where its edits do not show that. */
  readonly detail?: string;
  /** The cards that it found by less than their names. */
  readonly shortNames: readonly NonNullable<Note['shortName']>[];
  readonly cost: number;
  /** It rests on a slip of the finger or an unknown word. */
  readonly isGuess: boolean;
}

/** Every word is accounted for in each suggestion. The likeliest come first. */
export type Reader = (words: readonly Word[], hasQuestionMark: boolean) => Suggestion[];

const MOST_READINGS = 150;
/** A reading that costs this much more than the best is not worth working out. */
const OUT_OF_REACH = 2.5;

function linesOf(nouns: Nouns): Phrase<Meaning>[] {
  const fighting = nouns.draft.game === 'magic' ? combatLines(nouns) : showdownLines(nouns);
  const steps = [playingLines(nouns), activatingLines(nouns), fighting].map(shared);
  const all: Phrase<Meaning> = shared((words, at) => steps.flatMap((phrase) => phrase(words, at)));
  return [
    answerLines(nouns),
    questionLines(nouns),
    permissionLines(nouns, all),
    ...steps,
    placingLines(nouns),
    actionLines(nouns),
    assignments(nouns),
    turnLines(nouns),
    standingLines(nouns),
  ];
}

export function readerOf(situation: Situation, pool: CardPool, allowsTypos: boolean): Reader {
  const nouns = nounsOf(situation, pool, allowsTypos);
  const phrases = linesOf(nouns);
  return (words, hasQuestionMark) => {
    const tone = {
      hasQuestionMark,
      beginsWithPlayer: nouns.player(words, 0).some(({ next, cost }) => cost < 0.5 && next < words.length),
      saysAgain: words.some(({ text }) => /^(again|another|second)$/i.test(text)),
    };
    const readings = phrases.flatMap((phrase) => phrase(words, 0)).filter(({ next }) => next === words.length);
    const found: Suggestion[] = [];
    let least = Infinity;
    for (const reading of readings.sort((a, b) => a.cost - b.cost).slice(0, MOST_READINGS)) {
      if (reading.cost > least + OUT_OF_REACH) break;
      const suggestions = suggestionsOf(reading, { ...nouns, ...tone }, pool);
      // A question mark makes it a question.
      found.push(...suggestions.filter(({ edits }) => !hasQuestionMark || edits.some(({ kind }) => kind === 'ask')));
      least = Math.min(least, ...found.map(({ cost }) => cost));
    }
    const byEdits = new Map<string, Suggestion>();
    for (const one of found.sort((a, b) => a.cost - b.cost)) {
      const key = JSON.stringify(applyEdits(situation.draft, one.edits), (_, value) =>
        value?.constructor === Object
          ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a.localeCompare(b)))
          : value,
      );
      if (!byEdits.has(key)) byEdits.set(key, one);
    }
    return [...byEdits.values()];
  };
}

type Tone = Pick<Scene, 'hasQuestionMark' | 'beginsWithPlayer' | 'saysAgain'>;

function suggestionsOf(
  { value: meaning, notes, cost, spelt }: Reading<Meaning>,
  nouns: Nouns & Tone,
  pool: CardPool,
): Suggestion[] {
  const newcomers = notes.flatMap(({ newcomer }) => newcomer ?? []);
  if (new Set(newcomers.map(({ placed }) => placed.id)).size < newcomers.length) return [];
  const settings = notes.flatMap(({ seat, battlefield }): Edit[] =>
    seat ? [{ kind: 'seat', player: seat }] : battlefield ? [{ kind: 'battlefield', battlefield }] : [],
  );
  const draft = applyEdits(nouns.draft, [
    ...settings,
    ...newcomers.map(
      ({ placed, definition }): Edit => ({
        kind: 'place',
        objects: [],
        ...(definition && { cards: { [placed.card]: definition } }),
      }),
    ),
  ]);
  const roster = withPlaced(
    nouns.roster,
    draft,
    newcomers.map(({ placed }) => placed),
  );
  const member: Scene['member'] = (id) => roster.find((one) => one.id === id);
  const cardOf = (id: string): NamedCard | undefined => {
    const name = member(id)?.card;
    return name === undefined ? undefined : { name, definition: draft.cards?.[name] };
  };
  const scene: Scene = {
    ...nouns,
    draft,
    roster,
    newcomers,
    member,
    hints(of) {
      const card = typeof of === 'string' ? cardOf(of) : of;
      const hints = card ? nouns.cards.hintsOf(card) : NO_HINTS;
      // An object that an effect made has no card to look up.
      return hints.typeLine === '' && typeof of === 'string'
        ? { ...hints, typeLine: member(of)?.marks.join(' ') ?? '' }
        : hints;
    },
    abilities(id) {
      const { name = '', definition } = cardOf(id) ?? {};
      return definition
        ? (definition.text ?? '')
            .split('\n')
            .filter((line) => /:|^\[?equip/i.test(line))
            .map((line) => line.replace(/^\[?equip/i, 'Attach this to target, $&'))
        : pool.abilitiesOf(name);
    },
  };
  return meaning(scene).flatMap((proposal) => {
    const arrivals = newcomers.map((newcomer) => arrivalOf(newcomer, proposal, scene));
    if (!arrivals.every((edit) => edit !== undefined)) return [];
    return {
      edits: [...settings, ...arrivals, ...proposal.edits],
      line: spelt.join(' ') + (nouns.hasQuestionMark ? '?' : ''),
      detail: proposal.detail && capitalised(proposal.detail),
      shortNames: notes.flatMap(({ shortName }) => shortName ?? []),
      cost: cost + (proposal.cost ?? 0),
      isGuess: notes.some(({ isGuess }) => isGuess),
    };
  });
}

function arrivalOf({ placed, definition }: Newcomer, { arrivals = {} }: Proposal, scene: Scene): Edit | undefined {
  const { id, card, controller: by } = placed;
  const arrival = arrivals[id];
  const cards = definition && { cards: { [card]: definition } };
  if (arrival === 'played') return { kind: 'step', step: { play: card, by, as: id }, ...cards };
  const object = { ...arrival, ...placed };
  return isSpell(scene.hints(id)) && !object.zone ? undefined : { kind: 'place', objects: [object], ...cards };
}
