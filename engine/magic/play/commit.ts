import { changeZone } from '../../core/play/objects';
import { handleOf, isPlayer, opponentsOf, turnOrder } from '../../core/play/state';
import { isTotalKnown } from '../../core/play/unstated';
import { current } from '../../core/play/view';
import { RULES } from '../citations';
import { manaTermsWords } from '../describer/actions';
import type { KeywordName } from '../language/keywords';
import { isCommander, tallyCommanderDamage } from './commanders';
import { isDealtWith } from './damage';
import { addedCounts, arrivalOf } from './entering';
import type { MagicEvent } from './events';
import { topCards } from './hidden';
import type { Tell } from './narration';
import { countersWords, nameIn } from './narration';
import { addToPool, manaOf, optionWords } from './pool';
import type { Game, View } from './state';
import { isTwoHeaded, updateTeam } from './teams';
import { commitMove } from './zone-change';

type Commit = (event: MagicEvent, game: Game, before: View, tell: Tell) => readonly MagicEvent[];
function changeCounters(sign: 1 | -1): Commit {
  return (event, game, _, tell) => {
    const { subject, counter = '' } = event;
    const old = (isPlayer(subject) ? game.player(subject.id) : game.object(subject.id).status).counters;
    const amount = Math.min(event.amount ?? 0, sign > 0 ? Number.POSITIVE_INFINITY : (old[counter] ?? 0));
    if (amount === 0) return [];
    const counters = addedCounts(old, { [counter]: sign * amount });
    if (isPlayer(subject) && counter === 'poison')
      updateTeam(game, subject.id, (one) => ({ counters: addedCounts(one.counters, { poison: sign * amount }) }));
    else if (isPlayer(subject)) game.updatePlayer(subject.id, { counters });
    else
      game.updateStatus(subject.id, {
        counters,
        ...(sign > 0 && { countersAt: { ...game.object(subject.id).status.countersAt, [counter]: game.tick() } }),
      });
    const change = { before: String(old[counter] ?? 0), after: String(counters[counter] ?? 0) };
    tell('counters', `${sign > 0 ? 'gets' : 'loses'} ${countersWords(amount, counter)}`, [RULES.counters], change);
    return [{ ...event, amount }];
  };
}

function changeLife(sign: 1 | -1): Commit {
  return (event, game, _, tell) => {
    const { life } = game.player(event.subject.id);
    const after = life + sign * (event.amount ?? 0);
    updateTeam(game, event.subject.id, () => ({ life: after }));
    const rule = isTwoHeaded(game.state)
      ? RULES.sharedLife
      : event.how === 'damage'
        ? RULES.damageResults
        : RULES.lifeChange;
    const change = `${sign > 0 ? 'gains' : 'loses'} ${event.amount} life`;
    if (isTotalKnown(game, event.subject.id, 'life'))
      tell('life', `${change} and is at ${after}`, [rule], { before: String(life), after: String(after) });
    else tell('life', change, [rule]);
    return [event];
  };
}

function turn(tapped: boolean): Commit {
  return (event, game, _, tell) => {
    game.updateStatus(event.subject.id, { tapped });
    tell(tapped ? 'tapped' : 'untapped', tapped ? 'becomes tapped' : 'untaps', [RULES.tap]);
    return [event];
  };
}

function lose(game: Game, loser: string): void {
  updateTeam(game, loser, () => ({ out: true }));
  const [first] = turnOrder(game.state);
  const over = first === undefined || opponentsOf(game.state, first).length === 0;
  game.update({ winner: over ? (first ?? null) : null });
  game.updatePart('lastCheck', { over });
}

