import type { Announcement, Choose } from '../../core/scenario';
import { idFrom, opponentsOf, turnPlayer } from '../draft';
import type { Edit } from '../edit';
import { answersSpells, type CardHints, isFighter, isSpell, isType, leaning, says } from '../names/hints';
import { isNew, type Proposal, type Scene, type State, UNLIKELY } from './meaning';
import { aTrigger, type Nouns, OPPONENT, SELF } from './nouns';
import { number, ordinal } from './numbers';
import {
  after,
  and,
  anyOf,
  before,
  clauses,
  costing,
  keyword,
  lexicon,
  many,
  map,
  matching,
  maybe,
  optional,
  type Phrase,
  sequence,
  series,
} from './phrase';
import { likeliestBattlefields, type Zone } from './places';
import { namedChoice } from './board/states';

/** What can be said of a card or ability as it goes on the stack: `on poro`, `to left`, `x=3`, `in response`. */
export interface Details extends Pick<Announcement, 'targets' | 'to' | 'x' | 'mode' | 'hold'> {
  readonly isResponse?: boolean;
  /** It answers the trigger of the last card played, and so comes once that card has resolved. */
  readonly awaitsTrigger?: boolean;
  /** An alternative or added cost, by the word for it in the card's text. */
  readonly way?: string;
  /** It was said with `using`, and so need not be a word of the card. */
  readonly isWayNamed?: boolean;
  readonly declines?: boolean;
  /** `x` is life that was paid, which for some cards is their alternative cost. */
  readonly paysLife?: boolean;
  readonly pay?: readonly string[];
  /** Chosen, and perhaps not as targets. */
  readonly chosen?: readonly string[];
  /** Given up to pay for it, and the zone that each must be in. */
  readonly spent?: readonly (readonly [id: string, zone?: Zone])[];
  readonly named?: readonly string[];
  readonly from?: Zone;
}

const WAYS = {
  'kicked|kicking it': 'kicker',
  overloaded: 'overload',
  evoked: 'evoke',
  dashed: 'dash',
  bestowed: 'bestow',
  entwined: 'entwine',
  bargained: 'bargain',
  'flashed back': 'flashback',
  'face down|facedown|morphed': 'morph',
  accelerated: 'accelerate',
  'repeated|repeating|repeating it|twice': 'repeat',
  'for free|free': 'free',
};
/** Stands for whatever optional cost the card has. */
export const ANY_COST = 'cost';
export const LAST_PLAYED = 'the last card played';

export const response: Phrase<Details> = map(
  keyword(
    'in response|in resp|in reaction|in response to that|in response to it|as a response|as a reaction',
    'responding',
  ),
  () => ({ isResponse: true }),
);

const resource = anyOf<unknown>(
  matching(/^\d?[wubrgc]{1,4}$/i),
  costing(0.5, number),
  sequence(number, keyword('energy|power|mana|runes|rune')),
  keyword('deflect|the deflect|for deflect|ward|the tax|for it'),
);
/** Costs count as paid, so what they were paid with changes nothing. */
export const payment: Phrase<unknown> = sequence(keyword('paying|pays|paid'), series(resource), maybe('for it'));

