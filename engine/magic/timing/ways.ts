import { mentions } from '../../core/language/tree';
import { didYouMean, nameKey } from '../../core/names';
import { activeRules } from '../../core/play/active';
import { covers } from '../../core/play/evaluate';
import { refuse, reject } from '../../core/play/interruptions';
import { ask } from '../../core/play/questions';
import { isSame, playerHandle } from '../../core/play/state';
import type { EffectStep } from '../../core/scenario';
import { RULES } from '../citations';
import type { CastingCost } from '../language/abilities';
import { pay } from '../language/actions';
import { isListed } from '../play/shorthand';
import type { Game, GameObject } from '../play/state';
import type { CastStep } from '../scenario';

/** Which part of a card is played, and by what permission. */

export type Proposal = Partial<CastStep & EffectStep>;

export function castingCosts(object: GameObject, game: Game): CastingCost[] {
  return activeRules(game, 'casting').flatMap(({ rule, scope }) => (isSame(scope.source, object) ? [rule] : []));
}

/** The face or half that is played (709.3, 712.11, 715.3). */
export function faceToPlay(
  object: GameObject,
  by: string,
  { play = '', using = '', mode }: Proposal,
  game: Game,
): number {
  const { faces, layout } = object.card;
  if (layout !== 'split' && layout !== 'modal' && layout !== 'adventure') return 0;
  if (object.status.marks.includes('on an adventure') && layout === 'adventure') return 0;
  const named = [using, play]
    .map((word) => faces.findIndex(({ name }) => nameKey(name) === nameKey(word)))
    .find((index) => index >= 0);
  if (named !== undefined) return named;
  if (typeof mode === 'number' && faces[mode - 1] && !mentions(faces, 'modal')) return mode - 1;
  if (layout !== 'split') return 0;
  if (object.zone === 'graveyard' && castingCosts(object, game).some(({ name }) => name === 'aftermath')) return 1;
  const options = faces.map(({ name }, index) => ({ value: String(index + 1), label: name }));
  return (
    ask(game, {
      kind: 'mode',
      by,
      source: object,
      text: `Which half of ${object.card.name} does ${by} cast?`,
      options,
    })[0] ?? 0
  );
}

const way = (name: string, role: CastingCost['role'], ...costs: CastingCost['costs']): CastingCost => ({
  kind: 'casting',
  name,
  role,
  costs,
});
const USUAL = way('usual', 'required');
const FREE = way('free', 'alternative', pay('{0}'));

/** What lets this player play the card from where it is. An alternative cost is used only where the step asks for it. */
export function wayToPlay(object: GameObject, by: string, step: Proposal, game: Game): CastingCost {
  const own = castingCosts(object, game);
  const granted = activeRules(game, 'allow').flatMap(({ rule, scope }) => {
    const isFor =
      rule.permission.startsWith('play') &&
      covers(rule.by ?? { kind: 'you' }, playerHandle(by), scope) &&
      covers(rule.to, object, scope);
    return isFor ? [rule.permission === 'play' ? USUAL : FREE] : [];
  });
  const isOwner = object.owner === by;
  const isAway =
    object.zone === 'exile' && object.card.layout === 'adventure' && object.status.marks.includes('on an adventure');
  const usual = isOwner && (object.zone === 'hand' || isAway) ? [USUAL] : [];
  const base = [...new Set([...usual, ...granted, ...own.filter(({ from }) => isOwner && from === object.zone)])];
  const alternatives = base.includes(USUAL) ? own.filter(({ role, from }) => role === 'alternative' && !from) : [];
  const name = object.card.name;
  if (base.length === 0) refuse(`Nothing allows ${by} to play ${name} from the ${object.zone}.`, RULES.permission);

  const ways = [...base, ...alternatives];
  const { using } = step;
  if (using !== undefined && !object.card.faces.some((face) => nameKey(face.name) === nameKey(using))) {
    const known = [...ways, ...own].map((one) => one.name);
    const named = ways.find((one) => nameKey(one.name) === nameKey(using));
    if (named) return named;
    if (!known.some((one) => nameKey(one) === nameKey(using)))
      reject(`${name} has no cost called "${using}" that applies now.${didYouMean(using, known)}`, 'using');
  }
  const hasTargets = (step.targets?.length ?? 0) > 0;
  const implied = alternatives.find(
    (one) => (one.name === 'bestow' && hasTargets) || (one.name === 'overload' && step.targets?.length === 0),
  );
  if (implied) return implied;
  const isWanted =
    isListed('accept', object, game) &&
    !own.some(({ role }) => role === 'optional') &&
    !object.card.faces.some(hasOtherOptions);
  const offered = isWanted && alternatives.length > 0 ? alternatives : base.includes(USUAL) ? [USUAL] : base;
  if (offered[0] === USUAL && ways.length > 1)
    game.assume(`${name} was cast for its mana cost, and not for an alternative cost.`);
  const options = offered.map((one, index) => ({ value: String(index + 1), label: one.name }));
  return (
    offered[
      ask(game, {
        kind: 'mode',
        by,
        source: object,
        text: `How does ${by} cast ${name}?`,
        options,
        rules: [RULES.modes],
      })[0] ?? 0
    ] ?? USUAL
  );
}

/** Where a card has a "may" of its own, `accept` could be meant for that. */
function hasOtherOptions({ abilities }: GameObject['card']['faces'][number]): boolean {
  return /"kind":"may"|"optional":true/.test(JSON.stringify(abilities));
}
