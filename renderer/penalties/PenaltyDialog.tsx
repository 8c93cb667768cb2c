import './penalties.css';
import { type ReactNode, useMemo, useState } from 'react';
import type { Sanction } from '../../engine/core/policy';
import type { Draft } from '../../engine/floor/draft';
import { LIMITS, type Penalty } from '../../engine/floor/entry';
import { keptId } from '../../engine/floor/event';
import {
  asPrior,
  circumstancesAt,
  enforcement,
  isHarsher,
  offencesByPerson,
  priorsOf,
  suggestPenalty,
} from '../../engine/floor/penalty';
import { findInfraction, POLICIES } from '../../engine/floor/policy';
import { compareTimes } from '../../engine/floor/time';
import { FAMILY_WORDS, LEVEL_WORDS, SANCTION_WORDS } from '../../engine/floor/words';
import { optionsOf, useBook, useJudge } from '../records';
import { Button, ComboBox, Dialog, Notice, Panel, Segmented, Select, TextField } from '../ui';
import { OffenderField } from './OffenderField';
import { PenaltyHistory } from './PenaltyHistory';

interface Props {
  readonly draft: Draft;
  readonly onAdd: (penalty: Penalty) => void;
  readonly onClose: () => void;
}

const USUAL = 'None of these';

export function PenaltyDialog({ draft, onAdd, onClose }: Props): ReactNode {
  const book = useBook();
  const judge = useJudge();
  const { game, day } = draft;
  const rules = enforcement(book, game);
  const { edition, infractions } = POLICIES[game];
  const seated = [
    ...new Map(draft.players.filter(({ id, name }) => id && name.trim()).map((player) => [player.id, player])).values(),
  ];
  const headJudges = book.event.judges.filter(({ role }) => role === 'head');

  const [offender, setOffender] = useState<Penalty['offender'] | undefined>(
    seated[0] && { ...seated[0], spectator: false },
  );
  const [charge, setCharge] = useState<{ id: string; circumstance: string | null }>();
  const [departure, setDeparture] = useState<Sanction>();
  const [approver, setApprover] = useState(judge.role === 'head' ? judge.id : null);
  const [reason, setReason] = useState('');
  const [comment, setComment] = useState('');

  const everyone = useMemo(() => offencesByPerson(book), [book]);
  const history = (everyone.get(keptId(book.event, offender?.id ?? '')) ?? []).filter(
    ({ call }) => call.id !== draft.id,
  );
  // A slip or a correction is judged by what came before it, not by what the player did later.
  const earlier = history.filter(
    ({ call }) =>
      (draft.purpose === 'rule' && !draft.fromSlip) || compareTimes(call.details.openedAt, draft.openedAt) <= 0,
  );
  const inThisCall = draft.penalties
    .filter((penalty) => penalty.offender.id === offender?.id)
    .map((penalty) => asPrior(penalty, day));
  const infraction = charge && findInfraction(game, charge.id);
  const circumstance = charge?.circumstance ?? null;
  const suggestion =
    infraction && suggestPenalty(rules, { infraction, circumstance, day }, [...priorsOf(earlier, game), ...inThisCall]);
  const given = departure ?? suggestion?.standard;
  const departs = suggestion && given !== suggestion.standard;
  const approvedBy = headJudges.find(({ id }) => id === approver);
  const isReady = offender?.name.trim() && suggestion && (!departs || (approvedBy && reason.trim()));

  function change(changed: typeof charge): void {
    setCharge(changed);
    setDeparture(undefined);
  }
  function add(): void {
    if (!isReady || !offender || !infraction || !given) return;
    const { id, name, section } = infraction;
    const { base, standard, basis } = suggestion;
    const approval = departs && approvedBy ? { approvedBy, reason: reason.trim() } : null;
    onAdd({
      id: crypto.randomUUID(),
      offender: { ...offender, name: offender.name.trim() },
      infraction: { id, name, section },
      circumstance,
      edition,
      base,
      standard,
      basis,
      given,
      departure: approval,
      comment: comment.trim(),
    });
    onClose();
  }

  const circumstances = infraction ? circumstancesAt(rules.level, infraction).map(({ when }) => when) : [];
  const options = useMemo(
    () =>
      infractions.map(({ id, name, family, section }) => ({
        id,
        label: name,
        detail: `${FAMILY_WORDS[family]} · ${section}`,
      })),
    [infractions],
  );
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
          <ComboBox
            label="Infraction"
            autoFocus={seated.length > 0}
            options={options}
            description={infraction?.summary}
            value={charge?.id ?? null}
            onChange={(id) => change(id === null ? undefined : { id: String(id), circumstance: null })}
          />
          {charge && circumstances.length > 0 && (
            <Select
              label="Circumstances"
              options={[USUAL, ...circumstances].map((id) => ({ id, label: id }))}
              value={circumstance ?? USUAL}
              onChange={(when) => change({ ...charge, circumstance: when === USUAL ? null : when })}
            />
          )}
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
          {departs && (
            <div className="fields">
              <Select
                label="Head judge who approved"
                className="penalty-approver"
                options={headJudges.map(({ id, name }) => ({ id, label: name }))}
                value={approver}
                onChange={setApprover}
                error={headJudges.length === 0 ? 'Add the head judge under Event first.' : undefined}
              />
              <TextField
                label="Reason for departing"
                className="grow"
                maxLength={LIMITS.text}
                value={reason}
                onChange={setReason}
              />
            </div>
          )}
          <TextField label="Comment for the slip" maxLength={LIMITS.text} value={comment} onChange={setComment} />
        </div>
        <Panel title={offender?.name.trim() ? `History of ${offender.name}` : 'History'}>
          <PenaltyHistory offences={history} />
        </Panel>
      </div>
    </Dialog>
  );
}
