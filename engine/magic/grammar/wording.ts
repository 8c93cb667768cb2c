import { nameKey } from '../../core/names';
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
  [/"legend rule"/g, 'legend rule'],
  [/\bconverted mana cost/g, 'mana value'],
  [/\b([Tt])otem armor/g, 'umbra armor'],
  [/\btribal\b/g, 'kindred'],
  [/\bprecombat main/g, 'first main'],
  [/\bpostcombat main/g, 'second main'],
  [
    /\bthis (creature|artifact|enchantment|land|planeswalker|permanent|spell|card|token|Aura|Equipment|Vehicle|Saga|Class|Case|Spacecraft|Mount|Siege|Room)\b/gi,
    '~',
  ],
];

/** A legendary card may go by the first part of its name (201.5c). */
function namesOf({ name, typeLine }: MagicPrintedFace): string[] {
  const full = plainMarks(name);
  const bare = full.replace(/^A-/, '');
  if (!/Legendary/i.test(typeLine)) return [full, bare];
  const short = [bare.split(',')[0] ?? bare, bare.split(/ (?:of|the) /)[0] ?? bare, bare.split(/,? /)[0] ?? bare];
  return [full, bare, ...short.filter((one) => one !== 'The' && one.length > 2 && !SUBTYPES.creature.includes(one))];
}

const NOT_BEFORE_A_NAME = /([\p{L}-]|\b(an?|(?<!that )target|another|each|other) )$/u;
const NOT_AFTER_A_NAME = /^([\p{L}-]| \p{Lu})/u;

function withoutName(text: string, name: string, mark: string): string {
  return text.replaceAll(name, (_, at: number) =>
    NOT_BEFORE_A_NAME.test(text.slice(Math.max(0, at - 13), at)) || NOT_AFTER_A_NAME.test(text.slice(at + name.length))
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

/** Those of 207.2c, and corrupted. */
const ABILITY_WORDS: ReadonlySet<string> = new Set(
  `adamant, addendum, alliance, battalion, bloodrush, celebration, channel, chroma, cohort, constellation, converge, corrupted, council's dilemma, coven, delirium, descend 4, descend 8, disappear, domain, eerie, eminence,
  enrage, fateful hour, fathomless descent, ferocious, flurry, formidable, grandeur, hellbent, heroic, imprint,
  infusion, inspired, join forces, kinship, landfall, lieutenant, magecraft, metalcraft, morbid, opus, pack
  tactics, paradox, parley, radiance, raid, rally, renew, repartee, revolt, secret council, spell mastery,
  strive, survival, sweep, tempting offer, threshold, undergrowth, valiant, vivid, void, will of the council`
    .split(',')
    .map(nameKey),
);

/** Drops an ability word, or a flavor word in title case. Neither has a rules meaning (207.2c, 207.2d). */
export function withoutLabel(paragraph: string): string {
  const [, label = '', rest = paragraph] = /^([^—.:"]{2,40}) — (.+)$/.exec(paragraph) ?? [];
  const isFlavor =
    /^\p{Lu}[\p{Ll}'-]+(,? (\p{Lu}[\p{L}'-]*|of|the|and|a|to|in|from))+[!?]?$/u.test(label) && / \p{Lu}/u.test(label);
  return ABILITY_WORDS.has(nameKey(label)) || isFlavor ? rest : paragraph;
}
