import { ArrowLeftRight, Plus, Trash2 } from 'lucide-react';
import { type ComponentType, type ReactNode, useEffect, useState } from 'react';
import { callPlace, counted } from '../../engine/floor/words';
import { HallPanel } from '../hall/hall-panel';
import { Readiness } from '../library/readiness';
import {
  deleteOpenEvent,
  type EventSummary,
  listEvents,
  openEvent,
  openNewEvent,
  RecordDialog,
  useBook,
  useRecords,
  whenOpen,
} from '../records';
import { Button, Checkbox, Menu, Notice, Page, toast, toastError } from '../ui';
import { BackupsPanel } from './backups-panel';
import { JudgesPanel } from './judges-panel';
import { ExportButton, LaptopsPanel } from './laptops-panel';
import { RoundPanel } from './round-panel';
import { SettingsPanel } from './settings-panel';

export const EventScreen: ComponentType = whenOpen(EventPage);

function EventPage(): ReactNode {
  const book = useBook();
  const { settings } = book.event;
  const [isDeleting, setDeleting] = useState(false);
  const [events, setEvents] = useState<readonly EventSummary[]>([]);
  useEffect(
    () => void listEvents().then((all) => setEvents(all.filter(({ id }) => id !== book.id)), toastError),
    [book.id],
  );
  const isBlank = book.entries.size === 0;

  const actions = (
    <>
      {events.length > 0 && (
        <Menu
          actions={events.map(({ id, settings }) => ({
            label: `${settings?.name ?? 'Unnamed event'} (${id.slice(0, 4)})`,
            onAction: () => openEvent(id),
          }))}
        >
          <Button icon={ArrowLeftRight}>Open another event</Button>
        </Menu>
      )}
      <Button icon={Plus} isDisabled={isBlank} onPress={openNewEvent}>
        New event
      </Button>
      <Button variant="danger" icon={Trash2} isDisabled={isBlank} onPress={() => setDeleting(true)}>
        Delete event
      </Button>
    </>
  );
  return (
    <Page title={settings?.name ?? 'Event'} actions={actions}>
      {settings && !settings.practice && <Readiness game={settings.game} />}
      <div className="halves">
        <div className="stack">
          <SettingsPanel key={book.id} />
          <HallPanel />
        </div>
        <div className="stack">
          {settings && <RoundPanel settings={settings} />}
          <LaptopsPanel />
          <JudgesPanel />
          <BackupsPanel />
        </div>
      </div>
      {isDeleting && <DeleteDialog onClose={() => setDeleting(false)} />}
    </Page>
  );
}

function DeleteDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const { calls, event } = useBook();
  const drafts = useRecords((records) => records.drafts);
  const [isSure, setSure] = useState(false);
  const remove = (): Promise<void> => deleteOpenEvent().then(() => toast('Event deleted'));
  return (
    <RecordDialog
      title={`Delete ${event.settings?.name ?? 'this event'}?`}
      confirm="Delete for good"
      isDangerous
      isDisabled={!isSure}
      onConfirm={remove}
      onClose={onClose}
    >
      <p>
        This removes {counted(calls.size, 'ruling')} and {counted(event.players.size, 'player')} from this laptop, and
        its backups if their folder is connected. Export it first if anyone may need the record.
      </p>
      {drafts.length > 0 && (
        <Notice tone="warning">
          {counted(drafts.length, 'open call')} will be lost ({drafts.map(callPlace).join('; ')}). An export holds only
          what is saved, so save {drafts.length > 1 ? 'them' : 'it'} first.
        </Notice>
      )}
      <div className="row">
        <ExportButton />
      </div>
      <Checkbox isSelected={isSure} onChange={setSure}>
        I have exported it, or nobody needs it
      </Checkbox>
    </RecordDialog>
  );
}
