import { type ReactNode, useState } from 'react';
import type { BookEntry } from '../../engine/floor/entry';
import { parseAddress } from '../../engine/floor/hall/link';
import { orThrow } from '../../engine/floor/parsed';
import { counted, ROLE_WORDS } from '../../engine/floor/words';
import { ClockWarning, Freshness } from '../hall/freshness';
import { hall } from '../hall/status';
import { RecordDialog, useBook, useJudge, useRecords } from '../records';
import { useShared } from '../shared-state';
import { useTheme } from '../shell/theme';
import { Button, Notice, Page, Panel, TextField } from '../ui';
import { movingLink } from './moving';
import { discardUnsent } from './outbox';
import { forget } from './session';
import { EntrySummary } from './unsent';

export function PhoneScreen(): ReactNode {
  const status = useShared(hall);
  const { name, role } = useJudge();
  const { settings } = useBook().event;
  const unsent = useRecords((records) => records.unsent) ?? [];
  const open = useRecords(({ drafts }) => drafts.length);
  const [theme, setTheme] = useTheme();
  const [shown, show] = useState<'move' | 'forget' | BookEntry>();
  const [address, setAddress] = useState('');
  const close = (): void => show(undefined);
  const other = theme === 'dark' ? 'light' : 'dark';
  async function move(): Promise<void> {
    const [to] = orThrow(parseAddress(address));
    window.open(
      movingLink(
        to,
        unsent.map(({ entry }) => entry),
      ),
      '_blank',
      'noopener',
    );
  }
  return (
    <Page title={name}>
      <p className="muted">
        {ROLE_WORDS[role]} at {settings?.name}
      </p>
      {status.mode === 'joined' && (
        <>
          <Freshness status={status} />
          <ClockWarning skew={status.skew} />
        </>
      )}
      <Panel title={`Not sent (${unsent.length})`}>
        {unsent.length === 0 && <p>The host has all that you saved.</p>}
        <ul className="plain-list divided">
          {unsent.map(({ entry, refusal }) => (
            <li key={entry.hash}>
              <EntrySummary entry={entry} />
              {refusal && (
                <Notice tone="danger">
                  The host refused it. {refusal}{' '}
                  <Button size="small" onPress={() => show(entry)}>
                    Discard
                  </Button>
                </Notice>
              )}
            </li>
          ))}
        </ul>
      </Panel>
      <Panel title="Out of range">
        <p>
          Calls, penalties, appeals and tables are kept on this phone, and sent when the host is back. Keep this page
          open: it can only be reloaded in range.
        </p>
        <p>The board’s answers, look-up and the checking of decklists need the host.</p>
      </Panel>
      <Button onPress={() => setTheme(other)}>Use the {other} theme</Button>
      <Button onPress={() => show('move')}>Move to another host</Button>
      <Button variant="danger" onPress={() => show('forget')}>
        Forget this event
      </Button>
      {shown === 'move' && (
        <RecordDialog title="Move to another host" confirm="Open its page" onConfirm={move} onClose={close}>
          <TextField
            label="The address on the new host’s screen"
            autoFocus
            inputMode="url"
            placeholder="192.168.1.5"
            value={address}
            onChange={setAddress}
          />
          <p>
            What is not sent goes with you{open > 0 && ', but open calls do not, so save them first'}. Once the new page
            has sent it, forget the event on this one.
          </p>
        </RecordDialog>
      )}
      {shown === 'forget' && (
        <RecordDialog
          title="Forget this event?"
          confirm="Forget"
          isDangerous
          onConfirm={() => forget()}
          onClose={close}
        >
          <p>
            This page loses {counted(unsent.length, 'unsent entry', 'unsent entries')} and {counted(open, 'open call')}.
            To come back, it must be admitted again.
          </p>
        </RecordDialog>
      )}
      {typeof shown === 'object' && (
        <RecordDialog
          title="Discard this for good?"
          confirm="Discard"
          isDangerous
          onConfirm={() => discardUnsent(shown).then(() => location.reload())}
          onClose={close}
        >
          <EntrySummary entry={shown} />
        </RecordDialog>
      )}
    </Page>
  );
}
