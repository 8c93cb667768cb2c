import { useRef, useState } from 'react';
import type { Draft } from '../../../engine/entry/draft';
import { applyEdits, placedBy } from '../../../engine/entry/edit';
import { excessOf } from '../../../engine/entry/line';
import type { Suggestion } from '../../../engine/entry/readings';
import { type Situation, situationOf } from '../../../engine/entry/situation';
import type { Suggestions } from '../../../engine/entry/suggest';
import type { GameResult } from '../../../engine/scenario/types';
import { ask } from '../../bridge';
import { useAsk } from '../../use-ask';
import { useBench } from '../bench';
import { inTurn } from './queue';

/** A line whose card was found by less than its name, and what else it could have meant. */
export interface Taken {
  readonly suggestion: Suggestion;
  readonly others: readonly Suggestion[];
  readonly before: Draft;
  readonly after: Draft;
}

export interface EntryLineState extends Pick<Suggestions, 'suggestions' | 'fault' | 'rest'> {
  readonly line: string;
  readonly setLine: (line: string) => void;
  /** Enter was pressed on a line with no clear reading, so the judge is to say which. */
  readonly isAsking: boolean;
  readonly error?: string;
  readonly highlighted: number;
  /** `isChosen` where the judge went to it with the keys, and so Enter takes it. */
  readonly highlight: (index: number, isChosen?: boolean) => void;
  /** Adds this suggestion, or else the highlighted one if that is safe. */
  readonly commit: (index?: number) => void;
  /** Adds each line, as far as the first that has no clear reading. */
  readonly commitAll: (lines: string) => void;
  /** Writes the highlighted suggestion out. False where that would change nothing. */
  readonly complete: () => boolean;
  readonly taken?: Taken;
  /** Puts the next likeliest card in place of the one that was taken. */
  readonly swap: () => void;
}

const NOTHING: Suggestions = { suggestions: [], isClear: false, rest: '' };
const cardsOf = ({ shortNames }: Suggestion): string => shortNames.map(({ card }) => card).join();

export function useEntry(): EntryLineState {
  const { draft, result, seating, edit, latest } = useBench();
  const lastLine = useRef<Pick<Situation, 'subject' | 'placed'>>({});
  const situationFrom = (now: Draft, ruled?: GameResult): Situation =>
    situationOf(now, ruled, { ...seating, ...lastLine.current });
  const [line, type] = useState('');
  const [{ highlighted, isChosen }, setHighlight] = useState({ highlighted: 0, isChosen: false });
  const [asked, setAsked] = useState<string>();
  const [taken, setTaken] = useState<Taken>();
  const excess = excessOf(line);
  const isTyped = line.trim() !== '' && !excess;
  const { reply, answered, error, isPending } = useAsk(
    'engine.suggest',
    isTyped ? { line, situation: situationFrom(draft, result) } : null,
  );
  const found = (isTyped && reply) || NOTHING;
  const isAsking = asked === line && answered?.line === line && found.suggestions.length > 0;

  const setLine = (text: string): void => {
    type(text);
    setHighlight({ highlighted: 0, isChosen: false });
  };

  function add(suggestion: Suggestion, rivals: readonly Suggestion[]): void {
    const before = latest();
    lastLine.current = { subject: suggestion.subject ?? lastLine.current.subject, placed: placedBy(suggestion.edits) };
    edit((now) => applyEdits(now, suggestion.edits));
    const others = rivals.filter(
      (one, index) =>
        cardsOf(one) !== cardsOf(suggestion) && rivals.findIndex((other) => cardsOf(other) === cardsOf(one)) === index,
    );
    setTaken(suggestion.shortNames.length > 0 ? { suggestion, others, before, after: latest() } : undefined);
  }

  /** A line may name what the one before it made, so the engine has to have ruled on that. */
  async function situationNow(): Promise<Situation> {
    const now = latest();
    const ruled = now === draft ? result : await ask('engine.rule', now).catch(() => undefined);
    return situationFrom(now, ruled?.status === 'invalid' ? undefined : ruled);
  }

  /** For lines whose suggestions the judge has not seen. One that is unclear goes back to them, with the rest. */
  async function enter(lines: string): Promise<void> {
    for (let left = lines; left.trim() !== ''; ) {
      const request = { line: left, situation: await situationNow() };
      const { suggestions, isClear, rest } = await ask('engine.suggest', request).catch(() => NOTHING);
      if (!isClear || !suggestions[0]) {
        const text = left;
        setAsked(text);
        return type((since) => (since ? `${text}; ${since}` : text));
      }
      add(suggestions[0], suggestions);
      left = rest;
    }
  }

  function commit(index?: number): void {
    if (!isTyped) return;
    const isStale = index === undefined && (isPending || draft !== latest());
    const seen = isStale ? undefined : found.suggestions[index ?? highlighted];
    const isSafe = index !== undefined || isChosen || isAsking || (found.isClear && highlighted === 0);
    const isTaken = isStale || (seen !== undefined && isSafe);
    setAsked(isTaken ? undefined : line);
    if (!isTaken) return;
    setLine('');
    inTurn(async () => {
      if (seen) add(seen, found.suggestions);
      await enter(seen ? found.rest : line);
    });
  }

  return {
    ...found,
    fault: answered?.line === line ? found.fault : undefined,
    line,
    setLine,
    isAsking,
    error: excess ?? error,
    highlighted,
    highlight: (index, isChosen = false) => setHighlight({ highlighted: index, isChosen }),
    commit,
    commitAll: (lines) => (excessOf(lines) ? setLine(lines) : inTurn(() => enter(lines))),
    complete: () => {
      const full = found.suggestions[highlighted]?.line;
      const written = found.rest ? `${full}; ${found.rest}` : `${full} `;
      if (full === undefined || written === line) return false;
      setLine(written);
      return true;
    },
    taken: taken?.after === latest() ? taken : undefined,
    swap: () => {
      const [next, ...others] = taken?.others ?? [];
      if (!taken || !next || taken.after !== latest()) return;
      edit(() => applyEdits(taken.before, next.edits));
      setTaken({ ...taken, suggestion: next, others: [...others, taken.suggestion], after: latest() });
    },
  };
}
