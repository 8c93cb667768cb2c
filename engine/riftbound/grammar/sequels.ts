import { oneOf, type Phrase, partOfSpeech } from '../../core/reader/grammar';
import { digits, lexicon, number, oneOrMore, phrase } from '../../core/reader/phrases';
import type { Terms } from '../language/abilities';
import type { Spending, Verb } from '../language/actions';
import { HERE, provided } from '../language/builders';
import type { Ability, Action, Amount, Condition, Kind, Ref } from '../language/dialect';
import { dependences, dependingOn } from './abilities';
import { amount, perEach, scaled } from './amounts';
import { condition } from './conditions';
import { reduction } from './discounts';
import { chain, instruction } from './instructions';
import { playedTo } from './places';
import { onlyWhile } from './predicates';
import { IT } from './pronouns';
import { fact } from './statements';
import { intoTrash, objectDeed } from './verbs';
import { named, optional, resources } from './words';

/** A sentence that goes on from the one before. */
export type Sequel =
  | { readonly kind: 'then' | 'otherwise'; readonly action: Action }
  | { readonly kind: 'instead'; readonly condition: Condition; readonly action: Action }
  /** Another number of the tokens that were just spoken of. */
  | { readonly kind: 'recount'; readonly condition: Condition; readonly count: number; readonly to: Ref | undefined }
  /** What happens when the card that an effect waits for is played. */
  | { readonly kind: 'whenPlayed'; readonly action: Action }
  /** The zone that a card which was just countered goes to. */
  | { readonly kind: 'divert'; readonly to: string }
  /** Adds to the last instruction of some kind. */
  | { readonly kind: 'amend'; readonly what: Action['kind']; readonly patch: object }
  | { readonly kind: 'terms'; readonly terms: Terms; readonly perTurn?: number };

const amend = <K extends Action['kind']>(what: K, patch: Partial<Kind<Action, K>>): Sequel => ({
  kind: 'amend',
  what,
  patch,
});

const cardKind = lexicon({ spells: 'Spell', units: 'Unit', gear: 'Gear' });
const abilitiesOf = oneOf(phrase`(activated)? abilities of ${cardKind}`, phrase`${cardKind} abilities`).as(
  (kind) => kind,
);

const spending: Phrase<Spending> = oneOf<Spending>(
  phrase`to play ${oneOrMore(cardKind, 'or')}`.as((types) => ({ types })),
  phrase`to play ${cardKind} or (use)? ${abilitiesOf}`.as((kind, source) =>
    kind === source ? { types: [kind], abilities: true } : undefined,
  ),
  lexicon({ 'during showdowns': 'showdowns' }),
);

const DESTINATIONS: Partial<Record<Verb, string>> = { return: 'hand', banish: 'banishment' };

const elliptical: Phrase<Action> = partOfSpeech(() =>
  phrase`deal ${digits}`.as((damage): Action => ({ kind: 'deal', amount: damage, to: IT })),
);

/** A sentence that says more of the ability or of its last instruction. */
export const remark: Phrase<Sequel> = partOfSpeech(() =>
  oneOf<Sequel>(
    phrase`use (this ability)? only (if|while) ${condition} ${lexicon({ 'and only once each turn': 1 }).or(undefined)}`.as(
      (only, perTurn) => ({ kind: 'terms', terms: { only }, perTurn }),
    ),
    phrase`use (this ability)? only once (per|each) turn`.as(() => ({ kind: 'terms', terms: {}, perTurn: 1 })),
    phrase`if ${condition}, play ${number} ${playedTo.or(undefined)} instead`.as((so, count, to) => ({
      kind: 'recount',
      condition: so,
      count,
      to,
    })),
    phrase`${objectDeed} instead of putting it ${intoTrash}`.map(([{ verb, on }]) => {
      const to = DESTINATIONS[verb];
      return to && on === IT ? { kind: 'divert', to } : undefined;
    }),
    phrase`when you play it, ${chain}`.as((action) => ({ kind: 'whenPlayed', action })),
    phrase`this ability costs ${resources} less ${perEach}`.as(({ energy, power }, factor) =>
      discount(scaled(energy, factor), scaled(power, factor)),
    ),
    phrase`this ability costs ${resources} less if ${condition}`.as(({ energy, power }, so) =>
      discount(scaled(energy, { kind: 'oneIf', condition: so }), scaled(power, { kind: 'oneIf', condition: so })),
    ),
    phrase`this ability's (Energy)? cost is reduced by ${reduction}`.as(({ energy, power, minimum }) =>
      minimum === undefined ? discount(energy, power) : undefined,
    ),
    phrase`(spend this Energy|spend this Power|use) only ${spending}`.as((only) => amend('add', { only })),
    phrase`reduce its Energy cost by ${amount}`.as((less) => amend('play', { less })),
    phrase`if (it's|it is|the played card is) a unit, ${optional('you may')} play it here`.as((isOptional) =>
      amend('play', { [isOptional ? 'mayGoTo' : 'to']: HERE, onlyUnits: true }),
    ),
    phrase`${named(['recycle', 'banish'])} that spell after you play it`.as((afterwards) =>
      amend('play', { afterwards }),
    ),
  ),
);

function discount(energy: Amount, power: Amount): Sequel {
  return { kind: 'terms', terms: { discount: { energy, power } } };
}

export const sequel: Phrase<Sequel> = partOfSpeech(() =>
  oneOf<Sequel>(
    phrase`${dependences} (then|then,)? ${instruction}`.as((needs, action) => ({
      kind: 'then',
      action: needs.reduceRight((so, need) => provided(need.so, so), action),
    })),
    phrase`otherwise, ${chain}`.as((action) => ({ kind: 'otherwise', action })),
    phrase`${oneOf(
      phrase`if ${condition},`.as((so) => so),
      dependences.map(([need, more]) => (more ? undefined : need?.so)),
    )} ${oneOf(chain, elliptical)} (now)? instead`.as((so, action) => ({ kind: 'instead', condition: so, action })),
  ),
);

/** A passive that takes the place of the one before it, while its own condition holds. */
export const supplanting: Phrase<Ability[]> = partOfSpeech(() =>
  oneOf(
    phrase`${dependences} ${fact} instead`.as((needs, abilities) =>
      needs.length > 0 ? abilities.map((ability) => dependingOn(needs, ability)) : undefined,
    ),
    phrase`if ${condition}, ${fact} instead`.as((so, abilities) => abilities.map((ability) => onlyWhile(ability, so))),
  ),
);
