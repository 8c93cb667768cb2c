import { holds, playersOf } from '../../core/play/evaluate';
import { optionFor } from '../../core/play/options';
import { ask } from '../../core/play/questions';
import { bind, bindEvent, remember, scopeOf } from '../../core/play/scope';
import { type Trigger as CoreTrigger, handleOf, isPlayer } from '../../core/play/state';
import { takeTriggers } from '../../core/play/triggers';
import { lastKnown } from '../../core/play/view';
import { RULES } from '../citations';
import { isNamedTrigger } from '../keywords/meaning';
import { opening } from '../language/builders';
import type { Riftbound } from '../language/dialect';
import { mentions, nodesOf } from '../language/searches';
import { addItem } from '../play/chain';
import type { GameEvent } from '../play/events';
import { fitted, shareController } from '../play/history';
import { locationHandle } from '../play/locations';
import type { Game } from '../play/state';
import { confined } from '../play/targeting';

/** Putting triggered abilities on the chain (383.3). */

type Trigger = CoreTrigger<Riftbound>;

export function putTriggersOnChain(game: Game): void {
  game.update({ triggers: game.state.triggers.map((trigger) => informed(withItsEvent(trigger, game), game)) });
  const triggers = takeTriggers(game, RULES.triggerOrder);
  // 466.2.d.1: as a combat opens, the attacker's go on first and the defender's last, whoever's turn it is.
  const { attacker, defender } = game.state.table.showdown?.combat ?? {};
  const isOpening = triggers.some(({ event }) => event.kind === 'engage' || event.kind === 'designate');
  const rank = ({ controller, event }: Trigger): number => {
    // 466.2.b: what the start of the showdown or combat set off is there before anyone attacks.
    if (event.kind === 'showdownBegins' || event.kind === 'combatBegins') return -2;
    return !isOpening ? 0 : controller === attacker ? -1 : Number(controller === defender);
  };
  for (const trigger of triggers.toSorted((a, b) => rank(a) - rank(b))) {
    const { ability, memory } = trigger;
    const effect = memory.bound['hidden at'] ? confined(ability.effect) : ability.effect;
    addItem(game, 'triggered', trigger, effect, { ability });
  }
}

/** An ability that triggers for only one of several simultaneous events has its controller pick which (383.1.b). */
function withItsEvent(trigger: Trigger, game: Game): Trigger {
  const { ability, controller: by, via, source } = trigger;
  const rivals = rivalEvents(trigger, game);
  if (rivals.length < 2) return trigger;
  const name = game.nameOf(via ?? source);
  const rules = [RULES.nthTime];
  game.log({
    kind: 'effect',
    source,
    text: `Several events at once could set off ${name}, and only one does.`,
    rules,
    retriggered: source.id,
  });
  if (!nodesOf(ability.effect, 'bound').some((ref) => ref.name === 'subject')) return trigger;
  const options = rivals.map(({ subject }) => ({ ...optionFor(game, subject), alike: subject.id }));
  const text = `For which of them does ${by} have ${name} trigger?`;
  const [index = 0] = ask(game, { kind: 'pick', by, source: via ?? source, text, options, rules });
  const event = rivals[index] ?? trigger.event;
  const now = isPlayer(event.subject) ? [] : [handleOf(game.object(event.subject.id))];
  const memory = { ...bindEvent(trigger.memory, event), followed: [...trigger.memory.followed, ...now] };
  return { ...trigger, event, memory };
}

function rivalEvents(trigger: Trigger, game: Game): GameEvent[] {
  const { ability, event, memory } = trigger;
  const isNth = mentions(ability.if, 'nthTime');
  if (ability.batched || event.moment === undefined || !(isNth || ability.perTurn === 1)) return [];
  const scope = scopeOf(game, trigger);
  const isPerController = nodesOf(ability.if, 'nthTime').some(({ perController }) => perController);
  return game.state.history.filter(
    (other) =>
      other.moment === event.moment &&
      (!isPerController || shareController(other.subject, event.subject, game.view)) &&
      ability.on.some((one) => fitted(one, other, scope) && (!one.player || other.player === event.player)) &&
      (isNth || holds(ability.if, { ...scope, view: game.view, memory: bindEvent(memory, other) })),
  );
}

/** Notes what a trigger takes from its event and its source (359.3.f.3), and who controls it (190.6.c). */
function informed(trigger: Trigger, game: Game): Trigger {
  const { ability, event, source } = trigger;
  const { object } = lastKnown(game.view, source) ?? {};
  const play = isNamedTrigger(ability, 'play') && event.kind === 'played' ? object?.status.play : undefined;
  let { memory } = trigger;
  memory = { ...memory, numbers: { ...play?.memory.numbers, ...memory.numbers } };
  const origin = event.kind === 'move' ? event.from : null;
  // 811.1.d.3: a hidden permanent's play effect is confined to where it was played to.
  const place = event.at ?? (memory.bound.place ? null : lastKnown(game.view, event.subject)?.object.status.at);
  for (const [name, location] of Object.entries({ place, origin, 'hidden at': play?.hiddenAt && event.at })) {
    // An event with no place leaves a delayed trigger the one that made it (359.3.f.3.b).
    if (location) memory = bind(memory, name, [locationHandle(game.state, location)]);
  }

  if (object?.status.at !== source.id) return { ...trigger, memory };
  const [first] = opening(ability.effect);
  const chooser = first.kind === 'may' ? first.by : undefined;
  const [controller] = chooser ? playersOf(chooser, scopeOf(game, { ...trigger, memory })) : [];
  if (controller) return { ...trigger, memory, controller };
  return { ...trigger, memory: object.controller === null ? remember(memory, 'uncontrolled', 1) : memory };
}
