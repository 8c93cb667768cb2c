import { memo, type ReactNode } from 'react';
import type { Citation } from '../../../engine/core/result';
import type { GameName, GameResult } from '../../../engine/scenario/types';
import { CitationLink } from '../../library';
import { useBench } from '../bench';

export function Rules({ result }: { readonly result: GameResult }): ReactNode {
  return (
    <div className="stack">
      <dl className="terms">
        {result.citations.map(({ number, summary }) => (
          <div key={number}>
            <dt>
              <Cited rules={[number]} />
            </dt>
            <dd>{summary}</dd>
          </div>
        ))}
      </dl>
      <p className="muted small">
        Summaries are in Floorjudge’s own words. {result.versions.rules} · engine {result.versions.engine}
      </p>
    </div>
  );
}

/** Takes plain values, so that the many links that an edit leaves alone are not redrawn. */
const RuleLink = memo(function RuleLink({ game, ...citation }: Citation & { readonly game: GameName }) {
  return <CitationLink game={game} citation={citation} />;
});

/** Rule numbers, each opening the rule itself or, where the library lacks it, our summary. */
export function Cited({ rules }: { readonly rules: readonly string[] }): ReactNode {
  const { draft, result } = useBench();
  return [...new Set(rules)].map((number) => {
    const citation = result?.citations.find((each) => each.number === number);
    return (
      <span key={number} className="cited">
        {citation ? <RuleLink game={draft.game} {...citation} /> : number}
      </span>
    );
  });
}
