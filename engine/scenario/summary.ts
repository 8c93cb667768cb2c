import { capitalised, counted, listOf } from '../core/describer/english';
import { groupBy } from '../core/groups';
import type { LogEntry, Reply } from '../core/result';
import { inPlural, joined } from './predicates';
import type { Background } from './replies/replies';
import { decidingRules, fateOf } from './replies/replies';
import type { BoardState, Outcome, PlayerState } from './result';
import { type AnyObject, changedTraits, isInPlay, isSpentSpell, labelOf, predicateOf } from './traits';

const TOTALS = ['life', 'points', 'xp', 'runes'] as const;
const TOTAL_WORDS: Readonly<Record<(typeof TOTALS)[number], (count: number) => string>> = {
  life: (count) => `${count} life`,
  points: (count) => counted(count, 'point'),
  xp: (count) => `${count} XP`,
  runes: (count) => counted(count, 'rune'),
};
const BY_NAME = new Intl.Collator('en', { numeric: true });

type Facts = Omit<Outcome, 'summary' | 'versions'>;

/** The answer in plain sentences: the verdict, the replies or else what was decided, then all that changed. */
export function summarise(outcome: Facts, background: Background, replies: readonly Reply[]): string[] {
  const { start } = background;
  const objects = Object.values(outcome.objects).sort(
    (a, b) => interest(b, start, outcome) - interest(a, start, outcome),
  );
  const players = (traits: readonly (keyof PlayerState)[]): string[] =>
    Object.entries(outcome.players).flatMap(
      ([name, now]) => playerSentence(name, now, start.players[name], traits) ?? [],
    );
  const [first, ...rest] = objectSentences(objects, start, outcome);
  // A judge reads out only the first few, and the score is always among them.
  const changes = [
    ...(outcome.winner ? [`${outcome.winner} has won.`] : []),
    ...(first ? [first] : []),
    ...players(['life', 'points', 'counters']),
    ...rest,
    ...objects.flatMap((object) => unaffected(object, outcome)),
    ...players(['xp', 'runes', 'hand']),
    ...(outcome.stack.length > 0 ? [`Still to resolve, from the top: ${listOf(outcome.stack)}.`] : []),
  ];
  const lead =
    replies.length > 0
      ? replies.map(({ sentence, because, rules }) => spoken(sentence, because, rules))
      : decided(objects, background);
  const sentences = [
    ...verdict(outcome),
    ...(outcome.status === 'illegal' || outcome.status === 'needs-choice' ? [] : lead),
    ...changes,
  ];
  if (sentences.length > 0) return sentences;
  return [outcome.log.some(({ step }) => step > 0) ? 'The board ends as it began.' : 'Everything is as printed.'];
}

/** A reply as a judge would say it, with its rules at the end. */
function spoken(sentence: string, because: string, rules: readonly string[]): string {
  return `${sentence} ${rules.length > 0 ? `${because.replace(/\.$/, '')} (${rules.join(', ')}).` : because}`;
}

/** With no question, what a call is most likely about: the last thing to be countered, die, survive, score or fail. */
function decided(objects: readonly AnyObject[], background: Background): string[] {
  const { log, start } = background;
  const last = (...kinds: readonly string[]): LogEntry | undefined =>
    log.findLast(({ kind, step }) => step > 0 && kinds.includes(kind));
  const said = (entry: LogEntry | undefined): string[] =>
    entry ? [spoken('', entry.text, decidingRules(entry)).trim()] : [];
  const countered = last('countered', 'fizzled');
  if (countered) return said(countered);
  const atStake = objects.find(
    ({ id }) =>
      start.objects[id] &&
      isInPlay(start.objects[id]) &&
      log.some(
        ({ kind, objects: ids }) =>
          ['died', 'survived', 'regenerated', 'mistargeted'].includes(kind) && ids.includes(id),
      ),
  );
  if (!atStake) return said(last('stopped', 'scored', 'nothing', 'removed') ?? last('unmet'));
  const { sentence, reason } = fateOf(atStake, background);
  return [spoken(sentence, reason.text, decidingRules(reason))];
}

/** What was targeted comes first, then what the steps touched last. A plain arrival, and a battlefield, are seldom the question. */
function interest({ id, types }: AnyObject, start: BoardState, { log, derivations }: Facts): number {
  if (types.includes('Battlefield')) return -3;
  const mentions = log.filter(({ objects }) => objects.includes(id));
  const isTargeted = mentions.some(({ kind, source }) => kind === 'played' && source !== id && start.objects[id]);
  const isAltered = (derivations[id] ?? []).length > 1 || mentions.some(({ kind }) => kind === 'replaced');
  if (!start.objects[id] && !isAltered) return -2;
  return (mentions.at(-1)?.seq ?? 0) + (isTargeted ? log.length : 0);
}

function verdict({ status, step, reason, choice, unread }: Facts): string[] {
  if (status === 'illegal') return [`Step ${step} is not allowed.`, reason ?? ''];
  if (status === 'needs-choice') return [choice?.question ?? ''];
  if (status === 'ruled') return [];
  const doubts = unread.filter(({ matters }) => matters);
  const quotes = doubts.flatMap(({ card, text, isCaveat }) => (isCaveat ? [] : `“${text}” on ${card}`));
  const caveats = doubts.flatMap(({ card, text, isCaveat }) => (isCaveat ? `${card}: ${text}` : []));
  const because = quotes.length > 0 ? `, because this was not understood: ${listOf(quotes)}` : '';
  return [[`No answer is certain${because}.`, ...(doubts.length > 0 ? caveats : [reason])].join(' ')];
}

