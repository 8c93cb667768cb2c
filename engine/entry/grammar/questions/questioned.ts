import type { Ask } from '../../../core/ask';
import type { Offerer } from '../../../core/scenario';
import { opponentsOf, type Step, setupsOf, turnPlayer } from '../../draft';
import type { Edit } from '../../edit';
import { applyEdits } from '../../edit';
import { isSpell, isType } from '../../names/hints';
import { activate } from '../activated';
import { keepingControl, untappedLands } from '../bystanders';
import { dearer, doing, type Meaning, type Proposal, type Scene, setting } from '../meaning';
import type { Nouns } from '../nouns';
import { after, anyOf, map, maybe, type Phrase } from '../phrase';
import { type Played, play } from '../played';

/** Turns a step into the question of whether it is allowed, or of what it costs. */

const ASKABLE = ['play', 'activate', 'attack', 'combat', 'move', 'hide'];

const subjectOf = (step: Step): unknown =>
  'play' in step
    ? step.play
    : 'activate' in step
      ? step.activate
      : 'hide' in step
        ? step.hide
        : 'move' in step
          ? step.move.join()
          : undefined;

/** The step as a question holds it: it brings in nothing that another step could name. */
function bare(step: Step): Step {
  if (!('play' in step) || step.as === undefined) return step;
  const { as, hold: _, ...rest } = step;
  const { accept, decline } = step.choose ?? {};
  const byName = (ids?: readonly Offerer[]): Offerer[] | undefined => ids?.map((id) => (id === as ? step.play : id));
  return {
    ...rest,
    ...(step.choose && {
      choose: {
        ...step.choose,
        ...(accept && { accept: byName(accept) }),
        ...(decline && { decline: byName(decline) }),
      },
    }),
  };
}

/**
 * The step as it may be paid for, the likelier way first. A stated pool is all that there is, with the untapped lands.
 * So are plain lands, since they have no other reason to be entered. Of other lands, the judge is asked.
 */
function payments(step: Step, scene: Scene): Step[] {
  const by = 'play' in step || 'activate' in step ? step.by : undefined;
  if (!by || 'pay' in step) return [step];
  const lands = untappedLands(by, scene);
  const paid = { ...step, pay: lands } as Step;
  if (setupsOf(scene.draft)[by]?.mana !== undefined) return [paid];
  const isLand =
    'play' in step && isType(scene.hints(scene.member(step.play) ? step.play : { name: step.play }), 'land');
  if (
    lands.length === 0 ||
    !('play' in step) ||
    isLand ||
    scene.draft.steps?.some((one) => 'play' in one && one.by === by)
  )
    return [step];
  return lands.every((id) => /^(Basic|Land$)/.test(scene.hints(id).typeLine)) ? [paid] : [paid, step];
}

/** Runes that were counted with no domain are taken to be ready, and of the card's own, so that its cost is checked. */
function readied(step: Step, scene: Scene): Edit[] {
  if (!('play' in step) || !step.by) return [];
  const { runes, ready, exhausted } = setupsOf(scene.draft)[step.by] ?? {};
  const [domain] = scene.hints(scene.member(step.play) ? step.play : { name: step.play }).domains ?? [];
  return runes === undefined ||
    ready ||
    exhausted ||
    !domain ||
    scene.draft.steps?.some((one) => 'play' in one && one.by === step.by)
    ? []
    : [{ kind: 'player', player: step.by, setup: { ready: { [domain]: runes } } }];
}

/** In a showdown, a player asks what they can do once focus has come to them. */
function focused(step: Step, { draft, focus, waiting }: Scene): Edit[] {
  const last = draft.steps?.at(-1);
  const isOthers = focus && 'by' in step && step.by !== focus && !waiting && !(last && 'passFocus' in last);
  return isOthers ? [{ kind: 'step', step: { passFocus: focus } }] : [];
}

const asksOf = (form: 'may' | 'cost', step: Step, scene: Scene): Ask<Step>[] =>
  form === 'may' ? payments(step, scene).map((may) => ({ may })) : [{ cost: step }];

/** It asks whether a step is allowed or what it costs, and not how things end up. */
export const isOfStep = (ask: Ask<Step>): boolean => 'may' in ask || 'cost' in ask;

/** Questions about what a step did would get wrong answers once it is taken back, so they go with it. */
function forgotten({ draft: { ask = [] } }: Scene): Edit[] {
  const kept = ask.filter(isOfStep);
  return kept.length < ask.length ? [setting({ ask: kept }, 'In place of the earlier questions')] : [];
}

