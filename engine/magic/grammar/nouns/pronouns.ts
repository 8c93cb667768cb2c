import { SELF } from '../../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, phrase } from '../../../core/reader/phrases';
import type { Action, Ref } from '../../language/dialect';
import { COPIES, HOST, RING_BEARER } from '../../language/phrases';
import { NAMESAKE, nextIs, placed, pronoun, type Sense, saying, WHO } from '../mentions';
import { cardType, type Inflected, subtype } from '../words';
import { targets } from './targets';

/** An object that the reader already knows of: "it", "that creature", "enchanted land". */

const headNoun: Phrase<string> = partOfSpeech(() =>
  oneOf<string>(
    cardType.map(({ word }) => word),
    subtype.map(({ word }) => word),
    lexicon({
      '(permanent|permanents)': 'permanent',
      '(card|cards)': 'card',
      '(spell|spells)': 'spell',
      '(token|tokens)': 'token',
      source: 'source',
      'spell or ability': 'spell',
      ability: 'spell',
      'creature or planeswalker': 'permanent',
      '(creature|land|instant|sorcery|artifact|enchantment|nonland|permanent) (card|cards)': 'card',
      'artifact or creature': 'permanent',
      'creature or land': 'permanent',
      'creature token': 'token',
    }),
  ),
);

const PARTICIPLES = lexicon<readonly Action['kind'][]>({
  sacrificed: ['sacrifice'],
  discarded: ['discard'],
  revealed: ['reveal'],
  tapped: ['tap'],
  chosen: ['choose'],
  returned: ['move'],
  milled: ['mill'],
});
export const it = (sense: Omit<Sense, 'of'> = {}): Ref => pronoun({ of: 'object', ...sense });

const PERSON = saying(SELF, { personal: true });

export const definite: Phrase<Ref> = partOfSpeech(() =>
  placed(
    oneOf<Ref>(
      lexicon<Ref>({
        '~': SELF,
        '(he|she|him|her)': PERSON,
        '@': NAMESAKE,
        it: it(),
        '(them|they|each of them|both creatures)': it({ plural: true }),
        '(the rest|the other|the rest of the revealed cards|the rest of those cards|the rest of the cards revealed this way|the rest of the cards|the other cards)':
          it({ plural: true, part: 'rest' }),
        '(the copy|the copies|that copy)': COPIES,
        '(the exiled card|the exiled creature card|the exiled creature)': it({ part: 'exiled' }),
        '(the exiled cards|those exiled cards|cards exiled this way)': it({ part: 'exiled', isEvery: true }),
        '(the cards|the card) exiled with ~': { kind: 'exiled' },
        'the creature (it|~) haunts': { kind: 'haunted' },
        'the exiled (card|cards) used to craft it': { kind: 'exiled' },
        'your ring - bearer': RING_BEARER,
        'all (permanents|cards|creatures) (in|from) the pile of (your|their) choice': {
          kind: 'pile',
          is: 'chosen',
          by: WHO,
        },
      }),
      phrase`(enchanted|equipped|fortified) ${oneOf<string>(
        oneOf<Inflected<string>>(cardType, subtype).map(({ word, plural }) => (plural ? undefined : word)),
        lexicon({ permanent: 'permanent', 'artifact creature': 'Creature' }),
      )}`.as((word) => saying(HOST, { noun: word })),
      phrase`(that|the) ${headNoun}`.as((word) => it({ noun: word, other: true })),
      phrase`(those|each of those) ${nextIs(['cards'])} ${headNoun}`.as((isBare, word) =>
        it({ noun: word, plural: true, other: true, isTyped: !isBare }),
      ),
      phrase`the ${headNoun} ${lexicon({ 'you control': true, "(you don't control|an opponent controls)": false })}`.as(
        (word, isYours) => it({ noun: word, isYours }),
      ),
      phrase`the ${PARTICIPLES} ${headNoun}`.map(([from]) => it({ from })),
    ),
  ),
);

/** "Its", "that creature's", "target creature's". */
export const objectsOwn: Phrase<Ref> = partOfSpeech(() =>
  oneOf(
    placed(lexicon<Ref>({ its: it(), '(his|her)': PERSON })),
    phrase`${oneOf(definite, targets)} 's`.as((ref) => ref),
  ),
);
