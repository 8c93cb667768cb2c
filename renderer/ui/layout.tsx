import { type ReactNode, useId } from 'react';

export interface RegionProps {
  readonly title: string;
  /** Shown at the far end of the title's line. */
  readonly actions?: ReactNode;
  readonly className?: string;
  readonly children: ReactNode;
}

/** A whole screen. */
export function Page({ title, actions, className = '', children }: RegionProps): ReactNode {
  return (
    <div className={`page ${className}`}>
      <div className="page-head">
        <h1>{title}</h1>
        {actions}
      </div>
      {children}
    </div>
  );
}

/** A titled box within a screen, and a landmark for screen readers. */
export function Panel({ title, actions, className = '', children }: RegionProps): ReactNode {
  const id = useId();
  return (
    <section aria-labelledby={id} className={`panel ${className}`}>
      <div className="panel-head">
        <h2 id={id}>{title}</h2>
        {actions}
      </div>
      <div className="panel-body">{children}</div>
    </section>
  );
}
