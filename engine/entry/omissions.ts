import type { Jotting } from './cuts';
import { setting } from './grammar/meaning';
import type { Mention } from './grammar/mentioned';
import { type Word, wordsOf } from './line';
import { echoes, isPlainWord } from './names/echoes';
import { isGameWord } from './names/game-words';
import { NO_CHANGE, type Suggestion } from './readings';

/**
 * The nearest lines that work, for one that does not: it is read again without each of its phrases in turn, and what is
 * left out is named in the ruling. A phrase that says again what a card's text says may instead stand for a word of the
 * grammar: `earthbends a forest` chooses the Forest, and `pays 7 to draw` uses the ability that says so.
 */

const MOST_TRIES = 36;
const MOST_EACH = 4;
/** What it costs to leave out one word of each kind. */
const WEIGHT = { plain: 0.05, echo: 0.1, unknown: 0.4, ofTheGames: 0.5, telling: 0.8, player: 0.8, name: 2 };
/** An omission that weighs this much more than one that works is not tried. */
const REACH = 0.45;
/** How much a reading's own cost counts, beside the weight of what it leaves out. */
const FIT = 0.25;
const DENIAL = /^(no|not|nothing|none|nobody|without|never|.*n't|(do|does|did|is|was|has|wo|ca)nt)$/i;
const NUMBER = /^[+-]?\d/;
const DEED = /^(attack|block|cast|play|move|respond|activate|defend|conquer|want|trie)s$/i;
/** A question that has lost more than this is no longer the one that was asked. */
const MOST_OF_QUESTION = 1.3;

interface Omission {
  readonly from: number;
  readonly to: number;
  readonly weight: number;
  /** The word of the grammar that stands in its place. */
  readonly standIn?: 'choosing' | 'uses';
}

function omissionsOf(words: readonly Word[], mentions: readonly Mention[], texts: readonly string[]): Omission[] {
  const mentionAt = (at: number): Mention | undefined => mentions.find(({ from, to }) => from <= at && at < to);
  const weights = words.map(({ text }, at) => {
    const mention = mentionAt(at);
    if (mention) return (mention.kind === 'player' ? WEIGHT.player : WEIGHT.name) / (mention.to - mention.from);
    if (DENIAL.test(text) || NUMBER.test(text)) return echoes(text, texts) ? WEIGHT.unknown : WEIGHT.telling;
    if (isPlainWord(text)) return WEIGHT.plain;
    if (DEED.test(text)) return WEIGHT.telling;
    return echoes(text, texts) ? WEIGHT.echo : isGameWord(text) ? WEIGHT.ofTheGames : WEIGHT.unknown;
  });
  const places = [...words.keys(), words.length].filter((at) => (mentionAt(at)?.from ?? at) === at);
  const subjectEnd = mentions.find(({ kind, from }) => kind === 'player' && from <= 1)?.to ?? 0;
  return places
    .flatMap((from) =>
      places.flatMap((to): Omission[] => {
        const weight = weights.slice(from, to).reduce((sum, one) => sum + one, 0);
        // A phrase does not end in the word that leads into the next.
        if (
          to <= from ||
          (to - from > 1 && to < words.length && isPlainWord(words[to - 1]?.text ?? '') && !mentionAt(to))
        )
          return [];
        // To leave out a denial, and keep what it denies, says the opposite.
        if (
          DENIAL.test(words[to - 1]?.text ?? '') &&
          to - from < words.length &&
          (to < words.length || to - from === 1)
        )
          return [];
        const isBeforeName =
          mentionAt(to) !== undefined || /^(an?|the|his|her|their|own)$/i.test(words[to]?.text ?? '');
        const isVerb = from === subjectEnd || /^(and|then)$/i.test(words[from - 1]?.text ?? '');
        const isSaid = weight > WEIGHT.plain * (to - from) + 0.01;
        return [
          // What comes last is the likeliest to be an afterthought.
          { from, to, weight: to === words.length && from > 0 ? weight * 0.7 : weight },
          ...(isBeforeName && weight < WEIGHT.name
            ? [{ from, to, weight: weight + 0.1, standIn: 'choosing' } as const]
            : []),
          ...(isVerb && isSaid && weight < WEIGHT.name
            ? [{ from, to, weight: weight * 0.7 + 0.2, standIn: 'uses' } as const]
            : []),
        ];
      }),
    )
    .sort((a, b) => a.weight - b.weight);
}

export function* nearestLines({
  first: words,
  line,
  reader: whole,
  situation,
  isQuestion,
}: Jotting): Generator<void, Suggestion[]> {
  const mentions = whole.mentionsIn(words);
  const texts = whole.textsOf(mentions);
  const reader = whole.narrowed(mentions.flatMap(({ kind, cards }) => (kind === 'card' ? cards : [])));
  const isAsked = isQuestion(words);
  // `b zzyzx` is likelier a card that has not been imported than a remark.
  const isName =
    whole.beginsWithPlayer(words) && words.slice(1).every(({ text }) => !isGameWord(text) && !isPlainWord(text));
  const isIdle = !isAsked && !isName && !situation.choice && mentions.every(({ kind }) => kind !== 'card');
  /** The words that are left out may be all that kept it from a second copy of a card, or from being another kind of line. */
  const isAstray = ({ edits }: Suggestion): boolean =>
    edits.some(
      (edit) =>
        ('objects' in edit && edit.objects.some(({ card }) => situation.roster.some((one) => one.card === card))) ||
        (isAsked ? 'step' in edit && !('combat' in edit.step) : edit.kind === 'ask'),
    );
  const found: Suggestion[] = [];
  let lightest = Infinity;
  for (const [place, { from, to, weight, standIn }] of omissionsOf(words, mentions, texts).entries()) {
    if (weight > lightest + REACH || (isAsked && weight > MOST_OF_QUESTION)) break;
    if (place >= MOST_TRIES && (to < words.length || standIn)) continue;
    yield;
    const gone = words.slice(from, to);
    const kept = words.toSpliced(from, to - from, ...wordsOf(`${standIn ?? ''} `));
    // A deed with nobody to do it is the last player's.
    const doer = standIn === 'uses' && from === 0 ? wordsOf(`${situation.subject ?? ''} `) : [];
    if (
      isAsked &&
      kept.every(
        (word) => isPlainWord(word.text) || mentions.some(({ from, to }) => words.slice(from, to).includes(word)),
      )
    )
      continue;
    const readings = kept.length > 0 ? reader.read([...doer, ...kept], isAsked) : isIdle ? [NO_CHANGE] : [];
    const span = { from: gone[0]?.from ?? 0, to: gone.at(-1)?.to ?? 0 };
    const said = line.slice(span.from, span.to);
    // `with the trigger up` is all plain words, and still says when.
    const telling = gone.filter(
      ({ text }) => !isPlainWord(text) || (!isAsked && !standIn && /^(triggers?|again)$/i.test(text)),
    );
    const isRetold = isAsked || telling.every(({ text }) => standIn && echoes(text, texts));
    for (const reading of readings.filter((one) => !one.isGuess && !isAstray(one)).slice(0, MOST_EACH)) {
      const ability = reading.edits.some((edit) => 'activate' in stepOf(edit)) ? reading.detail : '';
      const fitting = telling.filter(({ text }) => echoes(text, [ability ?? ''])).length;
      if (standIn === 'uses' && fitting === 0) continue;
      const noted = setting({ leftOut: [...(situation.draft.leftOut ?? []), said] }, `Leaving out “${said}”`);
      const isUnderstood = isRetold || (fitting > 0 && fitting === telling.length);
      found.push({
        ...reading,
        cost: weight + FIT * reading.cost - fitting * WEIGHT.echo + (isUnderstood ? 0 : WEIGHT.unknown),
        ...(!isUnderstood && { fault: span, edits: [noted, ...reading.edits] }),
      });
      lightest = Math.min(lightest, weight);
    }
  }
  return found.sort((a, b) => a.cost - b.cost);
}

const stepOf = (edit: Suggestion['edits'][number]): object =>
  'step' in edit ? edit.step : edit.kind === 'ask' && 'may' in edit.ask ? edit.ask.may : {};
