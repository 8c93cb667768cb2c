import {
  ask,
  circumstance,
  fix,
  type Guide,
  headJudge,
  INTENT,
  infraction,
  noInfraction,
  say,
  weigh,
} from '../../../core/guide';

/** IPG 4, of 2024-09-23. */

const KNEW = weigh('knew', 'Did they know that it was against the rules?', INTENT.slice(0, 1), [
  infraction('cheating', 'cheated'),
]);
const LEAVE = fix('Have the organiser ask them to leave the venue.');

export const DISQUALIFY: Guide = [
  headJudge('The head judge investigates, and reports a disqualification (IPG 1.1).'),
  fix('They lose their match, and leave the tournament and its standings. They keep only prizes already handed over.'),
];

export const UNSPORTING_REMEDIES: Readonly<Record<string, Guide>> = {
  'unsporting-conduct-minor': [
    say('That disturbs the people around you. Please stop.'),
    fix('They put it right at once. If a repeat earns a Game Loss as a game ends, it may be applied to the next.'),
  ],
  'unsporting-conduct-major': [
    say('That could make someone feel harassed or unsafe, whatever was meant by it.'),
    fix('End any match under way, part the players calmly, and take the offender aside to explain.'),
    weigh(
      'malice',
      'Was it malicious, do they show no remorse, or have they done it before at this event?',
      ['It is this infraction even with no ill will.'],
      [circumstance('It was malicious'), ...DISQUALIFY, LEAVE],
      [fix('They stop at once. At the end of a match, the penalty may go to the next. Respect a wish for no contact.')],
    ),
  ],
  'improperly-determining-a-winner': [
    KNEW,
    say('Only the game itself may decide a result.'),
    fix(
      'Each player who used the method, offered it, or hinted so as to draw an offer gets the penalty. A match that ran out of time is reported as it stood.',
    ),
  ],
  'bribery-and-wagering': [
    KNEW,
    say('Nothing may be offered for a result, and nobody may bet on the tournament.'),
    fix('Each person who offered, encouraged or accepted it gets the penalty.'),
  ],
  'aggressive-behavior': [say('Threatening people or their property ends your tournament.'), ...DISQUALIFY, LEAVE],
  'theft-of-tournament-material': [
    ask(
      'material',
      'Was it something of the tournament’s, such as cards or equipment?',
      [],
      [
        fix('Pass it to the organiser, and help where you can.'),
        noInfraction('Other theft is the organiser’s to deal with.', 'IPG 4.6'),
      ],
    ),
    say('Taking what belongs to the tournament or its players ends your tournament.'),
    ...DISQUALIFY,
    LEAVE,
  ],
  stalling: [
    weigh(
      'for the clock',
      'Did they play slowly on purpose, to gain from the clock?',
      ['Did their pace change with the score or the time left?', 'Had they anything to think about?'],
      [],
      [infraction('slow-play')],
    ),
    say('Using up the clock on purpose ends your tournament.'),
    ...DISQUALIFY,
  ],
  cheating: [
    weigh(
      'cheated',
      'Having investigated, do you find both that they knew it was illegal and that they meant to gain?',
      INTENT,
      [],
      [noInfraction('Without both it is not Cheating. Start again from what happened.', 'IPG 4.8')],
    ),
    say('Knowingly breaking a rule to gain from it ends your tournament.'),
    ...DISQUALIFY,
  ],
};
