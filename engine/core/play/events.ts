import type { Dialect } from '../language/dialect';
import { doubtStanding } from './doubts';
import type { Game } from './game';
import { Interrupted } from './interruptions';
import { endLapsed } from './lasting';
import { type Offer, offersFor, type Proposal, takeOffer } from './replacement';
import { restrictionOn } from './restrictions';
import type { Scope } from './scope';
import { handleOf, isPlayer, isSame } from './state';
import { announce } from './triggers';

const MAX_REPLACEMENTS = 2000;

/**
 * The one way in which the game changes. Simultaneous events pass the restrictions, then the
 * replacement effects, then happen together and set off triggers. Returns what happened.
 */
export function propose<D extends Dialect>(scope: Scope<D>, events: readonly D['event'][]): readonly D['event'][] {
  const { game } = scope;
  const surviving = replaceAll(
    events.map((event) => ({ event, applied: scope.applied ?? [] })),
    game,
  );
  return occur(
    scope,
    surviving.map(({ event }) => event),
  );
}

/** The second half of `propose`: events that nothing can alter any more happen together. */
export function occur<D extends Dialect>(scope: Scope<D>, events: readonly D['event'][]): readonly D['event'][] {
  const { game } = scope;
  if (events.length === 0) return [];
  const before = game.view;
  const happened = events.flatMap((event) => game.rules.commit(event, game, before));
  const moved = happened.flatMap(({ subject }) => {
    const now = isPlayer(subject) ? undefined : game.state.objects.get(subject.id);
    const then = before.state.objects.get(subject.id);
    return now && !(then && isSame(now, then)) ? [handleOf(now)] : [];
  });
  scope.memory = { ...scope.memory, followed: [...scope.memory.followed, ...moved] };
  endLapsed(game);
  announce(game, happened, before);
  return happened;
}

/** The first half of `propose`: what is left of the events after restrictions and replacements. */
export function replaceAll<D extends Dialect>(proposals: readonly Proposal<D>[], game: Game<D>): Proposal<D>[] {
  doubtStanding(game);
  const taken: Offer<D>[] = [];
  let pending = proposals.filter((proposal) => isAllowed(proposal, game));
  for (;;) {
    // A replacement's own instructions may have removed what another event was to act on.
    pending = pending.filter(({ event }) => isStillThere(event, game));
    const offers = pending.flatMap((proposal) => offersFor(proposal, game));
    const offer = offers.length > 0 ? game.rules.nextReplacement(offers, taken, game) : undefined;
    if (!offer) return pending;
    if (taken.push(offer) > MAX_REPLACEMENTS) {
      const names = new Set(taken.slice(-20).map(({ active }) => game.nameOf(active.source)));
      throw new Interrupted({ kind: 'endless', reason: `These replacements do not end: ${[...names].join(', ')}.` });
    }
    const revised = takeOffer(offer, game).filter((proposal) => isAllowed(proposal, game));
    pending = pending.flatMap((proposal) => (proposal === offer.proposal ? revised : [proposal]));
  }
}

function isAllowed<D extends Dialect>({ event }: Proposal<D>, game: Game<D>): boolean {
  const objection = restrictionOn(event, game);
  if (!objection) return true;
  const { reason: text, source, rules } = objection;
  game.log({ kind: 'stopped', text, source, objects: [event.subject], rules });
  return false;
}

function isStillThere<D extends Dialect>({ subject }: D['event'], game: Game<D>): boolean {
  const object = isPlayer(subject) ? undefined : game.state.objects.get(subject.id);
  return object === undefined || object.incarnation <= subject.incarnation;
}
