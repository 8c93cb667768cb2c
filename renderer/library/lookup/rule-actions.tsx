import { Bookmark, BookmarkCheck, GitCompareArrows, Paperclip } from 'lucide-react';
import { type ReactNode, use } from 'react';
import { fullTitle, referenceTo, sameDocument } from '../../../engine/library/catalogue';
import { withSubrules, wordingOf } from '../../../engine/library/documents/sections';
import type { OpenDocument } from '../../../engine/library/rule-search';
import type { Section } from '../../../engine/library/source';
import { Button, IconButton, Menu, toast } from '../../ui';
import { useLibrary } from '../overview';
import { isSameBookmark, toggleBookmark, useBookmarks } from './bookmarks';
import { LargeType } from './large-type';
import { LookupContext } from './place';
import { Paragraphs } from './view';

/** What can be done with the rule that is selected in the reader. */
export function RuleActions({ summary, sections, selected }: OpenDocument & { readonly selected: Section }): ReactNode {
  const { attach, go } = use(LookupContext);
  const editions = useLibrary().sources.filter((source) => sameDocument(source, summary));
  const title = fullTitle(summary);
  const mark = { document: title, section: selected.id, label: wordingOf(selected).slice(0, 120) };
  const isMarked = useBookmarks().some((each) => isSameBookmark(each, mark));
  const own = editions.findIndex(({ id }) => id === summary.id);
  const comparisons = editions.flatMap(({ id, version }, at) => {
    const pair = at > own ? { older: id, newer: summary.id } : { older: summary.id, newer: id };
    return at === own ? [] : { label: `Compare with ${version}`, onAction: () => go({ kind: 'compare', ...pair }) };
  });
  const attachSelected = (): void => {
    attach?.(referenceTo(summary, selected.id));
    toast(`Attached ${selected.id} to the ruling.`);
  };
  return (
    <>
      {comparisons.length > 0 && (
        <Menu actions={comparisons}>
          <IconButton icon={GitCompareArrows} label="Compare versions" />
        </Menu>
      )}
      <IconButton
        icon={isMarked ? BookmarkCheck : Bookmark}
        label={isMarked ? 'Remove the bookmark' : 'Bookmark'}
        onPress={() => toggleBookmark(mark)}
      />
      <LargeType title={selected.id}>
        <p className="muted">{title}</p>
        {withSubrules(sections, selected.id).map((section) => (
          <article key={section.id}>
            <h3>{[section.number, section.heading].filter(Boolean).join(' ')}</h3>
            <Paragraphs text={section.text} />
          </article>
        ))}
      </LargeType>
      {attach && (
        <Button variant="primary" icon={Paperclip} onPress={attachSelected}>
          Attach {selected.number ?? 'this'}
        </Button>
      )}
    </>
  );
}
