import { listOf } from '../../core/describer/english';
import { YOU } from '../../core/language/builders';
import { didYouMean, nameKey } from '../../core/names';
import { activeRules } from '../../core/play/active';
import { breach } from '../../core/play/breach';
import { covers } from '../../core/play/evaluate';
import { reject } from '../../core/play/interruptions';
import { ask } from '../../core/play/questions';
import { isSame, playerHandle } from '../../core/play/state';
import type { EffectStep } from '../../core/scenario';
import { RULES } from '../citations';
import { WAYS_FROM_EXILE } from '../keywords/alternatives';
import { isKeyword } from '../keywords/meaning';
import type { CastingCost } from '../language/abilities';
import { pay } from '../language/actions';
import { hasAdventure } from '../language/card';
import { mentions, nodesOf } from '../language/searches';
import { applyLayers } from '../layers/loop';
import { isCommander } from '../play/commanders';
import { zoneOf } from '../play/events';
import { isListed } from '../play/shorthand';
import type { Game, GameObject, Status } from '../play/state';
import type { CastStep } from '../scenario';

/** Which part of a card is played, and by what permission. */

export type Proposal = Partial<CastStep & EffectStep>;

export function castingCosts(object: GameObject, game: Game): CastingCost[] {
  const marks = object.status.marks.filter(
    (mark) => object.zone === 'exile' && !(mark === 'plotted' && object.enteredThisTurn),
  );
  return [
    ...activeRules(game, 'casting').flatMap(({ rule, scope }) => (isSame(scope.source, object) ? [rule] : [])),
    ...marks.flatMap((mark) => WAYS_FROM_EXILE[mark] ?? []),
  ];
}

const isOnAdventure = ({ zone, card, status }: GameObject): boolean =>
  zone === 'exile' && hasAdventure(card) && status.marks.includes('on an adventure');

