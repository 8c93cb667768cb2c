import { idFrom, type Step } from '../../draft';
import type { Edit } from '../../edit';
import { says } from '../../names/hints';
import { activate } from '../activated';
import { choosing } from '../choosing';
import type { Proposal, Scene } from '../meaning';

/** `a casts opt and draws`: what follows a card may be that card's own doing, and not a second deed. */

const NOUNS = /^(you|target|permanent|creature|an?|unit|it)$/i;

/** The words by which a card's text would say it. */
function verbOf(step: Step): string | undefined {
  if ('instruction' in step)
    return step.instruction
      .match(/\p{L}+/gu)
      ?.find((word) => !NOUNS.test(word))
      ?.replace(/s$/, '');
  if ('kill' in step) return 'destroy|kill|deals?|sacrific';
  if ('leave' in step) return 'return[^.]* hands?';
  if ('enter' in step) return 'onto the battlefield';
  if ('set' in step) return 'tapped' in step ? '(un)?tap' : 'exhausted' in step ? 'exhaust|ready' : undefined;
  return 'damage' in step ? 'deals?' : undefined;
}

function objectsOf(step: Step): readonly string[] {
  if ('instruction' in step) return step.targets ?? step.choose?.pick ?? [];
  if ('kill' in step) return step.kill;
  if ('enter' in step) return [step.enter.id];
  return 'leave' in step ? [step.leave] : 'set' in step ? [step.set] : 'damage' in step ? [step.to] : [];
}

function sourcesOf(step: Step): readonly string[] {
  if ('play' in step) return [idFrom(step) ?? step.play];
  if ('activate' in step) return [step.activate];
  return 'attack' in step ? step.attack : 'move' in step ? step.move : 'enter' in step ? [step.enter.id] : [];
}

/** The same line as a remark on the last step, if that step's card does such a thing. */
export function retold(proposal: Proposal, scene: Scene): Proposal[] {
  const last = scene.draft.steps?.at(-1);
  const steps = proposal.edits.flatMap((edit) => (edit.kind === 'step' && !edit.isResponse ? edit.step : []));
  const verb = steps[0] && verbOf(steps[0]);
  const source = last && verb && sourcesOf(last).find((id) => says(scene.hints(id), verb));
  if (!source || scene.isAsked) return [];
  const known = [source, ...(('targets' in last && last.targets) || []), ...(last.choose?.pick ?? [])];
  const pick = steps.flatMap(objectsOf).filter((id) => !known.includes(id));
  const remarks = pick.length > 0 ? choosing({ pick }, scene) : [{ edits: [] }];
  const detail = `That is what ${scene.member(source)?.card ?? source} does`;
  const zone = says(scene.hints(source), 'hand onto') ? ({ zone: 'hand' } as const) : {};
  const placed = steps.flatMap((step): Edit[] =>
    'enter' in step ? [{ kind: 'place', objects: [{ ...step.enter, ...zone }] }] : [],
  );
  return remarks.map(({ edits }) => ({
    ...proposal,
    edits: [...placed, ...edits],
    detail,
    cost: (proposal.cost ?? 0) - 0.1,
  }));
}

const COSTS = /^(Discard|Sacrifice|Pay) /;
const MOST_TIMES = 7;

/** `b discards 2`, where a permanent of theirs has that as a cost, may be its ability being used. */
export function asCost(proposal: Proposal, scene: Scene): Proposal[] {
  const [edit, another] = proposal.edits;
  if (another || edit?.kind !== 'step' || !('instruction' in edit.step) || scene.isAsked) return [];
  const { instruction, by } = edit.step;
  const deed = COSTS.exec(instruction)?.[1];
  const spent = objectsOf(edit.step).map((id) => [id, deed === 'Discard' ? 'hand' : undefined] as const);
  const times = deed === 'Discard' ? Math.min(Number(/\d+/.exec(instruction)?.[0] ?? 1), MOST_TIMES) : 1;
  const words = new RegExp(`^[^:]*${deed} (?!this)${deed === 'Pay' ? /\d+ life/.exec(instruction)?.[0] : ''}`, 'i');
  return scene.roster
    .filter(
      ({ id, controller }) => deed && controller === by && scene.draft.board?.some((one) => one.id === id && !one.zone),
    )
    .flatMap(({ id }) =>
      activate(by, id, { words }, { ...(spent.length > 0 && { spent }), isResponse: edit.isResponse }, scene),
    )
    .map((one) => ({
      ...one,
      edits: Array.from({ length: times }, () => one.edits).flat(),
      cost: (one.cost ?? 0) + (proposal.cost ?? 0) - 0.05,
    }));
}

/** `a sneak attack, puts in emrakul`: a permanent of theirs has that as its ability. */
export function byAbility(proposal: Proposal, scene: Scene): Proposal[] {
  const [edit, another] = proposal.edits;
  if (another || edit?.kind !== 'step' || !('enter' in edit.step)) return [];
  const { enter } = edit.step;
  const held: Edit = { kind: 'place', objects: [{ ...enter, zone: 'hand' }], cards: edit.cards };
  return scene.roster.flatMap(({ id, controller: by }) => {
    const ability = scene.abilities(id).findIndex((text) => /hand onto the battlefield/i.test(text)) + 1;
    if (ability === 0 || !by || by !== enter.controller) return [];
    const step = { activate: id, by, ability, choose: { pick: [enter.id], accept: [id] } };
    return { edits: [held, { kind: 'step', step }], cost: (proposal.cost ?? 0) - 0.1 };
  });
}
