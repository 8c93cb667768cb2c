import { BookOpen, CalendarDays, FileText, Gavel, type LucideIcon, Scale, Users } from 'lucide-react';
import type { ComponentType } from 'react';
import { AppealsScreen } from '../appeals/AppealsScreen';
import { CallsScreen } from '../calls/CallsScreen';
import { EventScreen } from '../event/EventScreen';
import { LibraryScreen } from '../library/LibraryScreen';
import { PlayersScreen } from '../players/PlayersScreen';
import { ReportsScreen } from '../reports/ReportsScreen';

export interface Section {
  /** The screen is shown for this path and every path under it. */
  readonly path: string;
  readonly label: string;
  readonly icon: LucideIcon;
  readonly screen: ComponentType;
}

export const SECTIONS: readonly Section[] = [
  { path: '/calls', label: 'Calls', icon: Gavel, screen: CallsScreen },
  { path: '/appeals', label: 'Appeals', icon: Scale, screen: AppealsScreen },
  { path: '/players', label: 'Players', icon: Users, screen: PlayersScreen },
  { path: '/library', label: 'Rules & cards', icon: BookOpen, screen: LibraryScreen },
  { path: '/reports', label: 'Reports', icon: FileText, screen: ReportsScreen },
  { path: '/event', label: 'Event', icon: CalendarDays, screen: EventScreen },
];
