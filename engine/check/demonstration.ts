import { nodesOf } from '../magic/language/searches';
import type { Aspect } from '../magic/layers/aspects';
import { COLORS } from '../magic/printed';
import type { MagicPlaced, MagicScenario, MagicTypedCard } from '../magic/scenario';
import { isBasicLandType } from '../magic/types';
import { ruleOn } from '../scenario/rule';
import type { MagicProblem } from './magic';
import { DESIGN_NAME } from './types';

/**
 * Finds a board that shows a problem, by trial. One permanent gets a value from an effect, and on a
 * second board has it from the start. Where the two boards end differently, the card missed the effect.
 */

interface Subject {
  readonly card: MagicTypedCard;
  readonly controller: string;
}

/** Two ways to the same value. */
interface Trial {
  readonly effect: string;
  /** What the permanent starts as, where it would otherwise have the value already. */
  readonly from?: Partial<MagicTypedCard>;
  readonly printed: (subject: Subject) => Subject;
}

const SUBJECT_NAME = 'Test subject';
const COMPARED = ['name', 'controller', 'types', 'subtypes', 'colors', 'keywords', 'power', 'toughness'] as const;

export function demonstrate(design: MagicTypedCard, { ability, aspect }: MagicProblem): MagicScenario | undefined {
  const subjects = subjectsFor(ability);
  const bystander: Subject = subjects[0] ?? { card: { type: 'Creature' }, controller: 'A' };
  if (!aspect) return boardOf(design, bystander);
  for (const { effect, from, printed } of trialsFor(aspect, ability)) {
    const alter = (subject: Subject): Subject => ({ ...subject, card: { ...subject.card, ...from } });
    const itself = alter({ card: design, controller: 'A' });
    const pairs = [
      ...subjects.map(alter).map((one) => ['subject', boardOf(design, one), boardOf(design, printed(one))] as const),
      [
        'design',
        boardOf(itself.card, bystander),
        boardOf(printed(itself).card, bystander, printed(itself).controller),
      ] as const,
    ];
    for (const [target, start, expected] of pairs) {
      const shown = { ...start, steps: [{ effect, by: 'B', targets: [target] }] };
      const [a, b] = [endingOf(shown), endingOf(expected)];
      if (a && b && a !== b) return shown;
    }
  }
  return undefined;
}

function trialsFor(aspect: Aspect, ability: unknown): Trial[] {
  const withCard = (change: (card: MagicTypedCard) => Partial<MagicTypedCard>) => (subject: Subject) => ({
    ...subject,
    card: { ...subject.card, ...change(subject.card) },
  });
  const becomes = (words: string): string =>
    `Target permanent becomes ${words} in addition to its other types until end of turn.`;
  switch (aspect) {
    case 'size':
      return [
        {
          effect: 'Target creature gets +9/+9 until end of turn.',
          printed: withCard(() => ({ power: 10, toughness: 10 })),
        },
      ];
    case 'color':
      return COLORS.map((color) => ({
        effect: `Target permanent becomes ${color} until end of turn.`,
        from: { colors: [] },
        printed: withCard(() => ({ colors: [color] })),
      }));
    case 'abilities':
      return nodesOf(ability, 'having').map(({ keyword }) => ({
        effect: `Target creature gains ${keyword} until end of turn.`,
        printed: withCard(({ text = '' }) => ({ text: `${text}\n${keyword}` })),
      }));
    case 'types':
      return [
        ...nodesOf(ability, 'type').map(({ type }): Trial => {
          const base = type === 'Creature' ? 'Artifact' : 'Creature';
          const effect = becomes(type === 'Creature' ? 'a 1/1 creature' : `an ${type.toLowerCase()}`);
          return { effect, from: { type: base }, printed: withCard(() => ({ type: `${base} ${type}` })) };
        }),
        ...nodesOf(ability, 'subtype').map(({ subtype }): Trial => {
          const base = isBasicLandType(subtype) ? 'Land' : 'Creature';
          return {
            effect: becomes(`a ${subtype}`),
            from: { type: base },
            printed: withCard(() => ({ type: `${base} — ${subtype}` })),
          };
        }),
      ];
    case 'controller':
      return [
        {
          effect: 'Gain control of target permanent until end of turn.',
          printed: (one) => ({ ...one, controller: 'B' }),
        },
      ];
    default:
      return [];
  }
}

/** A permanent for each player that has the types and colours which the ability names. */
function subjectsFor(ability: unknown): Subject[] {
  const types = nodesOf(ability, 'type').map(({ type }) => type);
  const subtypes = nodesOf(ability, 'subtype').map(({ subtype }) => subtype);
  const colors = COLORS.filter((one) => nodesOf(ability, 'color').some(({ color }) => color === one));
  const card = { type: [...new Set([...types, 'Creature', ...subtypes])].join(' '), colors, power: 1, toughness: 1 };
  return ['A', 'B'].map((controller) => ({ card, controller }));
}

function boardOf(design: MagicTypedCard, subject: Subject, controller = 'A'): MagicScenario {
  const { type, text = '' } = design;
  const board: MagicPlaced[] = [
    { id: 'subject', card: SUBJECT_NAME, controller: subject.controller, tapped: /\btapped/i.test(text) },
    { id: 'design', card: DESIGN_NAME, controller, ...(/aura|equipment/i.test(type) && { attachedTo: 'subject' }) },
    ...(/graveyard/i.test(text) ? [{ id: 'buried', card: 'Serra Angel', zone: 'graveyard' as const }] : []),
  ];
  return { game: 'magic', cards: { [DESIGN_NAME]: design, [SUBJECT_NAME]: subject.card }, board };
}

function endingOf(scenario: MagicScenario): string | undefined {
  const result = ruleOn(scenario);
  if (result.status !== 'ruled' || result.game !== 'magic') return undefined;
  const objects = ['subject', 'design'].map((id) =>
    COMPARED.map((trait) => [result.objects[id]?.[trait]].flat().sort()),
  );
  return JSON.stringify(objects);
}
