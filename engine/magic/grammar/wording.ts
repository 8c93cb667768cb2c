import { plainMarks, withoutReminders } from '../../core/reader/tokens';
import type { MagicPrintedFace } from '../printed';
import { SUBTYPES } from '../types';

/** Brings old and new styles of Oracle wording to one form, in which `~` is the object itself. */

const RENAMED: readonly (readonly [RegExp, string])[] = [
  [/\b(enter(?:s|ing|ed)?) the battlefield/g, '$1'],
  [/\bhis or her\b/g, 'their'],
  [/\b(counters? on) (?:him|her)\b/g, '$1 it'],
  // Outside Two-Headed Giant, a team is one player (102.4).
  [/\byour team controls\b/g, 'you control'],
  [/"(legend rule|bands with other)"/g, '$1'],
  [/\bconverted mana cost/g, 'mana value'],
  [/\b([Tt])otem armor/g, 'umbra armor'],
  [/\btribal\b/g, 'kindred'],
  [/\bThey're (?!still)/g, 'They are '],
  [/\bprecombat main/g, 'first main'],
  [
    /\bthis (creature|artifact|enchantment|land|planeswalker|permanent|spell|card|token|Aura|Equipment|Vehicle|Saga|Class|Case|Spacecraft|Mount|Siege|Room|Attraction|emblem)\b/gi,
    '~',
  ],
];

/** A legendary card may go by the first part of its name (201.5c). */
function namesOf({ name, typeLine }: MagicPrintedFace): string[] {
  const full = plainMarks(name);
  const bare = full.replace(/^A-/, '');
  if (!/Legendary/i.test(typeLine)) return [full, bare];
  const short = [bare.split(',')[0] ?? bare, bare.split(/ (?:of|the) /)[0] ?? bare, bare.split(/,? /)[0] ?? bare];
  return [
    full,
    bare,
    ...short.filter(
      (one) => one !== 'The' && (one.length > 2 || bare.startsWith(`${one},`)) && !SUBTYPES.creature.includes(one),
    ),
  ];
}

const NOT_BEFORE_A_NAME = /([\p{L}-]|\b(an?|(?<!that )target|another|each|other) )$/u;
const NOT_AFTER_A_NAME = /^([\p{L}-]| \p{Lu})/u;

function withoutName(text: string, name: string, mark: string): string {
  return text.replaceAll(name, (_, at: number) =>
    NOT_BEFORE_A_NAME.test(text.slice(Math.max(0, at - 13), at)) ||
    // A token may be named after the card: "named Ajani's Pridemate".
    (text.endsWith('named ', at) && text.startsWith("'s ", at + name.length)) ||
    NOT_AFTER_A_NAME.test(text.slice(at + name.length))
      ? name
      : mark,
  );
}

/** In a quoted ability the card's name means the card, which may not be what has the ability, and so becomes `@`. */
export function normalised(text: string, face: MagicPrintedFace): string {
  const names = [...new Set(namesOf(face))].filter(Boolean);
  const parts = plainMarks(withoutReminders(text)).split('"');
  const named = parts
    .map((part, index) => names.reduce((now, name) => withoutName(now, name, index % 2 === 0 ? '~' : '@'), part))
    .join('"');
  return RENAMED.reduce((now, [old, current]) => now.replace(old, current), named)
    .replace(/[^\S\n]+/g, ' ')
    .trim();
}
