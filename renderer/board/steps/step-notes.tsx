import type { ReactNode } from 'react';
import { Button } from 'react-aria-components';
import { listOf } from '../../../engine/core/describer/english';
import { groupBy } from '../../../engine/core/groups';
import type { Answers, Offerer } from '../../../engine/core/scenario';
import type { Step } from '../../../engine/entry/draft';
import { withoutAnswers } from '../../../engine/entry/edit';
import { labelOf, type Roster } from '../../../engine/entry/roster';
import { Badge } from '../../ui';
import { useBench } from '../bench';
import { MissedTriggerPolicy } from '../missed-trigger-policy';

/** What a step's wording leaves out: that it is held, what was chosen or missed, and what became of it. */
export function StepNotes({ step, number }: { readonly step: Step; readonly number: number }): ReactNode {
  const { result, roster } = useBench();
  const stoppedHere = result?.step === number;
  return (
    <div className="step-notes">
      {stoppedHere && result.status === 'illegal' && <Badge tone="danger">not allowed</Badge>}
      {result?.choice?.step === number && <Badge tone="info">needs a choice</Badge>}
      {number > (result?.step ?? Infinity) && <Badge>not reached</Badge>}
      {step.anyway && <Badge tone="warning">a mistake</Badge>}
      {step.hold && <Badge>{'attack' in step || 'combat' in step ? 'before damage' : 'held for a response'}</Badge>}
      {Boolean(step.miss?.length) && (
        <span className="muted small">
          Missed: {listOf(step.miss?.map((id) => labelOf(roster, id)) ?? [])}. <MissedTriggerPolicy />
        </span>
      )}
      <Chosen answers={step} number={number} />
    </div>
  );
}

export function Chosen({ answers, number }: { readonly answers: Answers; readonly number: number }): ReactNode {
  const { roster, isEditable, edit } = useBench();
  const { divide = {}, decline = [], ...lists } = answers.choose ?? {};
  const name = (value: Offerer | number): string =>
    typeof value === 'object' ? `${name(value.source)} (${name(value.by)})` : labelOf(roster, String(value));
  const shares = (points: readonly string[]): string[] =>
    Array.from(groupBy(points, name), ([to, { length }]) => `${length} to ${to}`);
  const values = [
    ...(answers.answers ?? []).map(({ kind, source, values }) =>
      number === 0 && kind === 'fact' && /^\d+$/.test(values.join())
        ? factText(source, values.join(), roster)
        : (kind === 'divide' ? shares(values) : values.map(name)).join(', ') || 'none',
    ),
    ...Object.values(lists).flat().map(name),
    ...decline.map((source) => `not ${name(source)}`),
    ...Object.entries(divide).map(([id, amount]) => `${amount} to ${name(id)}`),
  ];
  if (values.length === 0) return null;
  return (
    <span className="muted small">
      {number === 0 ? 'Given' : 'Chose'}: {values.join('; ')}{' '}
      {isEditable && (
        <Button className="link" onPress={() => edit((draft) => withoutAnswers(draft, number))}>
          Change
        </Button>
      )}
    </span>
  );
}

/** A fact's key is its holder and what is counted, or else the words for a kind of card. */
function factText(key: string, value: string, roster: Roster): string {
  const [, holder, what] = /^(.*): (life|points|xp|runes|hand|deck|\S+ counters)$/.exec(key) ?? [];
  return holder
    ? `${labelOf(roster, holder)}, ${what} ${value}`
    : `nothing missing of ${key.replace(/^(.*): (.*)/, '$2 ($1)')}`;
}
