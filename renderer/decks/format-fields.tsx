import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { TOURNAMENT_FORMATS } from '../../engine/decks/formats';
import type { DeckTerms } from '../../engine/decks/types';
import { dateOf } from '../../engine/floor/time';
import type { GameName } from '../../engine/scenario/types';
import { now, record, useAction, useJudge } from '../records';
import { Badge, Button, ComboBox, Dialog, IconButton, Notice, Select, TextField, toastError } from '../ui';
import { useAsk } from '../use-ask';

export function FormatFields({
  game,
  terms,
}: {
  readonly game: GameName;
  readonly terms: DeckTerms | undefined;
}): ReactNode {
  const [isBanning, setBanning] = useState(false);
  const set = (format: string, date: string): void =>
    void record({ body: { type: 'format-set', format, date } }).catch(toastError);
  return (
    <>
      <Select
        label="Format"
        className="call-kind"
        options={TOURNAMENT_FORMATS[game].map(({ id, name }) => ({ id, label: name }))}
        value={terms?.format ?? null}
        onChange={(format) => set(format, terms?.date ?? dateOf(now()))}
      />
      {terms && (
        <>
          <TextField
            label="Event’s date"
            type="date"
            defaultValue={terms.date}
            onChange={(date) => /^2\d{3}-/.test(date) && set(terms.format, date)}
          />
          <Button onPress={() => setBanning(true)}>Bans{terms.bans.length > 0 && ` (${terms.bans.length})`}</Button>
          {isBanning && <BansDialog terms={terms} onClose={() => setBanning(false)} />}
        </>
      )}
    </>
  );
}

function BansDialog({
  terms: { game, bans },
  onClose,
}: {
  readonly terms: DeckTerms;
  readonly onClose: () => void;
}): ReactNode {
  const isHead = useJudge().role === 'head';
  const [typed, setTyped] = useState('');
  const { reply: found = [] } = useAsk('library.cardNames', typed ? { game, query: typed } : null);
  const card = found.find(({ name }) => name.toLowerCase() === typed.trim().toLowerCase())?.name;
  const setting = useAction(async (name: string, isBanned: boolean | null) => {
    await record({ body: { type: 'ban-set', card: name, isBanned } });
    setTyped('');
  });
  return (
    <Dialog title="The head judge’s bans" onClose={onClose} actions={<Button onPress={onClose}>Done</Button>}>
      <p className="muted">These outrank the card files, for this event. Only the head judge can change them.</p>
      <div className="row bottom">
        <ComboBox
          label="Card"
          className="grow"
          autoFocus
          allowsCustomValue
          allowsEmptyCollection
          isFiltered
          isDisabled={!isHead}
          options={found.map(({ name }) => ({ id: name, label: name }))}
          inputValue={typed}
          onInputChange={setTyped}
          onChange={(name) => name && setTyped(`${name}`)}
        />
        <Button isDisabled={!card} onPress={() => card && setting.run(card, true)}>
          Ban
        </Button>
        <Button isDisabled={!card} onPress={() => card && setting.run(card, false)}>
          Allow
        </Button>
      </div>
      {setting.problem && <Notice tone="danger">{setting.problem}</Notice>}
      <ul className="plain-list divided">
        {bans.map(({ card, isBanned }) => (
          <li key={card} className="row">
            <Badge tone={isBanned ? 'danger' : 'success'}>{isBanned ? 'Banned' : 'Allowed'}</Badge>
            <span className="grow">{card}</span>
            <IconButton
              size="small"
              icon={X}
              isDisabled={!isHead}
              label={`Leave ${card} to the card files`}
              onPress={() => setting.run(card, null)}
            />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
