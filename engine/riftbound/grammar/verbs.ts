import { SELF, THAT_MUCH } from '../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../core/reader/grammar';
import { digits, lexicon, number, oneOrMore, phrase, series } from '../../core/reader/phrases';
import type { Act, Counted, CountedVerb, Verb } from '../language/actions';
import {
  all,
  both,
  choose,
  counted,
  each,
  is,
  LOCATIONS,
  ownedBy,
  sequence,
  state,
  tally,
  target,
  UNIT,
  YOURS,
  zone,
} from '../language/builders';
import type { Action, Amount, Ref } from '../language/dialect';
import { partsOf } from '../language/inspection';
import { amount, perEach, possessor, scaled } from './amounts';
import { hasPronoun, isOnlyRunes } from './inspection';
import { nominal, zonePhrase } from './nouns';
import { chosenFrom, destination } from './places';
import { chosenPlayer, theirOwners } from './players';
import { battlefieldToken } from './playing';
import { DOER, IT, mention, pronoun, THEM, THIS } from './pronouns';
import { anyOf, deckOwner, group, selected, selection, things, untargeted } from './things';
import { knownTag, named, optional, resources } from './words';

/** The game actions that are one verb and its complement. Each takes the bare form or the third person. */

const plainVerb = lexicon<Verb>({
  '(kill|kills|destroy)': 'kill',
  '(banish|banishes)': 'banish',
  '(recycle|recycles)': 'recycle',
  '(discard|discards)': 'discard',
  '(counter|counters)': 'counter',
  '(ready|readies)': 'ready',
  '(exhaust|exhausts)': 'exhaust',
  '(stun|stuns)': 'stun',
  '(buff|buffs)': 'buff',
  '(heal|heals)': 'heal',
  '(recall|recalls)': 'recall',
  '(empower|empowers)': 'empower',
  '(disempower|disempowers)': 'disempower',
  '(detach|unattach)': 'detach',
});

const by = (verb: Verb, on: Ref): Act => ({ kind: 'act', by: DOER, verb, on });
const OWN_HAND = all(zone('hand'), ownedBy(DOER));

/** What is discarded comes from the hand of whoever discards it. */
function fromHand(ref: Ref): Ref {
  if (ref.kind !== 'target' || ref.among.kind !== 'each') return ref;
  const parts = partsOf(ref.among.filter);
  return { ...ref, among: each(...parts.filter(({ kind }) => kind !== 'zone' && kind !== 'not'), OWN_HAND) };
}

/** A card only ever goes to its owner's trash. */
export const intoTrash: Phrase<true> = lexicon({ "(in|into) (your|its|their|its owner's) trash": true });

export const objectDeed: Phrase<Act> = partOfSpeech(() =>
  oneOf<Act>(
    phrase`${plainVerb} ${things}`.as((verb, on) => {
      if (
        isOnlyRunes(on) ||
        ((verb === 'discard' || verb === 'detach') && on.kind === 'target' && hasPronoun(on, 'seen'))
      )
        return undefined;
      return by(verb, verb === 'discard' ? fromHand(on) : on);
    }),
    phrase`(discard|discards) ${number}`.as((count) => by('discard', selected(OWN_HAND, count))),
    phrase`(recycle|recycles) ${number} ${zonePhrase}`.as((count, from) =>
      by('recycle', untargeted(selected(from, count))),
    ),
    phrase`(return|returns) ${things} to (its owner's hand|their owners' hands|my owner's hand|your hand|their hand|hand)`.as(
      (on) => by('return', on),
    ),
    phrase`(draw|draws) ${oneOf(mention, lexicon({ 'one (of them)?': selected(is(pronoun('seen'))) }))}`.as((on) =>
      by('draw', on),
    ),
    phrase`put ${things} (in|into) your hand`.as((on) => by('return', on)),
    phrase`put ${oneOf(things, lexicon({ each: THEM }))} ${intoTrash}`.map(([on]) => by('trash', on)),
    phrase`detach (a|an) ${nominal} from it`.as(({ filter }) =>
      by('detach', untargeted(selected(all(filter, { kind: 'attachedTo', ref: pronoun('it, a bearer') })))),
    ),
    phrase`detach ${mention} from ${mention}`.as((gear, bearer) =>
      by('detach', each(is(gear), { kind: 'attachedTo', ref: bearer })),
    ),
    phrase`spend ${lexicon({ my: SELF, its: IT })} buff`.as((on) => by('spendBuff', on)),
    phrase`spend ${lexicon({ 'a buff': [1, 1], 'any number of buffs': [0, null] })}`.as(([min, max]) =>
      by('spendBuff', untargeted(selected(all(YOURS, state('buffed'), UNIT), min, max))),
    ),
  ),
);

