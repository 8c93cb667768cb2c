import { it } from 'vitest';
import { ATTACKING, DEFENDING, enemy, expectThat, gear, IN_HAND, unit } from '../testing';

it('base Might is set before arithmetic, whatever the order', () => {
  expectThat(
    [unit('u', 2)],
    [
      { effect: 'Give a unit -4 [M] this turn.', targets: ['u'] },
      { effect: 'Choose a unit. Its base Might becomes 6 this turn.', targets: ['u'] },
    ],
    { u: { might: 2 }, rules: ['479.2', '479.4'] },
  );
});

it('the later of two base Mights wins', () => {
  expectThat(
    [unit('u', 2)],
    [
      { effect: 'Choose a unit. Its base Might becomes 6.', targets: ['u'] },
      { effect: 'Choose a unit. Its base Might becomes 1.', targets: ['u'] },
    ],
    { u: { might: 1 }, rules: ['482.3'] },
  );
});

it('a tag given in the trait layer feeds an older keyword grant', () => {
  expectThat([gear('g', 'Friendly Poros have [Tank].'), unit('u', 2), gear('h', 'Friendly units are Poros.')], [], {
    u: { tags: ['Poro'], keywords: ['Tank'] },
  });
});

it('a tag that depends on a newer tag waits for it', () => {
  expectThat([gear('g', 'Friendly Poros are Cats.'), gear('h', 'Friendly units are Poros.'), unit('u', 2)], [], {
    u: { tags: ['Poro', 'Cat'] },
    rules: ['481.2'],
  });
});

it('Might switches an ability on in a second pass', () => {
  expectThat(
    [
      unit('u', 4, "While I'm [Mighty], I have [Assault 2].", { ...ATTACKING, buffed: true }),
      enemy('e', 1, '', DEFENDING),
    ],
    [],
    { u: { might: 7 }, rules: ['478.3'] },
  );
});

it('an ability cannot keep itself switched on', () => {
  expectThat(
    [
      unit('u', 4, "While I'm [Mighty], I have [Assault 2].", { ...ATTACKING, buffed: true }),
      enemy('e', 1, '', DEFENDING),
    ],
    [{ set: 'u', buffed: false }],
    { u: { might: 4, keywords: [] } },
  );
});

it('an effect that disqualifies itself is taken away once', () => {
  expectThat([gear('g', 'Friendly units with 3 [M] or less have +2 [M].'), unit('u', 3)], [], { u: { might: 3 } });
});

it('an object waits for the one that it reads', () => {
  expectThat(
    [
      unit('m', 1, 'I have all tags of other friendly units.'),
      unit('u', 4, "While I'm [Mighty], I'm a Dragon.", { buffed: true }),
    ],
    [],
    { m: { tags: ['Dragon'] }, rules: ['478.1'] },
  );
});

it('units that read each other are worked out together', () => {
  expectThat(
    [
      unit('u', 4, 'While there is a [Mighty] enemy unit, I have +5 [M].', { buffed: true }),
      enemy('e', 4, 'While there is a [Mighty] enemy unit, I have +5 [M].', { buffed: true }),
    ],
    [{ effect: 'Give all units -1 [M] this turn.' }],
    { u: { might: 4 }, e: { might: 4 } },
  );
});

it("a passive's minimum is live, and comes after increases", () => {
  expectThat(
    [gear('g', 'Enemy units have -6 [M], to a minimum of 1 [M].'), enemy('e', 2)],
    [{ effect: 'Give a unit +6 [M] this turn.', targets: ['e'] }],
    { e: { might: 2 }, rules: ['479.4.e'] },
  );
});

it("a spell's minimum is fixed as it applies", () => {
  expectThat(
    [unit('u', 2)],
    [
      { effect: 'Give a unit -5 [M] this turn, to a minimum of 1 [M].', targets: ['u'] },
      { set: 'u', buffed: true },
    ],
    { u: { might: 2 }, rules: ['479.4.b'] },
  );
});

it("a spell's maximum is fixed as it applies", () => {
  expectThat(
    [unit('u', 4)],
    [
      { effect: 'Give a unit +3 [M] this turn, to a maximum of 5 [M].', targets: ['u'] },
      { set: 'u', buffed: true },
    ],
    { u: { might: 6 } },
  );
});

it('a passive that raises Might to a value waits for other increases', () => {
  expectThat(
    [gear('g', 'Friendly units have their Might increased to 6 [M].'), unit('u', 4)],
    [{ effect: 'Give a unit +3 [M] this turn.', targets: ['u'] }],
    { u: { might: 7 }, rules: ['481.2'] },
  );
});

