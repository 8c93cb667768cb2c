import { idFrom, opponentsOf, type Step, setupsOf, turnPlayer } from '../../draft';
import type { Edit } from '../../edit';
import { isSpell } from '../../names/hints';
import { activate } from '../activating';
import { detailsOf } from '../details';
import { doing, type Meaning, type Proposal, type Scene, setting, UNLIKELY } from '../meaning';
import type { Nouns } from '../nouns';
import { after, anyOf, before, keyword, map, maybe, optional, type Phrase, sequence, verb } from '../phrase';
import { type Played, play } from '../playing';
import { afterwards, asking } from './asking';

/** The questions about a step: whether it is allowed, what it costs, and what it would do. */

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
  const byName = (ids?: readonly string[]): string[] | undefined => ids?.map((id) => (id === as ? step.play : id));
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

/** Once a player's pool has been stated, their costs are checked against it and their untapped lands. */
function paid(step: Step, scene: Scene): Step {
  const by = 'play' in step || 'activate' in step ? step.by : undefined;
  if (!by || 'pay' in step || setupsOf(scene.draft)[by]?.mana === undefined) return step;
  const lands = scene.roster.filter(
    ({ controller, zone, marks }) =>
      controller === by && zone === 'battlefield' && marks.includes('land') && !marks.includes('tapped'),
  );
  return { ...step, pay: lands.map(({ id }) => id) } as Step;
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
        ('by' in last && last.by) === ('by' in edit.step && edit.step.by) &&
        !scene.saysAgain;
      const step = paid(bare(isSame ? ({ ...last, ...edit.step } as Step) : edit.step), scene);
      // Where nothing says whose turn it is, the question is not about that.
      const isUntimed =
        steps.length === 0 &&
        scene.draft.turn === undefined &&
        proposal.edits.every(({ kind }, at) => kind !== 'step' || at === proposal.edits.length - 1);
      const turn = edit.turn ?? (isUntimed && 'by' in step ? step.by : undefined);
      const held = edit.isResponse && !isSame && !proposal.edits.some(({ kind }) => kind === 'retract');
      const edits: Edit[] = [
        ...proposal.edits.slice(0, -1),
        ...(isSame ? [{ kind: 'retract' } as const] : []),
        ...(turn && turn !== turnPlayer(scene.draft) ? [setting({ turn }, `On ${turn}’s turn`)] : []),
        { kind: 'ask', ask: form === 'may' ? { may: step } : { cost: step }, isResponse: held, cards: edit.cards },
      ];
      return [{ ...proposal, edits }];
    });
}

export function lastStep(form: 'may' | 'cost'): Meaning {
  return ({ draft: { steps = [], ask = [] } }) => {
    const [last, asked] = [steps.at(-1), ask.at(-1)];
    if (asked && form in asked) return doing({ kind: 'ask', ask: asked });
    if (!last || !(form === 'may' ? ASKABLE : ASKABLE.slice(0, 2)).some((verb) => verb in last)) return [];
    return doing(
      { kind: 'retract' },
      { kind: 'ask', ask: form === 'may' ? { may: bare(last) } : { cost: bare(last) } },
    );
  };
}

