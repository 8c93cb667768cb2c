import type { Ask } from '../../engine/core/ask';
import { capitalised, listOf } from '../../engine/core/describer/english';
import { type Draft, type PlayerSetup, type Step, turnPlayer } from '../../engine/entry/draft';
import { applyEdit, applyEdits, type Edit } from '../../engine/entry/edit';
import { labelOf, type Roster, rosterOf } from '../../engine/entry/roster';
import { questionOf, takerOf } from '../../engine/scenario/replies/wording';
import type { AnyStep } from '../../engine/scenario/types';
import { placedText, spaced, stepText } from './words';

/** Questions and suggestions in plain words. */

export function askText(ask: Ask<Step>, draft: Draft, roster: Roster): string {
  const asked = ask as Ask<AnyStep>;
  const controllerOf = (id: string): string | null | undefined => roster.find((member) => member.id === id)?.controller;
  const who = 'may' in asked ? takerOf(asked.may, draft.game, turnPlayer(draft), controllerOf) : '';
  return questionOf(asked, (id) => labelOf(roster, id), who, draft.game === 'magic');
}

function setupText(setup: PlayerSetup, roster: Roster): string {
  const parts = Object.entries(setup).flatMap(([field, value]) =>
    typeof value === 'object'
      ? Object.entries(value).map(([kind, count]) =>
          field === 'commanderDamage' ? `${count} damage from ${labelOf(roster, kind)}` : `${count} ${kind} ${field}`,
        )
      : `${spaced(field)}: ${value}`,
  );
  return listOf(parts);
}

function choicesText(step: Step, roster: Roster): string {
  const { choose: { pick, name, accept, decline } = {}, miss, anyway } = step;
  const names = (ids: readonly string[]): string => listOf(ids.map((id) => labelOf(roster, id)));
  return [
    pick &&
      !('instruction' in step) &&
      `, choosing ${pick.length > 6 ? `${names([...new Set(pick)])} each time` : names(pick)}`,
    name && `, naming ${listOf(name)}`,
    accept && ', with its optional cost',
    decline && ', without its optional cost',
    miss && `; missed: ${names(miss)}`,
    anyway && '; a mistake',
  ]
    .filter(Boolean)
    .join('');
}

function editText(edit: Edit, draft: Draft, roster: Roster): string {
  const after = applyEdit(draft, edit);
  switch (edit.kind) {
    case 'place': {
      const [first] = edit.objects;
      const copies = edit.objects.length > 1 ? `${edit.objects.length} × ` : '';
      return first ? copies + placedText(first, draft, roster) : '';
    }
    case 'restate': {
      const object = after.board?.find(({ id }) => id === edit.id);
      return object ? `Change to ${placedText(object, draft, roster)}` : '';
    }
    case 'step':
      return (
        stepText(edit.step, after, roster) +
        choicesText(edit.step, roster) +
        (edit.isResponse ? ', in response' : '') +
        (edit.turn ? `, on ${edit.turn}’s turn` : '')
      );
    case 'amend':
      return stepText(edit.step, after, roster) + choicesText(edit.step, roster);
    case 'battlefield': {
      const { id, card, controller } = edit.battlefield;
      return card ? `${card} as the battlefield “${id}”` : `${controller} controls ${labelOf(roster, id)}`;
    }
    case 'player':
      return `${edit.player} starts with ${setupText(edit.setup, roster)}`;
    case 'seat':
      return `Seats up to ${edit.player}`;
    case 'setting':
      return edit.words;
    case 'remove':
    case 'retract':
      return '';
    case 'ask':
      return askText(edit.ask, after, roster).replace(/\?$/, edit.isResponse ? ' in response?' : '?');
    case 'answer':
      return listOf(edit.values.map((value) => capitalised(edit.choice.labels[value] ?? value))) || 'None';
  }
}

/** What a suggestion would add, for the judge to check before pressing Enter. */
export function editsText(edits: readonly Edit[], draft: Draft, roster: Roster): string {
  const final = rosterOf(applyEdits(draft, edits));
  // A card is named as it will be once the line is in, but for the one that a step plays.
  const known = [
    ...final.filter(({ card, label }) => label !== card || !roster.some((one) => one.card === card)),
    ...roster,
  ];
  const texts = edits.map((edit, index) => editText(edit, applyEdits(draft, edits.slice(0, index)), known));
  return texts.filter(Boolean).join(' · ') || 'Noted. That changes nothing.';
}
