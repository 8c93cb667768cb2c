import { unreadIn } from '../../engine/core/language/tree';
import { withoutLabel } from '../../engine/magic/grammar/labels';
import { zonesOf } from '../../engine/magic/grammar/text/cues';
import { readText } from '../../engine/magic/grammar/text/face';
import { isActivated, isTriggered } from '../../engine/magic/grammar/text/paragraph';
import { unreadStatic, unreadTrigger, zoned } from '../../engine/magic/grammar/text/unread';
import { normalised } from '../../engine/magic/grammar/wording';
import { meaningOf } from '../../engine/magic/keywords/meaning';
import type { Permission } from '../../engine/magic/language/abilities';
import { isInstantOrSorcery } from '../../engine/magic/language/card';
import type { Ability, Pattern, Rule } from '../../engine/magic/language/dialect';
import type { Verb } from '../../engine/magic/language/patterns';
import { ZONES } from '../../engine/magic/language/phrases';
import { nodesOf } from '../../engine/magic/language/searches';
import { whyNotDefining } from '../../engine/magic/layers/aspects';
import type { MagicPrinted } from '../../engine/magic/printed';
import { printedValues } from '../../engine/magic/typed';
import { ALWAYS, type Line, type Touch } from './touch';

/** Each read line of a permanent, with what it touches and what it would be taken to touch if it were unread. */
export function magicLines({ name, faces }: MagicPrinted): Line[] {
  return faces.flatMap((face) => {
    const values = printedValues(face);
    if (isInstantOrSorcery(values)) return [];
    const hasSections = /^(LEVEL |\d+\+ \||\S+: Level \d$)/m.test(face.text);
    return readText(face, values).flatMap(({ text, abilities }) => {
      if (unreadIn(abilities).length > 0) return [];
      const guessed = guessAt(withoutLabel(normalised(text.split('\n')[0] ?? '', face)));
      return {
        card: name,
        text,
        real: (hasSections ? abilities.flatMap(grantedBy) : abilities).flatMap(touchesOf),
        guessed: guessed.flatMap(touchesOf),
      };
    });
  });
}

/** A line under a level or a station symbol is granted in just the same way where it is unread. */
function grantedBy(ability: Ability): readonly Ability[] {
  const [grant] = nodesOf(ability, 'grant');
  return ability.kind === 'continuous' && ability.affects.kind === 'self' && grant ? grant.abilities : [ability];
}

function guessAt(text: string): Ability[] {
  const words = { kind: 'unread', text } as const;
  const outside = text.replace(/"[^"]+"/g, '');
  // A chapter, a level, a station, a solved Case, max speed or backup keeps its frame whatever its body.
  if (/^([IV, ]+ —|Solved —|Max speed —|Backup \d$|LEVEL |\d+\+ \||•|\S+: Level \d$)/.test(text))
    return [{ ...words, zones: ZONES }];
  if (isTriggered(outside)) return unreadTrigger(text, words);
  if (!isActivated(outside)) return unreadStatic(text, words);
  return [zoned(zonesOf(text, ['battlefield']), { kind: 'activated', costs: [], effect: words })];
}

/** A zone change is one event, from whichever end it is watched. */
const EVENTS: Readonly<Partial<Record<Verb, string>>> = {
  leave: 'move',
  arrive: 'move',
  state: ALWAYS,
};

type Moment = Omit<Touch, 'zone'>;
const at = (...verbs: readonly string[]): Moment[] => verbs.map((event) => ({ event, isOwn: false }));
const own = (event: string): Moment[] => [{ event, isOwn: true }];

function momentOf({ what: { verb }, subject }: Pattern): Moment {
  return { event: EVENTS[verb] ?? verb, isOwn: subject?.kind === 'self' };
}

const PERMITTED: Readonly<Record<Permission, readonly string[]>> = {
  flash: ['cast'],
  'attack with defender': ['attack'],
  'extra land': ['move'],
  'extra block': ['block'],
  'block any number': ['block'],
  'any hand size': ['step'],
  'stay tapped': ['untap'],
  'untap every turn': ['step'],
  'assign toughness': ['attack'],
  'assign no damage': ['attack'],
  'assign as unblocked': ['attack'],
  play: ['cast'],
  'pay otherwise': ['cast'],
  look: [],
  'boast twice': ['activate'],
  'keep its counters': ['move', 'cast'],
  exert: ['attack'],
  'equip any time': ['activate'],
  'be targeted despite hexproof': ['target'],
  'spend any mana on its abilities': ['activate'],
  'spend any type of mana': ['cast'],
  'activate loyalty abilities twice': ['activate'],
  'activate as though with haste': ['activate'],
  'activate loyalty abilities any time': ['activate'],
  'ignore the legend rule': [ALWAYS],
  'target despite hexproof': ['target'],
  'stay despite protection': [ALWAYS],
  'spend any mana': ['cast', 'activate'],
  'see top card': [],
  'show top card': [],
  'show first draw': ['draw'],
  'show hand': [],
};

function momentsOfRule(rule: Rule): Moment[] {
  switch (rule.kind) {
    case 'forbid':
    case 'must':
    case 'asThough':
    case 'tax':
    case 'costs':
    case 'minimumCost':
    case 'extraCost':
      return [momentOf(rule.pattern)];
    case 'additionalTrigger':
    case 'noTrigger':
      return rule.pattern ? [momentOf(rule.pattern)] : at(ALWAYS);
    case 'searchControl':
      return at('search');
    case 'crewPower':
      return at('activate');
    case 'handSize':
    case 'keepMana':
      return at('step');
    case 'untapLimit':
      return at('untap');
    case 'unclear':
      return rule.on.map(momentOf);
    case 'casting':
      return own('cast');
    case 'blockers':
    case 'noLandwalk':
      return at('block');
    case 'allow':
      return PERMITTED[rule.permission].map((event) => ({ event, isOwn: rule.to.kind === 'self' }));
    case 'playerKeyword':
      return at(ALWAYS);
    case 'pregame':
      return [];
  }
}

function momentsOf(ability: Exclude<Ability, { kind: 'keyword' }>): Moment[] {
  switch (ability.kind) {
    case 'continuous':
    case 'unread':
      return at(ALWAYS);
    case 'rule':
      return momentsOfRule(ability.rule);
    case 'replacement':
    case 'triggered':
      return ability.on.map(momentOf);
    case 'activated':
      return own('use');
    case 'spell':
      return own('cast');
  }
}

function touchesOf(ability: Ability): Touch[] {
  if (ability.kind === 'keyword') return meaningOf(ability.keyword).flatMap(touchesOf);
  const isDefining = ability.kind === 'continuous' && whyNotDefining(ability).length === 0;
  const zones = isDefining ? ZONES : (ability.zones ?? ['battlefield']);
  // Using a card that has unread text always raises a doubt.
  const isUnread = ability.kind === 'unread' || (ability.kind === 'rule' && ability.rule.kind === 'unclear');
  const used = isUnread ? ZONES.map((zone) => ({ zone, event: 'use', isOwn: true })) : [];
  return [...zones.flatMap((zone) => momentsOf(ability).map((moment) => ({ ...moment, zone }))), ...used];
}
