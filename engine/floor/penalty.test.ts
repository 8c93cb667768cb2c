import { describe, expect, it } from 'vitest';
import { slipText, suggestPenalty } from './penalty';
import { findInfraction, POLICIES } from './policy';
import { ADA, penalty } from './testing';

/** Gives a player each offence in turn. `id@2` is on day 2, and `id:words` picks a circumstance. */
function climb(game, level, offences, thresholds = {}) {
  const priors = [];
  return offences.map((offence) => {
    const [, id, words, day = 1] = /^([\w-]+)(?::([^@]+))?(?:@(\d))?$/.exec(offence);
    const infraction = findInfraction(game, id);
    const circumstance = words
      ? infraction.circumstances.find(({ when, sanction }) => when.includes(words) && level in sanction).when
      : null;
    const suggestion = suggestPenalty(
      { game, level, thresholds },
      { infraction, circumstance, day: Number(day) },
      priors,
    );
    priors.push({ infraction: id, base: suggestion.base, given: suggestion.standard, day: Number(day) });
    return suggestion;
  });
}
const LETTERS = { none: '-', warning: 'W', 'game-loss': 'G', 'match-loss': 'M', disqualification: 'D' };
const letters = (suggestions) => suggestions.map(({ standard }) => LETTERS[standard]).join('');
const times = (count, id) => Array(count).fill(id);

const GAME_PLAY = [
  'general-error',
  'drawing-extra-cards',
  'mispayment-for-cost',
  'looking-at-extra-cards',
  'facedown-card-error',
  'mulligan-procedure-error',
];
const TOURNAMENT = [
  'slow-play',
  'marked-cards',
  'communication-violation',
  'insufficient-randomization',
  'late-to-match',
  'deck-presentation-error',
];
const TRACKING = 'failure-to-maintain-game-state';

describe('Riftbound', () => {
  it.each([
    ['TR 702.1.b.1', 'competitive', times(4, 'general-error'), 'WWGG'],
    ['TR 702.1.b.1', 'casual', times(3, 'general-error'), 'WWG'],
    ['TR 702.1.b.1, across days', 'competitive', ['general-error@1', 'general-error@1', 'general-error@2'], 'WWG'],
    ['TR 702.1.b.2', 'competitive', GAME_PLAY, 'WWWWWG'],
    ['TR 702.1.b.3', 'professional', GAME_PLAY, 'WWWWGG'],
    ['TR 702.1.b, no total at Casual', 'casual', GAME_PLAY, 'WWWWWW'],
    ['TR 702.2', 'professional', times(4, 'missed-trigger'), '----'],
    ['TR 702.2.e', 'competitive', ['missed-trigger', ...times(3, 'missed-trigger:mandatory')], '-WWG'],
    ['TR 702.13.b.2.a', 'competitive', ['facedown-card-error:No legal'], 'G'],
    ['TR 702.17.b', 'professional', times(7, TRACKING), 'WWWWWWW'],
    ['TR 703.1.b.1', 'competitive', times(3, 'slow-play'), 'WWG'],
    ['TR 703.1.b.2', 'competitive', TOURNAMENT, 'WWWWWG'],
    ['TR 703.1.b.3', 'professional', TOURNAMENT, 'WWWWGG'],
    [
      'TR 702.1.b and 703.1.b, counted apart',
      'professional',
      [...GAME_PLAY.slice(2), ...TOURNAMENT.slice(2)],
      'WWWWWWWW',
    ],
    ['TR 703.4.a.5', 'competitive', ['deck-presentation-error:deck box'], 'W'],
    ['TR 703.4.a.5.a', 'professional', ['deck-presentation-error:deck box'], 'G'],
    ['TR 703.8.b', 'casual', ['late-to-match:up to 10'], 'W'],
    ['TR 703.8.b-c', 'competitive', ['late-to-match:up to 10', 'late-to-match:than 10'], 'GM'],
    ['TR 703.9.a', 'competitive', ['outside-assistance', 'outside-assistance:refused'], 'MW'],
    ['TR 704.1.b', 'casual', ['unsporting-minor', 'angle-shooting', 'unsporting-minor'], 'WWG'],
    ['TR 704.3-704.8', 'casual', ['unsporting-major', 'bribery', 'wagering', 'theft', 'cheating'], 'DMDDD'],
  ])('%s at %s', (_section, level, offences, expected) => {
    expect(letters(climb('riftbound', level, offences))).toBe(expected);
  });

  it('says so where counting Failure to Maintain Game State would change the penalty', () => {
    const [fifth, sixth] = climb('riftbound', 'competitive', [TRACKING, ...GAME_PLAY.slice(1)]).slice(-2);
    expect(fifth.doubt).toBeUndefined();
    expect(sixth).toMatchObject({ standard: 'warning', doubt: expect.stringContaining('this is a Game Loss') });
  });
});

