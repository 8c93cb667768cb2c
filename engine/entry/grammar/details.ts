import type { Announcement } from '../../core/scenario';
import { COLORS } from '../../magic/printed';
import { isPlainWord } from '../names/echoes';
import { namedChoice } from './board/states';
import { boost } from './grants';
import { ANY_COST, type NamedCard } from './meaning';
import { aimedAt, aKeyword, aTrigger, type Nouns, SELF } from './nouns';
import { might, number, ordinal } from './numbers';
import { paid, payment } from './paying';
import {
  after,
  and,
  anyOf,
  before,
  clauses,
  costing,
  keyword,
  lexicon,
  many,
  map,
  matching,
  maybe,
  only,
  optional,
  type Phrase,
  sequence,
  series,
  verb,
} from './phrase';
import type { Zone } from './places';

/** What can be said of a card or ability as it goes on the stack: `on poro`, `to left`, `x=3`, `in response`. */
export interface Details extends Pick<Announcement, 'targets' | 'to' | 'x' | 'mode' | 'hold'> {
  readonly isResponse?: boolean;
  /** It answers the trigger of the last card played, and so comes once that card has resolved. */
  readonly awaitsTrigger?: boolean;
  /** It answers the last card played, but comes once a trigger above that has resolved. */
  readonly followsTrigger?: boolean;
  /** An alternative or added cost, by the word for it in the card's text. */
  readonly way?: string;
  /** It was said with `using`, and so need not be a word of the card. */
  readonly isWayNamed?: boolean;
  /** A word of the mode that was chosen. */
  readonly modeWord?: string;
  /** How often a commander has been cast before. */
  readonly casts?: number;
  /** The optional cost that it was played without. */
  readonly declines?: string;
  /** It was the player's n-th card of the turn. */
  readonly nth?: number;
  /** What is `chosen` is chosen for a trigger. */
  readonly isOfTrigger?: boolean;
  /** Life was paid, as an alternative cost or for Phyrexian mana. `x` may say how much. */
  readonly paysLife?: boolean;
  readonly pay?: readonly string[];
  /** Chosen, and perhaps not as targets. */
  readonly chosen?: readonly string[];
  /** Given up to pay for it, and the zone that each must be in. */
  readonly spent?: readonly (readonly [id: string, zone?: Zone])[];
  /** What is spent goes back to its owner's hand. */
  readonly isReturned?: boolean;
  /** The mana that was spent on it, as letters. */
  readonly colors?: string;
  readonly named?: readonly string[];
  /** The card that its search finds. */
  readonly found?: NamedCard;
  readonly from?: Zone;
  /** It comes once the last step has resolved. */
  readonly isLater?: boolean;
  /** The player in whose turn it is said to be played. */
  readonly turn?: string;
  /** How much goes to each target. */
  readonly divide?: Readonly<Record<string, number>>;
  /** It is told as something that happened before the matter in dispute. */
  readonly when?: 'this turn' | 'last turn';
}

const WAYS = {
  'kicked|kicking it': 'kicker',
  overloaded: 'overload',
  evoked: 'evoke',
  dashed: 'dash',
  bestowed: 'bestow',
  entwined: 'entwine',
  bargained: 'bargain',
  'flashed back': 'flashback',
  'face down|facedown|morphed': 'morph',
  accelerated: 'accelerate',
  'repeated|repeating|repeating it|twice|with both halves|with both hits|both halves|both hits': 'repeat',
  'with evidence|collecting evidence|with the gift|with gift|promising the gift': 'cost',
  'for free|free|pitching|pitched|pitching a card|by pitching': 'free',
  'spending the buff|spending a buff|spending its buff': 'cost',
};
/** What a card's effect does to an object that is chosen for it. */
const DOINGS =
  'buffing|stunning|readying|bouncing|destroying|banishing|blinking|pinging|stealing|pumping|protecting|saving|untapping|fighting|reanimating|pulling|swapping with|matching|to buff|to ready|to destroy|to exile|to ping';
export const LAST_PLAYED = 'the last card played';

const inResponse: Phrase<Details> = map(
  keyword(
    'in response|in resp|in reaction|in response to that|in response to it|as a response|as a reaction',
    'responding',
  ),
  () => ({ isResponse: true }),
);

