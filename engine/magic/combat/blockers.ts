import { listOf } from '../../core/describer/english';
import type { Handle } from '../../core/language/dialect';
import { activeAbilities, activeRules, activeScope } from '../../core/play/active';
import { breach } from '../../core/play/breach';
import { covers, fits } from '../../core/play/evaluate';
import { objectNamed } from '../../core/play/objects';
import type { Objection } from '../../core/play/ruleset';
import { handleOf, teamOf } from '../../core/play/state';
import { subjectOf, subjectsIn } from '../../core/play/view';
import { RULES } from '../citations';
import { keywordRule } from '../keywords/meaning';
import type { KeywordName } from '../language/keywords';
import type { MagicEvent } from '../play/events';
import { playerAttackedBy, updateCombat, withCombat } from '../play/positions';
import { forbidden, guardAgainst, permissions } from '../play/protection';
import { isCreature } from '../play/selection';
import type { Block, Combat, Game } from '../play/state';
import { report } from '../play/triggering';
import { doubtAbout } from '../play/unclear';
import { payTaxes, taxesOn } from './attackers';
import { withBands } from './bands';

const distinct = (ids: readonly string[]): string[] => [...new Set(ids)];

function eventsOf(blocks: readonly Block[], game: Game): MagicEvent[] {
  const handle = (id: string): Handle => handleOf(game.object(id));
  const controller = (id: string): string | undefined => game.view.traitsOf(game.object(id)).controller ?? undefined;
  return [
    ...blocks.map(
      ({ blocker, attacker }): MagicEvent => ({
        kind: 'block',
        agent: handle(blocker),
        subject: handle(attacker),
        player: controller(blocker),
      }),
    ),
    ...distinct(blocks.map(({ blocker }) => blocker)).map(
      (id): MagicEvent => ({ kind: 'blocks', agent: handle(id), subject: handle(id), player: controller(id) }),
    ),
    ...distinct(blocks.map(({ attacker }) => attacker)).map(
      (id): MagicEvent => ({ kind: 'blocked', subject: handle(id), player: playerAttackedBy(game.view, handle(id)) }),
    ),
  ];
}

const combatWith = (blocks: readonly Block[]): Pick<Combat, 'blocks' | 'blockers' | 'blocked'> => ({
  blocks,
  blockers: distinct(blocks.map(({ blocker }) => blocker)),
  blocked: distinct(blocks.map(({ attacker }) => attacker)),
});

/** Why this creature cannot block this attacker (509.1a, 509.1b). */
function objectionTo(block: Block, game: Game): Objection | undefined {
  const [blocker, attacker] = [subjectOf(game.view, game.object(block.blocker)), game.object(block.attacker)];
  const player = playerAttackedBy(game.view, attacker);
  const cannot = (why: string, ...rules: Objection['rules']): Objection => ({
    reason: `${game.nameOf(blocker.object)} cannot block ${game.nameOf(attacker)}: ${why}.`,
    rules: [RULES.blocking, ...rules],
  });
  const event: MagicEvent = {
    kind: 'block',
    agent: handleOf(blocker.object),
    subject: handleOf(attacker),
    player: blocker.traits.controller ?? player,
  };
  const restriction = forbidden(event, game);
  if (!(attacker.id in game.state.table.combat.attackers)) return cannot('that is not attacking');
  if (!isCreature(blocker) || !teamOf(game.state, player ?? '').includes(blocker.traits.controller ?? ''))
    return cannot(`it is not a creature that ${player} controls`);
  if (blocker.object.status.tapped) return cannot('it is tapped');
  const protection = guardAgainst(attacker, 'protection', blocker, game);
  if (protection)
    return cannot(
      `that has ${game.rules.say.keyword(protection).toLowerCase()}`,
      RULES.protection,
      RULES.blockRestrictions,
    );
  if (!restriction) return undefined;
  const evasion = activeAbilities(game, 'rule').find((active) => {
    const { rule, terms } = active.ability;
    return terms?.keyword && rule.kind === 'forbid' && fits(rule.pattern, event, activeScope(game, active));
  })?.ability.terms?.keyword;
  if (evasion)
    return cannot(EVASIONS[evasion] ?? `${evasion} forbids it`, RULES.blockRestrictions, keywordRule(evasion));
  return { ...restriction, rules: [...restriction.rules, RULES.blockRestrictions, RULES.ruleEffects] };
}

const EVASIONS: Readonly<Partial<Record<KeywordName, string>>> = {
  flying: 'that has flying, and it has neither flying nor reach',
  shadow: 'a creature with shadow blocks, and is blocked by, only others with shadow',
  horsemanship: 'that has horsemanship, and it does not',
  fear: 'that has fear, and it is neither black nor an artifact',
  intimidate: 'that has intimidate, and it is no artifact and shares no color with that',
  skulk: 'that has skulk, and it has greater power',
};

