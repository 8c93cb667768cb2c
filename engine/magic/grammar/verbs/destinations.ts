import { YOU } from '../../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, ordinal, phrase } from '../../../core/reader/phrases';
import type { Arrival } from '../../language/actions';
import type { Zone } from '../../language/phrases';
import { both, controlledBy, ofType, permanents } from '../../language/phrases';
import { isSeveralPlayers } from '../mentions';
import { measured } from '../nouns/amounts';
import { objects } from '../nouns/objects';
import { player, playersOwn } from '../nouns/players';
import { counters, numeral } from '../words';

interface Destination extends Arrival {
  readonly to: Zone;
}

/** A card only ever goes to its owner's hand, graveyard or library (400.3). */
export const OWNERS: Phrase<unknown> = phrase`(your|their|its owner's|their owner's|their owners'|his owner's|her owner's|that player's|that)`;

/** How a permanent arrives. */
export const arrival: Phrase<Arrival> = partOfSpeech(() =>
  oneOf<Arrival>(
    lexicon<Arrival>({
      '(and)? tapped': { tapped: true },
      "(and|that's|that are)? attacking": { attacking: true },
      "(that's|that are) tapped": { tapped: true },
      '(and)? transformed': { transformed: true },
      'under your control': { controller: YOU },
      "under (its owner's|their owner's|their owners'|his owner's|her owner's) control": { controller: 'owner' },
      'face down': { faceDown: true },
    }),
    phrase`with ${measured(phrase`(additional)? ${counters} on (it|them|each of them)`.as((kind) => kind))}`.as(
      ([amount, counter]) => ({
        counters: { counter, amount },
      }),
    ),
    phrase`attached to ${objects}`.as((attachedTo) => ({ attachedTo })),
    phrase`(and|that's|that are) attacking ${player} ${lexicon({ 'or a planeswalker they control': true }).or(false)}`.as(
      (whom, orWalker) =>
        isSeveralPlayers(whom)
          ? undefined
          : { attacking: orWalker ? both(whom, permanents(ofType('Planeswalker'), controlledBy(whom))) : whom },
    ),
    phrase`under ${playersOwn} control`.as((controller) =>
      controller.kind === 'you' || controller.kind === 'ownerOf' || isSeveralPlayers(controller)
        ? undefined
        : { controller },
    ),
    phrase`attached to ${player}`.as((attachedTo) => (isSeveralPlayers(attachedTo) ? undefined : { attachedTo })),
  )
    .many()
    .map((parts): Arrival => Object.assign({}, ...parts)),
);

const ORDER = lexicon<Arrival>({ 'in any order': {}, 'in a random order': { randomOrder: true } }).or({});

export const destination: Phrase<Destination> = partOfSpeech(() =>
  oneOf<Destination>(
    phrase`(to|onto) the battlefield ${arrival}`.as((manner) => ({ to: 'battlefield', ...manner })),
    phrase`(to|into) ${OWNERS} ${lexicon({ '(hand|hands)': 'hand', '(graveyard|graveyards)': 'graveyard' } as const)}`.as(
      (_, to) => ({ to }),
    ),
    phrase`${lexicon({ '(back)? on top': 'top', 'on the bottom': 'bottom' } as const)} ${phrase`of ${OWNERS} (library|libraries)`.or(null)} ${ORDER}`.as(
      (position, _, order) => ({ to: 'library', position, ...order }),
    ),
    phrase`${phrase`into ${OWNERS} library`.or(null)} ${ordinal} from the top`.as((_, position) => ({
      to: 'library',
      position,
    })),
    lexicon<Destination>({ 'back (in any order)?': { to: 'library', position: 'top' } }),
    phrase`into ${OWNERS} library just beneath the top ${numeral} cards of that library`.as((_, beneath) => ({
      to: 'library',
      beneath,
    })),
  ),
);
