import { listOf } from '../../core/describer/english';
import { groupBy } from '../../core/groups';
import { YOU } from '../../core/language/builders';
import { canonical } from '../../core/language/tree';
import { didYouMean, nameKey } from '../../core/names';
import { type Active, activeAbilities, activeRules, activeScope, hasUsesLeft, spendUse } from '../../core/play/active';
import { breach } from '../../core/play/breach';
import { covers } from '../../core/play/evaluate';
import { reject } from '../../core/play/interruptions';
import { changeZone } from '../../core/play/objects';
import { ask } from '../../core/play/questions';
import { playerScope } from '../../core/play/scope';
import { handleOf, isSame, playerHandle } from '../../core/play/state';
import { subjectsIn } from '../../core/play/view';
import type { EffectStep } from '../../core/scenario';
import { RULES } from '../citations';
import { WAYS_FROM_EXILE } from '../keywords/alternatives';
import { has, isKeyword, keywordRule, keywordsOf } from '../keywords/meaning';
import type { CastingCost, Permission, PlayTerms } from '../language/abilities';
import { hasAdventure } from '../language/card';
import type { Ability, Magic } from '../language/dialect';
import { FOR_FREE } from '../language/instructions';
import { sequence } from '../language/phrases';
import { mentions, nodesOf } from '../language/searches';
import { applyLayers } from '../layers/loop';
import { isCommander } from '../play/commanders';
import { isSorceryTime } from '../play/conditions';
import { canCarryOut } from '../play/costs';
import { zoneOf } from '../play/events';
import { isListed } from '../play/shorthand';
import type { Game, GameObject, Status } from '../play/state';
import { FRESH } from '../play/state';
import type { CastStep } from '../scenario';

/** By what permission a card is played, and for which cost. */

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

/** The alternative costs that the card would be given once it was a spell (601.3e). */
function givenToSpell(object: GameObject, face: number, by: string, game: Game): CastingCost[] {
  const givesToSpells = ({ ability }: { readonly ability: Ability }): boolean =>
    ability.kind === 'continuous' && nodesOf(ability.affects, 'zone').some(({ zone }) => zone === 'stack');
  const givers = [
    ...game.state.lasting,
    ...['battlefield', 'command']
      .flatMap((zone) => subjectsIn(game.view, zone))
      .flatMap(({ traits }) => traits.abilities),
  ];
  if (!givers.some(givesToSpells)) return [];
  const draft = game.draft();
  const status = { ...FRESH, face, casting: { from: zoneOf(object) ?? 'hand', x: 0, paid: {} } };
  const spell = changeZone(draft, object.id, { zone: 'stack', controller: by, status });
  const own = castingCosts(object, game).map(canonical);
  return castingCosts(spell, draft).filter(
    (one) => one.role === 'alternative' && !one.from && !own.includes(canonical(one)),
  );
}

export const isOnAdventure = ({ zone, card, status }: GameObject): boolean =>
  zone === 'exile' && hasAdventure(card) && status.marks.includes('on an adventure');

const way = (name: CastingCost['name'], role: CastingCost['role'], ...costs: CastingCost['costs']): CastingCost => ({
  kind: 'casting',
  name,
  role,
  costs,
});
const USUAL = way('usual', 'required');

const TO_PLAY: readonly Permission[] = ['play', 'pay otherwise'];

const wordsFor = (one: CastingCost): string =>
  one.name === 'free'
    ? 'without paying its mana cost'
    : isKeyword(one.name)
      ? `with ${one.name}`
      : 'for an alternative cost';

/** A way of casting, with the effect that allows it. */
export interface Way extends CastingCost {
  readonly grant?: Active<Magic, 'rule'>;
}

/** A way with the terms of an effect. A card's own alternative cost, if one is used, comes as `own`. */
export function onTerms(terms: PlayTerms, own: CastingCost = USUAL): CastingCost {
  const { instead, also = [], flash } = terms;
  return {
    ...own,
    ...(own === USUAL && { name: canonical(instead ?? null) === canonical(FOR_FREE.instead) ? 'free' : 'permission' }),
    ...(instead && { role: 'alternative' }),
    ...(flash && { timing: 'instant' }),
    costs: [...(instead ?? own.costs), ...also],
    terms,
  };
}

const limitOf = ({ key, lasting }: Active<Magic, 'rule'>, terms?: PlayTerms): Parameters<typeof spendUse>[1] => ({
  key,
  lasting,
  ability: { perTurn: terms?.onceEachTurn ? 1 : undefined },
});

/** Counts the play against "once each turn" and "one of those cards". */
export function spendWay({ grant, terms }: Way, game: Game): void {
  if (grant) spendUse(game, limitOf(grant, terms));
}

type StatusAsCast = Pick<Status, 'face' | 'faceDown' | 'bestowed' | 'copying'>;

/** What a way of casting makes of the card. */
export const statusAsCast = ({ card }: GameObject, face: number, way: CastingCost): StatusAsCast => ({
  face: way.face === 'back' ? 1 : face,
  faceDown: way.face === 'down',
  bestowed: way.changes === 'becomes an Aura',
  copying: way.prototype && { ...card.faces[0], ...way.prototype },
});

