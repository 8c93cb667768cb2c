import { originOf, scopeOf } from '../../core/play/scope';
import { subjectOf, type Working } from '../../core/play/view';
import { RULES } from '../citations';
import { priceWords } from '../describer/costs';
import { onlooker } from '../layers/naming';
import { claimNext } from './chain';
import { applyCostChanges, Bill, basePrice } from './price';
import type { Game, Subject } from './state';

const isInPlay = ({ object }: Subject): boolean => object.zone === 'board' || object.zone === 'stack';

/** What a card would cost its controller to play now, with no options taken. */
export function quote(subject: Subject, game: Game): Bill {
  const bill = new Bill(basePrice(subject));
  if (!subject.traits.types.some((type) => ['Unit', 'Gear', 'Spell'].includes(type))) return bill;
  const origin = originOf(game, subject);
  const draft = onlooker(game, game.state, game.transcript);
  if (!isInPlay(subject)) claimNext(draft, origin.source, origin.controller);
  applyCostChanges(bill, scopeOf(draft, origin), [undefined], true);
  game.transcript = draft.transcript;
  return bill;
}

/** Adds to the layers' working how each card that could yet be played came by its cost. */
export function withPrices(working: Working, game: Game): Working {
  const lines = new Map(working.lines);
  for (const object of game.state.objects.values()) {
    const subject = subjectOf(game.view, object);
    const bill = isInPlay(subject) ? undefined : quote(subject, game);
    if (!bill || bill.notes.length === 0) continue;
    const changes = [{ trait: 'cost', before: priceWords(basePrice(subject)), after: priceWords(bill.price) }];
    const heading = { layer: 'arithmetic', source: 'Its cost', effect: bill.notes.join(', ') };
    const line = { ...heading, applied: true, changes, rules: [RULES.arithmeticLayer, ...bill.rules] };
    lines.set(object.id, [...(lines.get(object.id) ?? []), line]);
  }
  return { ...working, lines };
}
