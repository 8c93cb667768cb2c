import type { Section } from './sections';
import './shell.css';
import type { ReactNode } from 'react';
import { RouterProvider } from 'react-aria-components';
import { Redirect, Route, Router, Switch } from 'wouter';
import { navigate, useHashLocation } from 'wouter/use-hash-location';
import { ErrorBoundary } from '../ui';
import { Header } from './header';
import { Keys } from './keys';
import { SECTIONS } from './sections';
import { Toasts } from './toasts';

export function Routed({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <Router hook={useHashLocation}>
      <RouterProvider navigate={(path) => navigate(path)} useHref={(path) => `#${path}`}>
        {children}
      </RouterProvider>
    </Router>
  );
}

export function Screens({ sections }: { readonly sections: readonly Section[] }): ReactNode {
  return (
    <main className="shell-main">
      <Switch>
        {sections.map(({ path, screen: Screen }) => (
          <Route key={path} path={`${path}/*?`}>
            <ErrorBoundary key={path}>
              <Screen />
            </ErrorBoundary>
          </Route>
        ))}
        <Redirect to="/calls" replace />
      </Switch>
    </main>
  );
}

export function App(): ReactNode {
  return (
    <Routed>
      <Header />
      <Screens sections={SECTIONS} />
      <Keys />
      <Toasts />
    </Routed>
  );
}
