import './library.css';
import type { ReactNode } from 'react';
import { Redirect, useLocation } from 'wouter';
import { useAttachRule } from '../calls';
import { CardCheck } from '../check/card-check';
import { useShared } from '../shared-state';
import { Tabs } from '../ui';
import { About } from './about';
import { Lookup } from './lookup/lookup';
import { useLibrary } from './overview';
import { lastReport } from './sources/jobs';
import { ReportDialog } from './sources/report-dialog';
import { Sources } from './sources/sources';

function LookupTab(): ReactNode {
  return <Lookup onAttach={useAttachRule()} />;
}

const TABS = [
  { id: '/library/look-up', label: 'Look up', content: <LookupTab /> },
  { id: '/library/sources', label: 'Sources', content: <Sources /> },
  { id: '/library/check', label: 'Card check', content: <CardCheck /> },
  { id: '/library/about', label: 'About', content: <About /> },
];

export function LibraryScreen(): ReactNode {
  const [location, navigate] = useLocation();
  const { isLoaded, sources } = useLibrary();
  const report = useShared(lastReport);
  if (!TABS.some(({ id }) => id === location)) {
    return isLoaded && <Redirect replace to={sources.length > 0 ? '/library/look-up' : '/library/sources'} />;
  }
  return (
    <div className="page library">
      <h1 className="visually-hidden">Rules & cards</h1>
      <Tabs label="Rules & cards" tabs={TABS} value={location} onChange={navigate} />
      {report && <ReportDialog report={report} onClose={() => lastReport.set(null)} />}
    </div>
  );
}
