import { nameKey } from '../../core/names';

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

/** A flavor word of one word looks like a keyword, so these are known by name. */
const FLAVOR_WORDS: ReadonlySet<string> = new Set(
  `abraxas, affirmative, allies, allons-y!, avalanche!, avoidance, berserk, berzerker, betrayal, body-print,
  brontosaurus, camouflage, ceremorphosis, chain, chainsword, chaos, chaosbringer, cheer, dance, darkness,
  decimate, diana, displacement, dissolve, dualcast, endurant, engulf, eukrasia, exterminate!, federation, fire,
  gooooaaaalll!, grav-cannon, grenades!, hagneia, immune, intangibility, jump, krishna, machina, martyrdom, mug,
  murasame, mutsunokami, negative, nitro-9, nosh, origami-fu, parade!, phaeron, polymorphine, pray, protect,
  protector, rage, raise, rejuvenation, rosarius, sarcophagus, share, shieldwall, skyswarm, split,
  spoilers, stagger, starfall, starscourge, steal, stowage, summon, teleport, throw, timey-wimey, titanic, tools,
  trance, warp-strike, whirlwind`
    .split(',')
    .map(nameKey),
);

/** Drops an ability word, or a flavor word in title case. Neither has a rules meaning (207.2c, 207.2d). */
export function withoutLabel(paragraph: string): string {
  const [, label = '', rest = paragraph] = /^([^—.:"]{2,40}) — (.+)$/.exec(paragraph) ?? [];
  const isFlavor =
    /^\p{Lu}[\p{Ll}'-]+(,? (\p{Lu}[\p{L}'-]*|of|the|and|a|to|in|from|for|with|on|at|by))+[!?]?$/u.test(label) &&
    / \p{Lu}/u.test(label);
  return ABILITY_WORDS.has(nameKey(label)) || FLAVOR_WORDS.has(nameKey(label)) || isFlavor ? rest : paragraph;
}
