import type { ReactNode } from 'react';
import type { GuidedRuling } from '../../engine/floor/guide/verdict';
import { PenaltyList } from '../penalties/penalty-list';
import { Facts } from '../records';
import { Notice } from '../ui';

export function Outcome({ ruling, section }: { readonly ruling: GuidedRuling; readonly section: string }): ReactNode {
  const { say, steps, penalties, headJudge, extension } = ruling;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone its dialog scrolls
    <section tabIndex={0} aria-label="Outcome" className="stack">
      <p className="guide-question">“{say}”</p>
      <ol aria-label="The fix" className="fix-steps">
        {steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      <PenaltyList penalties={penalties} />
      {penalties.some(({ offender }) => !offender.name) && (
        <Notice tone="warning">
          A penalty with no name is not recorded, and takes no earlier offence into account.
        </Notice>
      )}
      {headJudge && <Notice tone="warning">{headJudge}</Notice>}
      <Facts facts={{ Extension: extension, 'Head judge': !headJudge && 'Not needed', Policy: section }} />
      <p className="muted small">
        This takes it that it was not on purpose, unless you said so. If you suspect that it was, investigate first.
      </p>
    </section>
  );
}
