import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  Text,
  UNSTABLE_Toast as Toast,
  UNSTABLE_ToastContent as ToastContent,
  UNSTABLE_ToastRegion as ToastRegion,
} from 'react-aria-components';
import { IconButton } from '../ui';
import { TONE_ICONS } from '../ui/notice';
import { toastQueue } from '../ui/toast';

export function Toasts(): ReactNode {
  return (
    <ToastRegion queue={toastQueue} className="toasts">
      {({ toast }) => {
        const Icon = TONE_ICONS[toast.content.tone];
        return (
          <Toast toast={toast} className={`toast tone-${toast.content.tone}`}>
            <Icon aria-hidden size={18} />
            <ToastContent className="grow">
              <Text slot="title">{toast.content.message}</Text>
            </ToastContent>
            <IconButton slot="close" icon={X} label="Dismiss" size="small" />
          </Toast>
        );
      }}
    </ToastRegion>
  );
}
