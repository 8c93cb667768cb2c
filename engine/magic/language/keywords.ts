import type { Ability, Action, Amount, Filter, Ref } from './dialect';

/** Each keyword, by what is written after it, with the number of its rule under 702. */
export const KEYWORDS = {
  plain: {
    deathtouch: 2,
    defender: 3,
    'double strike': 4,
    'first strike': 7,
    flash: 8,
    flying: 9,
    haste: 10,
    hexproof: 11,
    indestructible: 12,
    intimidate: 13,
    lifelink: 15,
    reach: 17,
    shroud: 18,
    trample: 19,
    vigilance: 20,
    flanking: 25,
    phasing: 26,
    shadow: 28,
    horsemanship: 31,
    fear: 36,
    provoke: 39,
    storm: 40,
    sunburst: 44,
    convoke: 51,
    'split second': 61,
    delve: 66,
    changeling: 73,
    persist: 79,
    wither: 80,
    retrace: 81,
    exalted: 83,
    rebound: 88,
    'umbra armor': 89,
    infect: 90,
    'battle cry': 91,
    'living weapon': 92,
    undying: 93,
    unleash: 98,
    evolve: 100,
    extort: 101,
    dethrone: 105,
    prowess: 108,
    exploit: 110,
    menace: 111,
    devoid: 114,
    ingest: 115,
    skulk: 118,
    melee: 121,
    partner: 124,
    undaunted: 125,
    improvise: 126,
    aftermath: 127,
    ascend: 131,
    'jump-start': 133,
    mentor: 134,
    riot: 136,
    daybound: 145,
    nightbound: 145,
    decayed: 147,
    training: 149,
    'for mirrodin!': 163,
    bargain: 166,
    'job select': 182,
    station: 184,
    cascade: 85,
    conspire: 78,
    increment: 191,
    ravenous: 156,
    'living metal': 161,
    'start your engines!': 179,
    storied: 195,
    enlist: 154,
    myriad: 116,
    fuse: 102,
    soulbond: 95,
    cipher: 99,
    assist: 132,
    banding: 22,
    'read ahead': 155,
    demonstrate: 144,
    epic: 50,
    paradigm: 192,
    compleated: 150,
    haunt: 55,
    gravestorm: 69,
    'space sculptor': 158,
  },
  numbered: {
    rampage: 23,
    fading: 32,
    modular: 43,
    bushido: 45,
    soulshift: 46,
    dredge: 52,
    bloodthirst: 54,
    graft: 58,
    vanishing: 63,
    absorb: 64,
    poisonous: 70,
    devour: 82,
    annihilator: 86,
    renown: 112,
    crew: 122,
    fabricate: 123,
    afflict: 130,
    afterlife: 135,
    casualty: 153,
    toxic: 164,
    saddle: 171,
    mobilize: 181,
    firebending: 189,
    teamwork: 194,
    hideaway: 75,
    ripple: 60,
    amplify: 38,
    tribute: 104,
    frenzy: 68,
  },
  costed: {
    equip: 6,
    ward: 21,
    'cumulative upkeep': 24,
    buyback: 27,
    cycling: 29,
    echo: 30,
    kicker: 33,
    multikicker: 33,
    flashback: 34,
    madness: 35,
    morph: 37,
    megamorph: 37,
    entwine: 42,
    ninjutsu: 49,
    transmute: 53,
    replicate: 56,
    evoke: 74,
    unearth: 84,
    'level up': 87,
    overload: 96,
    scavenge: 97,
    bestow: 103,
    outlast: 107,
    dash: 109,
    surge: 117,
    embalm: 128,
    eternalize: 129,
    spectacle: 137,
    freerunning: 173,
    escape: 138,
    foretell: 143,
    disturb: 146,
    reconfigure: 151,
    blitz: 152,
    disguise: 168,
    plot: 170,
    offspring: 175,
    warp: 185,
    mayhem: 187,
    prowl: 76,
    encore: 141,
    emerge: 119,
    escalate: 120,
    cleave: 148,
    squad: 157,
    harmonize: 180,
    'web-slinging': 188,
    sneak: 190,
    miracle: 94,
    mutate: 140,
    recover: 59,
    'more than meets the eye': 162,
    transfigure: 71,
    fortify: 67,
    'aura swap': 65,
  },
  /** These take a quality, or a number and a cost. */
  special: {
    enchant: 5,
    landwalk: 14,
    protection: 16,
    affinity: 41,
    suspend: 62,
    reinforce: 77,
    awaken: 113,
    backup: 165,
    prototype: 160,
    gift: 174,
    impending: 176,
    splice: 47,
    champion: 72,
    craft: 167,
    offering: 48,
    'partner with': 124,
    'bands with other': 22,
  },
} as const;

type Shapes = typeof KEYWORDS;
export type KeywordName = { [Shape in keyof Shapes]: keyof Shapes[Shape] }[keyof Shapes];

export interface Keyword {
  readonly kind: KeywordName;
  readonly n?: Amount;
  /** The card that it is a partner with, or what tells one of several kickers from the others. */
  readonly name?: string;
  /** Left out where it is the card's mana cost. */
  readonly costs?: readonly Action[];
  /** What protection or hexproof is from, or the sort of land to walk, card to cycle for or creature to equip. */
  readonly quality?: Filter;
  /** What an Aura can enchant. */
  readonly bearer?: Ref;
  /** A prototype's power and toughness. */
  readonly size?: readonly [number, number];
  /** What a gift does for the chosen player, or backup for another creature. */
  readonly effect?: Action;
}

export function keyword(kind: KeywordName, details: Omit<Keyword, 'kind'> = {}): Ability {
  return { kind: 'keyword', keyword: { kind, ...details } };
}

export const keywords = (...names: readonly KeywordName[]): Ability[] => names.map((name) => keyword(name));

/** What a keyword stands for, given as other abilities. */
export type Meaning = (keyword: Keyword & Required<Pick<Keyword, 'n' | 'costs' | 'quality'>>) => readonly Ability[];
export type Meanings = Partial<Record<KeywordName, Meaning>>;

/** 122.1b. */
export const COUNTER_KEYWORDS: readonly KeywordName[] = [
  'flying',
  'first strike',
  'double strike',
  'deathtouch',
  'decayed',
  'exalted',
  'haste',
  'hexproof',
  'indestructible',
  'lifelink',
  'menace',
  'reach',
  'shadow',
  'trample',
  'vigilance',
];

/** The keywords that let a card be cast face down. */
export const FACE_DOWN_KEYWORDS: readonly string[] = ['morph', 'megamorph', 'disguise'] satisfies KeywordName[];

/** A card with the variant has the keyword (702.33c, 702.37b). */
export const VARIANTS: Readonly<Partial<Record<KeywordName, KeywordName>>> = {
  kicker: 'multikicker',
  morph: 'megamorph',
};
