import { ATTACKING, DEFENDING, enemy, example, gear, IN_HAND, unit } from '../testing';

example(
  'base Might is set before arithmetic, whatever the order',
  [unit('u', 2)],
  [
    { effect: 'Give a unit -4 [M] this turn.', targets: ['u'] },
    { effect: 'Choose a unit. Its base Might becomes 6 this turn.', targets: ['u'] },
  ],
  { u: { might: 2 }, rules: ['479.2', '479.4'] },
);

example(
  'the later of two base Mights wins',
  [unit('u', 2)],
  [
    { effect: 'Choose a unit. Its base Might becomes 6.', targets: ['u'] },
    { effect: 'Choose a unit. Its base Might becomes 1.', targets: ['u'] },
  ],
  { u: { might: 1 }, rules: ['482.3'] },
);

example(
  'a tag given in the trait layer feeds an older keyword grant (479.2.b, 479.3.b)',
  [gear('g', 'Friendly Poros have [Tank].'), unit('u', 2), gear('h', 'Friendly units are Poros.')],
  [],
  {
    u: { tags: ['Poro'], keywords: ['Tank'] },
  },
);

example(
  'a tag that depends on a newer tag waits for it',
  [gear('g', 'Friendly Poros are Cats.'), gear('h', 'Friendly units are Poros.'), unit('u', 2)],
  [],
  {
    u: { tags: ['Poro', 'Cat'] },
    rules: ['481.2'],
  },
);

example(
  'Might switches an ability on in a second pass (478.4)',
  [
    unit('u', 4, "While I'm [Mighty], I have [Assault 2].", { ...ATTACKING, buffed: true }),
    enemy('e', 1, '', DEFENDING),
  ],
  [],
  { u: { might: 7 }, rules: ['478.3'] },
);

example(
  'an ability cannot keep itself switched on (478.4)',
  [
    unit('u', 4, "While I'm [Mighty], I have [Assault 2].", { ...ATTACKING, buffed: true }),
    enemy('e', 1, '', DEFENDING),
  ],
  [{ set: 'u', buffed: false }],
  { u: { might: 4, keywords: [] } },
);

example(
  'an effect that disqualifies itself is taken away once',
  [gear('g', 'Friendly units with 3 [M] or less have +2 [M].'), unit('u', 3)],
  [],
  { u: { might: 3 } },
);

example(
  'an object waits for the one that it reads (478.1.a)',
  [
    unit('m', 1, 'I have all tags of other friendly units.'),
    unit('u', 4, "While I'm [Mighty], I'm a Dragon.", { buffed: true }),
  ],
  [],
  { m: { tags: ['Dragon'] }, rules: ['478.1'] },
);

example(
  'units that read each other are worked out together (478.1.c)',
  [
    unit('u', 4, 'While there is a [Mighty] enemy unit, I have +5 [M].', { buffed: true }),
    enemy('e', 4, 'While there is a [Mighty] enemy unit, I have +5 [M].', { buffed: true }),
  ],
  [{ effect: 'Give all units -1 [M] this turn.' }],
  { u: { might: 4 }, e: { might: 4 } },
);

example(
  "a passive's minimum is live, and comes after increases",
  [gear('g', 'Enemy units have -6 [M], to a minimum of 1 [M].'), enemy('e', 2)],
  [{ effect: 'Give a unit +6 [M] this turn.', targets: ['e'] }],
  { e: { might: 2 }, rules: ['479.4.e'] },
);

example(
  "a spell's minimum is fixed as it applies (479.4.b)",
  [unit('u', 2)],
  [
    { effect: 'Give a unit -5 [M] this turn, to a minimum of 1 [M].', targets: ['u'] },
    { set: 'u', buffed: true },
  ],
  { u: { might: 2 }, rules: ['479.4.b'] },
);

example(
  "a spell's maximum is fixed as it applies",
  [unit('u', 4)],
  [
    { effect: 'Give a unit +3 [M] this turn, to a maximum of 5 [M].', targets: ['u'] },
    { set: 'u', buffed: true },
  ],
  { u: { might: 6 } },
);

example(
  'a passive that raises Might to a value waits for other increases (479.4.b, 481, 481.2)',
  [gear('g', 'Friendly units have their Might increased to 6 [M].'), unit('u', 4)],
  [{ effect: 'Give a unit +3 [M] this turn.', targets: ['u'] }],
  { u: { might: 7 }, rules: ['481.2'] },
);

example(
  'two limits that alter each other go by timestamp (481.1)',
  [
    gear('g', 'Friendly units have their Might increased to 5 [M].'),
    gear('h', 'Friendly units have +2 [M], to a maximum of 5 [M].'),
    unit('u', 4),
  ],
  [],
  { u: { might: 5 }, rules: ['481.1'] },
);

example(
  'doubling a negative Might adds nothing (479.4.c)',
  [unit('u', 1)],
  [{ effect: 'Give a unit -3 [M] this turn. Double its Might this turn.', targets: ['u'] }],
  { u: { might: -2 }, rules: ['479.4.c'] },
);

