/** With the real card files imported: types calls into the entry line a key at a time. */
import type { Draft } from '../engine/entry/draft';
import { applyEdits } from '../engine/entry/edit';
import { situationOf } from '../engine/entry/situation';
import { suggest, suggesting } from '../engine/entry/suggest';
import { ruleOn } from '../engine/scenario/rule';
import type { GameName } from '../engine/scenario/types';
import { withSharedLibrary } from './shared-library';
import { percentile, report } from './timing';

const CALLS: readonly (readonly [GameName, string])[] = [
  ['magic', 'a goyf | a gy: forest, ponder | b bolts goyf | does it die?'],
  ['magic', "b has chalice on 1 | a casts thoughtseize on b, taking the last card of b's hand | is it countered?"],
  ['magic', 'a attacks with ragavan | b blocks with bowmasters and the judge is not sure why | how much damage?'],
  ['riftbound', 'b mystic poro at bf1 | a attacks bf1 with vanguard sergeant | b disciplines poro | who dies?'],
  ['riftbound', "a plays void seeker on b's pouty poro at bf1 with two runes left over | does a owe anything more?"],
];

withSharedLibrary((shelves) => {
  const times: Record<'key' | 'line' | 'turn', number[]> = { key: [], line: [], turn: [] };
  for (const [game, call] of CALLS) {
    let draft: Draft = { game, partial: true };
    // The first line of a game indexes its cards, which the app does as the board opens.
    suggest('a', situationOf(draft), shelves);
    for (const line of call.split(' | ')) {
      const result = ruleOn(draft, shelves);
      const situation = situationOf(draft, result.status === 'invalid' ? undefined : result);
      for (let keys = 1; keys <= line.length; keys++) {
        const work = suggesting(line.slice(0, keys), situation, shelves);
        const turns: number[] = [];
        for (let isDone = false; !isDone; ) {
          const start = performance.now();
          isDone = work.next().done === true;
          turns.push(performance.now() - start);
        }
        times.turn.push(...turns);
        times[keys === line.length ? 'line' : 'key'].push(turns.reduce((sum, one) => sum + one));
      }
      draft = applyEdits(draft, suggest(line, situation, shelves).suggestions[0]?.edits ?? []);
    }
  }
  report('A whole line, median', percentile(times.line, 0.5), 50);
  report('A whole line, slowest', percentile(times.line, 1), 1000);
  report('A half-typed line, median', percentile(times.key, 0.5), 100);
  report('The longest that the next key waits, 99th percentile', percentile(times.turn, 0.99), 100);
});
