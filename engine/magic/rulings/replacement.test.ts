import { example } from '../testing';

example(
  'extra damage is added for each thing that is dealt damage (614.1a)',
  `
    cards:
      Bellows:
        - Artifact
        - "If a sorcery would deal damage to a green creature, it deals that much damage plus 1 instead."
    board: [{bellows: Bellows}, {wurm: Craw Wurm, controller: B}, {maw: Colossal Dreadmaw, controller: B}]
    steps: [{play: Pyroclasm}]
    expect: {objects: {wurm: {damage: 3}, maw: {damage: 3}}}
  `,
);

example(
  'a creature exiles what it wounded even as they die together (614.4)',
  `
    cards:
      Ash Monk: [Creature — Monk, 3/3, "If a Giant dealt damage by Ash Monk this turn would die, exile it instead."]
    board: [{monk: Ash Monk}, {giant: Hill Giant, controller: B}]
    steps: [{damage: 1, to: giant, from: monk}, {play: Day of Judgment}]
    expect: {objects: {giant: {zone: exile}, monk: {zone: graveyard}}}
  `,
);

example(
  'doubled tokens enter together and see each other (603.6a)',
  `
    cards:
      Tomb Greeter:
        - Creature — Cleric
        - 1/1
        - "Whenever a creature token you control enters, you gain 2 life."
        - "Embalm {2}"
    board: [{greeter: Tomb Greeter, zone: graveyard}, {procession: Anointed Procession}]
    steps: [{activate: greeter}]
    expect: {players: {A: {life: 28}}, count: [{where: {token: true, zone: battlefield}, is: 2}]}
  `,
);

example(
  'damage turned into counters goes on the creature, not the source (614.1a)',
  `
    cards:
      Blight Lens:
        - Artifact
        - "If a red source would deal damage to a creature, put that many -1/-1 counters on that creature instead."
    board: [{lens: Blight Lens}, {wurm: Craw Wurm, controller: B}]
    steps: [{play: Shock, targets: [wurm]}]
    expect: {objects: {wurm: {counters: {"-1/-1": 2}, damage: 0}}}
  `,
);

example(
  'a card put onto the battlefield as an enchantment enters as one (611.2e)',
  `
    cards: {Shrine Keeper: [Creature — Monk, 1/1, "Whenever an enchantment you control enters, you gain 3 life."]}
    board: [{keeper: Shrine Keeper}, {bears: Grizzly Bears, zone: graveyard}]
    steps:
      - {effect: You may return target Bear card from your graveyard to the battlefield. That Bear is an enchantment in addition to its other types., targets: [bears], as: spell, choose: {accept: [spell]}}
    expect: {players: {A: {life: 23}}}
  `,
);

example(
  'accepting riot gives the counter (702.136a)',
  `
    cards: {Rowdy Boar: [Creature — Boar, 3/1, Riot]}
    steps: [{play: Rowdy Boar, as: boar, choose: {accept: [boar]}}]
    expect: {objects: {boar: {counters: {"+1/+1": 1}, keywords: {lacks: [Haste]}}}}
  `,
);

example(
  'what was dealt no damage is not the creature that is exiled instead (608.2c)',
  `
    board: [{myr: Darksteel Myr, controller: B}]
    steps:
      - {effect: "This spell deals X damage to target creature. If a creature is dealt damage this way, it can't block this turn. If that creature would die this turn, return it to its owner's hand instead.", targets: [myr], x: 0}
      - {play: Diabolic Edict, targets: [B]}
    expect: {objects: {myr: {zone: graveyard}}}
  `,
);
