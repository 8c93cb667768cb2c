import { builtIn, enemy, example, IN_HAND, LEFT, spell, unit } from '../testing';

const TOP = { zone: 'deck' };
const SCOPE = [builtIn('g', 'Scrutinizing Scope'), spell('top', 'Draw 1.', TOP)];

example('a right guess recycles the card', SCOPE, [{ activate: 'g', choose: { name: ['spell'] } }], {
  top: { zone: 'deck' },
});

example('a wrong guess draws it', SCOPE, [{ activate: 'g', choose: { name: ['gear'] } }], { top: { zone: 'hand' } });

example(
  "the judge gives a revealed rune's domain",
  [builtIn('u', 'Twisted Fate, Gambler'), enemy('e', 3, '', LEFT), enemy('f', 3, '', LEFT)],
  [{ move: ['u'], to: 'left', choose: { name: ['Fury'], pick: ['e'] } }],
  { e: { damage: 2 }, f: { damage: 1 } },
);

const BANNER = { cards: { Banner: { type: 'Legend', text: 'Your units have +1 [M].' } } };
const NEEKO = [builtIn('neeko', 'Neeko, Blending In', IN_HAND), builtIn('u', 'Mega-Mech')];
const ADDING = { play: 'neeko', choose: { name: ['Banner'] } };

example('an added legend works like any other', NEEKO, [ADDING], { u: { might: 9 } }, BANNER);

example('it goes when its source does', NEEKO, [ADDING, { kill: ['neeko'] }], { u: { might: 8 } }, BANNER);

example(
  'which legend a placed unit added is not known',
  [builtIn('neeko', 'Neeko, Blending In'), builtIn('l', 'Banner')],
  [{ kill: ['neeko'] }],
  { status: 'unsure' },
  BANNER,
);

example(
  'a card can be recycled before it is revealed',
  [builtIn('u', 'Void Hatchling'), unit('first', 1, '', TOP), unit('second', 1, '', TOP)],
  [{ effect: 'Reveal the top card of your Main Deck. Draw it.', choose: { accept: ['u'] } }],
  { second: { zone: 'hand' } },
);

const bandit = (theirs) => [
  builtIn('g', 'Mechanical Bandit'),
  unit('mine', 1, '', { energy: 2, ...TOP }),
  enemy('theirs', 1, '', { energy: theirs, ...TOP }),
];

example(
  'a tie for the lowest cost is the lowest',
  bandit(2),
  [{ goTo: 'beginning' }],
  { mine: { zone: 'hand' } },
  { turn: 'B' },
);

example('a dearer card is recycled', bandit(1), [{ goTo: 'beginning' }], { mine: { zone: 'deck' } }, { turn: 'B' });

const tomb = (tag) => [
  builtIn('left', 'Hallowed Tomb'),
  unit('u', 1, '', LEFT),
  unit('c', 1, '', { type: 'Champion Unit', tags: [tag], zone: 'trash' }),
  builtIn('l', 'Swift Scout'),
];
const HOLDING = [{ endTurn: true, choose: { accept: ['left'] } }];

example('a Chosen Champion goes back to its zone', tomb('Teemo'), HOLDING, { c: { zone: 'champion' } }, { turn: 'B' });

example("a champion that is not the legend's stays", tomb('Vi'), HOLDING, { c: { zone: 'trash' } }, { turn: 'B' });

example(
  'cards that are played back go in the order chosen, each to where it was or home',
  [unit('u', 1, '', LEFT), unit('v', 1, 'I enter ready if you control no other units.')],
  [{ play: 'Chronobreak', targets: ['u', 'v'], choose: { order: ['v'], pick: ['left'] } }],
  { u: { at: 'left', exhausted: true }, v: { at: 'base', exhausted: false } },
);

example(
  'each player keeps two of each kind',
  [unit('u', 1), unit('v', 1), unit('w', 1), enemy('e', 1)],
  [{ play: 'Divine Judgment', choose: { pick: ['u', 'v'] } }],
  { w: { zone: 'deck' }, e: { zone: 'board' }, players: { A: { hand: 2, runes: 2 } } },
  { players: { A: { hand: 5, runes: 9 }, B: {} } },
);

example(
  'a spell that is played again deals more each time',
  [enemy('e', 9), unit('u', 9), enemy('f', 9)],
  [{ play: 'Dancing Grenade', as: 's', targets: ['e'], choose: { accept: ['s'], pick: ['u', 'f'] } }],
  { e: { damage: 2 }, u: { damage: 3 }, f: { damage: 4 }, s: { zone: 'trash', controller: 'A' } },
  { players: { A: { ready: { Fury: 2 } }, B: { ready: { Calm: 1 } } } },
);

example(
  'the Power that is paid has to match the number of targets',
  [unit('u', 1), unit('v', 1)],
  [{ play: 'Chronobreak', x: 1, targets: ['u', 'v'] }],
  { status: 'illegal' },
);
