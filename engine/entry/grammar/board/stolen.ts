import { isType } from '../../names/hints';
import type { Meaning } from '../meaning';
import type { Nouns } from '../nouns';
import { keyword, map, type Phrase, sequence } from '../phrase';
import { play } from '../played';
import { placeAll } from './placed';

/** `a controls b's angel via control magic`. An Aura is on the board already, and any other card is played. */
export function stolen({ player, object, cards }: Nouns): Phrase<Meaning> {
  return map(
    sequence(
      player,
      keyword('controls|has control of|has stolen|has taken|took|takes control of|gains control of|has'),
      object,
      keyword('via|through|thanks to|because of|with|using|under'),
      cards.card(({ text }) => /gains? control|take control|you control enchanted/i.test(text)),
    ),
    ([by, , id, , card]) =>
      (scene) => {
        if (scene.member(id)?.controller === by) return [];
        return isType(scene.hints(card), 'aura')
          ? placeAll([{ card, attachedTo: id }], by, false, scene)
          : play(by, { card }, { targets: [id] }, scene);
      },
  );
}
