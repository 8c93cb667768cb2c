import { listOf } from '../../core/describer/english';
import { THIS_TURN } from '../../core/language/builders';
import { activeRules } from '../../core/play/active';
import { breach } from '../../core/play/breach';
import { amountOf, fits, holds, perform } from '../../core/play/evaluate';
import { addLasting } from '../../core/play/lasting';
import { ask } from '../../core/play/questions';
import { bind, bindEvent, remember, scopeOf } from '../../core/play/scope';
import { playerHandle } from '../../core/play/state';
import { current, subjectsIn } from '../../core/play/view';
import { RULES } from '../citations';
import { spellOut } from '../keywords/meaning';
import { cant } from '../language/abilities';
import type { ManaTerms } from '../language/actions';
import type { Pattern } from '../language/dialect';
import { act } from '../language/instructions';
import { on } from '../language/patterns';
import { bound, sequence } from '../language/phrases';
import { mentions, nodesOf } from '../language/searches';
import { isTriggeredManaAbility } from '../layers/changes';
import { MANA_TYPES, makeMana, manaValue, totalCost } from '../mana';
import { announcedKey } from '../play/amounts';
import { countCast } from '../play/commanders';
import { payCost } from '../play/costs';
import type { MagicEvent } from '../play/events';
import { aliasesOf, isUndecided, makePool } from '../play/pool';
import { permissions } from '../play/protection';
import type { Game, ManaInPool, Payment, Scope } from '../play/state';
import { report } from '../play/triggering';
import { announceCrime, announceTargets } from './items';
import type { Spending } from './spending';
import { spendings } from './spending';

/** Paying a total cost, and what follows at once (601.2h-i, 602.2b, 605.3b). */

function canSpend({ terms }: ManaInPool, event: MagicEvent, game: Game): boolean {
  if (!terms) return true;
  const scope = scopeOf(game, terms.origin);
  const isFor = (pattern: Pattern): boolean => fits(pattern, event, scope);
  return (terms.only?.some(isFor) ?? true) && !(terms.never && isFor(terms.never));
}

/** Whether anything could go on to ask which types of mana were spent. */
function areTypesTelling({ event }: Payment, { view }: Game): boolean {
  const spell = event.kind === 'cast' ? current(view, event.subject) : undefined;
  const abilities = (spell ? [spell, ...subjectsIn(view, 'battlefield')] : []).flatMap(({ traits }) =>
    traits.abilities.flatMap((had) => spellOut(had, traits)),
  );
  return nodesOf(abilities, 'manaSpent').some(({ what }) => what !== 'amount');
}

export function waysToPay(payment: Payment, game: Game): Spending[] {
  const { controller, event, mana, changes, standIns } = payment;
  const { pool } = game.player(controller);
  const usable = pool.filter((one) => canSpend(one, event, game));
  const loosened = game
    .object(event.subject.id)
    .status.casting?.ways?.find(({ terms }) => terms?.anyMana && event.kind === 'cast')?.terms?.anyMana;
  const asAnyType = loosened === 'type' || permissions('spend any type of mana', playerHandle(controller), game) > 0;
  const asAnyColor =
    loosened === 'color' ||
    permissions('spend any mana', playerHandle(controller), game) > 0 ||
    (event.kind === 'activate' && permissions('spend any mana on its abilities', event.subject, game) > 0);
  const alsoAs = MANA_TYPES.filter((type) => asAnyType || (asAnyColor && type !== 'C'));
  const isSnowLoosened = loosened === 'color, if it is snow mana';
  const means = { pool: usable, standIns, alsoAs, isSnowLoosened, areTypesTelling: areTypesTelling(payment, game) };
  const kept = pool.filter((one) => !usable.includes(one));
  return spendings(mana, changes, means).map((way) => ({ ...way, left: [...kept, ...way.left] }));
}

