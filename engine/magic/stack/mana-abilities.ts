import { groupBy } from '../../core/groups';
import type { Handle } from '../../core/language/dialect';
import { canonical, unreadIn } from '../../core/language/tree';
import { Interrupted, refusalOf, refuse } from '../../core/play/interruptions';
import { ask } from '../../core/play/questions';
import { originOf, scopeOf } from '../../core/play/scope';
import { current } from '../../core/play/view';
import { RULES } from '../citations';
import { has, keywordRule } from '../keywords/meaning';
import { mentions } from '../language/searches';
import { isManaAbility } from '../layers/changes';
import { worksIn } from '../layers/effects';
import { type ManaType, manaValue, totalCost } from '../mana';
import { aliasesOf, makePool, manaOptions, sizeOf } from '../play/pool';
import type { Game, Payment, Scope } from '../play/state';
import type { Usable } from './activating';
import { activatedAbilities, proposeActivation } from './activating';
import { payTotal, waysToPay } from './paying';
import type { Spending } from './spending';

/** Using the sources that a step's `pay` names, in the middle of a cast or an activation (601.2g). */

/** One thing that a player could do with a source. */
interface Use {
  readonly label: string;
  run(game: Game): void;
}

/** Abilities that differ only in which mana they add are one, whose mana can be decided later. */
function merged(abilities: readonly Usable[], scope: Scope): Usable[] {
  const optionsIn = ({ ability: { effect } }: Usable): ManaType[][] | undefined =>
    effect.kind === 'addMana' && effect.amount === 1 && effect.mana !== 'any colors'
      ? manaOptions(effect.mana, scope)
      : undefined;
  const groups = groupBy(abilities, (had) => {
    const size = optionsIn(had)?.[0]?.length;
    return size === undefined
      ? had
      : canonical([size, { ...had.ability, effect: { ...had.ability.effect, mana: null } }]);
  });
  return [...groups.values()].map(([first, ...others]) => {
    const { effect } = first.ability;
    if (others.length === 0 || effect.kind !== 'addMana') return first;
    const mana = [
      ...new Map(
        [first, ...others].flatMap((had) => optionsIn(had) ?? []).map((types) => [types.join(), types]),
      ).values(),
    ];
    return { ...first, ability: { ...first.ability, effect: { ...effect, mana } } };
  });
}

function usesOf(source: Handle, by: string, game: Game): Use[] {
  const name = game.nameOf(source);
  const subject =
    current(game.view, source) ?? refuse(`${name} has left its zone, and cannot pay.`, RULES.manaInCasting);
  const all = activatedAbilities(subject.traits).filter(({ ability }) => worksIn(ability.zones, subject.object.zone));
  for (const text of unreadIn(subject.traits.abilities)) if (/\badds?\b/i.test(text)) game.doubt(name, text);
  const abilities = merged(
    all.filter(({ ability }) => isManaAbility(ability)),
    scopeOf(game, originOf(game, subject)),
  );
  if (abilities.length === 0) refuse(`${name} has no mana ability.`, RULES.manaInCasting, RULES.manaAbilityDefined);
  return abilities.flatMap((had): Use[] => {
    const label = game.rules.say.ability(had.ability);
    const propose = (draft: Game): Payment => {
      if (had.ability.terms?.asInstant)
        refuse(
          `The ability of ${name} needs priority, which nobody has while a cost is being paid.`,
          RULES.manaInCasting,
          RULES.asInstant,
        );
      return proposeActivation(subject, had, { by, pay: [] }, draft);
    };
    const draft = game.draft();
    let ways: Spending[] = [];
    if (mentions(had.ability.costs, 'pay'))
      refusalOf(() => {
        ways = waysToPay(propose(draft), draft);
      });
    if (ways.length < 2) return [{ label, run: (now) => payTotal(propose(now), now) }];
    return ways.map((way) => ({
      label: `${label}, paid with ${makePool(way.spent)}`,
      run: (now) => payTotal(propose(now), now, way),
    }));
  });
}

const namesUsed = ({ transcript }: Game): number => transcript.step.spent.name?.length ?? 0;

/** The uses that the rules allow, each with the game as it would leave it. With none, the first one's refusal stands. */
function allowedUses(source: Handle, by: string, game: Game): { readonly use: Use; readonly after: Game }[] {
  const tried = usesOf(source, by, game).map((use) => {
    const after = game.draft();
    return { use, after, refusal: refusalOf(() => use.run(after)) };
  });
  const allowed = tried.filter(({ refusal }) => !refusal);
  if (allowed.length === 0) tried[0]?.use.run(game);
  // A colour that the step names picks the ability that can make it.
  const named = allowed.filter(({ after }) => namesUsed(after) > namesUsed(game));
  return named.length > 0 ? named : allowed;
}

const MAX_TRIED = 500;

export function activateManaAbilities(payment: Payment, game: Game): void {
  const { sources = [], controller: by } = payment;
  let tried = 0;
  const couldPay = ([next, ...rest]: readonly Handle[], draft: Game): boolean => {
    if (!next) return waysToPay(payment, draft).length > 0;
    if (++tried > MAX_TRIED)
      throw new Interrupted({ kind: 'endless', reason: 'There are too many ways to use those mana abilities.' });
    let canPay = false;
    refusalOf(() => {
      canPay = allowedUses(next, by, draft.draft()).some(({ after }) => couldPay(rest, after));
    });
    return canPay;
  };
  for (const [index, source] of sources.entries()) {
    const allowed = allowedUses(source, by, game);
    const paying =
      allowed.length > 1 ? allowed.filter(({ after }) => couldPay(sources.slice(index + 1), after)) : allowed;
    const offered = paying.length > 0 ? paying : allowed.slice(0, 1);
    const options = offered.map(({ use, after }, place) => ({
      value: String(place + 1),
      label: use.label,
      // A name that the ability itself takes up must be left for it.
      aliases: namesUsed(after) > namesUsed(game) ? [] : after.player(by).pool.at(-1)?.options.flatMap(aliasesOf),
    }));
    const text = `Which mana ability of ${game.nameOf(source)} does ${by} use?`;
    const [place = 0] = ask(game, { kind: 'name', by, source, text, options, rules: [RULES.manaInCasting] });
    offered[place]?.use.run(game);
  }
}

/** Another player's sources pay generic mana for a spell with assist (702.132a). */
export function withAssistance(payment: Payment, game: Game): Payment {
  const { sources = [], controller, source } = payment;
  const controllerOf = (one: Handle): string | null | undefined => current(game.view, one)?.traits.controller;
  const helper = sources.map(controllerOf).find((player) => player && player !== controller);
  const spell = current(game.view, source);
  if (!helper || !spell || !has(spell.traits, 'assist')) return payment;
  const { pool } = game.player(helper);
  activateManaAbilities(
    { ...payment, controller: helper, sources: sources.filter((one) => controllerOf(one) === helper) },
    game,
  );
  const added = game.player(helper).pool.slice(pool.length);
  const owed = manaValue(totalCost(payment.mana, payment.changes).filter(({ is }) => is === 'generic'));
  const most = Math.max(0, owed - payment.standIns.length);
  const given = added.flatMap((mana) => Array.from({ length: sizeOf(mana) }, () => [])).slice(0, most);
  game.updatePlayer(helper, { pool: [...pool, ...added.slice(most)] });
  game.log({
    kind: 'paid',
    source,
    text: `${helper} assists with ${given.length} mana.`,
    rules: [keywordRule('assist')],
  });
  return {
    ...payment,
    sources: sources.filter((one) => controllerOf(one) !== helper),
    standIns: [...payment.standIns, ...given],
  };
}
