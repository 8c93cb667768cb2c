import { didYouMean, nameKey } from '../../core/names';
import { perform } from '../../core/play/evaluate';
import { reject } from '../../core/play/interruptions';
import { addObject, findObject, objectNamed, playerNamed } from '../../core/play/objects';
import { bind, originOf, playerScope, scopeOf } from '../../core/play/scope';
import { placedFieldsOf } from '../../core/play/setup';
import { handleOf, playerHandle } from '../../core/play/state';
import { subjectOf, subjectsIn } from '../../core/play/view';
import { plainMarks } from '../../core/reader/tokens';
import type { Naming } from '../language/actions';
import type { Card } from '../language/card';
import { isDoubleFaced } from '../language/card';
import { copyOf } from '../language/changes';
import type { KeywordName } from '../language/keywords';
import type { Designation } from '../language/phrases';
import { bound, ZONES } from '../language/phrases';
import { mentions, nodesOf } from '../language/searches';
import { copiedFace } from '../layers/fixing';
import { isAttractionCard } from '../layers/traits';
import { answeredCasts } from '../play/commanders';
import { giveRing, goad, pair } from '../play/designations';
import { askNaming, wordsOfKind } from '../play/naming';
import { REVISIONS } from '../play/revisions';
import type { Game, GameObject, Scope, Status, Subject } from '../play/state';
import { FRESH } from '../play/state';
import { answeredCounters } from '../play/unstated';
import type { MagicPlaced } from '../scenario';
import { subtypeNamed } from '../types';
import { stateAssumptions } from './assumptions';
import { restoreCounters } from './placed-counters';
import { askDesignations, restoreDesignations } from './placed-designations';

export function countersNamed(counters: Readonly<Record<string, number>> = {}): Record<string, number> {
  return Object.fromEntries(
    Object.entries(counters).flatMap(([kind, count]) =>
      count > 0 ? [[plainMarks(kind).trim().toLowerCase(), count]] : [],
    ),
  );
}

/** A card that starts in exile got there by whatever would let it be cast. */
const EXILED: readonly Designation[] = ['foretold', 'warped', 'on an adventure'];

export function checkTwoFaces(card: Card): void {
  if (!isDoubleFaced(card) && card.layout !== 'flip')
    reject(`${card.name} is not a double-faced card, so it cannot have another face up.`, 'transformed');
}

/** Whether its back face is up: the board says so, or calls the card by that face's name. */
export function isTransformed(card: Card, { card: name, transformed }: MagicPlaced): boolean {
  const [front, back] = card.faces.map((face) => nameKey(face.name));
  const isCalledByBack = nameKey(name) === back && back !== front && (isDoubleFaced(card) || card.layout === 'flip');
  if (transformed ?? isCalledByBack) checkTwoFaces(card);
  return transformed ?? isCalledByBack;
}

/** A card in the command zone is a commander, whether or not that is said, unless it is an Attraction. */
export function noteCommander(game: Game, { id, zone, commander, casts }: MagicPlaced): void {
  if (!(commander ?? (zone === 'command' && !isAttractionCard(game.object(id))))) return;
  const isStated = casts !== undefined;
  game.updatePart('commanders', { [id]: { casts: casts ?? answeredCasts(id, game) ?? 0, isStated } });
}

export function placeObject(game: Game, placed: MagicPlaced): void {
  const fields = placedFieldsOf(game, placed);
  const manifested = placed.faceDownBy === 'manifest';
  const {
    zone = 'battlefield',
    tapped = false,

    faceDown = manifested,
    level = 1,

    chosen = [],
    enteredThisTurn = false,
  } = placed;
  const transformed = isTransformed(fields.card, placed) && zone === 'battlefield';
  const face = fields.card.faces[Number(transformed)] ?? fields.card.faces[0];
  const hasKeyword = (name: KeywordName): boolean =>
    face.abilities.some((one) => one.kind === 'keyword' && one.keyword.kind === name);
  const marks: readonly Designation[] = [
    ...(zone === 'exile'
      ? placed.exiledBy
        ? []
        : [...EXILED, ...(hasKeyword('plot') ? ['plotted' as const] : [])]
      : enteredThisTurn
        ? []
        : ['echo paid' as const]),
    ...(manifested ? ['manifested' as const] : []),
    ...(['prepared', 'solved', 'harnessed'] as const).filter((mark) => placed[mark]),
    ...(placed.ringBearer ? ['Ring-bearer' as const] : []),
  ];
  const areCountersUnstated =
    game.setting.isPartial && !placed.counters && zone === 'battlefield' && game.transcript.step.number === 0;
  const status: Status = {
    ...FRESH,
    tapped,
    faceDown,
    face: Number(transformed),
    counters: countersNamed({ ...answeredCounters(placed.id, game), ...placed.counters }),
    ...(areCountersUnstated && { areCountersUnstated }),
    chosen,
    marks,
    level,
    sick: enteredThisTurn,
    ...(placed.commander && { staysInZone: true }),
    ...(placed.protector && { protector: playerNamed(game, placed.protector, 'protector') }),
    ...(hasKeyword('impending') &&
      countersNamed(placed.counters).time && { casting: { from: 'hand', x: 0, paid: { impending: 1 } } }),
    bestowed: Boolean(placed.attachedTo) && hasKeyword('bestow'),
    ...(faceDown &&
      !manifested &&
      hasKeyword('disguise') && { casting: { from: 'hand', x: 0, paid: { disguise: 1 } } }),
  };
  const object = addObject(game, {
    ...fields,
    owner: zone === 'battlefield' ? fields.owner : placed.owner ? fields.owner : fields.controller,
    zone,
    status,
  });
  noteCommander(game, placed);
  for (const word of placed.goadedBy ?? []) goad(object, playerScope(game, playerNamed(game, word, 'goadedBy')));
  if (zone === 'library' && object.owner && game.transcript.step.number > 0)
    game.updatePlayer(object.owner, { deck: [object.id, ...game.player(object.owner).deck] });
}

