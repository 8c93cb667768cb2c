import { enemy, example, gear, LEFT, spell, unit } from '../testing';

const effect = (text) => [{ effect: text }];
const ATTACK = [{ move: ['u'], to: 'left' }];
const FIGHT = [...ATTACK, { combat: 'left' }];
const FOE = enemy('e', 1, '', LEFT);

/** A trigger's condition, steps that meet it once, and whatever else they need. */
const CONDITIONS = [
  ['you attack', ATTACK, FOE],
  ['a showdown begins here', ATTACK],
  ['combat starts here', ATTACK, FOE],
  ['you win a combat', FIGHT, FOE],
  ['a combat that I was in ends', FIGHT, FOE],
  ['you exhaust a unit', effect('Exhaust a unit.')],
  ['you stun a unit', effect('Stun a unit.')],
  ['you buff a unit', effect('Buff a unit.')],
  ['you spend a buff', effect('Buff a unit. Spend a buff.')],
  ['you empower a unit', effect('Empower a unit.')],
  ['you recycle a rune', effect('Channel 1 rune. Recycle one of your runes.')],
  ['you gain XP', effect('Gain 1 XP.')],
  ['you hide a card', [{ hide: 'h', to: 'left' }], unit('v', 1, '', LEFT), spell('h', '[Hidden]\nDraw 1.')],
];

for (const [condition, steps, ...others] of CONDITIONS) {
  example(`"when ${condition}" triggers once`, [unit('u', 5, `When ${condition}, draw 1.`), ...others], steps, {
    players: { A: { hand: 1 } },
  });
}

example('healing can be forbidden', [unit('u', 5, "I can't be healed.", { damage: 2 })], effect('Heal a unit.'), {
  u: { damage: 2 },
});

example('recalling can be forbidden', [unit('u', 5, "I can't be recalled.", LEFT)], effect('Recall a unit.'), {
  u: { at: 'left' },
});

example(
  'disempowering can be forbidden',
  [unit('u', 5, "I can't be disempowered.", { empowered: true })],
  effect('Disempower a unit.'),
  { u: { empowered: true } },
);

example(
  'detaching can be forbidden',
  [unit('u', 5, "Gear can't be detached."), gear('g', '', { attachedTo: 'u' })],
  effect('Detach a gear.'),
  { g: { attachedTo: 'u' } },
);
