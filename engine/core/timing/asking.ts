import type { AnyMachineSnapshot } from 'xstate';
import { type Ask, CHANGES } from '../ask';
import { spelling } from '../fields';
import type { Dialect, Handle } from '../language/dialect';
import { didYouMean } from '../names';
import type { Deeds } from '../play/deeds';
import type { Game } from '../play/game';
import { Interrupted, reject, within } from '../play/interruptions';
import { findObject, objectNamed, objectOrPlayerNamed, playerNamed } from '../play/objects';
import type { Question } from '../play/questions';
import type { Objection } from '../play/ruleset';
import { type GameObject, isPlayer } from '../play/state';
import type { QuotedCost, Transcript, TranscriptEntry } from '../play/transcript';
import { beginStep, damageTo } from '../play/transcript';
import { noteTotal } from '../play/unstated';
import { subjectOf, subjectsIn } from '../play/view';
import type { Announcement, Answers } from '../scenario';
import type { Play } from './context';
import { gameOf, outOfTime, playOf } from './context';
import { doingsOf } from './doings';
import type { Engine, ScenarioOf } from './engine';
import type { Players } from './players';
import { reportBoard } from './report';
import { explore, type Search, type Trial } from './trial';

/** Works out the value of each question in a scenario's `ask`, and keeps what its reason will need. */

export interface Answered {
  readonly ask: Ask<object>;
  readonly value: unknown;
  /** The id of the object, or the name of the player, that it is about. */
  readonly about?: string;
  /** For `what` and `who`, the word as it is rightly spelt. */
  readonly field?: string;
  /** For a step that was tried: what it did, or why it could not. */
  readonly log?: readonly TranscriptEntry[];
  readonly refusal?: Objection;
  readonly price?: QuotedCost;
  /** For one of the game's own rulings. */
  readonly grounds?: Objection;
}

const transcriptOf = <D extends Dialect>(play: Play<D>): Transcript => (play.stopped ?? play).transcript;

/** The first `pick` or `name` that the step gives and nothing has taken. */
function unusedChoice({ step: { options, spent } }: Transcript): string | undefined {
  return (['pick', 'name'] as const).flatMap(
    (list) => options.choose?.[list]?.filter((_, place) => !spent[list]?.includes(place)) ?? [],
  )[0];
}

/** It is allowed if its own player could answer so that it is. What anyone else answers must make no difference. */
function legality<D extends Dialect>(actor: string): Search<D, boolean> {
  const isOwn = ({ by, kind }: Question): boolean => by === actor && kind !== 'fact';
  return {
    outcomeOf: ({ stopped, transcript }) =>
      stopped && stopped.by.kind !== 'illegal' ? undefined : { value: !stopped && !unusedChoice(transcript) },
    isEnough: (trial, question) => isOwn(question) && 'value' in trial && trial.value,
    prefer: (trials, question) => (isOwn(question) ? trials.find((trial) => 'isOpen' in trial) : undefined),
  };
}

function pricing<D extends Dialect>(): Search<D, unknown> {
  return {
    outcomeOf(play) {
      const { price } = transcriptOf(play).step;
      return price || !play.stopped || play.stopped.by.kind === 'illegal' ? { value: price?.value ?? null } : undefined;
    },
  };
}

export class Asking<D extends Dialect, S extends ScenarioOf<D>> {
  /** It gathers the doubts and assumptions that the answers rest on. */
  readonly game: Game<D>;

  constructor(
    private readonly engine: Engine<D, S>,
    private readonly players: Players<D, S>,
    private readonly snapshot: AnyMachineSnapshot,
    /** The answers to whatever these questions raise are the scenario's own. */
    private readonly scenario: Answers,
  ) {
    this.game = gameOf(playOf(snapshot));
    this.game.transcript = { ...this.game.transcript, step: beginStep(0, scenario) };
  }

