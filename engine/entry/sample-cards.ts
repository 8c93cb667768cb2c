import { nameKey } from '../core/names';
import type { Shelf } from '../core/shelf';
import type { MagicPrinted } from '../magic/printed';
import { typedCard } from '../magic/typed';
import type { RiftboundPrinted } from '../riftbound/printed';
import { printedFrom } from '../riftbound/typed';
import type { Shelves } from '../scenario/types';

/** For tests: a small library. Where a name is a real card's, the wording is still invented. */

function shelfOf<Card extends { readonly name: string }>(
  cards: readonly Card[],
  otherNames: (card: Card) => readonly string[],
): Shelf<Card> {
  const isCalled = (name: string) => (card: Card) =>
    [card.name, ...otherNames(card)].some((one) => nameKey(one) === nameKey(name));
  return { names: () => cards.map(({ name }) => name), find: (name) => cards.find(isCalled(name)) };
}

const creature = (text = ''): Parameters<typeof typedCard>[1] => ({
  type: 'Creature',
  cost: '{2}',
  power: 2,
  toughness: 2,
  text,
});

const MAGIC: readonly MagicPrinted[] = [
  typedCard('Tarmogoyf', creature()),
  typedCard('Chimney Goyf', creature()),
  typedCard('Aerie Bowmasters', creature()),
  typedCard('Orcish Bowmasters', creature('Whenever an opponent draws a card, you gain 1 life.')),
  typedCard('Damage Control Crew', creature()),
  typedCard('Sample Artist', creature()),
  typedCard('Sample Herald', creature('At the beginning of your upkeep, you gain 1 life.')),
  { ...typedCard('Sample Rider', creature('Dash {1}')), otherNames: ['Musterreiter', 'SMP 12'] },
  { ...typedCard('Sample Gull', creature()), rank: 12 },
  typedCard('Harbour Gull', creature()),
  typedCard('Sample Queen', { ...creature(), type: 'Legendary Creature' }),
  typedCard('Shock', { type: 'Instant', cost: '{R}', text: 'This spell deals 2 damage to any target.' }),
  typedCard('Sample Tithe', {
    type: 'Instant',
    cost: '{U}',
    text: 'Counter target spell unless its controller pays {3}.',
  }),
  typedCard('Sample Doom', { type: 'Instant', cost: '{B}', text: 'Destroy target creature.' }),
  typedCard('Threshold', { type: 'Instant', cost: '{1}', text: 'You gain 1 life.' }),
  typedCard('Rescue', { type: 'Instant', cost: '{1}', text: 'Untap target creature.' }),
  typedCard('Polish Armour', { type: 'Instant', cost: '{1}', text: 'Untap target creature.' }),
  typedCard(
    'Sample Nurse',
    creature('{T}: Target nonland permanent gains protection from the color of your choice until end of turn.'),
  ),
  typedCard('Sample Tapper', creature('{T}: Add {G}.\nPay 1 life: Untap this creature.')),
  typedCard('Sample Purge', {
    type: 'Sorcery',
    cost: '{B}',
    text: 'Choose a creature type. Destroy all creatures of the chosen type.',
  }),
  typedCard('Sample Walker', {
    type: 'Planeswalker',
    cost: '{3}',
    loyalty: 3,
    text: '+1: You gain 1 life.\n−2: Tap target creature.',
  }),
  typedCard('Sample Leash', {
    type: 'Enchantment — Aura',
    cost: '{4}',
    text: 'Enchant creature\nYou control enchanted creature.',
  }),
  typedCard('Sample Refusal', {
    type: 'Instant',
    cost: '{3}{U}',
    text: "You may exile a blue card from your hand rather than pay this spell's mana cost.\nCounter target spell.",
  }),
  typedCard(
    'Sample Sniper',
    creature('Whenever an opponent draws a card, this creature deals 1 damage to any target.'),
  ),
  typedCard('Sample Glutton', creature('Discard a card: This creature gets +1/+1 until end of turn.')),
  typedCard('Ode to Glutton', { type: 'Instant', cost: '{1}', text: 'You gain 1 life.' }),
  typedCard('Sample Kiln', {
    type: 'Artifact',
    cost: '{2}',
    text: '{T}: Create a 0/3 red Golem creature token with defender.',
  }),
  typedCard('Sample Sweep', {
    type: 'Enchantment',
    cost: '{3}',
    text: 'When this enchantment enters, destroy all creatures.',
  }),
  typedCard('Sample Summons', {
    type: 'Sorcery',
    cost: '{2}',
    text: 'You may put a creature card from your hand onto the battlefield.',
  }),
  typedCard('Sample Study', { type: 'Sorcery', cost: '{1}', text: 'Draw two cards.' }),
  typedCard('Sample Graft', { type: 'Instant', cost: '{G/P}', text: 'Target creature gets +2/+2 until end of turn.' }),
  typedCard('Golem Foreman', creature()),
  typedCard('Sample Briar', creature('Whenever this creature is dealt damage, it deals 1 damage to any target.')),
  typedCard(
    'Sample Sexton',
    creature('At the beginning of your end step, return target creature card from your graveyard to the battlefield.'),
  ),
  typedCard(
    'Sample Seer',
    creature(
      'At the beginning of your upkeep, reveal the top card of your library and put that card into your hand. You lose life equal to its mana value.',
    ),
  ),
  typedCard('Sample Heckler', creature('Flash\nWhen this creature enters, counter target spell.')),
  typedCard('Sample Bard', creature('When this creature enters, you gain 2 life.')),
  typedCard('Sample Sprout', creature('Whenever you gain life, put a +1/+1 counter on this creature.')),
  typedCard('Sample Spur', {
    type: 'Artifact — Equipment',
    cost: '{1}',
    text: 'Equipped creature gets +3/+0.\nEquip {1}',
  }),
  typedCard('Sample Charm', { type: 'Instant', cost: '{1}', text: 'Choose one —\n• Draw a card.\n• You gain 4 life.' }),
  typedCard('Sample Probe', {
    type: 'Sorcery',
    cost: '{B}',
    text: 'Target player reveals their hand. You choose a creature card from it. That player discards that card.',
  }),
  typedCard('Sample Truce', {
    type: 'Enchantment',
    cost: '{1}',
    text: 'When this enchantment enters, you gain hexproof until your next turn.',
  }),
  typedCard('Sample Crank', {
    type: 'Artifact',
    cost: '{1}',
    text: 'Whenever a land you control enters tapped, untap it.',
  }),
  typedCard('Sample Terrace', {
    type: 'Land',
    text: "This land enters tapped.\nWhen this land enters, return a land you control to its owner's hand.\n{T}: Add {R}{R}.",
  }),
  typedCard('Sample Mimic', {
    ...creature('This creature’s power and toughness are each equal to the number of lands you control.'),
    power: '*',
    toughness: '*',
  }),
  typedCard('Sample Ford', {
    type: 'Land',
    text: '{T}, Sacrifice this land: Search your library for a land card, put it onto the battlefield, then shuffle.',
  }),
];

