import { BookOpen, Flag, Wrench, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { MissedTrigger } from '../../engine/core/result';
import type { Draft } from '../../engine/floor/draft';
import { LIMITS, type Penalty } from '../../engine/floor/entry';
import { extensionFor } from '../../engine/floor/extension';
import { findInfraction } from '../../engine/floor/policy';
import { REMEDY_WORDS } from '../../engine/floor/words';
import { deferred } from '../deferred';
import { RulePicker } from '../library';
import { PenaltyList } from '../penalties/penalty-list';
import { changeDraft, optionsOf, useBook, useIsOpening, useJudge, useNow } from '../records';
import { Button, ComboBox, IconButton, NumberField, Select, useShortcut } from '../ui';
import { attachRule } from './attach';
import { FixSteps } from './fix-steps';
import { StrayPenalties } from './stray-penalties';

/** The parts of a ruling that the floor judge and the judge on appeal both fill in. */

const PenaltyDialog = deferred(async () => (await import('../penalties/penalty-dialog')).PenaltyDialog);

const GuideDialog = deferred(async () => (await import('../guide/guide-dialog')).GuideDialog);

interface Props {
  readonly draft: Draft;
}

export function ExtensionField({ draft }: Props): ReactNode {
  const suggested = extensionFor(useBook(), draft, useNow());
  // A suggestion that moved on with the clock would overwrite what the judge is typing.
  const [held, setHeld] = useState<number>();
  return (
    <NumberField
      label="Extension (min)"
      className="narrow"
      minValue={0}
      maxValue={LIMITS.minutes}
      value={draft.extension ?? held ?? suggested}
      onFocusChange={(isFocused) => setHeld(isFocused ? suggested : undefined)}
      onChange={(minutes) => changeDraft(draft.id, { extension: Number.isNaN(minutes) ? null : minutes })}
    />
  );
}

export function RemedyFields({ draft: { id, remedy } }: Props): ReactNode {
  const { judges } = useBook().event;
  const judge = useJudge();
  const ownApproval = judge.role === 'floor' ? null : judge.name;
  return (
    <>
      <Select
        label="Remedy"
        className="call-remedy"
        options={optionsOf(REMEDY_WORDS)}
        value={remedy.kind}
        onChange={(kind) =>
          changeDraft(id, {
            remedy: {
              guide: remedy.guide,
              kind,
              approvedBy: kind === 'none' ? null : (remedy.approvedBy ?? ownApproval),
            },
          })
        }
      />
      {remedy.kind !== 'none' && (
        <ComboBox
          label="Approved by"
          className="call-kind"
          allowsCustomValue
          options={judges.map(({ id, name }) => ({ id, label: name }))}
          inputValue={remedy.approvedBy ?? ''}
          onInputChange={(name) => changeDraft(id, { remedy: { ...remedy, approvedBy: name.trimStart() || null } })}
        />
      )}
    </>
  );
}

export function PenaltyButton({ draft }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  // A penalty is suggested from the whole history, or not at all.
  const isOpening = useIsOpening();
  useShortcut('Ctrl+P', () => setOpen(true));
  function add(penalty: Penalty): void {
    const family = findInfraction(draft.game, penalty.infraction.id)?.family ?? 'rules';
    const kind = draft.kind !== 'rules' ? draft.kind : family === 'unsporting' ? 'conduct' : family;
    changeDraft(draft.id, { penalties: [...draft.penalties, penalty], kind });
  }
  return (
    <>
      <Button icon={Flag} keys="Ctrl+P" onPress={() => setOpen(true)}>
        Penalty
      </Button>
      {isOpen && !isOpening && <PenaltyDialog draft={draft} onAdd={add} onClose={() => setOpen(false)} />}
    </>
  );
}

export function GuideButton({ draft, missed }: Props & { readonly missed?: MissedTrigger }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const isOpening = useIsOpening();
  useShortcut('Ctrl+G', () => setOpen(true));
  return (
    <>
      <Button icon={Wrench} keys="Ctrl+G" onPress={() => setOpen(true)}>
        Guide
      </Button>
      {isOpen && !isOpening && <GuideDialog draft={draft} missed={missed} onClose={() => setOpen(false)} />}
    </>
  );
}

export function RuleButton({ draft: { id, game } }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={BookOpen} onPress={() => setOpen(true)} aria-label="Attach a rule">
        Rule
      </Button>
      {isOpen && <RulePicker game={game} onPick={(rule) => attachRule(id, rule)} onClose={() => setOpen(false)} />}
    </>
  );
}

/** The penalties and rules that a draft carries, each with a way to take it off. */
export function Attachments({ draft }: Props): ReactNode {
  const { id, penalties, rules } = draft;
  const remove = (penalty: Penalty): void =>
    changeDraft(id, { penalties: penalties.filter((other) => other !== penalty) });
  return (
    <>
      <FixSteps remedy={draft.remedy} />
      <PenaltyList
        penalties={penalties}
        action={(penalty) => (
          <IconButton
            icon={X}
            label={`Remove the penalty for ${penalty.offender.name}`}
            onPress={() => remove(penalty)}
          />
        )}
      />
      <StrayPenalties draft={draft} />
      {rules.length > 0 && (
        <div className="row wrap">
          <span className="label">Rules</span>
          {rules.map((rule) => (
            <Button
              key={`${rule.document} ${rule.number}`}
              size="small"
              icon={X}
              aria-label={`Detach rule ${rule.number}`}
              onPress={() => changeDraft(id, { rules: rules.filter((other) => other !== rule) })}
            >
              {rule.number}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
