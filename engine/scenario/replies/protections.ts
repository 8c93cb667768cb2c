import { listOf } from '../../core/describer/english';
import { type AnyObject, isInPlay } from '../traits';
import { type Background, type Finding, plain, together } from './finding';
import { abridged } from './quoting';
import type { Reason } from './telling';
import { remarksOn } from './trait';

/** What seemed to protect an object or a player, and did not. */

/** What it had that seemed to protect it. */
export function unprotected({ reason }: Finding, about: string, background: Background): Reason | undefined {
  const end = background.log.findLast(
    ({ kind, objects }) => ['died', 'exiled', 'returned', 'moved'].includes(kind) && objects[0] === about,
  );
  const then: AnyObject | undefined = end && background.asOf(end.seq).objects[about];
  if (!then || !isInPlay(then)) return undefined;
  if (/which is lethal/.test(reason.text) && !then.combat) return together(...remarksOn(then, 'might', background));
  const guards = then.keywords.filter(
    (one) =>
      /^(Protection|Hexproof|Shroud|Indestructible)/.test(one) &&
      !reason.text.toLowerCase().includes(one.toLowerCase()),
  );
  const [waiver] = Object.values(background.objects).flatMap(({ name, card }) =>
    background
      .textOf(card)
      .flatMap((text) => text.split('\n'))
      .flatMap((line) =>
        line.includes('as though') && guards.some((one) => line.includes(one.toLowerCase()))
          ? plain(`${name} says “${line}”`)
          : [],
      ),
  );
  if (waiver) return waiver;
  const isChosen = wasChosen(about, background);
  const spared = [
    ...(!isChosen && guards.some((one) => /^(Hexproof|Shroud)/.test(one)) ? ['targeted'] : []),
    ...(guards.includes('Indestructible') ? ['destroyed'] : []),
  ];
  const why = spared.length > 0 ? `, as it is not ${spared.join(' or ')}` : '';
  return guards.length > 0 ? plain(`Having ${listOf(guards).toLowerCase()} does not stop that${why}.`) : undefined;
}

const wasChosen = (id: string, { log, objects }: Background): boolean =>
  log.some(
    (entry) =>
      ['played', 'activated', 'stacked', 'finalized'].includes(entry.kind) &&
      entry.objects.includes(id) &&
      objects[entry.source ?? '']?.owner !== objects[id]?.owner,
  );

/** Riftbound: what cannot be chosen is still hit by what does not choose. */
export function unchosen({ reason }: Finding, about: string, background: Background): Reason | undefined {
  const ban = background.textOf(background.objects[about]?.card ?? '').find((text) => /^I can't be chosen/.test(text));
  const deed = reason.entries?.find(({ doer, objects }) => doer && doer !== about && objects.includes(about));
  return ban && deed?.doer && !wasChosen(about, background) && !reason.text.includes(ban)
    ? plain(`${background.nameOf(about)} says “${ban}” But ${background.nameOf(deed.doer)} does not choose it.`)
    : undefined;
}

const SHIELDING = /\bprevent|\bregenerate|can't/i;

/** A shield or a ban that was put up in answer to the spell that did it, and never came into play. */
export function outflanked({ reason }: Finding, background: Background): Reason | undefined {
  const { log, textOf, objects } = background;
  const deed = reason.entries?.find(({ doer }) => doer);
  const played = log.find(({ kind, source }) => kind === 'played' && source === deed?.doer);
  const left = log.findLast(
    ({ kind, seq, text, source }) =>
      kind === 'effect' &&
      deed &&
      played &&
      seq > played.seq &&
      seq < deed.seq &&
      source !== deed.doer &&
      / leaves an effect: /.test(text) &&
      !log.some(
        (one) => one.seq > seq && one.source === source && ['replaced', 'stopped', 'prevented'].includes(one.kind),
      ),
  );
  const card = objects[left?.source ?? '']?.card ?? left?.source ?? '';
  const terms = textOf(card).find((text) => SHIELDING.test(text));
  if (!terms || !deed?.doer || reason.text.includes(card)) return undefined;
  const spell = background.nameOf(deed.doer);
  const why = /\bprevent/i.test(terms)
    ? deed.kind !== 'damaged' && `But ${spell} deals no damage.`
    : /\bregenerate/i.test(terms) && !/ is destroyed/.test(reason.text)
      ? 'But it is not destroyed, and only that is replaced.'
      : /can't (cast|play)/.test(terms) && `But ${spell} was played before that.`;
  return plain(`${card} says “${abridged(terms, SHIELDING)}” ${why || 'That does not stop this.'}`);
}
