/** Times Riftbound's layers. `cards.bench.ts` times the shared cases. */
import { gameOf } from '../engine/core/timing/context';
import { run } from '../engine/core/timing/driver';
import { riftbound } from '../engine/riftbound/engine';
import { NO_LIBRARY } from '../engine/scenario/types';
import { percentile, report, timed } from './timing';

const CARDS = { Banner: { type: 'Gear', text: 'Friendly units have +1 [M].' } };

/** Each run has objects of its own, so that nothing worked out for one object is remembered for the next. */
function timeLayers(units: number, anthems: number, runs: number, target: number): void {
  const board = [
    ...Array.from({ length: units }, (_, n) => ({ id: `unit-${n}`, card: 'Shipyard Skulker' })),
    ...Array.from({ length: anthems }, (_, n) => ({ id: `anthem-${n}`, card: 'Banner' })),
  ];
  const game = gameOf(run(riftbound, { game: 'riftbound', cards: CARDS, board }, NO_LIBRARY.riftbound).start);
  const times = Array.from({ length: runs }, () => {
    const objects = new Map(Array.from(game.state.objects, ([id, object]) => [id, { ...object }]));
    let total = 0;
    const time = timed(() => {
      const view = riftbound.rules.derive(game, { ...game.state, objects });
      for (const object of objects.values()) total += view.traitsOf(object).might;
    });
    if (total !== units * (3 + anthems)) throw new Error(`The units' total Might came to ${total}.`);
    return time;
  });
  report(`Layers, ${units} units and ${anthems} anthems (median)`, percentile(times, 0.5), target);
}

timeLayers(40, 20, 500, 4);
timeLayers(400, 200, 15, 200);