  /** An unanswered question that could change the value interrupts it. */
  find(ask: Ask<D['step']>): Answered {
    const { game } = this;
    if ('may' in ask) return { ask, ...within(['may'], () => this.may(ask.may)) };
    if ('cost' in ask) return { ask, ...within(['cost'], () => this.cost(ask.cost)) };
    if ('who' in ask) return { ask, ...this.who(ask.who) };
    if ('effect' in ask) return { ask, ...this.effect(objectNamed(game, ask.effect, 'effect')) };
    if ('what' in ask) return { ask, ...this.what(ask.what, objectOrPlayerNamed(game, ask.of, 'of')) };
    const object = 'fate' in ask ? objectNamed(game, ask.fate, 'fate') : objectNamed(game, ask.triggers, 'triggers');
    if ('fate' in ask)
      return { ask, about: object.id, value: this.engine.report(subjectOf(game.view, object), game).zone };
    const value = game.transcript.log.filter(({ trigger }) => trigger?.of === object.id).length;
    return { ask, about: object.id, value };
  }

  private effect(object: GameObject<D>): Omit<Answered, 'ask'> {
    const { log } = this.game.transcript;
    const touched = doingsOf(object.id, object.card.name, log).flatMap(({ objects }) => objects);
    return { about: object.id, value: [...new Set(touched)] };
  }

  private who(word: string): Omit<Answered, 'ask'> {
    const deeds: Deeds<D> = {
      ...this.engine.deeds,
      turn: ({ state }) => [state.turn],
      searches: searchers,
      exiles: exilers,
    };
    const known = Object.keys(deeds);
    const field = spelling(word, known);
    const doers = deeds[field] ?? reject(`Expected ${known.join(', ')}.${didYouMean(word, known)}`, 'who');
    return { field, value: [...new Set(doers(this.game))] };
  }

  private what(word: string, handle: Handle): Omit<Answered, 'ask'> {
    const { game, engine } = this;
    const state = (): object => ({
      damageDealt: damageTo(handle.id, game.transcript),

      ...(isPlayer(handle)
        ? {
            counters: {},
            ...reportBoard(engine, game).players[handle.id],
            tokens: tokensOf(game, handle.id),
            tokensCreated: tokensCreated(game, handle.id),
            ...changesOf(game, handle.id),
          }
        : { ...engine.report(subjectOf(game.view, game.object(handle.id)), game), copies: copiesOf(game, handle.id) }),
      ...engine.askable?.(handle, game),
    });
    const known = Object.keys({ ...state(), ...(!isPlayer(handle) && engine.rulings) });
    const field = spelling(word, known);
    if (!known.includes(field)) reject(`${game.nameOf(handle)} has no "${word}".${didYouMean(word, known)}`, 'what');
    const ruling = engine.rulings?.[field];
    if (ruling) return { about: handle.id, field, ...ruling(handle, game) };
    if (isPlayer(handle) && field in game.setting.totals) noteTotal(game, handle.id, field);
    engine.settle?.(field, handle, game);
    return { about: handle.id, field, value: Reflect.get(state(), field) };
  }

  private may(step: D['step']): Omit<Answered, 'ask'> {
    const { by, choose } = step as Announcement;
    const search = legality<D>(this.engine.actorOf?.(step, this.game) ?? playerNamed(this.game, by, 'by'));
    let trial = this.attempt(this.engine.held(step), 'may', search);
    // A choice that was not called for as it was announced may be one for its resolution.
    const isUnspent = !trial.value && !trial.play.stopped && choose !== undefined;
    if (isUnspent)
      trial = this.attempt(step, 'may', {
        ...search,
        outcomeOf: (play) =>
          play.stopped?.by.kind === 'question' && !unusedChoice(play.stopped.transcript)
            ? { value: true }
            : search.outcomeOf(play),
      });
    const unused = unusedChoice(trial.play.transcript);
    const name = unused && (findObject(this.game, unused)?.card.name ?? unused);
    const refusal =
      refusalIn(trial.play) ??
      (trial.value
        ? undefined
        : { reason: `${name} is not a legal choice for it.`, rules: [this.game.rules.cite.choices] });
    for (const assumption of transcriptOf(trial.play).assumptions) this.game.assume(assumption);
    return { value: trial.value, refusal, log: this.logOf(trial.play) };
  }

