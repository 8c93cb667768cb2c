import { useState } from 'react';
import { applyEdit } from '../../../engine/entry/edit';
import { excessOf } from '../../../engine/entry/line';
import { rosterOf } from '../../../engine/entry/roster';
import type { Suggestion } from '../../../engine/entry/suggest';
import { ask } from '../../bridge';
import { useAsk } from '../../use-ask';
import { useBench } from '../bench';
import { inTurn } from './queue';

export interface EntryLineState {
  readonly line: string;
  readonly setLine: (line: string) => void;
  readonly suggestions: readonly Suggestion[];
  /** True once the line is known to mean nothing. */
  readonly isUnknown: boolean;
  readonly error?: string;
  readonly highlighted: number;
  readonly highlight: (index: number) => void;
  /** Adds this suggestion, or the highlighted one. */
  readonly commit: (index?: number) => void;
  /** Adds the best reading of each line. Those that have none are left in the line. */
  readonly commitAll: (lines: readonly string[]) => void;
  /** Writes the highlighted suggestion out. False where that would change nothing. */
  readonly complete: () => boolean;
}

export function useEntry(): EntryLineState {
  const { draft, roster, result, edit, latest } = useBench();
  const [line, type] = useState('');
  const [highlighted, highlight] = useState(0);
  const excess = excessOf(line);
  const isAsked = line.trim() !== '' && !excess;
  const { reply, error, isPending } = useAsk('engine.suggest', isAsked ? { line, draft, roster } : null);
  const suggestions = isAsked ? (reply ?? []) : [];

  const setLine = (text: string): void => {
    type(text);
    highlight(0);
  };
  const add = (suggestion: Suggestion): void => edit((before) => applyEdit(before, suggestion.edit));

  /** A quick typist presses Enter before the suggestions for the whole line are back. */
  const commitUnseen = async (text: string): Promise<void> => {
    const request = { line: text, draft: latest(), roster: rosterOf(latest(), result?.objects) };
    // A line that fails goes back to the judge, and there says why.
    const [best] = await ask('engine.suggest', request).catch(() => []);
    if (best) add(best);
    else type((since) => (since ? `${text}; ${since}` : text));
  };

  return {
    line,
    setLine,
    suggestions,
    isUnknown: !isPending && reply?.length === 0,
    error: excess ?? error,
    highlighted,
    highlight,
    commit: (index) => {
      const isStale = index === undefined && (isPending || draft !== latest());
      const seen = isStale ? undefined : suggestions[index ?? highlighted];
      if (!isAsked || (!seen && !isStale)) return;
      setLine('');
      inTurn(() => (seen ? add(seen) : commitUnseen(line)));
    },
    commitAll: (lines) => {
      for (const each of lines) inTurn(() => commitUnseen(each));
    },
    complete: () => {
      const full = suggestions[highlighted]?.line;
      if (full === undefined || `${full} ` === line) return false;
      setLine(`${full} `);
      return true;
    },
  };
}
