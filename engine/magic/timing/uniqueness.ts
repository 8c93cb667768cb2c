import { groupBy } from '../../core/groups';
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
  const { world } = game.state.table;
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
  if (staying || world) game.updateTable({ world: staying && handleOf(staying.object) });
  return going;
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
        group.map(({ object }) => handleOf(object)),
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