/** The face or half that is played (709.3, 712.11, 715.3). */
export function faceToPlay(
  object: GameObject,
  by: string,
  { play = '', using = '', mode }: Proposal,
  game: Game,
): number {
  const { faces, layout } = object.card;
  if (layout !== 'split' && layout !== 'modal' && layout !== 'adventure') return 0;
  const isAway = isOnAdventure(object);
  const named = (isAway ? [using] : [using, play])
    .map((word) => faces.findIndex(({ name }) => nameKey(name) === nameKey(word)))
    .find((index) => index >= 0);
  if (named !== undefined) return named;
  if (!isAway && typeof mode === 'number' && faces[mode - 1] && !mentions(faces, 'modal')) return mode - 1;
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

const way = (name: CastingCost['name'], role: CastingCost['role'], ...costs: CastingCost['costs']): CastingCost => ({
  kind: 'casting',
  name,
  role,
  costs,
});
const USUAL = way('usual', 'required');
const FREE = way('free', 'alternative', pay('{0}'));

const wordsFor = (one: CastingCost): string =>
  one === FREE ? 'without paying its mana cost' : isKeyword(one.name) ? `with ${one.name}` : 'for an alternative cost';

/** The permissions that cover the card as it would be played: as that face or half, or face down (601.3e). */
function permitted(object: GameObject, as: Pick<Status, 'face' | 'faceDown'>, by: string, game: Game): CastingCost[] {
  const isInCommand = object.zone === 'command' && isCommander(object, game.state);
  const isOwn =
    object.owner === by && (object.zone === 'hand' || isInCommand || (isOnAdventure(object) && as.face === 0));
  const allowances = activeRules(game, 'allow').filter(
    ({ rule, scope }) => rule.permission.startsWith('play') && covers(rule.by ?? YOU, playerHandle(by), scope),
  );
  if (allowances.length === 0) return isOwn ? [USUAL] : [];
  const casting = { from: zoneOf(object) ?? 'hand', x: 0, paid: {} };
  const objects = new Map(game.state.objects).set(object.id, {
    ...object,
    status: { ...object.status, ...as, casting },
  });
  const view = applyLayers(game, { ...game.state, objects });
  const granted = allowances.flatMap(({ rule, scope }) =>
    covers(rule.to, object, { ...scope, view })
      ? [{ way: rule.permission === 'play' ? USUAL : FREE, source: scope.source }]
      : [],
  );
  for (const { source } of isOwn ? [] : granted)
    game.allow(
      () => `${game.nameOf(source)} lets ${by} play it from there, and has only to do so as the play begins.`,
      RULES.permission,
      RULES.casting,
    );
  return [...new Set([...(isOwn ? [USUAL] : []), ...granted.map(({ way }) => way)])];
}

/** What lets this player play the card from where it is. An alternative cost is used only where the step asks for it. */
export function wayToPlay(object: GameObject, face: number, by: string, step: Proposal, game: Game): CastingCost {
  const own = castingCosts(object, game);
  const faceUp = permitted(object, { face, faceDown: false }, by, game);
  const base = [...faceUp, ...own.filter(({ from }) => object.owner === by && from === object.zone)];
  const isPermitted = (one: CastingCost): boolean =>
    (one.face === 'down' ? permitted(object, { face, faceDown: true }, by, game) : faceUp).includes(USUAL);
  const fromAnywhere = own.filter(({ role, from }) => role === 'alternative' && !from);
  const alternatives = fromAnywhere.filter(isPermitted);
  const ways = [...base, ...alternatives];
  const name = object.card.name;
  const isAskedFor = (one: CastingCost): boolean => nameKey(one.name) === nameKey(step.using ?? '');
  const barred = fromAnywhere.find((one) => isAskedFor(one) && !ways.includes(one));
  if (barred || (base.length === 0 && !ways.some(isAskedFor))) {
    const what = barred ? `${name} with ${barred.name}` : (object.card.faces[face]?.name ?? name);
    const rules = barred || face > 0 ? [RULES.permission, RULES.proposedCast] : [RULES.permission];
    breach(game, `Nothing allows ${by} to play ${what} from the ${object.zone}.`, ...rules);
    return barred ?? USUAL;
  }
  const { using } = step;
  if (using !== undefined && !object.card.faces.some((face) => nameKey(face.name) === nameKey(using))) {
    const known = [...ways, ...own].map((one) => one.name);
    const named = ways.find(isAskedFor);
    if (named) return named;
    if (!known.some((one) => nameKey(one) === nameKey(using)))
      reject(`${name} has no cost called "${using}" that applies now.${didYouMean(using, known)}`, 'using');
  }
  const hasTargets = (step.targets?.length ?? 0) > 0;
  const implied = alternatives.find(
    (one) =>
      (one.changes === 'becomes an Aura' && hasTargets) ||
      (one.changes === 'each for target' && step.targets?.length === 0),
  );
  if (implied) return implied;
  const isFreeTaken = activeRules(game, 'allow').some(
    ({ rule, scope }) => rule.permission === 'play free' && isListed('accept', scope.source, by, game),
  );
  if (isFreeTaken && base.includes(FREE)) return FREE;
  // A keyword's cost is not worded as a "may", so `accept` means it only where the card has no other option.
  const hasOthers = own.some(({ role }) => role === 'optional') || object.card.faces.some(hasOtherOptions);
  const wanted = isListed('accept', object, by, game)
    ? alternatives.filter((one) => !hasOthers || !isKeyword(one.name))
    : [];
  const offered = wanted.length > 0 ? wanted : base.includes(USUAL) ? [USUAL] : base;
  if (offered[0] === USUAL && ways.length > 1) {
    game.assume(`${name} was cast for its mana cost, and not for an alternative cost.`);
    if (game.transcript.step.triedFor === 'cost') {
      const others = ways.filter((one) => one !== USUAL).map(wordsFor);
      game.log({ kind: 'allowed', text: `${by} may instead cast it ${listOf(others, 'or')}.`, rules: [RULES.modes] });
    }
  }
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

function hasOtherOptions({ abilities }: GameObject['card']['faces'][number]): boolean {
  return mentions(abilities, 'may') || nodesOf(abilities, 'replacement').some(({ optional }) => optional);
}
