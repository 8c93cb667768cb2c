import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LiftedPenalty } from '../../engine/floor/call';
import type { Penalty, Ruling } from '../../engine/floor/entry';
import { slipText } from '../../engine/floor/penalty';
import { remedyWords, ruleWords } from '../../engine/floor/words';
import { AttachedRuleLink } from '../library';
import { PenaltyList } from '../penalties/penalty-list';
import { Facts } from '../records';
import { Button, toast } from '../ui';
import { FixSteps } from './fix-steps';

interface Props {
  readonly ruling: Ruling;
  readonly lifted?: readonly LiftedPenalty[];
  /** Who signs a penalty's slip. Left out, no slip is offered. */
  readonly signer?: (penalty: Penalty) => string;
}

export function RulingView({ ruling: { text, penalties, remedy, rules }, lifted, signer }: Props): ReactNode {
  const copy = (slip: string): Promise<void> => navigator.clipboard.writeText(slip).then(() => toast('Slip copied'));
  const slip =
    signer &&
    ((penalty: Penalty) => (
      <Button size="small" icon={Copy} onPress={() => copy(slipText(penalty, signer(penalty)))}>
        Copy slip
      </Button>
    ));
  return (
    <>
      {text && <p className="written call-text">{text}</p>}
      <FixSteps remedy={remedy} />
      <PenaltyList penalties={penalties} lifted={lifted} action={slip} />
      {(remedy.kind !== 'none' || rules.length > 0) && (
        <Facts
          facts={{
            Remedy: remedy.kind !== 'none' && remedyWords(remedy),
            Rules: rules.length > 0 && (
              <span className="row wrap">
                {rules.map((rule) => (
                  <AttachedRuleLink key={ruleWords(rule)} rule={rule} />
                ))}
              </span>
            ),
          }}
        />
      )}
    </>
  );
}
