import { amountOf, knownOf } from '../../core/play/evaluate';
import type { Token } from '../language/actions';
import type { Card, Face } from '../language/card';
import { BLANK_FACE, cardOf, isDoubleFaced } from '../language/card';
import type { Copy } from '../language/changes';
import { EVERY_CREATURE_TYPE } from '../language/changes';
import { givenBy } from '../language/searches';
import { withChosenWords, withExceptions } from '../layers/fixing';
import { printedFace } from '../layers/traits';
import { COLORS } from '../printed';
import { SUBTYPES } from '../types';
import type { MagicEvent } from './events';
import { revealed } from './hidden';
import type { Scope } from './state';

export function tokenCard({ back, ...token }: Token, scope: Scope): Card {
  if (back) {
    const [front] = tokenCard(token, scope).faces;
    return { name: front.name, layout: 'transform', faces: [front, ...tokenCard(back, scope).faces] };
  }
  const {
    name,
    supertypes = [],
    types = [],
    subtypes = [],
    colors,
    power,
    toughness,
    abilities,
  } = withChosenWords(givenBy(token, scope.via ?? scope.source), scope);
  const size = power === undefined ? {} : { power: amountOf(power, scope), toughness: amountOf(toughness ?? 0, scope) };
  return cardOf({
    ...BLANK_FACE,
    name: name ?? (subtypes.join(' ') || 'Token'),
    supertypes,
    types,
    subtypes: subtypes.flatMap((one) => (one === EVERY_CREATURE_TYPE ? SUBTYPES.creature : one)),
    colors: COLORS.filter((one) => colors.includes(one)),
    abilities,
    ...size,
  });
}

/** A token copy of a double-faced card has both faces, with the same one up (707.8a). */
export function copiesOf({ of, except }: Copy, scope: Scope): Pick<MagicEvent, 'token' | 'entry'>[] {
  return knownOf(of, scope).map((original) => {
    const {
      object,
      traits: { copiable },
    } = revealed(original, scope);
    const copied = (face: Face): Face =>
      withExceptions(copiable === printedFace(object) ? face : copiable, except, scope);
    if (!isDoubleFaced(object.card) || object.status.faceDown || object.status.components)
      return { token: cardOf(copied(copiable)) };
    const [front, ...others] = object.card.faces;
    return {
      token: {
        ...object.card,
        faces: [
          copied(front),
          ...others
            .map(copied)
            .map((back) =>
              object.status.face === 1 && object.card.layout === 'transform' ? { ...back, ownValue: 0 } : back,
            ),
        ],
      },
      entry: { face: object.status.face },
    };
  });
}
