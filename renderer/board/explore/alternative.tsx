import type { ReactNode } from 'react';
import type { Draft } from '../../../engine/entry/draft';
import { Button } from '../../ui';
import { useBench } from '../bench';

export interface AlternativeProps {
  /** What would have to be so: the choices made, or the order. */
  readonly given: readonly string[];
  readonly follows: readonly string[];
  readonly badge?: ReactNode;
  readonly draft: Draft;
  readonly useLabel: string;
}

/** One way that things could go, to be shown beside the others. */
export function Alternative({ given, follows, badge, draft, useLabel }: AlternativeProps): ReactNode {
  const { isEditable, edit, show } = useBench();
  const use = (): void => {
    edit(() => draft);
    show(null);
  };
  return (
    <li className="alternative">
      <div className="alternative-given">
        {[...new Set(given)].map((sentence) => (
          <p key={sentence}>{sentence}</p>
        ))}
        {badge}
      </div>
      <ul className="grow">
        {[...new Set(follows)].map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
      </ul>
      {isEditable && <Button onPress={use}>{useLabel}</Button>}
    </li>
  );
}
