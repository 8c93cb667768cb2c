import type { Objection } from '../../core/play/ruleset';
import type { AnyObject } from '../traits';
import type { AnyStep } from '../types';
import { whyChanged } from './changes';
import { type Background, plain, together } from './finding';
import { whyLayered, whyRetyped } from './layered';
import { ofItsPlayer, whyMeasured } from './measures';
import { abridged } from './quoting';
import { type Reason, told } from './telling';
import { whyLacking } from './trait';
import { hasMoved, whyThere } from './whereabouts';

/** Why a step may not be taken. */

const tidied = (text: string, source: AnyObject | undefined, background: Background): string =>
  text
    .replace(/^(.+) (has to be assigned lethal damage before) \1 /, 'One $1 $2 another ')
    .replace(/^(\S+) cannot exhaust this for (.+)\.$/, (all, by, name) =>
      source?.exhausted ? `${name} is exhausted, so ${by} cannot exhaust it to pay.` : all,
    )
    .replace(' only if this is ', ' only if it is ')
    .replace(/^.+? has no (legal target|valid choice)[^.]*\. (?=.)/, '')
    .replace(/ needs (target .*)/, ' needs a $1')
    .replace(/(?<= is not at )\S+(?=\.$)/, background.nameOf)
    .replace(/(?<= cannot target )(\S+), which /, (all, name) => (name in background.players ? `${name}, who ` : all))
    .replace(
      / cannot pay a cost of (.+?): (?:put (.+) into its owner's hand)\.$/,
      ' has to return $2 to hand for $1, and there is none.',
    )
    .replace(
      /^(\S+) cannot kill (an? .+) for an additional cost of (.+)\.$/,
      (_, by, victim, card) =>
        `${card} needs ${by} to kill ${victim} as an additional cost, and ${by} has none.${victim.includes('Mighty') ? ' A unit is Mighty at 5 or more Might.' : ''}`,
    )
    .replace('attacking nonblocked', 'unblocked attacking');

/** Where a card's own words, or a plain fact, say it better than the refusal does. */
function restated(text: string, step: AnyStep, background: Background): string | undefined {
  const { textOf, nameOf, objects, players } = background;
  const [, payer = ''] = /^(\S+) cannot pay a cost of .*pay \d+ life\.$/.exec(text) ?? [];
  if (payer) return `${text} ${payer} is at ${players[payer]?.life} life.`;
  const [, forced = ''] = /^(.+) must attack if able, because of \1\.$/.exec(text) ?? [];
  const duty = forced && textOf(forced).find((one) => / if able/.test(one));
  if (duty) return `${forced} says “${duty}” It is able to.`;
  const blocked = Object.values('block' in step ? (step.block ?? {}) : {}).flat();
  if (blocked.some((id) => objects[id]?.keywords.includes('Menace')) && / fewer than 2 /.test(text))
    return text.replace(/ cannot be .*/, ' has menace, so it takes two or more creatures to block it.');
  if (!('play' in step)) return undefined;
  if (objects[step.play]?.zone === 'gone') return 'It is a token that has left play, and has ceased to exist.';
  const own = textOf(nameOf(step.play));
  const alternative = own.find((one) => /rather than/.test(one));
  if (alternative && text.endsWith('is not a legal choice for it.'))
    return `It says “${alternative}” That cost cannot be used now.`;
  const aim = own.find((one) => background.game === 'riftbound' || /target/i.test(one));
  if (!aim || !/ has no (legal target|valid choice for one of .*)\.$/.test(text)) return undefined;
  return `It says “${aim}” ${/\b(two|three) target/.test(aim) ? 'There are not that many' : 'There is no such target'}.`;
}

/** How a card came to be where it cannot be played from. */
function whyOutOfReach(text: string, step: AnyStep, background: Background): Reason | undefined {
  const card = 'play' in step ? background.objects[step.play] : undefined;
  if (!card || !/^Nothing (allows|lets) .* from /.test(text)) return undefined;
  const ban = background.log.findLast(
    (entry) => entry.kind === 'stopped' && entry.source === card.id && / would (cast|play) /.test(entry.text),
  );
  const reason = ban ? told([ban], background) : hasMoved(card.id, background) && whyThere(card, background);
  return reason
    ? together(reason, ban ? undefined : plain(text.replace(card.name, 'it').replace('where it is', 'there')))
    : undefined;
}

/** What gave a player hexproof, shroud or protection. */
function whyPlayerGuarded(text: string, { objects, textOf }: Background): Reason | undefined {
  const [, player, guard] = / cannot target (\S+), who has (\w+)/.exec(text) ?? [];
  const words = new RegExp(`\\byou\\b[^.]*\\b(have|gain) ${guard}`, 'i');
  const [giver] = Object.values(objects).flatMap(({ name, card, controller, owner }) =>
    guard && (controller ?? owner) === player
      ? textOf(card).flatMap((one) => (words.test(one) ? plain(`${name} says “${abridged(one, words)}”`) : []))
      : [],
  );
  return giver;
}

/** How the object that the refusal speaks of came to be as it is. */
function whySo(text: string, step: AnyStep, background: Background): Reason | undefined {
  const { objects, derivations, log, stack } = background;
  const ids = [
    ...('targets' in step ? (step.targets ?? []) : []),
    ...('attack' in step ? step.attack : 'move' in step ? step.move : []),
    ...('activate' in step ? [step.activate] : []),
  ];
  const [, misfit = ''] = /(?: needs .*?, and|” But) (.+)$/.exec(text) ?? [];
  const object =
    ids.map((id) => objects[id]).find((one) => one && text.includes(one.name)) ??
    Object.values(objects).find(({ name }) => name && misfit.includes(name));
  const offered = ('pay' in step ? (step.pay ?? []) : []).flatMap((id) => objects[id] ?? []);
  if (!object) return whyPlayerGuarded(text, background) ?? whyRetyped(offered, text, background);
  const status = /\bis (tapped|exhausted)\b/.exec(text)?.[1];
  const isRegranted = derivations[object.id]
    ?.slice(1)
    .some(({ changes }) => changes.some(({ trait }) => /abilities|keywords/.test(trait)));
  const keyword = / without (\p{Lu}\w+)\.$/u.exec(text)?.[1];
  const hasAbilityWaiting =
    stack.includes(object.name) &&
    log.some(({ kind, source }) => /triggered|activated/.test(kind) && source === object.id);
  if (status) return whyChanged(object.id, status, background);
  if (/, which has |has no activated abilities/.test(text) && isRegranted)
    return whyLayered(object, 'keywords', background, true);
  if (/ is not a spell\b/.test(misfit) && hasAbilityWaiting)
    return plain('What is waiting is its ability, and an ability is not a spell.');
  return (
    (keyword ? whyLacking(object, keyword, background) : undefined) ??
    whyMeasured(object, misfit, background) ??
    (/ says “/.test(text) ? whyRetyped([object], text, background) : undefined)
  );
}

export function whyRefused({ reason, rules }: Objection, step: AnyStep, who: string, background: Background): Reason {
  const source = 'activate' in step ? background.objects[step.activate] : undefined;
  const text = tidied(ofItsPlayer(reason, who, background), source, background);
  const words = restated(text, step, background);
  const refusal = plain(words ?? text, ...rules);
  if (words) return refusal;
  const lost = whyOutOfReach(text, step, background);
  return (
    (lost ? together(lost, { ...refusal, text: '' }) : together(refusal, whySo(text, step, background))) ?? refusal
  );
}
