import { useState } from 'react';
import { IS_PHONE } from '../../device';
import { Button, IS_MAC, keyWords } from '../../ui';
import './lookup.css';
import { BookOpen } from 'lucide-react';
import type { KeyboardEvent, ReactNode } from 'react';
import { Dialog, Modal, ModalOverlay } from 'react-aria-components';
import type { RuleReference } from '../../../engine/library/catalogue';
import type { GameName } from '../../../engine/scenario/types';
import { EmptyState } from '../../ui';
import { CardView } from './card-view';
import { CitedView } from './cited-view';
import { CompareView } from './compare-view';
import { LookupContext, type Place, useTrail } from './place';
import { Reader } from './reader';
import { SearchPane } from './search-pane';

export interface LookupProps {
  readonly start?: Place;
  /** The game that the search starts narrowed to. */
  readonly game?: GameName;
  readonly onAttach?: ((rule: RuleReference) => void) | null;
  readonly onClose?: () => void;
}

function Shown({ place }: { readonly place: Place | undefined }): ReactNode {
  switch (place?.kind) {
    case 'card':
      return <CardView {...place} />;
    case 'rule':
      return <Reader {...place} />;
    case 'cited':
      return <CitedView {...place} />;
    case 'compare':
      return <CompareView {...place} />;
    default:
      return (
        <EmptyState icon={BookOpen} title="Look anything up">
          Type part of a card’s name, a rule’s number or a few words; spelling need not be exact. <kbd>Enter</kbd> opens
          the first result, and <kbd>{keyWords('Alt+←')}</kbd> goes back.
        </EmptyState>
      );
  }
}

/** The search beside whatever it has opened. */
export function Lookup({ start, game, onAttach = null, onClose }: LookupProps): ReactNode {
  const trail = useTrail(start);
  // A phone has room for the results or for what they open, and shows whichever changed last.
  const [searchedFrom, setSearchedFrom] = useState<Place>();
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowLeft: trail.back, ArrowRight: trail.forward }[event.key];
    // In a Mac's text, those keys move by a word.
    if (!event.altKey || !step || (IS_MAC && event.target instanceof HTMLInputElement && event.target.value)) return;
    event.preventDefault();
    event.stopPropagation();
    step();
  };
  return (
    <LookupContext value={{ ...trail, attach: onAttach, close: onClose }}>
      <div
        className={searchedFrom === trail.place ? 'lookup searching' : 'lookup'}
        onInput={() => setSearchedFrom(trail.place)}
        onKeyDownCapture={onKeyDown}
      >
        <SearchPane game={game} />
        {IS_PHONE && onClose && searchedFrom === trail.place && <Button onPress={onClose}>Close</Button>}
        <Shown place={trail.place} />
      </div>
    </LookupContext>
  );
}

/** The look-up over the current screen, which keeps whatever the judge was writing. */
export function LookupDialog(props: LookupProps & { readonly onClose: () => void }): ReactNode {
  return (
    <ModalOverlay isOpen isDismissable onOpenChange={props.onClose} className="dialog-overlay">
      <Modal className="dialog lookup-dialog">
        <Dialog aria-label="Look up">
          <Lookup {...props} />
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}
