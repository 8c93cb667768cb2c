import { clause, listOf, withArticle } from '../../core/describer/english';
import { coreRefWords } from '../../core/describer/phrases';
import { canonical } from '../../core/language/tree';
import { namesZone } from '../../core/play/evaluate';
import type { Chosen, Magic, Ref, Target } from '../language/dialect';
import { ANY_TARGET, all, chosen, FOUND, IN_PLAY, isOnePlayer, not, ofType, partsOf, TOKEN } from '../language/phrases';
import { isNumeral, joinWords, numberWord, possessed, quantity, type Say, type Words } from './english';
import { zoneWords } from './filters';
import { labelOf, type Setting } from './labels';

/** Noun phrases. */

/** For a name that the ability's own words do not explain. */
const NAMES: Readonly<Record<string, string>> = {
  these: 'it',
  done: 'those affected this way',
  choice: 'the chosen one',
  group: 'those',
  'every choice': 'those chosen',
  dealer: 'itself',
  spell: 'the spell',
  selected: 'all those picked',
  tested: 'it',
  copies: 'the copy',
  accepted: 'one who did',
  searchers: 'one who searched',
  found: 'the card that fits',
  seen: 'those cards',
  drawn: 'what was drawn',
  milled: 'what was milled',
  agent: 'the source',
  made: 'the token',
  'each player': 'that player',
  'event player': 'that player',
  'each object': 'it',
};

export const PLAIN_SETTING: Setting = { self: 'this permanent', bearer: 'what it is attached to' };

/** What a selection is made from: "creature you control", "land cards among those cards". */
export function sortWords(among: Ref, plural: boolean, say: Say): string {
  if (among.kind === 'both')
    return listOf(
      among.of.map((part) => sortWords(part, plural, say)),
      'or',
    );
  if (among.kind === 'each') return say.noun({ kind: 'all', of: partsOf(among.filter) }, plural);
  if (among.kind === 'playersWho')
    return `${say.kindOf(among.among, plural)} ${`where ${say.condition(among.condition)}`.replace(/^where (that player|it) (?!is not true)/, 'who ')}`;
  if (among.kind !== 'those') return say.kindOf(among, plural);
  const parts = partsOf(among.filter).filter(({ kind }) => kind !== 'zone');
  const isOfCards =
    among.of.kind !== 'both' && !partsOf(among.filter).some((part) => canonical(part) === canonical(IN_PLAY));
  const noun = say.noun(all(isOfCards ? not(TOKEN) : IN_PLAY, ...parts), plural);
  return `${noun} among ${say.ref(among.of).replace(/^each card among /, '')}`;
}

function selection({ among, min, max }: Target | Chosen, prefix: string, say: Say): string {
  const isAny = prefix !== '' && canonical(among) === canonical(ANY_TARGET);
  const sort = isAny ? (max === 1 ? 'target' : 'targets') : prefix + sortWords(among, max !== 1, say);
  const noun = sort.replace(/^target other /, 'other target ');
  if (min === 1 && max === 1) return isAny ? 'any target' : noun.startsWith('target') ? noun : withArticle(noun);
  if (max === null) return `${min === 0 ? 'any number of' : `${numberWord(min, say)} or more`} ${noun}`;
  if (!isNumeral(max)) return `${min === 0 ? 'up to ' : ''}a number of ${noun} equal to ${say.amount(max)}`;
  const [least, most] = [min, max].map((count) => numberWord(count, say).replace('much', 'many'));
  return `${min === 0 ? `up to ${most}` : least === most ? most : `${least} to ${most}`} ${noun}`;
}

