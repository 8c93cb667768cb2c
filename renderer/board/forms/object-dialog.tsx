import type { ReactNode } from 'react';
import { type Draft, firstPlayer, type Placed } from '../../../engine/entry/draft';
import { newId } from '../../../engine/entry/roster';
import { VOCABULARY } from '../../../engine/entry/vocabulary';
import type { GameName } from '../../../engine/scenario/types';
import { useBench } from '../bench';
import { zoneName } from '../words';
import { type Field, type Offers, offersOf, plain, type Values } from './field';
import { FormDialog } from './form-dialog';

export function objectFields(game: GameName, offers: Offers, values: Values): Field[] {
  const { zones, statuses, combatRoles } = VOCABULARY[game];
  const others = offers.objects.filter(({ id }) => id !== values.id);
  const ofGame: Field[] =
    game === 'magic'
      ? [
          { key: 'chosen', label: 'Chosen as it entered', type: 'words' },
          ...(values.zone === 'exile'
            ? [{ key: 'exiledBy', label: 'Exiled by', type: 'one', options: others } as const]
            : []),
          { key: 'level', label: 'Level, for a Class', type: 'number', min: 1 },
          { key: 'commander', label: 'It is its owner’s commander', type: 'flag' },
          ...(values.commander
            ? [{ key: 'casts', label: 'Times cast from the command zone', type: 'number' } as const]
            : []),
          ...(values.combat === 'attacker'
            ? [{ key: 'attacking', label: 'Attacking', type: 'one', options: [...offers.players, ...others] } as const]
            : []),
          { key: 'protector', label: 'Protector, for a battle', type: 'one', options: offers.players },
          { key: 'goadedBy', label: 'Goaded by', type: 'several', options: offers.players },
          { key: 'counters', label: 'Counters', type: 'counters' },
        ]
      : [{ key: 'named', label: 'Tag or spell named for it', type: 'text' }];
  return [
    { key: 'card', label: 'Card', type: 'card', isRequired: true },
    { key: 'controller', label: 'Controller', type: 'one', options: offers.players, isRequired: true },
    ...(game === 'riftbound'
      ? [{ key: 'at', label: 'Location', type: 'one', options: offers.locations } as const]
      : []),
    {
      key: 'zone',
      label: 'Zone, if not in play',
      type: 'one',
      options: zones.slice(1).map((id) => ({ id, label: zoneName(id) })),
    },
    { key: 'attachedTo', label: 'Attached to', type: 'one', options: others },
    { key: 'damage', label: 'Damage', type: 'number' },
    {
      key: 'combat',
      label: 'In combat',
      type: 'one',
      options: combatRoles.map(({ role, word }) => ({ id: role, label: word })),
    },
    { key: 'owner', label: 'Owner, if another', type: 'one', options: offers.players },
    ...ofGame,
    {
      key: 'statuses',
      label: 'It is',
      type: 'flags',
      options: statuses.map(({ flag, word }) => ({ id: flag, label: word })),
    },
    ...(values.faceDown
      ? [
          {
            key: 'faceDownBy',
            label: 'Face down by, if not its own ability',
            type: 'one',
            options: plain(['manifest']),
          } as const,
        ]
      : []),
  ];
}

export interface ObjectDialogProps {
  /** The object to edit. Left out, a new one is added. */
  readonly object?: Placed;
  readonly card?: string;
}

export function ObjectDialog({ object, card }: ObjectDialogProps): ReactNode {
  const { draft, roster } = useBench();
  const apply = ({ board = [], ...rest }: Draft, values: Values): unknown => ({
    ...rest,
    board: object
      ? board.map((each) => (each.id === object.id ? values : each))
      : [...board, { id: newId(roster, String(values.card)), ...values }],
  });
  return (
    <FormDialog
      title={object ? `${object.card}, before any step` : 'Add a card to the board'}
      submitLabel={object ? 'Change' : 'Add'}
      start={{ card, controller: firstPlayer(draft), ...object }}
      fields={(values) => objectFields(draft.game, offersOf(draft, roster), values)}
      apply={apply}
    />
  );
}