/** Turns a line's last step into a question. If that step has just been entered, it is taken back. */
export function questioned(form: 'may' | 'cost', meaning: Meaning): Meaning {
  return (scene) =>
    meaning({ ...scene, isAsked: true }).flatMap((proposal): Proposal[] => {
      const edit = proposal.edits.at(-1);
      if (edit?.kind !== 'step' || !(form === 'may' ? ASKABLE : ASKABLE.slice(0, 2)).some((verb) => verb in edit.step))
        return [];
      const { steps = [] } = scene.draft;
      const last = steps.at(-1);
      const isSame =
        last !== undefined &&
        subjectOf(last) !== undefined &&
        subjectOf(last) === subjectOf(edit.step) &&
        'activate' in last === 'activate' in edit.step &&
        (!('using' in edit.step) || ('using' in last && last.using === edit.step.using)) &&
        ('by' in last && last.by) === ('by' in edit.step && edit.step.by) &&
        !scene.saysAgain;
      const step = bare(isSame ? ({ ...last, ...edit.step } as Step) : edit.step);
      // Where nothing says whose turn it is, the question is not about that.
      const isUntimed =
        steps.length === 0 &&
        applyEdits(scene.draft, proposal.edits.slice(0, -1)).turn === undefined &&
        proposal.edits.every(({ kind }, at) => kind !== 'step' || at === proposal.edits.length - 1);
      const turn = edit.turn ?? (isUntimed && 'by' in step ? step.by : undefined);
      // A move puts nothing on the chain, so to react to one is to act in the showdown that it begins.
      const isOfMove = last !== undefined && 'move' in last && !scene.waiting;
      const held = edit.isResponse && !isSame && !isOfMove && !proposal.edits.some(({ kind }) => kind === 'retract');
      const edits: Edit[] = [
        ...proposal.edits.slice(0, -1),
        ...keepingControl(scene),
        ...(form === 'may' ? readied(step, scene) : []),
        ...(form === 'may' && !held && !isSame ? focused(step, scene) : []),
        ...(isSame ? [{ kind: 'retract' } as const, ...forgotten(scene)] : []),
        ...(turn && turn !== turnPlayer(scene.draft) ? [setting({ turn }, `On ${turn}’s turn`)] : []),
      ];
      return asksOf(form, step, scene).map((ask) => ({
        ...proposal,
        edits: [...edits, { kind: 'ask', ask, isResponse: held, cards: edit.cards }],
      }));
    });
}

export function lastStep(form: 'may' | 'cost'): Meaning {
  return (scene) => {
    const { steps = [], ask = [] } = scene.draft;
    const [last, asked] = [steps.at(-1), ask.at(-1)];
    const commanders = scene.roster.flatMap(({ id, marks }) =>
      !last && form === 'cost' && marks.includes('commander') ? id : [],
    );
    // `b has snare`, and then `legal?`, is asked of that card, and a bare `cost?` of a lone commander.
    const [held] = [
      ...(scene.placed ?? []).filter((id) => scene.member(id)?.zone === 'hand'),
      ...(commanders.length === 1 ? commanders : []),
      ...(last || asked
        ? []
        : (scene.draft.board ?? []).flatMap(({ id, card, zone }) =>
            zone === 'hand' && !scene.draft.cards?.[card] ? id : [],
          )),
    ];
    if (held) return questioned(form, (now) => play(undefined, { id: held }, {}, now))(scene);
    if (asked && form in asked) return doing({ kind: 'ask', ask: asked });
    if (asked && 'may' in asked && form === 'cost' && ('play' in asked.may || 'activate' in asked.may))
      return doing({ kind: 'ask', ask: { cost: asked.may } });
    if (!last || !(form === 'may' ? ASKABLE : ASKABLE.slice(0, 2)).some((verb) => verb in last)) return [];
    // Whoever began a showdown had focus before this step.
    const prior = steps.at(-2);
    const focus =
      scene.focus && prior && 'move' in prior && !prior.hold ? scene.member(prior.move[0] ?? '')?.controller : null;
    const before = { ...scene, focus, draft: { ...scene.draft, steps: steps.slice(0, -1) } };
    const means = form === 'may' ? [...keepingControl(scene), ...readied(last, before), ...focused(last, before)] : [];
    // Where nothing says whose turn it is, the question is not about that.
    const turn = 'by' in last && steps.length === 1 && scene.draft.turn === undefined ? last.by : undefined;
    const timing = turn && turn !== turnPlayer(scene.draft) ? [setting({ turn }, `On ${turn}’s turn`)] : [];
    // With its target named, a counterspell that is refused is told in what way that spell does not fit.
    const answered = prior && 'play' in prior && prior.hold && (prior.as ?? prior.play);
    const isCounter =
      'play' in last &&
      !last.targets &&
      /^(\[Reaction]\s+)?counter (target|an?) ([^.](?!abilit))*spell([^.](?!abilit))*\./im.test(
        scene.hints(last.as ?? last.play).text,
      );
    const step = isCounter && answered && form === 'may' ? { ...last, targets: [answered] } : last;
    return asksOf(form, bare(step), before).flatMap((ask) =>
      doing({ kind: 'retract' }, ...forgotten(scene), ...timing, ...means, { kind: 'ask', ask }).map((one) => ({
        ...one,
        isDoubtful: asked !== undefined,
      })),
    );
  };
}

/** A card that could be played: one by its name, or one that has been entered. */
export const playable = ({ card, entered }: Nouns): Phrase<Played> =>
  anyOf<Played>(
    map(after(maybe('a|the'), card), (card) => ({ card })),
    map(entered, (id) => ({ id })),
  );

/** Its ability, or the card itself, is aimed at these. */
export const aiming =
  (source: Played, ids: string[]): Meaning =>
  (scene) => {
    const { draft } = scene;
    const victim = scene.member(ids[0] ?? '')?.controller ?? turnPlayer(draft);
    const isInPlay = 'id' in source && !isSpell(scene.hints(source.id)) && scene.member(source.id)?.zone !== 'hand';
    if (isInPlay)
      return dearer(ids.includes(source.id) ? 2 : 0, activate(undefined, source.id, {}, { targets: ids }, scene));
    const last = draft.steps?.at(-1);
    const named =
      'id' in source && last && 'play' in last && last.as === source.id ? { card: { name: last.play } } : source;
    const caster = named !== source && last && 'by' in last ? [last.by] : undefined;
    return (caster ?? [...opponentsOf(draft, victim), victim]).flatMap((by) =>
      play(by, named, { targets: ids }, scene),
    );
  };
