import { nameKey } from '../core/names';

/** The words of a type line (205). */

export const CARD_TYPES = [
  'Artifact',
  'Battle',
  'Creature',
  'Enchantment',
  'Instant',
  'Kindred',
  'Land',
  'Planeswalker',
  'Sorcery',
] as const;
export type CardType = (typeof CARD_TYPES)[number];

export const PERMANENT_TYPES: readonly CardType[] = [
  'Artifact',
  'Battle',
  'Creature',
  'Enchantment',
  'Land',
  'Planeswalker',
];

export const SUPERTYPES = ['Basic', 'Legendary', 'Ongoing', 'Snow', 'World'] as const;
export type Supertype = (typeof SUPERTYPES)[number];

export const BASIC_LAND_TYPES = ['Plains', 'Island', 'Swamp', 'Mountain', 'Forest'] as const;

const list = (words: string): readonly string[] => words.split(',').map((word) => word.trim());

export type SubtypeSet = 'artifact' | 'battle' | 'creature' | 'enchantment' | 'land' | 'planeswalker' | 'spell';

/** 205.3g-q. */
export const SUBTYPES: Readonly<Record<SubtypeSet, readonly string[]>> = {
  artifact: list(`
    Attraction, Blood, Bobblehead, Book, Clue, Contraption, Equipment, Food, Fortification, Gold, Incubator,
    Infinity, Junk, Lander, Map, Mutagen, Powerstone, Spacecraft, Stone, Treasure, Vehicle, Vibranium`),
  battle: ['Siege'],
  creature: list(`
    Advisor, Aetherborn, Alien, Ally, Angel, Antelope, Ape, Archer, Archon, Armadillo, Army, Artificer, Assassin,
    Assembly-Worker, Astartes, Atog, Aurochs, Avatar, Azra, Badger, Balloon, Barbarian, Bard, Basilisk, Bat, Bear,
    Beast, Beaver, Beeble, Beholder, Berserker, Bird, Bison, Blinkmoth, Boar, Bringer, Brushwagg, C'tan, Camarid,
    Camel, Capybara, Caribou, Carrier, Cat, Centaur, Child, Chimera, Citizen, Cleric, Clown, Cockatrice, Construct,
    Coward, Coyote, Crab, Crocodile, Custodes, Cyberman, Cyclops, Dalek, Dauthi, Demigod, Demon, Deserter, Detective,
    Devil, Dinosaur, Djinn, Doctor, Dog, Dragon, Drake, Dreadnought, Drix, Drone, Druid, Dryad, Dwarf, Echidna,
    Efreet, Egg, Elder, Eldrazi, Elemental, Elephant, Elf, Elk, Employee, Eternal, Eye, Faerie, Ferret, Fish,
    Flagbearer, Fox, Fractal, Frog, Fungus, Gamer, Gamma, Gargoyle, Germ, Giant, Giraffe, Gith, Glimmer, Gnoll, Gnome,
    Goat, Goblin, God, Golem, Gorgon, Graveborn, Gremlin, Griffin, Guest, Hag, Halfling, Hamster, Harpy, Hedgehog,
    Hellion, Hero, Hippo, Hippogriff, Homarid, Homunculus, Horror, Horse, Human, Hydra, Hyena, Illusion, Imp,
    Incarnation, Inhuman, Inkling, Inquisitor, Insect, Jackal, Jellyfish, Juggernaut, Kangaroo, Kavu, Kirin, Kithkin,
    Knight, Kobold, Kor, Kraken, Kree, Lamia, Lammasu, Leech, Lemur, Leviathan, Lhurgoyf, Licid, Lizard, Llama,
    Lobster, Manticore, Masticore, Mercenary, Merfolk, Metathran, Minion, Minotaur, Mite, Mole, Monger, Mongoose,
    Monk, Monkey, Moogle, Moonfolk, Mount, Mouse, Mutant, Myr, Mystic, Nautilus, Necron, Nephilim, Nightmare,
    Nightstalker, Ninja, Noble, Noggle, Nomad, Nymph, Octopus, Ogre, Ooze, Orb, Orc, Orgg, Otter, Ouphe, Ox, Oyster,
    Pangolin, Peasant, Pegasus, Pentavite, Performer, Pest, Phelddagrif, Phoenix, Phyrexian, Pilot, Pincher, Pirate,
    Plant, Platypus, Porcupine, Possum, Praetor, Primarch, Prism, Processor, Qu, Rabbit, Raccoon, Ranger, Rat, Rebel,
    Reflection, Rhino, Rigger, Robot, Rogue, Sable, Salamander, Samurai, Sand, Saproling, Satyr, Scarecrow, Scientist,
    Scion, Scorpion, Scout, Sculpture, Seal, Serf, Serpent, Servo, Shade, Shaman, Shapeshifter, Shark, Sheep, Shi'ar,
    Siren, Skeleton, Skrull, Skunk, Slith, Sliver, Sloth, Slug, Snail, Snake, Soldier, Soltari, Sorcerer, Spawn,
    Specter, Spellshaper, Sphinx, Spider, Spike, Spirit, Splinter, Sponge, Spy, Squid, Squirrel, Starfish, Surrakar,
    Survivor, Symbiote, Synth, Tentacle, Tetravite, Thalakos, Thopter, Thrull, Tiefling, Time Lord, Toy, Treefolk,
    Trilobite, Triskelavite, Troll, Turtle, Tyranid, Unicorn, Utrom, Vampire, Varmint, Vedalken, Villain, Volver,
    Wall, Walrus, Warlock, Warrior, Weasel, Weird, Werewolf, Whale, Wizard, Wolf, Wolverine, Wombat, Worm, Wraith,
    Wurm, Yeti, Zombie, Zubera`),
  enchantment: list(`
    Aura, Background, Cartouche, Case, Class, Curse, Plan, Role, Room, Rune, Saga, Shard, Shrine`),
  land: list(`
    Cave, Desert, Forest, Gate, Island, Lair, Locus, Mine, Mountain, Plains, Planet, Power-Plant, Sphere, Swamp,
    Tower, Town, Urza's`),
  planeswalker: list(`
    Ajani, Aminatou, Angrath, Arlinn, Ashiok, Bahamut, Basri, Bolas, Calix, Chandra, Comet, Dack, Dakkon, Daretti,
    Davriel, Dellian, Dihada, Domri, Dovin, Ellywick, Elminster, Elspeth, Estrid, Freyalise, Garruk, Gideon, Grist,
    Guff, Huatli, Jace, Jared, Jaya, Jeska, Kaito, Karn, Kasmina, Kaya, Kiora, Koth, Liliana, Lolth, Lukka, Minsc,
    Mordenkainen, Nahiri, Narset, Niko, Nissa, Nixilis, Oko, Quintorius, Ral, Rowan, Saheeli, Samut, Sarkhan, Serra,
    Sivitri, Sorin, Szat, Tamiyo, Tasha, Teferi, Teyo, Tezzeret, Tibalt, Tyvar, Ugin, Urza, Venser, Vivien, Vraska,
    Vronos, Will, Windgrace, Wrenn, Xenagos, Yanggu, Yanling, Zariel`),
  spell: ['Adventure', 'Arcane', 'Lesson', 'Omen', 'Trap'],
};

