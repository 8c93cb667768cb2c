import { listOf } from '../../core/describer/english';
import { groupBy } from '../../core/groups';
import type { LogEntry } from '../../core/result';
import { RULES as MAGIC } from '../../magic/citations';
import { RULES as RIFTBOUND } from '../../riftbound/citations';
import type { AnyObject } from '../traits';
import { type Background, plain, quoting, together } from './finding';
import { whyLayered } from './layered';
import { about, type Reason, type RunRecord, told } from './telling';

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
  const reason =
    fought && about(id, ['damaged', 'prevented'], record).length === 0
      ? (whyAssigned(id, record) ??
        told(
          [...struckFirst, ...(idle.length > 0 ? idle : spared.slice(-1)), ...about(id, ['recalled'], record)],
          record,
        ))
      : undefined;
  return reason;
}

export function summed(blows: readonly LogEntry[], { objects }: RunRecord): Reason {
  const parts = [...groupBy(blows, ({ source }) => objects[source ?? '']?.name || source)].map(
    ([source, own]) => `${listOf(own.map(({ amount }) => String(amount)))}${source ? ` from ${source}` : ''}`,
  );
  return { text: `That is the sum of ${parts.join('; and ')}.`, rules: blows.flatMap(({ rules }) => rules) };
}

/** Riftbound: how the other side shared its combat damage out, where there was more than one unit to take it. */
export function whyAssigned(id: string, { log, objects }: RunRecord): Reason | undefined {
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
  const order = (['Tank', 'Backline'] as const).flatMap((keyword) => {
    const rule = keyword === 'Tank' ? RIFTBOUND.tank : RIFTBOUND.backline;
    const unit = friends.map((one) => objects[one]).find((one) => one?.keywords.includes(keyword));
    return unit && shared.rules.includes(rule.number)
      ? plain(`${unit.name} has ${keyword}, so it is assigned damage ${keyword === 'Tank' ? 'first' : 'last'}.`, rule)
      : [];
  });
  return together(...order, shared);
}

/** What made these blows larger or smaller than their sources' printed words. */
export function whyThatMuch(blows: readonly LogEntry[], record: RunRecord): Reason | undefined {
  const isCombat = (blow: LogEntry): boolean =>
    /combat damage/.test(blow.text) || record.log.some(({ kind, step }) => kind === 'assigned' && step === blow.step);
  const fighters = blows.flatMap((blow) => (isCombat(blow) && blow.source ? blow.source : []));
  const altered = record.log.filter(
    ({ kind, text, objects, seq }) =>
      kind === 'effect' &&
      blows.some(
        (blow) =>
          seq < blow.seq &&
          (/Bonus Damage/.test(text)
            ? objects.some((id) => blow.objects.includes(id))
            : SIZING.test(text) && objects.some((id) => fighters.includes(id))),
      ),
  );
  // Several units' damage has no one source.
  const shared = blows.flatMap(({ source, objects: [victim = ''], step }) =>
    source === null || victim in record.players
      ? about(victim, ['assigned'], record).filter((entry) => entry.step === step)
      : [],
  );
  // In Magic the layers have all that made a creature's power, where it is still there to be seen.
  const [fighter, another]: AnyObject[] = [...new Set(fighters)].flatMap((id) => record.objects[id] ?? []);
  const power =
    fighter && !another && typeof fighter.toughness === 'number' && fighter.zone === 'battlefield'
      ? whyLayered(fighter, 'power', record, true)
      : undefined;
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
  return (
    power ??
    told(
      [...(altered.every(({ text }) => text === altered[0]?.text) ? altered : altered.slice(-2)), ...shared],
      record,
    ) ??
    together(...fighters.map((id) => combatKeyword(id, record)))
  );
}

const SIZING = /[-−+]\d|Assault|Shield/;

/** Riftbound: Assault or Shield, in the role in which it counts. */
function combatKeyword(id: string, { log, objects }: RunRecord): Reason | undefined {
  const role = log.findLast(
    (entry) =>
      entry.kind === 'designated' && entry.objects.includes(id) && / is an? (attacker|defender)/.test(entry.text),
  );
  const isAttacker = role?.text.includes('is an attacker');
  const keyword = objects[id]?.keywords.find((one) => one.startsWith(isAttacker ? 'Assault' : 'Shield'));
  return role && keyword
    ? plain(
        `${objects[id]?.name} has ${keyword}, which counts while it is ${isAttacker ? 'an attacker' : 'a defender'}.`,
      )
    : undefined;
}

/** It outlived damage that would be lethal as it is now, since it was larger then. */
export function whyOutlived(id: string, record: Background): Reason | undefined {
  const blows = about(id, ['damaged'], record);
  const lost = told(about(id, ['counters'], record).slice(-1), record);
  const { counters: { loyalty, defense } = {} }: Partial<AnyObject> = record.objects[id] ?? {};
  if (blows.length > 0 && (loyalty ?? defense)) return together(lost, plain(`It has ${loyalty ?? defense} left.`));
  const larger = about(id, ['effect'], record).filter(({ text }) => SIZING.test(text));
  const blown = told(blows.slice(-2), record);
  return (
    blown &&
    together(
      blown,
      plain('That is not lethal at the time.'),
      told(larger.slice(-1), record) ?? combatKeyword(id, record) ?? quoting(id, SIZING, record),
    )
  );
}

/** Several changes to a life total, with those of one source added up. */
export function whyLife(player: string, record: RunRecord): Reason | undefined {
  const changes = about(player, ['life'], record).flatMap((entry) => {
    const [, verb, amount] = / (gains|loses) (\d+) life/.exec(entry.text) ?? [];
    const source = record.objects[entry.source ?? '']?.name || entry.source;
    return verb && source && !(source in record.players) ? { entry, verb, source, amount: Number(amount) } : [];
  });
  if (changes.length < 2 || changes.length < about(player, ['life'], record).length) return undefined;
  const parts = Array.from(groupBy(changes, ({ verb, source }) => verb + source).values(), (own) => {
    const [{ verb, source, amount }] = own;
    const isAlike = own.length > 1 && own.every((one) => one.amount === amount);
    const total = own.reduce((sum, one) => sum + one.amount, 0);
    return `${verb} ${total} life because of ${source}${isAlike ? `, ${amount} at a time` : ''}`;
  });
  return { text: `${player} ${listOf(parts)}.`, rules: changes.flatMap(({ entry }) => entry.rules) };
}
