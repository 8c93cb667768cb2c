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

export function App(): ReactNode {
  return (
    <Router hook={useHashLocation}>
      <RouterProvider navigate={(path) => navigate(path)} useHref={(path) => `#${path}`}>
        <Header />
        <main className="shell-main">
          <Switch>
            {SECTIONS.map(({ path, screen: Screen }) => (
              <Route key={path} path={`${path}/*?`}>
                <ErrorBoundary key={path}>
                  <Screen />
                </ErrorBoundary>
              </Route>
            ))}
            <Redirect to="/calls" replace />
          </Switch>
        </main>
        <Keys />
        <Toasts />
      </RouterProvider>
    </Router>
  );
}
