import type { CatalogueEntry } from '../cards/catalogue';
import type { Dialect } from '../language/dialect';
import { unreadIn } from '../language/tree';
import { doubtStanding } from '../play/doubts';
import { Game } from '../play/game';
import type { Interruption } from '../play/interruptions';
import { missedTriggers } from '../play/missed';
import { type GameObject, handleKey, teamOf } from '../play/state';
import type { TranscriptEntry } from '../play/transcript';
import { isTotalKnown } from '../play/unstated';
import { subjectOf } from '../play/view';
import type { BaseBoard, Choice, Citation, Findings, LogEntry, Unread } from '../result';
import type { Run } from './driver';
import type { Engine, ScenarioOf } from './engine';

export type Report<D extends Dialect> = BaseBoard<D['report'], D['playerReport']> &
  Omit<Findings, 'summary' | 'versions'>;

export function reportBoard<D extends Dialect, S extends ScenarioOf<D>>(
  engine: Engine<D, S>,
  game: Game<D>,
): BaseBoard<D['report'], D['playerReport']> {
  const { state, view } = game;
  const objects = [...state.objects.values()];
  const players = state.players.map((player) => {
    const { name, hand, deck } = player;
    const named = objects.filter(({ zone, owner }) => zone === 'hand' && owner === name).length;
    const unstated = Object.keys(game.setting.totals).filter((total) => !isTotalKnown(game, name, total));
    const teammates = teamOf(state, name).filter((other) => other !== name);
    const cards = {
      hand: hand + named,
      deck: deck.length,
      ...(teammates.length > 0 && { teammates }),
      ...(player.out && !state.winner && { out: true }),
      ...(unstated.length > 0 && { unstated }),
    };
    return [name, { ...engine.reportPlayer(player, game), ...cards }];
  });
  const shown = objects.filter((object) => isShown(object, game));
  return {
    objects: Object.fromEntries(shown.map((object) => [object.id, engine.report(subjectOf(view, object), game)])),
    players: Object.fromEntries(players),
    winner: state.winner,
    priority: state.priority,
    ...engine.reportTable?.(state),
    stack: state.stack.map((item) => game.nameOf(item.via ?? item.source)).reverse(),
  };
}

/** A spell that was brought in by name alone is of no interest once it has left the stack. */
function isShown<D extends Dialect>(object: GameObject<D>, { state, rules }: Game<D>): boolean {
  if (object.origin !== 'unnamed') return object.origin !== 'hidden';
  const lives = Array.from({ length: object.incarnation }, (_, index) => ({ id: object.id, incarnation: index + 1 }));
  return (
    object.zone === 'stack' ||
    object.zone === rules.inPlay ||
    lives.some((life) => (state.past.get(handleKey(life))?.object ?? object).zone === rules.inPlay)
  );
}

export function report<D extends Dialect, S extends ScenarioOf<D>>(engine: Engine<D, S>, run: Run<D>): Report<D> {
  const game = finalGame(run);
  const stoppedBy = run.end.stopped?.by;
  doubtStanding(game);
  const board = reportBoard(engine, game);
  const working = engine.rules.explain(game);
  const { log, assumptions, doubts } = game.transcript;
  const lines = Object.keys(board.objects).map((id) => [id, working.lines.get(id) ?? []] as const);
  const citations = inRuleOrder([
    ...log.flatMap((entry) => entry.rules),
    ...lines.flatMap(([, worked]) => worked.flatMap((line) => line.rules)),
    ...working.rules,
    ...(stoppedBy?.kind === 'question' ? (stoppedBy.question.rules ?? []) : []),
  ]);
  const everyCard = [run.end.stopped ?? run.end, game].flatMap(({ state }) => [...state.objects.values()]);
  const entries = everyCard.flatMap(({ origin, card }) =>
    origin === 'hidden' ? [] : [game.setting.catalogue.entryOf(card)],
  );
  const cards = [...new Map(entries.map((entry) => [JSON.stringify([entry.name, entry.sentences]), entry])).values()];
  const harmless = cards
    .flatMap(({ name, card }) => unreadIn(card).map((text): Unread => ({ card: name, text, matters: false })))
    .filter(({ card, text }) => !game.setting.catalogue.setAsideOn(card).includes(text))
    .filter(({ card, text }) => !doubts.some((doubt) => doubt.card === card && doubt.text === text));
  const verdict = verdictOn(stoppedBy, run.end.transcript.step.number);
  return {
    ...verdict,
    ...(doubts.length > 0 && { status: 'unsure' }),
    ...board,
    log: log.map(reported),
    assumptions,
    rules: numbersOf(citations),
    citations,
    unread: [
      ...doubts.map((doubt) => ({ ...doubt, matters: true, ...(!isQuoted(doubt.text, cards) && { isCaveat: true }) })),
      ...harmless,
    ],
    ...(game.transcript.missed.length > 0 && { missed: missedTriggers(game) }),
    derivations: Object.fromEntries(
      lines.map(([id, worked]) => [id, worked.map((line) => ({ ...line, rules: numbersOf(line.rules) }))]),
    ),
    dependencies: working.dependencies,
    cards: cards.map(({ name, by, sentences, card }) => ({ name, by, sentences, definition: card })),
  };
}

