import { type ReactNode, useState } from 'react';
import type { Role } from '../../engine/floor/entry';
import { personKey } from '../../engine/floor/names';
import { ROLE_WORDS } from '../../engine/floor/words';
import type { Applicant } from '../../main/hall/channels';
import { ask } from '../bridge';
import { makeJudge } from '../event/judge-dialog';
import { listJudge, optionsOf, useAction, useBook } from '../records';
import { Button, Notice, Select, TextField } from '../ui';

export function Applicants({ applicants }: { readonly applicants: readonly Applicant[] }): ReactNode {
  return applicants.map((applicant) => <Waiting key={applicant.id} {...applicant} />);
}

function Waiting({ id, kind, name: claimed, number }: Applicant): ReactNode {
  const { judges } = useBook().event;
  const [name, setName] = useState(claimed);
  const [chosen, setRole] = useState<Role>();
  const listed = judges.find((judge) => personKey(judge.name) === personKey(name));
  const role = chosen ?? listed?.role ?? 'floor';
  const admitting = useAction(async () => {
    const judge = listed ? { ...listed, role } : makeJudge(name, role);
    if (role !== listed?.role) await listJudge(judge);
    await ask('hall.admit', { id, judge });
  });
  return (
    <section aria-label={`${kind} ${number}`} className="stack hall-applicant">
      <p>
        <strong className="hall-number numeric">{number}</strong> Admit this {kind} only if you can see the same number
        on it.
      </p>
      <div className="fields bottom">
        <TextField label="As" className="grow" value={name} onChange={setName} />
        <Select label="Role" className="event-role" options={optionsOf(ROLE_WORDS)} value={role} onChange={setRole} />
        <Button onPress={() => ask('hall.remove', { id })}>Turn away</Button>
        <Button variant="primary" isDisabled={!name.trim()} onPress={() => admitting.run()}>
          Admit
        </Button>
      </div>
      {kind === 'laptop' && (
        <p className="muted small">A laptop gets the whole event, and whoever is at it can write in any role.</p>
      )}
      {admitting.problem && <Notice tone="danger">{admitting.problem}</Notice>}
    </section>
  );
}
