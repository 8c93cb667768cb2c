import { SELF } from '../../core/language/builders';
import { activate, activeScope, hasUsesLeft, spendUse } from '../../core/play/active';
import { breach } from '../../core/play/breach';
import { doubtText, doubtWithin } from '../../core/play/doubts';
import { amountOf, holds } from '../../core/play/evaluate';
import { refuse } from '../../core/play/interruptions';
import { naming } from '../../core/play/naming';
import { objectNamed, playerNamed } from '../../core/play/objects';
import { bind, remember } from '../../core/play/scope';
import { handleKey, handleOf, opponentsOf, playerHandle } from '../../core/play/state';
import { refuseUntargeted } from '../../core/play/targets';
import { subjectOf } from '../../core/play/view';
import type { ActivateStep, Announcement } from '../../core/scenario';
import { RULES } from '../citations';
import { rulesBehind, spellOut } from '../keywords/meaning';
import { activated } from '../language/abilities';
import type { Had, Traits } from '../language/card';
import type { Activated } from '../language/dialect';
import { doTo, pay, put } from '../language/instructions';
import { FACE_DOWN_KEYWORDS } from '../language/keywords';
import { mentions } from '../language/searches';
import { isManaAbility } from '../layers/changes';
import { worksIn } from '../layers/effects';
import { doorsOf, isRoom, printedFace } from '../layers/traits';
import { activationsKey } from '../play/amounts';
import { isMomentKnown } from '../play/conditions';
import { asFaceUp } from '../play/entering';
import type { MagicEvent } from '../play/events';
import { identify } from '../play/hidden';
import { TAPPED_FOR_MANA } from '../play/pool';
import { permissions, permitting } from '../play/protection';
import { isSick } from '../play/selection';
import type { Game, Payment, Scope, Subject } from '../play/state';
import { isActive } from '../play/teams';
import type { Paying } from '../scenario';
import { announceChoices, push, standIn, targetWords } from './items';
import { checkAllowed, checkTiming } from './permission';
import { checkRequiredTargets } from './required-targets';
import { askNumber, lockIn, needsX, sourcesOf } from './total-cost';

export type Usable = Had & { readonly ability: Activated };

/** In the order in which an `activate` step counts them: special actions come last. */
export function activatedAbilities(traits: Traits): Usable[] {
  const all = traits.abilities
    .flatMap((had) => spellOut(had, traits))
    .filter((had): had is Usable => had.ability.kind === 'activated');
  return all.toSorted((a, b) => Number(a.ability.terms?.special ?? false) - Number(b.ability.terms?.special ?? false));
}

/** The special action of turning a face-down permanent up, for the morph cost that it would have face up (702.37e). */
function unmorphing({ object }: Subject, game: Game): Usable[] {
  if (!object.status.faceDown) return [];
  const { abilities } = asFaceUp(object, game).traits;
  const morphs = abilities.flatMap(({ ability }) => {
    if (ability.kind !== 'keyword' || !FACE_DOWN_KEYWORDS.includes(ability.keyword.kind)) return [];
    const { kind, costs = [] } = ability.keyword;
    const turnUp = activated(costs, doTo('turnUp', SELF), ...(kind === 'megamorph' ? [put(1, '+1/+1', SELF)] : []));
    return [{ key: kind, ability: { ...turnUp, terms: { special: true, keyword: kind } } }];
  });
  const { types, manaCost } = printedFace(object);
  if (
    !object.status.marks.some((mark) => mark === 'manifested' || mark === 'cloaked') ||
    !types.includes('Creature') ||
    manaCost.length === 0
  )
    return morphs;
  // 701.40b.
  return [
    ...morphs,
    { key: 'manifest', ability: { ...activated([pay(manaCost)], doTo('turnUp', SELF)), terms: { special: true } } },
  ];
}

/** The special actions of unlocking a Room's doors (709.5e). */
function unlockings({ object }: Subject): Usable[] {
  if (object.zone !== 'battlefield' || !isRoom(object.card)) return [];
  return object.card.faces.flatMap(({ name, manaCost }, door) => {
    const ability = {
      ...activated([pay(manaCost)], { kind: 'unlock', door }),
      terms: { special: true, asSorcery: true },
    };
    return doorsOf(object).includes(door) ? [] : { key: name, ability };
  });
}

