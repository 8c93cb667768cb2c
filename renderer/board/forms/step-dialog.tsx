import { type ReactNode, useState } from 'react';
import { type Draft, type Step, turnPlayer } from '../../../engine/entry/draft';
import { newId, type Roster } from '../../../engine/entry/roster';
import { useAsk } from '../../use-ask';
import { useBench } from '../bench';
import { type Field, filledIn, offersOf, type Values } from './field';
import { FormDialog } from './form-dialog';
import { stepForms } from './step-forms';

export interface StepDialogProps {
  /** The step to edit. Left out, a step of the kind `verb` is added. */
  readonly index?: number;
  readonly verb?: string;
  readonly start?: Values;
}

/** Abilities may be granted, so more are offered than the card prints. */
const SPARE_ABILITIES = 3;

export function StepDialog({ index, verb: newVerb, start }: StepDialogProps): ReactNode {
  const { draft, roster } = useBench();
  const forms = stepForms(draft.game);
  const step = draft.steps?.[index ?? -1];
  const verb = newVerb ?? Object.keys(forms).find((each) => step && each in step) ?? 'play';
  const form = forms[verb];

  const player = turnPlayer(draft, index);
  const whose =
    verb === 'enter'
      ? { controller: player }
      : ['play', 'hide', 'activate', 'effect', 'instruction'].includes(verb) && { by: player };
  const initial: Values = { ...whose, ...(step ? flattened(step) : { ...form?.start, ...start }) };
  const [source, setSource] = useState(initial.activate);
  const card = roster.find(({ id }) => id === source)?.card;
  const { reply: printed = [] } = useAsk('engine.abilities', card ? { game: draft.game, card } : null);
  const abilities = Array.from({ length: printed.length + SPARE_ABILITIES }, (_, at) => ({
    id: String(at + 1),
    label: `${at + 1}. ${printed[at] ?? ''}`,
  }));
  if (!form) return null;

  const offers = { ...offersOf(draft, roster), abilities };
  const common: Field[] = [
    { key: 'miss', label: 'Triggers that the players missed', type: 'several', options: offers.objects },
    { key: 'hold', label: 'Hold: the next step is a response', type: 'flag' },
  ];
  const apply = ({ steps = [], ...rest }: Draft, values: Values): unknown => {
    const made = stepFrom(verb, values, roster);
    return { ...rest, steps: step ? steps.map((each, at) => (at === index ? made : each)) : [...steps, made] };
  };
  return (
    <FormDialog
      title={form.title}
      submitLabel={step ? 'Change' : 'Add'}
      start={initial}
      fields={(values) => [...form.fields(offers, values), ...common]}
      apply={apply}
      onValues={({ activate }) => setSource(activate)}
    />
  );
}

/** The form for an entering card edits the object and the step's own options side by side. */
function flattened(step: Step): Values {
  if (!('enter' in step)) return { ...step };
  const { enter, ...options } = step;
  return { ...enter, ...options };
}

function stepFrom(verb: string, values: Values, roster: Roster): Values {
  if (verb === 'enter') {
    const { hold, miss, anyway, answers, choose, ...object } = values;
    return filledIn({
      enter: { id: newId(roster, String(object.card)), ...object },
      hold,
      miss,
      anyway,
      answers,
      choose,
    });
  }
  // A card that is played gets an id, so that later steps can name it.
  const bringsCard = ['play', 'hide'].includes(verb) && !roster.some(({ id }) => id === values[verb]);
  return bringsCard ? { as: newId(roster, String(values[verb])), ...values } : values;
}
