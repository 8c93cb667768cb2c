import type { ReactNode } from 'react';
import { Link } from 'react-aria-components';
import { RULEBOOKS, type RuleReference, referenceTo } from '../../engine/library/catalogue';
import type { DocumentFormat } from '../../engine/library/source';
import type { GameName } from '../../engine/scenario/types';
import { LookupDialog } from './lookup';
import { useLibrary } from './overview';
import { lookUp } from './quick-search';

export interface CitationLinkProps {
  readonly game: GameName;
  readonly book?: DocumentFormat;
  readonly citation: { readonly number: string; readonly version: string; readonly summary?: string };
  readonly children?: ReactNode;
}

export function CitationLink({ game, book = 'rules', citation, children }: CitationLinkProps): ReactNode {
  const { number, version, summary } = citation;
  const open = (): void => lookUp({ game, start: { kind: 'cited', rule: { game, book, version, number }, summary } });
  return (
    <Link className="lookup-link numeric" onPress={open}>
      <span title={summary}>{children ?? number}</span>
    </Link>
  );
}

/** A rule that was attached to a ruling. One from an article that this library lacks is plain text. */
export function AttachedRuleLink({ rule }: { readonly rule: RuleReference }): ReactNode {
  const label = `${rule.document} ${rule.number}`;
  const rulebook = RULEBOOKS.find(({ title }) => title === rule.document);
  const article = useLibrary().sources.find((source) => {
    const { document, version } = referenceTo(source, rule.number);
    return document === rule.document && version === rule.version;
  });
  if (rulebook) {
    return (
      <CitationLink game={rulebook.game} book={rulebook.book} citation={rule}>
        {label}
      </CitationLink>
    );
  }
  if (!article) return label;
  return (
    <Link
      className="lookup-link"
      onPress={() => lookUp({ start: { kind: 'rule', document: article.id, section: rule.number } })}
    >
      {label}
    </Link>
  );
}

export interface RulePickerProps {
  readonly game?: GameName;
  readonly onPick: (rule: RuleReference) => void;
  readonly onClose: () => void;
}

/** Open for as long as it is rendered. It closes itself once a rule is picked. */
export function RulePicker({ game, onPick, onClose }: RulePickerProps): ReactNode {
  const pick = (rule: RuleReference): void => {
    onPick(rule);
    onClose();
  };
  return <LookupDialog game={game} onAttach={pick} onClose={onClose} />;
}

export function lookUpCard(game: GameName, name: string): void {
  lookUp({ game, start: { kind: 'card', game, name } });
}
