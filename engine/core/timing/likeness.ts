import type { Dialect } from '../language/dialect';
import { mentions } from '../language/tree';
import type { Lasting } from '../play/state';
import { gameOf, type Play } from './context';
import type { Engine, ScenarioOf } from './engine';
import { reportBoard } from './report';

/** Equal for two endings that leave the same objects, players, stack and lasting effects. */
export function likeness<D extends Dialect, S extends ScenarioOf<D>>(engine: Engine<D, S>, play: Play<D>): string {
  const { state, transcript, stopped } = play;
  const { objects, players, winner } = reportBoard(engine, gameOf(play));
  const unordered = (items: readonly unknown[]): string[] => items.map((item) => JSON.stringify(item)).sort();
  return JSON.stringify([
    stopped?.by.kind,
    // Tokens are numbered as they are made, and which was made first is no difference.
    unordered(
      Object.values(objects).map((one) => (state.objects.get(one.id)?.origin === 'made' ? { ...one, id: '' } : one)),
    ),
    players,
    winner,
    engine.unreported(state),
    // Nor is the order of unnamed cards.
    state.players.map(({ deck }) => deck.map((id) => (id && state.objects.get(id)?.origin !== 'hidden' ? id : null))),
    state.stack.map(({ source, controller, effect, memory }) => [source, controller, effect, memory]),
    unordered(state.lasting.map(essence)),
    unordered(Object.entries(state.used)),
    unordered((stopped?.transcript ?? transcript).doubts),
  ]);
}

/** A lasting effect without its timestamp, or the memories that its words never call on. */
function essence<D extends Dialect>({ ability, duration, uses, source, controller, memory }: Lasting<D>): unknown {
  const words = JSON.stringify([ability, duration]);
  const called = Object.entries(memory.bound).filter(([name]) => words.includes(JSON.stringify(name)));
  const numbers = Object.entries(memory.numbers).filter(([name]) => name !== 'did' && name !== 'amount');
  const amount = mentions(ability, 'remembered') ? memory.numbers.amount : null;
  return [words, uses, source, controller, called, numbers, amount, memory.words];
}
