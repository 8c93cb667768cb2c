import type { ReactNode } from 'react';
import { Button, Dialog, DialogTrigger, Popover } from 'react-aria-components';
import type { GameResult } from '../../../engine/scenario/types';
import { useBench } from '../bench';

export function Rules({ result }: { readonly result: GameResult }): ReactNode {
  return (
    <div className="stack">
      <dl className="citations">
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

/** Rule numbers, each opening to say what the rule is. */
export function Cited({ rules }: { readonly rules: readonly string[] }): ReactNode {
  const { result } = useBench();
  return [...new Set(rules)].map((number) => (
    <DialogTrigger key={number}>
      <Button className="cited" aria-label={`Rule ${number}`}>
        {number}
      </Button>
      <Popover className="popover" offset={4}>
        <Dialog aria-label={`Rule ${number}`} className="cited-rule">
          <strong>{number}</strong>
          <p>{result?.citations.find((citation) => citation.number === number)?.summary}</p>
        </Dialog>
      </Popover>
    </DialogTrigger>
  ));
}
