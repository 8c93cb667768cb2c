import { counted } from '../../core/describer/english';
import { nameKey } from '../../core/names';
import type { LogEntry } from '../../core/result';
import { RULES as MAGIC } from '../../magic/citations';
import { RULES as RIFTBOUND } from '../../riftbound/citations';
import { whyChanged } from './changes';
import { whyDone } from './deeds';
import type { Background, Finding } from './finding';
import { plain, quoting, together } from './finding';
import { whyFrail } from './harm';
import { whyIdle, whyNothing, whyPlayerUntouched } from './inaction';
import { type Reason, told } from './telling';
import { stemOf } from './wording';

/** Replies to "who scores?" and its like. */

/** The kinds of log entry that explain each deed, and that explain its not being done. */
const TELLING: Readonly<Partial<Record<string, readonly [done: readonly string[], undone: readonly string[]]>>> = {
  scores: [['scored'], ['died', 'recalled']],
  draws: [['burnedOut', 'drew'], []],
  searches: [['searched'], []],
  exiles: [['exiled'], []],
  wins: [
    ['won', 'lost'],
    ['points', 'life'],
  ],
  loses: [
    ['won', 'lost'],
    ['points', 'life'],
  ],
};

function predicateFor(deed: string, player: string, { log, objects }: Background): string {
  const entries = (kind: string): LogEntry[] =>
    log.filter((entry) => entry.kind === kind && entry.objects.includes(player));
  if (deed === 'draws') {
    const { length } = entries('drew');
    const forTurn = entries('drew').filter(({ source, step }) => source === null && step < (log.at(-1)?.step ?? 0));
    if (forTurn.length !== 1) return `draws ${counted(length, 'card')}`;
    return length === 1
      ? 'draws only the card for the turn'
      : `draws ${counted(length - 1, 'card')}, besides the one for the turn`;
  }
  if (deed === 'exiles') {
    const exiled = log.filter(
      ({ kind, source }) => kind === 'exiled' && (objects[source ?? '']?.controller ?? player) === player,
    );
    return `exiles ${counted(exiled.length, 'card')}`;
  }
  if (deed === 'scores')
    return `scores ${counted(
      entries('points').reduce((sum, { amount = 1 }) => sum + amount, 0),
      'point',
    )}`;
  return TELLING[deed] ? deed : `has ${deed}`;
}

