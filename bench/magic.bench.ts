/** Times Magic's layers. `cards.bench.ts` times the shared cases and the reader. */
import { gameOf } from '../engine/core/timing/context';
import { run } from '../engine/core/timing/driver';
import { magic } from '../engine/magic/engine';
import { applyLayers } from '../engine/magic/layers/loop';
import { NO_LIBRARY } from '../engine/scenario/types';
import { percentile, report, timed } from './timing';

/** Each run has objects of its own, so that nothing worked out for one object is remembered for the next. */
function timeLayers(creatures: number, anthems: number, runs: number, target: number): void {
  const board = [
    ...Array.from({ length: creatures }, (_, n) => ({ id: `bears-${n}`, card: 'Grizzly Bears' })),
    ...Array.from({ length: anthems }, (_, n) => ({ id: `anthem-${n}`, card: 'Glorious Anthem' })),
  ];
  const game = gameOf(run(magic, { game: 'magic', board }, NO_LIBRARY.magic).start);
  const times = Array.from({ length: runs }, () => {
    const objects = new Map(Array.from(game.state.objects, ([id, object]) => [id, { ...object }]));
    let total = 0;
    const time = timed(() => {
      const view = applyLayers(game, { ...game.state, objects });
      for (const object of objects.values()) total += view.traitsOf(object).power ?? 0;
    });
    if (total !== creatures * (2 + anthems)) throw new Error(`The creatures' total power came to ${total}.`);
    return time;
  });
  report(`Layers, ${creatures} creatures and ${anthems} anthems (median)`, percentile(times, 0.5), target);
}

timeLayers(40, 20, 500, 2);
timeLayers(400, 200, 15, 100);
