import { type Active, activate, activeAbilities } from '../../core/play/active';
import { fits, holds } from '../../core/play/evaluate';
import { replaceAll } from '../../core/play/events';
import { originOf, playerScope, scopeOf } from '../../core/play/scope';
import { askPick } from '../../core/play/selection';
import { handleOf, playerHandle, turnOrder } from '../../core/play/state';
import { subjectOf, subjectsIn } from '../../core/play/view';
import { RULES } from '../citations';
import { has, spellOut } from '../keywords/meaning';
import { isInstantOrSorcery } from '../language/card';
import type { Ability, Magic } from '../language/dialect';
import { applyLayers } from '../layers/loop';
import type { Entering, MagicEvent } from './events';
import { askAmount, askCount } from './naming';
import { askProtector } from './positions';
import { canBear } from './protection';
import { FRESH, type Game, type GameObject, type State, type Subject, type View } from './state';

export const isEntering = ({ kind, to }: MagicEvent): boolean => kind === 'move' && to === 'battlefield';

export function withEntry(event: MagicEvent, entry: Entering): MagicEvent {
  return { ...event, entry: { ...event.entry, ...entry } };
}

export function addedCounts(
  ...counts: readonly (Readonly<Record<string, number>> | undefined)[]
): Record<string, number> {
  const total: Record<string, number> = {};
  for (const [counter, count] of counts.flatMap((one) => Object.entries(one ?? {})))
    total[counter] = (total[counter] ?? 0) + count;
  return Object.fromEntries(Object.entries(total).filter(([, count]) => count > 0));
}

/** What a card will be in its new zone. */
export function arrivalOf(
  object: GameObject,
  { to = 'graveyard', entry = {} }: MagicEvent,
): Pick<GameObject, 'zone' | 'status' | 'controller' | 'attachedTo' | 'enteredThisTurn'> {
  const {
    controller = object.owner,
    attachedTo = null,
    attacking: _,
    loyalty,
    position,
    copyCounters,
    exileCounters = {},
    ...status
  } = entry;
  const counters = addedCounts(status.counters, copyCounters);
  if (to !== 'battlefield') {
    const { exiledBy, marks = [] } = status;
    const kept =
      to === 'exile'
        ? { exiledBy, marks, counters: exileCounters, faceDown: status.faceDown ?? false }
        : { shuffled: position === 'shuffled' };
    return {
      zone: to,
      controller: object.owner,
      attachedTo: null,
      enteredThisTurn: true,
      status: { ...FRESH, ...kept },
    };
  }
  return {
    zone: to,
    controller,
    attachedTo,
    enteredThisTurn: true,
    status: { ...FRESH, ...status, counters, sick: true, heldBy: controller },
  };
}

const outlooks = new WeakMap<MagicEvent, { readonly state: State; readonly view: View }>();

/** The game with this permanent as it would exist on the battlefield (614.12). It keeps its handle. */
export function outlook(event: MagicEvent, game: Game): View | undefined {
  if (event.within) return outlook(event.within, game);
  if (!isEntering(event)) return undefined;
  const { state } = game;
  const known = outlooks.get(event);
  if (known?.state === state) return known.view;
  const object = game.object(event.subject.id);
  const objects = new Map(state.objects).set(object.id, {
    ...object,
    ...arrivalOf(object, event),
    timestamp: state.clock + 1,
  });
  const view = applyLayers(game, {
    ...state,
    objects,
    table: { ...state.table, underWay: { ...state.table.underWay, entering: object.id } },
  });
  outlooks.set(event, { state, view });
  return view;
}

export function asItWouldBe(event: MagicEvent, game: Game): Subject {
  const view = outlook(event, game) ?? game.view;
  return subjectOf(view, view.state.objects.get(event.subject.id) ?? game.object(event.subject.id));
}

