/**
 * What a card's printed words suggest about a line that names it. These only rank and shape suggestions, which the
 * judge sees, so they work on unread cards too. No ruling rests on them.
 */

export interface CardHints {
  readonly typeLine: string;
  /** Without reminders. */
  readonly text: string;
  readonly manaCost?: string;
  /** Riftbound: the Energy cost. */
  readonly manaValue?: number;
  /** Magic: the printed power and toughness, as `2/2`. */
  readonly size?: string;
  readonly might?: number;
  /** Riftbound's domains. */
  readonly domains?: readonly string[];
  /** For one face of a card with several: the whole card's name, and whether this is its back. */
  readonly faceOf?: { readonly card: string; readonly isBack: boolean };
}

export const NO_HINTS: CardHints = { typeLine: '', text: '' };

export const isType = ({ typeLine }: CardHints, types: string): boolean =>
  new RegExp(`\\b(${types})\\b`, 'i').test(typeLine);
export const says = ({ text }: CardHints, words: string): boolean => new RegExp(`\\b(${words})`, 'i').test(text);

export const isSpell = (card: CardHints): boolean => isType(card, 'spell|instant|sorcery');
export const isAttachable = (card: CardHints): boolean => isType(card, 'gear|artifact|enchantment');
export const isFighter = (card: CardHints): boolean => isType(card, 'creature|unit');

/** No creature, and all that it does is done as it enters. */
export const actsOnEntering = (card: CardHints): boolean =>
  !isFighter(card) && !isSpell(card) && /^(flash\s+)?when [^,]*(enters|you play this),[^\n]*$/i.test(card.text.trim());

/** It can be played in response. */
export const isQuick = (card: CardHints): boolean =>
  isType(card, 'instant') || says(card, 'flash\\b|reaction|quick-draw|ambush');

export const answersSpells = ({ text }: Pick<CardHints, 'text'>): boolean =>
  /\b(counter (target|an?|all|up to|it|that)\b|target ([\w-]+,? ){0,4}(spells?|ability)\b|(choose|control of) (an?|an enemy) spell)/i.test(
    text,
  );

/** Whether it is likelier to be aimed at its player's own things or at an opponent's. */
export function leaning({ text }: Pick<CardHints, 'text'>): 'own' | 'opposing' | undefined {
  const harms =
    /\b(deals?|destroy|exile target|kill|stun|banish|counter (target|a)|enemy|an opponent controls|gain control|you control enchanted|can't (attack|block)|loses all|owner's hand)\b|[-−]\d/i;
  const helps =
    /\b(you control|friendly|buff|ready|gains?|regenerate|untap|attach)\b|\+[\dX]|\[(assault|shield|tank|ganking)/i;
  const [isHarmful, isHelpful] = [
    harms.test(text),
    helps.test(text.replace(/gain control|you control enchanted|gains? (\d+ )?life/gi, '')),
  ];
  return isHarmful === isHelpful ? undefined : isHarmful ? 'opposing' : 'own';
}

const MOMENTS: readonly (readonly [RegExp, magic: string, riftbound?: string])[] = [
  [/upkeep|beginning phase|\bhold\b|temporary/i, 'upkeep', 'main'],
  [/draw step/i, 'draw'],
  [/^[IV]+(, [IV]+)* —|(first|precombat) main/im, 'first main'],
  [/beginning of (each )?combat/i, 'beginning of combat'],
  [/end step|end of (your|each) turn/i, 'end', 'ending'],
];

/** The step to go on to, for its trigger to come. */
export function momentOf({ text }: CardHints, isMagic: boolean): string | undefined {
  const [, magic, riftbound] = MOMENTS.find(([words]) => words.test(text)) ?? [];
  return isMagic ? magic : riftbound;
}
