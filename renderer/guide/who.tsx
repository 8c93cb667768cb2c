import { type ReactNode, useState } from 'react';
import type { Draft } from '../../engine/floor/draft';
import type { Penalty } from '../../engine/floor/entry';
import type { Parties } from '../../engine/floor/guide/verdict';
import { seatLetter } from '../../engine/floor/words';
import { OffenderField } from '../penalties/offender-field';
import { Button } from '../ui';
import { Keyed } from './keyed';

type Offender = Penalty['offender'];

/** Undefined where that seat has no name. The opponent is the next player in turn order. */
export function partiesAt({ players }: Draft, seat: number): Parties | undefined {
  const at = (index: number): Offender | undefined => {
    const { id = '', name = '' } = players[index] ?? {};
    return id && name.trim() ? { id, name: name.trim(), spectator: false } : undefined;
  };
  const player = at(seat);
  return player && { player, opponent: at((seat + 1) % Math.max(2, players.length)) };
}

interface Props {
  readonly draft: Draft;
  readonly onChoose: (parties: Parties) => void;
  readonly onBack: () => void;
}

export function Who({ draft, onChoose, onBack }: Props): ReactNode {
  const seated = draft.players.flatMap((_, seat) => {
    const parties = partiesAt(draft, seat);
    return parties ? { key: seatLetter(seat), label: parties.player?.name ?? '', choose: () => onChoose(parties) } : [];
  });
  const [isTyping, setTyping] = useState(seated.length === 0);
  const [other, setOther] = useState<Offender>();
  const goOn = (): void => onChoose({ player: other?.name.trim() ? { ...other, name: other.name.trim() } : undefined });
  return (
    <div className="stack">
      <p className="guide-question">Who did it?</p>
      {isTyping ? (
        <div
          className="stack"
          onKeyDownCapture={({ key, target }) =>
            key === 'Enter' &&
            target instanceof HTMLInputElement &&
            !target.hasAttribute('aria-activedescendant') &&
            goOn()
          }
        >
          <OffenderField seated={[]} value={other} onChange={setOther} />
          <div className="row">
            <Button variant="primary" keys="Enter" onPress={goOn}>
              {other?.name.trim() ? 'Go on' : 'Go on without a name'}
            </Button>
          </div>
        </div>
      ) : (
        <Keyed
          options={[...seated, { key: 'O', label: 'Someone else', choose: () => setTyping(true) }]}
          onBack={onBack}
        />
      )}
    </div>
  );
}
