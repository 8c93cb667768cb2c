import type { Draft } from '../../draft';
import { says } from '../../names/hints';
import { VOCABULARY } from '../../vocabulary';
import type { State } from '../meaning';
import type { Nouns } from '../nouns';
import { amount, number } from '../numbers';
import {
  after,
  anyOf,
  before,
  branch,
  costing,
  keyword,
  lexicon,
  map,
  matching,
  maybe,
  optional,
  type Phrase,
  sequence,
  shared,
  unbroken,
} from '../phrase';
import { creatureTypeOf } from '../stand-in';

/** What can be said of an object as it stands. */

const SYNONYMS: Readonly<Record<string, readonly string[]>> = {
  enteredThisTurn: ['new', 'summoning sick', 'with summoning sickness'],
  faceDown: ['facedown', 'face-down', 'morphed'],
  transformed: ['flipped', 'back face'],
  exhausted: ['tapped'],
  buffed: ['with a buff', 'with buff', 'has a buff', 'buff'],
  token: ['tokens'],
};
/** These follow the card. Before it, they would be the verb of a play. */
const JUST_PLAYED =
  'just played|just cast|played this turn|cast this turn|entered this turn|came in this turn|cast earlier this turn|played earlier this turn|warped in|warped in this turn';
const USUAL = {
  magic: { untapped: { tapped: false }, 'not animated|unanimated|not crewed|uncrewed': {} },
  riftbound: { 'ready|untapped': { exhausted: false } },
};

export function statuses({ game }: Draft): Phrase<State> {
  const flags = VOCABULARY[game].statuses.map(({ flag, word }) =>
    map(keyword(word, ...(SYNONYMS[flag] ?? [])), (): State => ({ [flag]: true })),
  );
  const unset = VOCABULARY[game].statuses.map(({ flag, word }) =>
    map(keyword(`not ${word}`), (): State => ({ [flag]: false })),
  );
  return shared(anyOf(...flags, ...unset, costing(0.6, lexicon<State>(USUAL[game]))));
}

export function combatRoles({ game }: Draft): Phrase<State> {
  return anyOf(
    ...VOCABULARY[game].combatRoles.map(({ role, word }) =>
      map(keyword(word, role, ...(role === 'defender' ? ['defends|defend'] : [])), () => ({ combat: role })),
    ),
  );
}

/** `2 +1/+1 counters`, `a shield counter`, `3 loyalty`. */
export const counters: Phrase<Record<string, number>> = (() => {
  const noun = keyword('counters|counter|ctrs|ctr');
  const size = anyOf(
    map(matching(/^[+-]\d\/[+-]\d$/), ([text]) => text),
    (words, at) =>
      /^c/.test(words[at + 1]?.text ?? '') ? map(matching(/^[+-]1$/), ([text]) => `${text}/${text}`)(words, at) : [],
  );
  // Any word can name a kind of counter, so there the noun must be typed in full.
  const named = map(matching(/^\p{L}{2,}$/u), ([word]) => word.toLowerCase());
  const kind = anyOf(
    before(anyOf(size, keyword('loyalty'), keyword('lore'), keyword('defense')), optional(noun)),
    costing(0.5, before(named, matching(/^counters?$/i))),
    costing(
      0.5,
      map(matching(/^(burden|charge|time|ice|stun|oil)$/i), ([word]) => word.toLowerCase()),
    ),
  );
  return shared(
    anyOf(
      branch(sequence(optional(amount), kind), ([count = 1, name]) =>
        /^(an?|with|no|one|two|three|has|many|most|the)$/.test(name) ? [] : [{ value: { [name]: count } }],
      ),
      map(sequence(keyword('loyalty'), number), ([name, count]) => ({ [name]: count })),
      map(after(keyword('chapter|on chapter|at chapter|ch'), number), (lore) => ({ lore })),
    ),
  );
})();

/** `on 1`, which is counters only for a card that uses them. */
export const BARE_NUMBER = 'number';
/** Counters whose kind the line leaves to the card: `with 2 counters`. */
export const UNNAMED_COUNTER = 'unnamed';

const having = maybe('with|and|has|at|on');
const marked = maybe('on it|already on it|marked|marked on it|already');
const unnamed = anyOf<Record<string, number>>(
  map(after(having, before(amount, keyword('counters|counter'))), (count) => ({ [UNNAMED_COUNTER]: count })),
  // After a comma, `at 20` is a player's total.
  unbroken(map(after(keyword('on|at|with|set to|set at'), number), (count) => ({ [BARE_NUMBER]: count }))),
);
export const countersOn: Phrase<Record<string, number>> = before(
  anyOf(after(having, counters), costing(0.1, unnamed)),
  marked,
);

/** What a `set` step can change: `tapped`, `2 damage`, `2 +1/+1 counters`, `on bears`. */
export function changeable(nouns: Nouns): Phrase<State> {
  const damage = map(
    sequence(
      having,
      number,
      keyword('damage|dmg'),
      marked,
      optional(
        after(
          keyword('from'),
          nouns.cards.card((card) => says(card, 'deal')),
        ),
      ),
    ),
    ([, damage]) => ({ damage }),
  );
  const attached = map(
    after(keyword('on|attached to|equipped to|enchanting|equipping'), nouns.object),
    (attachedTo) => ({ attachedTo }),
  );
  const impending = optional((words, at) =>
    keyword('impending|cast for impending|cast with impending')(words, at).filter(({ next }) => next < words.length),
  );
  const source = optional(
    after(
      keyword('from'),
      nouns.cards.card((card) => says(card, 'counter')),
    ),
  );
  const counted = map(after(impending, before(countersOn, source)), (counters) => ({
    counters,
  }));
  return shared(
    anyOf<State>(
      after(maybe('and'), statuses(nouns.draft)),
      map(keyword(JUST_PLAYED), () => ({ enteredThisTurn: true })),
      damage,
      attached,
      ...(nouns.draft.game === 'magic' ? [counted] : []),
    ),
  );
}

