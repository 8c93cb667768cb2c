import { listOf } from '../../core/describer/english';
import { groupBy } from '../../core/groups';
import type { LogEntry } from '../../core/result';
import { RULES as MAGIC } from '../../magic/citations';
import { RULES as RIFTBOUND } from '../../riftbound/citations';
import type { AnyObject } from '../traits';
import { type Background, plain, together } from './finding';
import { whyLayered } from './layered';
import { formulaOf } from './quoting';
import { about, type Entry, MOVES, type Reason, type RunRecord, told } from './telling';

/** Why an object or a player was dealt the damage that it was, or none. */

/** Why nothing dealt damage to something that fought. */
export function whyUnhurt(id: string, record: RunRecord): Reason | undefined {
  const fought = record.log.some(
    ({ kind, objects, source }) =>
      ['attacked', 'blocked', 'standardMove', 'combat', 'designated'].includes(kind) &&
      (objects.includes(id) || source === id),
  );
  const side = record.objects[id]?.controller;
  const isFoe = (other: string): boolean => other in record.objects && record.objects[other]?.controller !== side;
  const spared = record.log.filter(
    ({ kind, objects, text }) =>
      (['died', 'exiled', 'returned', 'stunned', 'banished', 'prevented', 'stopped', 'nothing'].includes(kind) ||
        (kind === 'effect' && /no combat damage/.test(text))) &&
      !text.endsWith(' is ready already.') &&
      objects.some(isFoe),
  );
  const idle = spared.filter(({ text }) => /combat damage/.test(text)).slice(-2);
  const struckFirst = record.log.filter(
    ({ kind, text, seq }) =>
      kind === 'combat' &&
      /first strike/.test(text) &&
      spared.some(
        (one) =>
          one.kind === 'died' &&
          one.seq > seq &&
          !record.log.some((other) => other.kind === 'combat' && other.seq > seq && other.seq < one.seq),
      ),
  );
  const isForestalled =
    spared.some(({ kind }) => ['died', 'exiled', 'returned', 'banished'].includes(kind)) &&
    !record.log.some(
      ({ kind, text, seq }) =>
        seq < (spared.at(-1)?.seq ?? 0) && (kind === 'assigned' || (kind === 'damaged' && /combat damage/.test(text))),
    );
  if (record.log.some(({ kind, text }) => kind === 'blocked' && text === 'Nothing blocks.')) return undefined;
  const reason =
    fought && about(id, ['damaged', 'prevented'], record).length === 0
      ? (whyAssigned(id, record) ??
        together(
          struckFirst.length > 0
            ? {
                text: 'First-strike damage is dealt before the rest.',
                rules: struckFirst.flatMap(({ rules }) => rules),
              }
            : undefined,
          told(idle.length > 0 ? idle : spared.slice(-2), record),
          idle.length === 0 && isForestalled ? plain('That is before combat damage is dealt.') : undefined,
        ))
      : undefined;
  return reason;
}

function sharesOf(blows: readonly LogEntry[], { objects }: RunRecord): string {
  const parts = [...groupBy(blows, ({ source }) => objects[source ?? '']?.name || source)].map(
    ([source, own]) => `${listOf(own.map(({ amount }) => String(amount)))}${source ? ` from ${source}` : ''}`,
  );
  return parts.join(', and ');
}

export const summed = (blows: readonly LogEntry[], record: RunRecord): Reason => ({
  text: `That is the sum of ${sharesOf(blows, record)}.`,
  rules: blows.flatMap(({ rules }) => rules),
  entries: blows,
});

/** Several blows to one object, as one entry. */
export function asOneBlow(blows: readonly Entry[], record: RunRecord): Entry[] {
  const last = blows.at(-1);
  const victim = last?.text.replace(/ is dealt .*/, '');
  const total = blows.reduce((sum, { amount = 0 }) => sum + amount, 0);
  return last && blows.length > 1
    ? [{ ...last, source: null, text: `${victim} is dealt ${total} damage in all: ${sharesOf(blows, record)}.` }]
    : [...blows];
}

