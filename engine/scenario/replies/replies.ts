import type { Ask } from '../../core/ask';
import type { Reply, Verdict } from '../../core/result';
import type { Answered } from '../../core/timing/asking';
import { isInPlay } from '../traits';
import type { AnyStep } from '../types';
import { withAside } from './asides';
import { effectOf } from './effect';
import { fateOf } from './fate';
import { type Background, type Finding, plain } from './finding';
import { numbered, polished } from './polish';
import { bearsOut, lacking, ofObject, ofPlayer } from './state';
import { ofStep } from './steps';
import type { Reason } from './telling';
import { triggersOf } from './triggers';
import { hasMoved } from './whereabouts';
import { whoDoes } from './who';
import { questionOf, takerOf } from './wording';

/** Words the answer to each question: a sentence that a judge can say, the deciding reason, and its rules. */

const MOST_RULES = 3;
/** True of nearly everything, so they are cited only where no rule is nearer. */
const GENERAL =
  /^(603\.2|405\.5|608\.2|601\.2|614\.1|122\.1|120\.4|101\.2|613\.1\w|613\.11|611\.2c|611\.3|603\.3|701\.26|106\.4)$/;

const STATUSES = ['tapped', 'exhausted', 'stunned', 'buffed', 'empowered', 'combat', 'damage', 'transformed'];

function findingOf(answered: Answered, who: string, background: Background): Finding {
  const { ask, value, about = '', field = '', grounds } = answered;
  if ('may' in ask || 'cost' in ask) return ofStep(answered, who, background);
  if ('effect' in ask) return effectOf(background.objectOf(about), background);
  if (grounds)
    return {
      sentence: `${background.nameOf(about)} may ${value ? '' : 'not '}be assigned combat damage first.`,
      isSo: value === true,
      reason: plain(grounds.reason, ...grounds.rules),
    };
  const { whether } = ask;
  if ('who' in ask) return whoDoes(field, value as string[], background, whether);
  if ('fate' in ask || field === 'zone')
    return fateOf(background.objectOf(about), background, whether, field === 'zone');
  // What has left play has no status there to ask about.
  const hasLeft = about in background.objects && !isInPlay(background.objectOf(about)) && hasMoved(about, background);
  if (hasLeft && STATUSES.includes(field)) return fateOf(background.objectOf(about), background);
  if (field === 'keywords' && whether && !['true', 'false'].includes(whether) && !bearsOut(value, whether))
    return lacking(background.objectOf(about), whether, background);
  const finding =
    'triggers' in ask
      ? triggersOf(background.objectOf(about), Number(value), background)
      : about in background.players
        ? ofPlayer(about, field, value, background)
        : ofObject(background.objectOf(about), field, value, background);
  return whether === undefined ? finding : { ...finding, isSo: bearsOut(value, whether) };
}

/** It is told as any damage is, from a record that has no other. */
function ofCombatDamage(answered: Answered, background: Background): Reply {
  const log = background.log.filter(({ kind, isCombatDamage }) => kind !== 'damaged' || isCombatDamage);
  const reply = replyTo({ ...answered, field: 'damageDealt' }, { ...background, log });
  const inCombat = (words: string): string => words.replace(/ damage(?= is dealt| dealt|\.$)/, ' combat damage');
  return { ...reply, question: inCombat(reply.question), sentence: inCombat(reply.sentence) };
}

export function replyTo(answered: Answered, background: Background): Reply {
  if (answered.field === 'combatDamageDealt') return ofCombatDamage(answered, background);
  const { value, field, about = '' } = answered;
  const ask = answered.ask as Ask<AnyStep>;
  const who =
    'may' in ask || 'cost' in ask
      ? takerOf(
          'may' in ask ? ask.may : ask.cost,
          background.game,
          background.turn,
          (id) => background.objects[id]?.controller,
        )
      : '';
  const spelt = field === undefined ? ask : 'who' in ask ? { ...ask, who: field } : { ...ask, what: field };
  const question = questionOf(spelt, background.nameOf, who, background.game === 'magic');
  const finding = findingOf(answered, who, background);
  return {
    question,
    value,
    ...worded(
      'effect' in ask || 'may' in ask || 'cost' in ask ? finding : withAside(finding, field ?? '', about, background),
      background.objects[about] && about,
      background,
    ),
  };
}

/** `about` is the object that the sentence names, which the reason can then call "it". */
export function worded(
  { sentence, reason, isSo }: Finding,
  about: string | undefined,
  background: Background,
): Verdict {
  const opening =
    isSo === undefined
      ? sentence
      : `${isSo ? 'Yes' : 'No'}, ${sentence.replace(/^(The|Nobody|It) /, (word) => word.toLowerCase())}`;
  return {
    sentence: numbered(opening, background),
    because: polished(reason.text, about, background),
    rules: decidingRules(reason),
  };
}

export function decidingRules({ rules }: Reason): string[] {
  return [...new Set(rules)].sort((a, b) => Number(GENERAL.test(a)) - Number(GENERAL.test(b))).slice(0, MOST_RULES);
}
