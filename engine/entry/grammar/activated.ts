import type { Edit } from '../edit';
import { isType, says } from '../names/hints';
import { announced } from './announcing';
import { landFor } from './bystanders';
import type { Details } from './details';
import { isNew, MARGIN, type Proposal, type Scene, type State, UNLIKELY } from './meaning';
import { mayRespond } from './responses';
import { lastTurn, OUTLASTS_TURN } from './turn';

/** What activating an ability comes to: which of a card's it is, and with what. */

export interface Wanted {
  /** What the ability says, in the engine's words. */
  readonly words?: RegExp;
  readonly number?: number | 'last';
  /** Where a newcomer has to be, for that ability to work. */
  readonly zone?: State['zone'];
}

export const MAKES_MANA: RegExp = /^[^:]*: add /i;

export function activate(
  player: string | undefined,
  id: string,
  wanted: Wanted,
  details: Details,
  scene: Scene,
): Proposal[] {
  const [member, abilities] = [scene.member(id), scene.abilities(id)];
  const by = player ?? member?.controller;
  if (!member || !by || details.way || details.from) return [];
  const isOthers = member.controller !== by;
  if (isOthers && isNew(id, scene)) return [];
  // An ability that an effect gave is in no card's text.
  const offered = abilities.length > 0 || wanted.words || isNew(id, scene) ? abilities : ['target'];
  const isRewritten = scene.rewritten?.includes(id);
  const hasAim = Boolean(details.targets ?? details.chosen);
  return offered.flatMap((text, index): Proposal | Proposal[] => {
    const number = wanted.number === 'last' ? offered.length : wanted.number;
    if ((number ?? index + 1) !== index + 1 || wanted.words?.test(text) === false) return [];
    if (
      (details.targets && MAKES_MANA.test(text)) ||
      (details.to && !/move|play|battlefield|not understood/i.test(text))
    )
      return [];
    // The engine has to know what a fetch land finds.
    const land =
      details.found || scene.isAsked || isRewritten || /target/.test(text) || !isType(scene.hints(id), 'land')
        ? undefined
        : landFor(text, scene);
    const said = announced({ found: land, ...details }, { typeLine: '', text }, by, scene, id);
    if (!said) return [];
    const { pay, choose } = said.fields;
    // Targets are chosen before costs are paid, so what is to be sacrificed would be taken for the target.
    const isUnaimed = details.spent && !hasAim && /sacrifice.*: .*(any target|target (creature|permanent))/i.test(text);
    const aim = isUnaimed && (/up to/.test(text) ? { targets: [] } : { choose: { ...choose, pick: undefined } });
    const step = { activate: id, by, ...(index > 0 && { ability: index + 1 }), ...said.fields, ...aim };
    const edit: Edit = { kind: 'step', step, ...(said.isResponse && { isResponse: true }) };
    const isUnasked = offered.length > 1 && !wanted.words && number === undefined;
    const isMisfit =
      isUnasked &&
      (MAKES_MANA.test(text) ||
        (hasAim && !/target/.test(text)) ||
        /works in a/.test(text) === ['battlefield', 'board', 'legend'].includes(member.zone));
    const cost =
      (said.cost ?? 0) +
      (isMisfit ? UNLIKELY : 0) +
      (isOthers ? 3 : 0) +
      (abilities.length === 0 ? 2 : 0) +
      (pay && choose ? MARGIN : 0);
    const arrivals = { ...said.arrivals, ...(wanted.zone && { [id]: { zone: wanted.zone } }) };
    const proposal = {
      edits: [...said.first, edit],
      cost,
      arrivals,
      detail: abilities.length > 0 ? text : undefined,
      isDoubtful: said.isDoubtful || land !== undefined,
    };
    if (details.when === 'last turn')
      return says({ typeLine: '', text }, OUTLASTS_TURN) ? lastTurn(proposal, by, scene) : [];
    // A step would use whichever ability now stands in that one's place.
    if (isRewritten && !scene.isAsked && !MAKES_MANA.test(text))
      return { ...proposal, edits: [{ kind: 'ask', ask: { may: step } }], isDoubtful: true };
    return mayRespond(proposal, by, scene);
  });
}
