import { NameIndex } from '../names/name-index';
import { namedChoice } from './board/states';
import { doing, type Meaning } from './meaning';
import { name } from './names';
import type { Nouns } from './nouns';
import { number } from './numbers';
import {
  anyOf,
  costing,
  keyword,
  lexicon,
  map,
  maybe,
  only,
  optional,
  type Phrase,
  sequence,
  series,
  verb,
} from './phrase';

/** The lines that answer the question which the engine has put: `yes`, `7`, `bears`, `that's all`. */
export function answerLines(nouns: Nouns): Phrase<Meaning> {
  const { choice, entered, player, location } = nouns;
  if (!choice || choice.key.kind === 'divide') return anyOf();
  const { options, labels, min, max, open, isNumber } = choice;
  const isCounted = options.length > 1 && options.every((option) => /^\d+$/.test(option));
  const index = new NameIndex(options.map((option) => [labels[option] ?? option, option] as const));
  const labelled = name(
    (text) => index.find(text).map(({ value, cost }) => ({ value, cost: cost / 2 })),
    (option) => labels[option] ?? option,
  );
  const said = anyOf(
    entered,
    player,
    location,
    lexicon({ 'yes|y|yeah|accept|pay|pays': 'yes', "no|n|nope|decline|declines|doesn't|can't": 'no' }),
    ...(/\bpays? /.test(choice.question)
      ? [
          map(
            sequence(
              optional(player),
              maybe('is|has'),
              keyword("tapped out|no mana|no mana left|no mana open|no runes|no runes left|can't pay"),
            ),
            () => 'no',
          ),
        ]
      : []),
    ...(choice.key.kind === 'fact'
      ? [lexicon({ "that's all|thats all|that is all|no|nothing|nothing else|none|done|ok": '0' })]
      : []),
  );
  const listed = only(anyOf(labelled, said), (value) => options.includes(value));
  const byNumber = map(number, (place) =>
    isNumber || (isCounted && options.includes(String(place))) ? String(place) : (options[place - 1] ?? ''),
  );
  const most = isCounted ? [map(keyword('all|all of it|everything|max'), () => options.at(-1) ?? '')] : [];
  const free = open && !isNumber ? [costing(0.2, namedChoice(nouns))] : [];
  const none = min === 0 ? [map(keyword('none|nothing|no'), (): string[] => [])] : [];
  const values = anyOf(
    series(
      anyOf(
        listed,
        only(byNumber, (value) => value !== ''),
        ...free,
        ...most,
      ),
    ),
    ...none,
  );
  const lead = optional(
    sequence(
      optional(player),
      verb('choose|pick|name|target|say|keep', isNumber || isCounted ? 'pay|spend|have' : 'take'),
    ),
  );
  return map(
    sequence(lead, values, maybe(isNumber || isCounted ? 'energy|life|mana|cards|counters|power' : 'first')),
    ([, values]) =>
      () =>
        values.length >= min && values.length <= max
          ? doing({ kind: 'answer', choice, values }).map((one) => ({ ...one, cost: -0.5 }))
          : [],
  );
}
