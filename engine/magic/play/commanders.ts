import type { Handle } from '../../core/language/dialect';
import { unreadIn } from '../../core/language/tree';
import { doubtText } from '../../core/play/doubts';
import { askMay } from '../../core/play/questions';
import { playerScope } from '../../core/play/scope';
import { handleOf, isPlayer, turnOrder } from '../../core/play/state';
import { RULES } from '../citations';
import type { Card } from '../language/card';
import { nodesOf } from '../language/searches';
import { colorsOf, makeTypes, parseMana } from '../mana';
import { COLORS, type Color } from '../printed';
import type { MagicEvent } from './events';
import { moving } from './events';
import type { Game, Scope, State } from './state';

/** What follows a commander wherever it goes (903). */

export const isCommander = ({ id }: Handle, { table }: State): boolean => id in table.commanders;

const castsKey = (id: string): string => `${id}: casts`;

/** The number that the judge has given, or that is being tried, for a commander that was placed without one. */
export const answeredCasts = (id: string, { setting }: Game): number | undefined =>
  setting.facts.values.get(castsKey(id));

export function castsOf(id: string, game: Game): number {
  const { casts = 0, isStated = true } = game.state.table.commanders[id] ?? {};
  if (!isStated) {
    const { name } = game.object(id).card;
    const question = `How many times had ${name} been cast from the command zone before the first step?`;
    game.setting.facts.note({
      kind: 'total',
      key: castsKey(id),
      question,
      assumption: `${name} had not been cast before.`,
      trials: [1],
    });
  }
  return casts;
}

export function countCast(id: string, game: Game): void {
  const record = game.state.table.commanders[id];
  if (record) game.updatePart('commanders', { [id]: { ...record, casts: record.casts + 1 } });
}

/** 903.4. Reminder text is no part of a card here, and unread text still has its symbols. */
function colorIdentity({ faces }: Card): Color[] {
  const added = nodesOf(faces, 'addMana').flatMap(({ mana }) =>
    typeof mana === 'string' || 'colorsOf' in mana || 'producedBy' in mana
      ? []
      : ('combining' in mana ? [mana.combining] : mana).map(makeTypes),
  );
  const written = [...added, ...unreadIn(faces)].flatMap((text) => (text.includes('{') ? parseMana(text) : []));
  const costs = (['pay', 'costs', 'tax'] as const).flatMap((kind) => nodesOf(faces, kind).flatMap(({ mana }) => mana));
  return [
    ...colorsOf([...faces.flatMap(({ manaCost }) => manaCost), ...costs, ...written]),
    ...faces.flatMap(({ colors }) => colors),
  ];
}

export function commanderColors(scope: Scope): Color[] {
  const { game, controller } = scope;
  const own = [...game.state.objects.values()].filter(
    (one) => isCommander(one, game.state) && one.owner === controller,
  );
  if (own.length === 0 && game.state.table.format === 'commander')
    doubtText(scope, `${controller}'s commander has not been entered.`);
  return COLORS.filter((color) => own.some(({ card }) => colorIdentity(card).includes(color)));
}

/** 903.10a. */
export function tallyCommanderDamage({ subject, agent, how, amount = 0 }: MagicEvent, game: Game): void {
  if (how !== 'combat' || !isPlayer(subject) || !agent || !isCommander(agent, game.state)) return;
  const { commanderDamage } = game.player(subject.id);
  const total = (commanderDamage[agent.id] ?? 0) + amount;
  game.updatePlayer(subject.id, { commanderDamage: { ...commanderDamage, [agent.id]: total } });
  const tally = game.setting.isPartial && !(agent.id in commanderDamage) ? `${amount} more` : total;
  const text = `${subject.id} has now been dealt ${tally} combat damage by the commander ${game.nameOf(agent)}.`;
  game.log({ kind: 'counted', source: agent, objects: [subject], text, rules: [RULES.commanderDamage] });
}

/** 903.9a. */
export function returnsToCommandZone(game: Game): MagicEvent[] {
  const waiting = Object.keys(game.state.table.commanders)
    .map((id) => game.object(id))
    .filter(({ zone, status }) => (zone === 'graveyard' || zone === 'exile') && !status.staysInZone);
  return turnOrder(game.state).flatMap((by) =>
    waiting
      .filter(({ owner }) => owner === by)
      .flatMap((object) => {
        const scope = { ...playerScope(game, by), source: handleOf(object), isCost: true };
        game.updateStatus(object.id, { staysInZone: true });
        const cause = { text: 'as its owner chooses', rules: [RULES.commanderReturns] };
        return askMay(scope, by, 'put it into the command zone')
          ? [{ ...moving(object, 'command', scope), agent: undefined, cause }]
          : [];
      }),
  );
}
