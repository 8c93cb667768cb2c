import type { Unread } from '../../../core/language/abilities';
import { OTHER, SELF, YOU } from '../../../core/language/builders';
import { ruleEffect, workingIn } from '../../language/abilities';
import type { Ability, Condition, Pattern } from '../../language/dialect';
import { enters, on, type Verb } from '../../language/patterns';
import { each, ZONES, type Zone } from '../../language/phrases';

import { EVERY_VERB, verbsIn, zonesOf } from './cues';

/**
 * What can still be said of a paragraph that was not understood: where it works, and which events it
 * could bear on. Each frame errs towards its mattering, and text that fits none matters always.
 */

const anyOf = (verbs: readonly Verb[]): Pattern[] => [...new Set(verbs)].map((verb) => on(verb));

const OWN_CAST: Pattern = on('cast', { subject: SELF });
const COMBAT: readonly Verb[] = ['attack', 'block', 'unblocked'];
const IN_LIBRARY: Condition = { kind: 'matches', ref: SELF, filter: { kind: 'zone', zone: 'library' } };

/** Keywords that are not worked out, and that do nothing unless their card is cast or leaves its zone. */
const CASTING_KEYWORD =
  /^(cascade|fuse|assist|cipher|cleave|awaken|emerge|escalate|conspire|prowl|miracle|spree|tiered|gift|mutate|sneak|web-slinging|freerunning|harmonize|demonstrate|epic|ripple|gravestorm|paradigm|kicker|flashback|escape|buyback|madness|morph|evoke|entwine|squad|compleated|companion|encore|hidden agenda|augment|\w+ offering|\w*cycling)\b(?! (costs|abilities))/i;
const ENTERING_KEYWORD =
  /^(amplify|tribute|hideaway|devour|bloodthirst|backup|ravenous|modular|read ahead|champion|partner with)\b/i;

