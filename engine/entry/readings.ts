import { capitalised } from '../core/describer/english';
import { groupBy } from '../core/groups';
import { canonical } from '../core/language/tree';
import { momentIn, withoutAsides } from './asides';
import { addsUnasked, isStrained } from './doubts';
import { applyEdits, type Edit } from './edit';
import { actionLines } from './grammar/actions/lines';
import { activatingLines } from './grammar/activating';
import { answerLines } from './grammar/answers';
import { assignments } from './grammar/assigning';
import { placingLines } from './grammar/board/placing';
import { standingLines } from './grammar/board/standings';
import { placeOfStandIn, relieved, somethingToAimAt, withoutRepeats } from './grammar/bystanders';
import { combatLines } from './grammar/combat';
import { doingLines } from './grammar/doings';
import { hidingLines } from './grammar/hiding';
import type { Meaning, NamedCard, Newcomer, Note, Proposal, Scene } from './grammar/meaning';
import { type Mention, mentionsIn } from './grammar/mentioned';
import { atItsMoment, withDefender } from './grammar/moment';
import { type Nouns, nounsOf } from './grammar/nouns';
import { passiveLines } from './grammar/passives';
import { type Phrase, type Reading, shared } from './grammar/phrase';
import { playingLines } from './grammar/playing';
import { costLines } from './grammar/questions/costs';
import { questionLines } from './grammar/questions/lines';
import { permissionLines } from './grammar/questions/permissions';
import { spottedAnswers, spottedQuestions } from './grammar/questions/spotting';
import { remarkLines } from './grammar/remarks';
import { showdownLines } from './grammar/showdowns';
import { turnLines } from './grammar/turn';
import type { Span, Word } from './line';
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
  /** The player whom the line begins with, and whom `she` or `he` will next mean. */
  readonly subject?: string;
  readonly cost: number;
  /** It rests on a slip of the finger or an unknown word. */
  readonly isGuess: boolean;
  /** Every word is read, but it takes something for granted that the judge has to confirm. */
  readonly isDoubtful: boolean;
  /** The words that it leaves out, which were not understood. */
  readonly fault?: Span;
}

export const NO_CHANGE: Suggestion = {
  edits: [],
  line: '',
  shortNames: [],
  cost: 0,
  isGuess: false,
  isDoubtful: false,
};

export const isSure = (found: readonly Suggestion[]): boolean => found.some(({ isGuess }) => !isGuess);

export interface Reader {
  /** Every word is accounted for in each suggestion, or is idle. The likeliest come first. */
  read(words: readonly Word[], hasQuestionMark: boolean): Suggestion[];
  /** From a few telling words alone. */
  guess(words: readonly Word[], isQuestion: boolean): Suggestion[];
  beginsWithPlayer(words: readonly Word[]): boolean;
  /** The `and` of `show and tell` joins nothing. */
  isWithinName(words: readonly Word[], at: number): boolean;
  mentionsIn(words: readonly Word[]): Mention[];
  /** A reader that knows no cards but these, and those that are entered. */
  narrowed(cards: readonly string[]): Reader;
  /** Of the cards that are mentioned or entered. */
  textsOf(mentions: readonly Mention[]): string[];
}

const MOST_READINGS = 150;
/** A reading that costs this much more than the best is not worth working out. */
const OUT_OF_REACH = 2.5;

function linesOf(nouns: Nouns): Phrase<Meaning>[] {
  const fighting = nouns.draft.game === 'magic' ? combatLines(nouns) : showdownLines(nouns);
  const steps = [
    playingLines(nouns),
    passiveLines(nouns),
    hidingLines(nouns),
    activatingLines(nouns),
    fighting,
    assignments(nouns),
  ].map(shared);
  const all: Phrase<Meaning> = shared((words, at) => steps.flatMap((phrase) => phrase(words, at)));
  return [
    answerLines(nouns),
    questionLines(nouns),
    permissionLines(nouns, all),
    costLines(nouns, all),
    ...steps,
    placingLines(nouns),
    actionLines(nouns),
    doingLines(nouns),
    turnLines(nouns),
    standingLines(nouns),
    remarkLines(nouns),
  ];
}

