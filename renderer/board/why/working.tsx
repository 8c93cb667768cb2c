import { Ban } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { capitalised } from '../../../engine/core/describer/english';
import type { DerivationLine, TraitChange } from '../../../engine/core/result';
import { labelOf } from '../../../engine/entry/roster';
import type { GameResult } from '../../../engine/scenario/types';
import { useBench } from '../bench';
import { Chip } from '../chip';
import { isChanged, traitValues } from '../traits';
import { spaced } from '../words';
import { Log } from './log';
import { Cited } from './rules';
import { State } from './state';

/** The table already shows these, unless an effect has changed them. */
const EVIDENT: ReadonlySet<string> = new Set(['name', 'controller']);

/** Why the selected object is as it is: each layer's effects, and those that did not apply. */
export function Working({ result }: { readonly result: GameResult }): ReactNode {
  const { selected } = useBench();
  if (selected === undefined) return <Log entries={result.log} />;
  return <ObjectWorking key={selected} id={selected} result={result} />;
}

function ObjectWorking({ id, result }: { readonly id: string; readonly result: GameResult }): ReactNode {
  const { roster } = useBench();
  const [trait, setTrait] = useState<string>();
  const lines = result.derivations[id] ?? [];
  const object = result.objects[id];
  const events = result.log.filter(({ objects, source }) => objects.includes(id) || source === id);
  const concerns = (change: TraitChange): boolean => trait === undefined || change.trait === trait;
  const shown = lines.filter(({ applied, changes }) => !applied || trait === undefined || changes.some(concerns));
  // Among the printed values, those that some effect goes on to change are the ones worth a line.
  const touched = new Set(
    lines.flatMap(({ layer, changes }) => (layer === 'printed' ? [] : changes.map((change) => change.trait))),
  );
  const isTelling = (change: TraitChange): boolean =>
    trait === undefined ? touched.has(change.trait) : concerns(change);

  return (
    <div className="working">
      <div className="row wrap">
        <h3>{capitalised(labelOf(roster, id))}</h3>
        {traitValues(lines)
          .filter((value) => isChanged(value) || !EVIDENT.has(value.trait))
          .map((value) => (
            <Chip
              key={value.trait}
              className={`small ${isChanged(value) ? 'changed' : ''}`}
              isOn={trait === value.trait}
              onPress={() => setTrait(trait === value.trait ? undefined : value.trait)}
            >
              {capitalised(spaced(value.trait))} <strong>{value.now || 'none'}</strong>
            </Chip>
          ))}
      </div>
      <ol aria-label="Layers" className="plain-list">
        {shown.map((line, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: the lines hold no state
          <Line key={index} line={line} changes={line.changes.filter(isTelling)} />
        ))}
      </ol>
      {object && <State object={object} />}
      {events.length > 0 && (
        <>
          <h3>What happened to it</h3>
          <Log entries={events} />
        </>
      )}
    </div>
  );
}

function Line({
  line,
  changes,
}: {
  readonly line: DerivationLine;
  readonly changes: readonly TraitChange[];
}): ReactNode {
  const { layer, source, effect, applied, note, rules } = line;
  const isPrinted = layer === 'printed';
  return (
    <li className="working-line">
      <span className="working-layer">{/^\d/.test(layer) ? `Layer ${layer}` : capitalised(layer)}</span>
      <div>
        {isPrinted ? (
          changes.length === 0 && <span className="muted">As printed.</span>
        ) : (
          <p>
            <strong>{source}:</strong> <span className="muted">{effect}</span> <Cited rules={rules} />
          </p>
        )}
        {changes.map(({ trait, before, after }) => (
          <p key={trait} className="working-change">
            <span>{capitalised(spaced(trait))}</span>
            <Change before={before} after={after} />
          </p>
        ))}
        {applied ? (
          note && <p className="muted small">{note}</p>
        ) : (
          <p className="working-stopped small">
            <Ban aria-hidden size={13} /> <strong>Does not apply.</strong> {note}
          </p>
        )}
      </div>
    </li>
  );
}

/** Past this many characters, a list that only grew is not written out twice. */
const LONG_LIST = 60;

function Change({ before, after }: Omit<TraitChange, 'trait'>): ReactNode {
  const hasGrown =
    before !== null && before.length > LONG_LIST && after.length > before.length && after.startsWith(before);
  return (
    <span>
      {before !== null && <span className="muted">{hasGrown ? 'gains' : `${before || 'none'} →`} </span>}
      <strong>{(hasGrown ? after.slice(before.length).replace(/^[,;] /, '') : after) || 'none'}</strong>
    </span>
  );
}
