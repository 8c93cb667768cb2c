import { withArticle } from '../../core/describer/english';
import { activeRules } from '../../core/play/active';
import { breach } from '../../core/play/breach';
import { covers } from '../../core/play/evaluate';
import { refuse } from '../../core/play/interruptions';
import { updateLasting } from '../../core/play/lasting';
import { askMay } from '../../core/play/questions';
import { bind, originOf, scopeOf } from '../../core/play/scope';
import { teamOf } from '../../core/play/state';
import { subjectOf } from '../../core/play/view';
import type { Citation } from '../../core/result';
import { RULES } from '../citations';
import { priceWords } from '../describer/costs';
import { keywordValue } from '../keywords/meaning';
import type { Cost } from '../language/actions';
import { resourcesIn, termsOf } from '../play/price';
import type { Game, GameObject, PlayTerms } from '../play/state';

/** When a card or ability may be played, and from where. */

export type Speed = 'Reaction' | 'Action' | undefined;

/** Refuses what is out of time. `isResponse` says that the chain held something before it. */
export function checkTiming(game: Game, what: string, player: string, speed: Speed, isResponse: boolean): void {
  const { table, turn } = game.state;
  if (isResponse && speed !== 'Reaction') {
    breach(
      game,
      `${what} is not a Reaction, so it has to wait until the chain is empty.`,
      RULES.closedTiming,
      RULES.timingCheck,
      RULES.closedChain,
    );
  }
  const moment = isResponse
    ? 'in answer to the chain'
    : table.showdown
      ? 'in a showdown'
      : `in ${turn}'s Main Phase, with no chain`;
  game.allow(
    () => `${what} ${speed ? `is ${withArticle(speed)}, and ` : ''}can be played ${moment}.`,
    isResponse ? RULES.closedTiming : table.showdown ? RULES.showdownTiming : RULES.neutralTiming,
  );
  if (isResponse) return;
  if (table.showdown) {
    if (!speed)
      breach(
        game,
        `${what} is neither an Action nor a Reaction, and a showdown is open.`,
        RULES.showdownTiming,
        RULES.timingCheck,
      );
  } else if (!table.strictTiming && table.phase === 'main') {
    game.assume('Each step on an empty chain happened at a moment when it was allowed.');
  } else if (!teamOf(game.state, turn).includes(player) || table.phase !== 'main') {
    breach(
      game,
      `With no chain and no showdown, only ${turn} may act, in the Main Phase.`,
      RULES.neutralTiming,
      RULES.timingCheck,
    );
  }
}

/** One way in which a card may be played from where it is. */
export interface Way {
  readonly terms: PlayTerms;
  readonly words: string;
  readonly rules: readonly Citation[];
  /** The lasting effect that this uses up. */
  readonly lasting?: number | undefined;
}

function waysToPlay(game: Game, object: GameObject, player: string): Way[] {
  const subject = subjectOf(game.view, object);
  const own = scopeOf(game, originOf(game, subject));
  const scope = { ...own, memory: bind(own.memory, 'affected', [object]) };
  const granted = activeRules(game, 'mayPlay').flatMap(({ rule, scope: granter }): Way[] => {
    if (rule.from !== object.zone || granter.controller !== player || !covers(rule.cards, object, granter)) return [];
    const words = game.rules.say.rule(rule);
    return [
      {
        terms: termsOf(rule, granter),
        words,
        rules: [RULES.cardOutranksRules, ...(granter.source.id === object.id ? [RULES.ownZone] : [])],
        lasting: granter.lasting,
      },
    ];
  });
  const flow = (costs: readonly Cost[]): Way => {
    const price = resourcesIn(costs, scope);
    const terms = { for: price, afterwards: 'banish', costs: costs.filter(({ kind }) => kind !== 'pay') } as const;
    return { terms, words: `play it by Flow, for ${priceWords(price)}`, rules: [RULES.flow] };
  };
  if ((object.controller ?? object.owner) !== player) return [];
  if (object.zone === 'hand' || object.zone === 'champion')
    return [...granted, { terms: {}, words: 'play it', rules: [] }];
  if (object.zone === 'trash')
    return [...granted, ...subject.traits.keywords.flatMap((one) => (one.kind === 'Flow' ? [flow(one.costs)] : []))];
  if (object.zone !== 'facedown' || keywordValue(subject.traits, 'Hidden') === 0) return granted;
  if (object.enteredThisTurn)
    breach(game, `${object.card.name} was hidden this turn, and cannot be played until the next.`, RULES.hidden);
  return [{ terms: { ignoring: 'cost' }, words: 'play it from facedown', rules: [RULES.hiddenChoices] }];
}

/** The way in which a step plays a card, asking where there are several. */
export function chooseWay(game: Game, object: GameObject, player: string): Way {
  const scope = scopeOf(game, originOf(game, subjectOf(game.view, object)));
  const way = waysToPlay(game, object, player).find(
    (one, index, ways) => index === ways.length - 1 || askMay(scope, player, one.words),
  );
  if (!way) refuse(`Nothing lets ${player} play ${object.card.name} from where it is.`, RULES.playZones);
  const uses = game.state.lasting.find(({ timestamp }) => timestamp === way.lasting)?.uses;
  if (way.lasting !== undefined && uses !== undefined) updateLasting(game, way.lasting, { uses: uses - 1 });
  return way;
}
