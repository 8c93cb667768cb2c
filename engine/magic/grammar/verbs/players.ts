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
  MANIFEST_DREAD,
  manifest,
  monstrosity,
  POPULATE,
  RECRUIT,
  suspect,
} from '../../keywords/actions';
import { put } from '../../language/actions';
import type { Action, Ref } from '../../language/dialect';
import { creatures, lands, target, YOURS } from '../../language/phrases';
import { placed, WHO } from '../mentions';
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
      populate: POPULATE,
      recruit: RECRUIT,
      learn: LEARN,
      'manifest dread': MANIFEST_DREAD,
      'exert ~': exert(SELF),
    }),
  ),
);

export const playerVerb: Phrase<Action> = partOfSpeech(() => oneOf(resources, movement, handling, keywordAction));
