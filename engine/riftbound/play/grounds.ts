import { activeAbilities, activeScope } from '../../core/play/active';
import { isSame } from '../../core/play/state';
import { current } from '../../core/play/view';
import type { Citation } from '../../core/result';
import { RULES } from '../citations';
import { keywordRules } from '../keywords/meaning';
import type { Ability, Pattern } from '../language/dialect';
import { MIGHTY } from '../language/phrases';
import { mentions, nodesOf } from '../language/searches';
import type { GameEvent } from './events';
import { fitted } from './history';
import type { Game, Item, Scope, Subject, View } from './state';

/** The rules that an ability's outcome rests on, and the reasons why something did not happen. */

const cited = (...rules: readonly (Citation | false | undefined)[]): Citation[] => rules.flatMap((rule) => rule || []);

/** For an ability that has just triggered or replaced something. */
export function abilityRules(ability: Ability): Citation[] {
  const isTriggered = ability.kind === 'triggered';
  const isLeaving = isTriggered && ability.on.some(looksBack);
  return cited(
    ...keywordRules(ability),
    'perTurn' in ability && ability.perTurn !== undefined && RULES.onceEachTurn,
    isTriggered && ability.if && RULES.triggerCondition,
    isTriggered && ability.zones?.includes('trash') && !isLeaving && RULES.triggerZone,
    isLeaving && RULES.leavesTrigger,
    'on' in ability &&
      ability.on.some(({ what }) => what.kind === 'reachMight' && what.might === MIGHTY) &&
      RULES.becomesMighty,
  );
}

/** Only an ability about its own source's leaving is tested before the event (383.2.c). */
export function looksBack({ what, subject }: Pattern): boolean {
  return what.kind === 'changeZone' && subject?.kind === 'self' && (what.how === 'kill' || what.from === 'board');
}

/** For an item that is resolving. */
export function resolutionRules({ kind, effect }: Item): Citation[] {
  const referents = [...nodesOf(effect, 'locationOf'), ...nodesOf(effect, 'statOf')];
  const names = nodesOf(effect, 'bound').map(({ name }) => name);
  return cited(
    kind !== 'card' && referents.some(({ of }) => of.kind === 'self') && RULES.referent,
    kind === 'triggered' && names.some((name) => name === 'place' || name === 'origin') && RULES.triggerReferent,
    ...(mentions(effect, 'lasting') ? [RULES.delayed, RULES.delayedWindow] : []),
  );
}

/** Says so where something that was logged after the first `since` entries negated one of an item's instructions. */
export function noteNegated({ effect }: Item, { game, source, via }: Scope, since: number): void {
  const entries = game.transcript.log.slice(since);
  if (!entries.some(({ kind, rules }) => kind === 'stopped' || rules.includes(RULES.beforeTheEvent))) return;
  const goesOn = effect.kind === 'sequence';
  const rest = goesOn ? ' Any later one still happens, unless it refers to that action.' : '';
  const text = `An instruction of ${game.nameOf(via ?? source)} is negated.${rest}`;
  const isForbidden = entries.some(({ rules }) => rules.includes(RULES.cantBeatsCan));
  const rules = cited(RULES.negated, goesOn && RULES.linkedNegated, isForbidden && RULES.forbiddenInstruction);
  game.log({ kind: 'negated', source: via ?? source, text, rules });
}

/** An ability does not see what happens as its source leaves the board (383.2.c.2). */
export function noteUnseen(events: readonly GameEvent[], game: Game, before: View): void {
  if (events.length < 2 || events[0]?.kind !== 'changeZone') return;
  for (const active of activeAbilities(game, 'triggered', before)) {
    const { ability, source } = active;
    if (active.lasting !== undefined || current(game.view, source)) continue;
    const scope = activeScope(game, active, before);
    const patterns = ability.on.filter((one) => !looksBack(one));
    if (!events.some((event) => !isSame(event.subject, source) && patterns.some((one) => fitted(one, event, scope))))
      continue;
    const text = `${game.nameOf(source)} leaves at the same moment, so its ability does not trigger.`;
    game.log({ kind: 'unseen', source, text, rules: [RULES.leftTogether] });
  }
}

/** For a card that counts what its player has played, where one of those was countered. */
export function noteCounteredPlays({ object }: Subject, { game, source, controller }: Scope): void {
  const isCountered = ({ kind, subject, ...event }: GameEvent): boolean =>
    kind === 'changeZone' && 'how' in event && event.how === 'counter' && game.object(subject.id).owner === controller;
  if (!game.state.history.some(isCountered) || !mentions(object.card.abilities, 'legion', 'finalize')) return;
  const text = `The card of ${controller}'s that was countered still counts as played for ${game.nameOf(source)}.`;
  game.log({ kind: 'effect', source, text, rules: [RULES.counteredCounts] });
}
