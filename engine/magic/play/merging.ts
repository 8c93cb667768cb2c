import { SELF } from '../../core/language/builders';
import { cardNamed } from '../../core/play/cards';
import { changeZone } from '../../core/play/objects';
import { askValues } from '../../core/play/questions';
import { shorthandAnswer } from '../../core/play/shorthand';
import { handleOf } from '../../core/play/state';
import { RULES } from '../citations';
import { keywordRule } from '../keywords/meaning';
import { isDoubleFaced } from '../language/card';
import type { Action } from '../language/dialect';
import { chosen } from '../language/phrases';
import { printedFace } from '../layers/traits';
import { manaValue } from '../mana';
import { isCommander } from './commanders';
import { asFaceUp } from './entering';
import { moving } from './events';
import { carryOut } from './happening';
import { take } from './selection';
import { FRESH, type Game, MERGED, type Scope, type Subject } from './state';
import { reportDoing } from './triggering';
import { leaveStack } from './zone-change';

/** Permanents that are made of several cards (730, 712.21). */

function doubtOddities(spell: Subject, creature: Subject, game: Game): void {
  for (const { object, traits } of [spell, creature]) {
    const isCopyEffect = traits.copiable.name !== (object.status.copying ?? printedFace(object)).name;
    const hasOddFaces =
      !['normal', 'adventure'].includes(object.card.layout) &&
      !(object === creature.object && isDoubleFaced(object.card));
    if (hasOddFaces || isCopyEffect || isCommander(object, game.state) || (object.token && object.zone === 'stack'))
      game.doubt(
        object.card.name,
        'Merging is not worked out for a commander, a copy, a flip card or an unnamed card.',
      );
  }
}

/** Merges a resolving spell with its target (702.140c). */
export function mutate(spell: Subject, creature: Subject, { game, controller: by, source }: Scope): void {
  const options = [
    { value: 'over', label: 'On top', aliases: ['top', '1'] },
    { value: 'under', label: 'Underneath', aliases: ['bottom', '2'] },
  ];
  const text = `Where does ${by} put ${spell.traits.name}, on ${game.nameOf(creature.object)}?`;
  const question = { by, source, text, options, rules: [keywordRule('mutate')] };
  const [place] =
    shorthandAnswer(game, { kind: 'name', ...question }) ??
    shorthandAnswer(game, { kind: 'mode', ...question }) ??
    askValues(game, { kind: 'name', ...question });
  const { id, token, status, card } = creature.object;
  const isOver = place === 'over';
  // The top card says whether the permanent is face down (730.2e), and its face counts once it is turned up (730.2f).
  const faceUp = status.faceDown ? asFaceUp(creature.object, game) : creature;
  const [top, beneath] = isOver ? [spell, creature] : [faceUp, spell];
  const ownValue =
    card.layout === 'transform' && status.face === 1 && !isOver ? top.traits.manaValue : top.traits.copiable.ownValue;
  const before = game.nameOf(creature.object);
  const isHidden = status.faceDown && !isOver;

  doubtOddities(spell, faceUp, game);
  changeZone(game, spell.object.id, { zone: MERGED, status: FRESH });
  leaveStack(game, spell.object, handleOf(creature.object));
  game.updateObject(id, {
    token: token && !isOver,
    status: {
      ...status,
      faceDown: isHidden,
      hasFaceDownComponent: status.hasFaceDownComponent || (status.faceDown && isOver),
      copying: {
        ...top.traits.copiable,
        ownValue,
        abilities: [top, beneath].flatMap(({ traits }) => traits.copiable.abilities),
      },
      components: [...(status.components ?? []), spell.object.id],
      isTokenBeneath: status.isTokenBeneath || token,
      mutations: (status.mutations ?? 0) + 1,
    },
  });
  game.log({
    kind: 'changed',
    source,
    objects: [creature.object],
    text: `${spell.traits.name} mutates ${place} ${before}. They are one creature, ${isHidden ? 'which stays face down' : `named ${top.traits.name}, with the abilities of both`}.`,
    rules: [keywordRule('mutate'), RULES.merging],
  });
  reportDoing(game, 'mutate', creature.object);
}

/** 701.42. A token or a copy is exiled, and stays there. */
export function meld({ with: partners, into }: Action & { kind: 'meld' }, scope: Scope): boolean {
  const { game, source } = scope;
  const pair = [...take(SELF, scope), ...take(chosen(partners), scope)];
  carryOut(
    scope,
    pair.map(({ object }) => moving(object, 'exile', scope)),
  );
  const [first, second] = pair.flatMap(({ object, traits }) => {
    const card = game.object(object.id);
    return card.zone === 'exile' && !card.token && card.card.name === traits.name ? card : [];
  });
  if (!first || !second) return false;
  if (!game.setting.catalogue.find(into)) game.doubt(game.nameOf(source), `${into} is not in the library of cards.`);
  const [back] = (game.setting.catalogue.find(into) ? cardNamed(game, into, 'cards') : first.card).faces;
  const ownValue = manaValue([first, second].flatMap(({ card }) => card.faces[0].manaCost));
  game.log({
    kind: 'changed',
    source,
    text: `${first.card.name} and ${second.card.name} meld into ${into}.`,
    rules: [RULES.meld],
  });
  if (
    !carryOut(scope, [
      moving(first, 'battlefield', scope, undefined, { controller: scope.controller, copying: { ...back, ownValue } }),
    ])
  )
    return false;
  changeZone(game, second.id, { zone: MERGED, status: FRESH });
  game.updateStatus(first.id, { components: [second.id] });
  return true;
}