/** `steps` are the lines that a question can put. */
export function permissionLines(nouns: Nouns, steps: Phrase<Meaning>): Phrase<Meaning> {
  const { player, object, entered, card, targets, draft, possessor } = nouns;
  const can = keyword("can|may|could|can't|is it legal if|is it ok if");
  const played = anyOf<Played>(
    map(after(maybe('a|the'), card), (card) => ({ card })),
    map(entered, (id) => ({ id })),
  );
  const details = detailsOf(nouns);
  const priced =
    (by: string | undefined, one: Played, said: Parameters<typeof play>[2]): Meaning =>
    (scene) => {
      const last = draft.steps?.at(-1);
      const isLast = 'id' in one && last && 'play' in last && (idFrom(last) ?? last.play) === one.id;
      return isLast
        ? lastStep('cost')(scene).map((proposal) => ({ ...proposal, cost: -UNLIKELY }))
        : questioned('cost', (asked) => play(by, one, said, asked))(scene);
    };
  const aiming =
    (source: Played, ids: string[]): Meaning =>
    (scene) => {
      const victim = scene.member(ids[0] ?? '')?.controller ?? turnPlayer(draft);
      const isInPlay = 'id' in source && !isSpell(scene.hints(source.id)) && scene.member(source.id)?.zone !== 'hand';
      if (isInPlay) return activate(undefined, source.id, {}, { targets: ids }, scene);
      const last = draft.steps?.at(-1);
      const named =
        'id' in source && last && 'play' in last && last.as === source.id ? { card: { name: last.play } } : source;
      return [...opponentsOf(draft, victim), victim].flatMap((by) => play(by, named, { targets: ids }, scene));
    };
  const whose = optional(possessor);
  const costs = keyword(
    "what does|how much does|how much is|how much for|what is the cost of|what's the cost of|cost of",
    'how much mana is|how much mana for|how much mana does|what would|how much will',
  );
  return before(
    anyOf<Meaning>(
      map(after(can, steps), (meaning) => questioned('may', meaning)),
      // `b wants to defy it` is asked, and not yet done.
      (words, at) => {
        const wish = words.findIndex(
          ({ text }, place) => place > at && /^(wants|tries)$/i.test(text) && words[place + 1]?.text === 'to',
        );
        const said = words.toSpliced(wish, 2);
        return wish < 0
          ? []
          : steps(said, at).map((one) => ({ ...one, value: questioned('may', one.value), next: one.next + 2 }));
      },
      map(
        sequence(keyword('is'), player, keyword('allowed to|able to'), steps),
        ([, by, , meaning]) =>
          (scene) =>
            questioned(
              'may',
              meaning,
            )(scene).filter(({ edits }) =>
              edits.some(
                (edit) =>
                  edit.kind === 'ask' && 'may' in edit.ask && (!('by' in edit.ask.may) || edit.ask.may.by === by),
              ),
            ),
      ),
      map(
        (words, at) => (words.length > 1 ? steps(words, at) : []),
        (meaning: Meaning) => (scene) =>
          scene.hasQuestionMark
            ? questioned('may', meaning)(scene).map((one) => ({ ...one, cost: (one.cost ?? 0) + UNLIKELY }))
            : [],
      ),
      map(sequence(can, played, verb('target|hit|choose|counter'), targets), ([, source, , ids]) =>
        questioned('may', aiming(source, ids)),
      ),
      map(sequence(can, object, keyword('be targeted by|be chosen by|be hit by'), played), ([, id, , source]) =>
        questioned('may', aiming(source, [id])),
      ),
      map(
        keyword(
          'is that legal|is this legal|is it legal|legal|allowed|legal target|is that allowed|is that ok|can they do that',
          'was that legal|is the block legal|is that block legal',
        ),
        () => lastStep('may'),
      ),
      map(
        sequence(played, keyword('legal|allowed|ok')),
        ([one]) =>
          (scene) =>
            scene.hasQuestionMark ? questioned('may', (asked) => play(undefined, one, {}, asked))(scene) : [],
      ),
      map(sequence(can, player, maybe('do that|do this')), () => lastStep('may')),
      map(
        sequence(costs, whose, played, details, maybe('cost'), optional(after(maybe('for'), player)), details),
        ([, first, one, said, , second, more]) => priced(first ?? second, one, { ...said, ...more }),
      ),
      map(sequence(whose, played, keyword('cost|costs')), ([by, one]) => priced(by, one, {})),
      map(
        sequence(
          keyword('what does|how much does|how much'),
          maybe('it cost'),
          optional(player),
          maybe('pay|have to pay'),
          keyword('for'),
          played,
          details,
        ),
        ([, , by, , , one, said]) => priced(by, one, said),
      ),
      map(
        sequence(keyword('what does it cost|how much does it cost|how much|how much is it|cost'), keyword('to'), steps),
        ([, , meaning]) => questioned('cost', meaning),
      ),
      map(
        sequence(costs, maybe('the'), keyword('equip|ability|activation'), maybe('of|on|for'), object, maybe('cost')),
        ([, , , , id]) => questioned('cost', (scene) => activate(undefined, id, {}, {}, scene)),
      ),
      map(
        sequence(
          maybe("what is the|what's the|how much is the|how much"),
          whose,
          keyword('commander tax|tax|to recast|to recast it|to cast it again'),
        ),
        ([, by]) =>
          (scene) =>
            scene.roster.flatMap(({ id, marks, controller }) =>
              marks.includes('commander') && (by ?? controller) === controller
                ? priced(undefined, { id }, {})(scene)
                : [],
            ),
      ),
      // `does bolt kill goyf?` plays the spell, unless it has been played.
      map(
        sequence(keyword('does|will|would|can'), whose, played, verb('kill|destroy'), object),
        ([, by, source, , id]) =>
          (scene) => {
            const ask: Edit = { kind: 'ask', ask: { fate: id, whether: 'dies' } };
            const isDone =
              'id' in source && draft.steps?.some((step) => JSON.stringify(step).includes(`"${source.id}"`));
            const casts = by ? play(by, source, { targets: [id] }, scene) : aiming(source, [id])(scene);
            if (isDone) return asking([ask.ask], scene).map((one) => ({ ...one, cost: -UNLIKELY }));
            return isSpell(scene.hints('id' in source ? source.id : source.card))
              ? casts.map((one) => ({ ...one, edits: [...one.edits, ask] }))
              : [];
          },
      ),
    ),
    afterwards,
  );
}