/** A sentence for each object, or for several of which the same is true. */
function objectSentences(objects: readonly AnyObject[], start: BoardState, outcome: Facts): string[] {
  const predicates = objects.map((object) => {
    const before = start.objects[object.id];
    const traits = tellingTraits(object, before, outcome);
    const parts = traits.flatMap((trait) => predicateOf(trait, object, outcome) ?? []);
    return { object, predicate: joined([...mishapsOf(object, before, outcome), ...parts]) };
  });
  return [...groupBy(predicates, ({ predicate }) => predicate)].flatMap(([predicate, alike]) => {
    const subjects = listOf(alike.map(({ object }) => labelOf(object, outcome)).sort(BY_NAME.compare));
    return predicate ? capitalised(`${subjects} ${alike.length > 1 ? inPlural(predicate) : predicate}.`) : [];
  });
}

/** What befell an object, where its state at the end does not show it. */
function mishapsOf(object: AnyObject, before: AnyObject | undefined, { log }: Facts): string[] {
  const met = (fate: string): boolean => log.some(({ kind, objects }) => kind === fate && objects.includes(object.id));
  if (before && isInPlay(before) && isInPlay(object))
    return met('entered') ? [`${met('died') ? 'died' : 'left'} and came back`] : [];
  return met('countered') && object.zone !== 'stack' && !isInPlay(object) ? ['was countered'] : [];
}

function tellingTraits(object: AnyObject, before: AnyObject | undefined, { derivations, log }: Facts): string[] {
  if (object.zone === 'stack' || (!before && isSpentSpell(object, log))) return [];
  const layered = (derivations[object.id] ?? []).flatMap(({ layer, changes }) =>
    layer === 'printed' ? [] : changes.map(({ trait }) => trait),
  );
  if (before?.zone !== object.zone) return isInPlay(object) ? [...arrival(object), ...layered] : ['zone'];
  const traits = [...layered, ...changedTraits(before, object)];
  // Of something that the steps touched and left as it was, a judge still wants the size.
  const wasTouched = isInPlay(object) && log.some(({ objects }) => objects.includes(object.id));
  return traits.length === 0 && wasTouched ? [object.might === undefined ? 'toughness' : 'might'] : traits;
}

/** Where an effect was in question and nothing applies, that is the answer. */
function unaffected(object: AnyObject, outcome: Facts): string[] {
  const lines = (outcome.derivations[object.id] ?? []).filter(({ layer }) => layer !== 'printed');
  const [line] = lines;
  if (!line || !isInPlay(object) || lines.some(({ applied }) => applied)) return [];
  const whose = line.source === object.name ? 'its own effect' : line.source;
  return [`${capitalised(labelOf(object, outcome))} is not changed by ${whose}. ${line.note ?? ''}`.trim()];
}

/** What is worth saying of an object that has just come into play. */
function arrival({ types, at, exhausted, tapped, damage, counters = {} }: AnyObject): string[] {
  if (types.includes('Battlefield')) return ['zone'];
  const notable = { exhausted: exhausted !== undefined, tapped, damage, counters: Object.keys(counters).length };
  return [at ? 'at' : 'zone', ...Object.entries(notable).flatMap(([trait, isNotable]) => (isNotable ? trait : []))];
}

function playerSentence(
  name: string,
  now: PlayerState,
  before: PlayerState | undefined,
  traits: readonly string[],
): string | undefined {
  const words: Readonly<Record<string, string>> = {
    ...Object.fromEntries(TOTALS.map((total) => [total, TOTAL_WORDS[total](now[total])])),
    hand: `${counted(now.hand, 'card')} in hand`,
    counters: listOf(Object.entries(now.counters ?? {}).map(([kind, count]) => counted(count, `${kind} counter`))),
  };
  const changed = changedTraits(before ?? {}, now).filter((trait) => traits.includes(trait));
  const totals = changed.flatMap((trait) => (!now.unstated?.includes(trait) && words[trait]) || []);
  const shifts = changed.flatMap((trait) =>
    before && now.unstated?.includes(trait) ? shiftOf(trait, before, now) : [],
  );
  const parts = [...(totals.length > 0 ? [`has ${listOf(totals)}`] : []), ...shifts];
  return parts.length > 0 ? `${name} ${listOf(parts)}.` : undefined;
}

/** Of a total that nobody gave, only the change is known. */
function shiftOf(trait: string, before: PlayerState, now: PlayerState): string {
  const total = trait as (typeof TOTALS)[number] | 'hand';
  const size = Math.abs(now[total] - before[total]);
  const isUp = now[total] > before[total];
  if (total === 'hand') return `has ${size} ${isUp ? 'more' : 'fewer'} ${size === 1 ? 'card' : 'cards'} in hand`;
  return `${isUp ? 'gains' : 'loses'} ${TOTAL_WORDS[total](size)}`;
}
