import { CircleCheck, CircleDot, Info, type LucideIcon, OctagonAlert, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

export type Tone = 'neutral' | 'info' | 'success' | 'warning' | 'danger';

/** Each tone has a shape as well as a colour. */
export const TONE_ICONS: Readonly<Record<Tone, LucideIcon>> = {
  neutral: CircleDot,
  info: Info,
  success: CircleCheck,
  warning: TriangleAlert,
  danger: OctagonAlert,
};

interface Props {
  readonly tone?: Tone;
  readonly children: ReactNode;
}

export function Notice({ tone = 'info', children }: Props): ReactNode {
  const Icon = TONE_ICONS[tone];
  return (
    <div role={tone === 'danger' ? 'alert' : 'status'} className={`notice tone-${tone}`}>
      <Icon aria-hidden size={18} />
      <div className="grow">{children}</div>
    </div>
  );
}

export function Badge({ tone = 'neutral', children }: Props): ReactNode {
  return <span className={`badge tone-${tone}`}>{children}</span>;
}
