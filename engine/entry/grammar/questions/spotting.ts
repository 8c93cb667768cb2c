import type { Ask } from '../../../core/ask';
import { opponentsOf, playersOf, type Step, turnPlayer } from '../../draft';
import type { Word } from '../../line';
import { isGameWord } from '../../names/game-words';
import { isFighter, isSpell, isType, says } from '../../names/hints';
import { doing, type Meaning, type Proposal } from '../meaning';
import { involved } from '../mentions';
import type { Nouns } from '../nouns';
import type { Phrase } from '../phrase';
import { likeliestBattlefields } from '../places';
import { play } from '../played';
import { asking } from './asking';
import { lastStep, questioned } from './questioned';

/**
 * For a question that no phrase reads: what it may be about, from the objects, players and telling words in it.
 * These are only ever offered for the judge to choose from.
 */

function spotted<Value>(phrase: Phrase<Value>, words: readonly Word[], most: number): Value[] {
  const found = words
    .flatMap((_, at) => phrase(words, at))
    .filter(({ cost, notes }) => cost <= most && notes.every(({ isGuess, seat }) => !isGuess && !seat));
  return [...new Set(found.sort((a, b) => a.cost - b.cost).map(({ value }) => value))];
}

interface Cast {
  readonly objects: readonly string[];
  readonly fighters: readonly string[];
  readonly spells: readonly string[];
  readonly players: readonly string[];
  readonly battlefields: readonly string[];
  readonly isMagic: boolean;
}

const TOPICS: readonly (readonly [RegExp, (cast: Cast) => Ask<Step>[]])[] = [
  [/\b(countered|resolv|fizzl|work|go through)/, ({ spells }) => spells.map((fate) => ({ fate, whether: 'resolves' }))],
  [/\b(trigger|ping|etb|deathknell|go off)/, ({ objects }) => objects.map((triggers) => ({ triggers }))],
  [
    /\b(counters?|loyalty)\b/,
    ({ objects, isMagic }) => (isMagic ? objects.map((of) => ({ what: 'counters', of })) : []),
  ],
  [/\b(tokens?|make|create)/, ({ players }) => players.map((of) => ({ what: 'tokens', of }))],
  [/\b(game|wins?|out|lethal)\b/, () => [{ who: 'wins' }, { who: 'loses' }]],
  [/\b(scor|point|conquer|hold)/, ({ isMagic }) => (isMagic ? [] : [{ who: 'scores' }])],
  [
    /\b(battlefield|bf\d?|keep|control)\b/,
    ({ battlefields }) => battlefields.map((of) => ({ what: 'controller', of })),
  ],
  [/\b(draws?|cards?|cantrip)\b/, () => [{ who: 'draws' }]],
  [/\b(life|drain|gain|lose)/, ({ players, isMagic }) => (isMagic ? players.map((of) => ({ what: 'life', of })) : [])],
  [
    /\b(dmg|damage|deal|take|trampl)|^\d+ or \d+$/,
    ({ fighters, players, isMagic }) =>
      [...fighters, ...(isMagic ? players : [])].map((of) => ({ what: 'damageDealt', of })),
  ],
  [
    /\b(big|size|might|mighty|power|toughness|buff|p\/t)|[+-]\d|\d\/\d/,
    ({ fighters, isMagic }) => fighters.map((of) => ({ what: isMagic ? 'power' : 'might', of })),
  ],
  [/\b(die|dead|kill|surviv|live|destroy|sac)/, ({ fighters }) => fighters.map((fate) => ({ fate, whether: 'dies' }))],
  [/\b(tap for|abilit|keyword|have(?! to)|lose)/, ({ objects }) => objects.map((of) => ({ what: 'abilities', of }))],
  [
    /\b(ready|exhaust|tapped|untap)/,
    ({ objects, isMagic }) => objects.map((of) => ({ what: isMagic ? 'tapped' : 'exhausted', of })),
  ],
];
const EACH_TOPIC = 3;

