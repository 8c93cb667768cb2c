import { withArticle } from '../../core/describer/english';
import { nameKey } from '../../core/names';
import { type AnyObject, isInPlay } from '../traits';
import { whyChanged } from './changes';
import { type Background, missed, plain, quoting, together } from './finding';
import { whyUnhurt } from './harm';
import { whyEnded, whyFailed, whyRenewed, whyUntouched } from './inaction';
import { whyLayered } from './layered';
import { about, type Reason, told } from './telling';
import { whyUntriggered } from './untriggered';
import { hasMoved, wasThreatened } from './whereabouts';

/** Why one of an object's traits or statuses is as it is. */

/** The fields that the card gives, and that only the layers change. */
export const PRINTED: readonly string[] =
  'name power toughness might types subtypes supertypes colors keywords abilities tags domains energy'.split(' ');

const ON_SIZE = /Might|buff|counter|[+−-]\d|\d\/\d|legal target|as it leaves|stunned already/;

/** Much that happens to an object says nothing of its size. */
const bearing = (reason: Reason | undefined, field: string): Reason | undefined =>
  /might|power|toughness/.test(field) && !ON_SIZE.test(reason?.text ?? '') ? undefined : reason;

/** The layers' working, with how its counters came and what it refused. */
function worked(object: AnyObject, field: string, background: Background): Reason | undefined {
  const layered = whyLayered(object, field, background);
  const added = about(object.id, ['replaced', 'counters'], background).filter(({ text }) => /counter/.test(text));
  // A second buff, for one, is refused before the layers see it.
  const refused = about(object.id, ['stopped'], background).filter(
    ({ source }) => field === 'might' && source === null,
  );
  const parted = about(object.id, ['changed'], background).filter(({ text }) => text.endsWith('is no longer paired.'));
  const isGranted = background.derivations[object.id]
    ?.slice(1)
    .some(({ changes }) => changes.some(({ trait }) => trait === 'keywords'));
  return (
    layered &&
    together(
      told(parted, background),
      isGranted && /(Assault|Shield)( \d+)? takes/.test(layered.text)
        ? whyLayered(object, 'keywords', background)
        : undefined,
      /counters?\b/.test(layered.text) ? told(added.slice(-2), background) : undefined,
      layered,
      /might|power|toughness/.test(field) ? bearing(whyEnded(object.id, background), field) : undefined,
      told(refused, background),
    )
  );
}

/** Its own words would have had it enter otherwise, on a condition. */
function whyEnteredAsUsual(id: string, field: string, background: Background): Reason | undefined {
  const terms = quoting(
    id,
    /\benters? (ready|tapped)\b.*\b(if|unless)\b|^If\b.*\benters? (ready|tapped)\b/,
    background,
  );
  const entries = about(id, ['entered', 'replaced', 'stopped', 'readied', 'untapped', field], background);
  return terms && entries.length === 1 && entries[0]?.kind === 'entered'
    ? together(
        terms,
        plain(/ unless /.test(terms.text) ? 'That exception is met.' : 'That condition is not met.'),
        told(entries, background),
      )
    : undefined;
}

/** Riftbound: a battlefield that was fought over, and did not change hands. */
function whyKept({ id, controller }: AnyObject, background: Background): Reason | undefined {
  const results = background.log.filter(({ kind, text }) => kind === 'combat' && /recalled| is won by /.test(text));
  return controller && results.length > 0 && about(id, ['control'], background).length === 0
    ? together(told(results.slice(-1), background), plain(`So ${controller} keeps control of it.`))
    : undefined;
}