/** Followed by `to`, it says what is answered, and not what is aimed at. */
export const response: Phrase<Details> = (words, at) =>
  inResponse(words, at).filter(({ next }) => words[next]?.text !== 'to');

export const inTurnOf = ({ possessor }: Nouns): Phrase<Details> =>
  map(
    sequence(
      keyword('on|in|during'),
      anyOf(
        map(keyword('own|their|his|her'), () => SELF),
        possessor,
      ),
      maybe('own'),
      keyword('turn'),
    ),
    ([, turn]) => ({ turn }),
  );

export const earlier: Phrase<NonNullable<Details['when']>> = lexicon({
  'this turn|earlier|earlier this turn|before that|first this turn': 'this turn',
  'last turn|a turn ago|on an earlier turn|turns ago|previous turn|the turn before': 'last turn',
} as const);

const color = after(
  sequence(maybe('for|giving|giving it|to give|to give it|with'), maybe('pro|prot|protection|protection from')),
  anyOf(...COLORS.map((one) => keyword(one))),
);

export function detailsOf(nouns: Nouns): Phrase<Details> {
  const { objects, object, draft } = nouns;
  const targets = aimedAt(nouns);
  const trigger = aTrigger(nouns);
  const twice = anyOf(
    after(
      keyword(
        'both on|both at|both to|twice on|both hits on|with both on|with both hits on|both times on|both hits at|both halves on',
      ),
      object,
    ),
    before(after(keyword('on|picks|choosing|targeting'), object), keyword('twice|both times')),
  );
  const share = map(
    sequence(number, maybe('damage|dmg'), keyword('on|to|at'), anyOf(object, nouns.player)),
    ([amount, , , id]) => [id, amount] as const,
  );
  const waits = anyOf<unknown>(
    sequence(maybe('with|w|while'), trigger, maybe('is'), keyword('on the stack|on stack|on the chain|on chain')),
    sequence(keyword('in response to|in resp to|responding to'), trigger),
    sequence(keyword('before'), trigger, keyword('resolves')),
    sequence(keyword('with|while'), trigger, maybe('is'), keyword('up|pending|waiting')),
  );
  const x = anyOf(
    map(matching(/^x=(\d{1,4})$/i), ([, digits]) => Number(digits)),
    after(keyword('x|for|paying|x =|x is|x equals|x of'), before(number, maybe('damage|dmg'))),
  );
  const word = only(
    map(matching(/^\p{L}[\p{L}-]{2,}$/u), ([word]) => word.toLowerCase()),
    (one) => !isPlainWord(one),
  );
  const extraCost = map(sequence(maybe('additional|extra|alternate|alternative|alt'), keyword('cost')), () => ANY_COST);
  const way = anyOf(before(word, maybe('cost|paid|once')), extraCost);
  const paying = keyword('with|w|paying|pays|paid|via|for|and pays|by');
  const modes = sequence(ordinal, many(after(optional(and), ordinal)));
  const spent = (zone: Zone | undefined, ...verbs: [string, ...string[]]): Phrase<Details> =>
    map(after(sequence(maybe('by'), keyword(...verbs)), objects), (ids) => ({
      spent: ids.map((id) => [id, zone] as const),
    }));
  return clauses<Details>(
    map(
      after(
        keyword(
          'on|targeting|at|onto|against|to kill|killing|hitting|picks|to stun|to save|to bounce|to pump',
          'aimed at|countering|to counter|to|and targets|targets|kills|and kills|and bounces|and counters|and hits',
        ),
        targets,
      ),
      (targets) => ({ targets }),
    ),
    map(
      after(
        keyword('choosing|picking|copying|putting in|and puts in|and chooses|getting|returning|taking', DOINGS),
        targets,
      ),
      (chosen) => ({
        chosen,
      }),
    ),
    costing(
      0.3,
      map(after(anyOf(after(and, affects), boost(nouns)), after(maybe('to|on'), targets)), (chosen) => ({ chosen })),
    ),
    map(after(keyword('naming|calling|choosing|and names'), namedChoice(nouns)), (name) => ({
      named: [name],
    })),
    costing(
      -0.3,
      map(after(maybe('to|at|into|in|back to|moving it to|move to'), nouns.location), (to) => ({
        to,
      })),
    ),
    costing(
      -0.2,
      map(sequence(keyword('moving|moves|and moves'), objects, keyword('to'), nouns.location), ([, targets, , to]) => ({
        targets,
        to,
      })),
    ),
    map(after(maybe('with|w|for|where'), x), (x) => ({ x })),
    map(after(sequence(maybe('choosing|with'), keyword('mode|modes')), modes), ([first, rest]) => ({
      mode: rest.length > 0 ? [first, ...rest] : first,
    })),
    map(sequence(maybe('choosing|with|on'), maybe('the'), word, keyword('mode')), ([, , modeWord]) => ({ modeWord })),
    response,
    map(
      sequence(
        keyword('after|once'),
        anyOf<unknown>(trigger, aKeyword(nouns)),
        keyword('resolves|has resolved|resolved'),
      ),
      () => ({ followsTrigger: true }),
    ),
    map(
      sequence(
        maybe('with|while'),
        anyOf<unknown>(nouns.entered, keyword("it's|that's")),
        maybe('is'),
        keyword('on the stack|on stack|on the chain|on chain'),
      ),
      () => ({ isResponse: true }),
    ),
    map(
      sequence(keyword('before'), nouns.entered, keyword('goes|dies|leaves|resolves|finishes|is sacrificed|is sacced')),
      () => ({ isResponse: true }),
    ),
    map(waits, () => ({ isResponse: true, awaitsTrigger: true })),
    map(after(keyword('in response to|in resp to'), nouns.entered), () => ({ isResponse: true })),
    costing(-0.1, paid),
    costing(
      -0.5,
      map(sequence(payment, and, number, keyword('life')), () => ({ paysLife: true })),
    ),
    map(
      sequence(keyword('paying|pays|for|with|by paying|and pays'), maybe('the'), optional(number), keyword('life')),
      ([, , x]) => ({ ...(x !== undefined && { x }), paysLife: true }),
    ),
    map(
      sequence(
        maybe('as|is|was'),
        anyOf<unknown>(maybe('the|their'), nouns.possessor),
        anyOf(costing(-0.3, lexicon({ first: 1 })), lexicon({ second: 2, 'third|3rd': 3, 'fourth|4th': 4 })),
        keyword('card|spell'),
        optional(sequence(optional(nouns.player), keyword('plays|played|casts|cast'))),
        maybe('this turn|of the turn'),
      ),
      ([, , nth]) => ({ nth }),
    ),
    map(after(keyword('bargains|bargaining'), objects), (ids) => ({
      way: 'bargain',
      spent: ids.map((id) => [id] as const),
    })),
    map(series(share), (shares) => ({ targets: shares.map(([id]) => id), divide: Object.fromEntries(shares) })),
    costing(
      0.7,
      map(after(keyword('for'), nouns.entered), (id) => ({ targets: [id] })),
    ),
    map(twice, (id) => ({ targets: [id, id] })),
    map(sequence(object, keyword('against'), object), ([one, , other]) => ({ targets: [one, other] })),
    map(
      sequence(maybe('for the|the'), lexicon({ second: 1, 'third|3rd': 2, 'fourth|4th': 3 }), keyword('time')),
      ([, casts]) => ({ casts }),
    ),
    map(keyword('from the zone|from zone'), (): Details => ({ from: 'command' })),
    map(
      anyOf(
        before(targets, keyword('is the target|are the targets|as the target|as target')),
        after(keyword('target is|the target is|targets are'), targets),
      ),
      (targets) => ({ targets }),
    ),
    map(sequence(maybe('all'), ordinal, keyword('hits|times'), keyword('on|to|at'), object), ([, count, , , id]) => ({
      targets: Array(Math.min(count, 12)).fill(id),
    })),
    map(sequence(maybe('on|to'), objects, keyword('both times')), ([, ids]) => ({ targets: [...ids, ...ids] })),
    map(after(keyword('on|targeting|at|countering'), trigger), (id) => ({
      targets: [id ?? LAST_PLAYED],
      isResponse: true,
      awaitsTrigger: true,
    })),
    map(sequence(trigger, keyword('on|at|to|targets|targeting|hits'), targets), ([, , chosen]) => ({
      chosen,
      isOfTrigger: true,
    })),
    map(
      keyword(
        'before damage|before blocks|before blockers|after attacks|after blocks|after blockers|during combat|in combat|in the showdown|in showdown',
        'away|tapping out|colored mana|coloured mana|precombat|from there|in|main phase|in main phase|as first card|as their first card',
      ),
      () => ({}),
    ),
    map(
      keyword('after|afterwards|after that|after it resolves|after that resolves|once it resolves|once that resolves'),
      () => ({ isLater: true }),
    ),
    map(earlier, (when) => ({ when })),
    // The size that it comes to is for the engine to say.
    costing(
      -0.1,
      map(after(keyword('to|down to|up to|making it'), anyOf<unknown>(might, matching(/^\d+\/\d+$/))), () => ({})),
    ),
    inTurnOf(nouns),
    map(
      keyword('hold|holding priority|and holds priority|on the stack|is on the stack|on the chain|is on the chain'),
      () => ({ hold: true }),
    ),
    map(after(keyword('using'), word), (way) => ({ way, isWayNamed: true })),
    map(after(sequence(paying, maybe('its|the|an')), way), (way) => ({ way })),
    costing(
      0.2,
      map(anyOf(lexicon(WAYS), costing(0.3, before(word, maybe('once')))), (way) => ({ way })),
    ),
    map(
      anyOf(
        after(
          sequence(
            keyword("without|no|not|doesn't|does not|didn't|skipping"),
            maybe('paying|pay|using|use|paying for|pay for'),
            maybe('the|its'),
          ),
          anyOf(
            only(word, (one) => !/^(pay|using)/.test(one)),
            extraCost,
          ),
        ),

        lexicon({ unkicked: 'kicker' }),
      ),
      (declines) => ({ declines }),
    ),
    map(
      sequence(
        keyword('from|off|out of'),
        anyOf<unknown>(maybe('the|their|own|their own'), nouns.possessor),
        nouns.zone,
      ),
      ([, , from]) => ({ from }),
    ),
    spent(undefined, 'sacrificing', 'saccing', 'sacing', 'sac', 'spending'),
    spent('hand', 'discarding', 'and discards', 'and pitches', 'pitching', 'pitch', 'pitches', 'exiling from hand'),
    ...(draft.game === 'magic'
      ? [
          costing(
            0.2,
            map(
              after(
                keyword('with|w|paying with|tapping|off|using|through|via'),
                before(objects, maybe('mana|colored mana|coloured mana')),
              ),
              (pay) => ({
                pay,
              }),
            ),
          ),
          map(
            after(sequence(keyword('for|getting|finding|fetching|to get|to find|to fetch'), maybe('a|an')), nouns.card),
            (found) => ({ found }),
          ),
          costing(
            -0.4,
            map(spent(undefined, 'returning', 'bouncing', 'picking up'), (said) => ({ ...said, isReturned: true })),
          ),
          spent('graveyard', 'exiling', 'delving'),
          costing(
            0.1,
            map(after(keyword('exiling'), objects), (chosen) => ({ chosen })),
          ),
          map(after(maybe('gives|and gives'), color), (name) => ({ named: [name] })),
          costing(
            0.2,
            map(
              after(keyword('on|for'), anyOf(...[...COLORS, 'odd', 'even'].map((word) => keyword(word)))),
              (name) => ({ named: [name] }),
            ),
          ),
        ]
      : [
          costing(
            0.4,
            map(after(keyword('with|w'), objects), (targets) => ({ targets })),
          ),
        ]),
  );
}

/** What a card does to its target. */
export const affects: Phrase<unknown> = verb(
  'counter|kill|target|choose|destroy|exile|bounce|hit|stun|pump|save|steal|blink|flicker|protect|give|ping|shoot|burn',
  'blow up|remove|tap|untap|copy|reanimate|return|banish|buff|ready|shrink|answer|move|take|finish off|deal with',
);

/** `kills bears with`, `gives it pro red using`: what was done, before the card that did it. */
export function byMeansOf({ targets }: Nouns): Phrase<Details> {
  return map(
    sequence(affects, targets, optional(color), optional(response), keyword('with|w|using')),
    ([, targets, name, when]) => ({
      ...when,
      targets,
      ...(name && { named: [name] }),
    }),
  );
}
