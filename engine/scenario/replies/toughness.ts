import { RULES as MAGIC } from '../../magic/citations';
import { RULES as RIFTBOUND } from '../../riftbound/citations';
import type { AnyObject } from '../traits';
import { isInPlay } from '../traits';
import type { Background } from './finding';
import { plain, together } from './finding';
import { whyAssigned, whyThatMuch } from './harm';
import { whyPassedOver } from './inaction';
import { hasLostAbilities, whyLayered } from './layered';
import { about, MOVES, type Reason, told } from './telling';
import { sentencesOf } from './topics';

/** Why an object was, or was not, large enough to stay. */

/** Damage that was not enough. */
export function endured(object: AnyObject, background: Background): Reason | undefined {
  const { might, toughness } = object;
  // Damage is healed as a combat ends.
  const blows = background.log.filter(({ kind, objects }) => kind === 'damaged' && objects.includes(object.id));
  const damage =
    object.damage ||
    (blows.every(({ step }) => step === blows[0]?.step) ? blows.reduce((sum, { amount = 0 }) => sum + amount, 0) : 0);
  const size = might ?? toughness;
  if (damage === 0 || typeof size !== 'number' || damage >= size) return undefined;
  const blame = whyThatMuch(blows, background);
  // After a sentence about another, `its` would be that one's.
  const marked = blame ? `${background.nameOf(object.id)} has ${damage} damage, which` : `Its ${damage} damage`;
  const own =
    might === undefined
      ? plain(`${marked} is less than its toughness of ${size}.`, MAGIC.lethalDamage)
      : plain(`${marked} is less than its ${size} Might.`, RIFTBOUND.lethalDamage);
  const shared = whyAssigned(object.id, background);
  return together(
    /Tank|Backline/.test(shared?.text ?? '') ? shared : undefined,
    whyPassedOver(object.id, 'damageDealt', background),
    blame,
    own,
    whyLayered(object, might === undefined ? 'toughness' : 'might', background),
  );
}

/** What made it small enough to die, where nothing was done to it. */
export function shrunk(object: AnyObject, background: Background): Reason | undefined {
  const { id, card } = object;
  const died = about(id, ['died'], background).find(({ rules }) => rules.some((rule) => /^704\.5[fg]$/.test(rule)));
  if (
    !died ||
    about(id, ['effect', 'counters', 'damaged'], background).some(
      ({ kind, seq, text }) => seq < died.seq && (kind !== 'effect' || /[-−]\d|\/0\b/.test(text)),
    )
  )
    return undefined;
  if (died.step === 0) return whyLayered(object, 'toughness', background.asOf(0));
  const { power, toughness, counters = {} }: Partial<AnyObject> = background.start.objects[id] ?? {};
  const cause = background.log.findLast(
    ({ seq, kind }) => seq < died.seq && ['resolved', 'played'].includes(kind),
  )?.source;
  if (about(id, ['entered'], background).length > 0 && Object.keys(counters).length > 0)
    return plain('It comes back as a new object, without the counters that it had.', MAGIC.newObject);
  if (
    object.toughness === 0 &&
    about(id, ['entered'], background).length > 0 &&
    !background.textOf(card).some((text) => / equal to/.test(text))
  )
    return plain('Its printed toughness is 0, and nothing adds to that as it enters.');
  const curse = sentencesOf(cause ?? null, 'toughness', background).find((text) => /\bgets? [-−]/.test(text));
  const then = background.asOf(died.seq);
  const worked =
    then.objects[id] && hasLostAbilities(id, then) && whyLayered(then.objects[id], 'abilities', then, true);
  const own = background
    .textOf(card)
    .find((text) =>
      /toughness[^.]* equal to|gets? [+-].*\b(for each|where X|as long as)|as long as.* gets? \+/i.test(text),
    );
  return together(
    own ? plain(`It says “${own}”`) : undefined,
    worked || undefined,
    !worked && cause && typeof toughness === 'number'
      ? plain(
          `It was ${power}/${toughness} before ${background.nameOf(cause)}${curse ? `, which says “${curse}”` : '.'}`,
        )
      : undefined,
  );
}

/** Damage that it already had became lethal as something that made it larger left. */
export function deserted({ id }: AnyObject, background: Background): Reason | undefined {
  const death = about(id, ['lethal', 'died'], background).find(
    ({ kind, rules }) => kind === 'lethal' || rules.includes('704.5g'),
  );
  const before: AnyObject | undefined = background.start.objects[id];
  if (!death || !before?.damage || about(id, ['effect', 'counters', 'damaged'], background).length > 0)
    return undefined;
  const gone = background.log.filter(
    ({ kind, seq, objects: [other = ''] }) =>
      MOVES.includes(kind) &&
      seq < death.seq &&
      other !== id &&
      isInPlay(background.start.objects[other] ?? { ...before, zone: '' }),
  );
  const size = whyLayered(before, before.might === undefined ? 'toughness' : 'might', background.asOf(0));
  return size && gone.length > 0 ? together(size, told(gone.slice(-1), background), plain('So that ends.')) : undefined;
}