function abilityNamed(subject: Subject, step: ActivateStep, game: Game): Usable {
  const { object, traits } = subject;
  const all = [...activatedAbilities(traits), ...unmorphing(subject, game), ...unlockings(subject)];
  const works = ({ ability }: Usable): boolean => worksIn(ability.zones, object.zone);
  const had = step.ability === undefined ? (all.find(works) ?? all[0]) : all[step.ability - 1];
  const name = game.nameOf(object);
  // An unread line could itself be the ability that is meant, or shift the count.
  for (const { ability } of traits.abilities) {
    const words =
      ability.kind === 'unread'
        ? ability
        : ability.kind === 'rule' && ability.rule.kind === 'unclear'
          ? ability.rule.words
          : undefined;
    if (words && (!had || !works(had) || !/[."]$/.test(words.text))) game.doubt(name, words.text);
  }
  if (!had)
    refuse(
      `${name} has ${all.length === 0 ? 'no' : `only ${all.length}`} activated ${all.length === 1 ? 'ability' : 'abilities'}.`,
      RULES.activating,
    );
  if (!works(had)) breach(game, `That ability of ${name} does not work in the ${object.zone}.`, RULES.activating);
  return had;
}

function checkLimits(subject: Subject, had: Usable, scope: Scope): void {
  const { game, controller: by } = scope;
  const { object, traits } = subject;
  const { ability } = had;
  const cannot = `That ability of ${game.nameOf(object)} cannot be activated`;
  const boastsTwice =
    ability.terms?.how === 'boast' && isActive(game.state, by) && permissions('boast twice', object, game) > 0;
  const active = { ...activate(game, subject, had), ability: boastsTwice ? { ...ability, perTurn: 2 } : ability };
  if (ability.terms?.anyPlayer === 'opponents' && !opponentsOf(game.state, active.controller).includes(by))
    breach(game, `${cannot} by ${by}, but only by an opponent.`, RULES.activating);
  if (by !== active.controller && !ability.terms?.anyPlayer)
    breach(game, `${cannot} by ${by}, who does not control it.`, RULES.activating);
  if (ability.while && !holds(ability.while, scope)) {
    if (isMomentKnown(game.state) || !mentions(ability.while, 'during', 'turnOf'))
      breach(game, `${cannot} unless ${naming(scope).condition(ability.while)}.`, RULES.activationLimits);
    game.assume(`When ${game.nameOf(object)} was activated, ${naming(scope).condition(ability.while)}.`);
  }
  if (!hasUsesLeft(game, active) || object.status.spent?.includes(had.key))
    breach(game, `${cannot} again.`, RULES.activationLimits);
  if (
    mentions(ability.costs, 'tapSymbol', 'untapSymbol') &&
    isSick(subject) &&
    permissions('activate as though with haste', object, game) === 0
  )
    breach(game, `${cannot}: ${by} has not controlled it since their turn began.`, RULES.summoningSickness);
  const isLoyalty = mentions(ability.costs, 'loyalty');
  const [hastener] = isLoyalty ? permitting('activate loyalty abilities any time', object, game) : [];
  if (hastener)
    game.allow(
      () => `${game.nameOf(hastener)} lets ${by} activate loyalty abilities any time they could cast an instant.`,
      RULES.loyaltyTiming,
    );
  checkTiming(
    (isLoyalty && !hastener) ||
      (ability.terms?.asSorcery === true &&
        !(ability.terms.how === 'equip' && permissions('equip any time', playerHandle(by), game) > 0)),
    by,
    cannot,
    game,
    isLoyalty ? RULES.loyaltyTiming : RULES.activationLimits,
  );
  if (isLoyalty) {
    const loyalty = {
      key: `${handleKey(object)}/loyalty`,
      ability: { perTurn: permissions('activate loyalty abilities twice', object, game) > 0 ? 2 : 1 },
    };
    if (!hasUsesLeft(game, loyalty))
      breach(game, `A loyalty ability of ${traits.name} has already been activated this turn.`, RULES.loyaltyTiming);
    spendUse(game, loyalty);
  }
  spendUse(game, active);
  if (ability.terms?.once) game.updateStatus(object.id, { spent: [...(object.status.spent ?? []), had.key] });
}

/** The `activate` step, up to its total cost. */
export function proposeAbility(game: Game, step: ActivateStep & Paying): Payment {
  const { id } = objectNamed(game, step.activate, 'activate');
  identify(game, id);
  const subject = subjectOf(game.view, game.object(id));
  return proposeActivation(subject, abilityNamed(subject, step, game), step, game);
}

/** 602.2. A mana ability or a special action takes effect as soon as it is paid for. */
export function proposeActivation(subject: Subject, had: Usable, step: Announcement & Paying, game: Game): Payment {
  const by = playerNamed(game, step.by, 'by');
  const { ability } = had;
  const { costs, effect, terms } = ability;
  const scope = { ...activeScope(game, activate(game, subject, had)), controller: by };
  const source = handleOf(subject.object);
  const name = game.nameOf(source);
  doubtWithin(scope, ability);
  const isMana = isManaAbility(ability);
  const how = isMana ? 'mana' : mentions(costs, 'loyalty') ? 'loyalty' : terms?.how;
  const event: MagicEvent = terms?.special
    ? { kind: 'turnUp', subject: source }
    : { kind: 'activate', subject: source, player: by, how };
  if (!terms?.special) checkAllowed(event, game, RULES.activationLimits);
  checkLimits(subject, had, scope);
  if (needsX(costs)) {
    if (mentions(terms?.x, 'opponents') && opponentsOf(game.state, by).length > 1)
      doubtText(scope, 'Which opponent gives its X is a choice that is not worked out.');
    const lastX = terms?.x === undefined ? (step.x ?? askNumber(scope, 'X')) : amountOf(terms.x, scope);
    scope.memory = remember(scope.memory, 'x', lastX);
    game.updateStatus(source.id, { lastX });
    if (lastX < (terms?.leastX ?? 0))
      breach(game, `X must be at least ${terms?.leastX} for that ability of ${name}.`, RULES.activationLimits);
  }
  if (mentions(effect, 'activations'))
    game.update({
      used: { ...game.state.used, [activationsKey(scope)]: (game.state.used[activationsKey(scope)] ?? 0) + 1 },
    });
  game.update({ priority: by, passes: 0 });
  const sources = sourcesOf(step, game);
  if (isMana || terms?.special) {
    const text = `${by} ${isMana ? 'activates a mana ability of' : 'takes a special action with'} ${name}, which does not use the stack.`;
    game.log({
      kind: 'activated',
      source,
      text,
      rules: [isMana ? RULES.manaAbility : RULES.specialAction, ...rulesBehind(ability)],
    });
    if (mentions(costs, 'tapSymbol')) scope.memory = bind(scope.memory, TAPPED_FOR_MANA, [source]);
    return lockIn(
      { costs, discount: terms?.discount, xMana: terms?.xMana, event, outcome: { effect }, before: game.view, sources },
      scope,
    );
  }
  const handle = standIn(scope, 'activated', step.as);
  if (!announceChoices(effect, scope, step) && game.transcript.step.triedFor !== 'cost') {
    refuseUntargeted(effect, scope, `That ability of ${name} has no legal target.`, RULES.targeting);
  }
  checkRequiredTargets(effect, scope);
  const item = push(scope, 'activated', effect, handle, ability);
  const text = `${by} activates ${name}${targetWords(item, game)}: ${naming(scope).action(effect)}.`;
  game.log({
    kind: 'activated',
    source,
    objects: item.details.targets,
    text,
    rules: [RULES.activating, ...rulesBehind(ability)],
  });
  return lockIn(
    {
      costs,
      discount: terms?.discount,
      xMana: terms?.xMana,
      event: { ...event, agent: handle },
      outcome: { item: item.id },
      before: game.view,
      sources,
    },
    scope,
  );
}
