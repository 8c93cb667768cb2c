import { ACTOR, AGENT, BEARER, SELF, SUBJECT } from '../../../core/language/builders';
import type { Amount, Pattern, Ref } from '../../language/dialect';
import type { Verb } from '../../language/patterns';
import { both, bound, each, inZone, is, not, numberOf, those } from '../../language/phrases';
import { mentions } from '../../language/searches';
import { saidOf, substitute, uses } from '../mentions';
import { type Antecedent, impliedPlayer } from './antecedents';
import type { Nature } from './natures';
import { A_SPELL } from './natures';

/** Those who take part in the event that a trigger or replacement answers, as later words speak of them. */

const ROLES = { player: ACTOR, agent: AGENT, subject: SUBJECT } as const;
type Role = keyof typeof ROLES;
const ROLE_NAMES = ['player', 'agent', 'subject'] as const;

/** A delayed trigger or a shield binds the roles afresh, and keeps those of the event that made it under these names. */
export const asEarlier = <T>(tree: T): T =>
  ROLE_NAMES.reduce((now, role) => substitute(now, ROLES[role], bound(`earlier ${role}`)), tree);

export const usesRoles = (tree: unknown): boolean =>
  Object.values(ROLES).some((role) => uses(tree, role) || uses(tree, asEarlier(role)));

const topicOf = (pattern: Pattern): Role | undefined =>
  // In "a spell causes you to discard ~", later words are about the card.
  pattern.what.verb === 'leave' && pattern.subject?.kind === 'self'
    ? 'subject'
    : ROLE_NAMES.find((role) => saidOf(pattern[role] ?? {}).topic);

function phraseOf(pattern: Pattern, role: Role): Ref | undefined {
  return (
    pattern[role] ??
    (role === 'agent' && ['target', 'activate'].includes(pattern.what.verb) ? each(inZone('stack')) : undefined)
  );
}

function asItIsLeft(nature: Nature, { what }: Pattern, role: Role): Nature {
  if (role !== 'subject') return nature;
  if (what.verb === 'cast') return { ...nature, isSpell: true };
  return what.verb === 'leave' || what.to === 'graveyard' ? { ...nature, isCard: true } : nature;
}

/** In "blocks or becomes blocked by a creature", the subject of the sentence is at one end of the event or the other. */
function mirrored(patterns: readonly Pattern[], topic: Ref, natureOf: (ref: Ref) => Nature): Antecedent[] {
  const own = topic.kind === 'self' ? SELF : BEARER;
  const base = { plural: false, event: patterns, isLost: topic.kind !== own.kind };
  const others = patterns.map((one) => (topicOf(one) === 'subject' ? one.agent : one.subject));
  const [other] = others;
  const ref: Ref = { kind: 'those', of: both(SUBJECT, AGENT), filter: not(is(own)) };
  const isObject = others.every((one) => one && natureOf(one).of === 'object');
  return [
    ...(other
      ? [{ ...base, ref, nature: natureOf(other), kind: other.kind, isAside: true, ...(!isObject && { isLost: true }) }]
      : []),
    { ...base, ref: own, nature: natureOf(topic), kind: topic.kind },
  ];
}

/** The subject of the sentence comes last, since "it" is likeliest to mean that. */
export function partiesTo(patterns: readonly Pattern[], natureOf: (ref: Ref) => Nature): Antecedent[] {
  const [first] = patterns;
  if (!first) return [];
  const main = topicOf(first);
  const topic = main && first[main];
  const isOneTopic = patterns.every((one) => one[topicOf(one) ?? 'subject']?.kind === topic?.kind);
  if (topic && isOneTopic && main !== 'player' && patterns.some((one) => topicOf(one) !== main))
    return mirrored(patterns, topic, natureOf);
  if (
    patterns.some(({ what }) => what.verb === 'activate') &&
    patterns.some(({ what }) => what.verb === 'cast') &&
    patterns.every(({ player }) => player?.kind === 'you')
  )
    return [{ ref: those(both(SUBJECT, AGENT), inZone('stack')), nature: A_SPELL, plural: false, event: patterns }];
  const isAboutObject = topic !== undefined && natureOf(topic).of === 'object';
  return ROLE_NAMES.toSorted((a, b) => Number(a === main) - Number(b === main)).flatMap((role) => {
    const phrases = patterns.map((one) => phraseOf(one, role));
    const phrase = phrases.find(Boolean);
    if (!phrase || phrases.every((one) => one?.kind === 'you')) return [];
    const nature = asItIsLeft(natureOf(phrase), first, role);
    const party: Antecedent = {
      ref: phrases.every((one) => one?.kind === 'self') ? SELF : ROLES[role],
      nature,
      kind: phrase.kind,
      plural: saidOf(phrase).plural ?? false,
      event: patterns,
      // In "cast a spell that targets ~", "it" could be either.
      isAside:
        nature.of !== 'player' && ((isAboutObject && role !== main) || (nature.isSpell && mentions(phrase, 'related'))),
      isLost: !phrases.every((one) => one && natureOf(one).of === nature.of),
    };
    return [...impliedPlayer(phrase, party), party];
  });
}

const WITH_AMOUNT: readonly Verb[] = [
  'deals',
  'dealt',
  'damage',
  'gainLife',
  'loseLife',
  'addCounters',
  'removeCounters',
  'create',
  'drawCards',
];

/** What "that many" would be: the event's own amount, or how many "one or more" came to. */
export function amountOfEvent(patterns: readonly Pattern[]): Amount | undefined {
  if (patterns.length > 0 && patterns.every(({ what }) => WITH_AMOUNT.includes(what.verb)))
    return { kind: 'remembered', name: 'amount' };
  const counted = ROLE_NAMES.find((role) => patterns.every((one) => saidOf(one[role] ?? {}).plural));
  return counted && patterns.length > 0 ? numberOf(ROLES[counted]) : undefined;
}