/** Creature types that older card files still use, and the types that took their place. */
export const RENAMED_SUBTYPES: Readonly<Record<string, string>> = {
  Cephalid: 'Octopus',
  Hound: 'Dog',
  Naga: 'Snake',
  Viashino: 'Lizard',
};

const OWNERS: Readonly<Record<SubtypeSet, readonly CardType[]>> = {
  artifact: ['Artifact'],
  battle: ['Battle'],
  creature: ['Creature', 'Kindred'],
  enchantment: ['Enchantment'],
  land: ['Land'],
  planeswalker: ['Planeswalker'],
  spell: ['Instant', 'Sorcery'],
};

const SETS = new Map(
  (Object.keys(SUBTYPES) as SubtypeSet[]).flatMap((set) => SUBTYPES[set].map((subtype) => [subtype, set] as const)),
);

/** A subtype newer than these rules is taken for a creature type, as nearly all of them are. */
export function setOf(subtype: string): SubtypeSet {
  return SETS.get(subtype) ?? 'creature';
}

/** An object can have only the subtypes that go with its card types (205.3d). */
export function fitsTypes(subtype: string, types: readonly CardType[]): boolean {
  return OWNERS[setOf(subtype)].some((type) => types.includes(type));
}

export function isBasicLandType(subtype: string): boolean {
  return BASIC_LAND_TYPES.some((basic) => basic === subtype);
}

const IRREGULAR: Readonly<Record<string, string>> = {
  Child: 'Children',
  Cyclops: 'Cyclopes',
  Dwarf: 'Dwarves',
  Elf: 'Elves',
  Fungus: 'Fungi',
  Hero: 'Heroes',
  Homunculus: 'Homunculi',
  Mouse: 'Mice',
  Ox: 'Oxen',
  Pegasus: 'Pegasi',
  Werewolf: 'Werewolves',
  Wolf: 'Wolves',
};
const UNCHANGING =
  /(folk|fish|Fish|Aetherborn|Aurochs|Djinn|Eldrazi|Elk|Equipment|Food|Kavu|Kithkin|Kor|Myr|Plains|Samurai|Spawn|Spacecraft|Zubera)$/;

export function pluralOf(word: string): string {
  const irregular = IRREGULAR[word];
  if (irregular) return irregular;
  if (UNCHANGING.test(word)) return word;
  if (/[^aeiou]y$/.test(word)) return `${word.slice(0, -1)}ies`;
  return /(s|x|ch|sh)$/.test(word) ? `${word}es` : `${word}s`;
}

const BY_KEY = new Map(
  [...SETS.keys(), ...Object.keys(RENAMED_SUBTYPES)].map((subtype) => [
    nameKey(subtype),
    RENAMED_SUBTYPES[subtype] ?? subtype,
  ]),
);

/** The subtype that a word is, in any letter case. */
export function subtypeNamed(word: string): string | undefined {
  return BY_KEY.get(nameKey(word));
}
