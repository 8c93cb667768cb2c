import { counted, listOf } from '../core/describer/english';
import type { BoardState, Outcome, PlayerState } from '../core/result';
import { type AnyObject, changedTraits, isInPlay, labelOf, predicateOf } from './traits';

type Facts = Omit<Outcome, 'summary' | 'versions'>;

/** The answer in plain sentences: the verdict, then what the steps and the layers changed. */
export function summarise(outcome: Facts, start: BoardState): string[] {
  const lastMention = (id: string): number => outcome.log.findLastIndex(({ objects }) => objects.includes(id));
  const objects = Object.values(outcome.objects).sort((a, b) => lastMention(b.id) - lastMention(a.id));
  const changes = [
    ...(outcome.winner ? [`${outcome.winner} has won.`] : []),
    ...objects.flatMap((object) => objectSentence(object, start, outcome) ?? []),
    ...Object.entries(outcome.players).flatMap(([name, now]) => playerSentence(name, now, start.players[name]) ?? []),
    ...(outcome.stack.length > 0 ? [`Still to resolve, from the top: ${listOf(outcome.stack)}.`] : []),
  ];
  const sentences = [...verdict(outcome), ...changes];
  if (sentences.length > 0) return sentences;
  return [outcome.log.some(({ step }) => step > 0) ? 'The board ends as it began.' : 'Everything is as printed.'];
}

function verdict({ status, step, reason, choice, unread }: Facts): string[] {
  if (status === 'illegal') return [`Step ${step} is not allowed.`, reason ?? ''];
  if (status === 'needs-choice') return [choice?.question ?? ''];
  if (status === 'ruled') return [];
  const doubts = unread.filter(({ matters }) => matters).map(({ card, text }) => `“${text}” on ${card}`);
  if (doubts.length === 0) return [`No answer is certain. ${reason}`];
  return [`No answer is certain, because this was not understood: ${listOf(doubts)}.`];
}

function objectSentence(object: AnyObject, start: BoardState, outcome: Facts): string | undefined {
  const before = start.objects[object.id];
  const layered = (outcome.derivations[object.id] ?? []).flatMap(({ layer, changes }) =>
    layer === 'printed' ? [] : changes.map(({ trait }) => trait),
  );
  const traits = isInPlay(object)
    ? [
        ...(before?.zone === object.zone ? [] : arrival(object)),
        ...layered,
        ...(before ? changedTraits(before, object) : []),
      ]
    : before?.zone === object.zone
      ? layered
      : ['zone'];
  const predicates = [...new Set(traits.flatMap((trait) => predicateOf(trait, object, outcome) ?? []))];
  return predicates.length > 0 ? `${labelOf(object, outcome)} ${listOf(predicates)}.` : undefined;
}

/** What is worth saying of an object that has just come into play. */
function arrival({ at, exhausted, tapped, damage, counters = {} }: AnyObject): string[] {
  const notable = { exhausted: exhausted !== undefined, tapped, damage, counters: Object.keys(counters).length };
  return [at ? 'at' : 'zone', ...Object.entries(notable).flatMap(([trait, isNotable]) => (isNotable ? trait : []))];
}

function playerSentence(name: string, now: PlayerState, before: PlayerState | undefined): string | undefined {
  const words: Readonly<Record<string, string>> = {
    life: `${now.life} life`,
    points: counted(now.points, 'point'),
    xp: `${now.xp} XP`,
    runes: counted(now.runes, 'rune'),
    hand: `${counted(now.hand, 'card')} in hand`,
    counters: listOf(Object.entries(now.counters ?? {}).map(([kind, count]) => counted(count, `${kind} counter`))),
  };
  const changed = changedTraits(before ?? {}, now).flatMap((trait) => words[trait] || []);
  return changed.length > 0 ? `${name} has ${listOf(changed)}.` : undefined;
}