const RIFTBOUND: readonly RiftboundPrinted[] = [
  { ...printedFrom('Sample Sailor', { type: 'Legend', tags: ['Marlo'] }), aliases: ['Marlo, Sample Sailor'] },
  { ...printedFrom('Marlo, Deckhand', { type: 'Unit', might: 3, domains: ['Fury'] }), codes: ['SMP-027'] },
  printedFrom('Marlo, Captain', { type: 'Unit', might: 5, domains: ['Order'] }),
  printedFrom('Sample Blade', {
    type: 'Gear',
    tags: ['Equipment'],
    domains: ['Fury'],
    mightBonus: 1,
    text: '[Equip] [1]',
  }),
  printedFrom('Sudden Blade', {
    type: 'Spell',
    domains: ['Order'],
    text: '[Hidden]\n[Action]\nKill a unit at a battlefield.',
  }),
  printedFrom('Deny', { type: 'Spell', domains: ['Calm'], text: '[Reaction]\nCounter a spell.' }),
  printedFrom('Sample Spark', { type: 'Spell', domains: ['Mind'], text: '[Action]\n[Repeat] [1]\nDeal 1 to a unit.' }),
  printedFrom('Sample Porter', {
    type: 'Unit',
    energy: 4,
    might: 2,
    domains: ['Body'],
    text: 'When you play me, buff another friendly unit.',
  }),
  printedFrom('Sample Rover', { type: 'Unit', might: 2, text: 'When I move, discard 1.' }),
  printedFrom('Sample Raider', { type: 'Unit', might: 1, text: '[Assault 3]' }),
  printedFrom('Sample Shieldmate', { type: 'Unit', might: 2, text: '[Tank]' }),
  printedFrom('Sample Chore', { type: 'Spell', text: 'Draw 1.' }),
  printedFrom('Sample Roost', { type: 'Battlefield' }),
];

export const SHELVES: Shelves = {
  magic: shelfOf(MAGIC, ({ otherNames = [] }) => otherNames),
  riftbound: shelfOf(RIFTBOUND, ({ aliases = [], codes = [] }) => [...aliases, ...codes]),
};
