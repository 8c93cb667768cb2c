import {
  ask,
  atLevel,
  type Guide,
  type Guides,
  INTENT,
  infraction,
  type Situation,
  situation,
  weigh,
} from '../../../core/guide';
import { GAME_PLAY_REMEDIES } from './game-play';
import { REGULAR_REMEDIES } from './regular';
import { TOURNAMENT_REMEDIES } from './tournament';
import { UNSPORTING_REMEDIES } from './unsporting';

const VIOLATION = infraction('game-rule-violation');
const MULLIGAN = infraction('mulligan-procedure-error');

/** What tells Looking at Extra Cards, Hidden Card Error and Game Rule Violation apart. */
const EXTRA_CARD: Guide = [
  ask(
    'joined',
    'Did the card touch the hand, or join another hidden set of cards?',
    [
      ask('before the game', 'Are the players still taking mulligans?', [MULLIGAN]),
      atLevel(['regular'], [], [ask('known cards', 'Can both players tell exactly which card it is?', [VIOLATION])]),
      infraction('hidden-card-error'),
    ],
    [
      ask(
        'made public',
        'Did it go to a public zone, such as the graveyard?',
        [VIOLATION],
        [infraction('looking-at-extra-cards')],
      ),
    ],
  ),
];

const SITUATIONS: readonly Situation[] = [
  situation('Drew an extra card', 'too many cards in hand draw took scried scry picked up first turn', ...EXTRA_CARD),
  situation(
    'Saw a card that should be hidden',
    'looked dropped flipped revealed accidentally bottom top library',
    ...EXTRA_CARD,
  ),
  situation('Missed a trigger', 'forgot triggered ability saga lore counter upkeep', infraction('missed-trigger')),
  situation(
    'Did not reveal a card',
    'forgot to reveal tutor search',
    atLevel(['regular'], [], [ask('known cards', 'Can both players tell exactly which card it is?', [VIOLATION])]),
    infraction('hidden-card-error'),
  ),
  situation('Cast a card face down that has no morph', 'disguise', infraction('hidden-card-error')),
  situation('Paid the wrong mana', 'cost colour color underpaid', VIOLATION),
  situation('Made an illegal play', 'target attack block cast second land', VIOLATION),
  situation('Forgot to draw, discard, untap or choose', 'name put back too few', VIOLATION),
  situation('A card is in the wrong zone', 'should have died graveyard exile lethal damage', VIOLATION),
  situation(
    'Made a mistake in a mulligan',
    'opening hand eight cards',
    ask('before the game', 'Are the players still taking mulligans?', [MULLIGAN]),
    ask('too many', 'Are there too many cards in the hand?', [infraction('hidden-card-error')], [VIOLATION]),
  ),
  situation(
    'Did not point out an opponent’s error',
    'noticed let it stand',
    infraction('failure-to-maintain-game-state'),
  ),
  situation('Was late', 'tardy no show wrong table wrong opponent handed in', infraction('tardiness')),
  situation('Got or gave advice, or used notes', 'help spectator coaching phone', infraction('outside-assistance')),
  situation(
    'Played slowly',
    'slow loop time clock left the table',
    weigh(
      'for the clock',
      'Did they play slowly on purpose, to gain from the clock?',
      INTENT,
      [infraction('stalling', 'for the clock')],
      [infraction('slow-play')],
    ),
  ),
  situation(
    'The deck or the decklist is wrong',
    'sideboard card in game one 59 cards banned missing lost opponent’s card decklist companion',
    ask(
      'list wrong',
      'Is the list illegal, unclear, or not what the player meant to play, or was the opponent given a wrong copy of it?',
      [infraction('decklist-problem')],
      [infraction('deck-problem')],
    ),
  ),
  situation('Made a mistake in a draft', 'booster pick passed wrong way', infraction('limited-procedure-violation')),
  situation(
    'Gave wrong information',
    'said wrong number misleading board communication',
    infraction('communication-policy-violation'),
  ),
  situation('Cards or sleeves are marked', 'foils bent worn', infraction('marked-cards')),
  situation('Did not shuffle enough', 'forgot to shuffle present', infraction('insufficient-shuffling')),
  situation(
    'Behaved badly',
    'rude swearing insult slur harassed bullied threat violence threw rubbish trash',
    ask('threat', 'Did they threaten or use force, against a person or their property?', [
      infraction('aggressive-behavior'),
    ]),
    ask(
      'harassing',
      'Could it reasonably make someone feel harassed, threatened, bullied or stalked?',
      [infraction('unsporting-conduct-major')],
      [infraction('unsporting-conduct-minor')],
    ),
  ),
  situation(
    'Decided a result by something other than play',
    'rolled a die dice coin flip top cards',
    infraction('improperly-determining-a-winner'),
  ),
  situation(
    'Offered something for a result, or made a bet',
    'bribe concede prize split wager',
    infraction('bribery-and-wagering'),
  ),
  situation('Stole something', 'theft took kept', infraction('theft-of-tournament-material')),
  situation('May have cheated or lied', 'on purpose intentional changed the slip peeked', infraction('cheating')),
];

const BY_THE_GUIDE = { ...GAME_PLAY_REMEDIES, ...TOURNAMENT_REMEDIES, ...UNSPORTING_REMEDIES };

export const MAGIC_GUIDES: Guides = {
  situations: SITUATIONS,
  gameLoss:
    '{player} loses this game, or the next if none is under way, and chooses who starts the one after. If the match has yet to begin, nobody sideboards for its first game. Game Losses to both players at once leave the score alone.',
  remedies: Object.fromEntries(
    Object.entries(BY_THE_GUIDE).map(([id, guide]) => [id, [atLevel(['regular'], REGULAR_REMEDIES[id] ?? [], guide)]]),
  ),
};
