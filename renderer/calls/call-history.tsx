import { type ReactNode, useState } from 'react';
import { resultOf } from '../../engine/floor/board';
import { type Call, rulingIn } from '../../engine/floor/call';
import type { BookEntry } from '../../engine/floor/entry';
import { datedSecond, dateOf, secondOf } from '../../engine/floor/time';
import { callPlace, ENTRY_WORDS, entryJudge, entryNote, playersWords } from '../../engine/floor/words';
import { Facts } from '../records';
import { Badge, Button, Dialog } from '../ui';
import { EffectLog } from './effect-log';
import { RulingView } from './ruling-view';

/** Every entry of a call. What a correction or an appeal replaced can still be read in full. */
export function CallHistory({ call }: { readonly call: Call }): ReactNode {
  const [shown, setShown] = useState<BookEntry>();
  return (
    <>
      <ol className="plain-list divided" aria-label="History">
        {call.history.map((entry) => {
          const ruling = rulingIn(entry);
          return (
            <li key={entry.hash}>
              <span className="muted numeric">
                {(dateOf(entry.at) === dateOf(call.details.openedAt) ? secondOf : datedSecond)(entry.at)}
              </span>{' '}
              <strong>{ENTRY_WORDS[entry.body.type]}</strong> · {entryJudge(entry)}{' '}
              {call.setAside.includes(entry) && <Badge>Set aside</Badge>}
              <p className="written">{entryNote(entry)}</p>
              {ruling && ruling !== call.ruling && (
                <div className="row">
                  <q className="muted grow written">{ruling.text}</q>
                  <Button size="small" onPress={() => setShown(entry)}>
                    Show
                  </Button>
                </div>
              )}
            </li>
          );
        })}
      </ol>
      {shown && (
        <Dialog
          title={`${ENTRY_WORDS[shown.body.type]} at ${secondOf(shown.at)} by ${shown.judge.name}`}
          size="large"
          onClose={() => setShown(undefined)}
        >
          <VersionView entry={shown} />
        </Dialog>
      )}
    </>
  );
}

/** A ruling as one entry gave it. */
export function VersionView({ entry }: { readonly entry: BookEntry }): ReactNode {
  const ruling = rulingIn(entry);
  const details = 'details' in entry.body ? entry.body.details : undefined;
  return (
    <>
      {ruling && <RulingView ruling={ruling} />}
      {details && (
        <Facts
          facts={{
            Where: callPlace(details),
            Players: playersWords(details),
            Extension: details.extension && `${details.extension} min`,
          }}
        />
      )}
      {ruling?.board && (
        <>
          <p>{ruling.board.answer.summary.join(' ')}</p>
          <EffectLog board={ruling.board} result={resultOf(ruling.board)} />
        </>
      )}
    </>
  );
}
