import { z } from 'zod';
import type { Ask } from '../core/ask';
import { askList } from '../core/ask';
import { cardText, count, fields, flag, LIMITS, list, oneWordOf, signed, wholeFrom, word, words } from '../core/fields';
import type { ActivateStep, PlayerSetup } from '../core/scenario';
import {
  announcementFields,
  type BaseScenario,
  baseFields,
  type CommonStep,
  commonSteps,
  earlierFields,
  type PlacedObject,
  type PlayStep,
  placedFields,
  playerFields,
  type StepOptions,
  stepFields,
  stepSchema,
} from '../core/scenario';

export const ZONES = ['battlefield', 'hand', 'library', 'graveyard', 'exile', 'command', 'outside'] as const;
export const FORMATS = ['commander', 'two-headed giant'] as const;
export type Format = (typeof FORMATS)[number];
/** The steps that `goTo` can name. */
export const STOPS: readonly string[] = [
  'upkeep',
  'draw',
  'first main',
  'beginning of combat',
  'end of combat',
  'second main',
  'end',
];

interface Statuses {
  readonly tapped?: boolean;
  readonly faceDown?: boolean;
  readonly transformed?: boolean;
  readonly counters?: Readonly<Record<string, number>>;
}

export interface MagicPlaced extends PlacedObject, Statuses {
  readonly zone?: (typeof ZONES)[number];
  readonly combat?: 'attacker' | 'blocker';
  /** What was chosen as it entered, or the id of what it copies. */
  readonly chosen?: readonly string[];
  /** For a card in exile, the id of the permanent that exiled it. */
  readonly exiledBy?: string;
  /** The names of a Room's unlocked doors. */
  readonly unlocked?: readonly string[];
  readonly prepared?: boolean;
  readonly solved?: boolean;
  readonly harnessed?: boolean;
  readonly ringBearer?: boolean;
  /** The id of the creature that soulbond has paired it with. */
  readonly pairedWith?: string;
  /** A Class's level. */
  readonly level?: number;
  /** What turned it face down, where that was not its own morph or disguise. */
  readonly faceDownBy?: 'manifest';
  /** It is its owner's commander. */
  readonly commander?: boolean;
  /** How often it has been cast from the command zone. */
  readonly casts?: number;
  /** For an attacker, the player, planeswalker or battle that it attacks. */
  readonly attacking?: string;
  readonly goadedBy?: readonly string[];
  /** A battle's. */
  readonly protector?: string;
}

export interface SetStep extends StepOptions, Statuses, Omit<PlacedObject, 'id' | 'card' | 'controller' | 'owner'> {
  readonly set: string;
}

const HOLDS = ['attackers', 'first strike'] as const;

/** What the players do once attackers have been declared. */
export interface CombatChoices extends StepOptions<(typeof HOLDS)[number]> {
  readonly block?: Readonly<Record<string, string>>;
  /** A blocker to the further attackers that it blocks. */
  readonly alsoBlock?: Readonly<Record<string, readonly string[]>>;
  readonly assign?: Readonly<Record<string, number>>;
}
export interface AttackStep extends CombatChoices {
  readonly attack: readonly string[];
  /** An attacker to the player or planeswalker that it attacks. */
  readonly at?: Readonly<Record<string, string>>;
}
export interface CombatStep extends CombatChoices {
  readonly combat: true;
}
export interface Paying {
  /** The sources whose mana abilities are used. Without this, the mana counts as paid. */
  readonly pay?: readonly string[];
}

export interface ConcedeStep extends StepOptions {
  readonly concede: string;
}

export interface CastStep extends PlayStep, Paying {
  /** A cost such as `evoke` or `kicker`, or the name of the half or face that is played. */
  readonly using?: string;
}
export type MagicStep =
  CommonStep<MagicPlaced> | CastStep | (ActivateStep & Paying) | ConcedeStep | SetStep | AttackStep | CombatStep;

const LAYOUTS = ['transform', 'modal', 'split', 'adventure', 'prepare', 'flip'] as const;

/** A card typed into a scenario. */
export interface MagicTypedCard extends MagicTypedFace {
  /** Its second face or half. Without a layout, the card transforms. */
  readonly back?: MagicTypedFace & { readonly name: string; readonly layout?: (typeof LAYOUTS)[number] };
}

