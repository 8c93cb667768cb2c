import { Play } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Book } from '../../engine/floor/book';
import { LIMITS, type Settings } from '../../engine/floor/entry';
import type { Round } from '../../engine/floor/event';
import { roundEnd } from '../../engine/floor/extension';
import { POLICIES } from '../../engine/floor/policy';
import { dayAt } from '../../engine/floor/schedule';
import { addMinutes, elapsed, MINUTE, minuteOf } from '../../engine/floor/time';
import { CountField, now, RecordDialog, record, useBook } from '../records';
import { Button, Panel } from '../ui';
import { RoundClock } from './event-status';

interface Start extends Omit<Round, 'startedAt'> {
  /** Minutes already played. */
  readonly played: number;
}

function nextRound({ roundMinutes }: Settings, book: Book): Start {
  const { round: last, pairings } = book.event;
  return {
    round: Math.max((last?.round ?? 0) + 1, ...pairings.keys()),
    day: dayAt(book, now()),
    minutes: roundMinutes,
    played: 0,
  };
}

export function RoundPanel({ settings }: { readonly settings: Settings }): ReactNode {
  const book = useBook();
  const { round } = book.event;
  const [start, setStart] = useState<Start>();
  const adjust = ({ round, day, minutes, startedAt }: Round): void =>
    setStart({ round, day, minutes, played: Math.min(minutes, Math.floor(elapsed(startedAt, now()) / MINUTE)) });
  return (
    <Panel title="Round clock">
      <div className="row wrap">
        {round ? (
          <p className="grow">
            <span className="event-clock">
              <RoundClock round={round} />
            </span>{' '}
            Round {round.round}
            {round.round <= settings.rounds && ` of ${settings.rounds}`}
            {settings.days > 1 && `, day ${round.day}`}
            <span className="muted small event-path">
              Time at {minuteOf(roundEnd(round))}, then {POLICIES[settings.game].round.extraTurns} more turns
            </span>
          </p>
        ) : (
          <p className="grow muted">No round has started.</p>
        )}
        {round && (
          <Button variant="quiet" onPress={() => adjust(round)}>
            Adjust
          </Button>
        )}
        <StartRound />
      </div>
      {start && <StartDialog start={start} days={Math.max(settings.days, dayAt(book, now()))} onChange={setStart} />}
    </Panel>
  );
}

/** Nothing until the event is set up. */
export function StartRound(): ReactNode {
  const book = useBook();
  const { settings } = book.event;
  const [start, setStart] = useState<Start>();
  if (!settings) return null;
  const next = nextRound(settings, book);
  return (
    <>
      <Button icon={Play} onPress={() => setStart(nextRound(settings, book))}>
        Start round {next.round}
      </Button>
      {start && <StartDialog start={start} days={Math.max(settings.days, next.day)} onChange={setStart} />}
    </>
  );
}

function StartDialog({
  start,
  days,
  onChange,
}: {
  readonly start: Start;
  readonly days: number;
  readonly onChange: (start: Start | undefined) => void;
}): ReactNode {
  const { played, ...round } = start;
  const field = (name: keyof Start, label: string, min: number, max: number): ReactNode => (
    <CountField
      label={label}
      min={min}
      max={max}
      value={start[name]}
      onChange={(value) => onChange({ ...start, [name]: value })}
    />
  );
  const confirm = (): Promise<void> =>
    record({ body: { type: 'round-started', ...round, startedAt: addMinutes(now(), -played) } });
  return (
    <RecordDialog
      title={`Round ${start.round}`}
      confirm="Start the clock"
      onConfirm={confirm}
      onClose={() => onChange(undefined)}
    >
      <div className="fields">
        {field('round', 'Round', 1, LIMITS.rounds)}
        {days > 1 && field('day', 'Day', 1, days)}
        {field('minutes', 'Length (min)', 1, LIMITS.minutes)}
        {field('played', 'Already played', 0, LIMITS.minutes)}
      </div>
    </RecordDialog>
  );
}
