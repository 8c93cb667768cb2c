import { counted } from '../describer/english';
import type { Dialect } from '../language/dialect';
import type { Ref } from '../language/phrases';
import { mentions, nodesOf } from '../language/tree';
import { memoised } from '../memoised';
import type { PlayerSetup } from '../scenario';
import type { TotalTerms } from './facts';
import { type Fact, type Total, totalKey } from './facts';
import type { Game } from './game';
import type { Scope } from './scope';

/** Where words read what a scenario may have left out, they say so here. */

export const CARD_TOTALS: Readonly<Record<keyof PlayerSetup, TotalTerms>> = {
  hand: {
    usual: 0,
    trials: [1, 20],
    ask: (who) => `Besides any that are entered, how many cards had ${who} in hand`,
    words: (n) => `${counted(n, 'unnamed card')} in hand`,
  },
  deck: {
    usual: 30,
    trials: [0, 99],
    ask: (who) => `Besides any that are entered, how many cards were in ${who}'s deck`,
    words: (n) => `${counted(n, 'unnamed card')} in their deck`,
  },
};

export function noteTotal<D extends Dialect>(
  { setting: { facts, totals } }: Game<D>,
  player: string,
  total: Total<D>,
): void {
  if (facts.isStated(player, total)) return;
  const { usual, trials, ask, words } = totals[total];
  facts.note({
    kind: 'total',
    key: totalKey(player, total),
    question: `${ask(player)} before the first step?`,
    assumption: `${player} starts with ${words(usual)}.`,
    trials,
  });
}

/** False where only the change in a total can be reported, and nobody can be said to win or lose by it. */
export function isTotalKnown<D extends Dialect>({ setting }: Game<D>, player: string, total: Total<D>): boolean {
  return !setting.isPartial || setting.facts.isStated(player, total);
}

const zonesIn = memoised((words: object): string[] => nodesOf(words, 'zone').map(({ zone }) => zone));

export function noteHands<D extends Dialect>(filter: object, game: Game<D>): void {
  if (zonesIn(filter).includes('hand')) for (const { name } of game.state.players) noteTotal(game, name, 'hand');
}

/** How many more of a kind of card to suppose, beyond those that were entered. */
export function uncounted<D extends Dialect>(of: Ref<D>, scope: Scope<D>): number {
  const { setting, rules } = scope.game;
  if (!setting.isPartial || of.kind !== 'each') return 0;
  const isOpen = zonesIn(of).every((zone) => zone === rules.inPlay || rules.piles.includes(zone));
  return isOpen && !rules.isEnteredInFull(of) ? (setting.facts.note(countOf(of, scope, [1, 30])) ?? 0) : 0;
}

/** A choice that finds too few cards in a pile may only show that they were never entered. So may one that a step needs, in play too. */
export function noteShortage<D extends Dialect>(among: Ref<D>, scope: Scope<D>, isNeeded = false): void {
  const { setting, rules } = scope.game;
  if (!setting.isPartial || among.kind !== 'each' || rules.isEnteredInFull(among)) return;
  const zones = zonesIn(among);
  if (zones.some((zone) => rules.piles.includes(zone)) || (isNeeded && zones.every((zone) => zone === rules.inPlay)))
    setting.facts.note(countOf(among, scope, []));
}

function countOf<D extends Dialect>(of: Ref<D>, { game, source, via, controller }: Scope<D>, trials: number[]): Fact {
  const words = game.rules.say.ref(of).replace(/^(all|each) /, '');
  const whose = mentions(of, 'you', 'opponents') ? `${controller}'s ` : '';
  // The layers may be under way, so the card's own name must do.
  const reader = game.state.objects.get((via ?? source).id)?.card.name ?? 'effect';
  const looks = `${whose}${reader} looks at “${words}”`;
  return {
    kind: 'count',
    key: whose ? `${controller}: ${words}` : words,
    question: `${looks}. Enter any that are missing, or say that none is.`,
    assumption: `${looks}, and only those that are entered are counted.`,
    trials,
  };
}

/** Works out both sides of a comparison. "Exactly" lies between the values that are usually tried, so it adds its own. */
export function comparing<D extends Dialect>(game: Game<D>, sides: () => [number, number]): [number, number] {
  const { facts } = game.setting;
  facts.forgetLatest();
  const [amount, than] = sides();
  if (Number.isFinite(than - amount)) for (const value of [than, than - amount]) facts.alsoTry(value);
  return [amount, than];
}