/** A type, a colour or a card's name, as it is rightly spelt. */
export function namedChoice({ cards, draft }: Nouns): Phrase<string> {
  const word = branch(matching(/^\p{L}+$/u), ([word]) => {
    const known =
      (draft.game === 'magic' && creatureTypeOf(word)) ||
      /^(white|blue|black|red|green|odd|even|artifact|creature|enchantment|instant|sorcery|land|planeswalker)$/i.exec(
        word,
      )?.[0];
    return [{ value: known || word, cost: known ? -0.5 : draft.game === 'magic' ? 2 : 0.3 }];
  });
  return anyOf(
    word,
    map(cards.card(), ({ name }) => name),
    map(number, String),
  );
}

const TIMES = { once: 1, twice: 2 };

/** Everything that can be said of an object as it is placed. */
export function placement(nouns: Nouns): Phrase<State> {
  const { draft, possessor, player } = nouns;
  const whose = anyOf<string | undefined>(
    map(maybe('the|their|his|her'), () => undefined),
    possessor,
  );
  const at = map(
    after(
      maybe('at|in|on|as|holding|is|is at|is on|is in|all at|both at|all in|both in|alone at|share|are at'),
      nouns.location,
    ),
    (at) => ({ at }),
  );
  const zone = map(
    sequence(maybe('in|on|is in|back in|all in|both in'), whose, nouns.zone),
    ([, controller, zone]) => ({
      zone,
      ...(controller && { controller }),
    }),
  );
  const inPlay = map(
    keyword(
      'in play|is in play|is out|are out|are in play',
      'been there|been there since last turn|been out|been out since last turn|has been out|been in play|out since last turn',
      'face up|front|front face|unflipped',
      "that's been|that has been|that is|that's|which is|that was",
      'last turn|from last turn|since last turn|from earlier|from an earlier turn|from before|from a previous turn|for a while',
      'out|active|as a creature|undamaged',
      'on board',
      'on the board',
      ...(draft.game === 'magic' ? ['on the battlefield', 'on battlefield', 'on the field'] : []),
    ),
    () => ({}),
  );
  const side = anyOf(
    after(keyword('for|controlled by|under'), player),
    after(keyword('on|under'), before(possessor, keyword('side|control|board'))),
    costing(0.4, (words, at) => (at === words.length - 1 ? player(words, at) : [])),
  );
  const chosen = anyOf(
    after(keyword('naming|choosing|named|set to|chose|on'), namedChoice(nouns)),
    after(keyword('copying|as a copy of|copy of'), nouns.object),
  );
  const isNaming: Phrase<string> = (words, at) =>
    chosen(words, at).filter(({ cost }) => words[at]?.text !== 'on' || cost < 0);
  const times = anyOf(lexicon(TIMES), before(number, keyword('times|time')));
  const ofMagic = [
    map(keyword('commander|as commander|as their commander|general'), () => ({ commander: true })),
    map(
      sequence(
        maybe('has been|was'),
        keyword('cast|died|cast from cz|cast from the command zone'),
        times,
        maybe('from cz|from the zone|from command zone|from the command zone'),
        maybe('before|already'),
      ),
      ([, , casts]) => ({
        commander: true,
        casts,
      }),
    ),
    map(sequence(keyword('is'), possessor, keyword('commander')), ([, controller]) => ({
      controller,
      commander: true,
    })),
    map(
      after(
        keyword('flipped into|flipped to|transformed into'),
        nouns.cards.card(({ faceOf }) => faceOf?.isBack === true),
      ),
      () => ({ transformed: true }),
    ),
    map(after(keyword('goaded by'), player), (by) => ({ goadedBy: [by] })),
    map(after(keyword('attacking'), player), (attacking): State => ({ combat: 'attacker', attacking })),
    map(
      after(keyword('exiled by|exiled with|under'), nouns.object),
      (exiledBy): State => ({ zone: 'exile', exiledBy }),
    ),
    map(after(keyword('level|at level'), number), (level) => ({ level })),
  ];
  return shared(
    anyOf<State>(
      at,
      changeable(nouns),
      zone,
      inPlay,
      after(maybe('is|are'), combatRoles(draft)),
      map(after(keyword('owned by|stolen from'), player), (owner) => ({ owner })),
      map(
        after(
          keyword('from|off'),
          nouns.cards.card((card) => says(card, 'token')),
        ),
        () => ({ token: true }),
      ),
      map(side, (controller) => ({ controller })),
      map(isNaming, (word) => (draft.game === 'magic' ? { chosen: [word] } : { named: word })),
      ...(draft.game === 'magic' ? ofMagic : [map(keyword('legend|as legend'), (): State => ({ zone: 'legend' }))]),
    ),
  );
}
