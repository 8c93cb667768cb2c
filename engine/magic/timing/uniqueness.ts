import { groupBy } from '../../core/groups';
import { canonical } from '../../core/language/tree';
import { playerScope } from '../../core/play/scope';
import { askPick } from '../../core/play/selection';
import { handleOf, isSame } from '../../core/play/state';
import { RULES } from '../citations';
import type { MagicEvent } from '../play/events';
import { fall } from '../play/events';
import { permissions } from '../play/protection';
import type { Game, Subject } from '../play/state';

function groups(subjects: readonly Subject[], keyOf: (subject: Subject) => string): Subject[][] {
  return [...groupBy(subjects, keyOf).values()].filter((group) => group.length > 1);
}

const allButNewest = (group: readonly Subject[]): Subject[] =>
  group.toSorted((a, b) => b.object.timestamp - a.object.timestamp).slice(1);

/** Of those that became world permanents since the last check, one alone stays, and several all go (704.5k). */
function outdatedWorlds(worlds: readonly Subject[], game: Game): readonly Subject[] {
  const { world } = game.state.table.lastCheck;
  const newcomers = worlds.filter(({ object }) => !world || !isSame(object, world));
  const isEnteredBoard = game.transcript.step.number === 0;
  const going = isEnteredBoard
    ? allButNewest(worlds)
    : newcomers.length > 1
      ? worlds
      : newcomers.length === 1
        ? worlds.filter((one) => !newcomers.includes(one))
        : [];
  const staying = worlds.find((one) => !going.includes(one));
  if (staying || world) game.updatePart('lastCheck', { world: staying && handleOf(staying.object) });
  return going;
}

/** Tokens made together, which neither the game nor the step's answers tell apart. */
function areAlike(group: readonly Subject[], game: Game): boolean {
  const looks = group.map(({ object, traits }) => {
    const { id, status, damage, attachedTo } = object;
    const { stack, lasting, objects, table } = game.state;
    const uses = JSON.stringify([stack, lasting, table.combat, [...objects.values()].map((one) => one.attachedTo)]);
    return canonical([
      traits.power,
      traits.toughness,
      status,
      damage,
      attachedTo,
      uses.split(JSON.stringify(id)).length,
    ]);
  });
  const cards = new Set(group.map(({ object }) => object.card));
  const areTokens = group.every(({ object }) => object.origin === 'made');
  return (
    areTokens &&
    cards.size === 1 &&
    new Set(looks).size === 1 &&
    !game.transcript.step.options.choose?.pick?.some((id) => group.some(({ object }) => object.id === id))
  );
}

/** The legend rule, the world rule and the rule for Roles. */
export function duplicates(permanents: readonly Subject[], game: Game): MagicEvent[] {
  const legends = permanents.filter(
    ({ object, traits }) =>
      traits.supertypes.includes('Legendary') &&
      traits.name &&
      permissions('ignore the legend rule', object, game) === 0,
  );
  const worlds = permanents.filter(({ traits }) => traits.supertypes.includes('World'));
  const roles = permanents.filter(({ traits }) => traits.subtypes.includes('Role'));
  return [
    ...groups(legends, ({ traits }) => `${traits.controller} ${traits.name}`).flatMap((group) => {
      const { controller, name } = group[0]?.traits ?? {};
      const by = controller ?? game.state.turn;
      const text = `${by} controls ${group.length} legendary permanents named ${name}. Which does ${by} keep?`;
      const [kept] = askPick(
        playerScope(game, by),
        (areAlike(group, game) ? group.slice(0, 1) : group).map(({ object }) => handleOf(object)),
        { by, text, rules: [RULES.legendRule] },
      );
      return group
        .filter(({ object }) => object.id !== kept?.id)
        .map((one) => fall(one, 'by the legend rule', RULES.legendRule));
    }),
    ...outdatedWorlds(worlds, game).map((one) => fall(one, 'by the world rule', RULES.worldRule)),
    ...groups(roles, ({ object, traits }) => `${traits.controller} ${object.attachedTo}`)
      .flatMap(allButNewest)
      .map((one) => fall(one, 'being an older Role', RULES.roleRule)),
  ];
}
