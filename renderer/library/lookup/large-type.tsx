import { ALargeSmall, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Dialog, DialogTrigger, Modal, ModalOverlay } from 'react-aria-components';
import { Button, IconButton } from '../../ui';

/** A button that fills the screen with a card or rule alone, to turn towards a player. */
export function LargeType({ title, children }: { readonly title: string; readonly children: ReactNode }): ReactNode {
  return (
    <DialogTrigger>
      <Button icon={ALargeSmall}>Large type</Button>
      <ModalOverlay className="large-type">
        <Modal>
          <Dialog aria-label={`${title} in large type`}>
            <IconButton icon={X} label="Close" size="large" slot="close" />
            <div className="large-type-text">{children}</div>
          </Dialog>
        </Modal>
      </ModalOverlay>
    </DialogTrigger>
  );
}