function fallShort(payment: Payment, game: Game): void {
  const { controller, event, source, mana, changes, standIns, working, rules } = payment;
  const { pool } = game.player(controller);
  const total = totalCost(mana, changes);
  const barred = pool.filter((one) => !canSpend(one, event, game));
  const means = [
    pool.length > 0 ? makePool(pool) : 'no mana',
    ...(standIns.length > 0 ? [`${standIns.length} that stand in for mana`] : []),
  ];
  const why = barred.length > 0 ? `, since ${makePool(barred)} cannot be spent on it` : '';
  const reason = `${controller} cannot pay ${makeMana(total)}${working.length > 0 ? ` (${working.join(', ')})` : ''} for ${game.nameOf(source)} with ${listOf(means)}${why}.`;
  const particular = [
    ...(barred.length > 0 ? [RULES.manaRestrictions] : []),
    ...(total.some(({ is }) => is === 'snow') ? [RULES.snowMana] : []),
  ];
  breach(
    game,
    reason,
    ...particular,
    RULES.payingCosts,
    ...(working.length + standIns.length > 0 ? rules.toReversed() : []),
  );
}

function askSpending(ways: readonly Spending[], { game, controller: by, source }: Scope): Spending | undefined {
  const options = ways.map(({ spent, left }) => ({
    value: makePool(spent),
    label: `${makePool(spent)}, leaving ${makePool(left) || 'nothing'}`,
    aliases: spent
      .flatMap(({ options }) => options.flatMap(aliasesOf))
      .filter((word) => ways.some((way) => !way.spent.some((one) => one.options.flatMap(aliasesOf).includes(word)))),
  }));
  const text = `Which mana does ${by} spend on ${game.nameOf(source)}?`;
  return ways[ask(game, { kind: 'name', by, source, text, options, rules: [RULES.payingCosts] })[0] ?? 0];
}

/** What each mana does for the spell that it is spent on (106.6). */
function ride({ ability, isAtOnce }: NonNullable<ManaTerms['rider']>, cast: MagicEvent, scope: Scope): void {
  if (!ability.on.some((pattern) => fits(pattern, cast, scope))) return;
  if (isAtOnce) perform(ability.effect, { ...scope, memory: bindEvent(scope.memory, cast) });
  else addLasting(scope, ability, THIS_TURN, 1);
}

function spend({ spent, left, symbolsByLife }: Spending, { event }: Payment, scope: Scope): void {
  const { game, controller } = scope;
  game.updatePlayer(controller, { pool: left });
  if (symbolsByLife > 0) payCost(act('payLife', 2 * symbolsByLife), scope);
  const casting = event.kind === 'cast' ? game.object(event.subject.id).status.casting : undefined;
  if (!casting) return;
  const types = spent.some(isUndecided) ? undefined : spent.flatMap(({ options }) => options.flat());
  game.updateStatus(event.subject.id, {
    casting: { ...casting, spent: { amount: spent.length, types, symbolsByLife } },
  });
  for (const { terms } of spent) if (terms?.rider) ride(terms.rider, event, scopeOf(game, terms.origin));
  const rider = spent.find(({ terms }) => terms?.uncounterable)?.terms?.origin;
  if (rider)
    addLasting(
      { game, ...rider, memory: bind(rider.memory, 'these', [event.subject]) },
      cant(on('counter', { subject: bound('these') })),
      THIS_TURN,
    );
}

/** With no sources named, the total cost still says how much mana was spent, unless something else could pay part of it. */
function noteAmountSpent(amount: number, { event, mana, standIns }: Payment, game: Game): void {
  const { casting } = game.object(event.subject.id).status;
  const isOpen =
    standIns.length > 0 ||
    casting?.ways?.some(({ role }) => role === 'payment') ||
    mana.some((one) => one.is === 'typed' && (one.orLife || one.orGeneric));
  if (casting && !isOpen)
    game.updateStatus(event.subject.id, {
      casting: { ...casting, spent: { amount, ...(amount === 0 && { types: [] }) } },
    });
}

