import type { Ask } from '../core/ask';
import type { GameResult } from '../scenario/types';
import { idFrom, opponentsOf, type Step, turnPlayer } from './draft';
import type { Edit } from './edit';
import { finishing, type Situation } from './situation';

const MOST = 4;

/** The questions that players are likeliest to have about this board, each with what it takes to answer it. */
export function likelyQuestions(situation: Situation, result: GameResult): Edit[][] {
  const { draft, roster } = situation;
  const { steps = [], ask: asked = [] } = draft;
  const isMagic = draft.game === 'magic';
  const { log, derivations, cards } = result;
  const marked = (...marks: string[]): string[] =>
    roster.flatMap((member) => (member.marks.some((mark) => marks.includes(mark)) ? member.id : []));
  const fighters = marked('creature', 'unit');
  const hurt = log.flatMap(({ kind, objects }) => (['damaged', 'died', 'replaced'].includes(kind) ? objects : []));
  const atRisk = [
    ...marked('blocker', 'defender'),
    ...(marked('blocker', 'defender').length > 0 ? marked('attacker') : []),
    ...hurt.toReversed(),
  ];
  const answered = steps.flatMap((step) => ('play' in step && step.hold ? (idFrom(step) ?? step.play) : []));
  const countered = log.flatMap(({ kind, objects }) => (kind === 'countered' ? objects : []));
  const hasTriggers = (card: string): boolean =>
    cards.some(
      ({ name, sentences }) =>
        name.split(' // ').includes(card) && sentences.some(({ kinds }) => kinds.includes('triggered')),
    );
  const altered = Object.keys(derivations).filter(
    (id) => (derivations[id]?.length ?? 0) > 1 && result.objects[id]?.zone === (isMagic ? 'battlefield' : 'board'),
  );
  const isFought = steps.some((step) => 'attack' in step || 'move' in step || 'combat' in step);

  const outcomes: Ask<Step>[] = [
    ...[...countered, ...answered].slice(0, 1).map((fate) => ({ fate, whether: 'resolves' })),
    ...[...new Set(atRisk)]
      .filter((id) => fighters.includes(id))
      .slice(0, 2)
      .map((fate) => ({ fate, whether: 'dies' })),
    ...(isFought
      ? isMagic
        ? opponentsOf(draft, turnPlayer(draft))
            .filter((_, __, all) => all.length === 1)
            .map((of) => ({ what: 'damageDealt', of }))
        : [{ who: 'scores' }]
      : []),
    ...(steps.length > 0
      ? roster
          .filter(({ card }) => hasTriggers(card))
          .slice(0, 2)
          .map(({ id }) => ({ triggers: id }))
      : []),
  ];
  const traits = altered.map((of) => ({ what: fighters.includes(of) ? (isMagic ? 'power' : 'might') : 'types', of }));
  const finished = finishing(situation).map((step): Edit => ({ kind: 'step', step }));
  const isNew = (ask: Ask<Step>): boolean => !asked.some((one) => JSON.stringify(one) === JSON.stringify(ask));
  return [
    ...outcomes.filter(isNew).map((ask): Edit[] => [...finished, { kind: 'ask', ask }]),
    ...traits.filter(isNew).map((ask): Edit[] => [{ kind: 'ask', ask }]),
  ].slice(0, MOST - Math.min(asked.length, 2));
}
