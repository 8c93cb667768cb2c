import { type ReactNode, use } from 'react';
import { Link } from 'react-aria-components';
import { coreRulesOn } from '../../../engine/library/documents/editions';
import { runsOf } from '../../../engine/library/documents/references';
import type { OpenDocument } from '../../../engine/library/rule-search';
import { LookupContext, type Place } from './place';
import { Paragraphs } from './view';

export type LinkTo = (number: string) => Place | undefined;

/** A reference leads within its document; a Riftbound FAQ's lead to the Core Rules of its own day. */
export function linksIn({ summary, sections }: OpenDocument): LinkTo {
  const { id, game, format, date } = summary;
  const version = game === 'riftbound' && format === 'faq' && date ? coreRulesOn(date) : undefined;
  if (version) return (number) => ({ kind: 'cited', rule: { game: 'riftbound', book: 'rules', version, number } });
  const numbers = new Set(sections.map(({ number }) => number));
  return (number) => (numbers.has(number) ? { kind: 'rule', document: id, section: number } : undefined);
}

export interface RuleTextProps {
  readonly text: string;
  readonly format: OpenDocument['summary']['format'];
  readonly linkTo: LinkTo;
}

/** The policy guides divide an infraction under these. */
const SUBHEADING = /^(Definition|Examples?|Philosophy|Additional Remedy|Upgrade|Downgrade)$/;

export function RuleText({ text, format, linkTo }: RuleTextProps): ReactNode {
  const { go } = use(LookupContext);
  const render = (line: string): ReactNode => {
    if (SUBHEADING.test(line)) return <strong>{line}</strong>;
    return runsOf(line, format === 'faq' ? 'rules' : format, (number) => linkTo(number) !== undefined).map((run) => {
      const place = run.number && linkTo(run.number);
      if (!place) return run.text;
      return (
        <Link key={run.at} className="lookup-link" onPress={() => go(place)}>
          {run.text}
        </Link>
      );
    });
  };
  return <Paragraphs text={text} render={render} />;
}