  private cost(step: D['step']): Omit<Answered, 'ask'> {
    if (!('play' in step || 'activate' in step)) reject('Only a play or an activation has a cost.');
    const { value, play } = this.attempt({ ...step, hold: true, anyway: true }, 'cost', pricing());
    const { price } = transcriptOf(play).step;
    return { value, price, refusal: price ? undefined : refusalIn(play), log: this.logOf(play) };
  }

  private logOf(play: Play<D>): TranscriptEntry[] {
    return transcriptOf(play).log.slice(playOf(this.snapshot).transcript.log.length);
  }

  private attempt<Value>(
    step: D['step'],
    triedFor: 'may' | 'cost',
    search: Search<D, Value>,
  ): Trial<D, Value> & { value: Value } {
    const { engine, players, snapshot, game } = this;
    const now: Play<D> = playOf(snapshot);
    const state = triedFor === 'may' ? { ...now.state, table: engine.timed(now.state.table) } : now.state;
    const answers = [...(this.scenario.answers ?? []), ...((step as Answers).answers ?? [])];
    const event = { type: engine.verbs.find((verb) => verb in step) ?? '', step: { ...step, answers, triedFor } };
    const from = { ...snapshot, context: { ...now, state } };
    const tried = snapshot.can(event) ? players.send(from, event) : { ...from, context: outOfTime(now) };
    const seen: Play<D>[] = [];
    const trial = explore(players, tried, search, seen);
    for (const { card, text } of seen.flatMap((play) => transcriptOf(play).doubts)) game.doubt(card, text);
    if ('value' in trial) return trial;
    throw new Interrupted(
      trial.play.stopped?.by ?? { kind: 'endless', reason: 'There are too many ways to take that step.' },
    );
  }
}

function copiesOf<D extends Dialect>(game: Game<D>, id: string): number {
  const isLike = (copy: string): boolean => game.state.objects.get(copy)?.card.name === game.object(id).card.name;
  return game.transcript.log.filter(({ kind, objects }) => kind === 'copied' && objects.some(isLike)).length;
}

function exilers<D extends Dialect>({ state, transcript, view }: Game<D>): string[] {
  return transcript.log.flatMap(({ kind, source }) => {
    const object = kind === 'exiled' ? state.objects.get(source ?? '') : undefined;
    return (object && (subjectOf(view, object).traits.controller ?? object.owner)) || [];
  });
}

function searchers<D extends Dialect>({ state, transcript }: Game<D>): string[] {
  const searches = transcript.log.filter(({ kind }) => kind === 'searched');
  return state.players.flatMap(({ name }) => (searches.some(({ text }) => text.startsWith(`${name} `)) ? name : []));
}

function tokensOf<D extends Dialect>({ view, rules }: Game<D>, player: string): number {
  return subjectsIn(view, rules.inPlay).filter(({ object, traits }) => object.token && traits.controller === player)
    .length;
}

function tokensCreated<D extends Dialect>({ state, transcript }: Game<D>, player: string): number {
  const entered = new Set(
    transcript.log.flatMap(({ kind, objects }) => (kind === 'entered' ? objects.slice(0, 1) : [])),
  );
  return [...state.objects.values()].filter(({ id, token, owner }) => token && owner === player && entered.has(id))
    .length;
}

/** These can be told without the totals themselves, which a partial board may lack. */
function changesOf<D extends Dialect>({ transcript, setting }: Game<D>, player: string): Record<string, number> {
  const changes = Object.entries(CHANGES).filter(([, { total }]) => total in setting.totals);
  return Object.fromEntries(
    changes.map(([field, { total, verb }]) => {
      const told = new RegExp(`\\b${verb}s (\\d+)`);
      const entries = transcript.log.filter(({ kind, objects }) => kind === total && objects.includes(player));
      return [field, entries.reduce((sum, { text }) => sum + Number(told.exec(text)?.[1] ?? 0), 0)];
    }),
  );
}

function refusalIn<D extends Dialect>({ stopped }: Play<D>): Objection | undefined {
  return stopped?.by.kind === 'illegal' ? stopped.by : undefined;
}
