import { describe, expect, it } from 'vitest';
import { infraction, situation } from '../../core/guide';
import { withStepsBefore } from '../../entry/removal';
import { scenarioOf } from '../../magic/testing';
import { ruleOn } from '../../scenario/rule';
import { POLICIES } from '../policy';
import { follow } from './follow';
import { partialFixFor, undoings } from './from-board';
import { findSituations, GUIDES } from './situations';

function* endings(game, level, start, answers = new Map()) {
  const progress = follow(game, level, start, (id) => answers.get(id));
  if (!progress.question) yield progress;
  else
    for (const answer of [true, false])
      yield* endings(game, level, start, new Map(answers).set(progress.question.id, answer));
}

describe.each(Object.entries(POLICIES).flatMap(([game, { levels }]) => levels.map((level) => [game, level])))(
  '%s at %s',
  (game, level) => {
    const { infractions } = POLICIES[game];
    const starts = [
      ...GUIDES[game].situations,
      ...infractions.map(({ id, name }) => situation(name, '', infraction(id))),
    ];
    const all = starts.flatMap((start) => [...endings(game, level, start)]);

    it('ends every path with a section and something to say', () => {
      expect(
        all.filter(({ finding }) => !finding.say || !finding.section).map(({ finding }) => finding.infraction?.id),
      ).toEqual([]);
    });

    it('reaches every infraction, and every circumstance', () => {
      const reached = all.flatMap(({ finding }) => [
        finding.infraction?.id,
        `${finding.infraction?.id} ${finding.circumstance}`,
      ]);
      const known = infractions.flatMap(({ id, circumstances = [] }) => [
        id,
        ...circumstances.filter(({ sanction }) => level in sanction).map(({ when }) => `${id} ${when}`),
      ]);
      expect(known.filter((one) => !reached.includes(one))).toEqual([]);
    });

    it('finds Cheating only where the judge has said so', () => {
      const cheating = all.filter(({ finding }) => finding.infraction?.id === 'cheating');
      expect(cheating.filter(({ asked }) => !asked.some(([question, answer]) => answer && question.weigh))).toEqual([]);
    });
  },
);

it.each([
  ['grv', 'Game Rule Violation'],
  ['hce', 'Hidden Card Error'],
  ['FTMGS', 'Failure to Maintain Game State'],
  ['drew an extar card', 'Drew an extra card'],
])('takes "%s" for %s', (typed, title) => expect(findSituations('magic', typed)[0].title).toBe(title));

describe('a missed trigger is sorted by its own words', () => {
  const missed = (yaml) => ruleOn(scenarioOf(yaml)).missed[0];
  const entering = (text, ...later) =>
    missed(
      `{cards: {Test: [Creature, 1/1, "When this creature enters, ${text}"]}, steps: [{play: Test, miss: [Test]}, ${later}]}`,
    );

  it('by its age', () => {
    const turn = '{endTurn: true}';
    expect([[], [turn], [turn, turn]].map((later) => entering('draw a card.', ...later).isTooOld)).toEqual([
      false,
      false,
      true,
    ]);
  });
  it('as expired', () => {
    const brief = 'it gets +1/+1 until end of turn.';
    expect([entering(brief).hasExpired, entering(brief, '{endTurn: true}').hasExpired]).toEqual([false, true]);
  });
  it('as having a default, and looking detrimental', () => {
    expect(entering('sacrifice it unless you pay {1}.')).toMatchObject({ hasDefault: true, looksDetrimental: true });
    expect(entering('you may draw a card.')).toMatchObject({ isOptional: true, looksDetrimental: false });
  });
  it('as undoing a zone change', () => {
    const text = 'Create a 1/1 red Goblin creature token. Exile it at the beginning of the next end step.';
    expect(missed(`steps: [{effect: "${text}", as: e}, {endTurn: true, miss: [e]}]`).undoesZoneChange).toBe(true);
  });
  it('as an Aura’s', () => {
    const cards = '{Test: [Enchantment — Aura, Enchant creature, "When this Aura enters, tap enchanted creature."]}';
    expect(
      missed(`{cards: ${cards}, board: [{b: Grizzly Bears}], steps: [{play: Test, targets: [b], miss: [Test]}]}`)
        .isAura,
    ).toBe(true);
  });
});

describe('a step that happened anyway', () => {
  it('is played on from, and undone last first with the draw flagged', () => {
    const result = ruleOn(
      scenarioOf(`
      cards: {Test: [Creature, 2/2, Hexproof]}
      board: [{t: Test, controller: B}]
      steps: [{play: Shock, targets: [t], anyway: true}, {play: Divination}]
    `),
    );
    expect(result).toMatchObject({ status: 'ruled', objects: { t: { zone: 'graveyard' } } });
    const undone = undoings(result, 0);
    expect(undone.at(-1).text).toMatch(/Shock/);
    expect(
      undone
        .map(({ caution }) => caution)
        .filter(Boolean)
        .join(),
    ).toMatch(/at random.*decided after/);
  });

  it('has a partial fix only where an object is in the wrong zone', () => {
    const fixFor = (step) => {
      const scenario = scenarioOf(`{board: [{b: Grizzly Bears}], steps: [${step}]}`);
      return partialFixFor(scenario, ruleOn(withStepsBefore(scenario, 0)), ruleOn(scenario), 0);
    };
    expect(fixFor('{kill: [b], anyway: true}')).toMatch(/Put Grizzly Bears back/);
    expect(fixFor('{play: Murder, targets: [b], anyway: true}')).toBeUndefined();
  });

  it.each([
    [
      'magic',
      'board: [{b: Grizzly Bears, enteredThisTurn: true}]\nsteps: [{attack: [b], anyway: true}]',
      { players: { B: { life: 18 } } },
    ],
    [
      'magic',
      'steps: [{play: Forest}, {play: Island, as: i, anyway: true}]',
      { objects: { i: { zone: 'battlefield' } } },
    ],
    [
      'riftbound',
      'game: riftbound\nboard: [{p: Mystic Poro, exhausted: true}]\nsteps: [{move: [p], to: left, anyway: true}]',
      { objects: { p: { at: 'left' } } },
    ],
  ])('goes on in %s', (_, yaml, expected) => {
    const result = ruleOn(scenarioOf(yaml));
    expect(result).toMatchObject({ status: 'ruled', ...expected });
    expect(result.log.map(({ kind }) => kind)).toContain('breach');
  });
});
