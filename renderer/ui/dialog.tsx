import { X } from 'lucide-react';
import type { FormEvent, ReactNode } from 'react';
import { Dialog as AriaDialog, Form, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { IconButton } from './button';

export interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  /** Runs on Enter in a field, or on a button of type `submit`. */
  readonly onSubmit?: () => void;
  /** The buttons at the foot, the main one last. */
  readonly actions?: ReactNode;
  readonly size?: 'medium' | 'large';
  readonly children: ReactNode;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, onClose, onSubmit, actions, size = 'medium', children }: DialogProps): ReactNode {
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    // React would bubble this through the portal, to a form that the dialog was opened from.
    event.stopPropagation();
    onSubmit?.();
  };
  return (
    // A stray click outside must not throw away what was typed into a form.
    <ModalOverlay isOpen isDismissable={!onSubmit} onOpenChange={onClose} className="dialog-overlay">
      <Modal className={`dialog ${size}`}>
        <AriaDialog>
          <Form onSubmit={submit}>
            <div className="dialog-head">
              <Heading slot="title">{title}</Heading>
              <IconButton icon={X} label="Close" onPress={onClose} excludeFromTabOrder />
            </div>
            <div className="dialog-body">{children}</div>
            {actions && <div className="dialog-actions">{actions}</div>}
          </Form>
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}
