import { Moon, Sun } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMemo } from 'react';
import { Link, useLocation } from 'wouter';
import logo from '../../assets/icon.svg';
import { isPending } from '../../engine/floor/appeal';
import { EventStatus } from '../event/event-status';
import { QuickSearch } from '../library/quick-search';
import { useBook } from '../records';
import { IconButton, useShortcut } from '../ui';
import { SECTIONS, type Section } from './sections';
import { useTheme } from './theme';

export function Header(): ReactNode {
  const [theme, setTheme] = useTheme();
  const other = theme === 'dark' ? 'light' : 'dark';
  return (
    <header className="shell-header">
      <span className="shell-brand">
        <img src={logo} alt="" width={26} height={26} />
        <span>Floorjudge</span>
      </span>
      <nav aria-label="Sections">
        {SECTIONS.map((section, index) => (
          <SectionLink key={section.path} section={section} keys={`Alt+${index + 1}`} />
        ))}
      </nav>
      <div className="shell-status">
        <EventStatus />
        <QuickSearch />
        <IconButton
          icon={theme === 'dark' ? Sun : Moon}
          label={`Use the ${other} theme`}
          onPress={() => setTheme(other)}
        />
      </div>
    </header>
  );
}

function SectionLink({ section, keys }: { readonly section: Section; readonly keys: string }): ReactNode {
  const [location, navigate] = useLocation();
  useShortcut(keys, () => navigate(section.path));
  return (
    <Link
      href={section.path}
      aria-current={location.startsWith(section.path) ? 'page' : undefined}
      aria-keyshortcuts={keys}
      aria-label={section.label}
    >
      <section.icon aria-hidden size={17} />
      <span>{section.label}</span>
      {section.path === '/appeals' && <WaitingAppeals />}
    </Link>
  );
}

export function WaitingAppeals(): ReactNode {
  const book = useBook();
  const count = useMemo(() => [...book.calls.values()].filter(({ appeal }) => isPending(appeal)).length, [book]);
  return count > 0 && <b className="badge tone-info">{count}</b>;
}
