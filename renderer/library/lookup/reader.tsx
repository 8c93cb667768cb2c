import { BookX } from 'lucide-react';
import { type ReactNode, use, useMemo } from 'react';
import { Link, ListBox, ListBoxItem } from 'react-aria-components';
import { fullTitle } from '../../../engine/library/catalogue';
import { isContentsEntry, pagesOf } from '../../../engine/library/documents/sections';
import type { OpenDocument } from '../../../engine/library/rule-search';
import type { Section } from '../../../engine/library/source';
import { newerVersion } from '../../../engine/library/staleness';
import { EmptyState, Notice } from '../../ui';
import { useAsk } from '../../use-ask';
import { useLibrary } from '../overview';
import { LookupContext, type RulePlace } from './place';
import { RuleActions } from './rule-actions';
import { linksIn, RuleText } from './rule-text';
import { Scroller, View } from './view';

export interface ReaderProps extends Omit<RulePlace, 'kind'> {
  /** Stays in view above the text. */
  readonly notice?: ReactNode;
}

export function Reader({ document, ...props }: ReaderProps): ReactNode {
  const { reply, error, isPending } = useAsk('library.document', document);
  if (reply && !isPending) return <OpenReader open={reply} {...props} />;
  return <View title="Rules">{error && <EmptyState icon={BookX} title={error} />}</View>;
}

const reveal = (element: HTMLElement | null): void => element?.scrollIntoView({ block: 'nearest' });

function OpenReader({
  open,
  section,
  notice,
}: Omit<ReaderProps, 'document'> & { readonly open: OpenDocument }): ReactNode {
  const { summary, sections } = open;
  const { go } = use(LookupContext);
  const newer = newerVersion(summary, useLibrary().sources);
  const pages = useMemo(() => pagesOf(sections), [sections]);
  const linkTo = useMemo(() => linksIn(open), [open]);
  const selected = sections.find(({ id }) => id === section) ?? sections[0];
  const page = pages.find((each) => selected && each.includes(selected));
  if (!selected || !page) return null;
  const select = (id: string): void => go({ kind: 'rule', document: summary.id, section: id });
  return (
    <View title={fullTitle(summary)} actions={<RuleActions {...open} selected={selected} />}>
      <div className="reader-notices">
        {notice}
        {summary.partial && <Notice tone="warning">This copy is partial. {summary.partial}</Notice>}
        {newer && (
          <Notice tone="warning">This is not the latest version: there is {newer}, whose numbers may differ.</Notice>
        )}
      </div>
      <div className="reader">
        <Contents sections={sections} current={page.findLast(isContentsEntry)?.id} onSelect={select} />
        <Scroller key={page[0]?.id}>
          {page.map((each) => (
            <div
              key={each.id}
              ref={each === selected ? reveal : undefined}
              aria-current={each === selected || undefined}
              className={`reader-rule depth-${Math.min(each.depth, 5)}`}
            >
              {each.number !== null && (
                <Link className="reader-number numeric" onPress={() => select(each.id)}>
                  {each.number}
                </Link>
              )}
              <div className="grow">
                {each.heading && (
                  <h3>
                    {each.number === null ? <Link onPress={() => select(each.id)}>{each.heading}</Link> : each.heading}
                  </h3>
                )}
                <RuleText text={each.text} format={summary.format} linkTo={linkTo} />
              </div>
            </div>
          ))}
          <NextPage next={pages[pages.indexOf(page) + 1]?.[0]} onSelect={select} />
        </Scroller>
      </div>
    </View>
  );
}

const labelOf = ({ id, number, heading }: Section): string => [number, heading].filter(Boolean).join(' ') || id;

function NextPage({ next, onSelect }: { readonly next?: Section; readonly onSelect: (id: string) => void }): ReactNode {
  if (!next) return null;
  return (
    <Link className="lookup-link reader-next" onPress={() => onSelect(next.id)}>
      Next: {labelOf(next)}
    </Link>
  );
}

interface ContentsProps {
  readonly sections: readonly Section[];
  readonly current: string | undefined;
  readonly onSelect: (id: string) => void;
}

function Contents({ sections, current, onSelect }: ContentsProps): ReactNode {
  return (
    <ListBox aria-label="Contents" className="reader-contents" onAction={(id) => onSelect(String(id))}>
      {sections.filter(isContentsEntry).map((entry) => (
        <ListBoxItem key={entry.id} id={entry.id} textValue={entry.heading ?? ''} className={`depth-${entry.depth}`}>
          <span
            ref={entry.id === current ? reveal : undefined}
            className={entry.id === current ? 'current' : undefined}
          >
            {labelOf(entry)}
          </span>
        </ListBoxItem>
      ))}
    </ListBox>
  );
}
