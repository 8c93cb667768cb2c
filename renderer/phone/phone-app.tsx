import { RequestedLookup } from '../library/quick-search';
import './phone.css';
import { Search, Smartphone } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import type { BookEntry } from '../../engine/floor/entry';
import { counted } from '../../engine/floor/words';
import { useAttachRule } from '../calls';
import { RoundClock } from '../event/event-status';
import { HallBadge } from '../hall/hall-badge';
import { hall } from '../hall/status';
import { LookupPage } from '../library/lookup';
import { RecordDialog, useIsOpening, useRecords } from '../records';
import { append } from '../records/save';
import { inTurn } from '../records/store';
import { useShared } from '../shared-state';
import { Routed, Screens } from '../shell/app';
import { WaitingAppeals } from '../shell/header';
import { SECTIONS, type Section } from '../shell/sections';
import { Toasts } from '../shell/toasts';
import { Door } from './door';
import { PhoneScreen } from './phone-screen';
import { EntrySummary } from './unsent';

function LookupScreen(): ReactNode {
  return <LookupPage onAttach={useAttachRule()} />;
}

const PHONE_SECTIONS: readonly Section[] = [
  ...SECTIONS.filter(({ path }) => ['/calls', '/appeals', '/round'].includes(path)),
  { path: '/library', label: 'Look up', icon: Search, screen: LookupScreen },
  { path: '/phone', label: 'Phone', icon: Smartphone, screen: PhoneScreen },
];

interface Props {
  /** From the link that opened the page. */
  readonly code: string;
  readonly brought: readonly BookEntry[];
}

export function PhoneApp({ code, brought }: Props): ReactNode {
  const status = useShared(hall);
  const [offered, setOffered] = useState(brought);
  const isOpening = useIsOpening();
  if (status.mode !== 'joined' || !status.event) return <Door status={status} code={code} />;
  return (
    <Routed>
      <Bar />
      <Screens sections={PHONE_SECTIONS} />
      <Navigation />
      <RequestedLookup />
      <Toasts />
      {offered.length > 0 && !isOpening && (
        <RecordDialog
          title={`Send ${counted(offered.length, 'entry', 'entries')} from your last host?`}
          confirm="These are mine"
          onConfirm={() => inTurn(() => append(offered))}
          onClose={() => setOffered([])}
        >
          {offered.map((entry) => (
            <EntrySummary key={entry.hash} entry={entry} />
          ))}
        </RecordDialog>
      )}
    </Routed>
  );
}

function Bar(): ReactNode {
  const { settings, round } = useRecords(({ book }) => book.event);
  return (
    <header className="phone-bar">
      <span className="grow">{settings?.name}</span>
      {round && (
        <span>
          R{round.round} · <RoundClock round={round} />
        </span>
      )}
      <Link href="/phone">
        <HallBadge />
      </Link>
    </header>
  );
}

function Navigation(): ReactNode {
  const [location] = useLocation();
  return (
    <nav aria-label="Sections" className="phone-nav">
      {PHONE_SECTIONS.map(({ path, label, icon: Icon }) => (
        <Link key={path} href={path} aria-label={label} aria-current={location.startsWith(path) ? 'page' : undefined}>
          <Icon aria-hidden size={20} />
          <span>
            {label} {path === '/appeals' && <WaitingAppeals />}
          </span>
        </Link>
      ))}
    </nav>
  );
}
