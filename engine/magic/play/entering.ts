import { type Active, activate } from '../../core/play/active';
import { replaceAll } from '../../core/play/events';
import { ask, optionFor } from '../../core/play/questions';
import { playerScope } from '../../core/play/scope';
import { askPick } from '../../core/play/selection';
import { handleOf, playerHandle, turnOrder } from '../../core/play/state';
import { subjectOf, subjectsIn } from '../../core/play/view';
import { RULES } from '../citations';
import { spellOut } from '../keywords/meaning';
import type { Ability, Magic } from '../language/dialect';
import { staticEffects } from '../layers/effects';
import { applyLayers } from '../layers/loop';
import type { Entry, MagicEvent } from './events';
import { canBear } from './protection';
import { FRESH, type Game, type GameObject, type State, type Subject, type View } from './state';

export const isEntering = ({ kind, to }: MagicEvent): boolean => kind === 'move' && to === 'battlefield';

export function withEntry(event: MagicEvent, entry: Entry): MagicEvent {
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
    position,
    copyCounters,
    exileCounters = {},
    ...status
  } = entry;
  const counters = addedCounts(status.counters, copyCounters);
  if (to !== 'battlefield') {
    const { exiledBy, marks = [] } = status;
    const kept = to === 'exile' ? { exiledBy, marks, counters: exileCounters } : { shuffled: position === 'shuffled' };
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
  const view = applyLayers(game, { ...state, objects });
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
  if (traits.types.includes('Instant') || traits.types.includes('Sorcery')) return [];
  noteLostReplacements(subject, game);
  const isAura = traits.subtypes.includes('Aura');
  const attachedTo = event.entry?.attachedTo ?? (isAura ? bearerFor(subject, game) : undefined);
  if (isAura && attachedTo === undefined) return [];
  const intrinsic = {
    loyalty: traits.types.includes('Planeswalker') && !event.entry?.counters?.loyalty ? (traits.loyalty ?? 0) : 0,
    lore: traits.subtypes.includes('Saga') ? 1 : 0,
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
  const counters = addedCounts(
    ...replaceAll<Magic>(proposals, game).map(({ event: { counter = '', amount = 0 } }) => ({ [counter]: amount })),
  );
  return [withEntry(bare, { counters, attachedTo })];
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

function bearerFor(aura: Subject, game: Game): string | undefined {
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

/** Permanents that enter together get their timestamps in turn order, each player ordering their own (613.7m). */
export function inTimestampOrder(events: readonly MagicEvent[], game: Game): readonly MagicEvent[] {
  if (events.filter(isEntering).length < 2) return events;
  const makesEffect = (event: MagicEvent): boolean => {
    const { object, traits } = asItWouldBe(event, game);
    return staticEffects(object, traits).some(({ isDefining }) => !isDefining);
  };
  const contested = events.filter((event) => isEntering(event) && makesEffect(event));
  const ordered = turnOrder(game.state).flatMap((by) =>
    orderOf(
      contested.filter(({ entry }) => entry?.controller === by),
      by,
      game,
    ),
  );
  return [...events.filter((event) => !ordered.includes(event)), ...ordered];
}

function orderOf(events: readonly MagicEvent[], by: string, game: Game): MagicEvent[] {
  const waiting = [...events];
  const text = `Several permanents enter together. Which does ${by} give the earliest timestamp?`;
  return events.flatMap(() => {
    const options = waiting.map(({ subject }) => ({ ...optionFor(game, subject), alike: game.nameOf(subject) }));
    const [index = 0] = ask(game, {
      kind: 'order',
      by,
      source: playerHandle(by),
      text,
      options,
      rules: [RULES.simultaneousTimestamps],
    });
    return waiting.splice(index, 1);
  });
}
