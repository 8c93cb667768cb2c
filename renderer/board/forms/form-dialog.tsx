import { type ReactNode, useState } from 'react';
import type { Draft } from '../../../engine/entry/draft';
import { checkScenario } from '../../../engine/scenario/schema';
import { Button, Dialog, Notice } from '../../ui';
import { useBench } from '../bench';
import { Control } from './control';
import { type Field, filledIn, type Values } from './field';

export interface FormDialogProps {
  readonly title: string;
  readonly submitLabel: string;
  readonly start: Values;
  readonly fields: (values: Values) => readonly Field[];
  /** The draft with the form's values in it. The game's schema checks it before it is used. */
  readonly apply: (draft: Draft, values: Values) => unknown;
  readonly onValues?: (values: Values) => void;
  /** What to show next, in place of nothing. */
  readonly next?: (values: Values) => ReactNode;
}

export function FormDialog({ title, submitLabel, start, fields, apply, onValues, next }: FormDialogProps): ReactNode {
  const { draft, edit, show } = useBench();
  const [values, setValues] = useState(start);
  const [problem, setProblem] = useState<string>();
  const shown = fields(values);

  const change = (changes: Values): void => {
    setValues((before) => ({ ...before, ...changes }));
    onValues?.({ ...values, ...changes });
  };
  const submit = (): void => {
    const filled = filledIn(values);
    const changed = apply(draft, filled);
    const found = missingField(shown, filled) ?? formatProblem(changed);
    setProblem(found);
    if (found) return;
    edit(() => changed as Draft);
    show(next?.(filled));
  };

  const close = (): void => show(null);
  const actions = (
    <>
      <Button onPress={close}>Cancel</Button>
      <Button type="submit" variant="primary">
        {submitLabel}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={close} onSubmit={submit} actions={actions}>
      {problem && <Notice tone="danger">{problem}</Notice>}
      <div className="form-grid">
        {shown.map((field) => (
          <Control key={field.key} field={field} values={values} onChange={change} />
        ))}
      </div>
    </Dialog>
  );
}

function missingField(fields: readonly Field[], values: Values): string | undefined {
  const missing = fields.find(({ key, isRequired }) => isRequired && !(key in values));
  return missing && `“${missing.label}” is needed.`;
}

function formatProblem(scenario: unknown): string | undefined {
  const checked = checkScenario(scenario);
  return 'status' in checked ? checked.error : undefined;
}
