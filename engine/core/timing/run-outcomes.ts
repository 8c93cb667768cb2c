import type { Dialect } from '../language/dialect';
import type { Game } from '../play/game';
import type { BaseBoard, BaseObjectState } from '../result';
import { gameOf } from './context';
import { doingsOf } from './doings';
import type { Run } from './driver';
import type { Engine, ScenarioOf } from './engine';
import { reportBoard } from './report';

/** What two runs have to share, for the difference between them not to matter. */

/** What a judge would report, with totals and counters as changes, since a trial starts them elsewhere. */
export function outcomeOf<D extends Dialect, S extends ScenarioOf<D>>(engine: Engine<D, S>, run: Run<D>): string {
  const { stopped, transcript } = run.end;
  const last = stopped?.by.kind === 'illegal' ? run.before : run.end;
  const [start, end]: BaseBoard[] = [run.start, last].map((play) => reportBoard(engine, gameOf(play)));
  const isTelling = ({ id, zone }: BaseObjectState): boolean =>
    zone === engine.rules.inPlay || zone === start?.objects[id]?.zone;
  const objects = Object.values(end?.objects ?? {}).map((object) =>
    isTelling(object)
      ? { ...object, counters: changes(countersOn(start?.objects[object.id]), countersOn(object)) }
      : [object.id, object.zone],
  );
  const players = Object.entries(end?.players ?? {}).map(([name, { unstated: _, ...player }]) =>
    Object.entries(player).map(([field, value]) =>
      typeof value === 'number' ? value - Reflect.get(start?.players[name] ?? {}, field) : value,
    ),
  );
  const stop = stopped && [transcript.step.number, stopped.by.kind, 'key' in stopped.by && stopped.by.key];
  const lasting = last.state.lasting.map(({ ability }) => ability);
  const { doubts } = (stopped ?? run.end).transcript;
  return JSON.stringify([
    stop,
    objects,
    players,
    end?.winner,
    end?.stack,
    lasting,
    doubts,
    run.answered?.map(({ value }) => value),
  ]);
}

const SIZES = ['might', 'power', 'toughness'];
/** The entries that a reply to `who` counts. */
const DEEDS = ['drew', 'points'];

/** What the replies are made from: their values, the size of what they are about, and all that befell it. */
export function repliesOf<D extends Dialect, S extends ScenarioOf<D>>(
  engine: Engine<D, S>,
  { answered, end }: Run<D>,
): string {
  const game = gameOf(end);
  const { objects } = reportBoard(engine, game);
  const { log, doubts } = end.transcript;
  const replies = answered?.map(({ ask, value, about = '', refusal, price, grounds }) => {
    if ('triggers' in ask) return value;
    if (grounds) return grounds.reason;
    if ('effect' in ask) return effectOf(about, game);
    const object = objects[about]?.zone === engine.rules.inPlay ? objects[about] : {};
    const story = log
      .filter(({ kind }) => kind !== 'triggered')
      .filter(({ kind, objects, source }) =>
        'who' in ask ? DEEDS.includes(kind) : objects.includes(about) || (source === about && kind === 'resolved'),
      );
    const size = SIZES.map((field) => Reflect.get(object, field));
    const told = story.map(({ kind, amount, objects }) => [
      kind,
      amount,
      'who' in ask && objects.filter((id) => end.state.players.some(({ name }) => name === id)),
    ]);
    return [value, refusal?.reason, price?.working, size, told.map(String).sort()];
  });
  return JSON.stringify([replies, doubts]);
}

/** All that an object's text did, and the changes that it still makes. */
function effectOf<D extends Dialect>(id: string, game: Game<D>): unknown {
  const { name } = game.object(id).card;
  const { log } = game.transcript;
  const fates = log.filter(({ kind, source }) => kind === 'resolved' && (source === id || source === name)).length;
  const lines = [...game.rules.explain(game).lines].flatMap(([other, worked]) =>
    worked.flatMap(({ layer, source, changes }) => (layer !== 'printed' && source === name ? [[other, changes]] : [])),
  );
  const doings = doingsOf(id, name, log).map(({ text }) => text);
  return [fates, doings.sort(), lines];
}

type Numbers = Readonly<Partial<Record<string, number>>>;

const countersOn = (object: object | undefined): Numbers =>
  object && 'counters' in object ? (object.counters as Numbers) : {};

function changes(before: Numbers, after: Numbers): (string | number)[][] {
  return Object.keys({ ...before, ...after })
    .sort()
    .map((name) => [name, (after[name] ?? 0) - (before[name] ?? 0)])
    .filter(([, change]) => change !== 0);
}
