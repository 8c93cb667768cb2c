import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Slider, SliderThumb, SliderTrack } from 'react-aria-components';
import type { TimelineMoment } from '../../../engine/scenario/explore-types';
import { Badge, IconButton } from '../../ui';
import { useAsk } from '../../use-ask';
import { useBench } from '../bench';
import { Waiting } from '../steps/waiting';
import { BoardTable } from '../table/board-table';
import type { ObjectState } from '../table/pieces';
import { Log } from '../why/log';
import { spaced } from '../words';
import { SearchDialog } from './search-dialog';

export function TimelineDialog(): ReactNode {
  const { draft } = useBench();
  return (
    <SearchDialog title="Timeline" search={useAsk('engine.timeline', draft)}>
      {(moments) => <Timeline moments={moments} />}
    </SearchDialog>
  );
}

function Timeline({ moments }: { readonly moments: readonly TimelineMoment[] }): ReactNode {
  const { result } = useBench();
  const [at, setAt] = useState(0);
  const moment = moments[at];
  if (!moment || !result) return <p>This board cannot be run on today’s cards.</p>;

  // The buttons stay enabled at the ends, since a disabled one would drop the focus.
  const last = moments.length - 1;
  const entries = result.log.slice(moments[at - 1]?.seq ?? 0, moment.seq);
  return (
    <>
      <div className="row">
        <IconButton icon={ChevronLeft} variant="secondary" label="Earlier" onPress={() => setAt(Math.max(0, at - 1))} />
        <Slider
          aria-label="Moment"
          className="timeline-slider grow"
          maxValue={Math.max(1, last)}
          isDisabled={last === 0}
          value={at}
          onChange={setAt}
        >
          <SliderTrack className="timeline-track">
            <SliderThumb autoFocus className="timeline-thumb" />
          </SliderTrack>
        </Slider>
        <IconButton
          icon={ChevronRight}
          variant="secondary"
          label="Later"
          onPress={() => setAt(Math.min(last, at + 1))}
        />
        <span className="muted numeric">
          {at + 1} of {moments.length}
        </span>
      </div>
      <div className="timeline">
        <BoardTable moment={{ ...moment, objects: moment.objects as Readonly<Record<string, ObjectState>> }} />
        <section aria-label="At this moment" aria-live="polite" className="stack">
          <p>
            <span className="label">State</span> <Badge tone="info">{spaced(moment.state)}</Badge>
          </p>
          {entries.length > 0 && <Log entries={entries} />}
          <Waiting board={moment} />
        </section>
      </div>
    </>
  );
}