const deed = (verb: CountedVerb, howMuch: Amount): Counted => counted(verb, howMuch, DOER);

export const countedDeed: Phrase<Counted> = partOfSpeech(() =>
  oneOf<Counted>(
    phrase`(draw|draws) ${oneOf(digits, lexicon({ 'a card': 1 }))} ${perEach}`.as((count, factor) =>
      deed('draw', scaled(count, factor)),
    ),
    phrase`(draw|draws) ${number} cards`.as((count) => deed('draw', count)),
    phrase`(burn|burns) ${number}`.as((count) => deed('burn', count)),
    phrase`(predict|predicts) ${number.or(1)}`.as((count) => deed('predict', count)),
    phrase`(predict|predicts) equal to ${amount}`.as((count) => deed('predict', count)),
    phrase`(channel|channels) ${number} (rune|runes) ${optional('exhausted')}`.as((count, exhausted) =>
      deed(exhausted ? 'channelExhausted' : 'channel', count),
    ),
    phrase`(gain|gains) ${number} XP ${perEach}`.as((count, factor) => deed('gainXp', scaled(count, factor))),
    phrase`(spend|pay) ${number} XP`.as((count) => deed('spendXp', count)),
    phrase`(score|scores|gain|gains) ${number} (point|points)`.as((count) => deed('gainPoints', count)),
    phrase`(lose|loses) ${number} (point|points)`.as((count) => deed('losePoints', count)),
    phrase`ready (up to)? ${number} (friendly)? (rune|runes)`.as((count) => deed('readyRunes', count)),
    phrase`recycle ${number} of your runes`.as((count) => deed('recycleRunes', count)),
    phrase`${lexicon({ ready: 'readyRunes', recycle: 'recycleRunes' })} (all|all of)? your runes`.as((verb) =>
      deed(verb, tally('runes', DOER)),
    ),
  ),
);

const asUnit = (ref: Ref): Ref => (ref === IT ? pronoun('that Unit') : ref);

const damage: Phrase<Amount> = partOfSpeech(() =>
  oneOf<Amount>(
    phrase`${number} (damage)?`.as((count) => count),
    phrase`damage equal to ${amount}`.as((howMuch) => howMuch),
    phrase`${amount} as damage`.as((howMuch) => howMuch),
    lexicon({ 'that much (damage)?': THAT_MUCH }),
  ),
);

/** Each unit that shares split damage is a target, and there can be no more of them than points (355.14). */
function splitAmong(total: Amount, units: Ref, dealer?: Ref): Action | undefined {
  const among = units.kind === 'target' ? units.among : units;
  if (among.kind !== 'each') return undefined;
  const to = target(among, 0, 0, dealer ? total : { kind: 'withBonus', amount: total, against: among });
  return { kind: 'deal', by: dealer, amount: total, to, split: true };
}

const sharers: Phrase<Ref> = partOfSpeech(() =>
  oneOf(
    selection,
    group.map((filter) => selected(filter, 0, null)),
  ),
);

const blow: Phrase<Action> = partOfSpeech(() =>
  phrase`${damage} to ${things} ${perEach}`.as((howMuch, to, factor): Action | undefined => {
    if (factor === 1) return { kind: 'deal', amount: howMuch, to };
    return typeof howMuch === 'number' ? { kind: 'deal', to, amount: scaled(howMuch, factor) } : undefined;
  }),
);

const dealing: Phrase<Action> = partOfSpeech(() =>
  oneOf<Action>(
    phrase`deal ${oneOrMore(blow, 'and')}`.as((blows) => sequence(...blows)),
    phrase`deal damage to ${things} equal to ${amount}`.as((to, howMuch) => ({ kind: 'deal', to, amount: howMuch })),
    phrase`deal ${damage} split among ${sharers}`.as((total, units) => splitAmong(total, units)),
    phrase`${mention} (deal|deals) ${damage} to ${things}`.as((dealer, howMuch, to) => ({
      kind: 'deal',
      by: dealer === THIS ? undefined : dealer,
      amount: howMuch,
      to,
    })),
    phrase`${mention} deals ${damage} split among ${sharers}`.as((dealer, total, units) =>
      splitAmong(total, units, dealer),
    ),
    phrase`${lexicon({ they: pronoun('pair'), we: both(SELF, IT) })} deal damage equal to (their|our) Mights to each other`.as(
      (units) => ({ kind: 'duel', units }),
    ),
  ),
);