/** Riftbound: how the other side shared its combat damage out, where there was more than one unit to take it. */
export function whyAssigned(id: string, record: RunRecord): Reason | undefined {
  const { log, objects } = record;
  const side = objects[id]?.controller;
  const shared = log.findLast(
    ({ kind, objects: [first = ''] }) =>
      kind === 'assigned' && 'might' in (objects[first] ?? {}) && objects[first]?.controller === side,
  );
  const friends = log
    .filter(
      ({ kind, objects: [one = ''], seq }) =>
        kind === 'designated' && seq < (shared?.seq ?? 0) && objects[one]?.controller === side,
    )
    .flatMap((entry) => entry.objects);
  if (!shared || new Set(friends).size < 2 || !friends.includes(id)) return undefined;
  const then = record.asOf(shared.seq).objects;
  const order = (['Tank', 'Backline'] as const).flatMap((keyword) => {
    const rule = keyword === 'Tank' ? RIFTBOUND.tank : RIFTBOUND.backline;
    const unit = friends.map((one) => then[one]).find((one) => one?.keywords.includes(keyword));
    return unit && shared.rules.includes(rule.number)
      ? plain(`${unit.name} has ${keyword}, so it is assigned damage ${keyword === 'Tank' ? 'first' : 'last'}.`, rule)
      : [];
  });
  return together(...order, shared);
}

/** What made it the size that it was, as this entry was made. */
export function sizeThen(id: string, seq: number, record: RunRecord, isNamed = false): Reason | undefined {
  const then = record.asOf(seq);
  const object: AnyObject | undefined = then.objects[id];
  const field = typeof object?.might === 'number' ? 'might' : 'toughness';
  const isAltered = then.derivations[id]
    ?.slice(1)
    .some(({ changes }) => changes.some(({ trait }) => /might|power|toughness/.test(trait)));
  return object && isAltered ? whyLayered(object, field, then, isNamed) : undefined;
}

/** The same, where it was smaller than printed, or its own words set its size. */
export function whyFrail(id: string, seq: number, record: RunRecord): Reason | undefined {
  const reason = sizeThen(id, seq, record, true);
  const { objects, derivations } = record.asOf(seq);
  const { might, toughness, faceDown }: Partial<AnyObject> = objects[id] ?? {};
  const printed = derivations[id]?.[0]?.changes.find(({ trait }) => trait === 'might' || trait === 'toughness')?.after;
  return !faceDown && ((might ?? toughness ?? 0) < Number(printed) || reason?.text.includes(' says “'))
    ? reason
    : undefined;
}

/** What made these blows larger or smaller than their sources' printed words. */
export function whyThatMuch(blows: readonly Entry[], record: RunRecord, isAsked = true): Reason | undefined {
  const [first] = blows;
  if (!first) return undefined;
  const bonus = record.log.filter(
    ({ kind, text, objects, seq }) =>
      kind === 'effect' &&
      /Bonus Damage/.test(text) &&
      blows.some((blow) => seq < blow.seq && objects.some((id) => blow.objects.includes(id))),
  );
  // What deals damage with no instruction of its own behind it deals its power or Might.
  const fights = blows.filter(({ source, doer }) => source !== null && source in record.objects && doer !== source);
  const fighters = [...new Map(fights.map(({ source, seq }) => [source ?? '', seq]))];
  const fighter: AnyObject | undefined = record.objects[fighters[0]?.[0] ?? ''];
  const power = together(...fighters.slice(0, 2).map(([id, seq]) => sizeThen(id, seq, record, true)));
  // Several units' damage has no one source.
  const pooled = blows.flatMap(({ source, objects: [victim = ''], seq, doer }) =>
    source === null && !doer ? (pooledMight(victim, seq, record) ?? []) : [],
  );
  const formulas = [
    ...new Set(
      blows.flatMap(({ doer, source }) => (doer && !fights.some((one) => one.source === source) ? (source ?? []) : [])),
    ),
  ].flatMap((source) => {
    const card = record.objects[source]?.name ?? source;
    const formula = formulaOf(card, /\bdeals?\b/i, record);
    return formula && (isAsked || !/\binstead\b/.test(formula)) ? plain(`${card} says ${formula}`) : [];
  });
  const upgraded = record.log.filter(
    ({ kind, source, objects }) =>
      kind === 'replaced' && objects.length === 0 && blows.some((blow) => blow.source === source),
  );
  const [victim = ''] = blows[0]?.objects ?? [];
  const blocked = record.log.find(
    ({ kind, source, objects: [one = ''] }) => kind === 'damaged' && source === fighter?.id && one in record.objects,
  );
  if (fighter?.keywords.includes('Trample') && victim in record.players && blocked)
    return together(
      power,
      told([blocked], record),
      plain(`${fighter.name} has trample, so the rest goes past.`, MAGIC.trample),
    );
  const blockers = record.log.flatMap(
    ({ kind, text, objects: [one] }) => (kind === 'blocked' && text.endsWith(` ${fighter?.name}.`) && one) || [],
  );
  const isCleared =
    blockers.length > 0 && blockers.every((id) => about(id, MOVES, record).some(({ seq }) => seq < first.seq));
  if (fighter?.keywords.includes('Trample') && victim in record.players && isCleared)
    return together(
      power,
      plain(`${fighter.name} has trample and no blocker left, so all of its damage goes past.`, MAGIC.trample),
    );
  return together(power, ...pooled, told([...bonus.slice(-1), ...upgraded], record) ?? formulas[0]);
}

