import { ruleOn } from '../scenario/rule';
import { NO_LIBRARY, type Shelves } from '../scenario/types';
import type { Draft } from './draft';
import { applyEdits, placedBy } from './edit';
import { type Seating, situationOf } from './situation';
import { type Suggestions, suggest } from './suggest';

/** For tests: the entry line as the call screen drives it, with the engine ruling after each line. */

export function suggested(draft: Draft, line: string, shelves: Shelves = NO_LIBRARY, seating?: Seating): Suggestions {
  const result = ruleOn(draft, shelves);
  const situation = situationOf(draft, result.status === 'invalid' ? undefined : result, seating);
  return suggest(line, situation, shelves);
}

/** Throws on a line that Enter would not take. */
export function jotted(start: Draft, lines: readonly string[], shelves: Shelves = NO_LIBRARY): Draft {
  return lines.reduce((draft, line) => {
    const { suggestions, isClear, rest } = suggested(draft, line, shelves);
    if (!isClear || !suggestions[0]) throw new Error(`"${line}" has ${suggestions.length} readings, none clear.`);
    return jotted(applyEdits(draft, suggestions[0].edits), rest ? [rest] : [], shelves);
  }, start);
}

/** The same, for a judge who takes the first suggestion whenever the line asks. `asked` lists the lines at which it did. */
export function confirmed(start: Draft, lines: readonly string[], shelves: Shelves): { draft: Draft; asked: string[] } {
  let [draft, seating]: [Draft, Seating] = [start, {}];
  const asked: string[] = [];
  for (const line of lines) {
    for (let left = line; left !== ''; ) {
      const {
        suggestions: [best],
        isClear,
        rest,
      } = suggested(draft, left, shelves, seating);
      if (!best) throw new Error(`"${left}" has no reading.`);
      if (!isClear) asked.push(left);
      seating = { subject: best.subject ?? seating.subject, placed: placedBy(best.edits) };
      [draft, left] = [applyEdits(draft, best.edits), rest];
    }
  }
  return { draft, asked };
}
