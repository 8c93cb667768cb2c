import { X } from '../../core/language/builders';
import { activeAbilities } from '../../core/play/active';
import { amountOf, knownOf, perform } from '../../core/play/evaluate';
import { remember } from '../../core/play/scope';
import { playerHandle } from '../../core/play/state';
import { lastKnown } from '../../core/play/view';
import { RULES } from '../citations';
import { nodesOf } from '../language/searches';
import { makeMana, repeated, totalCost, UNCHANGED, withX } from '../mana';
import { causedBy } from '../play/events';
import { happen } from '../play/happening';
import { asNamed, decided, manaOptions, sizeOf, TAPPED_FOR_MANA } from '../play/pool';
import { forPlayers } from '../play/selection';
import type { Game, Scope } from '../play/state';
import { waterbending } from '../play/waterbending';
import { askNumber } from '../stack/total-cost';
import type { ActionsOf } from './table';

/** Adding mana, and paying it in the middle of a resolution. */

/** Whether this is the source's own ability with {T} in its cost, and no trigger of it (106.12). */
const isTappedForMana = ({ memory }: Scope): boolean => memory.bound[TAPPED_FOR_MANA] !== undefined;

/** A trigger that adds "one mana of any type that land produced" needs to know the type now. */
function isTypeWanted(game: Game): boolean {
  const triggers = activeAbilities(game, 'triggered').map(({ ability }) => ability.effect);
  return nodesOf(triggers, 'addMana').some(({ mana }) => mana === 'the type produced');
}

export const MANA_ACTIONS: ActionsOf<'addMana' | 'pay'> = {
  addMana: ({ who, mana, amount, terms }, scope) =>
    forPlayers(who, scope, (player) => {
      const { game, source, controller, memory } = scope;
      const options = manaOptions(mana, scope);
      if (options.length === 0) {
        game.log({
          kind: 'nothing',
          source,
          text: `${game.nameOf(source)} has no type of mana that it could add.`,
          rules: [RULES.undefinedMana],
        });
        return false;
      }
      const isSnow = lastKnown(game.view, source)?.traits.supertypes.includes('Snow');
      const offered = {
        options,
        ...(isSnow && { isSnow }),
        ...(terms && { terms: { ...terms, origin: { source, controller, memory } } }),
      };
      const isOneChoice = mana !== 'any colors' && !(typeof mana === 'object' && 'combining' in mana);
      const how = isTappedForMana(scope) ? 'mana' : undefined;
      const named = isOneChoice ? asNamed(offered, player, scope) : offered;
      const share = how && isOneChoice && isTypeWanted(game) ? decided(named, player, scope) : named;
      const event = { ...causedBy(scope), kind: 'addMana', subject: playerHandle(player), player, how } as const;
      return (
        happen(scope, [{ ...event, amount: amountOf(amount, scope) * sizeOf(share), mana: { ...share, isOneChoice } }])
          .length > 0
      );
    }).includes(true),
  pay: ({ who, mana: printed, costOf, amount = 1, setsX, less = [], isWaterbend }, scope) =>
    forPlayers(who, scope, (player) => {
      const { game, source } = scope;
      const mana = costOf
        ? withX(
            knownOf(costOf, scope).flatMap(({ traits }) => traits.manaCost),
            0,
          )
        : printed;
      if (setsX) scope.memory = remember(scope.memory, X.name, askNumber({ ...scope, controller: player }, 'X'));
      const total = totalCost(repeated(withX(mana, amountOf(X, scope)), Math.max(0, amountOf(amount, scope))), {
        ...UNCHANGED,
        reductions: [{ mana: less }],
      });
      const payer = { ...scope, controller: player };
      if (isWaterbend) perform(waterbending(total, payer).action, payer);
      game.assume('Mana costs were paid.');
      game.log({ kind: 'paid', source, text: `${player} pays ${makeMana(total)}.` });
    }).length > 0,
};
