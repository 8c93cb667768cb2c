import { type ReactNode, useState } from 'react';
import { groupBy } from '../../engine/core/groups';
import type { Player } from '../../engine/floor/entry';
import { dayAct, type Matter, upgradeAct } from '../../engine/floor/matters';
import { isHarsher } from '../../engine/floor/penalty';
import { minuteOf } from '../../engine/floor/time';
import { counted, SANCTION_WORDS } from '../../engine/floor/words';
import type { Act } from '../../engine/floor/write';
import { CallLink } from '../calls/call-link';
import { record, useJudge } from '../records';
import { Button, keyWords, Notice, toastError } from '../ui';
import { RivalsDialog, WaiveDialog } from './settling';

const SHOWN = 30;
const settle = (act: Act): Promise<void> => record(act).catch(toastError);
const comparison = (pairs: (readonly [Player, Player])[], same: boolean): Act => ({
  body: { type: 'players-compared', same, pairs: pairs.map(([kept, second]) => [kept.id, second.id]) },
});

export function Matters({ matters }: { readonly matters: readonly Matter[] }): ReactNode {
  const isHead = useJudge().role === 'head';
  if (matters.length === 0)
    return (
      <p className="muted">
        Nothing. After a merge, this lists rulings changed on two laptops, players entered twice, and upgrades that only
        the whole history shows.
      </p>
    );
  const pairs = matters.flatMap((matter) => (matter.kind === 'namesakes' ? [matter.players] : []));
  const ids = pairs.flat().map(({ id }) => id);
  // Where three records share a name, joining them all could make two people one.
  const counts = groupBy(ids, (id) => id);
  const plain = pairs.filter((pair) => pair.every(({ id }) => counts.get(id)?.length === 1));
  return (
    <>
      {!isHead && (
        <Notice>
          These are for the head judge. Press <kbd>{keyWords('Ctrl+J')}</kbd> to change who is at the laptop.
        </Notice>
      )}
      {plain.length > 1 && (
        <Button isDisabled={!isHead} onPress={() => settle(comparison(plain, true))}>
          Join all {plain.length} players who are listed twice
        </Button>
      )}
      <ul className="plain-list divided appeal-matters">
        {matters.slice(0, SHOWN).map((matter) => (
          <li key={keyOf(matter)}>
            <MatterView matter={matter} isDisabled={!isHead} />
          </li>
        ))}
      </ul>
      {matters.length > SHOWN && <p className="muted">And {counted(matters.length - SHOWN, 'more matter')}.</p>}
    </>
  );
}

function keyOf(matter: Matter): string {
  if (matter.kind === 'namesakes') return matter.players.map(({ id }) => id).join();
  return matter.kind === 'upgrade' ? matter.penalty.id : matter.kind + matter.call.id;
}

function MatterView({ matter, isDisabled }: { readonly matter: Matter; readonly isDisabled: boolean }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const button = (label: string, onPress: () => void): ReactNode => (
    <Button size="small" isDisabled={isDisabled} onPress={onPress}>
      {label}
    </Button>
  );
  switch (matter.kind) {
    case 'rivals':
      return (
        <>
          <strong>Changed on two laptops</strong>
          <p>
            <CallLink call={matter.call} /> was changed by{' '}
            {matter.call.rivals.map(({ judge }) => judge.name).join(' and by ')}.
          </p>
          <div className="row">{button('Compare and settle', () => setOpen(true))}</div>
          {isOpen && <RivalsDialog call={matter.call} onClose={() => setOpen(false)} />}
        </>
      );
    case 'placeholder':
      return (
        <>
          <strong>Placeholder</strong>
          <p>
            <CallLink call={matter.call} />: {matter.call.ruling.text}
          </p>
          {matter.candidates.length === 0 && (
            <p className="muted">
              No ruling at that table has arrived yet. Merge the laptop of {matter.call.ruledBy}, or correct the table.
            </p>
          )}
          {matter.candidates.map((call) => (
            <div key={call.id} className="row">
              <span className="grow muted">
                {minuteOf(call.details.openedAt)} {call.ruledBy}: {call.ruling.text}
              </span>
              <Button
                size="small"
                onPress={() => settle({ on: matter.call.id, body: { type: 'placeholder-joined', call: call.id } })}
              >
                Join
              </Button>
            </div>
          ))}
        </>
      );
    case 'namesakes':
      return (
        <>
          <strong>Entered twice?</strong>
          <p>{matter.players.map(({ name, vendorId }) => `${name} (${vendorId ?? 'no id'})`).join(' and ')}</p>
          <div className="row">
            {button('One player', () => settle(comparison([matter.players], true)))}
            {button('Two players', () => settle(comparison([matter.players], false)))}
          </div>
        </>
      );
    case 'day':
      return (
        <>
          <strong>Counted on the wrong day</strong>
          <p>
            <CallLink call={matter.call} /> is recorded on day {matter.call.details.day}, but its round was played on
            day {matter.day}. Upgrades count by the day.
          </p>
          <div className="row">
            {button(`Move it to day ${matter.day}`, () => settle(dayAct(matter.call, matter.day)))}
          </div>
        </>
      );
    case 'upgrade':
      return (
        <>
          <strong>
            {isHarsher(matter.due.standard, matter.penalty.given) ? 'Upgrade due' : 'Upgrade no longer due'}
          </strong>
          <p>
            {matter.penalty.offender.name} was given a {SANCTION_WORDS[matter.penalty.given]} for{' '}
            {matter.penalty.infraction.name} at <CallLink call={matter.call} />. {matter.due.basis}
          </p>
          <div className="row">
            {button(`Make it a ${SANCTION_WORDS[matter.due.standard]}`, () => settle(upgradeAct(matter)))}
            {button('Let it stand', () => setOpen(true))}
          </div>
          {isOpen && <WaiveDialog upgrade={matter} onClose={() => setOpen(false)} />}
        </>
      );
  }
}