/** The permissions that cover the card as it would be played: as that face or half, face down, bestowed or prototyped (601.3e). */
function permitted(object: GameObject, as: StatusAsCast, by: string, game: Game): Way[] {
  const isInCommand = object.zone === 'command' && isCommander(object, game.state);
  const isOwn = isOnAdventure(object)
    ? as.face === 0 && (object.status.adventurer ?? object.owner) === by
    : object.owner === by && (object.zone === 'hand' || isInCommand);
  const allowances = activeAbilities(game, 'rule').flatMap((grant) => {
    const { rule } = grant.ability;
    const scope = activeScope(game, grant);
    return rule.kind === 'allow' &&
      TO_PLAY.includes(rule.permission) &&
      covers(rule.by ?? YOU, playerHandle(by), scope) &&
      hasUsesLeft(game, limitOf(grant, rule.terms))
      ? { rule, scope, grant }
      : [];
  });
  if (allowances.length === 0) return isOwn ? [USUAL] : [];
  const casting = { from: zoneOf(object) ?? 'hand', x: 0, paid: {} };
  const objects = new Map(game.state.objects).set(object.id, {
    ...object,
    status: { ...object.status, ...as, casting },
  });
  const view = applyLayers(game, { ...game.state, objects });
  const fitting = allowances.filter(({ rule, scope }) => covers(rule.to, object, { ...scope, view }));
  const leave = fitting.filter(({ rule }) => rule.permission !== 'pay otherwise');
  for (const { scope } of isOwn ? [] : leave)
    game.allow(
      () => `${game.nameOf(scope.source)} lets ${by} play it from there, and has only to do so as the play begins.`,
      RULES.permission,
      RULES.casting,
    );
  const canPayOtherwise = isOwn || leave.some(({ rule }) => rule.permission === 'play' && !rule.terms?.instead);
  const ways = (canPayOtherwise ? fitting : leave).map(({ rule: { permission, terms }, grant }): Way => {
    const isUnlimited = game.state.lasting.find(({ timestamp }) => timestamp === grant.lasting)?.uses === undefined;
    if (permission === 'play' && !terms && isUnlimited) return USUAL;
    return { ...onTerms({ ...terms }), grant };
  });
  const distinct = groupBy([...(isOwn ? [USUAL] : []), ...ways], (one) =>
    one.terms?.onceEachTurn ? one : canonical([one.name, one.terms]),
  );
  return [...distinct.values()].map(([first]) => first);
}

