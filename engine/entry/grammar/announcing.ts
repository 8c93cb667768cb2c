import type { Announcement, Choose } from '../../core/scenario';
import { idFrom, opponentsOf, type Placed } from '../draft';
import type { Edit } from '../edit';
import { echoes } from '../names/echoes';
import { answersSpells, type CardHints, isFighter, isSpell, isType, leaning, says } from '../names/hints';
import { newId } from '../roster';
import { finishing } from '../situation';
import { type Details, LAST_PLAYED } from './details';
import { defining, isNew, type Proposal, type Scene, type State, UNLIKELY } from './meaning';
import { ITSELF, OPPONENT, SELF } from './nouns';
import { isUnplaced, likeliestBattlefields } from './places';
import { hasJustLeft, lastActor, threatened } from './responses';
import { creatureTypeOf } from './stand-in';

/** Turns what a line says of a card or ability into the fields of its step. */

export interface Announced extends Pick<Proposal, 'cost' | 'arrivals' | 'isDoubtful'> {
  readonly fields: Announcement & { readonly pay?: readonly string[] };
  readonly isResponse: boolean;
  /** What has to happen before it. */
  readonly first: readonly Edit[];
}

/** The number of the one mode that has this word. */
function modeWith(word: string | undefined, { text }: CardHints): number | undefined {
  const [mode, another] = text.split('•').flatMap((one, at) => (at > 0 && word && echoes(word, [one]) ? at : []));
  return another ? undefined : mode;
}

const makesMana = (card: CardHints): boolean => isType(card, 'land') || /\badd\b/i.test(card.text);

/** To say what a "may" was used on is to say that it was used. That would also accept an optional cost. */
export const isTakenUp = (card: CardHints, chosen: readonly string[]): boolean =>
  chosen.length > 0 &&
  says(card, 'may\\b') &&
  !says(card, 'cost|kicker|accelerate|repeat|unless|pay|search|that player may|controller may');

