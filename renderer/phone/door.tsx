import { type ReactNode, useState } from 'react';
import { Form } from 'react-aria-components';
import { asTyped, CODE_LENGTH } from '../../engine/floor/hall/link';
import type { HallStatus } from '../../main/hall/channels';
import { useAction } from '../records';
import { Button, Notice, TextField } from '../ui';
import { applyToHost } from './session';

/** All that a phone shows until it has been admitted. */
export function Door({ status, code: scanned }: { readonly status: HallStatus; readonly code: string }): ReactNode {
  const [name, setName] = useState('');
  const [code, setCode] = useState(scanned);
  const applying = useAction(() => applyToHost(asTyped(code).slice(-CODE_LENGTH), name));
  const problem = applying.problem ?? status.problem;
  return (
    <main className="phone-door">
      <h1>Floorjudge</h1>
      {status.mode === 'joined' ? (
        <>
          {status.number && <p className="phone-number numeric">{status.number}</p>}
          <p role="status">
            {status.link === 'cut'
              ? 'The host is out of reach. Still trying.'
              : status.number
                ? 'Show this number to the host, who will admit you.'
                : 'Waiting for the host…'}
          </p>
        </>
      ) : (
        <Form
          className="stack"
          onSubmit={(event) => {
            event.preventDefault();
            void applying.run();
          }}
        >
          {problem && <Notice tone="warning">{problem}</Notice>}
          <TextField label="Your name" autoComplete="name" value={name} onChange={setName} />
          <TextField
            label="Code"
            autoComplete="off"
            description="The last five letters and digits of the host’s link"
            value={code}
            onChange={setCode}
          />
          <Button type="submit" variant="primary" size="large" isDisabled={!name.trim() || !code.trim()}>
            Ask to join
          </Button>
        </Form>
      )}
    </main>
  );
}
