import { CHANGES } from '../ask';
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

/** The entries that each reply to `who` counts. */
const TALLIED: Readonly<Partial<Record<string, string>>> = { draws: 'drew', scores: 'points', exiles: 'exiled' };
/** A reply about one of these fields gives the others too. */
const TOLD_TOGETHER = [
  ['power', 'toughness', 'energy'],
  ['types', 'subtypes', 'supertypes', 'tags'],
];
/** The entries that tell an object's fate, beyond where it ends up. */
const FATEFUL = ['died', 'entered', 'countered', 'recalled'];

/** All that the replies' sentences say. Their reasons may differ, and are given for the way that is shown. */
export function repliesOf<D extends Dialect, S extends ScenarioOf<D>>(
  engine: Engine<D, S>,
  { answered, end }: Run<D>,
): string {
  const game = gameOf(end);
  const { objects, players } = reportBoard(engine, game);
  const { log, doubts } = end.transcript;
  const replies = answered?.map(({ ask, value, about = '', field = '', refusal, price, grounds }) => {
    if ('triggers' in ask) return value;
    if ('effect' in ask) return effectOf(about, game);
    if ('who' in ask) {
      const deeds = log.filter(({ kind }) => kind === TALLIED[field]);
      return [
        value,
        deeds
          .map(({ amount, objects, source }) =>
            [amount, field === 'exiles' && source, objects.filter((id) => !game.state.objects.has(id))].join(),
          )
          .sort(),
      ];
    }
    const total = CHANGES[field]?.total;
    // The sentence goes on to give the total, where that is known.
    if (total) return [value, !players[about]?.unstated?.includes(total) && Reflect.get(players[about] ?? {}, total)];
    const object = game.state.objects.get(about);
    const fate = log.flatMap(({ kind, objects, source, text }) => {
      const isOwn = source === about || source === object?.card.name;
      const isSpell = ['resolved', 'fizzled'].includes(kind) && isOwn && !text.startsWith('The ');
      return object && (isSpell || (FATEFUL.includes(kind) && objects.includes(about))) ? kind : [];
    });
    const state = object?.zone === engine.rules.inPlay ? (objects[about] ?? {}) : {};
    const beside = ['at', ...(TOLD_TOGETHER.find((fields) => fields.includes(field)) ?? [])];
    const said = beside.map((one) => Reflect.get(state, one));
    return [value, refusal?.reason, price?.working, grounds?.reason, object?.zone, said, fate.sort()];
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
