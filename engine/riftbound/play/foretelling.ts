import { signed } from '../../core/describer/english';
import { dispatch, type Handlers } from '../../core/language/dialect';
import { PASSAGES } from '../language/passages';
import type { GameEvent } from './events';
import { locationName } from './locations';
import type { Game } from './state';

const to = ({ at }: GameEvent, game: Game): string => (at ? ` to ${locationName(game, at)}` : '');

/** Completes "It would …" for each event's subject. */
const WOULD: Handlers<GameEvent, [Game], string> = {
  changeZone: ({ how }) => PASSAGES[how].would,
  finalize: (event, game) => (event.ability ? 'have its ability used' : `be played${to(event, game)}`),
  played: () => 'be played',
  enter: (event, game) =>
    `enter ${locationName(game, event.at ?? game.state.turn)} ${event.exhausted ? 'exhausted' : 'ready'}`,
  makeToken: ({ card }) => `play a ${card.name} token`,
  move: (event, game) => `move${to(event, game)}`,
  damage: ({ amount }) => `be dealt ${amount} damage`,
  giveMight: ({ amount = 0 }) => `get ${signed(amount)} Might`,
  score: ({ how, player }) => `be ${how === 'hold' ? 'held' : 'conquered'} by ${player}`,
  gainPoint: () => 'gain a point',
  designate: ({ role }) => `become the ${role}`,
  engage: ({ role, player }) => `have ${player} as its ${role}`,
  phase: ({ phase }) => `begin their ${phase} phase`,
  reachMight: ({ amount }) => `reach ${amount} Might`,
  attach: (event, game) => `be attached to ${game.nameOf(event.to)}`,
  choose: ({ agent }, game) => `be chosen${agent ? ` by ${game.nameOf(agent)}` : ''}`,
  ready: () => 'be readied',
  exhaust: () => 'be exhausted',
  stun: () => 'be stunned',
  buff: () => 'be buffed',
  spendBuff: () => 'have a buff spent',
  heal: () => 'be healed',
  recall: () => 'be recalled',
  empower: () => 'be empowered',
  disempower: () => 'be disempowered',
  detach: () => 'be detached',
  draw: () => 'draw a card',
  drawCards: ({ amount }) => `draw ${amount}`,
  channel: ({ amount }) => `channel ${amount}`,
  recycleRune: () => 'recycle a rune',
  gainXp: ({ amount }) => `gain ${amount} XP`,
  payPower: ({ amount }) => `pay ${amount} Power`,
  look: () => 'be looked at',
  reveal: () => 'be revealed',
  hide: () => 'be hidden',
  showdownBegins: () => 'have a showdown',
  combatBegins: () => 'have a combat',
  tie: () => 'see its combat end in a tie',
  winCombat: ({ player }) => `be won by ${player}`,
  unitWinsCombat: () => 'win a combat',
  unitLeavesCombat: () => 'see its combat end',
};

export function foretell(event: GameEvent, game: Game): string {
  return `${game.nameOf(event.subject)} would ${dispatch(WOULD, event, game)}`;
}