/** The entering permanent's own replacements, which count only where they affect it alone (614.12). */
export function ownReplacements(event: MagicEvent, game: Game): Active<Magic, 'replacement'>[] {
  const subject = asItWouldBe(event, game);
  const x = event.entry?.casting?.x ?? 0;
  return subject.traits.abilities
    .flatMap((had) => spellOut(had, subject.traits))
    .flatMap((had) => {
      const { ability } = had;
      if (
        ability.kind === 'rule' &&
        ability.rule.kind === 'unclear' &&
        ability.rule.on.some(({ what }) => what.verb === 'arrive')
      ) {
        game.doubt(subject.traits.name, ability.rule.words.text);
      }
      if (ability.kind !== 'replacement' || !ability.on.some((pattern) => pattern.subject?.kind === 'self')) return [];
      const active = activate(game, subject, had);
      return [{ ...active, ability, memory: { ...active.memory, numbers: { x } } }];
    });
}

/** Settles what is contained in an entering: what an Aura enchants, and the counters (616.1g). Nothing, if it cannot enter. */
export function settleEntry(event: MagicEvent, game: Game): MagicEvent[] {
  if (!isEntering(event)) return [event];
  const subject = asItWouldBe(event, game);
  const { traits, object } = subject;
  if (isInstantOrSorcery(traits)) return [];
  noteLostReplacements(subject, game);
  const isAura = traits.subtypes.includes('Aura');
  const attachedTo = bearerFor(subject, event.entry?.attachedTo, game);
  if (isAura && attachedTo === undefined) {
    const text = `${traits.name} has nothing that it can enchant, so it does not enter.`;
    game.log({ kind: 'stopped', source: object, objects: [object], text, rules: [RULES.auraStranded] });
    return [];
  }
  const intrinsic = {
    loyalty: traits.types.includes('Planeswalker')
      ? (event.entry?.loyalty ?? (traits.loyalty ?? 0) - loyaltyPaidAway(subject, game))
      : 0,
    defense: traits.types.includes('Battle') ? (traits.copiable.defense ?? 0) : 0,
    lore: traits.subtypes.includes('Saga') ? firstChapter(subject, game) : 0,
  };
  const bare = withEntry(event, { counters: {}, copyCounters: {} });
  const proposals = Object.entries(addedCounts(object.status.counters, intrinsic)).map(([counter, amount]) => ({
    event: {
      kind: 'addCounters',
      subject: event.subject,
      player: traits.controller ?? undefined,
      counter,
      amount,
      byEffect: true,
      within: bare,
    } as const,
    applied: [],
  }));
  const allowed = proposals.filter((proposal) => !forbidsItself(subject, proposal.event, game));
  const counters = addedCounts(
    ...replaceAll<Magic>(allowed, game).map(({ event: { counter = '', amount = 0 } }) => ({ [counter]: amount })),
  );
  const protector = traits.types.includes('Battle') ? askProtector(subject, game) : undefined;
  return [withEntry(bare, { counters, attachedTo, ...(protector && { protector }) })];
}

/** An entering permanent's own "can't" counts where it affects that permanent alone (614.17d). */
function forbidsItself(subject: Subject, event: MagicEvent, game: Game): boolean {
  const scope = scopeOf(game, originOf(game, subject), outlook(event, game));
  const isForbidden = subject.traits.abilities.some(
    ({ ability }) =>
      ability.kind === 'rule' &&
      ability.rule.kind === 'forbid' &&
      ability.rule.pattern.subject?.kind === 'self' &&
      holds(ability.while, scope) &&
      fits(ability.rule.pattern, event, scope),
  );
  const text = `${game.rules.foretell(event, game)}, but its own ability forbids it.`;
  if (isForbidden)
    game.log({ kind: 'stopped', source: subject.object, text, rules: [RULES.cantWins, RULES.cantHappen] });
  return isForbidden;
}