function those(ref: Ref & { kind: 'those' }, say: Say): string {
  const { of, filter } = ref;
  if (of.kind === 'bound' && of.name === FOUND.name) return say.ref(of);
  if (of.kind === 'both' && filter.kind === 'not') return 'the other creature';
  if (canonical(filter) === canonical(not(ofType('Land')))) return `${say.ref(of)} (but no land)`;
  if (filter.kind === 'zone' && filter.zone !== 'library' && of.kind === 'bound')
    return `${say.ref(of)}, if it is ${zoneWords(filter.zone)}`;
  const isRest = partsOf(filter).some((part) => part.kind === 'zone' && part.zone === 'library');
  return isRest ? `the rest of ${say.ref(of)}` : `each ${sortWords(ref, false, say)}`;
}

const shared = coreRefWords<Magic>();

export const REF_WORDS: Words<'refs'> = {
  ...shared,
  self: (ref) => labelOf(ref)?.words ?? PLAIN_SETTING.self,
  bearer: (ref) => labelOf(ref)?.words ?? PLAIN_SETTING.bearer,
  bound: (ref, say) => labelOf(ref)?.words ?? NAMES[ref.name.replace(/ (\d+|by .*)$/, '')] ?? shared.bound(ref, say),
  target: (ref, say) =>
    labelOf(ref)?.words ?? joinWords(selection(ref, 'target ', say), ref.by && `(chosen by ${say.ref(ref.by)})`),
  opponentsOf: ({ of }, say) => `an opponent of ${say.ref(of)}`,
  // A source of damage is the only thing that is picked without a zone being named.
  chosen: (ref, say) =>
    joinWords(selection(ref, '', say), ref.among.kind === 'each' && !namesZone(ref.among.filter) && 'of your choice'),
  both: (ref, say) =>
    listOf(
      ref.of.map((part) => say.ref(part)),
      isOnePlayer(ref) ? 'or' : 'and',
    ),
  controllerOf: ({ of }, say) => possessed(of, 'controller', say),
  ownerOf: ({ of }, say) => possessed(of, 'owner', say),
  turnPlayer: () => 'the active player',
  player: ({ name }) => name,
  defendingPlayer: () => 'the defending player',
  chosenPlayer: () => 'the chosen player',
  targets: () => 'its targets',
  monarch: () => 'the monarch',
  initiative: () => 'the player who has the initiative',
  sources: () => 'the sources of damage',
  exiled: () => 'each card exiled with it',
  playersWho: (ref, say) => `each ${sortWords(ref, false, say)}`,
  top: ({ zone, of, count, only, until, fromBottom, byManaValue }, say) => {
    const place = possessed(of, zone, say);
    if (byManaValue)
      return `cards from the top of ${place}, until their total mana value is ${say.amount(count)} or more`;
    if (fromBottom) return `${quantity(count, 'card', say)} from the bottom of ${place}`;
    if (until && count !== 1)
      return `cards from the top of ${place}, until there are ${quantity(count, say.noun(all(not(TOKEN), until)), say)}`;
    if (until) return `cards from the top of ${place}, down to the first ${say.noun(all(not(TOKEN), until))}`;
    if (only) return `the top ${say.noun(only)} of ${place}`;
    if (count === 1) return `the top card of ${place}`;
    return isNumeral(count)
      ? `the top ${quantity(count, 'card', say)} of ${place}`.replace(
          'the top that many cards of',
          'that many cards from the top of',
        )
      : `${quantity(count, 'card', say)} from the top of ${place}`;
  },
  those,
  atRandom: ({ among, count }, say) => `${selection(chosen(among, count), '', say)} at random`,
  grantor: () => 'the permanent that gives this ability',
  allBut: ({ among, kept }, say) => `${say.ref(among)} but ${listOf(kept.map((one) => say.ref(one)))}`,
  attackedBy: ({ of }, say) => `what ${say.ref(of)} is attacking`,
  pile: ({ is, by }, say) => (by ? `the pile that ${clause(say.ref(by), 'choose')}` : `the ${is} pile`),
  paired: () => 'the creature that it is paired with',
  haunted: () => 'the creature that it haunts',
  card: () => 'the card that gave this ability',
  sourceOf: ({ of }, say) => `the source of ${say.ref(of)}`,
  asSpell: () => 'the casting of this',
};
