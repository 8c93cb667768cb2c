import type { Dialect } from '../language/dialect';
import { unreadIn } from '../language/tree';
import type { InstructionStep } from '../scenario';
import { cardFrom } from './cards';
import { doubtWithin } from './doubts';
import { perform } from './evaluate';
import type { Game } from './game';
import { reject } from './interruptions';
import { addObject, objectOrPlayerNamed, playerNamed } from './objects';
import { bind, playerScope } from './scope';
import { handleOf } from './state';
import { chooseModes, targetsOf } from './targets';

/**
 * Carries out an instruction that no card on the board gave: a draw, a sacrifice, a token. It is no spell, so nothing
 * responds to it, and the word "target" only marks where each of the step's objects goes.
 */
export function followInstruction<D extends Dialect>(
  game: Game<D>,
  step: InstructionStep,
  spell: D['printed'],
  status: D['status'],
): void {
  const by = playerNamed(game, step.by, 'by');
  const card = cardFrom(game, spell);
  const source = handleOf(addObject(game, { card, origin: 'hidden', owner: by, zone: 'gone', status }));
  const scope = { ...playerScope(game, by), source };
  const given = (step.targets ?? []).map((word) => objectOrPlayerNamed(game, word, 'targets'));
  const abilities = game.setting.catalogue.abilitiesOf(card);
  doubtWithin(scope, abilities);
  game.assume(`No opponent's spell or ability caused step ${game.transcript.step.number}.`);
  for (const ability of abilities) {
    if (ability.kind !== 'spell') {
      if (unreadIn(ability).length === 0) reject('That is an ability, and no instruction.', 'instruction');
      continue;
    }
    chooseModes(ability.effect, scope);
    const targets = targetsOf(ability.effect, scope.memory.modes);
    if (given.length < targets.length) reject('Each "target" of an instruction needs an entry here.', 'targets');
    for (const [index, { as }] of targets.entries())
      scope.memory = bind(scope.memory, as, given.splice(0, index === targets.length - 1 ? given.length : 1));
    perform(ability.effect, scope);
  }
}
