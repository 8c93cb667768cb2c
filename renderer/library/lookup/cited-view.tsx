import type { ReactNode } from 'react';
import { bookTitle } from '../../../engine/library/catalogue';
import { Notice } from '../../ui';
import { useAsk } from '../../use-ask';
import { useLibrary } from '../overview';
import type { CitedPlace } from './place';
import { Reader } from './reader';
import { Scroller, View } from './view';

/** The cited rule itself, or one with the same wording, or else our summary: never a namesake from another version. */
export function CitedView({ rule, summary }: CitedPlace): ReactNode {
  const { reply: found, error, isPending } = useAsk('library.cited', rule);
  const editions = useLibrary().sources.filter(({ game, format }) => game === rule.game && format === rule.book);
  const book = `${bookTitle(rule.game, rule.book)} ${rule.version}`;
  if (isPending) return <View title={book}>{null}</View>;
  if (found) {
    const notice = !found.exact && (
      <Notice>
        The library lacks {rule.number} of {book}. Rule {found.section} of this version has the same wording; the rules
        around it may differ.
      </Notice>
    );
    return <Reader document={found.document} section={found.section} notice={notice} />;
  }
  const own = editions.find(({ version }) => version === rule.version);
  const others = editions.filter((edition) => edition !== own).flatMap(({ version }) => version ?? []);
  return (
    <View title={book}>
      <Scroller>
        <article className="card-face">
          <h3>{rule.number}</h3>
          {summary && <p>{summary}</p>}
          {summary && <p className="muted small">Floorjudge’s summary, and not the official text.</p>}
        </article>
        <Notice tone="warning">
          {error ??
            (own
              ? `The library’s ${own.partial ? 'partial ' : ''}copy of ${book} lacks this rule.`
              : `${book} is not in the library.`)}{' '}
          {others.length > 0 &&
            `It has ${new Intl.ListFormat('en-GB').format(others)}, where this number may belong to a different rule. `}
          Download or import the missing version under Rules & cards.
        </Notice>
      </Scroller>
    </View>
  );
}