/** An entry without its particulars, which are no part of a result. */
function reported({
  doer,
  trigger,
  retriggered,
  offer,
  target,
  fact,
  isCombatDamage,
  ...entry
}: TranscriptEntry): LogEntry {
  return { ...entry, rules: numbersOf(entry.rules) };
}

function isQuoted<D extends Dialect>(words: string, cards: readonly CatalogueEntry<D>[]): boolean {
  return cards.some(
    ({ card, sentences }) => unreadIn(card).includes(words) || sentences.some(({ text }) => text.includes(words)),
  );
}

/** A refused step leaves the game as it was before it, though the doubts that it raised stand. */
function finalGame<D extends Dialect>({ before, end }: Run<D>): Game<D> {
  const { setting, stopped } = end;
  if (stopped?.by.kind !== 'illegal') return new Game(setting, (stopped ?? end).state, (stopped ?? end).transcript);
  const game = new Game(setting, before.state, { ...stopped.transcript, log: before.transcript.log });
  doubtSetAside(game, end.step);
  game.log({ kind: 'illegal', text: stopped.by.reason, rules: stopped.by.rules });
  return game;
}

/** What was set aside on a card may be just what allows it to be played or used. */
function doubtSetAside<D extends Dialect>(game: Game<D>, step: object = {}): void {
  const word = 'play' in step ? step.play : 'activate' in step ? step.activate : undefined;
  if (typeof word !== 'string') return;
  const { catalogue } = game.setting;
  const card = game.state.objects.get(word)?.card.name ?? catalogue.find(word)?.name ?? word;
  if (catalogue.setAsideOn(card).length > 0)
    game.doubt(card, 'The text that was set aside may be what allows this step.');
}

function verdictOn(
  by: Interruption | undefined,
  step: number,
): Pick<Findings, 'status' | 'step' | 'reason' | 'choice'> {
  if (!by) return { status: 'ruled' };
  if (by.kind !== 'question') return { status: by.kind === 'illegal' ? 'illegal' : 'unsure', step, reason: by.reason };
  const { text, options, min = 1, max = min, open = false, isNumber, orders = 0 } = by.question;
  const labels = Object.fromEntries(options.map(({ value, label }) => [value, label]));
  const values = options.map(({ value }) => value);
  const choice: Choice = {
    by: by.question.by,
    question: text,
    options: values,
    labels,
    min,
    max,
    open,
    ...(isNumber && { isNumber }),
    ...(orders > options.length && { recurs: true }),
    step,
    key: by.key,
  };
  return { status: 'needs-choice', step, choice };
}

export function inRuleOrder(citations: readonly Citation[]): Citation[] {
  const byNumber = new Map(citations.map((citation) => [citation.number, citation]));
  return [...byNumber.values()].sort((a, b) => RULE_ORDER.compare(a.number, b.number));
}

const RULE_ORDER = new Intl.Collator('en', { numeric: true });

function numbersOf(citations: readonly Citation[]): string[] {
  return [...new Set(citations.map(({ number }) => number))];
}