const moving: Phrase<Action> = partOfSpeech(() =>
  oneOf<Action>(
    phrase`(move|moves) ${things} ${destination.or(chosenFrom(LOCATIONS))}`.as((units, to) => ({
      kind: 'move',
      by: DOER,
      units,
      to,
    })),
    phrase`move ${things} to each other's locations`.as((units) => ({ kind: 'swapLocations', units })),
    lexicon({
      'move me to its location and it to my original location': { kind: 'swapLocations', units: both(SELF, IT) },
      "move each to the other's location": { kind: 'swapLocations', units: pronoun('pair') },
    }),
    phrase`attach ${things} to ${things}`.as((gear, to) => ({ kind: 'attach', gear, to: asUnit(to) })),
  ),
);

const looking: Phrase<Action> = partOfSpeech(() =>
  oneOf<Action>(
    phrase`${lexicon({ '(look at|looks at)': false, '(reveal|reveals)': true })} ${things}`.as((reveal, cards) => ({
      kind: 'look',
      cards,
      reveal,
    })),
    phrase`reveal from among them (a|an) ${nominal}`.as(({ filter }) => ({
      kind: 'look',
      cards: selected(all(filter, is(pronoun('seen')))),
      reveal: true,
    })),
    phrase`reveal cards from (the top of|top of)? ${deckOwner} until you reveal ${anyOf}`.as((owner, card) =>
      owner === DOER && card.kind === 'each' && !('several' in card)
        ? { kind: 'revealUntil', filter: card.filter }
        : undefined,
    ),
    phrase`(put|puts|place|places) ${things} on the top or bottom of (your|their) Main Deck`.as((cards) => ({
      kind: 'topOrBottom',
      by: DOER,
      cards,
    })),
    phrase`put ${mention} back in any order`.as((cards) => ({ kind: 'reorder', cards })),
  ),
);

const choosing: Phrase<Action> = partOfSpeech(() =>
  oneOf<Action>(
    phrase`(choose|chooses) ${oneOf(things, chosenPlayer)}`.as((ref) =>
      ref.kind === 'bound' || ref.kind === 'each' ? undefined : choose(ref),
    ),
    phrase`name a ${lexicon({ tag: 'tag', spell: 'spell' })}`.as((what) => ({ kind: 'name', what })),
    phrase`choose ${series(knownTag, 'or')}`.as((among) => ({ kind: 'name', what: 'tag', among })),
    phrase`make new choices for ${mention}`.as((item) => ({ kind: 'newChoices', item })),
  ),
);

const effectName = named(['conquer', 'hold', 'play']);

export const gameAction: Phrase<Action> = partOfSpeech(() =>
  oneOf<Action>(
    objectDeed,
    countedDeed,
    dealing,
    moving,
    looking,
    choosing,
    phrase`${plainVerb} or ${plainVerb} ${selection}`.as((one, other, ref) =>
      sequence(choose(ref), { kind: 'either', of: [by(one, IT), by(other, IT)] }),
    ),
    phrase`${theirOwners} recycle them`.map(() => by('recycle', THEM)),
    phrase`(add|adds) ${resources}`.as((price) => ({ kind: 'add', by: DOER, ...price })),
    phrase`activate the ${effectName} effects of ${group}`.as((which, filter) => ({
      kind: 'activateTriggers',
      which,
      of: each(filter),
    })),
    phrase`repeat ${possessor} ${effectName} effect`.as((of, which) => ({ kind: 'activateTriggers', which, of })),
    phrase`replace ${lexicon({ 'that battlefield': pronoun('there') })} with a ${battlefieldToken} battlefield token`.as(
      (battlefield, token) => ({ kind: 'replaceBattlefield', battlefield, token }),
    ),
    lexicon({
      'add that much [A]': { kind: 'add', energy: 0, power: THAT_MUCH },
      'add that much Energy': { kind: 'add', energy: THAT_MUCH, power: 0 },
      'win the game': { kind: 'win' },
      'take a turn after this one': { kind: 'additionalTurn' },
    }),
  ),
);
