import { asSentence } from '../core/describer/english';
import type { Handle } from '../core/language/dialect';
import { commonDeeds } from '../core/play/deeds';
import { playerScope } from '../core/play/scope';
import { isPlayer } from '../core/play/state';
import { damageTo } from '../core/play/transcript';
import { current } from '../core/play/view';
import type { Engine } from '../core/timing/engine';
import { CARD_SOURCE } from './cards/source';
import { RULES_VERSION } from './citations';
import { keywordsOf } from './keywords/meaning';
import type { Magic } from './language/dialect';
import { castsOf } from './play/commanders';
import { decided, makePool, separated } from './play/pool';
import { type Game, PHASED_OUT, type State, type Subject } from './play/state';
import { noteCounters } from './play/unstated';
import type { MagicObjectState } from './result';
import { RULESET } from './ruleset';
import type { MagicScenario } from './scenario';
import { machine, VERBS } from './timing/machine';
import { totalsFor } from './timing/seating';
import { setUp, tableFor } from './timing/setup';
import { typedCard } from './typed';

function report({ object, traits }: Subject, game: Game): MagicObjectState {
  const { id, card, zone, owner, damage, attachedTo, token, status } = object;
  const { name, types, supertypes, subtypes, colors } = traits;
  const { attackers, blockers } = game.state.table.combat;
  const { commanders } = game.state.table;
  const isPermanent = zone === 'battlefield' || zone === PHASED_OUT;
  const isCreature = types.includes('Creature');
  return {
    id,
    card: card.name,
    name,
    owner,
    damage,
    attachedTo,
    token,
    types,
    supertypes,
    subtypes,
    colors,
    zone: isPermanent ? 'battlefield' : zone,
    phasedOut: zone === PHASED_OUT,
    controller: traits.controller ?? owner,
    enteredThisTurn: isPermanent && object.enteredThisTurn,
    combat: id in attackers ? 'attacker' : blockers.includes(id) ? 'blocker' : null,
    tapped: status.tapped,
    faceDown: status.faceDown,
    transformed: isPermanent && status.face === 1,
    counters: status.counters,
    chosen: status.chosen,
    commander: id in commanders,
    casts: commanders[id]?.casts ?? 0,
    ...(status.protector && { protector: status.protector }),
    ...(id in attackers && { attacking: attackers[id]?.id }),
    power: isCreature ? (traits.power ?? 0) : null,
    toughness: isCreature ? (traits.toughness ?? 0) : null,
    keywords: [...new Set(keywordsOf(traits).map((keyword) => game.rules.say.keyword(keyword)))],
    abilities: traits.abilities.map(({ ability }) => asSentence(game.rules.say.ability(ability))),
  };
}

function unreported({ table, objects, players }: State): unknown {
  const { progress, designations, exiledUntil, combat } = table;
  const marked = [...objects.values()].flatMap(
    ({ id, status: { marks: all, level, exiledBy, pairedWith, haunting } }) => {
      const marks = all.filter((mark) => mark !== 'drawn');
      return marks.length > 0 || level > 1 || exiledBy || pairedWith || haunting
        ? [[id, marks, level, exiledBy, pairedWith, haunting]]
        : [];
    },
  );
  return [
    progress.extraTurns,
    progress.extraCombats,
    designations,
    players.map(({ hasCitysBlessing, hasEnduringStory, speed, room, out, completed, temptations }) => [
      hasCitysBlessing,
      hasEnduringStory,
      speed,
      room,
      out,
      completed,
      temptations,
    ]),
    exiledUntil,
    combat,
    marked,
  ];
}

function settle(field: string, handle: Handle, game: Game): void {
  const { id } = handle;
  if (!isPlayer(handle)) {
    if (field === 'counters') noteCounters(game.object(id), undefined, game);
    if (field === 'casts') castsOf(id, game);
  } else if (field === 'mana') {
    const pool = game.player(id).pool.flatMap((mana) => separated(decided(mana, id, playerScope(game, id))));
    game.updatePlayer(id, { pool });
  }
}

export const magic: Engine<Magic, MagicScenario> = {
  version: `Magic Comprehensive Rules of ${RULES_VERSION}`,
  rules: RULESET,
  cards: CARD_SOURCE,
  machine,
  verbs: VERBS,
  typedCards: ({ cards = {} }) => Object.entries(cards).map(([name, card]) => typedCard(name, card)),
  table: tableFor,
  totals: totalsFor,
  player: (totalOf) => ({ life: totalOf('life'), counters: {}, pool: [], commanderDamage: {} }),
  setUp,
  report,
  unreported,
  timed: (table) => ({ ...table, progress: { ...table.progress, timed: true } }),
  held: (step) =>
    'assign' in step && step.assign
      ? step
      : 'attack' in step && !step.block
        ? { ...step, hold: 'attackers' }
        : { ...step, hold: true },
  deeds: {
    ...commonDeeds('life'),
    monarch: ({ state }) => [state.table.designations.monarch ?? []].flat(),
    initiative: ({ state }) => [state.table.designations.initiative ?? []].flat(),
  },
  askable: (handle, { view, transcript }) => ({
    combatDamageDealt: damageTo(handle.id, transcript, true),
    ...(!isPlayer(handle) && { manaValue: current(view, handle)?.traits.manaValue }),
  }),
  settle,
  reportPlayer: ({ life, counters, pool, commanderDamage }) => ({
    life,
    mana: makePool(pool),
    commanderDamage,
    ...(Object.keys(counters).length > 0 && { counters }),
  }),
};
