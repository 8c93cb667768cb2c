import type { Scenario } from '../../engine/scenario/types';

export interface Example {
  readonly title: string;
  readonly question: string;
  readonly scenario: Scenario;
}

/** Calls to practise on. They use built-in cards alone, so they work before any import. */
export const EXAMPLES: readonly Example[] = [
  {
    title: 'Eclipse, then Dragon Form',
    question: 'Mystic Poro was given -4 Might, and then its base Might became 5. What is its Might?',
    scenario: {
      game: 'riftbound',
      board: [{ id: 'poro', card: 'Mystic Poro', controller: 'A', at: 'left' }],
      steps: [
        { play: 'Eclipse', by: 'B', targets: ['poro'] },
        { play: 'Dragon Form', by: 'A', targets: ['poro'] },
      ],
      ask: [{ what: 'might', of: 'poro' }],
    },
  },
  {
    title: "Smite against Zhonya's Hourglass",
    question: 'Smite would banish the dying unit, and the Hourglass would save it. Which one wins?',
    scenario: {
      game: 'riftbound',
      board: [
        { id: 'hourglass', card: "Zhonya's Hourglass", controller: 'B' },
        { id: 'skulker', card: 'Shipyard Skulker', controller: 'B', at: 'left' },
      ],
      steps: [{ play: 'Smite', by: 'A', targets: ['skulker'] }],
      ask: [{ fate: 'skulker' }],
    },
  },
  {
    title: 'Blood Moon and Urborg',
    question: 'With both on the battlefield, is a Forest also a Swamp?',
    scenario: {
      game: 'magic',
      board: [
        { id: 'urborg', card: 'Urborg, Tomb of Yawgmoth', controller: 'A' },
        { id: 'forest', card: 'Forest', controller: 'A' },
        { id: 'moon', card: 'Blood Moon', controller: 'B' },
      ],
      ask: [{ what: 'subtypes', of: 'forest', whether: 'Swamp' }],
    },
  },
  {
    title: 'Opalescence and Humility',
    question: 'Humility is a creature and has lost its ability. How big is everything?',
    scenario: {
      game: 'magic',
      board: [
        { id: 'angel', card: 'Serra Angel', controller: 'B' },
        { id: 'opalescence', card: 'Opalescence', controller: 'A' },
        { id: 'humility', card: 'Humility', controller: 'A' },
      ],
    },
  },
];
