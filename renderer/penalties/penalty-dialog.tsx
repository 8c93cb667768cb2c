import './penalties.css';
import { type ReactNode, useState } from 'react';
import type { Sanction } from '../../engine/core/policy';
import type { Draft } from '../../engine/floor/draft';
import type { Penalty } from '../../engine/floor/entry';
import { offencesElsewhere, priorsAt } from '../../engine/floor/offences';
import { enforcement, isHarsher, suggestPenalty } from '../../engine/floor/penalty';
import { POLICIES } from '../../engine/floor/policy';
import { LEVEL_WORDS, SANCTION_WORDS } from '../../engine/floor/words';
import { optionsOf, useBook, useJudge } from '../records';
import { Button, Dialog, Notice, Panel, Segmented, TextField } from '../ui';
import { type Approval, ApprovalFields } from './approval-fields';
import { ChargeFields, type Chosen } from './charge-fields';
import { OffenderField } from './offender-field';
import { PenaltyHistory } from './penalty-history';

interface Props {
  readonly draft: Draft;
  readonly onAdd: (penalty: Penalty) => void;
  readonly onClose: () => void;
}

export function PenaltyDialog({ draft, onAdd, onClose }: Props): ReactNode {
  const book = useBook();
  const judge = useJudge();
  const rules = enforcement(book, draft.game);
  const { edition } = POLICIES[draft.game];
  const seated = [
    ...new Map(draft.players.filter(({ id, name }) => id && name.trim()).map((player) => [player.id, player])).values(),
  ];

  // With a namesake still to be chosen, the other player is not the likely one.
  const [first] = draft.players.some(({ id, name }) => name && !id) ? [] : seated;
  const [offender, setOffender] = useState<Penalty['offender'] | undefined>(first && { ...first, spectator: false });
  const [charge, setCharge] = useState<Chosen>();
  const [departure, setDeparture] = useState<Sanction>();
  const [approval, setApproval] = useState<Approval>({
    approvedBy: judge.role === 'head' ? judge : undefined,
    reason: '',
  });
  const [comment, setComment] = useState('');

  const suggestion =
    charge && suggestPenalty(rules, { ...charge, day: draft.day }, priorsAt(book, draft, offender?.id ?? ''));
  const given = departure ?? suggestion?.standard;
  const departs = suggestion && given !== suggestion.standard;
  const { approvedBy } = approval;
  const reason = approval.reason.trim();
  const isReady = offender?.name.trim() && suggestion && (!departs || (approvedBy && reason));

  function add(): void {
    if (!isReady || !offender || !charge || !given) return;
    const { id, name, section } = charge.infraction;
    const { base, standard, basis } = suggestion;
    onAdd({
      id: crypto.randomUUID(),
      offender: { ...offender, name: offender.name.trim() },
      infraction: { id, name, section },
      circumstance: charge.circumstance,
      edition,
      base,
      standard,
      basis,
      given,
      departure: departs && approvedBy ? { approvedBy, reason } : null,
      comment: comment.trim(),
    });
    onClose();
  }

  const actions = (
    <>
      <span className="muted small grow row">
        {edition} · {LEVEL_WORDS[rules.level]}
        {book.event.settings ? '' : ' (no event is set up)'}
      </span>
      <Button onPress={onClose}>Cancel</Button>
      <Button type="submit" variant="primary" isDisabled={!isReady}>
        Add penalty
      </Button>
    </>
  );
  return (
    <Dialog title="Penalty" size="large" onClose={onClose} onSubmit={add} actions={actions}>
      <div className="with-aside penalty-layout">
        <div className="stack">
          <OffenderField
            seated={seated}
            value={offender}
            onChange={(person) => {
              setOffender(person);
              setDeparture(undefined);
            }}
          />
          <ChargeFields
            rules={rules}
            autoFocus={seated.length > 0}
            value={charge}
            onChange={(chosen) => {
              setCharge(chosen);
              setDeparture(undefined);
            }}
          />
          {suggestion && given && (
            <>
              <Notice tone={suggestion.standard === suggestion.base ? 'info' : 'warning'}>
                <strong>{SANCTION_WORDS[suggestion.standard]}.</strong> {suggestion.basis}
                {isHarsher(given, 'warning') && judge.role !== 'head' && ' Report it to the head judge.'}
              </Notice>
              {suggestion.doubt && <Notice tone="warning">{suggestion.doubt}</Notice>}
              <Segmented
                label="Penalty given"
                options={optionsOf(SANCTION_WORDS)}
                value={given}
                onChange={setDeparture}
              />
            </>
          )}
          {departs && <ApprovalFields value={approval} onChange={setApproval} />}
          <TextField label="Comment for the slip" value={comment} onChange={setComment} />
        </div>
        <Panel title={offender?.name.trim() ? `History of ${offender.name}` : 'History'}>
          <PenaltyHistory offences={offencesElsewhere(book, draft, offender?.id ?? '')} />
        </Panel>
      </div>
    </Dialog>
  );
}