/** Why the blocks are not legal as a whole: too few or too many on one attacker, or too many by one blocker. */
function objectionToAll(blocks: readonly Block[], game: Game): string | undefined {
  for (const id of distinct(blocks.map(({ attacker }) => attacker))) {
    const count = blocks.filter(({ attacker }) => attacker === id).length;
    for (const { rule, scope } of activeRules(game, 'blockers')) {
      const { min = 1, max = count } = rule;
      if ((count >= min && count <= max) || !covers(rule.attacker, game.object(id), scope)) continue;
      return `${game.nameOf(game.object(id))} cannot be blocked by ${count < min ? `fewer than ${min}` : `more than ${max}`} of the defender's creatures.`;
    }
  }
  const overworked = distinct(blocks.map(({ blocker }) => blocker))
    .map((id) => game.object(id))
    .find((object) => {
      const count = blocks.filter(({ blocker }) => blocker === object.id).length;
      return (
        count > 1 &&
        count > 1 + permissions('extra block', object, game) &&
        permissions('block any number', object, game) === 0
      );
    });
  if (overworked) return `${game.nameOf(overworked)} cannot block that many creatures.`;
  // A restriction that counts the blockers is tested with them all in place.
  return withCombat(
    game,
    combatWith(blocks),
    (trial) =>
      eventsOf(blocks, trial).flatMap((event) => (event.kind === 'blocks' && forbidden(event, trial)) || [])[0]?.reason,
  );
}

const MAX_DECLARATIONS = 20_000;

/** No other legal set of blocks may meet more requirements than this one (509.1c). */
function checkRequirements(blocks: readonly Block[], game: Game): void {
  const requirements = activeRules(game, 'must').filter(({ rule }) => rule.pattern.what.verb.startsWith('block'));
  const [first] = requirements;
  if (!first) return;
  const met = (tried: readonly Block[]): number =>
    eventsOf(tried, game).flatMap((event) => requirements.filter(({ rule, scope }) => fits(rule.pattern, event, scope)))
      .length;
  const isFree = (block: Block): boolean =>
    !objectionTo(block, game) && eventsOf([block], game).every((event) => taxesOn(event, game).length === 0);
  const attackers = Object.keys(game.state.table.combat.attackers);
  const options = subjectsIn(game.view, 'battlefield').map(({ object }) =>
    attackers.map((attacker) => ({ blocker: object.id, attacker })).filter(isFree),
  );
  if (options.reduce((product, own) => product * (own.length + 1), 1) > MAX_DECLARATIONS) {
    game.doubt(
      game.nameOf(first.scope.source),
      'There are too many ways to block to check that every requirement is met.',
    );
    return;
  }
  const declarations = options.reduce<Block[][]>(
    (sets, own) => sets.flatMap((set) => [set, ...own.map((block) => [...set, block])]),
    [[]],
  );
  const achieved = met(blocks);
  const better = declarations.find((tried) => met(tried) > achieved && !objectionToAll(tried, game));
  if (better)
    breach(
      game,
      `The blocks must meet as many requirements as they can, and more would be met if ${blockWords(better, game)}.`,
      RULES.blockRequirements,
    );
}

function blockWords(blocks: readonly Block[], game: Game): string {
  return listOf(
    blocks.map(
      ({ blocker, attacker }) => `${game.nameOf(game.object(blocker))} blocks ${game.nameOf(game.object(attacker))}`,
    ),
  );
}

export function declareBlockers(game: Game): void {
  const named = (word: string): string => objectNamed(game, word, 'block').id;
  const blocks = (game.state.table.underWay.plan?.blocks ?? []).map(({ blocker, attacker }) => ({
    blocker: named(blocker),
    attacker: named(attacker),
  }));
  const banded = withBands(blocks, game);
  const { blockers, blocked: newly } = combatWith(banded);
  const blocked = distinct([...game.state.table.combat.blocked, ...newly]);
  const unblocked = Object.keys(game.state.table.combat.attackers)
    .filter((id) => !blocked.includes(id))
    .map((id): MagicEvent => ({ kind: 'unblocked', subject: handleOf(game.object(id)) }));
  for (const event of unblocked) doubtAbout(event, game);
  for (const block of blocks) {
    const objection = objectionTo(block, game);
    if (objection) breach(game, objection.reason, ...objection.rules);
  }
  const reason = objectionToAll(blocks, game);
  if (reason) breach(game, reason, RULES.blockRestrictions);
  checkRequirements(blocks, game);
  if (blocks.length > 0)
    game.allow(() => 'Each blocker is untapped, and no evasion or restriction stops it.', RULES.blockRestrictions);
  updateCombat(game, { blocks: banded, blockers, blocked });
  const events = eventsOf(banded, game);
  game.log({
    kind: 'blocked',
    objects: blockers.map((id) => game.object(id)),
    text: `${blockWords(banded, game) || 'Nothing blocks'}.`,
    rules: [RULES.blocking],
  });
  payTaxes(events, game);
  report(game, [...events, ...unblocked]);
}
