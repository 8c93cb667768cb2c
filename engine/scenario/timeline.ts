import { Game } from '../core/play/game';
import { run } from '../core/timing/driver';
import { reportBoard } from '../core/timing/report';
import type { TimelineMoment } from './explore-types';
import { withScenario } from './games';
import { inEitherGame } from './result';
import { ruleOn } from './rule';
import { checkScenario } from './schema';
import type { Scenario, Shelves } from './types';

/** The board as it was entered, and after each piece of work that the statechart logged. */
export function timeline(input: Scenario, shelves: Shelves): TimelineMoment[] {
  const checked = checkScenario(input);
  if ('status' in checked || ruleOn(checked, shelves).status === 'invalid') return [];
  return withScenario(checked, shelves, (engine, scenario, shelf) => {
    const { start, before, end } = run(engine, scenario, shelf);
    const { stopped, setting } = end;
    const moments: Omit<NonNullable<typeof end.moment>, 'previous'>[] = [];
    if (stopped?.by.kind === 'question') moments.push({ ...stopped, stage: 'waiting for a choice' });
    const last = stopped?.by.kind === 'illegal' ? before : end;
    for (let moment = last.moment; moment; moment = moment.previous) moments.push(moment);
    return [...moments, { ...start, stage: 'as entered' }].reverse().map(({ stage, state, transcript }) => ({
      seq: transcript.log.length,
      state: stage,
      ...inEitherGame(reportBoard(engine, new Game(setting, state, transcript))),
    }));
  });
}