export function detailsOf(nouns: Nouns): Phrase<Details> {
  const { targets, objects, object, draft } = nouns;
  const trigger = aTrigger(nouns);
  const twice = anyOf(
    after(keyword('both on|both at|twice on|both hits on'), object),
    before(after(keyword('on|picks|choosing|targeting'), object), keyword('twice|both times')),
  );
  const waits = anyOf<unknown>(
    sequence(keyword('with|w/|w|while'), trigger, maybe('is'), keyword('on the stack|on stack|on the chain|on chain')),
    sequence(keyword('in response to|in resp to|responding to'), trigger),
    sequence(keyword('before'), trigger, keyword('resolves')),
  );
  const x = anyOf(
    map(matching(/^x=(\d{1,4})$/i), ([, digits]) => Number(digits)),
    after(keyword('x|for|paying|x =|x is|x equals|x of'), number),
  );
  const word = map(matching(/^\p{L}[\p{L}-]{2,}$/u), ([word]) => word.toLowerCase());
  const extraCost = map(sequence(maybe('additional|extra|alternate|alternative|alt'), keyword('cost')), () => ANY_COST);
  const way = anyOf(before(word, maybe('cost|paid|once')), extraCost);
  const paying = keyword('with|w/|w|paying|pays|paid|via|for|and pays|by');
  const modes = sequence(ordinal, many(after(optional(and), ordinal)));
  const spent = (zone: Zone | undefined, ...verbs: [string, ...string[]]): Phrase<Details> =>
    map(after(sequence(maybe('by'), keyword(...verbs)), objects), (ids) => ({
      spent: ids.map((id) => [id, zone] as const),
    }));
  return clauses<Details>(
    map(
      after(
        keyword(
          'on|targeting|at|>|->|onto|against|to kill|killing|hitting|picks|to stun|to save|to bounce|to pump',
          'countering|to counter|to|@|and targets|targets',
        ),
        targets,
      ),
      (targets) => ({ targets }),
    ),
    map(after(keyword('choosing|picking|copying|and chooses|getting|returning|taking'), targets), (chosen) => ({
      chosen,
    })),
    map(after(keyword('naming|calling|choosing|and names'), namedChoice(nouns)), (name) => ({
      named: [name],
    })),
    costing(
      -0.3,
      map(after(maybe('to|at|into|in|back to|moving it to|move to'), nouns.location), (to) => ({
        to,
      })),
    ),
    costing(
      -0.2,
      map(sequence(keyword('moving|moves|and moves'), objects, keyword('to'), nouns.location), ([, targets, , to]) => ({
        targets,
        to,
      })),
    ),
    map(after(maybe('with|w/|w|for|where'), x), (x) => ({ x })),
    map(after(sequence(maybe('choosing|with'), keyword('mode|modes')), modes), ([first, rest]) => ({
      mode: rest.length > 0 ? [first, ...rest] : first,
    })),
    response,
    map(waits, () => ({ isResponse: true, awaitsTrigger: true })),
    map(after(keyword('in response to|in resp to'), nouns.entered), () => ({ isResponse: true })),
    costing(
      -0.1,
      map(payment, () => ({})),
    ),
    map(sequence(keyword('paying|pays'), number, keyword('life')), ([, x]) => ({ x, paysLife: true })),
    map(after(keyword('bargains|bargaining'), objects), (ids) => ({
      way: 'bargain',
      spent: ids.map((id) => [id] as const),
    })),
    map(twice, (id) => ({ targets: [id, id] })),
    map(after(keyword('on|targeting|at|countering'), trigger), (id) => ({
      targets: [id ?? LAST_PLAYED],
      isResponse: true,
      awaitsTrigger: true,
    })),
    map(sequence(trigger, keyword('on|at|targets|targeting|hits'), targets), ([, , chosen]) => ({
      chosen,
    })),
    map(
      keyword(
        'before damage|after blocks|after blockers|during combat|in combat|in the showdown|in showdown',
        'on their turn|on his turn|on her turn|in|main phase|in main phase',
      ),
      () => ({}),
    ),
    map(keyword('hold|holding priority|and holds priority'), () => ({ hold: true })),
    map(after(keyword('using'), word), (way) => ({ way, isWayNamed: true })),
    map(after(sequence(paying, maybe('its|the|an')), way), (way) => ({ way })),
    costing(
      0.2,
      map(anyOf(lexicon(WAYS), costing(0.3, before(word, maybe('once')))), (way) => ({ way })),
    ),
    map(anyOf<unknown>(after(keyword('without|no|not'), word), keyword('unkicked')), () => ({ declines: true })),
    map(
      sequence(keyword('from|off|out of'), anyOf<unknown>(maybe('the|their|his|her'), nouns.possessor), nouns.zone),
      ([, , from]) => ({ from }),
    ),
    spent(undefined, 'sacrificing', 'saccing', 'sacing', 'sac', 'spending'),
    spent('hand', 'discarding', 'pitching', 'pitch', 'pitches', 'exiling from hand'),
    ...(draft.game === 'magic'
      ? [
          costing(
            0.2,
            map(after(keyword('with|w/|w|paying with|tapping|off|using'), objects), (pay) => ({
              pay,
            })),
          ),
          spent('graveyard', 'exiling', 'delving'),
        ]
      : []),
  );
}

/** Whoever did not act last. */
export function responder({ draft }: Scene): string {
  const last = draft.steps?.at(-1);
  const actor = (last && 'by' in last && last.by) || turnPlayer(draft);
  return opponentsOf(draft, actor)[0] ?? actor;
}

export interface Announced extends Pick<Proposal, 'cost' | 'arrivals'> {
  readonly fields: Announcement & { readonly pay?: readonly string[] };
  readonly isResponse: boolean;
  /** What has to happen before it. */
  readonly first: readonly Edit[];
}

const makesMana = (card: CardHints): boolean => isType(card, 'land') || /\badd\b/i.test(card.text);

