import { counted } from '../../../core/describer/english';
import { type PlayerSetup, playersOf, setupsOf } from '../../draft';
import type { Edit } from '../../edit';
import type { Proposal } from '../meaning';
import { alreadyPlayed, doing, type Meaning, type Scene, setting } from '../meaning';
import type { Nouns } from '../nouns';
import { amount, number } from '../numbers';
import {
  after,
  and,
  anyOf,
  before,
  costing,
  keyword,
  lexicon,
  many,
  map,
  matching,
  maybe,
  optional,
  type Phrase,
  sequence,
} from '../phrase';

/** The lines that say how the players stand, and what is being played. */

type Standing = (player: string, scene: Scene) => Edit | readonly Edit[];

const setup =
  (fields: PlayerSetup): Standing =>
  (player) => ({ kind: 'player', player, setup: fields });

const TOTALS = {
  magic: {
    'life|hp': 'life',
    'cards in hand|cards left in hand|card left in hand|card in hand|other cards in hand|in hand|cards|hand': 'hand',
    'cards in library|card in library|in library|cards in deck|library|cards left|cards left in library|card left in library|cards left in deck':
      'deck',
  },
  riftbound: {
    'points|point|pts|score': 'points',
    xp: 'xp',
    'runes|rune|ready runes|runes ready|runes open|open runes|runes up|rune up|untapped runes': 'runes',
    'cards in hand|cards left in hand|card left in hand|card in hand|other cards in hand|in hand|cards|hand': 'hand',
    'cards in deck|card in deck|cards in main deck|in main deck|main deck|in deck|deck|cards left|cards left in deck|card left in deck':
      'deck',
  },
} as const;
const DOMAINS = {
  'fury|red': 'Fury',
  'calm|green': 'Calm',
  'mind|blue': 'Mind',
  'body|orange': 'Body',
  'chaos|purple': 'Chaos',
  'order|yellow': 'Order',
};

function ofMagic({ object }: Nouns): Phrase<Standing> {
  const pool = anyOf(
    map(matching(/^(\{\w\})+$/), ([symbols]) => symbols.toUpperCase()),
    map(matching(/^[wubrgc]+$/i), ([letters]) => letters.toUpperCase().replace(/./g, '{$&}')),
  );
  return anyOf<Standing>(
    map(
      keyword(
        'tapped out|no mana|no untapped lands|no lands untapped|no mana left|no mana open|no mana up|no open mana',
      ),
      () => setup({ mana: '' }),
    ),
    map(
      sequence(number, anyOf(keyword('poison'), keyword('energy'), keyword('experience')), maybe('counters|counter')),
      ([count, kind]) =>
        (player, { draft: { playerCounters = {} } }) =>
          setting(
            { playerCounters: { ...playerCounters, [player]: { ...playerCounters[player], [kind]: count } } },
            `${player} has ${counted(count, `${kind} counter`)}`,
          ),
    ),
    map(
      after(maybe('the'), keyword('monarch|monarchy')),
      () => (monarch) => setting({ monarch }, `${monarch} is the monarch`),
    ),
    map(
      after(maybe('the'), keyword('initiative')),
      () => (initiative) => setting({ initiative }, `${initiative} has the initiative`),
    ),
    map(anyOf(before(pool, keyword('floating|in pool|mana')), after(keyword('floating|floats'), pool)), (mana) =>
      setup({ mana }),
    ),
    map(
      sequence(maybe('taken'), number, maybe('commander damage|commander dmg|cmd dmg'), keyword('from'), object),
      ([, damage, named, , id]) =>
        (player, { draft, member }) =>
          !named && !member(id)?.marks.includes('commander')
            ? []
            : [
                { kind: 'restate', id, state: { commander: true } },
                setting({ format: 'commander' }, ''),
                {
                  kind: 'player',
                  player,
                  setup: { commanderDamage: { ...setupsOf(draft)[player]?.commanderDamage, [id]: damage } },
                },
              ],
    ),
  );
}