it('two limits that alter each other go by timestamp', () => {
  expectThat(
    [
      gear('g', 'Friendly units have their Might increased to 5 [M].'),
      gear('h', 'Friendly units have +2 [M], to a maximum of 5 [M].'),
      unit('u', 4),
    ],
    [],
    { u: { might: 5 }, rules: ['481.1'] },
  );
});

it('doubling a negative Might adds nothing', () => {
  expectThat(
    [unit('u', 1)],
    [{ effect: 'Give a unit -3 [M] this turn. Double its Might this turn.', targets: ['u'] }],
    { u: { might: -2 }, rules: ['479.4.c'] },
  );
});

it('a swap is a fixed increase and a fixed decrease', () => {
  expectThat(
    [unit('u', 1, '', { buffed: true }), enemy('e', 6)],
    [
      { effect: 'Swap the Might of two units this turn.', targets: ['u', 'e'] },
      { set: 'u', buffed: false },
    ],
    { u: { might: 5 }, e: { might: 2 }, rules: ['434'] },
  );
});

it('a copy takes printed traits only', () => {
  expectThat(
    [unit('u', 1), enemy('e', 4, '[Tank]', { buffed: true, tags: ['Cat'] })],
    [{ effect: 'Choose a friendly unit. It becomes a copy of an enemy unit.', targets: ['u', 'e'] }],
    { u: { name: 'The e', might: 4, tags: ['Cat'], keywords: ['Tank'], controller: 'A' }, rules: ['479.1'] },
  );
});

it('a unit that loses its abilities stops giving a bonus', () => {
  expectThat(
    [unit('u', 1, 'Other friendly units have +2 [M].'), unit('v', 1)],
    [{ effect: 'Choose a unit. It loses all abilities this turn.', targets: ['u'] }],
    { v: { might: 1 }, u: { abilities: [] } },
  );
});

it('one keyword can be lost', () => {
  expectThat([unit('u', 1, '[Tank]\n[Ganking]'), gear('g', 'Friendly units lose [Tank].')], [], {
    u: { keywords: ['Ganking'] },
  });
});

it('keyword values add up', () => {
  expectThat(
    [unit('u', 1, '[Shield 2]', DEFENDING), enemy('e', 1, '', ATTACKING), gear('g', 'Friendly units have [Shield].')],
    [],
    { u: { might: 4, keywords: ['Shield 3'] }, rules: ['814.2'] },
  );
});

it('a keyword is not given twice where the text says so', () => {
  expectThat(
    [unit('u', 1, '[Deflect]'), unit('v', 1), gear('g', "Friendly units have [Deflect] if they didn't already.")],
    [],
    { u: { keywords: ['Deflect'] }, v: { keywords: ['Deflect'] } },
  );
});

it('a domain can be added', () => {
  expectThat([unit('u', 1), gear('g', 'Friendly units are Calm.')], [], { u: { domains: ['Calm'] } });
});

it('a passive follows its source to a new controller', () => {
  expectThat(
    [enemy('e', 1, 'Other friendly units have +2 [M].'), enemy('f', 1), unit('u', 1)],
    [{ effect: 'Take control of an enemy unit.', targets: ['e'] }],
    { e: { controller: 'A', owner: 'B', at: 'base' }, u: { might: 3 }, f: { might: 1 } },
  );
});

it('keywords are passed on as they were at the time', () => {
  expectThat(
    [unit('u', 3, '[Tank]\n[E]: Give another unit my keywords this turn.'), unit('v', 1)],
    [{ activate: 'u' }, { kill: ['u'] }],
    { v: { keywords: ['Tank'] } },
  );
});

it('abilities that cost exhausting can be borrowed', () => {
  expectThat(
    [unit('u', 1, 'I have all [E] abilities of all friendly gear.'), gear('g', '[E]: Gain 2 XP.')],
    [{ activate: 'u' }],
    { u: { exhausted: true }, g: { exhausted: false }, players: { A: { xp: 2 } } },
  );
});

it('a named tag is gained', () => {
  expectThat(
    [unit('u', 1, 'As you play me, choose Cat or Dog. I gain that tag.', IN_HAND)],
    [{ play: 'u', choose: { name: ['Dog'] } }],
    { u: { tags: ['Dog'] } },
  );
});

it('an amount is counted live', () => {
  expectThat([unit('u', 1, 'I have +2 [M] for each friendly gear.'), gear('g'), gear('h')], [{ kill: ['g'] }], {
    u: { might: 3 },
  });
});

it('layers that feed each other for ever are named, and unsure', () => {
  expectThat(
    [
      unit('u', 1, 'I have +[M] equal to the highest Might among enemy units.'),
      enemy('e', 1, 'I have +[M] equal to the highest Might among enemy units.'),
    ],
    [],
    { status: 'unsure' },
  );
});
