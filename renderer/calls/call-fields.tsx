import { UserPlus } from 'lucide-react';
import type { KeyboardEvent, ReactNode } from 'react';
import { playersOf, SEATS } from '../../engine/entry/draft';
import type { Draft } from '../../engine/floor/draft';
import type { CallKind } from '../../engine/floor/entry';
import { LIMITS, type Person } from '../../engine/floor/entry';
import { NOBODY } from '../../engine/floor/roster/seats';
import { localTime } from '../../engine/floor/time';
import { KIND_WORDS } from '../../engine/floor/words';
import { GAME_TITLES } from '../../engine/scenario/titles';
import { isEmpty } from '../board';
import { IS_PHONE } from '../device';
import { PlayerField } from '../players/player-field';
import { CountField, changeDraft, optionsOf, RoundField, useBook, useJudge } from '../records';
import { IconButton, Segmented, Select, TextField } from '../ui';
import type { SegmentedProps } from '../ui/choices';

/** A row of large targets where there is room, and a list above a board. */
export function kindField({ id, kind }: Draft): SegmentedProps<CallKind> {
  return {
    label: 'Kind',
    options: optionsOf(KIND_WORDS),
    value: kind,
    onChange: (chosen) => changeDraft(id, { kind: chosen }),
  };
}

/** Where a call is, who is in it and of what kind. `onTableEntered` runs on Enter in the table field. */
export function CallFields({
  draft,
  onTableEntered,
}: {
  readonly draft: Draft;
  readonly onTableEntered: () => void;
}): ReactNode {
  const { event } = useBook();
  const judge = useJudge();
  const change = (changes: Partial<Draft>): void => changeDraft(draft.id, changes);

  function seat(index: number, person: Person): void {
    const seated = Array.from(
      { length: Math.max(2, index + 1, draft.players.length) },
      (_, at) => draft.players[at] ?? NOBODY,
    );
    // Mending the spelling of a typed name mends it on that player's penalties too.
    const previous = draft.players[index]?.id ?? '';
    const isRespelt = person.name.trim() && !event.players.has(previous) && !event.players.has(person.id);
    const offender = { id: person.id, name: person.name.trim(), spectator: false };
    const penalties = draft.penalties.map((given) =>
      isRespelt && given.offender.id === previous ? { ...given, offender } : given,
    );
    change({ players: seated.with(index, person), penalties });
  }

  function enter(pressed: KeyboardEvent): void {
    if (pressed.key !== 'Enter') return;
    pressed.preventDefault();
    onTableEntered();
  }

  const seats = SEATS.slice(
    0,
    Math.max(2, draft.players.length, draft.board ? playersOf(draft.board.scenario).length : 0),
  );
  const days = Math.max(event.settings?.days ?? 1, draft.day);
  const isGameOpen = !event.settings && draft.purpose === 'rule';
  const isGameFixed = draft.penalties.length > 0 || (draft.board !== null && !isEmpty(draft.board.scenario));
  return (
    <div className="fields">
      <TextField
        label="Table"
        className="call-table"
        autoFocus={!draft.table && !draft.board}
        value={draft.table}
        onChange={(table) => change({ table })}
        onKeyDown={enter}
      />
      {(IS_PHONE || draft.board || draft.kind === 'deck-check') && (
        <Select {...kindField(draft)} className="call-kind" />
      )}
      {seats.map((letter, index) => (
        <PlayerField
          key={letter}
          label={`Player ${letter}`}
          value={draft.players[index]}
          onChange={(person) => seat(index, person)}
        />
      ))}
      {seats.length < SEATS.length && (
        <IconButton icon={UserPlus} label="Add a seat" excludeFromTabOrder onPress={() => seat(seats.length, NOBODY)} />
      )}
      <RoundField value={draft.round} onChange={(round) => change({ round })} />
      {days > 1 && <CountField label="Day" max={LIMITS.day} value={draft.day} onChange={(day) => change({ day })} />}
      {draft.fromSlip && (
        <TextField
          label="When it happened"
          type="datetime-local"
          defaultValue={draft.openedAt.slice(0, 16)}
          onChange={(typed) => /^[12]\d{3}-/.test(typed) && change({ openedAt: localTime(new Date(typed)) })}
        />
      )}
      {draft.fromSlip && draft.purpose === 'rule' && event.judges.length > 0 && (
        <Select
          label="Ruled by"
          className="call-kind"
          options={event.judges.map(({ id, name }) => ({ id, label: name }))}
          value={(draft.ruledBy ?? judge).id}
          onChange={(chosen) => change({ ruledBy: event.judges.find(({ id }) => id === chosen) })}
        />
      )}
      {isGameOpen && (
        <Segmented
          label="Game"
          options={optionsOf(GAME_TITLES)}
          isDisabled={isGameFixed}
          value={draft.game}
          onChange={(game) => change({ game, board: draft.board && { ...draft.board, scenario: { game } } })}
        />
      )}
    </div>
  );
}