export function spottedQuestions(words: readonly Word[], nouns: Nouns): Meaning {
  const { draft } = nouns;
  const text = words.map((word) => word.text.toLowerCase()).join(' ');
  const named = spotted(nouns.entered, words, 0.45);
  const people = spotted(nouns.possessor, words, 0.25);
  const cards = spotted(
    nouns.cards.card(),
    words.filter((_, at) => !nouns.entered(words, at).some(({ cost }) => cost <= 0.45)),
    1,
  ).flatMap(({ name }) => (isGameWord(name) ? [] : name));
  return (scene) => {
    const objects = [...new Set([...named, ...involved(scene)])];
    const played = draft.steps?.flatMap((step) => ('play' in step ? (step.as ?? step.play) : [])).toReversed() ?? [];
    const answered = draft.steps?.flatMap((step) => ('play' in step && step.hold ? (step.as ?? step.play) : [])) ?? [];
    const cast = {
      objects: objects.filter((id) => named.includes(id) || !isSpell(scene.hints(id))),
      fighters: objects.filter((id) => isFighter(scene.hints(id))),
      spells: [...new Set([...named.filter((id) => played.includes(id)), ...answered, ...played])],
      players: [
        ...new Set([
          ...people,
          ...(/token/.test(text)
            ? objects.flatMap((id) => (says(scene.hints(id), 'token') && scene.member(id)?.controller) || [])
            : []),
          ...opponentsOf(draft, turnPlayer(draft)),
          ...playersOf(draft),
        ]),
      ],
      battlefields: likeliestBattlefields(scene),
      isMagic: draft.game === 'magic',
    };
    const fresh = cards.filter((card) => !scene.roster.some((one) => one.card === card));
    const isToken = (name: string): boolean => isType(scene.hints({ name }), 'token');
    const playing = (form: 'may' | 'cost'): Proposal[] =>
      fresh
        .slice(0, 1)
        .flatMap((name) =>
          questioned(form, (asked) =>
            play(people[0], { card: { name } }, named.length > 0 ? { targets: named } : {}, asked),
          )(scene),
        );
    const topical = TOPICS.flatMap(([words, asks]) =>
      words.test(fresh.some(isToken) ? `${text} token` : text) ? asks(cast).slice(0, EACH_TOPIC) : [],
    );
    const involvedFates = cast.objects.slice(0, 6).map((fate) => ({ fate }));
    const proposals = [
      ...(/\b(cost|pay|mana|tax|energy|deflect|extra|cheaper|discount)|^\d+ or \d+$/.test(text)
        ? [...lastStep('cost')(scene), ...playing('cost')]
        : []),
      ...(/^(can|may|could)\b|legal|allowed/.test(text) && !fresh.some(isToken)
        ? [
            ...playing('may'),
            ...(named.length + fresh.length === 0 && /\b(that|this|it|legal|allowed)\b/.test(text)
              ? lastStep('may')(scene)
              : []),
            ...cast.objects
              .filter((id) => scene.abilities(id).length > 0 || /make|use|activate/.test(text))
              .slice(0, 2)
              .flatMap((of) => asking([{ what: 'abilities', of }], scene)),
          ]
        : []),
      ...topical.flatMap((ask) => asking([ask], scene, !('what' in ask && /^(might|power)$/.test(ask.what)))),
      ...(involvedFates.length > 0 ? asking(involvedFates, scene) : []),
    ];
    return proposals.map((one, index) => ({ ...one, cost: index / 100 }));
  };
}

/** The same for words that may answer the engine's own question. */
export function spottedAnswers(words: readonly Word[], { choice, entered, player }: Nouns): Meaning {
  const text = words.map((word) => word.text.toLowerCase()).join(' ');
  const said = /\b(no|not|doesn'?t|declines?|won'?t|without)\b/.test(text)
    ? 'no'
    : /\b(yes|pays?|uses?|saves?|accepts?|does)\b/.test(text)
      ? 'yes'
      : '';
  const values = [said, ...spotted(entered, words, 0.45), ...spotted(player, words.slice(1), 0.25)].filter((value) =>
    choice?.options.includes(value),
  );
  return () =>
    choice && choice.min <= 1 ? values.flatMap((value) => doing({ kind: 'answer', choice, values: [value] })) : [];
}
