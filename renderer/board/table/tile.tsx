import { Link2, RotateCw, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Outcome } from '../../../engine/scenario/result';
import { Badge } from '../../ui';
import { useBench } from '../bench';
import { isChanged, traitValues } from '../traits';
import type { Piece } from './pieces';

const SIZE_TRAIT = /^(might|power|toughness)$/;

export interface TileProps {
  readonly piece: Piece;
  /** Every piece in play, among which are those attached to this one. */
  readonly all: readonly Piece[];
  readonly derivations: Outcome['derivations'];
}

export function Tile({ piece, all, derivations }: TileProps): ReactNode {
  const { roster, selected, select } = useBench();
  const values = traitValues(derivations[piece.id]);
  const sizes = values.filter(({ trait }) => SIZE_TRAIT.test(trait));
  const printedSize = sizes.map(({ printed }) => printed).join('/');
  const isResized = sizes.some(isChanged);
  const isAltered = values.some((value) => isChanged(value) && !SIZE_TRAIT.test(value.trait));
  const others = all.filter(({ id }) => id !== piece.id);
  const attachments = others.filter(({ attachedTo }) => attachedTo === piece.id);

  return (
    <div className="tile-stack">
      <button
        type="button"
        className={`tile ${piece.isTurned ? 'turned' : ''}`}
        aria-pressed={selected === piece.id}
        onClick={() => select(piece.id)}
      >
        <span className="tile-head">
          {piece.attachedTo && <Link2 role="img" aria-label="attached" size={13} />}
          <strong>
            {piece.name} <span className="muted">{roster.find(({ id }) => id === piece.id)?.ordinal}</span>
          </strong>
          {piece.size && (
            <span className={`tile-size ${isResized ? 'changed' : ''}`}>
              {isResized && /\d/.test(printedSize) && (
                <span className="tile-printed">
                  <span className="visually-hidden">printed </span>
                  {printedSize}
                  <span className="visually-hidden">, now</span>
                  <span aria-hidden>→</span>
                </span>
              )}{' '}
              {piece.size}
            </span>
          )}
        </span>
        <span className="tile-foot">
          {piece.typeLine && (
            <span className={`tile-types ${isAltered ? 'changed' : ''}`}>
              {isAltered && <Sparkles role="img" aria-label="changed from printed" size={12} />}
              {[piece.card && `Printed as ${piece.card}`, piece.typeLine, piece.keywords.join(', ')]
                .filter(Boolean)
                .join(' · ')}
            </span>
          )}
          {piece.marks.length > 0 && (
            <span className="tile-marks">
              {piece.isTurned && <RotateCw aria-hidden size={13} />}
              {piece.marks.map((mark) => (
                <Badge key={mark} tone={mark.endsWith('damage') ? 'danger' : 'neutral'}>
                  {mark}
                </Badge>
              ))}
            </span>
          )}
        </span>
      </button>
      {attachments.map((attachment) => (
        <Tile key={attachment.id} piece={attachment} all={others} derivations={derivations} />
      ))}
    </div>
  );
}
