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
}
