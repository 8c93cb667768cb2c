import type { ReactNode } from 'react';
import { Button as BareButton } from 'react-aria-components';
import type { Unread } from '../../../engine/core/result';
import { withoutRewording, withRewording } from '../../../engine/entry/edit';
import { inRulesNotation } from '../../../engine/library/card-view';
import { Button, useShortcut } from '../../ui';
import { useBench } from '../bench';
import { RewordDialog } from './reword-dialog';

/** The very words that were not understood, and what the judge can do about them. */
export function UnreadText({ unread }: { readonly unread: readonly Unread[] }): ReactNode {
  const { isEditable, edit, show } = useBench();
  const doubts = unread.filter(({ matters }) => matters);
  const setAside = ({ card, text }: Unread): void => edit((draft) => withRewording(draft, { card, text, as: null }));
  useShortcut('Alt+A', () => doubts[0] && setAside(doubts[0]));
  return doubts.map((doubt, index) => (
    <div key={doubt.card + doubt.text} className="unread">
      {doubt.isCaveat ? (
        <p>
          <strong>{doubt.card}:</strong> {inRulesNotation(doubt.text)}
        </p>
      ) : (
        <p>
          <strong>{doubt.card}</strong>, not understood: <mark>{inRulesNotation(doubt.text)}</mark>
        </p>
      )}
      {isEditable && (
        <div className="row">
          {!doubt.isCaveat && (
            <Button size="small" onPress={() => show(<RewordDialog card={doubt.card} text={doubt.text} />)}>
              Reword…
            </Button>
          )}
          <Button size="small" keys={index === 0 ? 'Alt+A' : undefined} onPress={() => setAside(doubt)}>
            {doubt.isCaveat ? 'Confirm that it changes nothing' : 'Set aside'}
          </Button>
        </div>
      )}
    </div>
  ));
}

export function Harmless({ unread }: { readonly unread: readonly Unread[] }): ReactNode {
  const count = unread.filter(({ matters }) => !matters).length;
  if (count === 0) return null;
  return (
    <p className="muted small">
      {count === 1 ? 'One sentence was' : `${count} sentences were`} not understood and cannot matter here: see Cards.
    </p>
  );
}

/** The answer rests on these, so they stay beside it. */
export function Rewordings(): ReactNode {
  const { draft, isEditable, edit } = useBench();
  return draft.rewordings?.map((rewording) => (
    <p key={rewording.card + rewording.text} className="small">
      <strong>{rewording.card}:</strong> “{inRulesNotation(rewording.text)}”{' '}
      {rewording.as === null ? 'was set aside by the judge.' : `was reworded by the judge as “${rewording.as}”`}{' '}
      {isEditable && (
        <BareButton className="link" onPress={() => edit((before) => withoutRewording(before, rewording))}>
          Restore
        </BareButton>
      )}
    </p>
  ));
}
