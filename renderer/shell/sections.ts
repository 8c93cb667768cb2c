import { BookOpen, CalendarDays, FileText, Gavel, type LucideIcon, Scale, Timer, Users } from 'lucide-react';
import type { ComponentType } from 'react';
import { CallsScreen } from '../calls/calls-screen';
import { deferred } from '../deferred';

export interface Section {
  /** The screen is shown for this path and every path under it. */
  readonly path: string;
  readonly label: string;
  readonly icon: LucideIcon;
  readonly screen: ComponentType;
}

const AppealsScreen = deferred(async () => (await import('../appeals/appeals-screen')).AppealsScreen);
const EventScreen = deferred(async () => (await import('../event/event-screen')).EventScreen);
const LibraryScreen = deferred(async () => (await import('../library/library-screen')).LibraryScreen);
const PlayersScreen = deferred(async () => (await import('../players/players-screen')).PlayersScreen);
const ReportsScreen = deferred(async () => (await import('../reports/reports-screen')).ReportsScreen);
const RoundScreen = deferred(async () => (await import('../round/round-screen')).RoundScreen);

export const SECTIONS: readonly Section[] = [
  { path: '/calls', label: 'Calls', icon: Gavel, screen: CallsScreen },
  { path: '/appeals', label: 'Appeals', icon: Scale, screen: AppealsScreen },
  { path: '/players', label: 'Players', icon: Users, screen: PlayersScreen },
  { path: '/library', label: 'Rules & cards', icon: BookOpen, screen: LibraryScreen },
  { path: '/reports', label: 'Reports', icon: FileText, screen: ReportsScreen },
  { path: '/event', label: 'Event', icon: CalendarDays, screen: EventScreen },
  { path: '/round', label: 'Round', icon: Timer, screen: RoundScreen },
];
