import { matches } from '../../core/play/evaluate';
import { askMay } from '../../core/play/questions';
import { handleOf } from '../../core/play/state';
import { subjectsIn } from '../../core/play/view';
import { keywordRule, keywordsOf } from '../keywords/meaning';
import type { Action } from '../language/dialect';
import { sequence } from '../language/phrases';
import { mentions, withOwnTargets } from '../language/searches';
import { FUSED } from '../layers/traits';
import { canCarryOut } from '../play/costs';
import { ordered } from '../play/selection';
import type { Scope, Subject } from '../play/state';
/** Offers each card in hand that could be spliced onto the spell, adds the text of those taken, and gives their costs (702.47). */
export function spliceOnto(spell: Subject, isNamed: boolean, scope: Scope): Action[] {
  const { game, controller } = scope;
  const offers = subjectsIn(game.view, 'hand').flatMap((card) => {
    const fitting = card.object.owner === controller ? keywordsOf(card.traits, 'splice') : [];
    const { costs } = fitting.find(({ quality }) => quality && matches(quality, spell, scope)) ?? {};
    return costs && canCarryOut(sequence(...costs), scope) ? { ...card, costs } : [];
  });
  const taken = offers.filter(
    ({ object }) =>
      (isNamed && offers.length === 1) ||
      askMay({ ...scope, source: handleOf(object) }, controller, `splice it onto ${spell.traits.name}`),
  );
  const cards = ordered(
    taken.map(({ object }) => object),
    controller,
    `Which card does ${controller} splice first?`,
    scope,
  );
  const spliced = cards.flatMap((card, place) => {
    const { name, abilities } = game.view.traitsOf(card);
    const effects = abilities.flatMap(({ ability }) => (ability.kind === 'spell' ? ability.effect : []));
    if (mentions(effects, 'modal')) game.doubt(name, 'The modes of spliced text are not worked out.');
    game.log({
      kind: 'revealed',
      source: card,
      objects: [spell.object],
      text: `${controller} splices ${name} onto ${spell.traits.name}, and keeps the card.`,
      rules: [keywordRule('splice')],
    });
    return withOwnTargets(effects, FUSED + place);
  });
  if (spliced.length > 0) game.updateStatus(spell.object.id, { spliced });
  return taken.flatMap(({ costs }) => costs);
}
