import { activeRules } from '../../core/play/active';
import { cardNamed } from '../../core/play/cards';
import { playersOf } from '../../core/play/evaluate';
import { reject } from '../../core/play/interruptions';
import { addObject } from '../../core/play/objects';
import type { Option } from '../../core/play/options';
import { askValues, JUDGE } from '../../core/play/questions';
import { playerHandle } from '../../core/play/state';
import { current } from '../../core/play/view';
import { RULES } from '../citations';
import type { Action, Kind } from '../language/dialect';
import { proclaim } from '../play/events';
import { DOMAINS } from '../play/rune-states';
import { runesLeft } from '../play/runes';
import type { Scope } from '../play/state';
import { BLANK_STATUS } from '../play/state';
import { impossible } from './verbs';

/** Instructions that turn on something which is not on the board, and so has to be said. */

const optionsOf = (words: readonly string[]): Option[] => words.map((value) => ({ value, label: value }));

function noteSaid(said: string, scope: Scope): true {
  scope.memory = { ...scope.memory, words: { ...scope.memory.words, said } };
  return true;
}

export function performGuessType(guess: Kind<Action, 'guessType'>, scope: Scope): boolean {
  const { game, source } = scope;
  const [by] = playersOf(guess.by, scope);
  if (!by) return impossible(guess, scope);
  const text = `Which card type does ${by} guess for ${game.nameOf(source)}?`;
  const [type = ''] = askValues(game, {
    kind: 'name',
    by,
    source,
    text,
    options: optionsOf(['Unit', 'Gear', 'Spell']),
  });
  return noteSaid(type, scope);
}

export function performRevealAndRecycleRune(action: Action, scope: Scope): boolean {
  const { game, source, controller: player } = scope;
  if (runesLeft(game, player) === 0) return impossible(action, scope);
  if (activeRules(game, 'looksBeforeRevealing').some(({ scope: own }) => own.controller === player))
    game.doubt(game.nameOf(source), 'Another effect may recycle a rune before this one is revealed.');
  const text = `Of which domain is the top rune of ${player}'s Rune Deck?`;
  const [domain = ''] = askValues(game, { kind: 'fact', by: JUDGE, source, text, options: optionsOf(DOMAINS) });
  game.log({
    kind: 'revealed',
    source,
    text: `${player} reveals a ${domain} rune, and recycles it.`,
    rules: [RULES.reveal, RULES.recycle],
  });
  proclaim(scope, [{ kind: 'recycleRune', subject: playerHandle(player), player, amount: 1 }]);
  return noteSaid(domain, scope);
}

export function performAddLegend(action: Action, scope: Scope): boolean {
  const { game, source, controller: by } = scope;
  if (current(game.view, source)?.object.zone !== 'board') return impossible(action, scope);
  const text = `Which of the extra legends that came with ${by}'s own deck does ${by} add for ${game.nameOf(source)}?`;
  const options = [{ value: 'none', label: 'The deck came with none' }];
  const [name = 'none'] = askValues(game, { kind: 'name', by, source, text, options, open: true });
  if (name === 'none') return impossible(action, scope);
  const card = cardNamed(game, name, 'choose');
  if (!card.types.includes('Legend')) reject(`${card.name} is not a legend.`, 'choose');
  const legend = addObject(game, {
    card,
    origin: 'made',
    owner: by,
    zone: 'legend',
    status: { ...BLANK_STATUS, addedBy: source },
  });
  game.log({ kind: 'entered', source, objects: [legend], text: `${by} adds ${card.name} to their Legend Zone.` });
  return true;
}
