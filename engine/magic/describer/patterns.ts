import { clause, withArticle } from '../../core/describer/english';
import type { Pattern, Ref } from '../language/dialect';
import type { Manner, Occurrence, Step, Verb } from '../language/patterns';
import { joinWords, possessed, type Say, withModal } from './english';
import { originWords, zoneWords } from './filters';

/** Events, as a trigger, a replacement or a restriction speaks of them. */

export const stepWords = (step: Step | undefined): string => joinWords(step, step?.endsWith('main') ? 'phase' : 'step');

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
  const origin = from && originWords(from);
  const manner = how && MOVES[how];
  if (manner || to === 'battlefield') return joinWords(manner || 'enter', origin);
  if (from === 'battlefield' && to === 'graveyard' && verb === 'leave') return 'die';
  if (to) return joinWords('be put', zoneWords(to).replace(/^\w+/, 'into'), origin ?? 'from anywhere');
  return from ? zoneWords(from).replace(/^\w+/, 'leave') : 'change zones';
}

const sortOf = ({ how, notHow }: Occurrence, noun: string): string =>
  joinWords(how ?? (notHow && `non${notHow}`), noun);

/** What the subject does or undergoes. */
export function occurrenceWords(what: Occurrence): string {
  const counters = joinWords(what.counter, 'counters');
  const damage = joinWords(what.isExcess && 'excess', sortOf(what, 'damage'));
  const words: Readonly<Record<Verb, string>> = {
    leave: zoneChange(what),
    arrive: zoneChange(what),
    tap: 'become tapped',
    untap: what.how ? "untap during its controller's untap step" : 'become untapped',
    transform: 'transform',
    turnUp: 'be turned face up',
    designate: `become ${what.mark ?? 'designated'}`,
    levelUp: 'gain a level',
    unlock: `have ${what.door ?? 'a door'} unlocked`,
    copy: 'be made as a copy',
    crime: 'commit a crime',
    drawCards: 'draw one or more cards',
    counter: 'be countered',
    regenerate: 'be regenerated',
    cast: joinWords('be cast', what.from && originWords(what.from)),
    activate: `have ${withArticle(sortOf(what, 'ability'))} activated`,
    explore: 'explore',
    damage: `be dealt ${damage}`,
    dealt: `be dealt ${damage}`,
    deals: `deal ${damage}`,
    prevent: `have ${damage} to it prevented`,
    addCounters: `get ${counters}`,
    removeCounters: `lose ${counters}`,
    target: 'be targeted',
    attach: 'be enchanted or equipped',
    attack: 'be attacked',
    block: 'be blocked',
    blocks: 'block',
    blocked: 'become blocked',
    unblocked: 'attack without being blocked',
    addMana: 'add mana',
    takeInitiative: 'take the initiative',
    perform: what.doing ?? 'act',
    expend: 'spend mana on a spell',
    draw: joinWords('draw a card', what.notHow && "other than the draw step's own"),
    gainLife: 'gain life',
    loseLife: what.how === 'payment' ? 'pay life' : joinWords('lose life', what.how && 'to damage'),
    create: 'create tokens',
    scry: 'scry',
    surveil: 'surveil',
    search: 'search a library',
    step: `begin the ${stepWords(what.step)}`,
    turn: 'begin a turn',
    win: 'win the game',
    lose: joinWords('lose the game', what.how && 'for having no life'),
    state: 'be so',
  };
  return words[what.verb];
}

type Telling = readonly [doer: string, predicate: string, by?: Ref | undefined];

/** An event is told from the side of whoever does it, where the pattern says who that is. */
function actively({ what, subject, agent, player }: Pattern, say: Say): Telling | undefined {
  const { verb, how, from } = what;
  const object = (otherwise = ''): string => (subject ? say.one(subject) : otherwise);
  if (agent && ['attack', 'block', 'blocks'].includes(verb) && !player)
    return [say.one(agent), joinWords(verb === 'attack' ? 'attack' : 'block', object())];
  if (agent && verb === 'damage')
    return [say.one(agent), joinWords(`deal ${sortOf(what, 'damage')}`, subject && `to ${object()}`), player];
  if (verb === 'perform' && subject) return [say.one(subject), joinWords(what.doing, agent && say.one(agent))];
  if (verb === 'attach' && agent) return [say.one(agent), joinWords('be attached to', object('something'))];
  if (agent && verb === 'addMana')
    return player ? [say.one(player), `tap ${say.one(agent)} for mana`] : [say.one(agent), 'be tapped for mana'];
  if (!player) return undefined;
  const predicates: Partial<Record<Verb, string | false>> = {
    attack: joinWords('attack', object(), agent && `with ${say.one(agent)}`),
    cast: joinWords('cast', object('a spell'), from && originWords(from)),
    activate: joinWords('activate', withArticle(sortOf(what, 'ability')), subject && `of ${object()}`),
    addCounters: `put ${joinWords(what.counter, 'counters')} on ${object('anything')}`,
    copy: `copy ${object('a spell')}`,
    unlock: `unlock ${what.door ?? 'a door'}`,
    arrive: how === 'play' && `play ${object('a land')}`,
    leave:
      (how === 'discard' && `discard ${object('a card')}`) ||
      (how === 'sacrifice' && `sacrifice ${object('a permanent')}`),
  };
  const predicate = predicates[verb];
  if (!predicate) return undefined;
  return [say.one(player), joinWords(predicate, verb !== 'attack' && agent && `because of ${say.one(agent)}`)];
}

function passively(pattern: Pattern, say: Say): Telling {
  const { what, subject, agent, player } = pattern;
  const by = [agent, player].flatMap((ref) => (ref ? [`by ${say.one(ref)}`] : []));
  if (what.verb === 'step')
    return [
      subject ? possessed(subject, stepWords(what.step), say, say.one(subject)) : withArticle(stepWords(what.step)),
      'begin',
    ];
  if (!subject && (what.verb === 'damage' || what.verb === 'prevent'))
    return [
      joinWords(sortOf(what, 'damage'), agent && `from ${say.one(agent)}`),
      what.verb === 'damage' ? 'be dealt' : 'be prevented',
    ];
  if (!subject && (what.verb === 'attack' || what.verb === 'blocks'))
    return ['a creature', what.verb === 'attack' ? 'attack' : 'block'];
  return [
    subject ? say.one(subject) : what.verb === 'create' ? 'a player' : 'anything',
    joinWords(occurrenceWords(what), ...by),
  ];
}

export function patternWords(pattern: Pattern, modal: string, say: Say): string {
  const { what } = pattern;
  if (what.verb === 'state' && what.while) return say.condition(what.while);
  const [doer, predicate, by] = actively(pattern, say) ?? passively(pattern, say);
  return joinWords(
    clause(doer, withModal(modal, predicate)),
    by && `for ${say.one(by)}`,
    what.token && `that are each ${withArticle(say.noun(what.token))}`,
    what.byEffect && 'through an effect',
    what.oneByOne && '(once for each)',
    what.while && `while ${say.condition(what.while)}`,
  );
}