const OWN_COST =
  /^(~ costs|As an additional cost to cast ~|Cast ~ only|Spend only|~ can't be countered|You can't cast ~)|^[^.]*(may cast ~|rather than pay ~'s mana cost|~ costs )/;
const COMBAT_RULE =
  /\b(can't|can|must|may) (only )?(attack|block|be blocked)|\b(attacks?|blocks?) each combat|^You may exert ~ as it attacks/;
const CASTING_RULE = /\bcosts? .* to (cast|activate)\b|\b(can't|may|can) (only )?(be )?(cast|play|activate|spend)/;
const CHANGES = /\b(gets?|ha(s|ve)|gains?|loses?|is|are|becomes?)\b/;
/** It may define the card's colors, subtypes or size, and so work in every zone (604.3). */
const DEFINING =
  /^~('s (power|toughness)[^,]* (is|are) | is (also )?(?!attacking|blocking|tapped))|^(Changeling|Devoid)/;

/** An ability that gives its own card one of these is of use only on the stack, and works there (113.6, 113.6e). */
export const SPELL_KEYWORDS = ['flash', 'cascade', 'storm', 'convoke', 'delve', 'improvise'] as const;
const OF_ITS_SPELL = new RegExp(`~ has (${SPELL_KEYWORDS.join('|')})\\b`);

/** An ability works on the battlefield unless it says otherwise. One for the command zone has its own condition for where. */
export const zoned = <T extends Ability>(zones: readonly Zone[] | undefined, ability: T): T =>
  zones && zones.join() !== 'battlefield'
    ? workingIn(zones.join() === 'command' ? ['command', 'battlefield'] : zones, ability)
    : ability;

function framed(words: Unread, zones: readonly Zone[], events: readonly Pattern[]): Ability {
  return workingIn(zones, ruleEffect({ kind: 'unclear', on: events, words }));
}

/** A trigger whose event is not understood. One that starts with "when" may be watching for a state. */
export function unreadTrigger(text: string, words: Unread): Ability[] {
  const zones = zonesOf(text, ['battlefield']);
  const [, event = text] =
    /^(.*?), (?:if |you |it |~ |each |that |put |draw |create |return |destroy |exile |target |sacrifice |tap |untap )/.exec(
      text,
    ) ?? [];
  const verbs = verbsIn(event);
  const mayBeState =
    (verbs.length === 0 && /^When /.test(text)) ||
    /^When(ever)? (you|an opponent|a player|there|no|~|~'s \w+|the chosen player) (controls?|have|has|are|is|'s)/.test(
      text,
    );
  return [mayBeState ? workingIn(zones, words) : framed(words, zones, anyOf(verbs.length > 0 ? verbs : EVERY_VERB))];
}

interface Static {
  readonly text: string;
  readonly isOneSentence: boolean;
  /** The clause that says what it does, without its conditions. */
  readonly main: string;
  /** It changes the rules, and no object. */
  readonly isRule: boolean;
}

/** A shape of static ability that can matter only at certain events. */
interface Frame {
  fits(words: Static): boolean;
  /** Where it works, if not where its words suggest. */
  readonly zones?: readonly Zone[];
  events(words: Static): Pattern[];
}

const foreseenIn = (text: string): Verb[] =>
  verbsIn((/^If (.*? would .*?), /.exec(text) ?? /^(Prevent all .*damage)/.exec(text))?.[1] ?? '');

/** The first that fits is taken. */
const FRAMES: readonly Frame[] = [
  {
    // A card is spliced from its owner's hand onto another spell (702.47a).
    fits: ({ text }) => /^Splice onto /.test(text),
    zones: ['hand'],
    events: () => [on('cast', { player: YOU, subject: each(OTHER) })],
  },
  {
    fits: ({ text }) => CASTING_KEYWORD.test(text),
    zones: ZONES,
    events: () => [OWN_CAST, on('leave', { subject: SELF }), on('draw', { subject: YOU }, { while: IN_LIBRARY })],
  },
  {
    fits: ({ text }) => ENTERING_KEYWORD.test(text),
    zones: ZONES,
    events: () => [on('leave', { subject: SELF }), enters(SELF)],
  },
  {
    fits: ({ text }) => /^(Banding|Bands with|Enlist|Myriad)\b[^,]*$/.test(text),
    events: () => anyOf([...COMBAT, 'perform']),
  },
  {
    fits: ({ text }) => OWN_COST.test(text),
    zones: ZONES,
    events: () => [OWN_CAST, on('counter', { subject: SELF }), enters(SELF)],
  },
  {
    fits: ({ text, isOneSentence }) =>
      isOneSentence &&
      /^([^,]*, )?(As ~ enters|~ enters)|^If ~ [^,]*, it enters/.test(text) &&
      !/choose|copy|becomes|note|and (doesn't|can't)/.test(text),
    events: () => [enters(SELF)],
  },
  {
    fits: ({ main, isRule }) => isRule && COMBAT_RULE.test(main),
    events: ({ main }) => anyOf([...COMBAT, ...verbsIn(main)]),
  },
  {
    fits: ({ text, isRule }) => isRule && CASTING_RULE.test(text),
    events: ({ text, main }) => [
      ...anyOf(['cast', 'activate', ...verbsIn(/can't be countered/.test(text) ? text : main)]),
      on('arrive', {}, { how: 'play' }),
    ],
  },
  {
    fits: ({ text, isOneSentence }) => isOneSentence && /^If [^,]* for [^,]*mana[^,]*, /.test(text),
    events: () => anyOf(['addMana']),
  },
  {
    fits: ({ text, isOneSentence }) => isOneSentence && foreseenIn(text).length > 0,
    events: ({ text }) => anyOf(foreseenIn(text)),
  },
];

function staticOf(text: string): Static {
  const isOneSentence = !/\. \S/.test(text);
  const [main = ''] = text
    .replace(/^(As long as|During|If) [^,]*, /, '')
    .split(/ (?:unless|as long as|if|except|by|for each|that|with|as though)\b|, where/);
  const isRule = isOneSentence && !CHANGES.test(main) && !/ and (gets?|ha(s|ve)|is|are|loses?) |ha(s|ve) "/.test(text);
  return { text, isOneSentence, main, isRule };
}

/** A static ability or a keyword. */
export function unreadStatic(text: string, words: Unread): Ability[] {
  if (/^Equip\b(?! (costs|abilities))/.test(text)) return [{ kind: 'activated', costs: [], effect: words }];
  const zones = DEFINING.test(text)
    ? ZONES
    : zonesOf(text, OF_ITS_SPELL.test(text) ? ['battlefield', 'stack'] : ['battlefield']);
  const parts = staticOf(text);
  const frame = FRAMES.find(({ fits }) => fits(parts));
  if (frame) return [framed(words, frame.zones ?? zones, frame.events(parts))];
  // Off the battlefield, its values and its keywords matter only when something reaches for the card.
  return [workingIn(zones, words), framed(words, ZONES, [OWN_CAST, on('target', { subject: SELF }), enters(SELF)])];
}
