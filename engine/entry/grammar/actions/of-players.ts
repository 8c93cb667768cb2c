import { counted } from '../../../core/describer/english';
import { turnPlayer } from '../../draft';
import { placeAll } from '../board/placed';
import { dearer, type Meaning, stepping, UNLIKELY } from '../meaning';
import type { Nouns } from '../nouns';
import { amount } from '../numbers';
import { anyOf, before, keyword, lexicon, map, maybe, optional, type Phrase, sequence, verb } from '../phrase';

/** What a player does with no object: `a draws 2`, `b concedes`. */

type Counted = readonly [verbs: string, nouns: string, instruction: (count: number) => string];

const OF_PLAYERS: Readonly<Record<'magic' | 'riftbound', readonly Counted[]>> = {
  magic: [
    ['draw', 'cards|card', (n) => `Draw ${counted(n, 'card')}.`],
    ['discard', 'cards|card', (n) => `Discard ${counted(n, 'card')}.`],
    ['mill', 'cards|card', (n) => `Mill ${counted(n, 'card')}.`],
    ['scry', '', (n) => `Scry ${n}.`],
    ['surveil', '', (n) => `Surveil ${n}.`],
    ['gain', 'life', (n) => `You gain ${n} life.`],
    ['lose', 'life', (n) => `You lose ${n} life.`],
    ['pay', 'life', (n) => `Pay ${n} life.`],
    ['get', 'poison|poison counters|poison counter', (n) => `You get ${counted(n, 'poison counter')}.`],
    ['sac|sacrifice', 'creature|creatures', (n) => `Sacrifice ${counted(n, 'creature')}.`],
    ['proliferate', '', () => 'Proliferate.'],
    ['loot', '', () => 'Draw a card, then discard a card.'],
    [
      'search|tutor|search their library',
      '',
      () => 'Search your library for a card, put it into your hand, then shuffle.',
    ],
  ],
  riftbound: [
    ['draw', 'cards|card', (n) => `Draw ${n}.`],
    ['discard', 'cards|card', (n) => `Discard ${n}.`],
    ['channel', 'runes|rune', (n) => `Channel ${counted(n, 'rune')}.`],
    ['score|gain', 'points|point', (n) => `You score ${counted(n, 'point')}.`],
    ['gain|get', 'xp', (n) => `Gain ${n} XP.`],
    ['recycle', 'runes|rune', (n) => Array(Math.min(n, 12)).fill('Recycle one of your runes.').join(' ')],
    ['burn|mill', 'cards|card', (n) => `[Burn ${n}].`],
  ],
};

export function ofPlayers({ actor, draft, player, cards }: Nouns): Phrase<Meaning> {
  const lines = OF_PLAYERS[draft.game].map(([verbs, nouns, instruction]) => {
    const noun = nouns === '' ? anyOf<string>() : keyword(nouns);
    const needsNoun =
      /^(sac|get|recycle|gain\|get)/.test(verbs) || (verbs.includes('gain') && draft.game === 'riftbound');
    const count = anyOf(
      map(sequence(keyword('more|any|extra'), optional(noun)), () => 1),
      before(amount, needsNoun ? noun : optional(noun)),
      before(lexicon({ twice: 2, 'three times': 3 }), optional(noun)),
      map(needsNoun || /gain|lose|pay/.test(verbs) ? noun : optional(noun), () => 1),
    );
    return map(
      sequence(before(actor, maybe('must|has to')), verb(verbs), before(count, maybe('to pump|to pump it|to grow it'))),
      ([by = turnPlayer(draft), , n]): Meaning =>
        () =>
          // `pays 2` is likelier to be of mana, and `loots` may be a card.
          dearer(/^(pay|loot)$/.test(verbs) ? 1.5 * UNLIKELY : 0, stepping({ instruction: instruction(n), by })),
    );
  });
  const concedes = map(
    before(player, verb('concede|scoop|leave the game')),
    (concede): Meaning =>
      () =>
        draft.game === 'magic' ? stepping({ concede }) : [],
  );
  // The card that is drawn was on top. The draw step has drawn it already.
  const drawn = map(
    sequence(actor, verb('draw|topdeck'), maybe('a|an'), cards.card()),
    ([by = turnPlayer(draft), , , card]): Meaning =>
      (scene) => {
        const last = draft.steps?.at(-1);
        const isDrawn = last !== undefined && 'goTo' in last && last.goTo === 'draw';
        const draw = isDrawn ? [] : stepping({ instruction: draft.game === 'magic' ? 'Draw a card.' : 'Draw 1.', by });
        return placeAll([{ card, zone: draft.game === 'magic' ? 'library' : 'deck' }], by, false, scene).map((one) => ({
          edits: [...one.edits, ...(draw[0]?.edits ?? [])],
          cost: UNLIKELY,
        }));
      },
  );
  return anyOf(...lines, drawn, concedes);
}
