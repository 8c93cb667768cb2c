import type { Ask } from '../../../core/ask';
import { opponentsOf, playersOf, type Step, setupsOf, turnPlayer } from '../../draft';
import type { Word } from '../../line';
import { echoes } from '../../names/echoes';
import { isFighter, isSpell, isType } from '../../names/hints';
import { activate } from '../activated';
import { doing, type Meaning, type Proposal, type Scene } from '../meaning';
import { type Mention, mentionsIn } from '../mentioned';
import { involved } from '../mentions';
import type { Nouns } from '../nouns';
import { likeliestBattlefields } from '../places';
import { play } from '../played';
import { asking } from './asking';
import { everything } from './outcomes';
import { lastStep, questioned } from './questioned';

/**
 * For a question that no phrase reads: what it may be about, from the objects, players and telling words in it.
 * These are only ever offered for the judge to choose from.
 */

interface Cast {
  readonly objects: readonly string[];
  readonly fighters: readonly string[];
  readonly spells: readonly string[];
  readonly players: readonly string[];
  readonly battlefields: readonly string[];
  readonly isMagic: boolean;
}

type Topic = readonly [words: RegExp, asks: (cast: Cast) => Ask<Step>[]];

const TOPICS: readonly Topic[] = [
  [
    /\b(countere?d?\b(?!s| on)|resolv|fizzl|work|go through|ward|which one wins)/,
    ({ spells }) => spells.map((fate) => ({ fate, whether: 'resolves' })),
  ],
  [/\b(die|dead|kill|surviv|live|destroy|sac|save)/, ({ fighters }) => fighters.map((fate) => ({ fate }))],
  [/\b(trigger|ping|etb|deathknell|go off)/, ({ objects }) => objects.map((triggers) => ({ triggers }))],
  [
    /\b(counters|a counter|loyalty)\b/,
    ({ objects, isMagic }) => (isMagic ? objects.map((of) => ({ what: 'counters', of })) : []),
  ],
  [/\b(energy|poison)\b/, ({ players, isMagic }) => (isMagic ? players.map((of) => ({ what: 'counters', of })) : [])],
  [/\b(tokens?|make|create)/, ({ players }) => players.map((of) => ({ what: 'tokens', of }))],
  [/\b(game|wins?|out|lethal)\b/, () => [{ who: 'wins' }]],
  [/\b(scor|point|conquer|hold)/, ({ isMagic }) => (isMagic ? [] : [{ who: 'scores' }])],
  [/\b(draws?|cards?|cantrip)\b/, () => [{ who: 'draws' }]],
  [
    /\b(life|drain|gain|lose)/,
    ({ players, isMagic }) =>
      isMagic
        ? players.flatMap((of) => [
            { what: 'lifeGained', of },
            { what: 'lifeLost', of },
          ])
        : [],
  ],
  [
    /\b(dmg|damage|deal|take|trampl)|^\d+ or \d+$/,
    ({ fighters, players, isMagic }) =>
      [...fighters, ...(isMagic ? players : [])].map((of) => ({ what: 'damageDealt', of })),
  ],
  [
    /\b(big|size|might|mighty|power|toughness|buff|p\/t)|[+-]\d|\d\/\d/,
    ({ fighters, isMagic }) => fighters.map((of) => ({ what: isMagic ? 'power' : 'might', of })),
  ],
  [
    /\b(ready|exhaust|tapped|untap)/,
    ({ objects, isMagic }) => objects.map((of) => ({ what: isMagic ? 'tapped' : 'exhausted', of })),
  ],
  [
    /\b(battlefield|bf\d?|keep|control)\b/,
    ({ battlefields }) => battlefields.map((of) => ({ what: 'controller', of })),
  ],
  [/\b(tap for|abilit|keyword|have(?! to)|lose)/, ({ objects }) => objects.map((of) => ({ what: 'abilities', of }))],
];
const EACH_TOPIC = 2;
const MOST_FATES = 6;
const ASKS_LEAVE = /^(can|may|could)\b|legal|allowed/;
const ASKS_COST = /\b(cost|pay|owe|mana|tax|deflect|extra|cheaper|discount)/;

function castOf(mentions: readonly Mention[], scene: Scene): Cast {
  const { draft } = scene;
  const those = (kind: Mention['kind']): string[] => mentions.flatMap((one) => (one.kind === kind ? one.value : []));
  const named = those('object');
  const objects = [...new Set([...named, ...involved(scene)])];
  const plays = draft.steps?.flatMap((step) => ('play' in step ? step : [])) ?? [];
  const [played, answered] = [plays.toReversed(), plays.filter(({ hold }) => hold)].map((some) =>
    some.map(({ as, play }) => as ?? play),
  );
  return {
    objects: objects.filter((id) => !isSpell(scene.hints(id))),
    fighters: objects.filter((id) => isFighter(scene.hints(id))),
    spells: [...new Set([...(answered ?? []), ...(played ?? [])])],
    players: [
      ...new Set([
        ...those('player'),
        ...playersOf(draft).filter((name) => setupsOf(draft)[name]?.life !== undefined),
        ...opponentsOf(draft, turnPlayer(draft)),
        ...playersOf(draft),
      ]),
    ],
    battlefields: likeliestBattlefields(scene),
    isMagic: draft.game === 'magic',
  };
}

