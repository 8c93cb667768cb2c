import { PREDEFINED_TOKENS } from '../../../magic/keywords/tokens';
import { turnPlayer } from '../../draft';
import { isType } from '../../names/hints';
import { newIds } from '../../roster';
import { type Meaning, type NamedCard, stepping } from '../meaning';
import type { Nouns } from '../nouns';
import { amount } from '../numbers';
import { anyOf, before, keyword, map, maybe, optional, type Phrase, sequence, verb } from '../phrase';

/** The lines that make tokens. */

function tokenWords({ name, definition }: NamedCard, count: number): string | undefined {
  const noun = count === 1 ? 'token' : 'tokens';
  if (name in PREDEFINED_TOKENS) return `${count} ${name} ${noun}`;
  if (!definition?.toughness) return undefined;
  const [types = '', subtypes = ''] = definition.type.split(' — ');
  const abilities = definition.text ? ` with ${definition.text.toLowerCase().split('\n').join(' and ')}` : '';
  const words = [
    count,
    `${definition.power}/${definition.toughness}`,
    definition.colors?.join(' and ') ?? 'colorless',
    subtypes,
    types.toLowerCase(),
    noun,
  ];
  return words.filter((word) => word !== '').join(' ') + abilities;
}

export function creating({ actor, card, draft, object, cards }: Nouns): Phrase<Meaning> {
  const makes = sequence(
    actor,
    verb('create|make|get'),
    optional(anyOf(amount, ...(draft.game === 'magic' ? [map(keyword('the'), () => 1)] : []))),
  );
  const predefined = anyOf(
    ...Object.keys(PREDEFINED_TOKENS).map((name) =>
      map(before(keyword(name, `${name}s`), maybe('token|tokens')), (): NamedCard => ({ name })),
    ),
  );
  if (draft.game === 'riftbound') {
    return map(
      sequence(
        makes,
        cards.card((one) => isType(one, 'token')),
        maybe('token|tokens'),
      ),
      ([[by = turnPlayer(draft), , count = 1], { name }]): Meaning =>
        (scene) =>
          stepping(
            ...Array.from({ length: Math.min(count, 12) }, (_, index) => ({
              play: name,
              by,
              as: newIds(scene.roster, name, count)[index],
            })),
          ),
    );
  }
  return anyOf(
    map(
      sequence(makes, anyOf(predefined, card)),
      ([[by = turnPlayer(draft), , count = 1], token]): Meaning =>
        () => {
          const words = tokenWords(token, count);
          return words ? stepping({ instruction: `Create ${words}.`, by }) : [];
        },
    ),
    map(
      sequence(makes, maybe('token'), keyword('copy of'), object),
      ([[by = turnPlayer(draft)], , , id]): Meaning =>
        () =>
          stepping({ instruction: "Create a token that's a copy of target permanent.", by, targets: [id] }),
    ),
  );
}
