import type { ReactNode } from 'react';
import type { Draft } from '../../engine/floor/draft';
import type { Penalty, Person } from '../../engine/floor/entry';
import { changeDraft } from '../records';
import { Button, Notice } from '../ui';

/** Asks whose a penalty is, once a change of table or round has taken its player out of the call. */
export function StrayPenalties({
  draft: { id, players, penalties, strays = [] },
}: {
  readonly draft: Draft;
}): ReactNode {
  const give = (penalty: Penalty, { id: person, name }: Person): void =>
    changeDraft(id, {
      penalties: penalties.map((one) =>
        one === penalty ? { ...one, offender: { id: person, name, spectator: false } } : one,
      ),
      strays: strays.filter((stray) => stray !== penalty.id),
    });
  return penalties
    .filter((penalty) => strays.includes(penalty.id))
    .map((penalty) => (
      <Notice key={penalty.id} tone="warning">
        <p>
          {penalty.offender.name} is no longer in this call. Whose is the penalty for {penalty.infraction.name}?
        </p>
        <div className="row wrap">
          {players
            .filter((player) => player.id && player.name.trim())
            .map((player) => (
              <Button key={player.id} size="small" onPress={() => give(penalty, player)}>
                {player.name}
              </Button>
            ))}
          <Button size="small" variant="quiet" onPress={() => give(penalty, penalty.offender)}>
            Still {penalty.offender.name}
          </Button>
        </div>
      </Notice>
    ));
}
