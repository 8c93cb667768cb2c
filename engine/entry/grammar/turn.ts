import { momentAfter, opponentsOf, playersOf, stopsOf, turnPlayer } from '../draft';
import { applyEdits, type Edit } from '../edit';
import { momentOf } from '../names/hints';
import { finishing } from '../situation';
import { doing, type Meaning, type Proposal, type Scene, setting, stepping, UNLIKELY } from './meaning';
import type { Nouns } from './nouns';
import { ordinal } from './numbers';
import { after, anyOf, before, keyword, lexicon, map, maybe, optional, type Phrase, sequence, verb } from './phrase';

/** The lines that move the game on, and that say what the players got wrong on the way. */

const STOPS = {
  magic: {
    'upkeep|untap|untaps|turn starts|turn begins|starts turn|starts their turn|start of turn|start of their turn':
      'upkeep',
    'draw step|draws for turn|draw for turn|drew for turn|drew for the turn|drew|has drawn|has drawn for turn|has drawn for the turn':
      'draw',
    'main phase|first main|main 1|precombat main|main': 'first main',
    'beginning of combat|combat|begin combat|start of combat': 'beginning of combat',
    'end of combat|combat ends': 'end of combat',
    'second main|main 2|postcombat main': 'second main',
    'end step|eot|end of turn': 'end',
  },
  riftbound: {
    'beginning|start of turn|start of their turn|beginning of turn|beginning of their turn|holds|holds it|holds there|turn starts|turn begins|begins turn|begins their turn|starts turn|starts their turn|new turn|awaken|scoring':
      'beginning',
    'main|action|draws for turn|draw for turn|drew for turn|draw': 'main',
    'ending|end step|end of turn|eot': 'ending',
  },
} as const;

/** Goes on to that step of that player's turn. Before any step, the board is taken to be from the start of that turn. */
export function goingTo(
  stop: string,
  player: string | undefined,
  { draft }: Pick<Scene, 'draft'>,
  { isFromStart = false, isNext = false } = {},
): Edit[] {
  const stops = stopsOf(draft);
  const isEarly = isFromStart || stops.indexOf(stop) <= stops.findIndex((one) => one.endsWith('main'));
  const step: Edit = { kind: 'step', step: { goTo: stop } };
  if (!draft.steps?.some((one) => !('instruction' in one)) && (isEarly || player)) {
    const turn = player ?? turnPlayer(draft);
    // A game that starts in the untap step has untapped already, so what is tapped needs the turn before.
    const before = playersOf(draft).at(playersOf(draft).indexOf(turn) - 1);
    if (isEarly && draft.game === 'magic' && draft.board?.some((one) => one.tapped && one.controller === turn))
      return [setting({ turn: before, phase: 'end' }, `As ${turn}’s turn begins`), step];
    const phase = isEarly ? { phase: draft.game === 'magic' ? 'untap' : 'awaken' } : {};
    return [setting({ turn, ...phase }, `On ${turn}’s turn`), step];
  }
  const last = draft.steps?.at(-1);
  if (last && 'goTo' in last && last.goTo === stop && (player ?? turnPlayer(draft)) === turnPlayer(draft) && !isNext)
    return [];
  const edits = [step];
  while (player && edits.length < playersOf(draft).length + 1 && momentAfter(applyEdits(draft, edits)).turn !== player)
    edits.push(step);
  return edits;
}

/** Once the start of a turn has been told, its player's next slow play or attack comes in the main phase. */
export function toMainPhase(by: string, { draft }: Scene): Edit[] {
  const [stops, { turn, stop }] = [stopsOf(draft), momentAfter(draft)];
  const main = stops.findIndex((one) => one.endsWith('main'));
  return turn === by && stop < main ? [{ kind: 'step', step: { goTo: stops[main] ?? '' } }] : [];
}

/** What a card did last turn still matters, where its text has these words. */
export const OUTLASTS_TURN = "until (the end of )?your next|next turn|next (turn's )?upkeep";

