import type { ReactNode } from 'react';
import { capitalised } from '../../../engine/core/describer/english';
import { labelOf, type Roster } from '../../../engine/entry/roster';
import { useBench } from '../bench';
import type { ObjectState } from '../table/pieces';
import { spaced } from '../words';

/** Every field of an object as the answer leaves it, but for those that say nothing. */
export function State({ object }: { readonly object: ObjectState }): ReactNode {
  const { roster } = useBench();
  const { id: _, card, abilities, ...fields } = object;
  const rows = Object.entries({ ...fields, card: card === object.name ? null : card })
    .map(([field, value]) => [field, textOf(value, roster)] as const)
    .filter(([field, text]) => text !== '' && !(field === 'damage' && text === '0'));
  return (
    <details className="state">
      <summary>Everything about it now</summary>
      <dl className="terms">
        {rows.map(([field, text]) => (
          <div key={field}>
            <dt>{capitalised(spaced(field))}</dt>
            <dd>{text}</dd>
          </div>
        ))}
        <div>
          <dt>Abilities</dt>
          <dd>{abilities.map(capitalised).join('\n') || 'none'}</dd>
        </div>
      </dl>
    </details>
  );
}

function textOf(value: unknown, roster: Roster): string {
  if (value === null || value === undefined || value === false) return '';
  if (value === true) return 'yes';
  if (typeof value !== 'object') return labelOf(roster, String(value));
  const parts = Array.isArray(value)
    ? value.map((each) => textOf(each, roster))
    : Object.entries(value).map(([kind, count]) => `${count} × ${kind}`);
  return parts.join(', ');
}
