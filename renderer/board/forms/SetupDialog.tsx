import type { ReactNode } from 'react';
import { battlefieldsOf, type Draft, firstPlayer, playersOf, setupsOf } from '../../../engine/entry/draft';
import { newId } from '../../../engine/entry/roster';
import { useBench } from '../bench';
import { FormDialog } from './FormDialog';
import { type Field, filledIn, offersOf, plain, type Values } from './field';

const STANDING = {
  riftbound: { points: 'points', xp: 'XP', runes: 'runes', hand: 'other cards in hand', deck: 'cards in deck' },
  magic: { life: 'life', hand: 'other cards in hand', deck: 'cards in library' },
};

/** The form is flat, so a player's field goes by a key such as `life A`. */
const keyOf = (field: string, player: string): string => `${field} ${player}`;

export function SetupDialog(): ReactNode {
  const { draft, roster } = useBench();
  const players = playersOf(draft);
  const offers = offersOf(draft, roster);
  const standing = Object.entries(STANDING[draft.game]);
  const earlier = draft.game === 'riftbound' ? ['conquered', 'scored'] : [];

  const fields: Field[] = [
    { key: 'turn', label: 'Whose turn', type: 'one', options: offers.players, isRequired: true },
    { key: 'phase', label: 'Phase, to check all timing', type: 'text' },
    ...[...standing, ['played', 'cards played this turn']].flatMap(([field = '', label]) =>
      players.map((player): Field => ({ key: keyOf(field, player), label: `${player}’s ${label}`, type: 'number' })),
    ),
    ...earlier.flatMap((field) =>
      players.map(
        (player): Field => ({
          key: keyOf(field, player),
          label: `${player} has ${field} this turn`,
          type: 'several',
          options: offers.battlefields,
        }),
      ),
    ),
    { key: 'turnNumber', label: 'Turn number', type: 'number', min: 1 },
    ...(draft.game === 'riftbound'
      ? [{ key: 'victoryScore', label: 'Victory score', type: 'number', min: 1 } as const]
      : []),
  ];

  const { turn = firstPlayer(draft), phase, turnNumber, victoryScore } = draft;
  const perPlayer = players.flatMap((player) =>
    Object.entries({ ...setupsOf(draft)[player], ...draft.thisTurn?.[player] }).map(([field, value]) => [
      keyOf(field, player),
      value,
    ]),
  );
  const apply = (before: Draft, values: Values): unknown => {
    const gathered = (wanted: readonly string[]): Values =>
      Object.fromEntries(
        players.map((player) => [
          player,
          filledIn(Object.fromEntries(wanted.map((field) => [field, values[keyOf(field, player)]]))),
        ]),
      );
    const { turn, phase, turnNumber, victoryScore } = values;
    const setups = gathered(standing.map(([field]) => field));
    return filledIn({
      ...before,
      turn,
      phase,
      turnNumber,
      victoryScore,
      players: setups,
      thisTurn: filledIn(gathered(['played', ...earlier])),
    });
  };
  return (
    <FormDialog
      title="Players and turn, before any step"
      submitLabel="Change"
      start={{ turn, phase, turnNumber, victoryScore, ...Object.fromEntries(perPlayer) }}
      fields={() => fields}
      apply={apply}
    />
  );
}

const ANOTHER = 'another';

export function BattlefieldDialog(): ReactNode {
  const { draft, roster } = useBench();
  const battlefields = battlefieldsOf(draft);
  const fields: Field[] = [
    { key: 'card', label: 'Card, or blank', type: 'card' },
    {
      key: 'id',
      label: 'Which',
      type: 'one',
      options: plain([...battlefields.map(({ id }) => id), ANOTHER]),
      isRequired: true,
    },
    {
      key: 'controller',
      label: 'Controller, if its units do not show it',
      type: 'one',
      options: plain(playersOf(draft)),
    },
  ];
  const apply = (before: Draft, values: Values): unknown => ({
    ...before,
    battlefields:
      values.id === ANOTHER
        ? [...battlefields, { ...values, id: newId(roster, String(values.card ?? 'middle')) }]
        : battlefields.map((each) => (each.id === values.id ? values : each)),
  });
  return (
    <FormDialog
      title="Battlefield"
      submitLabel="Set"
      start={{ id: battlefields[0]?.id }}
      fields={() => fields}
      apply={apply}
    />
  );
}
