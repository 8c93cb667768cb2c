import { retime } from '../../engine/floor/board';
import type { Judge } from '../../engine/floor/entry';
import { defaultSettings } from '../../engine/floor/policy';
import type { Example } from '../board';
import { changeDesk, listEvents, now, openEvent, openNewEvent, record } from '../records';
import { startDraft } from './actions';

const JUDGES: readonly Judge[] = [
  { id: 'example-floor', name: 'Example floor judge', role: 'floor' },
  { id: 'example-head', name: 'Example head judge', role: 'head' },
];

async function openPracticeEvent(): Promise<void> {
  const existing = (await listEvents()).find(({ settings }) => settings?.practice);
  if (existing) return openEvent(existing.id);
  await openNewEvent();
  await record(
    { body: { type: 'event-set', settings: { ...defaultSettings('riftbound'), name: 'Examples', practice: true } } },
    ...JUDGES.map((judge) => ({ body: { type: 'judge-listed', judge } as const })),
  );
}

/** Examples live in an event of their own, so that nothing tried on one reaches a real record. */
export async function openExample({ scenario }: Example): Promise<void> {
  await openPracticeEvent();
  await changeDesk({ judge: JUDGES[0]?.id });
  startDraft({ game: scenario.game, board: retime(null, scenario, now()) });
}
