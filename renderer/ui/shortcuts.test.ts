import { expect, test } from 'vitest';
import { isShortcut, keyWords } from './shortcuts';

const SHORTCUTS = [
  'Alt+A',
  'Alt+Q',
  'Alt+E',
  'Alt+O',
  'Alt+1',
  'Alt+3',
  'Alt+5',
  'Ctrl+1',
  'Ctrl+Z',
  'Ctrl+Y',
  'Ctrl+Shift+Z',
  'Ctrl+S',
  '?',
  '/',
  'n',
];

test.each([
  ['AZERTY', 'q', 'KeyA', 'alt', ['Alt+Q']],
  ['AZERTY', 'a', 'KeyQ', 'alt', ['Alt+A']],
  ['AZERTY', '&', 'Digit1', 'alt', ['Alt+1']],
  ['AZERTY', '&', 'Digit1', 'ctrl', ['Ctrl+1']],
  ['AZERTY', 'z', 'KeyW', 'ctrl', ['Ctrl+Z']],
  ['AZERTY', '?', 'KeyM', 'shift', ['?']],
  ['AZERTY', '#', 'Digit3', 'ctrl alt', []],
  ['German', 'z', 'KeyY', 'ctrl', ['Ctrl+Z']],
  ['German', 'Z', 'KeyY', 'ctrl shift', ['Ctrl+Shift+Z']],
  ['German', '/', 'Digit7', 'shift', ['/']],
  ['German', '@', 'KeyQ', 'ctrl alt', []],
  ['German', '€', 'KeyE', 'alt', []],
  ['Russian', 'ы', 'KeyS', 'ctrl', ['Ctrl+S']],
  ['Windows', 's', 'KeyS', 'meta', []],
  ['Mac', 's', 'KeyS', 'meta', ['Ctrl+S']],
  ['Mac', 'a', 'KeyA', 'ctrl', ['Alt+A']],
  ['Mac', '1', 'Digit1', 'ctrl', ['Alt+1']],
  ['Mac', '#', 'Digit3', 'alt', []],
  ['Mac, German', '[', 'Digit5', 'alt', []],
  ['Mac, Polish', 'ą', 'KeyA', 'alt', []],
  ['Mac, Polish', 'ó', 'KeyO', 'alt', []],
])('%s: %s at %s with %s', (keyboard, key, code, held, wanted) => {
  const modifiers = Object.fromEntries(
    ['ctrl', 'meta', 'alt', 'shift'].map((name) => [`${name}Key`, held.includes(name)]),
  );
  expect(SHORTCUTS.filter((keys) => isShortcut(keys, { key, code, ...modifiers }, keyboard.startsWith('Mac')))).toEqual(
    wanted,
  );
});

test('a Mac is shown its own keys', () => {
  expect(['Ctrl+S', 'Alt+Q', 'Alt+←'].map((keys) => keyWords(keys, true))).toEqual(['Cmd+S', 'Ctrl+Q', 'Option+←']);
  expect(keyWords('Ctrl+S', false)).toBe('Ctrl+S');
});
