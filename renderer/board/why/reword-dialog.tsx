import { type ReactNode, useState } from 'react';
import { withRewording } from '../../../engine/entry/edit';
import { inRulesNotation } from '../../../engine/library/card-view';
import { Button, Checkbox, Dialog, Notice, TextField } from '../../ui';
import { useAsk } from '../../use-ask';
import { useBench } from '../bench';
import { isKept, setKept } from '../kept-rewordings';
import { Sentences } from './cards';

export function RewordDialog({ card, text }: { readonly card: string; readonly text: string }): ReactNode {
  const { draft, edit, show } = useBench();
  const shown = inRulesNotation(text);
  const [wording, setWording] = useState(shown);
  const [keeps, setKeeps] = useState(() => isKept(draft, { card, text }));
  const rewording = { card, text, as: wording.trim() };
  const reworded = rewording.as ? withRewording(draft, rewording) : null;
  const { reply, error } = useAsk('engine.rule', reworded);
  const failure = reply?.status === 'invalid' ? reply.error : error;
  const { reply: reading } = useAsk('engine.reading', reworded && { draft: reworded, card });

  const close = (): void => show(null);
  const use = (): void => {
    if (failure) return;
    setKept(draft, rewording, keeps);
    edit((before) => withRewording(before, rewording));
    close();
  };
  return (
    <Dialog
      title={`Reword ${card}`}
      onClose={close}
      onSubmit={use}
      actions={
        <>
          <Button onPress={close}>Cancel</Button>
          <Button
            type="submit"
            variant="primary"
            isDisabled={!rewording.as || failure !== undefined || rewording.as === shown}
          >
            Use this wording
          </Button>
        </>
      }
    >
      <p>
        <mark>{shown}</mark>
      </p>
      <TextField
        label="The same thing, as a card would usually say it"
        description="The ruling and its report record both wordings."
        autoFocus
        rows={3}
        value={wording}
        onChange={setWording}
      />
      <section aria-label="How it is read" aria-live="polite">
        <h3 className="label">How the card is read now</h3>
        {reading && <Sentences sentences={reading.sentences} />}
        {failure && <Notice tone="danger">{failure}</Notice>}
      </section>
      <Checkbox isSelected={keeps} onChange={setKeeps}>
        Keep it for this card in later calls
      </Checkbox>
    </Dialog>
  );
}
