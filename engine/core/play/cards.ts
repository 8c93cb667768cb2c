import type { CatalogueEntry } from '../cards/catalogue';
import type { Dialect } from '../language/dialect';
import { didYouMean } from '../names';
import type { Game } from './game';
import { reject } from './interruptions';

/** The card that a scenario names. `field` is the part of the scenario to blame if there is none. */
export function cardNamed<D extends Dialect>(game: Game<D>, name: string, field: string): D['card'] {
  const { catalogue } = game.setting;
  const entry = catalogue.find(name);
  if (entry) return admit(game, entry);
  const hint = didYouMean(name, [...catalogue.names(), ...(field === 'play' ? game.state.objects.keys() : [])]);
  return reject(`No card is called "${name}".${hint || ' Import the card files, or define it by its text.'}`, field);
}

/** A card made up from text, such as the spell of an `effect` step. */
export function cardFrom<D extends Dialect>(game: Game<D>, printed: D['printed']): D['card'] {
  return admit(game, game.setting.catalogue.read(printed));
}

function admit<D extends Dialect>(game: Game<D>, { name, card, caveats, rewordings }: CatalogueEntry<D>): D['card'] {
  for (const caveat of caveats) game.doubt(name, caveat);
  for (const rewording of rewordings) game.assumeRewording({ ...rewording, card: name });
  return card;
}