/** A permanent whose `chosen` names an object entered as a copy of it, with the exceptions of its own ability. */
export function restoreCopy(game: Game, object: GameObject): void {
  const original = object.status.chosen.map((word) => game.state.objects.get(word)).find(Boolean);
  const [revision] = nodesOf(object.card, 'enterAs');
  const couldCopy = revision !== undefined || object.token || nodesOf(object.card, 'copy').length > 0;
  const copied = original ?? (revision && object.status.chosen.map((word) => findObject(game, word)).find(Boolean));
  if (!copied || !couldCopy) return;
  const subject = subjectOf(game.view, object);
  const scope = scopeOf(game, originOf(game, subject));
  const except = revision?.copy.except ?? nodesOf(object.card, 'copy')[0]?.except ?? [];
  const copying = copiedFace(
    copyOf(bound('copied'), ...except),
    { ...scope, memory: bind(scope.memory, 'copied', [copied]) },
    subject.traits.copiable,
  );
  game.updateStatus(object.id, { copying });
}

/** What is attached, and whose own words make it an Aura, has become one. */
function restoreAura(game: Game, object: GameObject): void {
  const becoming = nodesOf(object.card, 'apply').find(
    ({ to, changes }) =>
      to.kind === 'self' && nodesOf(changes, 'addTypes').some(({ subtypes }) => subtypes?.includes('Aura')),
  );
  if (becoming) perform(becoming, scopeOf(game, originOf(game, subjectOf(game.view, object))));
}

/** Fills in what follows from how a card got where it is: what its counters stand for, and what exiled it. */
export function restorePast(game: Game, placed: MagicPlaced): void {
  const object = game.object(placed.id);
  if (object.zone === 'battlefield' && !object.status.faceDown) restoreCounters(game, object, placed);
  if (object.zone === 'battlefield' && !object.status.faceDown)
    restoreDesignations(game, game.object(placed.id), placed);
  if (placed.attachedTo) restoreAura(game, object);
  stateAssumptions(game, placed);
  if (placed.ringBearer && object.controller) giveRing(game, object.controller, 1);
  if (placed.pairedWith) pair(game, object, objectNamed(game, placed.pairedWith, 'pairedWith'));
  if (placed.exiledBy === undefined) return;
  if (object.zone !== 'exile') reject(`"${object.id}" is not in exile.`, 'exiledBy');
  const exiler = objectNamed(game, placed.exiledBy, 'exiledBy');
  game.updateStatus(object.id, { exiledBy: handleOf(exiler) });
  const exiling = nodesOf(exiler.status.copying ?? exiler.card, 'move').find(
    ({ untilSourceLeaves, untilDethroned }) => untilSourceLeaves || untilDethroned,
  );
  if (!exiling) return;
  // It goes back to the zone in which the exiling words look for it.
  const [named] = nodesOf(exiling.what, 'zone');
  const zone = ZONES.find((one) => one === named?.zone) ?? 'battlefield';
  game.updateTable({
    exiledUntil: [
      ...game.state.table.exiledUntil,
      {
        card: handleOf(object),
        until: exiling.untilDethroned ? playerHandle(exiler.controller ?? '') : handleOf(exiler),
        to: zone,
      },
    ],
  });
}

function checkChoice(word: string, naming: Naming | undefined, scope: Scope): void {
  if (!naming || naming.word === 'card name') return;
  const known = typeof naming.word === 'string' ? wordsOfKind(naming.word, scope) : naming.word;
  if (known.some((one) => nameKey(one) === nameKey(subtypeNamed(word) ?? word))) return;
  reject(`"${word}" cannot have been chosen for ${scope.game.nameOf(scope.source)}.${didYouMean(word, known)}`);
}

/** A creature that took one of several sizes as it entered. */
function askSize({ object, traits }: Subject, scope: Scope): void {
  const choice = nodesOf(traits.copiable, 'oneOf').find((one) => mentions(one, 'setSize'));
  if (!choice) return;
  const [entered] = REVISIONS.oneOf(choice, { kind: 'move', subject: handleOf(object) }, scope);
  scope.game.updateStatus(object.id, { copying: entered?.entry?.copying });
}

/** Asks for what was chosen as each permanent entered, where the board does not say. */
export function completeChoices(game: Game): void {
  for (const subject of subjectsIn(game.view, 'battlefield')) {
    const { id, status } = subject.object;
    const namings = nodesOf(subject.traits.copiable, 'enterNaming');
    const given = status.chosen.filter((word) => !game.state.objects.has(word) || !status.copying);
    const scope = scopeOf(game, originOf(game, subject));
    for (const [index, word] of given.entries()) checkChoice(word, namings[index]?.naming, scope);
    const words: string[] = [];
    for (const { naming } of namings.slice(given.length)) words.push(askNaming(naming, scope, [...given, ...words]));
    if (words.length > 0) game.updateStatus(id, { chosen: [...status.chosen, ...words] });
    if (!status.copying) askSize(subject, scope);
    askDesignations(game, subject.object);
  }
}