function runes(): Phrase<Standing> {
  const state = optional(lexicon({ 'ready|untapped|open': 'ready', 'exhausted|tapped': 'exhausted' } as const));
  const some = sequence(number, state, lexicon(DOMAINS), maybe('runes|rune'), state);
  return map(sequence(some, many(after(optional(and), some))), ([first, rest]) => (player, { draft }) => {
    const groups = [first, ...rest];
    const held = { ready: { ...setupsOf(draft)[player]?.ready }, exhausted: { ...setupsOf(draft)[player]?.exhausted } };
    for (const [count, before, domain, , after] of groups) held[before ?? after ?? 'ready'][domain] = count;
    return { kind: 'player', player, setup: held };
  });
}

/** `a has one` and `a has no…` count something else. */
const bareTotal: Phrase<number> = (words, at) =>
  /^\d/.test(words[at]?.text ?? '') || /^(at|on|to)$/.test(words[at - 1]?.text ?? '') ? number(words, at) : [];

/** The runes that a player has are those that have left a deck of twelve. */
const RUNE_DECK = 12;
const runeDeck: Phrase<Standing> = map(
  anyOf(
    before(
      number,
      sequence(
        maybe('runes|rune|cards'),
        maybe('left'),
        keyword('in rune deck|in their rune deck|in the rune deck|to channel'),
      ),
    ),
    after(sequence(keyword('rune deck'), maybe('has|is at')), before(number, maybe('left|runes|rune left|runes left'))),
    map(keyword('rune deck is empty|rune deck empty|empty rune deck|an empty rune deck'), () => 0),
  ),
  (left) => setup({ runes: Math.max(0, RUNE_DECK - left) }),
);

/** Said after their own plays, it is what those have left ready. */
const runesLeft: Phrase<Standing> = costing(
  -0.1,
  map(
    sequence(
      number,
      keyword('runes|rune'),
      keyword('left|ready|open|up|ready left|left ready|remaining'),
      maybe('and no energy|no energy'),
    ),
    ([left]) =>
      (player, { draft, hints }) => {
        const played =
          draft.steps?.flatMap((step) => ('play' in step && step.by === player ? hints(step.as ?? step.play) : [])) ??
          [];
        const [domain] = played.flatMap(({ domains = [] }) => domains);
        const runes = played.reduce((sum, { manaValue = 0 }) => sum + manaValue, left);
        return { kind: 'player', player, setup: domain ? { ready: { [domain]: runes } } : { runes } };
      },
  ),
);

/** `7 points of 8`. Another total may or may not count a card that raises it, so it is not read. */
const pointsOf: Phrase<Standing> = map(
  before(number, sequence(maybe('points|point|pts'), keyword('of 8|out of 8'), maybe('points'))),
  (points) => setup({ points }),
);

