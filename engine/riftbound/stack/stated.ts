import type { Handle } from '../../core/language/dialect';
import { objectOrPlayerNamed } from '../../core/play/objects';
import { askPick, boundsOf } from '../../core/play/selection';
import { handleOf, isPlayer } from '../../core/play/state';
import { legalTargets, targetsOf } from '../../core/play/targets';
import type { Announcement } from '../../core/scenario';
import type { Action, Card, Target } from '../language/dialect';
import { partsOf, typesIn } from '../language/inspection';
import { mentions } from '../language/searches';
import { embodyAbilities } from '../play/chain';
import { battlefieldsOf } from '../play/locations';
import type { Game, Scope } from '../play/state';

/** What a step's `targets` and `to` stand for. People list there whatever was chosen, target or not. */

const isForBattlefield = ({ among }: Target): boolean => typesIn(among)[0] === 'Battlefield';

function isBattlefield({ state }: Game, handle: Handle | undefined): boolean {
  return battlefieldsOf(state).some(({ id }) => id === handle?.id);
}

function addPicks(game: Game, words: readonly string[]): void {
  const { options } = game.transcript.step;
  const choose = { ...options.choose, pick: [...words, ...(options.choose?.pick ?? [])] };
  if (words.length > 0) game.updateStep({ options: { ...options, choose } });
}

/** Where a card has no targets of its own, the step's answer for its costs and play effects (355.5.b). */
export function passingOnTargets(game: Game, { types, abilities }: Card, step: Announcement): Announcement {
  if (types.includes('Spell') && (mentions(abilities, 'target') || !mentions(abilities, 'chosen'))) return step;
  addPicks(game, step.targets ?? []);
  return { ...step, targets: undefined };
}

/** A step names an ability on the chain by its source, or by the `as` of the step that activated it. */
export function givenTargets(effect: Action, game: Game, announced?: Announcement): Handle[] | undefined {
  const wantsAbility = typesIn(effect).includes('Ability');
  if (wantsAbility) embodyAbilities(game);
  return announced?.targets?.map((word, index, words) => {
    const isLast = index === words.length - 1;
    const abilities = wantsAbility && isLast ? game.state.stack.filter(({ details }) => details.body) : [];
    const named = abilities.find(({ details }) => details.announced?.as === word);
    const handle = named ? named.source : objectOrPlayerNamed(game, word, 'targets');
    const item = named ?? abilities.findLast(({ source, via }) => [source.id, via?.id].includes(handle.id));
    return item?.details.body ? handleOf(game.object(item.details.body)) : handle;
  });
}

/** Takes one execution's targets off the front of the step's. */
export function takeShare(given: Handle[], effect: Action, scope: Scope, executionsLeft: number): Handle[] {
  if (executionsLeft === 1) return given.splice(0);
  const bounds = targetsOf(effect, scope.memory.modes).map((target) => boundsOf(target, scope));
  const least = bounds.reduce((sum, { min }) => sum + min, 0);
  const most = bounds.reduce((sum, { max }) => sum + max, 0);
  const distinct = given.findIndex((one, index) => given.slice(0, index).some(({ id }) => id === one.id));
  return given.splice(0, Math.max(least, Math.min(most, distinct < 0 ? given.length : distinct)));
}

/** A move's destination may be listed after the targets, though it is not one of them. */
export function takeDestination(share: Handle[], effect: Action, scope: Scope): string | undefined {
  const wantsOne = targetsOf(effect, scope.memory.modes).some(isForBattlefield);
  return isBattlefield(scope.game, share.at(-1)) && !wantsOne ? share.pop()?.id : undefined;
}

/** A battlefield that is a target may be given as `to`, or left to follow from a unit that has to be there. */
export function withBattlefield(share: Handle[] | undefined, effect: Action, scope: Scope): Handle[] | undefined {
  const { game, source, controller: by, memory } = scope;
  const targets = targetsOf(effect, memory.modes);
  const place = targets.findIndex(isForBattlefield);
  const [wanted, next] = place < 0 ? [] : targets.slice(place);
  if (!wanted || share?.some((one) => isBattlefield(game, one))) return share;
  const unit = share?.[place];
  const isThere =
    next?.among.kind === 'each' &&
    partsOf(next.among.filter).some(
      (part) => part.kind === 'at' && part.location.kind === 'bound' && part.location.name === wanted.as,
    );
  const stated = memory.words.to ?? (isThere && unit && !isPlayer(unit) ? game.object(unit.id).status.at : null);
  const known = battlefieldsOf(game.state).filter(({ id }) => id === stated);
  if (!share || share.length < place) {
    addPicks(
      game,
      known.map(({ id }) => id),
    );
    return share;
  }
  const text = `Which battlefield does ${by} choose for ${game.nameOf(source)}?`;
  const chosen = known.length > 0 ? known.map(handleOf) : askPick(scope, legalTargets(wanted, scope), { by, text });
  return share.toSpliced(place, 0, ...chosen);
}
