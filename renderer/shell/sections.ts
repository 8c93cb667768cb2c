import { BookOpen, CalendarDays, FileText, Gavel, type LucideIcon, Scale, Users } from 'lucide-react';
import type { ComponentType } from 'react';
import { CallsScreen } from '../calls/CallsScreen';
import { deferred } from '../deferred';

export interface Section {
  /** The screen is shown for this path and every path under it. */
  readonly path: string;
  readonly label: string;
  readonly icon: LucideIcon;
  readonly screen: ComponentType;
}

const AppealsScreen = deferred(async () => (await import('../appeals/AppealsScreen')).AppealsScreen);
const EventScreen = deferred(async () => (await import('../event/EventScreen')).EventScreen);
const LibraryScreen = deferred(async () => (await import('../library/LibraryScreen')).LibraryScreen);
const PlayersScreen = deferred(async () => (await import('../players/PlayersScreen')).PlayersScreen);
const ReportsScreen = deferred(async () => (await import('../reports/ReportsScreen')).ReportsScreen);

export const SECTIONS: readonly Section[] = [
  { path: '/calls', label: 'Calls', icon: Gavel, screen: CallsScreen },
  { path: '/appeals', label: 'Appeals', icon: Scale, screen: AppealsScreen },
  { path: '/players', label: 'Players', icon: Users, screen: PlayersScreen },
  { path: '/library', label: 'Rules & cards', icon: BookOpen, screen: LibraryScreen },
  { path: '/reports', label: 'Reports', icon: FileText, screen: ReportsScreen },
  { path: '/event', label: 'Event', icon: CalendarDays, screen: EventScreen },
];