export function standingLines(nouns: Nouns): Phrase<Meaning> {
  const { player, possessor, draft } = nouns;
  const isMagic = draft.game === 'magic';
  const total = lexicon<string>(TOTALS[draft.game]);
  const standing = anyOf<Standing>(
    map(sequence(number, total), ([value, field]) => setup({ [field]: value })),
    map(sequence(total, maybe('is|has|total|total is|of|='), number, maybe('cards|card')), ([field, , value]) =>
      setup({ [field]: value }),
    ),
    costing(
      0.3,
      map(bareTotal, (value) => setup(isMagic ? { life: value } : { points: value })),
    ),
    map(anyOf(after(keyword('empty|an empty'), total), before(total, keyword('is empty|empty'))), (field) =>
      setup({ [field]: 0 }),
    ),
    map(
      after(keyword('storm|storm count|storm is|storm count is'), number),
      (played) => (player) => alreadyPlayed(player, played, draft),
    ),
    map(after(keyword('no'), total), (field) => setup({ [field]: 0 })),
    map(
      before(
        amount,
        sequence(
          maybe('other'),
          keyword('spells|spell|cards|card'),
          keyword(
            'before|before it|before that|earlier|earlier this turn|cast this turn|played this turn|cast before it|played before it',
          ),
        ),
      ),
      (played) => (player) => alreadyPlayed(player, played, draft),
    ),
    map(
      sequence(
        maybe('already'),
        keyword('played|cast|has played|has cast|has already played|has already cast'),
        amount,
        maybe('other'),
        keyword('cards|card|spells|spell'),
        maybe('this turn|already|earlier'),
      ),
      ([, , played]) =>
        (player) =>
          alreadyPlayed(player, played, draft),
    ),
    isMagic
      ? ofMagic(nouns)
      : anyOf(
          runes(),
          runeDeck,
          pointsOf,
          runesLeft,
          map(before(number, keyword('energy|energy floating')), (energy) => setup({ pool: { energy } })),
        ),
  );
  const is = maybe(
    'has|at|was at|was on|took|is at|is on|on|is|have|am at|with|starts with|had|is down to|down to|has got|controls|holds|holding',
    // Once there are steps, that is where they end, and not where they begin.
    ...(draft.steps?.length ? [] : ['went to|goes to']),
  );
  const formats = isMagic
    ? lexicon<Edit[]>({
        'commander|edh|commander game|format commander': [setting({ format: 'commander' }, 'Commander')],
        'two-headed giant|2hg|two headed giant': [
          { kind: 'seat', player: 'D' },
          setting({ format: 'two-headed giant' }, 'Two-Headed Giant: A and B against C and D'),
        ],
      })
    : lexicon<Edit[]>({
        '2v2|teams': [
          { kind: 'seat', player: 'D' },
          setting(
            {
              teams: [
                ['A', 'C'],
                ['B', 'D'],
              ],
            },
            'Teams: A and C against B and D',
          ),
        ],
      });
  const seats = lexicon({
    '3 players|three players': 'C',
    '4 players|four players|4 player|4p|pod|4 player pod|four player pod': 'D',
  });
  const one = sequence(possessor, is, standing, many(after(sequence(optional(and), is), standing)));
  const stated = (edits: readonly (Edit | readonly Edit[])[]): Proposal[] =>
    edits.some((one) => Array.isArray(one) && one.length === 0) ? [] : doing(...edits.flat());
  const score = anyOf(
    map(matching(/^(\d{1,3})[-:](\d{1,3})$/), ([, ...totals]) => totals.map(Number)),
    map(sequence(number, keyword('to'), number), ([first, , second]) => [first, second]),
    map(
      anyOf(
        before(bareTotal, keyword('all|each')),
        after(
          sequence(
            maybe('a and b|players'),
            keyword('both|are both|tied|both players|each player'),
            maybe('are|is'),
            keyword('at|on'),
          ),
          before(number, maybe('life|points')),
        ),
      ),
      (total) => [total, total],
    ),
  );
  /** The totals go by seat, unless the line says who is ahead. */
  const standingAt =
    (totals: readonly number[], leader?: string): Meaning =>
    (scene) =>
      doing(
        ...playersOf(draft)
          .slice(0, 2)
          .flatMap((name, seat) => {
            const total = leader ? (name === leader ? Math.max(...totals) : Math.min(...totals)) : totals[seat];
            return setup({ [isMagic ? 'life' : 'points']: total })(name, scene);
          }),
      );
  return anyOf<Meaning>(
    map(
      sequence(after(maybe('score|score is|life|life totals|points'), one), many(after(optional(and), one))),
      ([first, rest]) =>
        (scene) =>
          stated(
            [first, ...rest].flatMap(([player, , standing, more]) =>
              [standing, ...more].map((each) => each(player, scene)),
            ),
          ),
    ),
    map(
      sequence(formats, optional(seats)),
      ([edits, player]) =>
        () =>
          doing(...edits, ...(player ? [{ kind: 'seat', player } as const] : [])),
    ),
    map(
      sequence(
        maybe("score|score is|points|life|it's|life totals|life totals are"),
        score,
        optional(after(keyword('for|to'), player)),
      ),
      ([, totals, leader]) => standingAt(totals, leader),
    ),
    map(sequence(player, keyword('leads|is up|up|is ahead|is winning'), score), ([leader, , totals]) =>
      standingAt(totals, leader),
    ),
    map(seats, (player) => () => doing({ kind: 'seat', player })),
  );
}
