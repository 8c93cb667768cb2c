import { OPPONENTS, SELF, YOU } from '../../core/language/builders';
import type { Node } from '../../core/language/dialect';
import { rewrite } from '../../core/language/tree';
import type { Citation } from '../../core/result';
import { RULES } from '../citations';
import type { KeywordName, NamedTrigger } from '../language/abilities';
import {
  ATTACKS,
  act,
  at,
  BATTLEFIELDS,
  counted,
  ENEMY,
  each,
  give,
  HERE,
  may,
  might,
  PLAYED,
  scores,
  tag,
  target,
  UNIT,
  YOURS,
} from '../language/builders';
import type { Ability, AbilityOf, Action, Pattern } from '../language/dialect';
import type { Held, Subject, Traits } from '../play/state';

export const KEYWORD_RULES: Readonly<Record<KeywordName, Citation>> = {
  Accelerate: RULES.accelerate,
  Action: RULES.action,
  Ambush: RULES.ambush,
  Assault: RULES.assault,
  Backline: RULES.backline,
  Deathknell: RULES.deathknell,
  Deflect: RULES.deflect,
  Deploy: RULES.deploy,
  Disarm: RULES.disarm,
  Empower: RULES.empowerKeyword,
  Empowered: RULES.empowered,
  Equip: RULES.equip,
  Flow: RULES.flow,
  Ganking: RULES.ganking,
  Hidden: RULES.hidden,
  Hunt: RULES.hunt,
  Legion: RULES.legion,
  Level: RULES.level,
  'Quick-Draw': RULES.quickDraw,
  Reaction: RULES.reaction,
  Repeat: RULES.repeat,
  Shield: RULES.shield,
  'Show Off': RULES.showOff,
  Tank: RULES.tank,
  Temporary: RULES.temporary,
  Unique: RULES.unique,
  Vision: RULES.vision,
  Weaponmaster: RULES.weaponmaster,
};

/** The rules for the keywords that an ability spells out or depends on. */
export function keywordRules({ terms }: Ability): Citation[] {
  const dependent = terms?.dependent ?? [];
  const keywords = [...(terms?.keyword ? [terms.keyword] : []), ...dependent];
  return [...keywords.map((name) => KEYWORD_RULES[name]), ...(dependent.length > 0 ? [RULES.dependentKeyword] : [])];
}

const when = (on: readonly Pattern[], effect: Action): Ability => ({ kind: 'triggered', on, effect });

/**
 * The keywords that stand for triggered abilities or restrictions, given how much of each there is.
 * The rest are consulted where they act: in the layers, in playing a card, in moving and in combat.
 */
const SPELT_OUT: Partial<Record<KeywordName, (value: number) => readonly Ability[]>> = {
  Vision: (instances) => Array(instances).fill(when([PLAYED], counted('predict', 1))),
  Weaponmaster: (instances) =>
    Array(instances).fill(when([PLAYED], may({ kind: 'equipCheaply', gear: target(each(YOURS, tag('Equipment'))) }))),
  'Quick-Draw': () => [when([PLAYED], { kind: 'attach', gear: SELF, to: target(each(YOURS, UNIT)) })],
  Temporary: () => [when([{ what: { kind: 'phase', phase: 'beginning' }, subject: YOU }], act('kill', SELF))],
  Hunt: (value) => [when([scores('conquer'), scores('hold')], counted('gainXp', value))],
  Disarm: (value) => [when([ATTACKS], give(target(each(ENEMY, UNIT, at(HERE))), [might(-value)]))],
  Deploy: () => [
    when([{ what: { kind: 'score', how: 'hold', at: HERE }, player: OPPONENTS }], act('kill', SELF)),
    { kind: 'rule', zones: ['stack'], rule: { kind: 'mayPlayTo', cards: SELF, to: BATTLEFIELDS } },
    {
      kind: 'rule',
      zones: ['stack'],
      rule: {
        kind: 'forbid',
        pattern: { what: { kind: 'finalize' }, subject: SELF },
        except: { what: { kind: 'finalize', at: BATTLEFIELDS } },
      },
    },
  ],
};

/** An object's abilities that work where it is, with its keywords spelt out. */
export function functioning({ object, traits }: Subject): Held[] {
  if (traits.abilities.length + traits.keywords.length === 0) return [];
  const spelt = [...new Set(traits.keywords.map(({ kind }) => kind))].flatMap((keyword) =>
    (SPELT_OUT[keyword]?.(keywordValue(traits, keyword)) ?? []).map((ability, index) => ({
      ability: { ...ability, terms: { keyword } },
      key: `${keyword} ${index}`,
    })),
  );
  const working = [...traits.abilities, ...spelt].filter(({ ability }) => worksIn(ability, object.zone));
  const scoresAlike = working.some(({ ability }) => ability.kind === 'rule' && ability.rule.kind === 'scoresAlike');
  return scoresAlike ? working.map((held) => ({ ...held, ability: onAnyScore(held.ability) })) : working;
}

function onAnyScore(ability: Ability): Ability {
  if (ability.kind !== 'triggered') return ability;
  const widened = (node: Node): Node => (node.kind === 'score' ? ({ ...node, how: undefined } as Node) : node);
  return { ...ability, on: rewrite(ability.on, widened), if: rewrite(ability.if, widened) };
}

/** The summed value of a keyword, or how many instances there are of one that has no value. */
export function keywordValue({ keywords }: Pick<Traits, 'keywords'>, name: KeywordName): number {
  let total = 0;
  for (const keyword of keywords) {
    if (keyword.kind === name) total += 'value' in keyword && typeof keyword.value === 'number' ? keyword.value : 1;
  }
  return total;
}

/** Whether an ability of an object works in the zone where the object is (365, 366). */
export function worksIn(ability: Ability, zone: string): boolean {
  return ability.zones ? ability.zones.includes(zone) : zone === 'board' || zone === 'legend';
}

/** Whether a triggered ability is a conquer, hold or play effect, or stands for a keyword (383.4). */
export function isNamedTrigger({ on, terms }: AbilityOf<'triggered'>, which: NamedTrigger): boolean {
  const isNamed = ({ what, subject }: Pattern): boolean =>
    which === 'play'
      ? what.kind === 'played' && subject?.kind === 'self'
      : what.kind === 'score' && (what.how ?? which) === which;
  return which === 'Deathknell' || which === 'Temporary' ? terms?.keyword === which : on.some(isNamed);
}
