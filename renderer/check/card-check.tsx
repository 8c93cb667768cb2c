import './check.css';
import { Layers, LayoutGrid } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { CardDesign } from '../../engine/check/types';
import { LIMITS } from '../../engine/core/fields';
import type { GameName, Scenario } from '../../engine/scenario/types';
import { openExample } from '../calls/examples';
import { Button, EmptyState, Notice, Panel, Segmented, TextField, toastError } from '../ui';
import { useAsk } from '../use-ask';
import { Verdict } from './verdict';

const GAMES = [
  { id: 'magic', label: 'Magic' },
  { id: 'riftbound', label: 'Riftbound' },
] as const;

const USUAL_TYPE: Readonly<Record<GameName, string>> = { magic: 'Enchantment', riftbound: 'Unit' };

/** Outlives the screen, so that the text is still there after a look at its board. */
let lastDesign: CardDesign = { game: 'magic', type: USUAL_TYPE.magic, text: '' };

/** A designer's board is no real call, so it opens among the examples. */
function openBoard(scenario: Scenario): void {
  openExample({ title: 'Card check', question: '', scenario }).catch(toastError);
}

export function CardCheck(): ReactNode {
  const [design, setDesign] = useState(lastDesign);
  const edit = (change: Partial<CardDesign>): void => {
    lastDesign = { ...design, ...change };
    setDesign(lastDesign);
  };
  const { reply, answered, error } = useAsk('engine.check', design.text.trim() && design.type.trim() ? design : null);
  const check = reply && !('status' in reply) ? reply : undefined;
  const fault = error ?? (reply && 'status' in reply ? reply.error : undefined);
  const toBoard = check && (
    <Button size="small" icon={LayoutGrid} onPress={() => openBoard(check.board)}>
      Put it on a board
    </Button>
  );
  return (
    <div className="card-check">
      <Panel title="Your card">
        <div className="stack">
          <Segmented
            label="Game"
            options={GAMES}
            value={design.game}
            onChange={(game) => edit({ game, type: USUAL_TYPE[game] })}
          />
          <TextField
            label="Name, if its text uses it"
            value={design.name ?? ''}
            maxLength={200}
            onChange={(name) => edit({ name })}
          />
          <TextField label="Type line" value={design.type} maxLength={200} onChange={(type) => edit({ type })} />
          <TextField
            label="Rules text"
            rows={7}
            value={design.text}
            maxLength={LIMITS.text}
            onChange={(text) => edit({ text })}
          />
        </div>
      </Panel>
      <Panel title="In the layers" actions={toBoard}>
        {fault && <Notice tone="danger">{fault}</Notice>}
        {check && answered && <Verdict game={answered.game} check={check} onBoard={openBoard} />}
        {!check && !fault && (
          <EmptyState icon={Layers} title="Type a card's text">
            You will see which layer each part acts in, and whether it can see what it looks for.
          </EmptyState>
        )}
      </Panel>
    </div>
  );
}
