import { CHANGES } from '../../core/ask';
import { capitalised, counted, listOf } from '../../core/describer/english';
import { isMap } from '../../core/fields';
import { nameKey } from '../../core/names';
import { RULES as MAGIC } from '../../magic/citations';
import type { AnyObject } from '../traits';
import { labelOf, predicateOf } from '../traits';
import { whyChanged } from './changes';
import { fateOf } from './fate';
import type { Background, Finding } from './finding';
import { missed, plain, quoting, together } from './finding';
import { whyNothing, whyPlayerUntouched } from './inaction';
import type { Reason } from './telling';
import { whyTokens } from './tokens';
import { PRINTED, remarksOn, whyCopied, whyLacking, whyTrait } from './trait';
import { nameOfTotal, namesOf, spaced } from './wording';

function shown(value: unknown): string {
  if (Array.isArray(value)) return listOf(value.map(String)) || 'none';
  if (isMap(value)) return listOf(Object.entries(value).map(([kind, count]) => `${count} ${kind}`)) || 'none';
  return value === null || value === '' ? 'none' : String(value);
}

const UNCHANGED: Readonly<Partial<Record<string, string>>> = {
  damageDealt: 'Nothing that happens deals any.',
  lifeGained: 'Nothing that happens gains them any.',
  lifeLost: 'Nothing that happens costs them any.',
};
const unchanged = (field: string): Reason => plain(UNCHANGED[field] ?? 'Nothing that happens changes it.');

/** It happened, and to another: the damage, or the gain of life. Or life went the other way. */
function elsewhere(id: string, field: string, background: Background): Reason | undefined {
  const { log, players, nameOf } = background;
  if (field === 'damageDealt') {
    const victims = [...new Set(log.flatMap(({ kind, objects }) => (kind === 'damaged' ? objects : [])))];
    return victims.length > 0 && victims.length < 3 && !victims.includes(id)
      ? plain(`The only damage that is dealt goes to ${namesOf(victims.map(nameOf))}.`)
      : undefined;
  }
  if (!/^life[GL]/.test(field)) return undefined;
  const [theirs] = Object.keys(players).flatMap(
    (other) => (other !== id && whyChanged(other, field, background)) || [],
  );
  const instead = theirs ?? whyChanged(id, 'life', background);
  return instead && together(instead, plain(`Nothing makes ${id} ${field === 'lifeGained' ? 'gain' : 'lose'} any.`));
}

/** The back of a card has no mana cost to give it a color. */
function asPrinted({ transformed, colors = [] }: AnyObject, field: string): Reason {
  if (!transformed) return plain('That is as printed, and no effect changes it.');
  return field === 'colors' && colors.length > 0
    ? plain(
        'Its back face is up, and that face has a color indicator, which sets its color.',
        MAGIC.colorIndicator,
        MAGIC.backFace,
      )
    : plain('Its back face is up, and that is as printed there.', MAGIC.backFace);
}

/** `gains 3 life`, and where the total is known, what it comes to. */
function changeIn(player: string, field: string, value: number, background: Background): Finding | undefined {
  const change = CHANGES[field];
  const state = background.players[player];
  if (!change || !state) return undefined;
  const { total, verb } = change;
  const { sentence, reason } = ofPlayer(
    player,
    total,
    Reflect.get(state, total),
    background,
    total === 'life' ? field : total,
  );
  const amount = total === 'runes' && value === 1 ? '1 rune' : `${value || 'no'} ${nameOfTotal(total)}`;
  const now = value === 0 || state.unstated?.includes(total) ? '.' : `, and${sentence.slice(player.length)}`;
  return { sentence: `${player} ${verb}s ${amount}${now}`, reason };
}