/** It was done in its player's turn, which has since ended. */
export const lastTurn = (proposal: Proposal, by: string, { draft }: Scene): Proposal => ({
  ...proposal,
  edits: [
    ...(draft.steps?.length ? [] : [setting({ turn: by }, '')]),
    ...proposal.edits,
    { kind: 'step', step: { endTurn: true } },
  ],
});

/** `already drew for turn`, once the steps have gone through that draw. */
const hasDrawn = (stop: string, player: string | undefined, { draft }: Scene): boolean =>
  stop === 'draw' &&
  draft.phase === 'untap' &&
  momentAfter(draft).stop > stopsOf(draft).indexOf(stop) &&
  (player ?? turnPlayer(draft)) === turnPlayer(draft);

function passing({ actor, draft }: Nouns): Phrase<Meaning> {
  const howMany = anyOf<number | 'all'>(ordinal, lexicon({ 'all|everything|the stack|the chain': 'all' } as const));
  const ends = keyword(
    'end turn|ends turn|next turn|turn passes|ends their turn|ends the turn|passes turn|pass turn|passes the turn',
    'pass the turn|turn ends|cleanup',
  );
  return anyOf<Meaning>(
    map(
      after(keyword('resolve|resolves|it resolves|that resolves|let it resolve'), optional(howMany)),
      (resolve = 1) =>
        (scene) => {
          const isHeld = scene.waiting !== 0 && !scene.choice;
          const { steps = [] } = draft;
          return isHeld ? stepping({ resolve }) : steps.length === 0 ? [] : [{ edits: [] }];
        },
    ),
    map(after(actor, ends), () => () => stepping({ endTurn: true })),
    map(sequence(actor, verb('pass'), optional(keyword('priority|focus'))), ([player, , what]) => (scene) => {
      const { waiting, focus } = scene;
      if (waiting) return stepping({ resolve: 1 });
      const [open] = finishing(scene);
      if (draft.game === 'riftbound' && open) return stepping({ passFocus: player ?? focus ?? turnPlayer(draft) });
      // With nothing held, what was played has resolved already, and the pass changes nothing.
      const last = draft.steps?.at(-1);
      const nothing = last ? doing({ kind: 'amend', index: (draft.steps?.length ?? 0) - 1, step: last }) : [];
      const isOthers = open !== undefined || what !== undefined || (player ?? turnPlayer(draft)) !== turnPlayer(draft);
      return isOthers ? nothing : [...stepping({ endTurn: true }), ...nothing];
    }),
  );
}

