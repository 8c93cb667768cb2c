import { HallBadge } from '../hall/hall-badge';
import { countdown } from '../round/countdown';
import './event.css';
import { UserRound } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { EVENT_FILE_EXTENSION } from '../../engine/core/extensions';
import { UNNAMED_JUDGE } from '../../engine/floor/entry';
import type { Round } from '../../engine/floor/event';
import { roundEnd } from '../../engine/floor/extension';
import { unreadableIn } from '../../engine/floor/merge';
import { openCall } from '../calls';
import { chooseEventFile, type Incoming, openLatestEvent, useJudge, useNow, useRecords } from '../records';
import { Badge, Button, useShortcut } from '../ui';
import { useOpenedFile } from '../use-opened-file';
import { JudgeDialog } from './judge-dialog';
import { MergeDialog } from './merge-dialog';

export function RoundClock({ round }: { readonly round: Round }): ReactNode {
  const left = countdown(roundEnd(round), useNow());
  return (
    <strong role="timer" aria-label="Round clock" className={/^\d/.test(left) ? 'numeric' : 'numeric event-overtime'}>
      {left}
    </strong>
  );
}

export function EventStatus(): ReactNode {
  const { settings, round } = useRecords(({ book }) => book.event);
  const locked = useRecords((records) => records.locked);
  const isOutdated = useRecords(({ book }) => unreadableIn(book) > 0);
  const judge = useJudge();
  const [isSwitching, setSwitching] = useState(false);
  const [incoming, setIncoming] = useState<Incoming | null>(null);
  useOpenedFile(EVENT_FILE_EXTENSION, async () => setIncoming(await chooseEventFile()));
  useShortcut('n', () => openCall());
  useShortcut('Ctrl+N', () => openCall());
  useShortcut('Ctrl+J', () => setSwitching(true));

  if (locked)
    return (
      <span title={locked}>
        <Badge tone="danger">Records cannot be opened</Badge>
      </span>
    );
  return (
    <>
      {settings?.practice ? (
        <Button size="small" onPress={openLatestEvent}>
          Leave examples
        </Button>
      ) : (
        <Link href="/event" className="event-status">
          <span className="event-name">{settings?.name ?? 'No event'}</span>
          {isOutdated && <Badge tone="warning">Update needed</Badge>}
          <HallBadge />
          {round && (
            <span className="event-round">
              R{round.round} · <RoundClock round={round} />
            </span>
          )}
        </Link>
      )}
      <Button
        variant="quiet"
        size="small"
        icon={UserRound}
        aria-keyshortcuts="Control+J"
        onPress={() => setSwitching(true)}
      >
        <span className="visually-hidden">At this laptop: </span>
        <span className="event-judge">{judge === UNNAMED_JUDGE ? 'Your name' : judge.name}</span>
      </Button>
      {incoming && <MergeDialog incoming={incoming} onClose={() => setIncoming(null)} />}
      {isSwitching && <JudgeDialog onClose={() => setSwitching(false)} />}
    </>
  );
}