example(
  'a swap is a fixed increase and a fixed decrease',
  [unit('u', 1, '', { buffed: true }), enemy('e', 6)],
  [
    { effect: 'Swap the Might of two units this turn.', targets: ['u', 'e'] },
    { set: 'u', buffed: false },
  ],
  { u: { might: 5 }, e: { might: 2 }, rules: ['434'] },
);

example(
  'a copy takes printed traits only',
  [unit('u', 1), enemy('e', 4, '[Tank]', { buffed: true, tags: ['Cat'] })],
  [{ effect: 'Choose a friendly unit. It becomes a copy of an enemy unit.', targets: ['u', 'e'] }],
  { u: { name: 'The e', might: 4, tags: ['Cat'], keywords: ['Tank'], controller: 'A' }, rules: ['479.1'] },
);

example(
  'a unit that loses its abilities stops giving a bonus',
  [unit('u', 1, 'Other friendly units have +2 [M].'), unit('v', 1)],
  [{ effect: 'Choose a unit. It loses all abilities this turn.', targets: ['u'] }],
  { v: { might: 1 }, u: { abilities: [] } },
);

example('one keyword can be lost', [unit('u', 1, '[Tank]\n[Ganking]'), gear('g', 'Friendly units lose [Tank].')], [], {
  u: { keywords: ['Ganking'] },
});

example(
  'keyword values add up',
  [unit('u', 1, '[Shield 2]', DEFENDING), enemy('e', 1, '', ATTACKING), gear('g', 'Friendly units have [Shield].')],
  [],
  { u: { might: 4, keywords: ['Shield 3'] }, rules: ['814.2'] },
);

example(
  'a keyword is not given twice where the text says so',
  [unit('u', 1, '[Deflect]'), unit('v', 1), gear('g', "Friendly units have [Deflect] if they didn't already.")],
  [],
  { u: { keywords: ['Deflect'] }, v: { keywords: ['Deflect'] } },
);

example('a domain can be added', [unit('u', 1), gear('g', 'Friendly units are Calm.')], [], {
  u: { domains: ['Calm'] },
});

example(
  'a passive follows its source to a new controller',
  [enemy('e', 1, 'Other friendly units have +2 [M].'), enemy('f', 1), unit('u', 1)],
  [{ effect: 'Take control of an enemy unit.', targets: ['e'] }],
  { e: { controller: 'A', owner: 'B', at: 'base' }, u: { might: 3 }, f: { might: 1 } },
);

example(
  'keywords are passed on as they were at the time',
  [unit('u', 3, '[Tank]\n[E]: Give another unit my keywords this turn.'), unit('v', 1)],
  [{ activate: 'u' }, { kill: ['u'] }],
  { v: { keywords: ['Tank'] } },
);

example(
  'abilities that cost exhausting can be borrowed',
  [unit('u', 1, 'I have all [E] abilities of all friendly gear.'), gear('g', '[E]: Gain 2 XP.')],
  [{ activate: 'u' }],
  { u: { exhausted: true }, g: { exhausted: false }, players: { A: { xp: 2 } } },
);

example(
  'a named tag is gained',
  [unit('u', 1, 'As you play me, choose Cat or Dog. I gain that tag.', IN_HAND)],
  [{ play: 'u', choose: { name: ['Dog'] } }],
  { u: { tags: ['Dog'] } },
);

example(
  'an amount is counted live',
  [unit('u', 1, 'I have +2 [M] for each friendly gear.'), gear('g'), gear('h')],
  [{ kill: ['g'] }],
  {
    u: { might: 3 },
  },
);

example(
  'layers that feed each other for ever are named, and unsure',
  [
    unit('u', 1, 'I have +[M] equal to the highest Might among enemy units.'),
    enemy('e', 1, 'I have +[M] equal to the highest Might among enemy units.'),
  ],
  [],
  { status: 'unsure' },
);

example(
  'a copy of a copy takes what was copied (479.1.b)',
  [unit('u', 1), unit('v', 2), unit('w', 7)],
  [
    { effect: 'A unit becomes a copy of another unit this turn.', targets: ['v', 'w'] },
    { effect: 'A unit becomes a copy of another unit this turn.', targets: ['u', 'v'] },
  ],
  { u: { name: 'The w', might: 7 } },
);

example(
  "a spell's increase to a value is fixed as it applies (479.4.b)",
  [unit('u', 2)],
  [{ effect: "Increase a unit's Might to 6 [M]." }, { effect: 'Buff a unit.' }],
  { u: { might: 7 } },
);

example(
  'a passive dates from when it became active',
  [unit('u', 1, '[Empowered][>] My base Might is 7.')],
  [{ effect: "A unit's base Might becomes 3 this turn." }, { set: 'u', empowered: true }],
  { u: { might: 7 } },
);
