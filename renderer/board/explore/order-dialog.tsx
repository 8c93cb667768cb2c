import type { ReactNode } from 'react';
import { listOf } from '../../../engine/core/describer/english';
import type { OrderVerdict } from '../../../engine/scenario/explore-types';
import { Notice } from '../../ui';
import { useAsk } from '../../use-ask';
import { useBench } from '../bench';
import { Alternative } from './alternative';
import { SearchDialog } from './search-dialog';

export function OrderDialog(): ReactNode {
  const search = useAsk('engine.order', useBench().draft);
  return (
    <SearchDialog title="Does the order matter?" search={search}>
      {(verdict) => <Verdict {...verdict} />}
    </SearchDialog>
  );
}

function Verdict({ matters, questions, orders, pieces, tried, complete, unanswered }: OrderVerdict): ReactNode {
  const isUnsure = useBench().result?.status === 'unsure';
  const doubt = unanswered
    ? 'No difference up to the open question. Answer it, and ask again.'
    : (isUnsure || !complete) && 'No order that was tried made a difference.';
  return (
    <>
      {isUnsure && <Notice tone="warning">Some text was not understood, and the orders were tried without it.</Notice>}
      {matters ? (
        <Notice tone="warning">
          <p className="answer-first">The order matters. Ask the players:</p>
          {questions.map((question) => (
            <p key={question}>{question}</p>
          ))}
        </Notice>
      ) : (
        <Notice tone={doubt ? 'info' : 'success'}>
          <p className="answer-first">{doubt || 'The order makes no difference.'}</p>
        </Notice>
      )}
      <ul aria-label="Other orders" className="alternatives plain-list">
        {orders.map(({ description, scenario, differences }) => (
          <Alternative
            key={description}
            given={[description]}
            follows={differences}
            draft={scenario}
            useLabel="It was this order"
          />
        ))}
      </ul>
      <p className="muted small">
        {tried > 1 ? `${tried} orders were tried, of ${listOf(pieces)}.` : 'There was no other order to try.'}{' '}
        Responses, combat and the end of a turn stay in place.{' '}
        {!complete && 'There were too many to try them all, so the search was cut short.'}
      </p>
    </>
  );
}
