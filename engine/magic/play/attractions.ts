import { optionFor } from '../../core/play/options';
import { askValues, JUDGE } from '../../core/play/questions';
import { handleOf, playerHandle } from '../../core/play/state';
import { subjectsIn } from '../../core/play/view';
import { RULES } from '../citations';
import { isAttractionCard } from '../layers/traits';
import { rollDie } from './dice';
import { moving } from './events';
import { carryOut } from './happening';
import { addUnknown } from './hidden';
import type { Game, GameObject, Scope, Subject } from './state';
import { reportDoing } from './triggering';
/** Attractions (717). An Attraction deck lies in the command zone, as does the junkyard of those that have been used. */

export const attractionsOf = (player: string, game: Game): Subject[] =>
  subjectsIn(game.view, 'battlefield').filter(
    ({ traits }) => traits.controller === player && traits.subtypes.includes('Attraction'),
  );

/** The deck is shuffled, and need not have been entered, so the judge says which card comes. */
function topAttraction(player: string, { game, source }: Scope): GameObject | undefined {
  // One that has changed zones is in the junkyard.
  const deck = subjectsIn(game.view, 'command')
    .map(({ object }) => object)
    .filter((object) => object.owner === player && isAttractionCard(object) && object.incarnation === 1);
  const options = [
    ...deck.map((object) => optionFor(game, object)),
    { value: 'another', label: 'Another card' },
    ...(deck.length > 0 ? [] : [{ value: 'none', label: 'There is none' }]),
  ];
  const text = `Which card is on top of ${player}'s Attraction deck?`;
  const [answer] = askValues(game, {
    kind: 'fact',
    by: JUDGE,
    source,
    text,
    options,
    rules: [RULES.openingAttraction],
  });
  return answer === 'another' ? addUnknown(game, player, 'command') : deck.find(({ id }) => id === answer);
}

/** 701.51. */
export function openAttraction(player: string, scope: Scope): boolean {
  const { game } = scope;
  const card = topAttraction(player, scope);
  if (!card) return false;
  carryOut(scope, [moving(card, 'battlefield', scope, undefined, { controller: player })]);
  const opened = game.object(card.id);
  if (opened.zone !== 'battlefield') return false;
  reportDoing(game, 'open an Attraction', playerHandle(player));
  return true;
}

/** Printings of one Attraction light different numbers, so the judge is asked about the card on the table (701.52). */
export function rollToVisit(player: string, scope: Scope): void {
  const { game } = scope;
  const result = rollDie(6, player, scope);
  const options = ['Yes', 'No'].map((label) => ({ value: label.toLowerCase(), label }));
  const visited = attractionsOf(player, game).filter(({ object }) => {
    const text = `Is the ${result} lit up on ${optionFor(game, object).label}?`;
    const source = handleOf(object);
    return askValues(game, { kind: 'fact', by: JUDGE, source, text, options, rules: [RULES.visiting] })[0] === 'yes';
  });
  for (const { object } of visited) reportDoing(game, 'visit', playerHandle(player), object);
}
