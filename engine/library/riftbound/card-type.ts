import { withoutReminders } from '../../core/reader/tokens';
import type { RiftboundPrinted } from '../../riftbound/printed';

/** The gallery gives some cards no type, and some the wrong one. Their other fields show it. */

const MAIN_DECK_TYPES = ['Unit', 'Gear', 'Spell'];
const VERBS = `Banish Buff Burn Channel Choose Counter Deal Discard Double Draw Exhaust Gain Give Heal Kill Look Move
  Predict Ready Recall Recycle Return Reveal Stun Swap Take`.split(/\s+/);

/** A line that only a spell has: an instruction with no cost or trigger before it, or a spell's keyword. */
const SPELL_LINE = new RegExp(
  `^(\\[?(${VERBS.join('|')}|Play (a|an|two|three)|The next .*this turn)\\b[^:]*$|\\[(Repeat|Flow)\\])`,
);
/** A line that only a permanent has. */
const GEAR_LINE =
  /^(\[(Equip|Empower|Deploy|Temporary|Vision|Deathknell)\]|When (?!.*this turn)|When you play this|This enters|At the |[^."“]*:)/;

/** The modes after a dash belong to the line that offers them. */
function linesOf(text: string): string[] {
  return withoutReminders(text)
    .replace(/:rb_\w+:/g, '[symbol]')
    .replace(/—\n.*/s, '')
    .split('\n');
}

/** The types that a card's cost, Might and text leave possible, the likeliest first. */
function possibleTypes({ energy, might, mightBonus, domains, tags, supertypes, text }: RiftboundPrinted): string[] {
  if (might !== null) return ['Unit'];
  if (mightBonus !== null || tags.includes('Equipment')) return ['Gear'];
  if (energy === null) {
    if (supertypes.includes('Token')) return ['Gear', 'Battlefield', 'Unit'];
    return domains.length === 0 ? ['Battlefield', 'Gear', 'Legend'] : ['Legend', 'Rune', 'Gear', 'Spell'];
  }
  const lines = linesOf(text);
  if (lines.some((line) => SPELL_LINE.test(line))) return ['Spell'];
  return lines.some((line) => GEAR_LINE.test(line)) ? ['Gear'] : ['Gear', 'Spell'];
}

export function isWellTyped(card: RiftboundPrinted): boolean {
  const stated = card.types.filter((type) => MAIN_DECK_TYPES.includes(type));
  // A gear may be a unit too, but a spell is nothing else.
  if (stated.includes('Spell') && stated.length > 1) return false;
  return possibleTypes(card).some((type) => card.types.includes(type));
}

/** A card whose type is missing, or at odds with its other fields, gets the likeliest one and a doubt. */
export function withLikeliestType(card: RiftboundPrinted): RiftboundPrinted {
  if (isWellTyped(card)) return card;
  const [type = 'Gear'] = possibleTypes(card);
  const fault =
    card.types.length === 0
      ? 'The imported source gives no card type.'
      : 'The imported card type is at odds with the cost, Might or text.';
  return { ...card, types: [type], doubts: [`${fault} It was taken for a ${type.toLowerCase()}.`] };
}