/** Riftbound: the units whose Might a side's combat damage is the sum of. */
function pooledMight(victim: string, seq: number, record: RunRecord): Reason | undefined {
  const objects: AnyObject[] = Object.values(record.asOf(seq).objects);
  const role = objects.find(({ id }) => id === victim)?.combat;
  const foes = objects.filter(({ combat, stunned }) => role && combat && combat !== role && !stunned);
  const shares = foes.map(({ name, might }) => `${name} ${might}`);
  return foes.length > 1
    ? plain(`The other side's Might is added up: ${listOf(shares)}.`, RIFTBOUND.combatDamage)
    : undefined;
}

/** It outlived damage that it no longer has, or that would be lethal as it is now. */
export function whyOutlived(id: string, record: Background): Reason | undefined {
  const blows = about(id, ['damaged'], record);
  const lost = told(about(id, ['counters'], record).slice(-1), record);
  const { counters: { loyalty, defense } = {} }: Partial<AnyObject> = record.objects[id] ?? {};
  if (blows.length > 0 && (loyalty ?? defense)) return together(lost, plain(`It has ${loyalty ?? defense} left.`));
  const last = blows.at(-1);
  const then: AnyObject | undefined = last && record.asOf(last.seq).objects[id];
  if (!last || !then) return undefined;
  const size = typeof then.might === 'number' ? `${then.might} Might` : `toughness ${then.toughness}`;
  return together(told(blows.slice(-2), record), plain(`It has ${size} at the time.`), sizeThen(id, last.seq, record));
}

/** Several changes to a life total, with those of one source added up. */
export function whyLife(
  player: string,
  record: RunRecord,
  entries: readonly Entry[] = about(player, ['life'], record),
): Reason | undefined {
  const changes = entries.flatMap((entry) => {
    const [, verb, amount] = / (gains|loses) (\d+) life/.exec(entry.text) ?? [];
    const source = record.objects[entry.source ?? '']?.name || entry.source;
    return verb && source && !(source in record.players) ? { entry, verb, source, amount: Number(amount) } : [];
  });
  if (changes.length < 2 || changes.length < entries.length) return undefined;
  const parts = Array.from(groupBy(changes, ({ verb, source }) => verb + source).values(), (own) => {
    const [{ verb, source, amount }] = own;
    const each = own.every((one) => one.amount === amount)
      ? `${amount} at a time`
      : `as ${listOf(own.map((one) => String(one.amount)))}`;
    const total = own.reduce((sum, one) => sum + one.amount, 0);
    return `${verb} ${total} life because of ${source}${own.length > 1 ? `, ${each}` : ''}`;
  });
  return {
    text: `${player} ${parts.some((part) => part.includes(',')) ? parts.join(', and ') : listOf(parts)}.`,
    rules: changes.flatMap(({ entry }) => entry.rules),
    entries: changes.map(({ entry }) => entry),
  };
}

/** Magic: the attackers were blocked, and so dealt the player no damage. */
export function whyBlocked({ log }: Background): Reason | undefined {
  const blocks = log.filter(({ kind }) => kind === 'blocked');
  const isGone = blocks.some(
    ({ objects: [blocker = ''] }) =>
      !log.some(({ kind, source }) => kind === 'damaged' && source === blocker) &&
      log.some(({ kind, objects }) => ['died', 'exiled', 'moved'].includes(kind) && objects.includes(blocker)),
  );
  const stays = 'A blocked creature stays blocked though its blocker is gone, and deals no damage to the player.';
  return blocks.length > 0
    ? {
        text: [
          ...blocks.slice(-2).map(({ text }) => text),
          isGone ? stays : 'A blocked creature deals its damage to the blocker.',
        ].join(' '),
        rules: blocks.flatMap(({ rules }) => rules),
      }
    : undefined;
}
