import { Ellipsis } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import type { Person, Player } from '../../engine/floor/entry';
import { renaming } from '../../engine/floor/people';
import { RecordDialog, record, useBook } from '../records';
import { IconButton, Menu, TextField } from '../ui';
import { PlayerField } from './player-field';

interface Props {
  readonly player: Player;
  readonly onClose: () => void;
}

/** Each is a new entry, so what was written before stays as it was. */
export function PlayerActions({ player }: Pick<Props, 'player'>): ReactNode {
  const { aliases } = useBook().event;
  const [Shown, show] = useState<(props: Props) => ReactNode>();
  const joined = [...aliases].filter(([, kept]) => kept === player.id);
  const actions = [
    { label: 'Rename…', onAction: () => show(() => Rename) },
    { label: 'Join to another player…', onAction: () => show(() => Join) },
    { label: 'Undo the joining…', isDisabled: joined.length === 0, onAction: () => show(() => Part) },
    { label: 'Remove…', onAction: () => show(() => Remove) },
  ];
  return (
    <>
      <Menu actions={actions}>
        <IconButton icon={Ellipsis} size="small" label="Put this player right" />
      </Menu>
      {Shown && <Shown player={player} onClose={() => show(undefined)} />}
    </>
  );
}

function Rename({ player, onClose }: Props): ReactNode {
  const [name, setName] = useState(player.name);
  return (
    <RecordDialog
      title={`Rename ${player.name}`}
      confirm="Rename"
      isDisabled={!name.trim()}
      onConfirm={() => record(renaming(player, name))}
      onClose={onClose}
    >
      <TextField
        label="Name"
        autoFocus
        value={name}
        onChange={setName}
        description="Their calls and penalties show the new name."
      />
    </RecordDialog>
  );
}

function Join({ player, onClose }: Props): ReactNode {
  const { players } = useBook().event;
  const [, navigate] = useLocation();
  const [other, setOther] = useState<Person>();
  const kept = other?.id === player.id ? undefined : players.get(other?.id ?? '');
  const join = async ({ id }: Player): Promise<void> => {
    await record({ body: { type: 'players-compared', same: true, pairs: [[id, player.id]] } });
    navigate(`/players/${id}`);
  };
  return (
    <RecordDialog
      title={`Who is ${player.name}?`}
      confirm="Join"
      isDisabled={!kept}
      onConfirm={async () => kept && join(kept)}
      onClose={onClose}
    >
      <div className="row">
        <PlayerField label="The same person as" autoFocus value={other} onChange={setOther} />
      </div>
      <p>Their penalties then count together. Only the head judge can join players.</p>
    </RecordDialog>
  );
}

function Part({ player, onClose }: Props): ReactNode {
  const pairs = [...useBook().event.aliases].flatMap(([second, kept]): [string, string][] =>
    kept === player.id ? [[kept, second]] : [],
  );
  return (
    <RecordDialog
      title="Undo the joining"
      confirm="Undo"
      onConfirm={() => record({ body: { type: 'players-compared', same: false, pairs } })}
      onClose={onClose}
    >
      <p>
        The records that were joined to {player.name} become players of their own again, each with its own penalties.
      </p>
    </RecordDialog>
  );
}

function Remove({ player, onClose }: Props): ReactNode {
  return (
    <RecordDialog
      title={`Remove ${player.name}?`}
      confirm="Remove"
      isDangerous
      onConfirm={() => record({ body: { type: 'player-removed', player: player.id } })}
      onClose={onClose}
    >
      <p>They leave the list and the pairings. Importing a list that names them brings them back.</p>
    </RecordDialog>
  );
}