/** Settles what the words leave open: which are targets, whose a newcomer is, and whether it answers the last step. */
export function announced(
  details: Details,
  card: CardHints,
  by: string,
  scene: Scene,
  source?: string,
): Announced | undefined {
  const { draft } = scene;
  const mode = details.mode ?? modeWith(details.modeWord, card);
  if (details.modeWord && !mode) return undefined;
  const { to, x, hold, pay, chosen = [], spent = [], named, found } = details;
  const opponents = opponentsOf(draft, by);
  const said = [...(details.targets ?? (chosen.length > 0 ? [] : threatened(card, by, scene))), ...chosen];
  // In `the etb targeting the frog`, the frog is the trigger's target.
  if (details.awaitsTrigger && answersSpells(card) && said.length > 1) return undefined;
  if (said.includes(OPPONENT) && opponents.length !== 1) return undefined;
  const last = draft.steps?.at(-1);
  const lastPlayed = lastActor(details, by, scene);
  if ((said.includes(LAST_PLAYED) && !lastPlayed) || (said.includes(ITSELF) && !source)) return undefined;
  const meant: Readonly<Record<string, string | undefined>> = {
    [OPPONENT]: opponents[0],
    // `herself`, said of a permanent that aims at no player, is that permanent.
    [SELF]: source && !says(card, 'player|opponent|any target') ? source : by,
    [ITSELF]: source,
    [LAST_PLAYED]: lastPlayed,
  };
  const told = said.map((id) => (Object.hasOwn(meant, id) && meant[id]) || id);
  // Targets go in the order of the text, whatever the order in which they were told.
  const isOwnFirst = /friendly.*enemy|you control.*(you don't control|an opponent controls)/is.test(card.text);
  const isSwapped =
    isOwnFirst &&
    told.length === 2 &&
    !told.some((id) => isNew(id, scene)) &&
    scene.member(told[1] ?? '')?.controller === by &&
    scene.member(told[0] ?? '')?.controller !== by;
  const aimed = isSwapped ? told.toReversed() : told;
  const isMagic = draft.game === 'magic';
  const isAura = isType(card, 'aura') || details.way === 'bestow';
  // A permanent's targets are those of its triggers, which are chosen later.
  const hasTargets =
    !isMagic || isAura || (says(card, 'target|\\[not understood') && (isSpell(card) || card.typeLine === ''));
  // A spell's own targets are not those of the trigger that it sets off.
  const ownTargets = details.isOfTrigger && isSpell(card) && details.targets ? details.targets.length : aimed.length;
  const targets = hasTargets ? aimed.slice(0, ownTargets) : [];
  if (details.isReturned && !says(card, "you control (to|into) its owner's hand")) return undefined;
  if (spent.some(([, zone]) => zone === 'hand') && !says(card, 'discard|hand|retrace|jump-start|not understood'))
    return undefined;
  if (found && !says(card, 'search')) return undefined;
  if (named && !says(card, 'name|type|colou?r|number|tag|odd|not understood')) return undefined;
  if (isMagic && named?.some(creatureTypeOf) && !says(card, 'name|type|not understood')) return undefined;
  const finds: Placed[] = found
    ? [{ id: newId(scene.roster, found.name), card: found.name, controller: by, zone: 'library' }]
    : [];
  const pick = [...aimed.slice(targets.length), ...spent.map(([id]) => id), ...finds.map(({ id }) => id)];
  // A permanent that chooses nothing, or no player, is not what the line is about.
  const choices = aimed.some((id) => !scene.member(id))
    ? 'player|opponent|any target'
    : 'target|choose|copy|sacrifice|exile|return|search|put';
  const unactivated = { ...card, text: card.text.replace(/^[^\n"]*:.*$/gm, '') };
  if (!hasTargets && aimed.length > 0 && card.typeLine !== '' && !isSpell(card) && !says(unactivated, choices))
    return undefined;
  // Nor is a Riftbound permanent that chooses nothing as it is played.
  if (
    card.domains &&
    !isSpell(card) &&
    aimed.length > 0 &&
    !says(card, 'play (me|this)|quick-draw|weaponmaster|when i attack|when i defend')
  )
    return undefined;
  if (!says(card, 'battlefield|location') && aimed.some((id) => scene.member(id)?.isBattlefield)) return undefined;
  const hasOneTarget =
    isMagic &&
    card.text.match(/\btarget [a-z]|\bany target/gi)?.length === 1 &&
    !/up to|any number|\b(two|three|four|X|other) target|divided|each of/i.test(card.text);
  if (
    !isMagic &&
    isSpell(card) &&
    aimed.length > 1 &&
    card.text.match(/\b(units?|gear|spell|choose|twice|times|repeat|discard)\b/gi)?.length === 1 &&
    /\ba unit\b/.test(card.text)
  )
    return undefined;
  if (hasOneTarget && isSpell(card) && (details.targets?.length ?? 0) > 1) return undefined;
  const own = [...(pay ?? []), ...spent.map(([id]) => id)];
  if (own.some((id) => scene.member(id)?.controller !== by) || pay?.some((id) => !makesMana(scene.hints(id))))
    return undefined;
  // `for 3` may only say what was paid.
  const hasX = /\bX\b/.test(card.text + (card.manaCost ?? '')) || (!isMagic && says(card, 'any amount'));
  if (source && pay?.includes(source)) return undefined;
  if (to && isMagic) return undefined;
  // `exiling` a permanent is what the card does, and not its cost.
  if (spent.some(([id, zone]) => zone === 'graveyard' && !isNew(id, scene) && scene.member(id)?.zone === 'battlefield'))
    return undefined;

  const arrivals: Record<string, State | 'played'> = Object.fromEntries(
    spent.flatMap(([id, zone]) => (zone ? [[id, { zone }]] : [])),
  );
  const placings: Edit[] = found ? [{ kind: 'place', objects: finds, ...defining(found) }] : [];
  const answers = answersSpells(card);
  const fought = finishing(scene)[0]?.combat;
  // What a search finds is not yet in play, and so is no target.
  let cost = found ? -UNLIKELY : 0;
  if (
    spent.some(([, zone]) => zone === 'graveyard') &&
    !says(card, 'delve|escape|graveyard|evidence|exile an? \\w+ card')
  )
    cost += UNLIKELY;
  for (const id of aimed) {
    const [member, hints] = [scene.member(id), scene.hints(id)];
    if (!member) cost += isMagic ? 0 : 2 * UNLIKELY;
    if (
      (member?.isBattlefield && !says(card, 'choose a battlefield|units at a battlefield')) ||
      (member?.zone === 'legend' && !says(card, 'legend')) ||
      (!isMagic && isType(hints, 'gear') && !says(card, 'gear|equipment|permanent'))
    )
      cost += UNLIKELY;
    if (!member || member.isBattlefield) continue;
    const fromGraveyard = says(
      card,
      `${isMagic ? '(target|enchant) [^.]*' : '(return|play|put|recycle|banish|choose) [^.]*'}(from|in) (a|your|an opponent's) (graveyard|trash)`,
    );
    if (isSpell(hints) && !answers && !fromGraveyard) return undefined;
    const isWaiting = isNew(id, scene) || id === lastPlayed || member.zone === 'stack';
    if (answers && !isWaiting && !says(card, 'destroy|return|deals|exile target|or permanent')) cost += 2 * UNLIKELY;
    if (
      isMagic &&
      says(card, 'target creature(?! or| card| spell)') &&
      !says(card, 'target (?!creature)|any target') &&
      !isFighter(hints) &&
      !member.marks.includes('creature')
    )
      cost += 3 * UNLIKELY;
    if (
      isMagic &&
      says(card, 'any target') &&
      !isType(hints, 'creature|planeswalker|battle') &&
      !member.marks.includes('creature') &&
      !answers
    )
      cost += 2 * UNLIKELY;
    const isOwn = member.controller === by;
    const lean = answers
      ? isFighter(hints) && says(card, 'choose a friendly unit')
        ? 'own'
        : 'opposing'
      : leaning(card);
    // Of two cards that the words fit, a helpful spell is likelier to be for its player's.
    if (lean && aimed.length === 1 && isOwn !== (lean === 'own')) cost += UNLIKELY;
    if (
      !isOwn &&
      aimed.length === 1 &&
      !answers &&
      /^[^.]*target (\w+ )?(creature|permanent) you control/i.test(card.text)
    )
      cost += UNLIKELY;
    if (!isMagic && isUnplaced(id, scene) && isFighter(hints) && says(card, '(at|from) a battlefield'))
      placings.push({ kind: 'restate', id, state: { at: likeliestBattlefields(scene)[0] } });
    if (!isNew(id, scene)) continue;
    // In `b's poro and yeti`, both are likely to be B's.
    const neighbour = scene.member(aimed[aimed.indexOf(id) - 1] ?? '');
    if (neighbour && !isOwnFirst && neighbour.controller !== member.controller) cost += 0.1;
    // `on poro at bf1` says where the target is.
    if (to && !member.at && !says(card, 'move')) cost += UNLIKELY;
    if (answers && (isSpell(hints) || !says(card, 'destroy|return|deals|unit'))) arrivals[id] = 'played';
    else if (fromGraveyard && !isAura) arrivals[id] = { zone: isMagic ? 'graveyard' : 'trash' };
    else if (says(card, 'hand onto the battlefield')) arrivals[id] = { zone: 'hand' };
    else if (
      !isMagic &&
      isFighter(hints) &&
      !member.at &&
      says(card, 'at a battlefield|from a battlefield|same battlefield|here')
    )
      arrivals[id] = { at: to ?? likeliestBattlefields(scene)[0] };
    // A unit that is first named as a target during a showdown is in it.
    else if (!isMagic && isFighter(hints) && !member.at && typeof fought === 'string') arrivals[id] = { at: fought };
    if (aimed.length > 1 && isOwnFirst && isOwn !== (aimed.indexOf(id) === 0)) cost += UNLIKELY;
  }
  const isAnswer =
    answers &&
    (aimed.length === 0 || (says(card, 'unit\\b.*\\bspell') && aimed.length === 1)
      ? lastPlayed !== undefined && isSpell(card) && last && 'by' in last && last.by !== by
      : aimed.some((id) => id === lastPlayed || arrivals[id] === 'played'));
  const choose: Choose = {
    ...(pick.length > 0 && { pick }),
    ...(named && { name: named }),
    ...(source && isTakenUp(card, [...aimed, ...pick]) && { accept: [source] }),
    ...(details.divide && says(card, 'divided|split|distribute') && { divide: details.divide }),
  };
  const fields = {
    ...(targets.length > 0 && { targets }),
    ...(to && { to }),
    ...(x !== undefined && hasX && { x }),
    ...(mode && { mode }),
    ...(hold && { hold }),
    ...(pay && { pay }),
    ...(Object.keys(choose).length > 0 && { choose }),
  };
  // What the last step has taken out of play was aimed at before that could happen.
  const isInTime =
    !answers && !says(card, 'graveyard|trash|exiled') && !details.isLater && aimed.some((id) => hasJustLeft(id, scene));
  const isResponse = Boolean(details.isResponse || isAnswer || isInTime);
  // A permanent is no target until it has resolved, so a response that aims at it answers its trigger.
  const isAfterEntering = details.awaitsTrigger || (isResponse && !answers && aimed.some((id) => id === lastPlayed));
  const waiting =
    last && 'play' in last && (idFrom(last) ?? last.play) === lastPlayed ? scene.hints(lastPlayed) : undefined;
  const isOfCasting =
    details.awaitsTrigger &&
    waiting &&
    says(waiting, 'when you cast this|cascade') &&
    !says(waiting, 'when [^,]* enters');
  const mustResolve = isMagic && isAfterEntering && waiting && !isSpell(waiting) && !isOfCasting;
  const waits = mustResolve || (details.followsTrigger && isResponse);
  const first: Edit[] = waits ? [{ kind: 'step', step: { resolve: 1 }, isResponse: true }] : [];
  return {
    fields,
    isResponse: isResponse && !waits,
    first: [...placings, ...first],
    cost,
    arrivals,
    isDoubtful: isInTime && !details.isResponse,
  };
}
