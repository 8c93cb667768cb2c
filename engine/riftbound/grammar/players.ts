import { OPPONENTS, PLAYERS, YOU } from '../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../core/reader/grammar';
import { lexicon, phrase } from '../../core/reader/phrases';
import { both, controllerOf, ownerOf, target } from '../language/builders';
import type { Ref } from '../language/dialect';
import { IT, THAT_PLAYER, THEM } from './pronouns';

/** Any of some players, as the subject of an event or a standing rule. There are no teams, so you have no allies. */
export const anyPlayer: Phrase<Ref> = lexicon({
  'you (or an ally|or allies)?': YOU,
  '(an opponent|opponents|your opponents)': OPPONENTS,
  '(a player|any player|players)': PLAYERS,
  '(they|that player)': THAT_PLAYER,
  'its controller': controllerOf(IT),
});

export const whose: Phrase<Ref> = lexicon({
  your: YOU,
  their: THAT_PLAYER,
  "(an opponent's|opponents'|your opponents')": OPPONENTS,
  "(each player's|a player's)": PLAYERS,
});

export const chosenPlayer: Phrase<Ref> = lexicon({ 'an opponent': target(OPPONENTS), 'a player': target(PLAYERS) });

const side = lexicon<Ref>({
  attacker: { kind: 'side', role: 'attacker' },
  defender: { kind: 'side', role: 'defender' },
});

/** Who carries out an instruction. */
export const actor: Phrase<Ref> = partOfSpeech(() =>
  oneOf<Ref>(
    chosenPlayer,
    lexicon({
      you: YOU,
      '(they|that player)': THAT_PLAYER,
      'each player': PLAYERS,
      '(each opponent|each other player)': OPPONENTS,
      'its controller': controllerOf(IT),
      'its owner': ownerOf(IT),
      'you and each opponent': both(YOU, OPPONENTS),
      'you and that player each': both(YOU, THAT_PLAYER),
    }),
    phrase`the ${side}`.as((one) => one),
    phrase`the ${side} and ${side} each`.as(both),
    phrase`starting with (the)? next player, ${lexicon({ 'each player': PLAYERS, 'each other player': OPPONENTS })}`.as(
      (of): Ref => ({ kind: 'fromNextPlayer', of }),
    ),
  ),
);

export const theirOwners: Phrase<Ref> = lexicon({ 'their owners': ownerOf(THEM) });