describe('Magic', () => {
  const minor = 'unsporting-conduct-minor';
  it.each([
    ['IPG 2', 'competitive', times(4, 'game-rule-violation'), 'WWGG'],
    [
      'IPG 2, no total',
      'professional',
      ['game-rule-violation', 'hidden-card-error', 'looking-at-extra-cards'].flatMap((id) => [id, id]),
      'WWWWWW',
    ],
    [
      'IPG 2, a new day',
      'competitive',
      [...times(2, 'hidden-card-error@1'), ...times(3, 'hidden-card-error@2')],
      'WWWWG',
    ],
    ['IPG 2.1', 'competitive', ['missed-trigger', ...times(3, 'missed-trigger:usually bad')], '-WWG'],
    ['IPG 2.3', 'competitive', ['hidden-card-error:morph'], 'G'],
    ['IPG 2.6', 'competitive', times(4, TRACKING), 'WWWW'],
    ['IPG 3', 'competitive', ['slow-play', 'marked-cards', 'slow-play'], 'WWG'],
    ['IPG 3, a new day', 'professional', ['slow-play@1', 'slow-play@2'], 'WW'],
    ['IPG 3.1', 'competitive', ['tardiness', ...times(2, 'tardiness:Less than'), 'tardiness:10 minutes'], 'GWGM'],
    ['IPG 3.2', 'competitive', ['outside-assistance', 'outside-assistance:between games'], 'MG'],
    ['IPG 4.1, across days', 'competitive', [`${minor}@1`, `${minor}@2`], 'WG'],
    ['IPG 4.2', 'competitive', times(2, 'unsporting-conduct-major'), 'MD'],
    ['IPG 4.3-4.4', 'competitive', times(2, 'bribery-and-wagering'), 'MM'],
    ['JAR, no ladder', 'regular', [...times(4, 'game-rule-violation'), 'game-rule-violation:reminders'], '----G'],
    ['JAR, serious problems', 'regular', ['cheating', 'aggressive-behavior', 'theft-of-tournament-material'], 'DDD'],
  ])('%s at %s', (_section, level, offences, expected) => {
    expect(letters(climb('magic', level, offences))).toBe(expected);
  });
});

it.each([
  ['riftbound', 32],
  ['magic', 23],
])('%s has %i infractions, each with a penalty at every level', (game, count) => {
  const { infractions, levels } = POLICIES[game];
  expect(new Set(infractions.map(({ id }) => id)).size).toBe(count);
  for (const { base } of infractions) expect(Object.keys(base).sort()).toEqual(levels.toSorted());
});

it('gives the reason for an upgrade', () => {
  expect(climb('riftbound', 'competitive', times(3, 'general-error'))[2].basis).toBe(
    'Upgraded: third Warning in this category (TR 702.1.b.1).',
  );
});

it('follows the head judge’s thresholds, and says that they are not the policy’s', () => {
  const [, second] = climb('riftbound', 'competitive', times(2, 'general-error'), { 'game-play-category': 2 });
  expect(second).toMatchObject({ standard: 'game-loss', basis: expect.stringContaining('head judge’s threshold') });
});

it('writes a slip with the surname first', () => {
  expect(slipText({ ...penalty('p', ADA, 'slow-play'), comment: 'Long turns' }, 'Sample Floor')).toBe(
    'Judge: Sample Floor\nPlayer: Example, Ada\nInfraction: Slow Play (TR 703.2)\nPenalty: Warning\nComment: Long turns',
  );
});