export interface MagicTypedFace {
  /** The type line. */
  readonly type: string;
  readonly cost?: string;
  readonly power?: string | number;
  readonly toughness?: string | number;
  readonly loyalty?: string | number;
  readonly defense?: string | number;
  readonly colors?: readonly string[];
  readonly text?: string;
}

export interface MagicPlayerSetup extends PlayerSetup {
  readonly life?: number;
  /** Their pool, as symbols. */
  readonly mana?: string;
  /** A commander's id to the combat damage that it has dealt them. */
  readonly commanderDamage?: Readonly<Record<string, number>>;
  /** The dungeon room that they are in. */
  readonly room?: string;
  readonly speed?: number;
  /** How often the Ring has tempted them. */
  readonly temptations?: number;
}

export interface MagicScenario extends BaseScenario<MagicPlayerSetup> {
  readonly game: 'magic';
  readonly format?: Format;
  readonly monarch?: string;
  readonly initiative?: string;
  readonly ask?: readonly Ask<MagicStep>[];
  /** Player to their counters, such as `{poison: 9}`. */
  readonly playerCounters?: Readonly<Record<string, Readonly<Record<string, number>>>>;
  readonly cards?: Readonly<Record<string, MagicTypedCard>>;
  readonly board?: readonly MagicPlaced[];
  readonly steps?: readonly MagicStep[];
}

const amounts = z.record(z.string(), count).optional();
const statuses = { tapped: flag, faceDown: flag, transformed: flag, counters: amounts };
const { damage, attachedTo, token, enteredThisTurn } = placedFields;

const placed = fields({
  ...placedFields,
  ...statuses,
  zone: oneWordOf(ZONES).optional(),
  combat: oneWordOf(['attacker', 'blocker']).optional(),
  chosen: words.optional(),
  exiledBy: word.optional(),
  level: count.optional(),
  unlocked: words.optional(),
  prepared: flag,
  solved: flag,
  harnessed: flag,
  ringBearer: flag,
  pairedWith: word.optional(),
  faceDownBy: oneWordOf(['manifest']).optional(),
  commander: flag,
  casts: count.optional(),
  attacking: word.optional(),
  goadedBy: words.optional(),
  protector: word.optional(),
});

const typedFace = {
  type: word,
  cost: z.union([word, z.literal('')]).optional(),
  power: word.optional(),
  toughness: word.optional(),
  loyalty: word.optional(),
  defense: word.optional(),
  colors: words.optional(),
  text: cardText.optional(),
};
const typedCard = fields({
  ...typedFace,
  back: fields({ ...typedFace, name: word, layout: oneWordOf(LAYOUTS).optional() }).optional(),
});

const combatChoices = {
  block: z.record(z.string(), word).optional(),
  alsoBlock: z.record(z.string(), words).optional(),
  assign: amounts,
  ...stepFields,
  hold: z.union([flag, oneWordOf(HOLDS)]).optional(),
};

const step = stepSchema<MagicStep>({
  set: fields({ set: word, damage, attachedTo, token, enteredThisTurn, ...statuses, ...stepFields }),
  ...commonSteps(placed),
  play: fields({ play: word, using: word.optional(), pay: words.optional(), ...announcementFields }),
  activate: fields({ activate: word, ability: wholeFrom(1).optional(), pay: words.optional(), ...announcementFields }),
  concede: fields({ concede: word, ...stepFields }),
  attack: fields({ attack: words, at: z.record(z.string(), word).optional(), ...combatChoices }),
  combat: fields({ combat: z.literal(true), ...combatChoices }),
});

// The scenario format lets either game name the other's totals.
const player = fields(
  {
    ...playerFields,
    life: signed.optional(),
    mana: z.string().trim().max(LIMITS.text).optional(),
    commanderDamage: amounts,
    room: word.optional(),
    speed: count.optional(),
    temptations: count.optional(),
  },
  ['points', 'xp', 'runes'],
);

export const magicScenario: z.ZodType<MagicScenario> = fields(
  {
    game: oneWordOf(['magic']),
    ...baseFields(player, fields(earlierFields, ['conquered', 'scored'])),
    playerCounters: z.record(z.string(), z.record(z.string(), count)).optional(),
    cards: z.record(z.string(), typedCard).optional(),
    board: list(placed).optional(),
    steps: list(step, LIMITS.steps).optional(),
    ask: askList(step).optional(),
    format: oneWordOf(FORMATS).optional(),
    monarch: word.optional(),
    initiative: word.optional(),
  },
  ['victoryScore'],
);