/** What lets this player play the card from where it is. An alternative cost is used only where the step asks for it. */
export function wayToPlay(object: GameObject, face: number, by: string, step: Proposal, game: Game): Way {
  if (object.zone === 'outside' && game.state.table.format === 'commander')
    breach(game, 'A card from outside the game cannot be played in a Commander game.', RULES.outsideCommander);
  const own = [...castingCosts(object, game), ...givenToSpell(object, face, by, game)];
  const faceUp = permitted(object, { face, faceDown: false }, by, game);
  const fromAnywhere = own.filter(({ role, from }) => role === 'alternative' && !from);
  // Only one alternative cost can apply (118.9a).
  const allowing = (one: CastingCost): Way[] => {
    const isChanged = one.face !== undefined || one.changes === 'becomes an Aura' || one.prototype !== undefined;
    const open = (isChanged ? permitted(object, statusAsCast(object, face, one), by, game) : faceUp).filter(
      ({ role, terms }) => role === 'required' && (terms?.using ?? one.name) === one.name,
    );
    return open.includes(USUAL)
      ? [one]
      : open.slice(0, 1).map(({ terms = {}, grant }) => ({ ...onTerms(terms, one), grant }));
  };
  // Retrace and its like only add a cost, and so go with any alternative one.
  const adding = own.filter(
    ({ role, from, name }) =>
      object.owner === by && role === 'required' && from === object.zone && name !== 'aftermath',
  );
  const alternatives: Way[] = [
    ...fromAnywhere.flatMap(allowing),
    ...adding.flatMap((one) =>
      fromAnywhere.map((other) => ({ ...one, ...other, costs: [...other.costs, ...one.costs] })),
    ),
  ];
  const base: Way[] = [
    ...faceUp.filter(({ terms }) => !terms?.using),
    ...own.filter(({ from }) => object.owner === by && from === object.zone),
  ];
  if (base.length === 0) base.push(...alternatives.filter(({ terms }) => terms?.using));
  const ways = [...base, ...alternatives];
  const name = object.card.name;
  const isAskedFor = (one: CastingCost): boolean => nameKey(one.name) === nameKey(step.using ?? '');
  const hasTargets = (step.targets?.length ?? 0) > 0;
  const isImplied = ({ changes }: CastingCost): boolean =>
    ((changes === 'becomes an Aura' || changes === 'mutates') && hasTargets) ||
    (changes === 'each for target' && step.targets?.length === 0);
  const barred = fromAnywhere.find((one) => isAskedFor(one) && !ways.some(isAskedFor));
  if (barred || (base.length === 0 && !ways.some(isAskedFor) && !alternatives.some(isImplied))) {
    if (
      object.zone === 'exile' &&
      object.owner === by &&
      object.enteredThisTurn &&
      object.status.marks.includes('plotted')
    ) {
      breach(game, `${name} was plotted this turn, and can be cast only on a later one.`, keywordRule('plot'));
      return USUAL;
    }
    const what = barred ? `${name} with ${barred.name}` : (object.card.faces[face]?.name ?? name);
    const rules = barred || face > 0 ? [RULES.permission, RULES.proposedCast] : [RULES.permission];
    breach(
      game,
      `Nothing allows ${by} to play ${what} from ${object.zone === 'exile' ? 'exile' : object.zone === 'outside' ? 'outside the game' : `the ${object.zone}`}.`,
      ...rules,
    );
    return barred ?? USUAL;
  }
  const { using } = step;
  if (using !== undefined && !object.card.faces.some((face) => nameKey(face.name) === nameKey(using))) {
    const known = [
      ...[...ways, ...own].flatMap(({ name }) => (name.endsWith(' kicker') ? [name, 'kicker'] : name)),
      'fuse',
      'splice',
    ];
    const named = ways.filter(isAskedFor);
    const payable = named.length > 1 ? named.filter((one) => canPayFor(one, object, by, game)) : [];
    if (named[0]) return askWay(payable, object, by, game) ?? named[0];
    const keyword = keywordsOf(game.view.traitsOf(object)).find(
      ({ kind, costs }) => costs && nameKey(kind) === nameKey(using),
    );
    const isKnown = known.some((one) => nameKey(one) === nameKey(using));
    if (keyword && !isKnown)
      breach(
        game,
        `${name} cannot be cast with ${keyword.kind} now: its condition is not met.`,
        keywordRule(keyword.kind),
      );
    else if (!isKnown)
      reject(`${name} has no cost called "${using}" that applies now.${didYouMean(using, known)}`, 'using');
  }
  const implied = alternatives.find(isImplied);
  if (implied) return implied;
  const taken = base.filter(({ grant }) => grant && isListed('accept', grant.source, by, game));
  if (taken.length === 1 && taken[0]) return taken[0];
  const { types } = object.card.faces[face] ?? object.card.faces[0];
  const isLate =
    !isSorceryTime(game.state, by) && !types.includes('Instant') && !has(game.view.traitsOf(object), 'flash');
  const fast = isLate ? base.filter(({ timing }) => timing === 'instant') : [];
  // A keyword's cost is not worded as a "may", so `accept` means it only where the card has no other option.
  const hasOthers = own.some(({ role }) => role === 'optional') || object.card.faces.some(hasOtherOptions);
  const wanted = isListed('accept', object, by, game)
    ? alternatives.filter((one) => !hasOthers || !isKeyword(one.name))
    : [];
  const offered: readonly Way[] =
    [wanted, fast, base.filter((one) => one === USUAL)].find(({ length }) => length > 0) ?? base;
  const isClosed =
    fromAnywhere.length === 0 &&
    nodesOf(object.card, 'casting').some(({ role, from }) => role === 'alternative' && !from);
  if (isClosed && offered[0] === USUAL)
    game.assume(`${name} was cast for its mana cost, since the condition of its alternative cost was not met.`);
  if (offered[0] === USUAL && ways.length > 1) {
    game.assume(`${name} was cast for its mana cost, and not for an alternative cost.`);
    if (game.transcript.step.triedFor === 'cost') {
      const others = ways.filter((one) => one !== USUAL).map(wordsFor);
      game.log({ kind: 'allowed', text: `${by} may instead cast it ${listOf(others, 'or')}.`, rules: [RULES.modes] });
    }
  }
  return askWay(offered, object, by, game) ?? USUAL;
}

function canPayFor({ costs }: Way, { id }: GameObject, by: string, game: Game): boolean {
  const draft = game.draft();
  const source = handleOf(changeZone(draft, id, { zone: 'stack', controller: by, status: FRESH }));
  return canCarryOut(sequence(...costs), { ...playerScope(draft, by), source });
}

function askWay(ways: readonly Way[], source: GameObject, by: string, game: Game): Way | undefined {
  const { say } = game.rules;
  const labelOf = ({ grant, name, costs }: Way): string => {
    if (grant) return `${game.nameOf(grant.source)}: ${say.rule(grant.ability.rule)}`;
    return ways.filter((one) => one.name === name).length > 1 ? `${name}: ${say.action(sequence(...costs))}` : name;
  };
  const options = ways.map((one, index) => ({ value: String(index + 1), label: labelOf(one) }));
  const text = `How does ${by} cast ${source.card.name}?`;
  return ways.length > 0
    ? ways[ask(game, { kind: 'mode', by, source, text, options, rules: [RULES.modes] })[0] ?? 0]
    : undefined;
}

function hasOtherOptions({ abilities }: GameObject['card']['faces'][number]): boolean {
  return mentions(abilities, 'may') || nodesOf(abilities, 'replacement').some(({ optional }) => optional);
}
