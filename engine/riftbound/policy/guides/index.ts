import { ask, type Guides, INTENT, infraction, type Situation, situation, weigh } from '../../../core/guide';
import { GAME_PLAY_REMEDIES } from './game-play';
import { TOURNAMENT_REMEDIES } from './tournament';

const SITUATIONS: readonly Situation[] = [
  situation('Drew an extra card', 'too many cards in hand draw', infraction('drawing-extra-cards')),
  situation(
    'Saw a card that should be hidden',
    'looked at too many dropped flipped knocked over revealed top deck hand',
    ask('private', 'Was it private to an opponent, such as a card in their hand?', [
      infraction('looking-at-opponent-private-information'),
    ]),
    ask(
      'looking',
      'Was {player} looking at cards from a deck, as an effect allowed?',
      [infraction('looking-at-extra-cards')],
      [infraction('looking-at-secret-information')],
    ),
  ),
  situation('Missed a trigger', 'forgot triggered ability', infraction('missed-trigger')),
  situation('Forgot to score a point', 'conquer hold', infraction('forgetting-to-score-a-point')),
  situation('Forgot to draw', 'missed draw', infraction('forgetting-to-draw-cards')),
  situation('Forgot to ready', 'awaken untap exhausted', infraction('forgetting-to-ready-during-the-awaken-phase')),
  situation(
    'Channeled the wrong number of runes',
    'extra rune forgot to channel',
    ask(
      'too many',
      'Was it too many?',
      [infraction('channeling-too-many-runes')],
      [infraction('channeling-too-few-runes')],
    ),
  ),
  situation(
    'Paid a cost wrongly',
    'wrong mana energy power domain underpaid overpaid',
    ask(
      'too much',
      'Was the cost paid in full, and more on top?',
      [infraction('overpayment-for-cost')],
      [infraction('mispayment-for-cost')],
    ),
  ),
  situation('Hid a card that cannot be hidden', 'facedown face down', infraction('facedown-card-error')),
  situation('Made a mistake in a mulligan', 'opening hand three cards', infraction('mulligan-procedure-error')),
  situation('Made an illegal play', 'target move wrong zone damage grv', infraction('general-error')),
  situation(
    'Did not point out an opponent’s error',
    'noticed let it stand',
    infraction('failure-to-maintain-game-state'),
  ),
  situation(
    'The deck or the decklist is wrong',
    'sideboard card in game one banned missing champion battlefield used twice deck box size copies domain decklist',
    ask(
      'list wrong',
      'Is the list illegal, or did they register something other than the deck that they brought? Sideboard cards left in from earlier do not count.',
      [infraction('decklist-error')],
      [infraction('deck-presentation-error')],
    ),
  ),
  situation('Was late', 'tardy no show restroom', infraction('late-to-match')),
  situation(
    'Played slowly',
    'slow stalling time clock',
    weigh(
      'for the clock',
      'Did they stall on purpose, to gain?',
      INTENT,
      [infraction('cheating', 'cheated')],
      [infraction('slow-play')],
    ),
  ),
  situation('Gave wrong information', 'said wrong number unclear communication', infraction('communication-violation')),
  situation('Cards or sleeves are marked', 'bent scratched worn', infraction('marked-cards')),
  situation('Did not shuffle enough', 'pile', infraction('insufficient-randomization')),
  situation('Got or gave advice', 'help spectator coaching', infraction('outside-assistance')),
  situation(
    'Decided a result by something other than play',
    'rolled a die dice coin flip',
    infraction('improperly-determining-a-winner'),
  ),
  situation(
    'Behaved badly',
    'rude bullied hygiene offensive playmat slur threat violence aggressive misgendered',
    ask(
      'threat',
      'Was it a slur, aggression, violence or a threat of it, deliberate misgendering, or as grave?',
      [infraction('unsporting-major')],
      [infraction('unsporting-minor')],
    ),
  ),
  situation('Used the rules as a trap', 'baited rushed distracted misled sloppy', infraction('angle-shooting')),
  situation('Offered something for a result', 'bribe concede prize split', infraction('bribery')),
  situation('Made a bet', 'wager', infraction('wagering')),
  situation('Stole something', 'took kept', infraction('theft')),
  situation('May have cheated or lied', 'on purpose intentional', infraction('cheating')),
];

export const RIFTBOUND_GUIDES: Guides = {
  situations: SITUATIONS,
  gameLoss:
    '{player} and any teammates concede this game, or the next if none is under way. If that leaves no winner, the rest play on.',
  remedies: { ...GAME_PLAY_REMEDIES, ...TOURNAMENT_REMEDIES },
};
