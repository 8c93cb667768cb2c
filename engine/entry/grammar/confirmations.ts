import type { Step } from '../draft';
import type { Edit } from '../edit';
import { answersSpells, isFighter, isSpell, says } from '../names/hints';
import { choosing } from './choosing';
import { KINDS } from './descriptions';
import { dearer, doing, type Meaning, UNLIKELY } from './meaning';
import { aKeyword, aTrigger, type Nouns } from './nouns';
import { payment } from './paying';
import {
  after,
  anyOf,
  before,
  keyword,
  lexicon,
  many,
  map,
  matching,
  maybe,
  only,
  optional,
  type Phrase,
  sequence,
  unbroken,
} from './phrase';
import { creatureType } from './stand-in';

const DENIES = /^(no|none|nothing|nobody|never|neither|not|(has|have|did|was|is)n'?t)$/i;
/** To have none of these is a fact that has to be entered, since the engine would take there to be some. */
const COUNTED = /^(mana|lands?|runes?|hand|library|deck|blocks?|pays?|paying|paid|energy|untapped|ready|attack\w*)$/i;
/** What it costs at most to find an object by its name. */
const BY_NAME = 0.3;

/** What needs no saying: the engine lets things resolve, and takes the board to be as it was entered. */
export function confirmations(nouns: Nouns): Phrase<Meaning> {
  const { actor, player, entered, battlefield, draft } = nouns;
  const resolves = keyword('resolves|resolve|resolved|has resolved');
  const subject = anyOf<unknown>(
    maybe('both|all|everything|it all|they|that'),
    after(maybe('both|all'), aTrigger(nouns)),
    aKeyword(nouns),
    entered,
  );
  const quiet = keyword(
    'no tricks|no response|no responses|nobody responds|no one responds|nothing else|no reactions',
    "doesn't respond|doesn't react|lets it resolve|does nothing|no other cards|no other units|no other creatures|1v1|no counters",
    'has cast nothing|has played nothing|cast nothing|played nothing|cast nothing else|played nothing else',
    'both in base|all in base|nobody plays anything|nobody does anything|nothing else there|nobody else there|nothing there|nothing else in play|no damage on it|none|nobody there|held nothing this turn|scored nothing this turn',
  );
  const paid = sequence(
    maybe('has'),
    anyOf<unknown>(keyword('runes up|mana up|enough runes|enough mana|runes open|mana open'), payment),
  );
  const unscored = sequence(
    keyword("hasn't|hasnt|has not|not|nothing|didn't|didnt|did not"),
    maybe('else'),
    keyword('scored|conquered|held|score|hold|conquer|played anything|cast anything'),
    optional(after(maybe('at'), battlefield)),
    maybe('this turn|yet|anything this turn'),
  );
  const free = keyword('open|empty|uncontrolled|free');
  const lacking = anyOf(
    ...KINDS.map((kind) => keyword(kind, `${kind}s`)),
    map(keyword('combat|showdown'), () => 'attacker'),
    map(creatureType, (type) => type.toLowerCase()),
    keyword('permanents|effects|buffs|modifiers|tricks|spells played|hidden cards|hidden card|counters|response'),
  );
  const nothing: Meaning = () => [{ edits: [] }];
  const last = draft.steps?.at(-1);
  const waits = sequence(
    maybe('with|while'),
    aTrigger(nouns),
    maybe('is|goes'),
    keyword('on the stack|on stack|on the chain|on chain'),
  );
  const waiting: Meaning = (scene) => {
    if (!last) return [];
    const held: Edit = {
      kind: 'amend',
      index: (draft.steps?.length ?? 0) - 1,
      step: { ...last, hold: last.hold || true } as Step,
    };
    const isPermanent = 'play' in last && draft.game === 'magic' && !isSpell(scene.hints(last.as ?? last.play));
    return doing(held, ...(isPermanent ? [{ kind: 'step', step: { resolve: 1 } } as const] : []));
  };
  const denial = sequence(
    optional(nouns.possessor),
    maybe('has|have|had|with|there is|there are|controls|holds'),
    optional(matching(/^\p{L}+ed$|^cast$/u)),
    matching(DENIES),
    many(unbroken(only(matching(/^[\p{L}']+$/u), ([word]) => !COUNTED.test(word) && !/^(and|but|so)$/.test(word)))),
    maybe('but lands|except lands|besides lands'),
  );
  return anyOf<Meaning>(
    // Nothing is taken to be there or to have happened, unless a line says so.
    (words, at) =>
      words.some((_, place) => place > 1 && entered(words, place).some(({ cost }) => cost < BY_NAME))
        ? []
        : map(denial, (): Meaning => () => [{ edits: [], cost: 2, isDoubtful: true }])(words, at),
    map(waits, () => waiting),
    // After a counterspell, `it's countered` says that its price was not paid, if it had one.
    map(sequence(optional(entered), maybe("is|gets|it's|was|got"), keyword('countered')), () => (scene) => {
      const source = last && 'play' in last && draft.steps?.at(-2)?.hold ? (last.as ?? last.play) : undefined;
      if (!source || !answersSpells(scene.hints(source))) return [];
      return dearer(
        -2 * UNLIKELY,
        says(scene.hints(source), 'unless') ? choosing({ decline: [source] }, scene) : nothing(scene),
      );
    }),
    map(
      sequence(actor, subject, resolves),
      () => (scene) =>
        scene.waiting && !scene.choice
          ? doing({ kind: 'step', step: { resolve: 'all' } }).map((one) => ({ ...one, cost: UNLIKELY }))
          : draft.steps?.length || draft.board?.length
            ? nothing(scene)
            : [],
    ),
    map(sequence(actor, anyOf<unknown>(quiet, paid, unscored, keyword('no buff|not buffed|unbuffed'))), () => nothing),
    map(
      sequence(
        player,
        maybe('has'),
        keyword('nothing|nobody|no one|no units|no creatures|no blockers|no board'),
        optional(after(maybe('at|on|in'), battlefield)),
      ),
      ([by, , , at]) =>
        (scene) =>
          scene.roster.some(
            (one) =>
              one.controller === by &&
              isFighter(scene.hints(one.id)) &&
              (at ? one.at === at : one.zone === 'battlefield' || one.zone === 'board'),
          )
            ? []
            : nothing(scene),
    ),
    map(
      sequence(
        anyOf<string | undefined>(
          before(player, maybe('has|controls|with')),
          map(maybe('there is|there are|with'), () => undefined),
        ),
        lexicon({ no: 'none', 'no other|no more': 'no other' }),
        lacking,
        optional(after(maybe('at|on|in'), anyOf<unknown>(battlefield, keyword('play|base|hand|board|the board')))),
      ),
      ([by, no, kind]) =>
        (scene) => {
          const isThere = scene.roster.some(
            ({ controller, marks }) => (by ?? controller) === controller && marks.includes(kind),
          );
          return isThere && no === 'none' ? [] : dearer(0.1, nothing(scene));
        },
    ),
    map(sequence(actor, keyword('their only|the only'), lacking), () => nothing),
    map(
      sequence(
        optional(
          anyOf(
            battlefield,
            map(keyword('both battlefields|both bfs|battlefields'), () => undefined),
          ),
        ),
        maybe('is|are'),
        free,
      ),
      ([at]) =>
        (scene) =>
          scene.roster.some((one) => at && one.at === at && !one.isBattlefield) || draft.game === 'magic'
            ? []
            : nothing(scene),
    ),
  );
}