export function ofPlayer(
  player: string,
  field: string,
  value: unknown,
  background: Background,
  topic = field,
): Finding {
  const change = changeIn(player, field, Number(value), background);
  if (change) return change;
  const words: Readonly<Partial<Record<string, string>>> = {
    life: `is at ${value} life`,
    points: `has ${counted(Number(value), 'point')}`,
    xp: `has ${value} XP`,
    runes: `has ${counted(Number(value), 'rune')}`,
    readyRunes: `can have ${counted(Number(value), 'rune')} ready`,
    hand: `has ${counted(Number(value), 'card')} in hand`,
    deck: `has ${counted(Number(value), 'card')} left to draw`,
    mana: value ? `has ${value} in their mana pool` : 'has no mana',
    damageDealt: `is dealt ${value || 'no'} damage`,
    counters: `has ${listOf(Object.entries(isMap(value) ? value : {}).map(([kind, n]) => counted(Number(n), `${kind} counter`))) || 'no counters'}`,
    tokensCreated: `gets ${value ? counted(Number(value), 'new token') : 'no new token'}`,
    tokens: `has ${value ? counted(Number(value), 'token') : 'no tokens'}`,
  };
  const sentence = words[field] ? `${player} ${words[field]}.` : `${player}'s ${spaced(field)}: ${shown(value)}.`;
  const isOfTokens = field.startsWith('tokens');
  const reason =
    (isOfTokens ? whyTokens(player, background, field === 'tokensCreated') : whyChanged(player, topic, background)) ??
    missed(player, 'replacement', background) ??
    whyPlayerUntouched(player, isOfTokens ? 'tokens' : topic, background) ??
    (isOfTokens ? whyNothing(background) : elsewhere(player, topic, background));
  return { sentence, reason: reason ?? unchanged(topic) };
}

/** As they are printed, where nothing has changed them. */
function abilitiesOf(
  { id, card, abilities, faceDown }: AnyObject,
  { derivations, textOf }: Background,
): readonly string[] {
  const isPrinted = (derivations[id] ?? []).length <= 1 && !faceDown && !card.includes(' // ');
  return isPrinted && textOf(card).length > 0 ? textOf(card) : abilities;
}

/** A size that counts something is never "as printed", though the count comes to nothing. */
function counting({ id }: AnyObject, field: string, background: Background): Reason | undefined {
  const formula = /power|toughness/.test(field) && quoting(id, /(power|toughness)[^.]* equal to/, background);
  return formula ? together(formula, whyNothing(background), plain('Here there is nothing to count.')) : undefined;
}

export function ofObject(object: AnyObject, field: string, value: unknown, background: Background): Finding {
  const name = capitalised(labelOf(object, background));
  if (field === 'zone' || (field === 'at' && !object.at)) return fateOf(object, background);
  if (field === 'copies')
    return {
      sentence: `${name} is ${value ? `copied ${counted(Number(value), 'time')}` : 'not copied'}.`,
      reason: whyCopied(object, background),
    };
  if (field === 'manaValue') {
    const x = object.zone === 'stack' ? ', with any X as it was chosen' : ', with any X as 0';
    return {
      sentence: `${name} has mana value ${value}.`,
      reason: plain(`That is the amount of mana in its mana cost${x}, whatever was paid for it.`, MAGIC.manaValue),
    };
  }
  const isListed = field === 'abilities' && object.abilities.length > 0;
  const predicate =
    field === 'damageDealt'
      ? `is dealt ${value || 'no'} damage`
      : isListed
        ? `has ${listOf(abilitiesOf(object, background).map((one) => `“${one.replace(/\.$/, '')}”`))}`
        : predicateOf(field, object, background);
  const sentence = predicate
    ? `${name} ${predicate}.`
    : typeof value === 'boolean'
      ? `${name} is ${value ? '' : 'not '}${spaced(field)}.`
      : `${name}'s ${spaced(field)}: ${shown(value)}.`;
  const reason = together(whyTrait(object, field, value, background), ...remarksOn(object, field, background));
  return {
    sentence,
    reason:
      reason ??
      counting(object, field, background) ??
      elsewhere(object.id, field, background) ??
      (PRINTED.includes(field) ? asPrinted(object, field) : unchanged(field)),
  };
}

/** It lacks the keyword that was asked after. */
export function lacking(object: AnyObject, keyword: string, background: Background): Finding {
  return {
    sentence: `${capitalised(labelOf(object, background))} does not have ${keyword}.`,
    isSo: false,
    reason: whyLacking(object, keyword, background) ?? plain('It is not printed with that, and nothing gives it that.'),
  };
}

/** Whether a value is, or includes, what a question of yes or no names. Any number but 0 is `true`. */
export function bearsOut(value: unknown, whether: string): boolean {
  if (whether === 'true' || whether === 'false')
    return Boolean(isMap(value) ? Object.keys(value).length : value) === (whether === 'true');
  const words = Array.isArray(value) ? value : isMap(value) ? Object.keys(value) : [value];
  return words.some((word) =>
    [String(word), String(word).replace(/ \d+$| from .*/, '')].some((one) => nameKey(one) === nameKey(whether)),
  );
}
