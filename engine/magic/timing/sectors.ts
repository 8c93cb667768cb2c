import { ask } from '../../core/play/questions';
import { handleOf, turnOrder } from '../../core/play/state';
import { lastKnown, subjectsIn } from '../../core/play/view';
import { RULES } from '../citations';
import { has } from '../keywords/meaning';
import { type Designation, SECTORS } from '../language/phrases';
import { isCreature } from '../play/selection';
import type { Game, Subject } from '../play/state';

const isSector = (mark: Designation): boolean => SECTORS.some((sector) => sector === mark);
const isSculptor = (subject: Subject | undefined): boolean =>
  subject !== undefined && has(subject.traits, 'space sculptor');

/** A placed creature's `chosen` may say which it is in. */
function askSector({ object, traits }: Subject, game: Game): Designation {
  const by = traits.controller ?? game.state.turn;
  const options = SECTORS.map((value) => ({ value, label: value, aliases: [value.replace(' sector', '')] }));
  const stated = options.find(({ value, aliases }) =>
    object.status.chosen.some((word) => [value, ...aliases].includes(word.toLowerCase())),
  );
  if (stated) return stated.value;
  const text = `Which sector does ${by} choose for ${game.nameOf(object)}?`;
  const [place = 0] = ask(game, { kind: 'name', by, source: handleOf(object), text, options, rules: [RULES.sectors] });
  return SECTORS[place] ?? SECTORS[0];
}

/** Gives each creature a sector while there is a space sculptor, and takes them away once there is none (702.158b-c). */
export function assignSectors(game: Game): void {
  const { view, state } = game;
  const permanents = subjectsIn(view, 'battlefield');
  const sculptors = permanents.filter(isSculptor);
  if (sculptors.length === 0) {
    const placed = permanents.filter(({ object }) => object.status.marks.some(isSector));
    if (
      placed.length === 0 ||
      state.stack.some(({ kind, source }) => kind !== 'card' && isSculptor(lastKnown(view, source)))
    )
      return;
    for (const { object } of placed)
      game.updateStatus(object.id, { marks: object.status.marks.filter((mark) => !isSector(mark)) });
    return;
  }

  const sculpts = (player: string): number => Number(sculptors.some(({ traits }) => traits.controller === player));
  const waiting = permanents.filter((one) => isCreature(one) && !one.object.status.marks.some(isSector));
  for (const player of turnOrder(state).toSorted((a, b) => sculpts(a) - sculpts(b)))
    for (const creature of waiting.filter(({ traits }) => traits.controller === player))
      game.updateStatus(creature.object.id, { marks: [...creature.object.status.marks, askSector(creature, game)] });
}
