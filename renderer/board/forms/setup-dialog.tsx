import type { ReactNode } from 'react';
import { LIMITS } from '../../../engine/core/fields';
import { type Draft, FORMATS, firstPlayer, playersOf, setupsOf } from '../../../engine/entry/draft';
import { VOCABULARY } from '../../../engine/entry/vocabulary';
import type { GameName } from '../../../engine/scenario/types';
import type { Option } from '../../ui';
import { useBench } from '../bench';
import { type Field, filledIn, offersOf, plain, type Values } from './field';
import { FormDialog } from './form-dialog';

const STANDING: Readonly<Record<GameName, Readonly<Record<string, string>>>> = {
  riftbound: { points: 'points', xp: 'XP', runes: 'runes', hand: 'other cards in hand', deck: 'cards in deck' },
  magic: { life: 'life', hand: 'other cards in hand', deck: 'cards in library' },
};
const EARLIER: Readonly<Record<GameName, readonly string[]>> = { riftbound: ['conquered', 'scored'], magic: [] };
const COUNTERS: Readonly<Record<GameName, Readonly<Record<string, string>>>> = {
  riftbound: {},
  magic: { poison: 'poison counters', energy: 'energy counters' },
};
const DOMAINS = plain(['Fury', 'Calm', 'Mind', 'Body', 'Chaos', 'Order']);
const HOLDINGS = ['mana', 'commanderDamage', 'room', 'ready', 'exhausted', 'pool'];
const SEATS = [...'ABCDEFGH'].slice(0, LIMITS.players);

/** The form is flat, so a player's field goes by a key such as `life A`. */
const keyOf = (field: string, player: string): string => `${field} ${player}`;

/** The draft's players, and then as many new ones as the form asks for. */
function seated(draft: Draft, { seats }: Values): string[] {
  return [...new Set([...playersOf(draft), ...SEATS])].slice(0, Number(seats));
}

function valuesOf(draft: Draft): Values {
  const { turn = firstPlayer(draft), phase, turnNumber, victoryScore, format, monarch, initiative } = draft;
  const perPlayer = Object.entries(setupsOf(draft)).flatMap(([player, setup]) =>
    Object.entries({ ...setup, ...draft.thisTurn?.[player], ...draft.playerCounters?.[player] }).map(
      ([field, value]) => [keyOf(field, player), value],
    ),
  );
  const table = { turn, phase, turnNumber, victoryScore, format, monarch, initiative, teams: draft.teams && true };
  return { seats: playersOf(draft).length, ...table, ...Object.fromEntries(perPlayer) };
}

/** What a player has to pay with, and what commanders have dealt them. */
function holdingsOf({ game, board = [] }: Draft, player: string): Field[] {
  const commanders = board.flatMap(({ id, card, commander }) => (commander ? { id, label: card } : []));
  const amounts = (field: string, label: string, options: readonly Option[]): Field => ({
    key: keyOf(field, player),
    label,
    type: 'amounts',
    options,
  });
  return game === 'magic'
    ? [
        { key: keyOf('mana', player), label: `${player}’s mana pool, as {R}{C}`, type: 'text' },
        ...(commanders.length > 0
          ? [amounts('commanderDamage', `Commander damage dealt to ${player}`, commanders)]
          : []),
      ]
    : [
        amounts('ready', `${player}’s ready runes, to check costs`, DOMAINS),
        amounts('exhausted', `${player}’s exhausted runes`, DOMAINS),
      ];
}

function fieldsOf(draft: Draft, players: readonly string[], battlefields: readonly Option[]): Field[] {
  const { game, phase } = draft;
  const counts = Object.entries({ ...STANDING[game], ...COUNTERS[game], played: 'cards played this turn' });
  const seats = plain(SEATS.slice(1).map((_, index) => String(index + 2)));
  const phases = plain([...new Set([...VOCABULARY[game].phases, ...(phase ? [phase] : [])])]);
  return [
    { key: 'turn', label: 'Whose turn', type: 'one', options: plain(players), isRequired: true },
    { key: 'phase', label: 'Phase, to check all timing', type: 'one', options: phases },
    ...counts.flatMap(([field, label]) =>
      players.map((player): Field => ({ key: keyOf(field, player), label: `${player}’s ${label}`, type: 'number' })),
    ),
    ...EARLIER[game].flatMap((field) =>
      players.map(
        (player): Field => ({
          key: keyOf(field, player),
          label: `${player} has ${field} this turn`,
          type: 'several',
          options: battlefields,
        }),
      ),
    ),
    { key: 'seats', label: 'Number of players', type: 'one', options: seats, isRequired: true },
    { key: 'turnNumber', label: 'Turn number', type: 'number', min: 1 },
    ...((game === 'riftbound'
      ? [
          { key: 'victoryScore', label: 'Victory score', type: 'number', min: 1 },
          ...(players.length === 4
            ? [{ key: 'teams', label: 'Teams: the first and third against the others', type: 'flag' } as const]
            : []),
        ]
      : [
          { key: 'format', label: 'Format', type: 'one', options: plain(FORMATS) },
          { key: 'monarch', label: 'The monarch', type: 'one', options: plain(players) },
          { key: 'initiative', label: 'The initiative', type: 'one', options: plain(players) },
        ]) satisfies Field[]),
    ...players.flatMap((player) => holdingsOf(draft, player)),
  ];
}

function withSetup(draft: Draft, values: Values): unknown {
  const gathered = (fields: readonly string[]): Values =>
    Object.fromEntries(
      seated(draft, values).map((player) => [
        player,
        filledIn(Object.fromEntries(fields.map((field) => [field, values[keyOf(field, player)]]))),
      ]),
    );
  const { turn, phase, turnNumber, victoryScore, format, monarch, initiative } = values;
  const players = gathered([...Object.keys(STANDING[draft.game]), ...HOLDINGS]);
  const [a, b, c, d] = Object.keys(players);
  const teams =
    values.teams && d
      ? (draft.teams ?? [
          [a, c],
          [b, d],
        ])
      : undefined;
  const thisTurn = filledIn(gathered(['played', ...EARLIER[draft.game]]));
  // A scenario file may have given the players counters of other kinds, which stay.
  const kinds = [COUNTERS[draft.game], ...Object.values(draft.playerCounters ?? {})].flatMap(Object.keys);
  const playerCounters = filledIn(gathered(kinds));
  return filledIn({
    ...draft,
    turn,
    phase,
    turnNumber,
    victoryScore,
    format,
    monarch,
    initiative,
    teams,
    players,
    thisTurn,
    playerCounters,
  });
}

export function SetupDialog(): ReactNode {
  const { draft, roster } = useBench();
  return (
    <FormDialog
      title="Players and turn, before any step"
      submitLabel="Change"
      start={valuesOf(draft)}
      fields={(values) => fieldsOf(draft, seated(draft, values), offersOf(draft, roster).battlefields)}
      apply={withSetup}
    />
  );
}