function noteLostReplacements({ object, traits }: Subject, game: Game): void {
  const isForEntering = (ability: Ability): boolean =>
    ability.kind === 'replacement' &&
    ability.on.some(({ what, subject }) => what.to === 'battlefield' && subject?.kind === 'self');
  if (!traits.copiable.abilities.some(isForEntering) || traits.abilities.some(({ ability }) => isForEntering(ability)))
    return;
  const text = `On the battlefield ${traits.name} would not have its ability about how it enters, so that does not apply.`;
  game.log({ kind: 'stopped', source: object, objects: [object], text, rules: [RULES.entering] });
}

/** What it enters attached to: what the instruction names if that is legal, or else an Aura's choice (303.4f-i). */
function bearerFor(aura: Subject, named: Entering['attachedTo'], game: Game): string | undefined {
  if (named === null || (named === undefined && !aura.traits.subtypes.includes('Aura'))) return undefined;
  if (named !== undefined)
    return canBear(game.state.objects.get(named) ?? playerHandle(named), aura, game) ? named : undefined;
  const by = aura.traits.controller ?? game.state.turn;
  const everything = [
    ...subjectsIn(game.view, 'battlefield').map(({ object }) => handleOf(object)),
    ...turnOrder(game.state).map(playerHandle),
  ];
  const bearers = everything.filter((bearer) => canBear(bearer, aura, game));
  const text = `What does ${by} attach ${aura.traits.name} to?`;
  return askPick({ ...playerScope(game, by), source: handleOf(aura.object) }, bearers, {
    by,
    text,
    rules: [RULES.auraEntering],
  })[0]?.id;
}

/** Does the work of replacing these events, with the cards that they bring in kept out of its reach (614.13a, 614.13c). */
export function whileArriving<T>(events: readonly MagicEvent[], game: Game, work: () => T): T {
  const ids = events.flatMap((event) =>
    isEntering(event) && (event.from === 'graveyard' || event.from === 'library') ? [event.subject.id] : [],
  );
  if (ids.length === 0) return work();
  const { arriving = [] } = game.state.table.underWay;
  game.updatePart('underWay', { arriving: [...arriving, ...ids] });
  const done = work();
  game.updatePart('underWay', { arriving });
  return done;
}

/** A face-down permanent as it would be face up (708.11). */
export function asFaceUp(object: GameObject, game: Game): Subject {
  const faceUp = { ...object, status: { ...object.status, faceDown: false } };
  const objects = new Map(game.state.objects).set(object.id, faceUp);
  return subjectOf(applyLayers(game, { ...game.state, objects }), faceUp);
}

/** 702.155b. */
function firstChapter({ object, traits }: Subject, game: Game): number {
  if (!has(traits, 'read ahead')) return 1;
  const scope = scopeOf(game, originOf(game, { object, traits }));
  const last = Math.max(...traits.abilities.map(({ ability }) => ability.terms?.chapter ?? 1));
  return askAmount(
    `Which chapter does ${scope.controller} choose for ${traits.name}?`,
    1,
    last,
    scope.controller,
    scope,
  );
}

/** 702.150a. */
function loyaltyPaidAway({ object, traits }: Subject, game: Game): number {
  const { casting } = object.status;
  if (
    !has(traits, 'compleated') ||
    !casting ||
    casting.isCopy ||
    casting.ways?.some(({ role }) => role === 'alternative')
  )
    return 0;
  const most = traits.manaCost.filter((one) => one.is === 'typed' && one.orLife).length;
  const symbols =
    casting.spent?.symbolsByLife ??
    askCount('Phyrexian symbols paid with life', most, scopeOf(game, originOf(game, { object, traits })));
  const isContested = activeAbilities(game, 'replacement').some(({ ability }) =>
    ability.on.some(({ what }) => what.verb === 'addCounters'),
  );
  if (symbols > 0 && isContested)
    game.doubt(traits.name, 'The order of compleated and other effects on its counters is not worked out.');
  return 2 * symbols;
}