export function readerOf(situation: Situation, pool: CardPool, allowsTypos: boolean): Reader {
  const nouns = nounsOf(situation, pool, allowsTypos);
  const [phrases, card] = [linesOf(nouns), nouns.cards.card()];
  const subjectOf = (words: readonly Word[]): string | undefined =>
    nouns
      .possessor(words, 0)
      .filter(({ next, cost }) => cost < 0.5 && next < words.length)
      .sort((a, b) => a.cost - b.cost)[0]?.value;
  const readingsOf = (words: readonly Word[]): Reading<Meaning>[] =>
    words.length === 0 ? [] : phrases.flatMap((phrase) => phrase(words, 0)).filter(({ next }) => next === words.length);

  function suggested(
    readings: Reading<Meaning>[],
    told: readonly Word[],
    words: readonly Word[],
    hasQuestionMark: boolean,
  ): Suggestion[] {
    const subject = subjectOf(told);
    const saysAgain = words.some(({ text }) => /^(again|another|second)$/i.test(text));
    const setting = {
      ...nouns,
      hasQuestionMark,
      beginsWithPlayer: subject !== undefined,
      saysAgain,
      saysCombatDamage: /\bcombat (damage|dmg)/i.test(words.map(({ text }) => text).join(' ')),
      moment: momentIn(words),
    };
    const found: Suggestion[] = [];
    let least = Infinity;
    for (const reading of readings.sort((a, b) => a.cost - b.cost).slice(0, MOST_READINGS)) {
      if (reading.cost > least + OUT_OF_REACH) break;
      // A question mark makes it a question.
      found.push(
        ...suggestionsOf(reading, setting, pool).filter(
          ({ edits }) => !hasQuestionMark || edits.some(({ kind }) => kind === 'ask'),
        ),
      );
      least = Math.min(least, ...found.map(({ cost }) => cost));
    }
    const near = found.filter(({ cost }) => cost <= least + OUT_OF_REACH).sort((a, b) => a.cost - b.cost);
    const byOutcome = groupBy(near, ({ edits }) => canonical(applyEdits(situation.draft, edits)));
    return Array.from(byOutcome.values(), (alike) => ({
      ...(alike.find(({ isGuess }) => !isGuess) ?? alike[0]),
      cost: alike[0].cost,
      subject,
    }));
  }

  return {
    beginsWithPlayer: (words) => subjectOf(words) !== undefined,
    isWithinName: (words, at) =>
      words.some((_, from) => from < at && card(words, from).some(({ next, cost }) => cost === 0 && next > at)),
    mentionsIn: (words) => mentionsIn(words, nouns),
    narrowed: (cards) =>
      readerOf(
        situation,
        { ...pool, find: (text, format) => pool.find(text, format).filter(({ value }) => cards.includes(value)) },
        false,
      ),
    textsOf: (mentions) =>
      [
        ...situation.roster.map(({ card }) => card),
        ...mentions.flatMap(({ kind, value }) => (kind === 'card' ? value : [])),
      ].map((name) => nouns.cards.hintsOf({ name }).text),
    read(words, hasQuestionMark) {
      const told = withoutAsides(words);
      const isAllAside =
        told.length < words.length &&
        told.length <= Number(subjectOf(told) !== undefined) &&
        !words.at(-1)?.text.match(/^(now|just|only|then|also)$/);
      if (isAllAside && !hasQuestionMark) return [{ ...NO_CHANGE, subject: subjectOf(told) }];
      const plain = told.length < words.length ? readingsOf(told).map((one) => ({ ...one, cost: one.cost + 0.1 })) : [];
      return suggested(
        [...readingsOf(words), ...plain],
        subjectOf(words) === undefined ? told : words,
        words,
        hasQuestionMark,
      );
    },
    guess(words, isQuestion) {
      const value = isQuestion ? spottedQuestions(words, nouns) : spottedAnswers(words, nouns);
      const spelt = words.map(({ text }) => text);
      return suggested(
        [{ value, next: words.length, cost: 0, spelt, notes: [{ isGuess: true }] }],
        words,
        words,
        false,
      );
    },
  };
}

type Tone = Pick<Scene, 'hasQuestionMark' | 'beginsWithPlayer' | 'saysAgain' | 'saysCombatDamage' | 'moment'>;

function suggestionsOf(
  { value: meaning, notes, cost, spelt }: Reading<Meaning>,
  nouns: Nouns & Tone,
  pool: CardPool,
): Suggestion[] {
  const newcomers = notes.flatMap(({ newcomer }) => newcomer ?? []);
  if (new Set(newcomers.map(({ placed }) => placed.id)).size < newcomers.length) return [];
  const settings = notes.flatMap(({ seat, battlefield, beside }): Edit[] => {
    if (beside) return [{ kind: 'restate', id: beside.id, state: { at: beside.at } }];
    return seat ? [{ kind: 'seat', player: seat }] : battlefield ? [{ kind: 'battlefield', battlefield }] : [];
  });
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
    cause: notes.find(({ cause }) => cause)?.cause,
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
  const proposals = meaning(scene).flatMap((proposal) => withDefender(atItsMoment(proposal, scene), scene));
  return proposals.flatMap((proposal) => {
    const arrivals = newcomers.map((newcomer) => arrivalOf(newcomer, proposal, scene));
    if (!arrivals.every((edit) => edit !== undefined)) return [];
    const made = withoutRepeats([...settings, ...arrivals.flat(), ...proposal.edits]);
    const edits = [...relieved(made, scene), ...made];
    return {
      edits,
      line: spelt.join(' ') + (nouns.hasQuestionMark ? '?' : ''),
      detail: proposal.detail && capitalised(proposal.detail),
      shortNames: notes.flatMap(({ shortName }) => shortName ?? []),
      cost: cost + (proposal.cost ?? 0),
      isGuess: notes.some(({ isGuess }) => isGuess),
      isDoubtful:
        [proposal, ...notes].some(({ isDoubtful }) => isDoubtful) ||
        isStrained(cost + (proposal.cost ?? 0), notes) ||
        addsUnasked(edits, nouns),
    };
  });
}

function arrivalOf({ placed, definition }: Newcomer, { arrivals = {} }: Proposal, scene: Scene): Edit[] | undefined {
  const { id, card, controller: by } = placed;
  const arrival = arrivals[id];
  const cards = definition && { cards: { [card]: definition } };
  if (arrival === 'played')
    return [
      ...somethingToAimAt(scene.hints(id), by ?? '', scene),
      { kind: 'step', step: { play: card, by, as: id }, ...cards },
    ];
  const object = { ...placeOfStandIn(placed, scene), ...arrival, ...placed };
  return isSpell(scene.hints(id)) && !object.zone ? undefined : [{ kind: 'place', objects: [object], ...cards }];
}
