import { ArrowLeft, ArrowRight, X } from 'lucide-react';
import { type ReactNode, use } from 'react';
import { IconButton } from '../../ui';
import { LookupContext } from './place';

export interface ViewProps {
  readonly title: string;
  readonly actions?: ReactNode;
  readonly children: ReactNode;
}

/** The frame of whatever the look-up shows, with the way back. */
export function View({ title, actions, children }: ViewProps): ReactNode {
  const { back, forward, close } = use(LookupContext);
  return (
    <section aria-label={title} className="lookup-view">
      <div className="lookup-bar">
        <IconButton icon={ArrowLeft} label="Back" isDisabled={!back} onPress={back} />
        <IconButton icon={ArrowRight} label="Forward" isDisabled={!forward} onPress={forward} />
        <h2 className="grow">{title}</h2>
        {actions}
        {close && <IconButton icon={X} label="Close" onPress={close} />}
      </div>
      {children}
    </section>
  );
}

/** Text with a paragraph for each line. */
export function Paragraphs({
  text,
  render,
}: {
  readonly text: string;
  readonly render?: (line: string) => ReactNode;
}): ReactNode {
  // biome-ignore lint/suspicious/noArrayIndexKey: lines can repeat, and are never reordered
  return text.split('\n').map((line, at) => line && <p key={at}>{render ? render(line) : line}</p>);
}

/** The scrolling part of a view. It takes focus, so that the keyboard can scroll it. */
export function Scroller({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
    <div tabIndex={0} className="lookup-scroller">
      <div className="lookup-column">{children}</div>
    </div>
  );
}