/** Settles what the words leave open: which are targets, whose a newcomer is, and whether it answers the last step. */
export function announced(details: Details, card: CardHints, by: string, scene: Scene): Announced | undefined {
  const { draft } = scene;
  const { to, x, mode, hold, pay, chosen = [], spent = [], named } = details;
  const opponents = opponentsOf(draft, by);
  const said = [...(details.targets ?? []), ...chosen];
  if (said.includes(OPPONENT) && opponents.length !== 1) return undefined;
  const last = draft.steps?.at(-1);
  const lastPlayed =
    last &&
    ('play' in last
      ? (idFrom(last) ?? last.play)
      : 'activate' in last
        ? last.activate
        : 'attack' in last
          ? last.attack[0]
          : undefined);
  if (said.includes(LAST_PLAYED) && !lastPlayed) return undefined;
  const meant: Readonly<Record<string, string | undefined>> = {
    [OPPONENT]: opponents[0],
    [SELF]: by,
    [LAST_PLAYED]: lastPlayed,
  };
  const aimed = said.map((id) => (Object.hasOwn(meant, id) && meant[id]) || id);
  const isMagic = draft.game === 'magic';
  const isAura = isType(card, 'aura') || details.way === 'bestow';
  // A permanent's targets are those of its triggers, which are chosen later.
  const hasTargets =
    !isMagic || isAura || (says(card, 'target|\\[not understood') && (isSpell(card) || card.typeLine === ''));
  const targets = hasTargets ? aimed : [];
  const pick = [...(hasTargets ? [] : aimed), ...spent.map(([id]) => id)];
  const own = [...(pay ?? []), ...spent.map(([id]) => id)];
  if (own.some((id) => scene.member(id)?.controller !== by) || pay?.some((id) => !makesMana(scene.hints(id))))
    return undefined;
  // `for 3` may only repeat what the card says.
  const hasX = /\bX\b/.test(card.text) || !new RegExp(`\\b${x}\\b`).test(card.text);
  if (to && isMagic) return undefined;

  const arrivals: Record<string, State | 'played'> = Object.fromEntries(
    spent.flatMap(([id, zone]) => (zone ? [[id, { zone }]] : [])),
  );
  const answers = answersSpells(card);
  let cost = named && !says(card, 'name|type|colou?r|number|tag|odd') ? 3 : 0;
  for (const id of aimed) {
    const [member, hints] = [scene.member(id), scene.hints(id)];
    if (!member) cost += isMagic ? 0 : 2 * UNLIKELY;
    if (!member || member.isBattlefield) continue;
    const fromGraveyard = says(card, "(from|in) (a|your|an opponent's) (graveyard|trash)");
    if (isSpell(hints) && !answers && !fromGraveyard) return undefined;
    const isWaiting = isNew(id, scene) || id === lastPlayed || member.zone === 'stack';
    if (answers && !isWaiting && !says(card, 'destroy|return|deals|exile target')) cost += 2 * UNLIKELY;
    const isOwn = member.controller === by;
    const lean = answers ? 'opposing' : leaning(card);
    // Of two cards that the words fit, a helpful spell is likelier to be for its player's.
    if (lean && aimed.length === 1 && isOwn !== (lean === 'own')) cost += UNLIKELY;
    if (!isNew(id, scene)) continue;
    if (answers && (isSpell(hints) || !says(card, 'destroy|return|deals'))) arrivals[id] = 'played';
    else if (fromGraveyard && !isAura) arrivals[id] = { zone: isMagic ? 'graveyard' : 'trash' };
    else if (!isMagic && isFighter(hints) && !member.at && says(card, 'at a battlefield|from a battlefield|here'))
      arrivals[id] = { at: to ?? likeliestBattlefields(scene)[0] };
    if (
      aimed.length > 1 &&
      /friendly.*enemy|you control.*(you don't control|an opponent controls)/is.test(card.text) &&
      isOwn !== (aimed.indexOf(id) === 0)
    )
      cost += UNLIKELY;
  }
  const isAnswer =
    answers &&
    (aimed.length === 0
      ? lastPlayed !== undefined && isSpell(card) && last && 'by' in last && last.by !== by
      : aimed.some((id) => id === lastPlayed || arrivals[id] === 'played'));
  const choose: Choose = { ...(pick.length > 0 && { pick }), ...(named && { name: named }) };
  const fields = {
    ...(targets.length > 0 && { targets }),
    ...(to && { to }),
    ...(x !== undefined && hasX && { x }),
    ...(mode && { mode }),
    ...(hold && { hold }),
    ...(pay && { pay }),
    ...(Object.keys(choose).length > 0 && { choose }),
  };
  const isResponse = Boolean(details.isResponse || isAnswer);
  // A permanent is no target until it has resolved, so a response that aims at it answers its trigger.
  const isAfterEntering = details.awaitsTrigger || (isResponse && !answers && aimed.some((id) => id === lastPlayed));
  const mustResolve = isMagic && isAfterEntering && last && 'play' in last && !isSpell(scene.hints(lastPlayed ?? ''));
  const first: Edit[] = mustResolve ? [{ kind: 'step', step: { resolve: 1 }, isResponse: true }] : [];
  return { fields, isResponse: isResponse && !mustResolve, first, cost, arrivals };
}