const COMMITS: Partial<Record<MagicEvent['kind'], Commit>> = {
  move: commitMove,
  tap: turn(true),
  untap: turn(false),
  addCounters: changeCounters(1),
  removeCounters: changeCounters(-1),
  gainLife: changeLife(1),
  loseLife: changeLife(-1),
  damage: (event, game, before, tell) => {
    const { subject, agent, amount = 0 } = event;
    const deals = (name: KeywordName): boolean => isDealtWith(name, event, before, game);
    if (current(before, subject)?.traits.types.includes('Creature')) {
      const isMarked = !deals('wither') && !deals('infect');
      game.updateObject(subject.id, { damage: game.object(subject.id).damage + (isMarked ? amount : 0) });
      const toughness = current(before, subject)?.traits.toughness ?? 0;
      if (game.object(subject.id).damage >= toughness)
        game.updateStatus(subject.id, { lethalAt: game.transcript.log.length });
      if (deals('deathtouch')) game.updateStatus(subject.id, { dealtDeathtouch: true });
    }
    const kind = event.how === 'combat' ? 'combat damage' : 'damage';
    tell(
      'damaged',
      `is dealt ${amount} ${kind}${agent ? ` by ${nameIn(before, agent)}` : ''}`,
      [RULES.damageSequence],
      { amount, isCombatDamage: event.how === 'combat' },
    );
    tallyCommanderDamage(event, game);
    return [event];
  },
  addMana: (event, game, _, tell) => {
    const mana = manaOf(event, game);
    const limit = event.mana?.terms && manaTermsWords(event.mana.terms, game.rules.say);
    addToPool(game, event.subject.id, mana);
    tell('mana', `adds ${mana.map(optionWords).join(' and ')}${limit ? `, ${limit}` : ''}`, [RULES.mana]);
    return [event];
  },
  draw: (event, game, before, tell) => {
    const player = event.subject.id;
    const [card] = topCards(game, player, 1);
    if (!card) {
      game.updatePlayer(player, { drewFromEmptyLibrary: true });
      tell('stopped', 'has no card to draw', [RULES.draw]);
      return [];
    }
    if (isCommander(card, game.state))
      game.doubt(game.nameOf(card), 'A commander that is drawn may go to the command zone, which is not worked out.');
    const arrival = arrivalOf(game.object(card.id), { ...event, to: 'hand' });
    const drawn = changeZone(game, card.id, { ...arrival, status: { ...arrival.status, marks: ['drawn'] } }, before);
    tell('drew', 'draws a card', [RULES.draw]);
    return [{ ...event, card: handleOf(drawn) }];
  },
  transform: (event, game, _, tell) => {
    const { id, status } = game.object(event.subject.id);
    if (status.components) game.doubt(game.nameOf(event.subject), 'Transforming a merged permanent is not worked out.');
    game.updateObject(id, { timestamp: game.tick(), status: { ...status, face: 1 - status.face } });
    tell('transformed', 'transforms', [RULES.transform]);
    return [event];
  },
  turnUp: (event, game, _, tell) => {
    const { id, status, card } = game.object(event.subject.id);
    game.updateObject(id, { timestamp: game.tick(), status: { ...status, faceDown: false, faceDownAs: undefined } });
    tell('turned', `is turned face up, and is ${card.name}`, [RULES.faceDown]);
    return game.object(id).zone === 'battlefield' ? [event] : [];
  },
  designate: (event, game, _, tell) => {
    const { id, status } = game.object(event.subject.id);
    if (!event.mark || status.marks.includes(event.mark)) return [];
    game.updateStatus(id, { marks: [...status.marks, event.mark] });
    if (event.mark !== 'echo paid')
      tell('designated', `becomes ${event.mark}`, event.mark === 'monstrous' ? [RULES.monstrosity] : []);
    return [event];
  },
  attach: (event, game, before, tell) => {
    if (!event.agent) return [];
    game.updateObject(event.agent.id, { attachedTo: event.subject.id, timestamp: game.tick() });
    tell('attached', `has ${nameIn(before, event.agent)} attached to it, with a new timestamp`, [
      RULES.attach,
      RULES.attachTimestamp,
    ]);
    return [event];
  },
  lose: (event, game, _, tell) => {
    lose(game, event.subject.id);
    tell('lost', 'loses the game', event.cause ? [] : [RULES.losingByEffect]);
    return [event];
  },
  win: (event, game, _, tell) => {
    game.update({ winner: event.subject.id });
    game.updatePart('lastCheck', { over: true });
    tell('won', 'wins the game', [RULES.winning]);
    return [event];
  },
};

/** Makes an event happen. Creating tokens, searching and the like change nothing until their instruction goes on. */
export function commit(event: MagicEvent, game: Game, before: View): readonly MagicEvent[] {
  const { subject, agent, cause } = event;
  const tell: Tell = (kind, predicate, rules, change) => {
    const text = `${nameIn(before, subject, true)} ${predicate}${cause ? `, ${cause.text}` : ''}.`;
    const source = agent ?? (kind === 'entered' || kind === 'died' ? subject : undefined);
    game.log({
      kind,
      text,
      source: kind === 'entered' ? subject : source,
      objects: [subject],
      rules: [...rules, ...(cause?.rules ?? [])],
      ...change,
    });
  };
  return COMMITS[event.kind]?.(event, game, before, tell) ?? [event];
}
