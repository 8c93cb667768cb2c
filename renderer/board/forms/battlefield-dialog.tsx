import type { ReactNode } from 'react';
import { battlefieldsOf, type Draft, playersOf } from '../../../engine/entry/draft';
import { newId } from '../../../engine/entry/roster';
import { useBench } from '../bench';
import { type Field, plain, type Values } from './field';
import { FormDialog } from './form-dialog';

/** Gives the battlefield `id` its card and controller. Without `id`, adds a battlefield. */
export function BattlefieldDialog({ id }: { readonly id?: string }): ReactNode {
  const { draft, roster } = useBench();
  const battlefields = battlefieldsOf(draft);
  const { card, controller } = battlefields.find((each) => each.id === id) ?? {};
  const fields: Field[] = [
    { key: 'card', label: 'Card, or blank', type: 'card' },
    {
      key: 'controller',
      label: 'Controller, if its units do not show it',
      type: 'one',
      options: plain(playersOf(draft)),
    },
  ];
  const apply = (before: Draft, values: Values): unknown => ({
    ...before,
    battlefields: id
      ? battlefields.map((each) => (each.id === id ? { id, ...values } : each))
      : [...battlefields, { id: newId(roster, String(values.card ?? 'middle')), ...values }],
  });
  return (
    <FormDialog
      title={id ? `The battlefield “${id}”, before any step` : 'Another battlefield'}
      submitLabel={id ? 'Change' : 'Add'}
      start={{ card, controller: controller ?? undefined }}
      fields={() => fields}
      apply={apply}
    />
  );
}
