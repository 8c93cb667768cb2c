import { type ReactNode, useState } from 'react';
import { hasLooseCalls } from '../../engine/floor/carry-over';
import { UNNAMED_JUDGE } from '../../engine/floor/entry';
import { counted } from '../../engine/floor/words';
import { RecordDialog, useBook, useJudge } from '../records';
import { Checkbox, TextField } from '../ui';
import { joinHall } from './watch';

export function JoinDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const book = useBook();
  const judge = useJudge();
  const [link, setLink] = useState('');
  const [name, setName] = useState(judge === UNNAMED_JUDGE ? '' : judge.name);
  const [brings, setBrings] = useState(false);
  return (
    <RecordDialog
      title="Join a host"
      confirm="Join"
      isDisabled={!link.trim() || !name.trim()}
      onConfirm={() => joinHall(link, name, brings)}
      onClose={onClose}
    >
      <TextField
        label="The link on the host’s screen"
        autoFocus
        placeholder="192.168.1.5 ABCDE FGHJK MNPQR STVWX"
        value={link}
        onChange={setLink}
      />
      <TextField label="Your name" value={name} onChange={setName} />
      {hasLooseCalls(book) && (
        <Checkbox isSelected={brings} onChange={setBrings}>
          Copy in the {counted(book.calls.size, 'call')} taken here with no event set up
        </Checkbox>
      )}
    </RecordDialog>
  );
}
