import { FOREVER, SELF, THIS_TURN } from '../../../core/language/builders';
import { rewrite } from '../../../core/language/tree';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, number, phrase } from '../../../core/reader/phrases';
import { allow, cant, ruleEffect } from '../../language/abilities';
import { boost, copyOf } from '../../language/changes';
import type { Condition, Duration } from '../../language/dialect';
import { on } from '../../language/patterns';
import { atLeast, each, is, not, permanents, times } from '../../language/phrases';
import { condition } from '../conditions/conditions';
import { WHO } from '../mentions';
import { forEach } from '../nouns/amounts';
import { plurals } from '../nouns/nouns';
import { anyOf, objects } from '../nouns/objects';
import { anyPlayer } from '../nouns/players';
import { bonus } from '../words';
import { change, IS } from './changes';
import { exceptions } from './identity';
import { changing, type Predicate, ruling } from './parts';
import { ATTACK, BLOCK, must, restriction } from './restrictions';

/** What a continuous effect says of its subject, and for how long. */

export const predicate: Phrase<Predicate> = partOfSpeech(() => oneOf(change, restriction));

/** "For as long as ~ remains tapped" is over when it leaves, however it last was. */
function whilePresent(test: Condition): Condition {
  return rewrite(test, (node) => {
    const part = node as Condition;
    return part.kind === 'matches' ? atLeast(1, permanents(is(part.ref), part.filter)) : node;
  });
}

export const duration: Phrase<Duration> = partOfSpeech(() =>
  oneOf<Duration>(
    lexicon<Duration>({
      '(until end of turn|this turn|until the end of turn)': THIS_TURN,
      '(until end of combat|this combat)': { kind: 'endOfCombat' },
      'until your next end step': { kind: 'yourNextEndStep' },
      'until your next turn': { kind: 'yourNextTurn' },
      'until the end of your next turn': { kind: 'endOfYourNextTurn' },
      'for the rest of the game': FOREVER,
      'until (the beginning of)? your next upkeep': { kind: 'yourNextUpkeep' },
      'until ~ leaves the battlefield': { kind: 'asLongAs', condition: atLeast(1, permanents(is(SELF))) },
    }),
    phrase`for as long as ${condition}`.as((test) => ({ kind: 'asLongAs', condition: whilePresent(test) })),
  ),
);

export interface Timed extends Predicate {
  readonly duration: Duration | null;
}

const timed = (what: Predicate, span: Duration): Timed => ({ ...what, duration: span });
const NEXT_UNTAP: Duration = { kind: 'nextUntap', of: WHO };

/** A predicate with its duration, which some wordings put in the middle. */
export const timedPredicate: Phrase<Timed> = partOfSpeech(() =>
  oneOf<Timed>(
    phrase`${predicate} ${duration.or(null)}`.as((what, span) => ({ ...what, duration: span })),
    phrase`(gets|get) (an additional)? ${bonus} ${duration} ${forEach}`.as(([power, toughness], span, count) =>
      timed(changing(boost(times(power, count), times(toughness, count))), span),
    ),
    phrase`${IS} a copy of ${objects} ${duration} ${exceptions}`.as((_, of, span, except) =>
      except.length > 0 ? timed(changing(copyOf(of, ...except)), span) : undefined,
    ),
    phrase`can't be blocked this turn except by ${plurals}`.as(({ filter }) =>
      timed(ruling(cant(on('block', { subject: WHO, agent: each(not(filter)) }))), THIS_TURN),
    ),
    phrase`(attacks|attack) ${anyPlayer} ${duration} if able`.as((subject, span) =>
      timed(must(on('attack', { agent: WHO, subject })), span),
    ),
    phrase`(blocks|block) ${anyOf} ${duration} if able`.as((subject, span) =>
      timed(must(on('block', { agent: WHO, subject })), span),
    ),
    phrase`${lexicon({ '(attacks|attack)': ATTACK, '(blocks|block)': BLOCK, 'must be blocked': on('blocked', { subject: WHO }) })} ${duration} if able`.as(
      (pattern, span) => timed(must(pattern), span),
    ),
    lexicon<Timed>({
      "can attack this turn as though (it|they) didn't have defender": timed(
        ruling(allow('attack with defender', WHO)),
        THIS_TURN,
      ),
      "(doesn't|don't) untap during (your|its controller's|their controller's|their controllers') next untap (step|steps)":
        timed(ruling(cant(on('untap', { subject: WHO }, { how: 'turn' }))), NEXT_UNTAP),
    }),
    phrase`can't be blocked this turn except by ${number} or more creatures`.as((min) =>
      timed(ruling(ruleEffect({ kind: 'blockers', attacker: WHO, min })), THIS_TURN),
    ),
  ),
);