export function whyTrait(object: AnyObject, field: string, value: unknown, background: Background): Reason | undefined {
  const { id } = object;
  const [isPrinted, isThreatened] = [PRINTED.includes(field), wasThreatened(id, background)];
  const isUnaltered = background.log.every(
    ({ kind, objects }) => !objects.includes(id) || ['played', 'entered', 'triggered'].includes(kind),
  );
  const isLogged = !isPrinted || field === 'name' || isThreatened || (!isInPlay(object) && hasMoved(id, background));
  const lacksOwnEntry = about(id, ['stopped'], background).some(({ text }) =>
    / would not have its ability /.test(text),
  );
  const findings = [
    () => worked(object, field, background),
    // A card that comes back transformed has no entry that says so.
    () =>
      field === 'transformed' &&
      value === true &&
      whyRenewed(object, background) &&
      quoting(id, /transformed/, background),
    () =>
      /might|power|toughness/.test(field) &&
      background.triggersOf(id).some((when) => /\bplays?\b/.test(when)) &&
      background.log.some(({ kind }) => kind === 'countered') &&
      whyUntriggered(field, background),
    () => ['tapped', 'exhausted'].includes(field) && whyEnteredAsUsual(id, field, background),
    () => field === 'controller' && object.types.includes('Battlefield') && whyKept(object, background),
    () => field === 'damageDealt' && !value && whyUnhurt(id, background),
    () => isUnaltered && ['counters', 'tapped', 'exhausted'].includes(field) && missed(id, 'replacement', background),
    () => (isPrinted || !value) && whyRenewed(object, background),
    () =>
      lacksOwnEntry && together(whyLayered(object, 'abilities', background, true), whyChanged(id, field, background)),
    () => isLogged && bearing(whyChanged(id, field, background), field),
    () => isThreatened && whyLayered(object, 'types', background),
    () => (isPrinted || field === 'controller') && bearing(whyEnded(id, background), field),
    () =>
      isPrinted && !/might|power|toughness/.test(field)
        ? whyFailed(id, field, background)
        : whyUntouched(object, field, background),
  ];
  return findings.reduce<Reason | undefined>((found, next) => found ?? (next() || undefined), undefined);
}

/** Riftbound's keywords that add Might in one role alone. */
const ROLES: Readonly<Partial<Record<string, string>>> = { Assault: 'attacker', Shield: 'defender' };

/** What the rules themselves add to the record. */
export function remarksOn({ keywords, combat }: AnyObject, field: string, { game }: Background): Reason[] {
  if (field === 'combat' && combat)
    return [
      plain(
        game === 'magic'
          ? 'Nothing removes it from combat.'
          : 'The attacker is the player who made the battlefield contested.',
      ),
    ];
  return (field === 'might' ? keywords : []).flatMap((keyword) => {
    const role = ROLES[keyword.replace(/ \d+$/, '')];
    return role && role !== combat ? plain(`Its ${keyword} counts only while it is ${withArticle(role)}.`) : [];
  });
}

export function whyCopied({ id, name }: AnyObject, background: Background): Reason {
  const { log } = background;
  const entry =
    log.findLast(({ kind, source, text }) => kind === 'triggered' && source === id && /copy/.test(text)) ??
    log.findLast(({ kind, text }) => kind === 'copied' && text.includes(name));
  const counted = entry && / times equal to the number of ([^(]+?)(?: \(.*)?\.$/.exec(entry.text)?.[1];
  if (counted) return { text: `Its trigger makes as many copies as there are ${counted}.`, rules: entry.rules };
  return told(entry ? [entry] : [], background) ?? plain('Nothing that happens copies it.');
}

/** What took a keyword away, or would have given it. */
export function whyLacking(object: AnyObject, keyword: string, background: Background): Reason | undefined {
  const offers = Object.values(background.objects).flatMap(({ id, name, card, zone }) =>
    background
      .readingOf(card)
      .filter(
        ({ text, kinds }) =>
          (id === object.id || zone === object.zone) &&
          kinds.includes('continuous') &&
          nameKey(text).includes(nameKey(keyword)),
      )
      .map(({ text }) => plain(`${name} says “${text}” That does not apply to it now.`)),
  );
  const isRemoved = background.derivations[object.id]
    ?.slice(1)
    .some(({ changes }) =>
      changes.some(
        ({ before, after }) =>
          nameKey(before ?? '').includes(nameKey(keyword)) && !nameKey(after).includes(nameKey(keyword)),
      ),
    );
  return (
    (isRemoved ? undefined : (whyEnded(object.id, background) ?? offers[0])) ??
    (isRemoved ? whyLayered(object, 'keywords', background) : whyRenewed(object, background)) ??
    whyFailed(object.id, 'keywords', background)
  );
}
