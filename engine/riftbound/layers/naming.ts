import { memoised } from '../../core/memoised';
import { Game as Draft } from '../../core/play/game';
import { askValues } from '../../core/play/questions';
import type { Transcript } from '../../core/play/transcript';
import { lastKnown } from '../../core/play/view';
import { RULES } from '../citations';
import type { Action, Card, Kind } from '../language/dialect';
import { mentions, nodesOf } from '../language/searches';
import type { Game, GameObject, Scope, State } from '../play/state';

/** Naming a card or a tag (760), and what becomes of a permanent that was placed with no word of what was named. */

type Naming = Kind<Action, 'name'>;

const onlookers = new WeakSet<Game>();

/** A draft for working something out where no question can be put: the layers, or the report. */
export function onlooker({ setting }: Game, state: State, transcript: Transcript): Game {
  const draft = new Draft(setting, state, transcript);
  onlookers.add(draft);
  return draft;
}

export function performName({ what, among }: Naming, { game, source, controller: by }: Scope): boolean {
  const options = (among ?? []).map((value) => ({ value, label: value }));
  const text = `Which ${what} does ${by} name for ${game.nameOf(source)}?`;
  const [named = null] = askValues(game, {
    kind: 'name',
    by,
    source,
    text,
    options,
    open: !among,
    rules: [RULES.naming],
  });
  if (game.state.objects.get(source.id)?.incarnation === source.incarnation) game.updateStatus(source.id, { named });
  return true;
}

function namingOf({ card }: GameObject): Naming | undefined {
  return nodesOf(card.abilities, 'name')[0];
}

/** What was named for the source, if anything has been yet. */
export function namedFor(scope: Scope): string | null {
  const { game, source } = scope;
  const object = game.state.objects.get(source.id);
  if (object?.incarnation !== source.incarnation) return knownName(lastKnown(game.view, source)?.object, game);
  const naming = object.status.named === undefined && !onlookers.has(game) && namingOf(object);
  if (naming) performName(naming, scope);
  return knownName(game.object(source.id), game);
}

function knownName(object: GameObject | undefined, game: Game): string | null {
  if (object && object.status.named === undefined) game.doubt(object.card.name, 'What was named for it is not known.');
  return object?.status.named ?? null;
}

const gainsNamedTag = memoised(({ abilities }: Card): boolean => mentions(abilities, 'addNamedTag'));

/** Whether an object has one of these tags, or any, cannot be told where it gained one that was not entered. */
export function doubtNamedTag(object: GameObject, tags: readonly string[] | undefined, { game }: Scope): void {
  if (object.status.named !== undefined || !gainsNamedTag(object.card)) return;
  const { among } = namingOf(object) ?? {};
  if (tags?.some((tag) => among?.includes(tag) ?? true) ?? true) knownName(object, game);
}
