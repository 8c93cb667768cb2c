import type { ReactNode } from 'react';
import { encode } from 'uqr';
import type { Hosting } from '../../main/hall/channels';
import { ask } from '../bridge';
import { Button, Dialog } from '../ui';
import { Applicants } from './applicants';
import { timeOf } from './freshness';

function QrCode({ text }: { readonly text: string }): ReactNode {
  const { data, size } = encode(text, { border: 4 });
  const path = data.flatMap((row, y) => row.flatMap((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : []))).join('');
  return (
    <svg
      role="img"
      aria-label="The link as a QR code"
      viewBox={`0 0 ${size} ${size}`}
      className="hall-code"
      shapeRendering="crispEdges"
    >
      <path d={path} />
    </svg>
  );
}

export function InvitationDialog({
  status: { invitation, applicants, fingerprint, address },
  onClose,
}: {
  readonly status: Hosting;
  readonly onClose: () => void;
}): ReactNode {
  const actions = (
    <>
      <Button onPress={() => ask('hall.invite')}>New code</Button>
      <Button variant="primary" onPress={onClose}>
        Done
      </Button>
    </>
  );
  return (
    <Dialog title="Add devices" size="large" onClose={onClose} actions={actions}>
      <Applicants applicants={applicants} />
      {invitation ? (
        <div className="hall-invitation">
          <QrCode text={invitation.link} />
          <div className="stack">
            <p className="hall-link numeric">{invitation.link}</p>
            <p className="muted small">It works until {timeOf(invitation.expiresAt)}. Keep it from players’ eyes.</p>
            <h3>A phone</h3>
            <ol className="fix-steps">
              <li>Join this laptop’s Wi-Fi, and scan the code.</li>
              <li>
                It warns that the connection is not private, because this laptop made its own certificate. Check that
                the warning names {address.replace(/:.*/, '')}.
              </li>
              <li>
                In Safari, tap <b>Show Details</b> and <b>visit this website</b>. In Chrome, tap <b>Advanced</b> and{' '}
                <b>Proceed</b>.
              </li>
              <li>
                Give your name, and show the host the number. If the warning ever comes again, stop and tell the host.
              </li>
            </ol>
            <h3>A laptop</h3>
            <p>
              Under Event, press <b>Join a host</b> and type the link.
            </p>
            <p className="muted small written">
              To be sure of the certificate, view it from the warning. Its SHA-256 fingerprint is{' '}
              {fingerprint.replaceAll(':', ' ')}
            </p>
          </div>
        </div>
      ) : (
        <p>The code has expired, or too many wrong ones were tried. Make a new one.</p>
      )}
    </Dialog>
  );
}
