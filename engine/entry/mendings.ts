import { battlefieldsOf, type Draft, type Placed, type Step } from './draft';
import type { Edit } from './edit';

/** Other ways to put one reading to the engine, which all say the same to a judge. */

type Mending = (edits: readonly Edit[], draft: Draft) => (readonly Edit[])[];

const ofLastStep =
  (change: (step: Step) => Step[]): Mending =>
  (edits) => {
    const at = edits.findLastIndex((edit) => 'step' in edit);
    const edit = edits[at];
    return edit && 'step' in edit ? change(edit.step).map((step) => edits.with(at, { ...edit, step })) : [];
  };

/** `thoughtseize on a, taking bolt`: not all that a line aims at is a target. */
const asChoices = ofLastStep((step) => {
  if (!('targets' in step) || !step.targets || new Set(step.targets).size < step.targets.length) return [];
  const { targets, ...rest } = step;
  const choosing = (kept: readonly string[]): Step => ({
    ...rest,
    ...(kept.length > 0 && { targets: kept }),
    choose: { ...step.choose, pick: [...targets.filter((id) => !kept.includes(id)), ...(step.choose?.pick ?? [])] },
  });
  return [
    ...targets.map((_, at) => targets.slice(0, at)).toReversed(),
    ...(targets.length > 1 ? [targets.slice(1)] : []),
  ].map(choosing);
});

const asTargets = ofLastStep((step) => {
  const { pick, ...choose } = step.choose ?? {};
  return pick && ('play' in step || 'activate' in step)
    ? [{ ...step, targets: [...(step.targets ?? []), ...pick], choose }]
    : [];
});

/** `comet on draven at bf1` only says where he is. */
const withoutPlace: Mending = (edits, draft) =>
  ofLastStep((step) => {
    const targets =
      'targets' in step && step.targets?.filter((id) => !battlefieldsOf(draft).some((one) => one.id === id));
    return targets && targets.length > 0 && targets.length < (step.targets?.length ?? 0) ? [{ ...step, targets }] : [];
  })(edits, draft);

const reordered = ofLastStep((step) =>
  'targets' in step && step.targets?.length === 2 ? [{ ...step, targets: step.targets.toReversed() }] : [],
);

const answering = (key: 'accept' | 'decline'): Mending =>
  ofLastStep((step) => {
    const source = 'play' in step ? (step.as ?? step.play) : 'activate' in step ? step.activate : undefined;
    return source && step.choose?.pick && !step.choose.accept && !step.choose.decline
      ? [{ ...step, choose: { ...step.choose, [key]: [source] } }]
      : [];
  });

/** To say what was chosen is to say that the offer was taken, unless it is chosen without that too. */
const accepted = answering('accept');
export const declined: Mending = answering('decline');

const ZONES: Readonly<Record<Draft['game'], readonly Partial<Placed>[]>> = {
  magic: [{ zone: 'hand' }, { zone: 'graveyard' }, { zone: 'library' }],
  riftbound: [{ at: 'left' }, { zone: 'hand' }, { zone: 'trash' }, { zone: 'deck' }],
};

/** A card that a step is the first to name is wherever that step can get at it. */
const elsewhere: Mending = (edits, { game }) => {
  const named = edits.flatMap((edit) =>
    'step' in edit
      ? [
          ...(edit.step.choose?.pick ?? []),
          ...(('targets' in edit.step && edit.step.targets) || []),
          ...('activate' in edit.step ? [edit.step.activate] : []),
        ]
      : [],
  );
  const isLoose = ({ id, zone, at, token }: Placed): boolean => named.includes(id) && !zone && !at && !token;
  const at = edits.findLastIndex((edit) => edit.kind === 'place' && edit.objects.some(isLoose));
  const edit = edits[at];
  return edit?.kind === 'place'
    ? ZONES[game].map((place) =>
        edits.with(at, { ...edit, objects: edit.objects.map((one) => ({ ...one, ...place })) }),
      )
    : [];
};

/** The smallest changes first. */
export function mendings(edits: readonly Edit[], draft: Draft): (readonly Edit[])[] {
  const recast = [withoutPlace, asChoices, asTargets, reordered].flatMap((mend) => mend(edits, draft));
  const moved = [edits, ...recast].flatMap((one) => elsewhere(one, draft));
  const isChoosing = edits.some((edit) => 'step' in edit && edit.step.choose?.pick);
  return [
    ...recast,
    ...moved,
    ...(isChoosing ? [edits, ...elsewhere(edits, draft)].flatMap((one) => accepted(one, draft)) : []),
  ];
}