export function whoDoes(deed: string, players: readonly string[], background: Background, whether?: string): Finding {
  const asked =
    whether && (Object.keys(background.players).find((name) => nameKey(name) === nameKey(whether)) ?? whether);
  const isSo = asked === undefined ? undefined : players.includes(asked);
  if (deed === 'turn') return { sentence: `It is ${players[0]}'s turn.`, isSo, reason: whyTurn(background) };
  if (deed === 'monarch' || deed === 'initiative') {
    const has = deed === 'monarch' ? 'is the monarch' : 'has the initiative';
    return { sentence: `${players[0] ?? 'Nobody'} ${has}.`, isSo, reason: whyDesignated(deed, players[0], background) };
  }
  const [does, lacks] = TELLING[deed] ? [deed, `does not ${stemOf(deed)}`] : [`has ${deed}`, `does not have ${deed}`];
  const all = players.map((player) => `${player} ${predicateFor(deed, player, background)}`);
  const doers = all.filter(
    (one, index) => all.length === 1 || players[index] === asked || !one.endsWith(' only the card for the turn'),
  );
  const object = deed === 'exiles' ? ' anything' : '';
  const clauses = [...(asked && !players.includes(asked) ? [`${asked} ${lacks}${object}`] : []), ...doers];
  const sentence = `${(clauses.length > 0 ? clauses : all).join(', and ') || `Nobody ${does}${object}`}.`;
  const kinds = TELLING[deed]?.[players.length > 0 ? 0 : 1];
  const lost = background.log.filter(({ kind }) => kind === 'lost');
  if (
    deed === 'wins' &&
    players.length === 0 &&
    lost.length === Object.keys(background.players).length &&
    background.game === 'magic'
  )
    return {
      sentence: 'The game is a draw.',
      isSo,
      reason:
        together(plain('The players all lose at the same time.', MAGIC.drawnGame), told(lost, background)) ?? plain(''),
    };
  const [terms] = Object.values(background.objects).flatMap(({ name, card }) =>
    background
      .textOf(card)
      .flatMap((text) =>
        /to win the game|Victory Score|can't (win|lose) the game/.test(text) ? plain(`${name} says “${text}”`) : [],
      ),
  );
  const ending =
    terms &&
    ['wins', 'loses'].includes(deed) &&
    players.length === 0 &&
    together(whyDone(kinds ?? [], background), terms);
  if (ending) return { sentence, isSo, reason: ending };
  // Of a player who did not do it, what another did is no reason.
  const undone =
    (asked ? !isSo : players.length === 0) && ['draws', 'exiles', 'searches', 'scores'].includes(deed)
      ? whyPlayerUntouched(asked ?? background.turn, deed, background)
      : deed === 'wins' && players.length === 0
        ? whyIdle(deed, background)
        : undefined;
  const fought = background.log.filter(
    ({ kind, text }) => kind === 'combat' && / is won by | has no result/.test(text),
  );
  if (deed === 'scores' && players.length === 0 && !undone && fought.length > 0)
    return {
      sentence,
      isSo,
      reason:
        together(
          ...background.log.flatMap(
            ({ kind, objects: [id = ''], seq }) => (kind === 'lethal' && whyFrail(id, seq, background)) || [],
          ),
          whyDone(kinds ?? [], background),
          told(fought.slice(-1), background),
          plain('No battlefield is conquered.'),
        ) ?? plain(''),
    };
  return {
    sentence,
    // The card for the turn is seldom the one that was asked about.
    isSo: isSo && sentence.startsWith(`${asked} draws only`) ? undefined : isSo,
    reason: kinds
      ? (undone ??
        whyDone(kinds, background) ??
        (deed === 'scores' && players[0] ? whyChanged(players[0], 'points', background) : undefined) ??
        whyNothing(background) ??
        plain('Nothing that happens leads to that.'))
      : whyNow(deed, background),
  };
}

function whyDesignated(deed: 'monarch' | 'initiative', holder: string | undefined, background: Background): Reason {
  const { log } = background;
  const rule = MAGIC[deed];
  const taken = log.findLast(({ kind, rules }) => kind === 'effect' && rules.includes(rule.number));
  const isSeized = taken?.doer !== undefined && taken.doer in background.players;
  const blow = log.findLast(
    ({ kind, seq, text, objects }) =>
      kind === 'damaged' && isSeized && seq < taken.seq && /combat damage/.test(text) && objects[0] === taken.doer,
  );
  const title = deed === 'monarch' ? 'the monarchy' : 'the initiative';
  if (blow)
    return plain(`${blow.text} Combat damage to its holder passes ${title} to the creature's controller.`, rule);
  if (taken)
    return plain(
      taken.doer && !isSeized ? `Because of ${background.nameOf(taken.doer)}, ${taken.text}` : taken.text,
      rule,
    );
  const kept = holder
    ? plain(`${holder} had ${title}, and only combat damage to ${holder} or an effect would take it away.`, rule)
    : plain(`Nobody was entered as having ${title}, and nothing gives it to anyone.`, rule);
  return together(kept, whyPlayerUntouched(holder ?? background.turn, deed, background)) ?? kept;
}

function whyTurn(background: Background): Reason {
  const turns = background.log.filter(
    ({ kind, text }) => ['turn', 'effect'].includes(kind) && /turn begins|(extra|additional) turn/.test(text),
  );
  const isExtra = turns.some(({ text }) => /(extra|additional) turn/.test(text));
  const promised = Object.values(background.objects).some(({ id }) =>
    quoting(id, /(extra|additional) turn/, background),
  );
  const denied = promised && !isExtra ? whyPlayerUntouched(background.turn, 'turn', background) : undefined;
  return together(denied, told(turns.slice(-2), background)) ?? plain('The turn has not ended.');
}

function whyNow(deed: string, { game, log, stack }: Background): Reason {
  const top = stack[0] ? `${stack[0]} is waiting to resolve.` : 'Nothing is waiting to resolve.';
  const moved = log.findLast(({ text }) => text.includes(deed));
  return moved
    ? { text: moved.text, rules: moved.rules }
    : plain(top, game === 'magic' ? MAGIC.priority : RIFTBOUND.priority);
}
