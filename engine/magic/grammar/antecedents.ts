import { ACTOR, AGENT, OTHER, SELF, SUBJECT } from '../../core/language/builders';
import { mentions } from '../../core/language/tree';
import type { Action, Pattern, Ref } from '../language/dialect';
import { both, controllerOf, ownerOf } from '../language/phrases';
import type { Sense } from './mentions';

/** Something that a later pronoun could stand for. */
export interface Antecedent {
  readonly at: number;
  /** How later words refer to it. */
  readonly ref: Ref;
  /** The phrase that brought it in, which says what sort of thing it is. */
  readonly phrase: unknown;
  readonly of: Sense['of'];
  /** Left out where it could be one or several. */
  readonly plural?: boolean;
  /** The kind of instruction that acts on it. */
  readonly from?: Action['kind'];
  /** The instructions that name it directly. */
  readonly holders: readonly object[];
  /** Within these, it is gone through one at a time. */
  readonly spread?: readonly object[];
  /** Only a noun can pick it out, not "it": it is the other party to an event. */
  readonly secondary?: boolean;
  readonly isPile?: boolean;
}

const PLAYER_KINDS: readonly string[] = [
  'players',
  'opponents',
  'you',
  'turnPlayer',
  'defendingPlayer',
  'chosenPlayer',
  'monarch',
  'controllerOf',
  'ownerOf',
];

export function sortOfRef(ref: Ref): Sense['of'] {
  if (ref.kind === 'target' || ref.kind === 'chosen') return sortOfRef(ref.among);
  if (ref.kind === 'bearer') return 'either';
  if (ref.kind !== 'both') return PLAYER_KINDS.includes(ref.kind) ? 'player' : 'object';
  const [only = 'either', ...others] = new Set(ref.of.map(sortOfRef));
  return others.length === 0 ? only : 'either';
}

/** The words of a description that say what it is, and not what it is next to. */
function ownWords(phrase: unknown): string {
  return (
    JSON.stringify(phrase, (field, value: unknown) =>
      ['ref', 'with', 'than', 'players', 'pattern'].includes(field) ? undefined : value,
    ) ?? ''
  );
}

export function answersTo({ phrase, ref }: Antecedent, noun: string): boolean {
  const words = ownWords(phrase);
  const isSpell = words.includes('"stack"') || words === '{}';
  if (noun === 'spell') return isSpell || ref.kind === 'self';
  if (noun === 'token') return /"(create|token)"/.test(words);
  if (noun === 'card' || noun === 'source') return true;
  if (isSpell) return false;
  return (
    noun === 'permanent' ||
    words.includes(`"${noun}"`) ||
    !words.includes('"kind":"type"') ||
    words.includes('"not"') ||
    words.includes('"create"')
  );
}

/** "A creature an opponent controls" also brings in that player. */
export function impliedPlayer({ ref, phrase, at, plural }: Antecedent): Antecedent[] {
  const [, relation] =
    /"(controlledBy|ownedBy)","players":\{"kind":"(?:opponents|players)"\}/.exec(JSON.stringify(phrase) ?? '') ?? [];
  if (!relation || plural) return [];
  return [
    {
      at: at + 0.1,
      ref: relation === 'ownedBy' ? ownerOf(ref) : controllerOf(ref),
      phrase: undefined,
      of: 'player',
      plural: false,
      holders: [],
    },
  ];
}

const ROLES = { subject: SUBJECT, agent: AGENT, player: ACTOR } as const;
const DOERS: readonly string[] = ['attack', 'block', 'blocks'];

/** The parties to the event that a trigger or replacement answers. "It" is whichever the sentence was about. */
export function partiesTo(patterns: readonly Pattern[], at: number, plural: boolean): Antecedent[] {
  const [first] = patterns;
  if (!first) return [];
  const base = { at, holders: [], plural: plural ? undefined : false };
  const isSelf =
    (role: 'subject' | 'agent') =>
    (pattern: Pattern): boolean =>
      pattern[role]?.kind === 'self';
  if (
    patterns.length > 1 &&
    patterns.every((one) => isSelf('subject')(one) || isSelf('agent')(one)) &&
    !patterns.every(isSelf('subject')) &&
    !patterns.every(isSelf('agent'))
  ) {
    const others = patterns.map((one) => (isSelf('subject')(one) ? one.agent : one.subject));
    const other: Antecedent[] = others.every(Boolean)
      ? [
          {
            ...base,
            ref: { kind: 'those', of: both(SUBJECT, AGENT), filter: OTHER },
            phrase: others[0],
            of: 'object',
            secondary: true,
          },
        ]
      : [];
    return [...other, { ...base, ref: SELF, phrase: SELF, of: 'object' }];
  }
  const main =
    DOERS.includes(first.what.verb) || (first.what.verb === 'damage' && first.agent)
      ? first.subject?.kind === 'self' || (first.subject?.kind === 'bearer' && first.what.verb === 'block')
        ? 'subject'
        : 'agent'
      : 'subject';
  return (['player', 'agent', 'subject'] as const)
    .toSorted((a, b) => Number(a === main) - Number(b === main))
    .flatMap((role) => {
      const phrase =
        first[role] ??
        (role === 'agent' && first.what.verb === 'target'
          ? ({ kind: 'each', filter: { kind: 'zone', zone: 'stack' } } as const)
          : undefined);
      if (!phrase || phrase.kind === 'you' || !(patterns.every((one) => one[role]) || !first[role])) return [];
      const of = sortOfRef(phrase);
      // In "cast a spell that targets ~", "it" could be either.
      const secondary =
        (role !== main && of === 'object') ||
        (first.what.verb === 'cast' && phrase.kind !== 'self' && mentions(phrase, 'related'));
      const isOwn = patterns.every((one) => one[role]?.kind === 'self');
      const party: Antecedent = { ...base, ref: isOwn ? SELF : ROLES[role], phrase, of, secondary };
      return [...impliedPlayer(party).map((one) => ({ ...one, at })), party];
    });
}