function payMana(payment: Payment, scope: Scope, given?: Spending): void {
  const { game, source, controller } = scope;
  const { mana, changes, working, sources, rules } = payment;
  const ways = given ? [given] : sources && waysToPay(payment, game);
  if (ways?.length === 0) fallShort(payment, game);
  const spending = ways?.length ? askSpending(ways, scope) : undefined;
  if (mana.length + working.length > 0) {
    if (!sources) game.assume('Mana costs were paid.');
    const total = makeMana(spending?.total ?? totalCost(mana, changes));
    const others = [
      payment.standIns.length > 0 && `${payment.standIns.length} of it without mana`,
      spending?.symbolsByLife && 'part of it with life',
    ];
    const spent = others
      .filter(Boolean)
      .map((words) => `, ${words}`)
      .join('');
    const text = `${controller} pays ${total}${working.length > 0 ? ` (${working.join(', ')})` : ''}${spent}.`;
    game.log({
      kind: 'paid',
      source,
      text,
      rules: [...(working.length > 0 || sources ? rules : []), ...(sources ? [RULES.payingCosts] : [])],
    });
  }
  if (spending) spend(spending, payment, scope);
  if (payment.event.kind !== 'cast') return;
  const amount = spending?.spent.length ?? manaValue(totalCost(mana, changes));
  if (!spending) noteAmountSpent(amount, payment, game);
  report(game, [{ kind: 'expend', subject: playerHandle(controller), amount }]);
}

/** They resolve straight after the mana ability that triggered them (605.4a). */
function resolveManaTriggers(game: Game): void {
  for (;;) {
    const next = game.state.triggers.find(({ ability }) => isTriggeredManaAbility(ability));
    if (!next) return;
    game.update({ triggers: game.state.triggers.filter((one) => one !== next) });
    const text = `The mana ability of ${game.nameOf(next.source)} resolves at once, without the stack.`;
    game.log({ kind: 'resolved', source: next.source, text, rules: [RULES.triggeredMana] });
    perform(next.ability.effect, scopeOf(game, next));
  }
}

/** Pays, with the `given` mana if that has been settled. The spell is then cast, or the ability activated. */
export function payTotal(payment: Payment, game: Game, given?: Spending): void {
  const { event, outcome, leaving, before, otherCosts } = payment;
  const scope = scopeOf(game, payment);
  const { payingFor } = game.state.table.underWay;
  const isWatched = activeRules(game, 'forbid').some(({ rule }) => mentions(rule, 'paying'));
  if (isWatched) game.updatePart('underWay', { payingFor: event });
  payMana(payment, scope, given);
  payCost(sequence(...otherCosts), scope);
  if (isWatched) game.updatePart('underWay', { payingFor });
  if ('effect' in outcome) {
    if (event.kind === 'activate') report(game, [event]);
    perform(outcome.effect, scope);
    resolveManaTriggers(game);
    return;
  }
  const item = game.state.stack.find(({ id }) => id === outcome.item);
  for (const { condition } of nodesOf(item?.effect, 'whenAnnounced'))
    scope.memory = remember(scope.memory, announcedKey(condition), Number(holds(condition, scope)));
  for (const { amount } of nodesOf(item?.effect, 'asAnnounced'))
    scope.memory = remember(scope.memory, announcedKey(amount), amountOf(amount, scope));
  game.update({ stack: game.state.stack.map((one) => (one === item ? { ...one, memory: scope.memory } : one)) });
  if (event.kind === 'cast') noteAsCast(event.subject.id, scope);
  if (event.from === 'command') countCast(event.subject.id, game);
  if (leaving) report(game, [leaving], before);
  report(game, [event], leaving ? undefined : before);
  if (!item) return;
  announceTargets(item, game);
  announceCrime(item, game);
}

/** The permanent that a spell becomes can ask how things stood as it was cast (400.7d). */
function noteAsCast(id: string, scope: Scope): void {
  const { card, status } = scope.game.object(id);
  const held = nodesOf(card, 'whenAnnounced').map(({ condition }) => [
    announcedKey(condition),
    holds(condition, scope),
  ]);
  if (status.casting && held.length > 0)
    scope.game.updateStatus(id, { casting: { ...status.casting, announced: Object.fromEntries(held) } });
}
