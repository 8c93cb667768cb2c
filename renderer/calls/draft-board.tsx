import type { ReactNode } from 'react';
import { SEATS } from '../../engine/entry/draft';
import { retime, type TimedScenario } from '../../engine/floor/board';
import type { Draft } from '../../engine/floor/draft';
import type { Person } from '../../engine/floor/entry';
import { decklistOf, deckTerms } from '../../engine/floor/round/decklists';
import type { GameResult } from '../../engine/scenario/types';
import { Workbench } from '../board';
import { changeDraft, findDraft, now, useJudge } from '../records';
import { useBook } from '../records/store';
import { ErrorBoundary } from '../ui';

/** A scenario calls its players A to D, and holds no names. */
export function seatNames(players: readonly Person[]): Record<string, string> {
  return Object.fromEntries(
    SEATS.flatMap((seat, index) => (players[index]?.name ? [[seat, players[index].name]] : [])),
  );
}

export function addBoard({ id, game, board, players }: Draft): void {
  const seats = players.length > 2 && { players: SEATS.slice(0, players.length) };
  if (!board) changeDraft(id, { board: retime(null, { game, ...seats }, now()) });
}

interface Props {
  readonly draft: Draft;
  readonly board: TimedScenario;
  readonly onResult: (result: GameResult | undefined) => void;
}

export function DraftBoard({ draft: { id, game, players }, board, onResult }: Props): ReactNode {
  const judge = useJudge();
  const book = useBook();
  const listed = [...new Set(players.flatMap((player) => decklistOf(book, player.id) ?? []).map(({ name }) => name))];
  return (
    <ErrorBoundary>
      <Workbench
        key={game}
        autoFocus
        scenario={board.scenario}
        seating={{ playerNames: seatNames(players), listed, format: deckTerms(book)?.format }}
        onChange={(scenario) => changeDraft(id, { board: retime(findDraft(id)?.board ?? null, scenario, now()) })}
        onRemedy={(remedy) =>
          changeDraft(id, {
            remedy: {
              ...findDraft(id)?.remedy,
              ...remedy,
              approvedBy: remedy.kind === 'none' || judge.role === 'floor' ? null : judge.name,
            },
          })
        }
        onResult={(result) => onResult(result?.status === 'invalid' ? undefined : result)}
      />
    </ErrorBoundary>
  );
}
