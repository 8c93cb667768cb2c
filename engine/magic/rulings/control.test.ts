import { example } from '../testing';

example(
  'a creature taken in an exchange cannot attack that turn (302.6)',
  `
    board: [{bears: Grizzly Bears}, {giant: Hill Giant, controller: B}]
    steps: [{effect: Exchange control of two target creatures., targets: [bears, giant]}, {attack: [giant]}]
    expect: {status: illegal, step: 2, objects: {giant: {controller: A}, bears: {controller: B}}}
  `,
);

example(
  'control lasts after the creature stops being a legal target (611.2b)',
  `
    cards:
      Puppeteer:
        - Creature — Wizard
        - 1/1
        - "{T}: Gain control of target Bear with a +1/+1 counter on it for as long as Puppeteer remains on the battlefield."
    board: [{puppeteer: Puppeteer}, {bears: Grizzly Bears, controller: B, counters: {"+1/+1": 1}}]
    steps: [{activate: puppeteer, targets: [bears]}, {set: bears, counters: {"+1/+1": 0}}]
    expect: {objects: {bears: {controller: A, power: 2, toughness: 2}}}
  `,
);

example(
  "an Aura's own ability is for the Aura's controller to activate (602.2)",
  `
    cards:
      Hot Breath: [Enchantment — Aura, Enchant creature, "{1}: Enchanted creature gets +2/+0 until end of turn."]
    board: [{bears: Grizzly Bears, controller: B}, {aura: Hot Breath, attachedTo: bears}]
    steps: [{activate: aura}, {activate: aura, by: B}]
    expect: {status: illegal, step: 2, objects: {bears: {power: 4, toughness: 2}}}
  `,
);

example(
  "an ability that an Aura grants is for the creature's controller to activate (602.2)",
  `
    cards:
      Budding:
        - Enchantment — Aura
        - Enchant creature
        - 'Enchanted creature has "{T}: Create a token that''s a copy of this creature."'
    board: [{bears: Grizzly Bears, controller: B}, {aura: Budding, attachedTo: bears}]
    steps: [{activate: bears, by: B}]
    expect: {count: [{where: {zone: battlefield, token: true, controller: B}, is: 1}]}
  `,
);

example(
  "a stolen creature dies into its owner's graveyard (400.3)",
  `
    cards:
      Second Wind: [Enchantment, "Whenever a Bear is put into your graveyard from the battlefield, you gain 6 life."]
    board: [{wind: Second Wind}, {bears: Grizzly Bears}, {magic: Control Magic, controller: B, attachedTo: bears}]
    steps: [{kill: [bears]}]
    expect: {players: {A: {life: 26}}}
  `,
);

example(
  'each player takes back what they own (613.1b)',
  `
    board: [{angel: Serra Angel}, {magic: Control Magic, controller: B, attachedTo: angel}]
    steps: [{effect: Each player gains control of all permanents they own.}]
    expect: {objects: {angel: {controller: A}, magic: {controller: B}}}
  `,
);
