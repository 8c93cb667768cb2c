import './hall.css';
import { BookDown, Laptop, QrCode, Smartphone, Wifi, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { ROLE_WORDS } from '../../engine/floor/words';
import type { DeviceStatus, Hosting, Joined } from '../../main/hall/channels';
import { ask } from '../bridge';
import { importDropped } from '../library/sources/jobs';
import { openEvent, RecordDialog, useAction, useBook } from '../records';
import { useShared } from '../shared-state';
import { Badge, Button, IconButton, Notice, Panel, Select } from '../ui';
import { useAsk } from '../use-ask';
import { Applicants } from './applicants';
import { ClockWarning, Freshness, isSkewed, skewWords, timeOf } from './freshness';
import { InvitationDialog } from './invitation-dialog';
import { JoinDialog } from './join-dialog';
import { hall } from './status';

type Shown = 'host' | 'join' | 'invite' | undefined;

export function HallPanel(): ReactNode {
  const status = useShared(hall);
  const { id, event } = useBook();
  const [shown, show] = useState<Shown>();
  const close = (): void => show((now) => (now === shown ? undefined : now));
  const invite = (): Promise<void> => ask('hall.invite').then(() => show('invite'));
  const elsewhere =
    status.mode !== 'off' &&
    status.event !== id &&
    (status.mode === 'hosting' || status.link === 'live') &&
    status.event;
  return (
    <Panel
      title="The hall’s network"
      actions={status.mode !== 'off' && <span className="muted small">{status.address}</span>}
    >
      {status.problem && <Notice tone="warning">{status.problem}</Notice>}
      {elsewhere && (
        <Notice>
          It is another event that is shared.{' '}
          <Button size="small" onPress={() => openEvent(elsewhere)}>
            Open it
          </Button>
        </Notice>
      )}
      {status.mode === 'off' && (
        <p className="muted">
          One laptop can host this event for judges’ phones and laptops, on the hall’s Wi-Fi or its own hotspot. It
          needs no internet.
        </p>
      )}
      {status.mode === 'hosting' && shown !== 'invite' && !elsewhere && <Applicants applicants={status.applicants} />}
      {status.mode === 'hosting' && <Devices {...status} />}
      {status.mode === 'joined' && <Membership {...status} />}
      <div className="row wrap">
        {status.mode === 'hosting' ? (
          <Button icon={QrCode} isDisabled={Boolean(elsewhere)} onPress={invite}>
            Add devices
          </Button>
        ) : (
          <>
            <Button icon={Wifi} isDisabled={!event.settings || event.settings.practice} onPress={() => show('host')}>
              {status.mode === 'off' ? 'Host this event' : 'Take over as host'}
            </Button>
            <Button onPress={() => show('join')}>{status.mode === 'off' ? 'Join a host' : 'Join another host'}</Button>
          </>
        )}
        {status.mode !== 'off' && (
          <Button variant="quiet" onPress={() => ask('hall.stop')}>
            {status.mode === 'hosting' ? 'Stop hosting' : 'Leave'}
          </Button>
        )}
      </div>
      {shown === 'host' && <HostDialog event={id} onHosting={invite} onClose={close} />}
      {shown === 'join' && <JoinDialog onClose={close} />}
      {shown === 'invite' && status.mode === 'hosting' && <InvitationDialog status={status} onClose={close} />}
    </Panel>
  );
}

function HostDialog({
  event,
  onHosting,
  onClose,
}: {
  readonly event: string;
  readonly onHosting: () => Promise<void>;
  readonly onClose: () => void;
}): ReactNode {
  const { reply: networks = [], isPending } = useAsk('hall.addresses', undefined);
  const [chosen, choose] = useState<string>();
  const address = chosen ?? networks[0]?.address ?? '';
  return (
    <RecordDialog
      title="Host this event"
      confirm="Start hosting"
      isDisabled={!address}
      onConfirm={() => ask('hall.host', { event, address }).then(onHosting)}
      onClose={onClose}
    >
      {address && (
        <Select
          label="Network"
          options={networks.map(({ address, network }) => ({ id: address, label: `${network} (${address})` }))}
          value={address}
          onChange={choose}
        />
      )}
      {!address && !isPending && (
        <Notice tone="warning">This laptop is on no local network. Join the hall’s Wi-Fi, or turn on a hotspot.</Notice>
      )}
      <p>
        Nothing of the event is served to a device until you admit it. If the system’s firewall asks, allow Floorjudge.
        Keep this laptop open and plugged in.
      </p>
    </RecordDialog>
  );
}

function Devices({ devices }: Hosting): ReactNode {
  const [removing, setRemoving] = useState<DeviceStatus>();
  const { judges } = useBook().event;
  return (
    <>
      {devices.length === 0 && <p className="muted">No device has been admitted yet.</p>}
      <ul className="plain-list divided" aria-label="Devices">
        {devices.map((device) => {
          const { id, kind, isInTouch, heardAt, skew } = device;
          const { name, role } = judges.find((judge) => judge.id === device.judge.id) ?? device.judge;
          const Icon = kind === 'phone' ? Smartphone : Laptop;
          return (
            <li key={id} className="row">
              <Icon aria-hidden size={16} />
              <p className="grow">
                {name} <span className="muted small">{ROLE_WORDS[role]}</span>{' '}
                {isSkewed(skew) && <Badge tone="warning">Clock {skewWords(skew)}</Badge>}
              </p>
              <Badge tone={isInTouch ? 'success' : 'neutral'}>
                {isInTouch ? 'Live' : heardAt ? `Last heard ${timeOf(heardAt)}` : 'Not heard'}
              </Badge>
              <IconButton
                size="small"
                icon={X}
                label={`Remove the ${kind} of ${name}`}
                onPress={() => setRemoving(device)}
              />
            </li>
          );
        })}
      </ul>
      {removing && (
        <RecordDialog
          title={`Remove the ${removing.kind} of ${removing.judge.name}?`}
          confirm="Remove"
          isDangerous
          onConfirm={() => ask('hall.remove', { id: removing.id })}
          onClose={() => setRemoving(undefined)}
        >
          <p>
            It is shut out at once.{' '}
            {removing.kind === 'phone'
              ? 'It forgets the event when it next reaches this laptop, with anything that it has not sent.'
              : 'It keeps the copy of the event that it has.'}
          </p>
        </RecordDialog>
      )}
    </>
  );
}

function Membership(status: Joined): ReactNode {
  const [, navigate] = useLocation();
  const fetching = useAction(async () => {
    const pack = new File([await ask('hall.library')], 'The host’s library');
    navigate('/library/sources');
    await importDropped([pack]);
  });
  if (status.link === 'waiting')
    return (
      <p>
        <strong className="hall-number numeric">{status.number}</strong> Show this number to the host, who will admit
        you.
      </p>
    );
  return (
    <>
      <Freshness status={status} />
      <ClockWarning skew={status.skew} />
      <div className="row">
        <Button icon={BookDown} isDisabled={status.link === 'cut' || fetching.isPending} onPress={() => fetching.run()}>
          {fetching.isPending ? 'Fetching…' : 'Fetch the host’s library'}
        </Button>
      </div>
      {fetching.problem && <Notice tone="danger">{fetching.problem}</Notice>}
    </>
  );
}
