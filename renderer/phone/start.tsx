import type { ReactNode } from 'react';
import { asTyped, CODE_LENGTH } from '../../engine/floor/hall/link';
import { loadDeferred } from '../deferred';
import { hall } from '../hall/status';
import { idle } from '../idle';
import { refreshLibrary } from '../library/overview';
import { followRecord } from '../records/drafts';
import { keepWith } from '../records/save';
import { onNewBook } from '../records/store';
import { hostBridge, savedPass } from './host';
import { broughtIn } from './moving';
import { keepInOutbox } from './outbox';
import { PhoneApp } from './phone-app';
import { followHost } from './session';

function link(): string | undefined {
  const status = hall.get();
  return status.mode === 'joined' ? status.link : undefined;
}

export function startPhone(): ReactNode {
  const { hash } = location;
  const code = /^#[\w-]+$/.test(hash) ? asTyped(hash).slice(-CODE_LENGTH) : '';
  if (!hash.startsWith('#/')) history.replaceState(null, '', '/');
  document.documentElement.classList.add('phone');
  Object.assign(window, { floorjudge: hostBridge(() => link() === 'cut') });
  keepWith(keepInOutbox);
  onNewBook(followRecord);
  let before = link();
  hall.subscribe(() => {
    // Every screen is fetched while the host is in range, so that none is missing when it is not.
    if (link() === 'live' && before !== 'live')
      void idle().then(() => Promise.allSettled([loadDeferred(), refreshLibrary()]));
    before = link();
  });
  if (savedPass()) void followHost();
  return <PhoneApp code={code} brought={broughtIn(hash)} />;
}
