import { clause, withArticle } from '../../core/describer/english';
import type { Pattern } from '../language/dialect';
import type { Manner, Occurrence, Verb } from '../language/patterns';
import type { Say } from './phrases';

const MOVES: Partial<Record<Manner, string>> = {
  destroy: 'be destroyed',
  sacrifice: 'be sacrificed',
  discard: 'be discarded',
  mill: 'be milled',
  play: 'be played',
  counter: 'be countered',
  resolve: 'finish resolving',
};

function zoneChange({ verb, from, to, how }: Occurrence): string {
  const manner = how && MOVES[how];
  if (manner) return `${manner}${from ? ` from the ${from}` : ''}`;
  if (to === 'battlefield') return `enter${from ? ` from the ${from}` : ''}`;
  if (from === 'battlefield' && to === 'graveyard' && verb === 'leave') return 'die';
  return to ? `go to the ${to}${from ? ` from the ${from}` : ''}` : `leave the ${from ?? 'zone that it is in'}`;
}

/** What the subject does or undergoes. */
export function occurrenceWords(what: Occurrence): string {
  const counters = `${what.counter ? `${what.counter} ` : ''}counters`;
  const sort = what.how ? `${what.how} ` : what.notHow ? `non${what.notHow} ` : '';
  const words: Readonly<Record<Verb, string>> = {
    leave: zoneChange(what),
    arrive: zoneChange(what),
    tap: 'become tapped',
    untap: what.how ? 'untap in the untap step' : 'become untapped',
    transform: 'transform',
    turnUp: 'be turned face up',
    designate: 'become monstrous',
    counter: 'be countered',
    regenerate: 'be regenerated',
    cast: `be cast${what.from ? ` from a ${what.from}` : ''}`,
    activate: `have ${withArticle(`${sort}ability`)} activated`,
    explore: 'explore',
    damage: `be dealt ${sort}damage`,
    dealt: `be dealt ${sort}damage`,
    deals: `deal ${sort}damage`,
    prevent: `have ${sort}damage to it prevented`,
    addCounters: `get ${counters}`,
    removeCounters: `lose ${counters}`,
    target: 'be targeted',
    attach: 'be enchanted or equipped',
    attack: 'be attacked',
    block: 'be blocked',
    blocks: 'block',
    blocked: 'become blocked',
    unblocked: 'attack unblocked',
    draw: `draw a card${what.notHow ? ' other than the one for the turn' : ''}`,
    gainLife: 'gain life',
    loseLife: `lose life${what.how ? ' to damage' : ''}`,
    create: 'create tokens',
    turn: 'begin a turn',
    scry: 'scry',
    surveil: 'surveil',
    search: 'search a library',
    step: `begin the ${what.step} ${what.step?.endsWith('main') ? 'phase' : 'step'}`,
    win: 'win the game',
    lose: `lose the game${what.how ? ' for having no life' : ''}`,
    state: 'be so',
  };
  return words[what.verb] + (what.byEffect ? ' by an effect' : '');
}

/** Events that read better from the side of whoever does them. */
const ACTIVE: Partial<Record<Verb, (what: Occurrence) => string>> = {
  attack: () => 'attack',
  block: () => 'block',
  blocks: () => 'block',
  damage: ({ how, notHow }) => `deal ${how ? 'combat ' : notHow ? 'noncombat ' : ''}damage`,
  cast: () => 'cast',
};

export function patternWords({ what, subject, agent, player }: Pattern, modal: string, say: Say): string {
  if (what.verb === 'state' && what.while) return say.condition(what.while);
  if (what.counter === 'lore' && what.while) return 'this Saga reaches this chapter';
  if (what.verb === 'step' && !what.while) {
    const whose = !subject ? 'any' : subject.kind === 'you' ? 'your' : `${say.one(subject)}'s`;
    return clause(`${whose} ${what.step} ${what.step?.endsWith('main') ? 'phase' : 'step'}`, `${modal} begin`.trim());
  }
  if (!subject && !agent && what.verb === 'prevent') return `${what.how ? 'combat ' : ''}damage ${modal} be prevented`;
  if (!subject && !agent && what.verb === 'damage')
    return clause(`${what.how ? 'combat ' : what.notHow ? 'noncombat ' : ''}damage`, `${modal} be dealt`.trim());
  const doer = what.verb === 'cast' ? player : agent;
  const active = doer && ACTIVE[what.verb]?.(what);
  const others = [agent, player].flatMap((ref) => (ref && !(active && ref === doer) ? [`by ${say.one(ref)}`] : []));
  const object = subject ? `${what.verb === 'damage' ? 'to ' : ''}${say.one(subject)}` : '';
  const head = active
    ? [clause(say.one(doer), `${modal} ${active}`.trim()), object, what.from && `from a ${what.from}`]
    : [
        clause(
          subject ? say.one(subject) : what.verb === 'step' ? 'a player' : 'anything',
          `${modal} ${occurrenceWords(what)}`.trim(),
        ),
      ];
  return [
    ...head,
    ...others,
    what.token && `that are each ${withArticle(say.noun(what.token))}`,
    what.while && `while ${say.condition(what.while)}`,
  ]
    .filter(Boolean)
    .join(' ');
}
