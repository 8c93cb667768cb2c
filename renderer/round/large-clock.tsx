import './round.css';
import { type ReactNode, useEffect, useState } from 'react';
import { useNow } from '../records';
import { CLOCK_CHANNEL, type ClockFace } from './clock-feed';
import { countdown } from './countdown';

const ASK_EVERY = 2000;
const MOST_TABLES = 18;

export function LargeClock(): ReactNode {
  const [{ event, round, extended }, setFace] = useState<ClockFace>({ event: '', extended: [] });
  const now = useNow();
  useEffect(() => {
    const channel = new BroadcastChannel(CLOCK_CHANNEL);
    channel.onmessage = ({ data }) => setFace(data);
    channel.postMessage(null);
    const timer = setInterval(() => channel.postMessage(null), ASK_EVERY);
    return () => {
      clearInterval(timer);
      channel.close();
    };
  }, []);
  const left = round && countdown(round.endsAt, now);
  const isOver = left !== undefined && !/^\d/.test(left);
  return (
    <main className="large-clock numeric">
      <h1>{[event, round ? `Round ${round.number}` : 'No round has started'].filter(Boolean).join(' · ')}</h1>
      <p role="timer" className={isOver ? 'overtime' : undefined}>
        {left}
      </p>
      {isOver && <h2>Time. Finish this turn, and then play {round?.extraTurns} more.</h2>}
      <ul className="plain-list" aria-label="Extended tables">
        {extended.slice(0, MOST_TABLES).map(({ table, endsAt }) => (
          <li key={table}>
            Table {table} <strong>{endsAt && countdown(endsAt, now)}</strong>
          </li>
        ))}
        {extended.length > MOST_TABLES && <li>And {extended.length - MOST_TABLES} more</li>}
      </ul>
    </main>
  );
}
