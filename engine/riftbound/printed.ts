/** A Riftbound card as a card file gives it: plain facts and English text, not yet read. */
export interface RiftboundPrinted {
  /** With a comma before any subtitle, and no printing's suffix. */
  readonly name: string;
  /** Capitalised: `Unit`, `Spell`, `Gear`, `Legend`, `Battlefield`, `Rune`. */
  readonly types: readonly string[];
  /** `Champion`, `Signature`, `Token`, `Basic`. */
  readonly supertypes: readonly string[];
  readonly tags: readonly string[];
  readonly domains: readonly string[];
  readonly energy: number | null;
  readonly power: number | null;
  readonly might: number | null;
  readonly mightBonus: number | null;
  /** Plain text, a line for each paragraph, errata applied. Symbols may be in either notation. */
  readonly text: string;
  readonly effectText: string;
  /** Other names that find it: a legend with its champion's name, `Yi, Honed` for `Master Yi, Honed`. */
  readonly aliases?: readonly string[];
  /** The set and collector number of each printing, as `OGN-027`. */
  readonly codes?: readonly string[];
  /** Empty where the file lists bans and has none for it. */
  readonly bans?: readonly { readonly format: string; readonly date: string | null }[];
  /** The wording as printed, where errata have changed it. */
  readonly beforeErrata?: { readonly text: string; readonly effectText: string };
  /** Why this may not be the whole current card, a sentence each. A result that rests on it is unsure. */
  readonly doubts?: readonly string[];
}
