import { type ReactNode, useState } from 'react';
import { hasLooseCalls } from '../../engine/floor/carry-over';
import { laptopName } from '../../engine/floor/merge';
import { isUnreadable } from '../../engine/floor/reading';
import { inFull } from '../../engine/floor/time';
import { callPlace, counted } from '../../engine/floor/words';
import { Facts, type Incoming, mergeEventFile, RecordDialog, Unreadable, useBook } from '../records';
import { Checkbox, Notice, toast } from '../ui';

const LISTED = 6;

export function MergeDialog({
  incoming,
  onClose,
}: {
  readonly incoming: Incoming;
  readonly onClose: () => void;
}): ReactNode {
  const open = useBook();
  const { name, file, preview } = incoming;
  const { merged, entries, newCalls, changedCalls, newPlayers, matters } = preview;
  const calls = [...changedCalls, ...newCalls];
  const isElsewhere = open.id !== file.event && open.entries.size > 0;
  const mayBring = isElsewhere && hasLooseCalls(open);
  const [brings, setBrings] = useState(false);

  async function merge(): Promise<void> {
    await mergeEventFile(incoming, mayBring && brings);
    toast(entries.length > 0 ? `Merged ${counted(entries.length, 'entry', 'entries')}` : 'Already up to date');
  }
  const facts = {
    Event: merged.event.settings?.name ?? 'Unnamed event',
    From: `${laptopName(file.device)}, ${inFull(file.exportedAt)}`,
    Adds:
      entries.length === 0
        ? 'Nothing: this laptop has it all.'
        : `${counted(newCalls.length, 'new call')}, changes to ${counted(changedCalls.length, 'call')} and ${counted(newPlayers, 'player')}, in ${counted(entries.length, 'entry', 'entries')}`,
  };
  return (
    <RecordDialog title={`Merge ${name}`} confirm="Merge" onConfirm={merge} onClose={onClose}>
      <Facts facts={facts} />
      {calls.length > 0 && (
        <ul className="plain-list small event-incoming">
          {calls.slice(0, LISTED).map(({ id, details, ruling }) => (
            <li key={id}>
              <strong>{callPlace(details)}</strong> {ruling.text}
            </li>
          ))}
          {calls.length > LISTED && <li className="muted">And {calls.length - LISTED} more.</li>}
        </ul>
      )}
      <Unreadable count={entries.filter(isUnreadable).length} of="this file" />
      {isElsewhere && (
        <Notice tone="warning">
          This is not the event that is open. It will open in its place, and the other stays on this laptop.
        </Notice>
      )}
      {mayBring && (
        <Checkbox isSelected={brings} onChange={setBrings}>
          Copy in the {counted(open.calls.size, 'call')} taken here with no event set up
        </Checkbox>
      )}
      {matters > 0 && (
        <Notice tone="warning">The head judge will have {counted(matters, 'matter')} to settle, under Appeals.</Notice>
      )}
    </RecordDialog>
  );
}
