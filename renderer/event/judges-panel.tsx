import { type FormEvent, type ReactNode, useState } from 'react';
import { Form } from 'react-aria-components';
import type { Role } from '../../engine/floor/entry';
import { ROLE_WORDS } from '../../engine/floor/words';
import { listJudge, optionsOf, useBook, useJudge } from '../records';
import { Badge, Button, Panel, Select, TextField, toastError } from '../ui';
import { JudgeActions, Unsigned } from './judge-actions';
import { makeJudge } from './judge-dialog';

const ROLE_OPTIONS = optionsOf(ROLE_WORDS);

export function JudgesPanel(): ReactNode {
  const { judges } = useBook().event;
  const current = useJudge();
  const [name, setName] = useState('');
  const [role, setRole] = useState<Role>('floor');

  function add(submitted: FormEvent): void {
    submitted.preventDefault();
    listJudge(makeJudge(name, role)).then(() => setName(''), toastError);
  }
  return (
    <Panel title="Judges">
      {judges.map((judge) => (
        <div key={judge.id} className="row">
          <span className="grow written">
            {judge.name} {judge.id === current.id && <Badge tone="info">At this laptop</Badge>}
          </span>
          <Select
            label={`Role of ${judge.name}`}
            hideLabel
            className="event-role"
            options={ROLE_OPTIONS}
            value={judge.role}
            onChange={(changed) => listJudge({ ...judge, role: changed }).catch(toastError)}
          />
          <JudgeActions judge={judge} />
        </div>
      ))}
      <Unsigned />
      <Form className="event-form" onSubmit={add}>
        <TextField label="Judge’s name" className="grow" value={name} onChange={setName} />
        <Select label="Role" className="event-role" options={ROLE_OPTIONS} value={role} onChange={setRole} />
        <Button type="submit" isDisabled={!name.trim()}>
          Add judge
        </Button>
      </Form>
    </Panel>
  );
}
