import type { ReactNode } from 'react';
import { Button as BareButton } from 'react-aria-components';
import type { Unread } from '../../../engine/core/result';
import { withoutRewording, withRewording } from '../../../engine/entry/edit';
import { inRulesNotation } from '../../../engine/library/card-view';
import { Button } from '../../ui';
import { useBench } from '../bench';
import { RewordDialog } from './RewordDialog';

/** The very words that were not understood, and what the judge can do about them. */
export function UnreadText({ unread }: { readonly unread: readonly Unread[] }): ReactNode {
  const { isEditable, edit, show } = useBench();
  const harmless = unread.filter(({ matters }) => !matters).length;
  return (
    <>
      {unread
        .filter(({ matters }) => matters)
        .map(({ card, text }) => (
          <div key={card + text} className="unread">
            <p>
              <strong>{card}</strong>, not understood: <mark>{inRulesNotation(text)}</mark>
            </p>
            {isEditable && (
              <div className="row">
                <Button size="small" onPress={() => show(<RewordDialog card={card} text={text} />)}>
                  Reword…
                </Button>
                <Button size="small" onPress={() => edit((draft) => withRewording(draft, { card, text, as: null }))}>
                  Set aside
                </Button>
              </div>
            )}
          </div>
        ))}
      {harmless > 0 && (
        <p className="muted small">
          {harmless === 1 ? 'One sentence was' : `${harmless} sentences were`} not understood and cannot matter here:
          see Cards.
        </p>
      )}
    </>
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
