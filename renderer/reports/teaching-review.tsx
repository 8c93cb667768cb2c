import { type ReactNode, useMemo, useState } from 'react';
import type { Book } from '../../engine/floor/book';
import { rulingIn } from '../../engine/floor/call';
import { callsIn, makeReport, passagesOf, type Review, type Scope } from '../../engine/floor/report/report';
import { entryNote } from '../../engine/floor/words';
import type { GameName } from '../../engine/scenario/types';
import { now } from '../records';
import { Button, Dialog, TextField } from '../ui';
import { useAsk } from '../use-ask';

/** The cards that a teaching report's texts name, and the judge's own edits. `button` opens them for reading through. */
export function useReview(book: Book, scope: Scope | null): { readonly review: Review; readonly button: ReactNode } {
  const [edits, setEdits] = useState<Review['edits']>(new Map());
  const [isOpen, setOpen] = useState(false);
  const request = useMemo(() => scope && textsOf(book, scope), [book, scope]);
  const { reply: cards } = useAsk('library.cardsInTexts', request);
  const review = useMemo(() => ({ cards: cards ?? [], edits }), [cards, edits]);
  const passages = useMemo(
    () =>
      isOpen && scope
        ? passagesOf(makeReport(book, scope, 'teaching', now(), { cards: cards ?? [], edits: new Map() }))
        : [],
    [isOpen, book, scope, cards],
  );
  const close = (): void => setOpen(false);
  const button = (
    <>
      <Button onPress={() => setOpen(true)}>Read through and edit</Button>
      {isOpen && (
        <Dialog
          title="What people wrote"
          size="large"
          onClose={close}
          actions={
            <Button variant="primary" onPress={close}>
              Done
            </Button>
          }
        >
          <p className="muted">Edits change this report alone, and last until you leave Reports.</p>
          {passages.map((passage, index) => (
            <TextField
              key={passage}
              label={`Passage ${index + 1}`}
              hideLabel
              rows={2}
              value={edits.get(passage) ?? passage}
              onChange={(text) => setEdits(new Map(edits).set(passage, text))}
            />
          ))}
        </Dialog>
      )}
    </>
  );
  return { review, button };
}

function textsOf(book: Book, scope: Scope): { game: GameName; text: string }[] {
  return callsIn(book, scope).map(({ details, history }) => {
    const rulings = history.flatMap((entry) => rulingIn(entry) ?? []);
    const texts = rulings.flatMap(({ text, penalties }) => [text, ...penalties.map(({ comment }) => comment)]);
    return { game: details.game, text: [...texts, ...history.map(entryNote)].join('\n') };
  });
}
