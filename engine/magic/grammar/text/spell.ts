import { SELF } from '../../../core/language/builders';
import { canonical } from '../../../core/language/tree';
import { onResolution, ruleEffect, workingIn } from '../../language/abilities';
import type { Ability, Action } from '../../language/dialect';
import { on } from '../../language/patterns';
import { paid, sequence, ZONES } from '../../language/phrases';
import { keywordLine } from '../keywords';
import { Linker } from '../linking/linker';
import { attempt, unreadable } from '../linking/unreadable';
import { Body } from './body';
import {
  isActivated,
  isTriggered,
  type Paragraph,
  passageOf,
  type Read,
  readParagraph,
  type Setting,
} from './paragraph';
import { parse } from './parsing';
import { readStatic } from './standing';

/** The paragraphs of an instant or sorcery are one set of instructions, and each can speak of those before it. */
export function readSpell(paragraphs: readonly Paragraph[], setting: Setting): Read[] {
  const linker = new Linker({ ...setting, quotes: [] });
  const body = new Body(linker);
  const reads: Read[] = [];
  let hasX = setting.hasX;
  for (const paragraph of paragraphs) {
    const { words } = paragraph;
    const { text, bullets, surroundings } = passageOf(paragraph, setting);
    linker.surroundings = surroundings;
    const isOwnAbility =
      parse(keywordLine, text) !== undefined ||
      isActivated(text) ||
      (isTriggered(text) && !/^[^,]*(this turn|that turn|next|this way)\b/.test(text)) ||
      !/[.—]$/.test(text);
    const standing = isOwnAbility
      ? readParagraph(paragraph, setting)
      : attempt(() => readStatic(text, /^As an additional cost/.test(text) ? linker : new Linker(surroundings), hasX));
    if (standing && (isOwnAbility || standing.every(({ zones }) => zones !== undefined))) {
      hasX ||= /^As an additional cost.*\bX\b/.test(text);
      reads.push({ text: words.text, abilities: standing });
      continue;
    }
    const earlier = [...body.steps];
    const isRead =
      attempt(() =>
        (body.add(text, bullets, paragraph.words.text.split('\n').slice(1)).wantsX && !hasX) ||
        Object.keys(body.limit).length > 0
          ? unreadable()
          : body.steps,
      ) !== undefined;
    if (!isRead) body.steps.splice(0, body.steps.length, ...earlier, words);
    // Cast from the wrong zone, an unread paragraph could be what allows it.
    const allowing = isRead
      ? []
      : [workingIn(ZONES, ruleEffect({ kind: 'unclear', on: [on('cast', { subject: SELF })], words }))];
    const added = body.steps.slice(earlier.length);
    const revised =
      earlier.length > 0 && body.steps[earlier.length - 1] !== earlier.at(-1)
        ? body.steps[earlier.length - 1]
        : undefined;
    const previous = reads.findLast(({ abilities }) => abilities[0]?.kind === 'spell');
    if (revised && previous)
      previous.abilities = previous.abilities.map((one) =>
        one.kind === 'spell' ? { ...one, effect: withLast(one.effect, earlier.at(-1), revised) } : one,
      );
    const own: Ability[] = added.length > 0 ? [{ kind: 'spell', effect: sequence(...added) }] : [];
    reads.push({
      text: words.text,
      abilities: [...own, ...allowing],
      ...(revised && { shown: [{ kind: 'spell', effect: sequence(revised, ...added) }] }),
    });
  }
  return reads;
}

function withLast(effect: Action, old: Action | undefined, revised: Action): Action {
  const steps = effect.kind === 'sequence' ? effect.of : [effect];
  return sequence(...steps.slice(0, -(old?.kind === 'sequence' ? old.of.length : 1)), revised);
}

/** A spell with cleave is read twice: with the words in its brackets, and without them (702.148a). */
export function readCleaved(paragraphs: readonly Paragraph[], setting: Setting): Read[] {
  const [whole = [], cleaved = []] = [/[[\]]/g, / ?\[.*?\]/g].map((dropped) =>
    readSpell(
      paragraphs.map((one) => ({ ...one, text: one.text.replace(dropped, '').trim() })),
      setting,
    ),
  );
  const effectOf = ({ abilities: [only, ...others], shown }: Read): Action | undefined =>
    only?.kind === 'spell' && others.length === 0 && !shown ? only.effect : undefined;
  const reads = whole.flatMap((read, place): Read[] => {
    const other = cleaved[place] ?? read;
    if (canonical(read) === canonical(other)) return [read];
    const [otherwise, so] = [read, other].map(effectOf);
    return so && otherwise
      ? [{ text: read.text, abilities: [onResolution({ kind: 'if', condition: paid('cleave'), so, otherwise })] }]
      : [];
  });
  return reads.length === whole.length ? reads : readSpell(paragraphs, setting);
}
