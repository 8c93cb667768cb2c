import { OTHER, SELF } from '../../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, number, phrase } from '../../../core/reader/phrases';
import {
  adapt,
  airbend,
  amass,
  beheld,
  behold,
  blight,
  bolster,
  collectEvidence,
  detain,
  discover,
  earthbend,
  exert,
  FORAGE,
  fateseal,
  LEARN,
  manifest,
  manifestDread,
  monstrosity,
  ONE_SEEN,
  POPULATE,
  RECRUIT,
  suspect,
  TIME_TRAVEL,
} from '../../keywords/actions';
import { PREDEFINED_TOKENS } from '../../keywords/tokens';
import type { Action, Ref } from '../../language/dialect';
import { doTo, performing, put, repeatedly } from '../../language/instructions';
import { creatures, DEFENDER, lands, target, YOURS } from '../../language/phrases';
import { placed, WHO } from '../mentions';
import { howMuch, howOften } from '../nouns/amounts';
import { noun, sortOf } from '../nouns/nouns';
import { objects } from '../nouns/objects';
import { AN_OPPONENT } from '../nouns/picks';
import { definite } from '../nouns/pronouns';
import { targets } from '../nouns/targets';
import { mana, numeral, subtype } from '../words';
import { handling } from './handling';
import { movement } from './movement';
import { resources } from './resources';

/** All that a player can be told to do, the keyword actions among it (701). */

const keywordAction: Phrase<Action> = partOfSpeech(() =>
  oneOf<Action>(
    phrase`monstrosity ${numeral}`.as(monstrosity),
    phrase`adapt ${numeral}`.as(adapt),
    phrase`bolster ${numeral}`.as(bolster),
    phrase`blight ${numeral}`.as(blight),
    phrase`amass ${subtype.map(({ word }) => word).or('Zombie')} ${numeral}`.as((type, count) => amass(count, type)),
    phrase`support ${placed(number.map((most): Ref => target(creatures(OTHER), 1, 0, most)))}`.as((to) =>
      put(1, '+1/+1', to),
    ),
    phrase`${placed(lexicon<Ref>({ earthbend: target(lands(YOURS)) }))} ${numeral}`.as((land, count) =>
      earthbend(count, land),
    ),
    phrase`${lexicon({ '(manifest|manifests)': 'manifested', '(cloak|cloaks)': 'cloaked' } as const)} ${objects}`.as(
      (mark, what) => {
        // Several from a library go one at a time (701.40e).
        if (what.kind === 'top') return repeatedly(manifest({ ...what, count: 1 }, WHO, mark), what.count);
        return what.kind === 'chosen' && what.max === 1 ? manifest(what, WHO, mark) : undefined;
      },
    ),
    phrase`(open|opens) ${howMuch} (attraction|attractions)`.as((count) =>
      repeatedly({ kind: 'openAttraction', who: WHO }, count),
    ),
    phrase`fateseal ${numeral}`.as(fateseal),
    phrase`${placed(phrase`(incubate|incubates) ${numeral}`.as((amount): Action => ({ kind: 'create', who: WHO, amount: 1, token: PREDEFINED_TOKENS.Incubator, counters: { counter: '+1/+1', amount } })))} ${howOften}`.as(
      repeatedly,
    ),
    phrase`clash with ${lexicon<Ref>({ 'an opponent': AN_OPPONENT, 'defending player': DEFENDER })}`.as((rival) => ({
      kind: 'clash',
      with: rival,
    })),
    phrase`behold ${placed(phrase`${howMuch} ${noun}`.as((count, one) => beheld(sortOf(one), count)))}`.as(behold),
    phrase`waterbend ${mana}`.as((symbols) => ({ kind: 'pay', who: WHO, mana: symbols, isWaterbend: true })),
    phrase`flip ${definite}`.as((what) => doTo('flipOver', what)),
    phrase`detain ${targets}`.as(detain),
    phrase`discover ${numeral}`.as(discover),
    phrase`collect evidence ${numeral}`.as(collectEvidence),
    phrase`airbend ${objects}`.as(airbend),
    phrase`suspect ${objects}`.as(suspect),
    lexicon<Action>({
      forage: FORAGE,
      'harness ~': { kind: 'designate', what: SELF, mark: 'harnessed' },
      '(venture|ventures) into the dungeon': { kind: 'venture', who: WHO },
      recruit: RECRUIT,
      '(roll|rolls) to visit (your|their) attractions': { kind: 'rollToVisit', who: WHO },
      learn: LEARN,

      'exert ~': exert(SELF),
    }),
    phrase`(manifest|manifests) ${placed(lexicon({ dread: ONE_SEEN }))}`.as((card) => manifestDread(WHO, card)),
    phrase`${lexicon<Action>({
      '(investigate|investigates)': performing('investigate', WHO, {
        kind: 'create',
        who: WHO,
        amount: 1,
        token: PREDEFINED_TOKENS.Clue,
      }),
      '(proliferate|proliferates)': performing('proliferate', WHO, { kind: 'proliferate', who: WHO }),
      populate: POPULATE,
      'time travel': TIME_TRAVEL,
    })} ${oneOf(howOften, lexicon({ 'an additional time': 1 }))}`.as(repeatedly),
  ),
);

export const playerVerb: Phrase<Action> = partOfSpeech(() => oneOf(resources, movement, handling, keywordAction));
