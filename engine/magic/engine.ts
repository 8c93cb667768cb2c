import { asSentence } from '../core/describer/english';
import type { Engine } from '../core/timing/engine';
import { CARD_SOURCE } from './cards/source';
import { RULES_VERSION } from './citations';
import { keywordsOf } from './keywords/meaning';
import type { Magic } from './language/dialect';
import { type Game, PHASED_OUT, type State, type Subject } from './play/state';
import type { MagicObjectState } from './result';
import { RULESET } from './ruleset';
import type { MagicScenario } from './scenario';
import { machine, VERBS } from './timing/machine';
import { setUp, tableFor } from './timing/setup';
import { typedCard } from './typed';

function report({ object, traits }: Subject, game: Game): MagicObjectState {
  const { id, card, zone, owner, damage, attachedTo, token, status } = object;
  const { name, types, supertypes, subtypes, colors } = traits;
  const { attackers, blockers } = game.state.table.combat;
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
    power: isCreature ? (traits.power ?? 0) : null,
    toughness: isCreature ? (traits.toughness ?? 0) : null,
    keywords: [...new Set(keywordsOf(traits).map((keyword) => game.rules.say.keyword(keyword)))],
    abilities: traits.abilities.map(({ ability }) => asSentence(game.rules.say.ability(ability))),
  };
}

function unreported({ table, objects, players }: State): unknown {
  const { progress, designations, exiledUntil, combat } = table;
  const marked = [...objects.values()].flatMap(({ id, status: { marks, level, exiledBy } }) =>
    marks.length > 0 || level > 1 || exiledBy ? [[id, marks, level, exiledBy]] : [],
  );
  return [
    progress.extraTurns,
    progress.extraCombats,
    designations,
    players.map((one) => one.hasCitysBlessing),
    exiledUntil,
    combat,
    marked,
  ];
}

export const magic: Engine<Magic, MagicScenario> = {
  version: `Magic Comprehensive Rules of ${RULES_VERSION}`,
  rules: RULESET,
  cards: CARD_SOURCE,
  machine,
  verbs: VERBS,
  typedCards: ({ cards = {} }) => Object.entries(cards).map(([name, card]) => typedCard(name, card)),
  table: tableFor,
  totals: () => ({
    life: { usual: 20, trials: [1, 10, 100], ask: (who) => `What was ${who}'s life total`, words: (n) => `${n} life` },
  }),
  player: (totalOf) => ({ life: totalOf('life'), counters: {} }),
  setUp,
  report,
  unreported,
  reportPlayer: ({ life, counters }) => ({ life, ...(Object.keys(counters).length > 0 && { counters }) }),
};
