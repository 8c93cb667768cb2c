import { type ReactNode, use, useState } from 'react';
import { Link } from 'react-aria-components';
import { fullTitle } from '../../../engine/library/catalogue';
import type { RuleChange } from '../../../engine/library/documents/compare';
import { Badge, Checkbox, Notice, type Tone } from '../../ui';
import { useAsk } from '../../use-ask';
import { useLibrary } from '../overview';
import { type ComparePlace, LookupContext } from './place';
import { Scroller, View } from './view';

const TONES: Record<RuleChange['kind'], Tone> = {
  reworded: 'info',
  added: 'success',
  removed: 'danger',
  renumbered: 'neutral',
};
const MARKS = { kept: 'span', added: 'ins', removed: 'del' } as const;

export function CompareView({ older, newer }: ComparePlace): ReactNode {
  const { reply = [], error, isPending } = useAsk('library.compare', { older, newer });
  const [withRenumbered, setWithRenumbered] = useState(false);
  const { sources } = useLibrary();
  const { go } = use(LookupContext);
  const [before, after] = [older, newer].map((id) => sources.find((source) => source.id === id));
  if (!before || !after) return <View title="One of these versions is no longer in the library">{null}</View>;
  // What a partial copy lacks was not necessarily added or removed.
  const isKnown = ({ kind }: RuleChange): boolean =>
    !(kind === 'added' && before.partial) && !(kind === 'removed' && after.partial);
  const changes = isPending ? [] : reply.filter(isKnown);
  const tally = Object.keys(TONES).map((kind) => `${changes.filter((change) => change.kind === kind).length} ${kind}`);
  const link = (document: string, section: string | null): ReactNode =>
    section !== null && (
      <Link className="lookup-link numeric" onPress={() => go({ kind: 'rule', document, section })}>
        {section}
      </Link>
    );
  return (
    <View
      title={`${fullTitle(before)} to ${after.version}`}
      actions={
        <Checkbox isSelected={withRenumbered} onChange={setWithRenumbered}>
          Show renumbered rules
        </Checkbox>
      }
    >
      <Scroller>
        <Notice tone={error ? 'danger' : 'info'}>
          {error ?? (isPending ? 'Comparing…' : `${tally.join(', ')}. Rules are paired by their wording.`)}{' '}
          {(before.partial || after.partial) && 'One copy is partial, so what it lacks is left out.'}
        </Notice>
        {changes
          .filter(({ kind }) => withRenumbered || kind !== 'renumbered')
          .map((change) => (
            <article key={`${change.before} ${change.after}`} className="compare-change">
              <div className="row">
                <Badge tone={TONES[change.kind]}>{change.kind}</Badge>
                {change.before !== change.after && link(older, change.before)}
                {change.before && change.after && change.before !== change.after && '→'}
                {link(newer, change.after)}
              </div>
              <p>
                {change.wording.map(({ text, change: mark }, at) => {
                  const Mark = MARKS[mark];
                  // biome-ignore lint/suspicious/noArrayIndexKey: the runs of one wording never move
                  return <Mark key={at}>{text}</Mark>;
                })}
              </p>
            </article>
          ))}
      </Scroller>
    </View>
  );
}
