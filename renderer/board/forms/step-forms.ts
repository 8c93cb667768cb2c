import { stopsOf } from '../../../engine/entry/draft';
import { VOCABULARY } from '../../../engine/entry/vocabulary';
import type { GameName } from '../../../engine/scenario/types';
import type { Option } from '../../ui';
import { type Field, type Offers, plain, type Values } from './field';
import { objectFields } from './object-dialog';

export interface StepOffers extends Offers {
  /** The activated abilities of the object that the step activates. */
  readonly abilities: readonly Option[];
}

export interface StepForm {
  readonly title: string;
  /** The values of a new step of this kind. */
  readonly start?: Values;
  readonly fields: (offers: StepOffers, values: Values) => Field[];
}

const MODES = plain(['1', '2', '3', '4', '5']);

const one = (key: string, label: string, options: readonly Option[]): Field => ({
  key,
  label,
  type: 'one',
  options,
  isRequired: true,
});
const several = (key: string, label: string, options: readonly Option[]): Field => ({
  key,
  label,
  type: 'several',
  options,
  isRequired: true,
});
const assign = (options: readonly Option[]): Field => ({
  key: 'assign',
  label: 'Damage assigned, where there is a choice',
  type: 'amounts',
  options,
});

/** A form for each kind of step in the game, by the field that names the step. `set` comes before `damage`, which it can hold. */
export function stepForms(game: GameName): Readonly<Record<string, StepForm>> {
  const { kill, stack, statuses } = VOCABULARY[game];
  const announcing = ({ players, objects, battlefields, locations }: Offers): Field[] => [
    one('by', 'By', players),
    ...(game === 'riftbound' ? [{ key: 'to', label: 'To', type: 'one', options: locations } as const] : []),
    {
      key: 'targets',
      label: 'Targets, in the order of the text',
      type: 'several',
      options: [...objects, ...players, ...battlefields],
    },
    { key: 'x', label: 'X', type: 'number' },
    { key: 'mode', label: 'Modes, counting from the first printed', type: 'several', options: MODES, parse: Number },
    ...(game === 'magic'
      ? [{ key: 'pay', label: 'Paid with, to check the mana', type: 'several', options: objects } as const]
      : []),
  ];
  const yesOrNo = [
    { id: 'true', label: 'yes' },
    { id: 'false', label: 'no' },
  ];

  return {
    play: {
      title: 'Play a card',
      fields: (offers) => [
        { key: 'play', label: 'Card', type: 'card', isRequired: true },
        ...announcing(offers),
        ...(game === 'magic'
          ? [{ key: 'using', label: 'Using a cost or half, such as evoke', type: 'text' } as const]
          : []),
      ],
    },
    activate: {
      title: 'Activate an ability',
      fields: (offers) => [
        one('activate', 'Of', offers.objects),
        { key: 'ability', label: 'Ability, if not its first', type: 'one', options: offers.abilities, parse: Number },
        ...announcing(offers),
      ],
    },
    effect: {
      title: 'Suppose an effect',
      fields: (offers) => [
        { key: 'effect', label: 'What it says', type: 'paragraph', isRequired: true },
        ...announcing(offers).filter(({ key }) => key !== 'pay'),
      ],
    },
    instruction: {
      title: 'Carry out an instruction',
      fields: ({ players, objects }) => [
        { key: 'instruction', label: 'What is done, with no spell behind it', type: 'paragraph', isRequired: true },
        one('by', 'By', players),
        {
          key: 'targets',
          label: 'Done to, in the order of the text',
          type: 'several',
          options: [...objects, ...players],
        },
      ],
    },
    enter: { title: 'A card enters', fields: (offers, values) => objectFields(game, offers, values) },
    set: {
      title: 'Change a status',
      fields: ({ objects }) => [
        one('set', 'Of', objects),
        { key: 'damage', label: 'Damage becomes', type: 'number' },
        {
          key: 'attachedTo',
          label: 'Attached to',
          type: 'one',
          options: [{ id: 'null', label: 'nothing' }, ...objects],
          parse: (id) => (id === 'null' ? null : id),
        },
        ...statuses.map(
          ({ flag, word }): Field => ({
            key: flag,
            label: `Now ${word}`,
            type: 'one',
            options: yesOrNo,
            parse: (id) => id === 'true',
          }),
        ),
        ...(game === 'magic' ? [{ key: 'counters', label: 'Counters become', type: 'counters' } as const] : []),
      ],
    },
    damage: {
      title: 'Deal damage',
      start: { damage: 1 },
      fields: ({ objects, players }) => [
        { key: 'damage', label: 'Amount', type: 'number', isRequired: true },
        one('to', 'To', [...objects, ...(game === 'magic' ? players : [])]),
        { key: 'from', label: 'From', type: 'one', options: objects },
      ],
    },
    kill: { title: kill, fields: ({ objects }) => [several('kill', 'All at once', objects)] },
    leave: { title: 'Return to hand', fields: ({ objects }) => [one('leave', 'Card', objects)] },
    ...(game === 'riftbound' ? RIFTBOUND_FORMS : MAGIC_FORMS),
    resolve: {
      title: `Resolve the ${stack.toLowerCase()}`,
      start: { resolve: 1 },
      fields: () => [
        {
          key: 'resolve',
          label: 'How many items',
          type: 'one',
          isRequired: true,
          options: plain(['1', '2', '3', '4', 'all']),
          parse: (id) => Number(id) || id,
        },
      ],
    },
    goTo: { title: 'Go on to a step', fields: () => [one('goTo', 'The next', plain(stopsOf({ game })))] },
    endTurn: { title: 'End the turn', start: { endTurn: true }, fields: () => [] },
  };
}

const RIFTBOUND_FORMS: Readonly<Record<string, StepForm>> = {
  hide: {
    title: 'Hide a card',
    fields: ({ players, battlefields }) => [
      { key: 'hide', label: 'Card', type: 'card', isRequired: true },
      one('by', 'By', players),
      one('to', 'At', battlefields),
    ],
  },
  move: {
    title: 'Move units',
    fields: ({ objects, locations }) => [several('move', 'Units', objects), one('to', 'To', locations)],
  },
  passFocus: { title: 'Pass focus', fields: ({ players }) => [one('passFocus', 'By', players)] },
  combat: {
    title: 'Combat',
    fields: ({ objects, battlefields }) => [one('combat', 'At', battlefields), assign(objects)],
  },
};

const MAGIC_FORMS: Readonly<Record<string, StepForm>> = {
  attack: {
    title: 'Attack',
    fields: ({ objects, players }, { attack, block }) => {
      const attacks = ({ id }: Option): boolean => Array.isArray(attack) && attack.includes(id);
      const others = objects.filter((each) => !attacks(each));
      return [
        several('attack', 'Attackers', objects),
        {
          key: 'at',
          label: 'Whom or what each attacks',
          type: 'pairs',
          options: objects.filter(attacks),
          partners: [...players, ...others],
        },
        { key: 'block', label: 'What each blocks', type: 'pairs', options: others, partners: objects.filter(attacks) },
        {
          key: 'alsoBlock',
          label: 'A second attacker that each blocks',
          type: 'pairs',
          options: objects.filter(attacks).length > 1 ? others.filter(({ id }) => id in Object(block)) : [],
          partners: objects.filter(attacks),
          parse: (id) => [id],
        },
        assign([...objects, ...players]),
      ];
    },
  },
  concede: { title: 'Concede', fields: ({ players }) => [one('concede', 'Player', players)] },
  combat: {
    title: 'Deal combat damage',
    start: { combat: true },
    fields: ({ objects, players }) => [assign([...objects, ...players])],
  },
};
