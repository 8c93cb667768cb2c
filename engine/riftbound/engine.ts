import { asSentence, counted } from '../core/describer/english';
import { commonDeeds, playersLogged } from '../core/play/deeds';
import { holds } from '../core/play/evaluate';
import type { TotalTerms } from '../core/play/facts';
import { originOf, scopeOf } from '../core/play/scope';
import type { Engine } from '../core/timing/engine';
import { cards } from './cards/source';
import { RULES_VERSION } from './citations';
import { assignedFirst } from './combat/order';
import type { Riftbound } from './language/dialect';
import { keywordNames } from './layers/traits';
import { isBase, isUnit } from './play/locations';
import { quote } from './play/quote';
import { bestOf, poolOf } from './play/rune-pool';
import type { Game, State, Subject } from './play/state';
import type { RiftboundObjectState } from './result';
import { rules } from './ruleset';
import type { RiftboundScenario, RiftboundStep } from './scenario';
import { machine, VERBS } from './timing/machine';
import { setUp, tableFor } from './timing/setup';
import { printedFrom } from './typed';

const TOTALS: Readonly<Record<Riftbound['total'], TotalTerms>> = {
  points: { usual: 0, trials: [1, 7], ask: (who) => `How many points had ${who}`, words: (n) => counted(n, 'point') },
  xp: { usual: 0, trials: [1, 50], ask: (who) => `How much XP had ${who}`, words: (n) => `${n} XP` },
  runes: { usual: 0, trials: [1, 12], ask: (who) => `How many runes had ${who}`, words: (n) => counted(n, 'rune') },
};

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
  const { energy, power } = quote(subject, game).price;
  return {
    ...{ id, card: object.card.name, name, zone, controller, owner, damage, attachedTo, token, enteredThisTurn },
    at: status.at !== null && isBase(game.state, status.at) ? 'base' : status.at,
    combat: status.combat,
    exhausted: status.exhausted,
    buffed: status.buffs > 0,
    empowered: status.empowered > 0,
    stunned: status.stunned,
    might: isUnit(subject) ? traits.might : null,
    ...{ types, tags, domains, energy, power },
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

function actorOf(step: RiftboundStep, game: Game): string | undefined {
  const word =
    'play' in step ? step.play : 'activate' in step ? step.activate : 'move' in step ? step.move[0] : undefined;
  const object = 'by' in step && step.by !== undefined ? undefined : game.state.objects.get(word ?? '');
  return (object && game.view.traitsOf(object).controller) ?? undefined;
}

export const riftbound: Engine<Riftbound, RiftboundScenario> = {
  version: `Riftbound Core Rules ${RULES_VERSION}`,
  rules,
  cards,
  machine,
  verbs: VERBS,
  typedCards: ({ cards: typed = {} }) => Object.entries(typed).map(([name, card]) => printedFrom(name, card)),
  table: tableFor,
  totals: () => TOTALS,
  player: (totalOf) => ({ points: totalOf('points'), xp: totalOf('xp'), runes: totalOf('runes') }),
  setUp,
  report,
  unreported,
  timed: (table) => ({ ...table, strictTiming: true }),
  held: (step) => ({ ...step, hold: true }),
  actorOf,
  deeds: {
    ...commonDeeds('points'),
    scores: (game) => playersLogged(game, 'points'),
    focus: ({ state }) => (state.table.showdown?.focus ? [state.table.showdown.focus] : []),
  },
  rulings: { assignedFirst },
  reportPlayer: ({ points, xp, runes, runeStates = [] }) => {
    const best = bestOf(runeStates);
    return {
      points,
      xp,
      runes,
      ...(best && { readyRunes: best.ready.length, pool: poolOf(best) }),
    };
  },
  reportTable: ({ table }) => ({ focus: table.showdown?.focus ?? null }),
};
