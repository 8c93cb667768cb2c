import { didYouMean, nameKey } from '../../core/names';
import { reject } from '../../core/play/interruptions';
import { ask, JUDGE } from '../../core/play/questions';
import { handleOf } from '../../core/play/state';
import type { Card } from '../language/card';
import { isRoom } from '../layers/traits';
import type { Game, GameObject } from '../play/state';
import type { MagicPlaced } from '../scenario';

/** What a placed Room, Case or preparation card has become, which only the table knows. */

function askJudge(game: Game, object: GameObject, text: string, answers: readonly string[]): number {
  const options = answers.map((value) => ({ value, label: value }));
  return ask(game, { kind: 'fact', by: JUDGE, source: handleOf(object), text, options })[0] ?? 0;
}

function doorsNamed({ name, faces }: Card, words: readonly string[]): number[] {
  const names = faces.map((face) => face.name);
  return words.map((word) => {
    const door = names.findIndex((one) => nameKey(one) === nameKey(word));
    return door >= 0 ? door : reject(`${name} has no door called "${word}".${didYouMean(word, names)}`, 'unlocked');
  });
}

function markFor({ faces: [{ subtypes, prepareSpell }] }: Card): 'prepared' | 'solved' | undefined {
  return prepareSpell ? 'prepared' : subtypes.includes('Case') ? 'solved' : undefined;
}

export function restoreDesignations(game: Game, { id, card }: GameObject, placed: MagicPlaced): void {
  const mark = markFor(card);
  if (isRoom(card) && placed.unlocked) game.updateStatus(id, { unlocked: doorsNamed(card, placed.unlocked) });
  const isUnsaid = isRoom(card) ? !placed.unlocked : mark && placed[mark] === undefined;
  if (!isUnsaid || game.transcript.step.number > 0) return;
  if (game.setting.isPartial) game.updateStatus(id, { isDesignationUnstated: true });
  else if (mark) game.assume(`${card.faces[0].name} starts out not ${mark}.`);
  else game.doubt(card.name, 'The board does not say which of its doors are unlocked.');
}

export function askDesignations(game: Game, object: GameObject): void {
  const { id, card, status } = object;
  if (!status.isDesignationUnstated) return;
  const mark = markFor(card);
  if (mark) {
    const isSo =
      askJudge(game, object, `Was ${card.faces[0].name} ${mark} before the first step?`, ['Yes', 'No']) === 0;
    game.updateStatus(id, { isDesignationUnstated: false, marks: isSo ? [...status.marks, mark] : status.marks });
    return;
  }
  const answers = [...card.faces.map(({ name }) => name), 'Both', 'Neither'];
  const answer = askJudge(game, object, `Which doors of ${card.name} were unlocked before the first step?`, answers);
  game.updateStatus(id, { isDesignationUnstated: false, unlocked: [[0], [1], [0, 1]][answer] ?? [] });
}
