import { OTHER, SELF } from '../../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, number, phrase } from '../../../core/reader/phrases';
import {
  adapt,
  airbend,
  amass,
  blight,
  bolster,
  collectEvidence,
  detain,
  discover,
  earthbend,
  exert,
  LEARN,
  manifest,
  manifestDread,
  monstrosity,
  ONE_SEEN,
  POPULATE,
  RECRUIT,
  suspect,
} from '../../keywords/actions';
import { PREDEFINED_TOKENS } from '../../keywords/tokens';
import { performing, put, repeatedly } from '../../language/actions';
import type { Action, Ref } from '../../language/dialect';
import { creatures, lands, target, YOURS } from '../../language/phrases';
import { placed, WHO } from '../mentions';
import { howOften } from '../nouns/amounts';
import { objects } from '../nouns/objects';
import { targets } from '../nouns/targets';
import { numeral, subtype } from '../words';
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
    phrase`(manifest|manifests) ${objects}`.as((what) =>
      what.kind === 'top' && what.count === 1 ? manifest(what, WHO) : undefined,
    ),
    phrase`detain ${targets}`.as(detain),
    phrase`discover ${numeral}`.as(discover),
    phrase`collect evidence ${numeral}`.as(collectEvidence),
    phrase`airbend ${objects}`.as(airbend),
    phrase`suspect ${objects}`.as(suspect),
    lexicon({
      recruit: RECRUIT,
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
    })} ${howOften}`.as(repeatedly),
  ),
);

export const playerVerb: Phrase<Action> = partOfSpeech(() => oneOf(resources, movement, handling, keywordAction));
