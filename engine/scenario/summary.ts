import { ONLY_REPLIES } from '../core/ask';
import { capitalised, counted, listOf } from '../core/describer/english';
import { restates, saidOnce } from '../core/describer/together';
import { groupBy } from '../core/groups';
import type { Reply } from '../core/result';
import { inPlural, joined } from './predicates';
import { decided } from './replies/decided';
import type { Background } from './replies/finding';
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

/** The answer in plain sentences: the status, the replies or else what was decided, then all that changed. */
export function summarise(
  outcome: Facts,
  background: Background,
  replies: readonly Reply[],
): Pick<Outcome, 'summary' | 'decided'> {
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
  const isFinished = outcome.status !== 'illegal' && outcome.status !== 'needs-choice';
  const lead = isFinished && replies.length === 0 ? decided(objects, background) : undefined;
  const said = saidOnce(isFinished ? [...replies, ...(lead ? [lead] : [])] : []);
  // "X dies." has said that X is in the graveyard.
  const isSaid = (sentence: string): boolean =>
    said.includes(sentence) ||
    replies.some((reply) => restates(sentence, reply.sentence)) ||
    said.includes(sentence.replace(/ is in the (graveyard|trash)\.$/, ' dies.'));
  const others = outcome.assumptions.includes(ONLY_REPLIES) ? [] : changes.filter((sentence) => !isSaid(sentence));
  const summary = [...caution(outcome), ...said, ...others];
  const idle = outcome.log.some(({ step }) => step > 0) ? 'The board ends as it began.' : 'Everything is as printed.';
  return { summary: summary.length > 0 ? summary : [idle], ...(lead && { decided: lead }) };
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

function caution({ status, step, reason, choice, unread }: Facts): string[] {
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