/** The entered cards that the words name, or whose text they say again, the likeliest first. */
function spokenOf(words: readonly Word[], mentions: readonly Mention[], scene: Scene): string[] {
  const free = words.filter((_, at) => !mentions.some(({ from, to }) => from <= at && at < to));
  const scoreOf = (id: string): number =>
    free.filter(({ text }) => echoes(text, [scene.hints(id).text])).length +
    Number(mentions.some(({ value }) => value === id)) / 2;
  return scene.roster
    .filter(({ id, card }) => scene.hints(id).text !== '' && !scene.draft.cards?.[card] && scoreOf(id) > 0)
    .map(({ id }) => id)
    .sort((a, b) => scoreOf(b) - scoreOf(a));
}

/** `can he channel?`, while the engine asks whether he does. */
function takingOffer(words: readonly Word[], scene: Scene): Proposal[] {
  const { choice } = scene;
  const source =
    choice?.key.kind === 'may' && scene.roster.find(({ id, card }) => [id, card].includes(choice.key.source));
  const offer = choice?.question.replace(/^.+? offers: (pay )?| Does \S+ take it\?$/g, '') ?? '';
  if (!source || !words.some(({ text }) => echoes(text, [offer]))) return [];
  return asking([{ effect: source.id }], scene).map((one) => ({
    ...one,
    edits: [{ kind: 'answer', choice, values: ['yes'] }, ...one.edits],
  }));
}

export function spottedQuestions(words: readonly Word[], nouns: Nouns): Meaning {
  const text = words.map((word) => word.text.toLowerCase()).join(' ');
  const mentions = mentionsIn(words, nouns);
  const named = mentions.flatMap(({ kind, value }) => (kind === 'object' ? value : []));
  const [player, fresh] = (['player', 'card'] as const).map((kind) => mentions.find((one) => one.kind === kind)?.value);
  return (scene) => {
    const cast = castOf(mentions, scene);
    const sources = spokenOf(words, mentions, scene);
    const isToken = fresh !== undefined && isType(scene.hints({ name: fresh }), 'token');
    const playing = (form: 'may' | 'cost'): readonly Proposal[] =>
      fresh && !isToken
        ? questioned(form, (asked) =>
            play(player, { card: { name: fresh } }, named.length > 0 ? { targets: named } : {}, asked),
          )(scene).slice(0, 1)
        : [];
    const using = sources.flatMap((id) =>
      questioned('may', (asked) => activate(undefined, id, {}, {}, asked))(scene).filter(({ detail }) =>
        words.some((word) => echoes(word.text, [detail ?? ''])),
      ),
    );
    const isOfLast = named.length === 0 && !fresh && /\b(that|this|it|legal|allowed)\b/.test(text);
    const topical = TOPICS.flatMap(([pattern, asks]) => {
      const all = pattern.test(isToken ? `${text} token` : text) ? asks(cast) : [];
      const isOfOutcome = all.every((ask) => !('what' in ask && /^(might|power)$/.test(ask.what)));
      return all.length > 0 ? [asking(all.slice(0, EACH_TOPIC), scene, isOfOutcome).slice(0, 1)] : [];
    }).flat();
    const effects = sources.slice(0, EACH_TOPIC).flatMap((effect) => asking([{ effect }], scene).slice(0, 1));
    const fates = cast.objects.slice(0, MOST_FATES).map((fate) => ({ fate }));
    return [
      ...takingOffer(words, scene),
      ...(ASKS_LEAVE.test(text)
        ? [...using.slice(0, EACH_TOPIC), ...playing('may'), ...(isOfLast ? lastStep('may')(scene).slice(0, 1) : [])]
        : []),
      ...topical.slice(0, 1),
      ...effects.slice(0, 1),
      ...(ASKS_COST.test(text) ? [...playing('cost'), ...lastStep('cost')(scene)].slice(0, 1) : []),
      ...[...everything(scene), ...(fates.length > 0 ? asking(fates, scene) : [])].slice(0, 1),
      ...topical.slice(1),
      ...effects.slice(1),
    ].map((one, index) => ({ ...one, cost: index / 100 }));
  };
}

/** The same for words that may answer the engine's own question. */
export function spottedAnswers(words: readonly Word[], nouns: Nouns): Meaning {
  const { choice } = nouns;
  const text = words.map((word) => word.text.toLowerCase()).join(' ');
  const said = /\b(no|not|doesn'?t|declines?|won'?t|without)\b/.test(text)
    ? 'no'
    : /\b(yes|pays?|uses?|saves?|accepts?|does)\b/.test(text)
      ? 'yes'
      : '';
  const named = mentionsIn(words, nouns).flatMap(({ kind, value, from }) =>
    kind === 'player' && from === 0 ? [] : value,
  );
  const values = [said, ...named].filter((value) => choice?.options.includes(value));
  return () =>
    choice && choice.min <= 1 ? values.flatMap((value) => doing({ kind: 'answer', choice, values: [value] })) : [];
}
