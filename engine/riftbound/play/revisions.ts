import { SELF } from '../../core/language/builders';
import type { Handlers } from '../../core/language/dialect';
import { coreRevisions } from '../../core/play/actions';
import { type Active, activate, activeAbilities } from '../../core/play/active';
import { perform } from '../../core/play/evaluate';
import { propose } from '../../core/play/events';
import { updateLasting } from '../../core/play/lasting';
import { bind } from '../../core/play/scope';
import { BLANK_MEMORY, handleKey, isSame } from '../../core/play/state';
import { subjectOf } from '../../core/play/view';
import { keywordValue } from '../keywords/meaning';
import { tokenCard } from '../keywords/tokens';
import type { AbilityOf, Revision, Riftbound } from '../language/dialect';
import { heldAbilities } from '../layers/traits';
import { itemOf } from './chain';
import type { GameEvent } from './events';
import { locationsOf } from './locations';
import { updateCombat } from './positions';
import { runesLeft } from './runes';
import type { Game, GameObject, Scope } from './state';

/** What a replacement makes of an event, and the replacements that no active ability holds. */

const resized = (event: GameEvent, amount: number): GameEvent[] => (amount === 0 ? [] : [{ ...event, amount }]);

/** Spends what is left of a combat's Prevent Value, and says how much that prevents. */
function preventInCombat(value: number, { subject, amount = 0 }: GameEvent, { game, source, via }: Scope): number {
  const { prevented = {} } = game.state.table.showdown?.combat ?? {};
  const key = `${handleKey(via ?? source)} ${handleKey(subject)}`;
  const spent = prevented[key] ?? 0;
  const now = Math.min(amount, value - spent);
  updateCombat(game, { prevented: { ...prevented, [key]: spent + now } });
  return now;
}

export const REVISIONS: Handlers<Revision, [GameEvent, Scope], readonly GameEvent[]> = {
  ...coreRevisions<Riftbound>(),
  entering: ({ exhausted, at }, event, scope) => {
    if (event.kind !== 'enter') return [event];
    const [location = event.at] = at ? locationsOf(at, scope) : [];
    return [{ ...event, exhausted: exhausted ?? event.exhausted, at: location }];
  },
  prevent: (revision, event, scope) => {
    const { game, lasting } = scope;
    const { amount: damage = 0 } = event;
    if (revision.per === 'combat')
      return resized(event, damage - preventInCombat(revision.amount ?? damage, event, scope));
    const prevented = Math.min(damage, revision.amount ?? damage);
    const shield = game.state.lasting.find(({ timestamp }) => timestamp === lasting);
    if (shield?.ability.kind === 'replacement' && revision.amount !== undefined && !revision.per) {
      const amount = revision.amount - prevented;
      const ability = { ...shield.ability, revision: { ...revision, amount } };
      updateLasting(game, shield.timestamp, amount > 0 ? { ability } : { uses: 0 });
    }
    return resized(event, damage - prevented);
  },
  redirected: ({ to }, event) => [event.kind === 'changeZone' ? { ...event, to } : event],
  doubled: (_, event) => (event.kind === 'makeToken' ? [event, event] : resized(event, 2 * (event.amount ?? 0))),
  joinedBy: ({ token }, event) =>
    event.kind === 'makeToken' ? [event, { ...event, card: tokenCard(token) }] : [event],
  otherToken: ({ token }, event) => [event.kind === 'makeToken' ? { ...event, card: tokenCard(token) } : event],
  plusExhaustedRunes: ({ amount: more }, event, { game, source }) => {
    if (event.kind !== 'channel') return [event];
    const { amount = 0, added = 0, during } = event;
    if (
      during === 'channel' &&
      activeAbilities(game, 'replacement').some(({ ability }) => ability.revision.kind === 'capped')
    )
      game.doubt(game.nameOf(source), 'Another effect limits how many runes are channeled, and may outrank it.');
    const extra = Math.min(more, runesLeft(game, event.subject.id) - amount);
    return [{ ...event, amount: amount + extra, added: added + extra }];
  },
  adjusted: ({ by }, event) => resized(event, (event.amount ?? 0) + by),
  capped: ({ at }, event) => resized(event, Math.min(event.amount ?? 0, at)),
  andThen: ({ action }, event, scope) => {
    if (event.kind === 'attach') scope.memory = bind(scope.memory, 'bearer', [event.to]);
    if (propose(scope, [event]).length > 0) perform(action, scope);
    return [];
  },
};

type Replacement = Active<Riftbound, 'replacement'>;

export function extraReplacements(event: GameEvent, game: Game): Replacement[] {
  const object = game.state.objects.get(event.subject.id);
  if (object?.zone === 'stack') return fromPlaying(event, object, game);
  return object?.attachedTo && event.kind === 'attach' ? fromInactiveText(object, game) : [];
}

/** Text about being attached works as a card goes from one bearer to another (725.1). */
function fromInactiveText(object: GameObject, game: Game): Replacement[] {
  const subject = subjectOf(game.view, object);
  return heldAbilities(subject.traits.copyable.abilities, 'printed')
    .filter(({ ability }) => ability.kind === 'replacement' && ability.on.every(({ what }) => what.kind === 'attach'))
    .map((held) => activate(game, subject, held) as Replacement);
}

/** The replacements that come of how a card was played: Accelerate (805.2.b), and "then banish it" (391.3.a). */
function fromPlaying(event: GameEvent, object: GameObject, game: Game): Replacement[] {
  const offer = (
    key: string,
    ability: Omit<AbilityOf<'replacement'>, 'kind' | 'on'>,
    kind: 'enter' | 'changeZone',
  ): Replacement => ({
    key: `${object.id}/${key}`,
    source: event.subject,
    controller: object.controller ?? game.state.turn,
    memory: BLANK_MEMORY,
    ability: { kind: 'replacement', on: [{ what: { kind }, subject: SELF }], ...ability },
  });
  if (event.kind === 'enter' && object.status.play?.accelerated) {
    return [
      offer(
        'Accelerate',
        { revision: { kind: 'entering', exhausted: false }, terms: { keyword: 'Accelerate' } },
        'enter',
      ),
    ];
  }
  const afterwards = itemOf(game.state, object)?.details.terms?.afterwards;
  if (event.kind !== 'changeZone' || !afterwards) return [];
  const isOwnDoing = event.how !== 'resolve' && event.agent !== undefined && isSame(event.agent, object);
  const revision = { kind: 'redirected', to: afterwards === 'banish' ? 'banishment' : 'deck' } as const;
  const isFlow = afterwards === 'banish' && keywordValue(game.view.traitsOf(object), 'Flow') > 0;
  return isOwnDoing ? [] : [offer('afterwards', { revision, terms: isFlow ? { keyword: 'Flow' } : {} }, 'changeZone')];
}
