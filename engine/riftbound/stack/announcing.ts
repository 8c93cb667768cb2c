import { activate, activeScope, hasUsesLeft, spendUse } from '../../core/play/active';
import { breach } from '../../core/play/breach';
import { cardFrom, cardNamed } from '../../core/play/cards';
import { doubtWithin } from '../../core/play/doubts';
import { holds } from '../../core/play/evaluate';
import { refuse } from '../../core/play/interruptions';
import { addObject, objectNamed, playerNamed } from '../../core/play/objects';
import { restrictionOn } from '../../core/play/restrictions';
import { BLANK_MEMORY, type Memory } from '../../core/play/state';
import { subjectOf } from '../../core/play/view';
import type { ActivateStep, Announcement, EffectStep, PlayStep } from '../../core/scenario';
import { RULES } from '../citations';
import { keywordRules, worksIn } from '../keywords/meaning';
import type { AbilityOf, Card } from '../language/dialect';
import { mentions } from '../language/searches';
import { addItem, itemOf, putCardOnChain, updateItem } from '../play/chain';
import { locationNamed } from '../play/locations';
import { limitOn } from '../play/objections';
import { updateShowdown } from '../play/positions';
import { BLANK_STATUS, type Game, type GameObject } from '../play/state';
import { printedFrom } from '../typed';
import { checkTiming, chooseWay, type Way } from './permission';
import { passingOnTargets } from './stated';

/** The steps that put a card or an ability on the chain (354, 402). */

function memoryOf(game: Game, { x, to }: Announcement): Memory {
  const words: Memory['words'] = to === undefined ? {} : { to: locationNamed(game, to, 'to') };
  return { ...BLANK_MEMORY, numbers: x === undefined ? {} : { x }, words };
}

/** Whoever starts a showdown's chain had focus, and it passes when that chain ends (346). */
function startChain(game: Game, player: string, passesFocus: boolean, isAnyTime = false): void {
  const { focus, passes } = game.state.table.showdown ?? {};
  if (game.state.stack.length > 0 || !focus) return;
  const isFocusKnown = passes !== undefined || game.transcript.step.triedFor === 'may';
  if (focus !== player && !isAnyTime) {
    if (isFocusKnown) breach(game, `${focus} has focus, so ${player} has to wait.`, RULES.passingFocus);
    game.assume('In a showdown, focus was passed to each player who acted.');
  }
  updateShowdown(game, { focus: player, passes: passes && 0 });
  game.updateTable({ chainPassesFocus: passesFocus });
}

function announceCard(game: Game, object: GameObject, by: string, way: Way, step: Announcement): void {
  const memory = memoryOf(game, step);
  const hiddenAt = object.zone === 'facedown' ? object.status.at : null;
  if (!object.card.types.some((type) => ['Unit', 'Gear', 'Spell'].includes(type))) {
    refuse(`${object.card.name} is not a card that is played.`, RULES.playing);
  }
  if (hiddenAt) {
    const objection = restrictionOn({ kind: 'reveal', subject: object, player: by, at: hiddenAt }, game);
    if (objection) breach(game, objection.reason, ...objection.rules);
  }
  startChain(game, by, true, way.terms.anyTime);
  const details = {
    announced: passingOnTargets(game, object.card, step),
    to: memory.words.to,
    terms: { ...way.terms, rules: way.rules },
  };
  const card = putCardOnChain(game, object, by, details, hiddenAt);
  const item = itemOf(game.state, card);
  if (item) updateItem(game, item.id, { memory });
}

/** A card that a step names, and that the scenario had not placed anywhere. */
export function bringIn(game: Game, card: Card, owner: string, id: string | undefined): GameObject {
  const token = card.supertypes.includes('Token');
  return addObject(game, {
    id,
    card,
    origin: id === undefined ? 'unnamed' : 'placed',
    owner,
    token,
    zone: 'hand',
    status: BLANK_STATUS,
  });
}

export function announcePlay(game: Game, step: PlayStep): void {
  const placed = game.state.objects.get(step.play);
  const known = placed?.origin === 'placed' ? placed : undefined;
  const by = playerNamed(game, step.by ?? known?.controller ?? undefined, 'by');
  const object = known ?? bringIn(game, cardNamed(game, step.play, 'play'), by, step.as);
  announceCard(game, object, by, chooseWay(game, object, by), step);
}

/** "Suppose something did this", at any moment. */
export function announceEffect(game: Game, step: EffectStep): void {
  const by = playerNamed(game, step.by, 'by');
  const card = cardFrom(game, printedFrom('The effect', { type: 'Spell', text: step.effect }));
  announceCard(game, bringIn(game, card, by, step.as), by, { terms: { anyTime: true }, words: '', rules: [] }, step);
}

export function announceActivation(game: Game, step: ActivateStep): void {
  const object = objectNamed(game, step.activate, 'activate');
  const subject = subjectOf(game.view, object);
  const { name, controller, abilities } = subject.traits;
  const held = abilities.filter(({ ability }) => ability.kind === 'activated')[(step.ability ?? 1) - 1];
  const isShared = held?.ability.terms?.anyPlayer;
  const by = playerNamed(game, step.by ?? (isShared ? null : controller) ?? undefined, 'by');
  if (!held && object.attachedTo !== null)
    breach(game, `${name} is attached, so its rules text is inactive.`, RULES.attachedInactive);
  if (!held)
    refuse(
      `${name} has no ${step.ability ? `activated ability ${step.ability}` : 'activated ability'}.`,
      RULES.activated,
    );
  const active = { ...activate(game, subject, held), ...(isShared && { controller: by }) };
  const ability = held.ability as AbilityOf<'activated'>;
  const scope = activeScope(game, active);
  const { terms } = ability;
  doubtWithin(scope, ability);
  if (!worksIn(ability, object.zone)) refuse(`${name} is not on the board.`, RULES.activationZone);
  if (by !== active.controller) breach(game, `${by} does not control ${name}.`, RULES.activated);
  if (isShared && by !== game.state.turn)
    breach(game, `${by} can use ${name} only on their own turn.`, RULES.activationCondition);
  if (!holds(ability.while, scope))
    breach(game, `That ability of ${name} is not active just now.`, RULES.activated, ...keywordRules(ability));
  if (terms?.only && !holds(terms.only, scope)) {
    breach(
      game,
      `${name} can be used only if ${game.rules.say.condition(terms.only)}.`,
      RULES.activationCondition,
      RULES.only,
    );
  }
  if (!hasUsesLeft(game, { key: active.key, ability }))
    breach(game, `${name} has been used as often as it can be this turn.`, RULES.activationCondition);
  if (terms?.keyword === 'Empower' && object.status.empowered > 0 && limitOn(game, object, 'empowered') === 1) {
    breach(game, `${name} is Empowered already.`, RULES.empowerKeyword);
  }
  checkTiming(game, `The ability of ${name}`, by, terms?.timing, game.state.stack.length > 0);
  const objection = restrictionOn({ kind: 'finalize', subject: active.source, player: by, ability: { cost: 0 } }, game);
  if (objection) breach(game, objection.reason, ...objection.rules);
  spendUse(game, { key: active.key, ability });
  startChain(game, by, !mentions(ability.effect, 'add'));
  addItem(game, 'activated', { ...active, memory: memoryOf(game, step) }, ability.effect, { ability, announced: step });
}
