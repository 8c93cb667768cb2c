import { it } from 'vitest';
import { expectThat, gear, spell, unit } from '../testing';

it('an unknown condition makes a passive unsure', () => {
  expectThat([gear('g', 'Friendly units have +1 [M] while it rains.')], [], { status: 'unsure' });
});

it('a passive in the trash cannot matter', () => {
  expectThat([gear('g', 'Friendly units have +1 [M] while it rains.', { zone: 'trash' })], [], { status: 'ruled' });
});

it('text about its card in the trash can', () => {
  expectThat([gear('g', 'While this is in your trash, it rains.', { zone: 'trash' })], [], { status: 'unsure' });
});

it('an unread ability matters only once it is activated', () => {
  expectThat([gear('g', '[E]: Juggle a unit.'), gear('h', 'Whistle: Draw 1.')], [], { status: 'ruled' });
});

it('an unread cost matters when it is paid', () => {
  expectThat([gear('h', 'Whistle: Draw 1.')], [{ activate: 'h' }], { status: 'unsure' });
});

it('an unread trigger matters only once it fires', () => {
  expectThat([gear('g', 'When a unit moves, draw 1. If you do, juggle it.'), unit('u', 1)], [{ kill: ['u'] }], {
    status: 'ruled',
  });
});

it('a sentence after a trigger may be a passive of its own', () => {
  expectThat([gear('g', 'When a unit moves, draw 1. Friendly units are soggy.')], [], { status: 'unsure' });
});

it('an unread spell matters once it is played', () => {
  expectThat([spell('s', 'Draw 1. Juggle.')], [{ play: 's' }], { status: 'unsure' });
});

it('a pronoun with nothing to stand for is unread', () => {
  expectThat([], [{ effect: 'Kill it.' }], { status: 'unsure' });
});
