import { asSentence } from '../core/describer/english';
import { holds } from '../core/play/evaluate';
import { originOf, scopeOf } from '../core/play/scope';
import type { Engine } from '../core/timing/engine';
import { cards } from './cards/source';
import { printedFrom } from './cards/typed';
import { RULES_VERSION } from './citations';
import type { Riftbound } from './language/dialect';
import { keywordNames } from './layers/traits';
import { isBase, isUnit } from './play/locations';
import { quote } from './play/quote';
import type { Game, State, Subject } from './play/state';
import type { RiftboundObjectState } from './result';
import { rules } from './ruleset';
import type { RiftboundScenario } from './scenario';
import { setUp, tableFor } from './setup';
import { machine, VERBS } from './timing/machine';

function report(subject: Subject, game: Game): RiftboundObjectState {
  const { object, traits } = subject;
  const { id, zone, owner, damage, attachedTo, token, enteredThisTurn, status } = object;
  const { name, controller, types, tags, domains } = traits;
  const scope = scopeOf(game, originOf(game, subject), game.view);
  const written = traits.abilities.map(({ ability }) => ability);
  const spelt = written.flatMap(({ terms, while: when }) =>
    terms?.keyword && holds(when, scope) ? [terms.keyword] : [],
  );
  const keywords = keywordNames(traits);
  return {
    ...{ id, card: object.card.name, name, zone, controller, owner, damage, attachedTo, token, enteredThisTurn },
    at: status.at !== null && isBase(game.state, status.at) ? 'base' : status.at,
    combat: status.combat,
    exhausted: status.exhausted,
    buffed: status.buffs > 0,
    empowered: status.empowered > 0,
    stunned: status.stunned,
    might: isUnit(subject) ? traits.might : null,
    ...{ types, tags, domains, ...quote(subject, game).price },
    keywords: [...new Set([...keywords, ...spelt])],
    abilities: [...keywords, ...written.map((ability) => asSentence(rules.say.ability(ability)))],
  };
}

function unreported({ table, objects }: State): unknown {
  const marked = [...objects.values()].flatMap(({ id, status: { named, banishedWith, buffs } }) =>
    named || banishedWith || buffs > 1 ? [[id, named, banishedWith, buffs]] : [],
  );
  return [table.additionalTurns, table.showdown?.at, marked];
}

export const riftbound: Engine<Riftbound, RiftboundScenario> = {
  version: `Riftbound Core Rules ${RULES_VERSION}`,
  rules,
  cards,
  machine,
  verbs: VERBS,
  typedCards: ({ cards: typed = {} }) => Object.entries(typed).map(([name, card]) => printedFrom(name, card)),
  table: tableFor,
  setUp,
  report,
  unreported,
  focus: ({ table }) => table.showdown?.focus ?? null,
};
