import { type ReactNode, useState } from 'react';
import { type Judge, ROLES, type Role } from '../../engine/floor/entry';
import { personKey } from '../../engine/floor/names';
import { derivedId } from '../../engine/floor/seal';
import { ROLE_WORDS } from '../../engine/floor/words';
import { changeDesk, listJudge, optionsOf, useAction, useBook, useJudge } from '../records';
import { Button, Dialog, Notice, Select, TextField } from '../ui';

interface Props {
  /** Narrows the choice, with `why` to explain it. */
  readonly roles?: readonly Role[];
  readonly why?: string;
  readonly onChosen?: (judge: Judge) => void;
  readonly onClose: () => void;
}

/** The id comes from the name, so that a judge listed on two laptops is one judge after a merge. */
export const makeJudge = (name: string, role: Role): Judge => ({
  id: derivedId(`judge ${personKey(name)}`),
  name: name.trim(),
  role,
});

export function JudgeDialog({ roles = ROLES, why, onChosen, onClose }: Props): ReactNode {
  const judges = useBook().event.judges.filter(({ role }) => roles.includes(role));
  const current = useJudge();
  const [name, setName] = useState('');
  const [role, setRole] = useState(roles[0] ?? 'floor');
  const focused = judges.find(({ id }) => id !== current.id);

  function choose(judge: Judge): void {
    void changeDesk({ judge: judge.id });
    onClose();
    onChosen?.(judge);
  }
  const adding = useAction(async () => {
    const judge = makeJudge(name, role);
    await listJudge(judge);
    choose(judge);
  });
  return (
    <Dialog title="Who is at this laptop?" onClose={onClose} onSubmit={adding.run}>
      {why && <Notice>{why}</Notice>}
      {judges.length > 0 && (
        <div className="event-judges">
          {judges.map((judge) => (
            <Button
              key={judge.id}
              size="large"
              autoFocus={judge === focused}
              aria-current={judge.id === current.id}
              onPress={() => choose(judge)}
            >
              {judge.name} <span className="muted small">{ROLE_WORDS[judge.role]}</span>
            </Button>
          ))}
        </div>
      )}
      <div className="event-form">
        <TextField
          label={judges.length > 0 ? 'Someone else' : 'Your name'}
          className="grow"
          autoFocus={!focused}
          value={name}
          onChange={setName}
        />
        <Select
          label="Role"
          className="event-role"
          options={optionsOf(ROLE_WORDS, roles)}
          value={role}
          onChange={setRole}
        />
        <Button type="submit" variant="primary" isDisabled={!name.trim()}>
          Continue
        </Button>
      </div>
      {adding.problem && <Notice tone="danger">{adding.problem}</Notice>}
    </Dialog>
  );
}
