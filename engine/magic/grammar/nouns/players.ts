import { OPPONENTS, PLAYERS, YOU } from '../../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, phrase } from '../../../core/reader/phrases';
import type { Ref } from '../../language/dialect';
import { both, controllerOf, DEFENDER, HOST, target } from '../../language/phrases';
import { isPlaced, isPronoun, isSeveralPlayers, placed, pronoun, saying } from '../mentions';
import { whoClause } from '../recursion';
import { definite, objectsOwn } from './pronouns';
import { howManyTargets, targets } from './targets';

/** Players: "you", "each opponent", "its controller". */

const RELATION = lexicon({ controller: 'controllerOf', owner: 'ownerOf' } as const);

const relative: Phrase<Ref> = partOfSpeech(() =>
  placed(
    oneOf(
      phrase`the ${RELATION} of ${oneOf(targets, definite)}`.as((kind, of): Ref => ({ kind, of })),
      phrase`${objectsOwn} ${RELATION}`.as(
        (ref, kind): Ref => ({
          kind,
          of: isPronoun(ref) ? Object.assign({}, ref, { sense: { ...ref.sense, other: true } }) : ref,
        }),
      ),
    ),
  ),
);

const ALL_OPPONENTS = saying(OPPONENTS, { together: true });
const someone = (): Ref => pronoun({ of: 'player' });

/** "Opponents who control an artifact". */
export const playersWho: Phrase<Ref> = partOfSpeech(() =>
  phrase`${lexicon<Ref>({ '(player|players)': PLAYERS, '(opponent|opponents)': OPPONENTS })} ${whoClause}`.as(
    (among, condition): Ref => ({ kind: 'playersWho', among, condition }),
  ),
);

/** One player, or several. Never starts with a noun, so that it can follow one. */
export const player: Phrase<Ref> = partOfSpeech(() =>
  oneOf<Ref>(
    placed(
      phrase`${placed(lexicon({ 'that player or that (planeswalker|permanent)': pronoun({ of: 'either' }) }))} 's controller`.as(
        (ref) => both(ref, controllerOf(ref)),
      ),
    ),
    lexicon<Ref>({
      you: YOU,
      '(an opponent|one of your opponents|opponents|another player)': OPPONENTS,
      'your opponents': ALL_OPPONENTS,
      '(a player|any player|players)': PLAYERS,
    }),
    placed(
      lexicon<Ref>({
        'target player': target(PLAYERS),
        'target opponent': target(OPPONENTS),
        'each player': PLAYERS,
        '(each opponent|each of your opponents)': OPPONENTS,
        'each other player': saying(OPPONENTS, { other: true }),
        '(that player|the player|that attacking player|they)': someone(),
        'that opponent': pronoun({ of: 'player', isOpponent: true }),
        '(the)? defending player': DEFENDER,
        '(the active player|the attacking player|attacking player)': { kind: 'turnPlayer' },
        'the chosen (player|opponent)': { kind: 'chosenPlayer' },
        'enchanted (player|opponent)': saying(HOST, { noun: 'player' }),
        'the monarch': { kind: 'monarch' },
        'the player who has the initiative': { kind: 'initiative' },
      }),
    ),
  ),
);

export const anyPlayer: Phrase<Ref> = partOfSpeech(() =>
  oneOf(
    player,
    relative,
    placed(
      phrase`${howManyTargets} target ${lexicon<Ref>({ '(player|players)': PLAYERS, '(opponent|opponents)': OPPONENTS })}`.as(
        ([min, max], among) => target(among, 1, min, max),
      ),
    ),
  ),
);

/** A player who does something: not "an opponent", which names nobody in particular. */
export const actor: Phrase<Ref> = partOfSpeech(() =>
  oneOf(
    anyPlayer.map((ref) => (isSeveralPlayers(ref) && !isPlaced(ref) ? undefined : ref)),
    placed(phrase`each ${playersWho}`.as((ref) => ref)),
  ),
);

/** "Your", "their", "target player's". */
export const playersOwn: Phrase<Ref> = partOfSpeech(() =>
  oneOf(
    lexicon<Ref>({ your: YOU, "(your opponents'|opponents')": OPPONENTS }),
    placed(lexicon<Ref>({ their: someone() })),
    phrase`${anyPlayer} 's`.as((ref) => ref),
    phrase`${anyPlayer} '`.as((ref) => (ref.kind === 'target' && ref.max !== 1 ? ref : undefined)),
  ),
);