function moments(nouns: Nouns): Phrase<Meaning> {
  const { actor, possessor, draft } = nouns;
  const stop = before(lexicon<string>(STOPS[draft.game]), maybe('step|phase'));
  const lead = maybe(
    "go to|goes to|move to|moves to|to|at|in|on|during|it's|it is|pass to|passes to|start of|at the|in the",
  );
  return anyOf<Meaning>(
    map(
      sequence(
        before(actor, maybe('holds|has to|must')),
        lead,
        maybe('next|their|the'),
        optional(possessor),
        maybe('next'),
        stop,
      ),
      ([first, , early, second, late, stop]) =>
        (scene) =>
          // In a combat, `combat` means its damage.
          stop === 'beginning of combat' && finishing(scene).length > 0
            ? []
            : (early ?? late) === undefined && hasDrawn(stop, second ?? first, scene)
              ? doing()
              : doing(...goingTo(stop, second ?? first, scene, { isNext: (early ?? late) !== undefined })),
    ),
    map(
      sequence(maybe('at the|at'), keyword('start of|beginning of'), possessor, keyword('turn')),
      ([, , player]) =>
        (scene) =>
          doing(...goingTo(stopsOf(draft)[0] ?? '', player, scene)),
    ),
    map(
      before(nouns.player, keyword('goes second|went second|is on the draw')),
      (turn) => (scene) =>
        draft.steps?.length
          ? []
          : doing(
              setting({ turnNumber: 2 }, 'On turn 2 of the game'),
              ...goingTo(draft.game === 'magic' ? 'first main' : 'main', turn, scene, { isFromStart: true }),
            ),
    ),
    // The first seat is taken to have gone first.
    map(
      sequence(
        maybe("it's|it is|on|during"),
        possessor,
        lexicon({ 'first|1st': 0, 'second|2nd': 1, 'third|3rd': 2, 'fourth|4th': 3 }),
        keyword('turn'),
      ),
      ([, turn, rounds]) =>
        () => {
          const turnNumber = rounds * playersOf(draft).length + playersOf(draft).indexOf(turn) + 1;
          const said = setting({ turn, turnNumber }, `It is ${turn}’s turn, and turn ${turnNumber} of the game`);
          return [{ edits: [said], isDoubtful: true }];
        },
    ),
    map(sequence(maybe("it's|it is|on|during"), possessor, keyword('turn|own turn')), ([, player]) => () => {
      // The draft's `turn` is the one in which the steps begin.
      if (player === turnPlayer(draft) && player !== turnPlayer(draft, 0)) return doing();
      const said = doing(setting({ turn: player }, `It is ${player}’s turn`));
      const hasBegun = draft.steps?.some(
        (step) =>
          'attack' in step ||
          'move' in step ||
          'endTurn' in step ||
          'goTo' in step ||
          ('by' in step && step.by === turnPlayer(draft)),
      );
      const isNext = hasBegun && opponentsOf(draft, turnPlayer(draft))[0] === player;
      return isNext ? [...stepping({ endTurn: true }), ...said] : said;
    }),
  );
}

function mistakes({ actor, objects, draft }: Nouns): Phrase<Meaning> {
  const { steps = [] } = draft;
  const [index, last] = [steps.length - 1, steps.at(-1)];
  const missed = anyOf(verb('miss|forget'), keyword('forgot'));
  const trigger = maybe('trigger|triggers');
  const miss =
    (ids: readonly string[], player: string | undefined): Meaning =>
    (scene) => {
      const [first = ''] = ids;
      const controller = scene.member(first)?.controller ?? undefined;
      const stop = momentOf(scene.hints(first), draft.game === 'magic');
      if (player && controller !== player) return [];
      const amended = last
        ? doing({ kind: 'amend', index, step: { ...last, miss: [...new Set([...(last.miss ?? []), ...ids])] } })
        : [];
      const isThere = last && ('goTo' in last || 'endTurn' in last);
      const edits =
        stop && !isThere
          ? goingTo(stop, controller, scene, { isFromStart: draft.game === 'riftbound' && stop === 'main' })
          : [];
      const reached = edits.map((edit, at) =>
        edit.kind === 'step' && at === edits.length - 1 ? { ...edit, step: { ...edit.step, miss: ids } } : edit,
      );
      return [
        ...amended,
        ...(reached.length > 0
          ? [{ edits: reached, cost: !player && controller !== turnPlayer(draft) ? UNLIKELY : 0 }]
          : []),
      ];
    };
  const anyway = keyword('happened anyway|anyway|that was illegal|that was a mistake|back up|backup|rewind');
  return anyOf<Meaning>(
    map(sequence(actor, missed, maybe('the trigger of|trigger on|trigger from'), objects, trigger), ([by, , , ids]) =>
      miss(ids, by),
    ),
    map(sequence(objects, trigger, maybe('was|is'), keyword('missed')), ([ids]) => miss(ids, undefined)),
    map(anyway, () => () => (last ? doing({ kind: 'amend', index, step: { ...last, anyway: true } }) : [])),
  );
}

export function turnLines(nouns: Nouns): Phrase<Meaning> {
  return anyOf(passing(nouns), moments(nouns), mistakes(nouns));
}
