import { type ReadCard, readingOf } from '../../core/cards/source';
import { rewrite } from '../../core/language/tree';
import { type Phrase, read } from '../../core/reader/grammar';
import { theOnly } from '../../core/reader/listener';
import { sentencesOf, withoutReminders } from '../../core/reader/tokens';
import type { SentenceReading } from '../../core/result';
import { say } from '../describer/describer';
import { sequence, unless } from '../language/builders';
import type { Ability, Riftbound } from '../language/dialect';
import { mentions, nodesOf } from '../language/searches';
import type { RiftboundPrinted } from '../printed';
import { dependingOn, opening, quoted, replacement } from './abilities';
import { amount } from './amounts';
import { costList } from './costs';
import { continued } from './effects';
import { link } from './link';
import { paragraphsOf, prepared } from './notation';
import { locative } from './places';
import { onlyWhile } from './predicates';
import { pronounIn } from './pronouns';
import * as recursion from './recursion';
import { remark, sequel, supplanting } from './sequels';
import { anyOf } from './things';
import { dependencesBefore, goesOn, unreadAbilities } from './unread';

recursion.amount.define(amount);
recursion.locative.define(locative);
recursion.anyOf.define(anyOf);
recursion.costList.define(costList);
recursion.quoted.define(quoted);
recursion.replacement.define(replacement);

/** Some sentences in a row, and the abilities that they make. */
interface Passage {
  readonly sentences: readonly string[];
  /** As the grammar leaves them, with their pronouns. Undefined where a sentence was not understood. */
  readonly abilities: readonly Ability[] | undefined;
  readonly paragraph: number;
}

const NO_INSTRUCTIONS: Ability = { kind: 'spell', effect: sequence() };

class TextReader {
  private readonly passages: Passage[] = [];

  constructor(
    private readonly printed: RiftboundPrinted,
    private readonly isEffectText: boolean,
  ) {}

  private get isSpell(): boolean {
    return this.printed.types.includes('Spell') && !this.isEffectText;
  }

  read(text: string): { readonly abilities: Ability[]; readonly sentences: SentenceReading[] } {
    const paragraphs = paragraphsOf(withoutReminders(text));
    for (let index = 0; index < paragraphs.length; index++) {
      for (const sentence of sentencesOf(paragraphs[index] ?? '')) this.take(sentence, index);
      const modes = /[—:]$/.test(prepared(paragraphs[index] ?? '', this.printed.name))
        ? paragraphs.splice(index + 1)
        : [];
      if (modes.length > 0) this.takeModes(modes);
    }
    const made = new Map<string, number>();
    const linked: Ability[][] = [];
    for (const passage of this.passages)
      linked.push(this.finish(passage, linked.flat(), passage.abilities?.[0]?.kind === 'spell' ? made : undefined));
    return {
      abilities: linked.flat(),
      sentences: this.passages.map(({ sentences }, index) => readingOf(sentences.join(' '), linked[index] ?? [], say)),
    };
  }

  private meaning<T>(grammar: Phrase<T>, sentence: string): T | undefined {
    return read(grammar, prepared(sentence, this.printed.name));
  }

  /** The abilities with one more sentence, if it goes on from them. */
  private extend(abilities: readonly Ability[], sentence: string): Ability[] | undefined {
    const next = this.meaning(remark, sentence) ?? this.meaning(sequel, sentence);
    const extended = next && abilities.flatMap((ability) => continued(ability, next) ?? []);
    return extended?.length === abilities.length ? extended : undefined;
  }

  private take(sentence: string, paragraph: number): void {
    const last = this.passages.at(-1);
    const isOpen = !!last && (last.paragraph === paragraph || last.abilities?.[0]?.kind === 'spell');
    const extended = isOpen && last.abilities ? this.extend(last.abilities, sentence) : undefined;
    const begun = extended ? undefined : (this.supplant(sentence) ?? this.begin(sentence));
    const abilities = extended ?? (begun && last?.paragraph === paragraph ? this.depending(begun, paragraph) : begun);
    const isPartOfLast =
      !!extended ||
      (!abilities && last?.paragraph === paragraph && hasEffect(last) && goesOn(prepared(sentence, this.printed.name)));
    if (isPartOfLast) this.passages.pop();
    const joined = isPartOfLast ? [...(last?.sentences ?? []), sentence] : [sentence];
    this.passages.push({ sentences: joined, abilities: isPartOfLast ? extended : abilities, paragraph });
  }

  /** A dependent keyword reaches to the end of its line (812.1.b). */
  private depending(abilities: readonly Ability[], paragraph: number): Ability[] {
    const first = this.passages.find((passage) => passage.paragraph === paragraph)?.sentences[0] ?? '';
    const needs = dependencesBefore(prepared(first, this.printed.name));
    return abilities.map((ability) => dependingOn(needs, ability));
  }

  private begin(sentence: string): Ability[] | undefined {
    return this.meaning(opening, sentence) ?? (this.isSpell ? this.extend([NO_INSTRUCTIONS], sentence) : undefined);
  }

  /** "… instead" after a passive: that one now applies only while this one does not. */
  private supplant(sentence: string): Ability[] | undefined {
    const last = this.passages.at(-1);
    const [before] = last?.abilities ?? [];
    const abilities = before && this.meaning(supplanting, sentence);
    const [first] = abilities ?? [];
    if (!last || !before || !abilities || !first?.while || first.kind !== before.kind) return undefined;
    this.passages.splice(-1, 1, { ...last, abilities: [onlyWhile(before, unless(first.while))] });
    const subject =
      before.kind === 'continuous'
        ? before.affects
        : before.kind === 'rule' && 'of' in before.rule
          ? before.rule.of
          : undefined;
    return rewrite(abilities, (node) => (pronounIn(node) === 'them' && subject) || node);
  }

  /** The lines after "choose one —". */
  private takeModes(lines: readonly string[]): void {
    const last = this.passages.pop();
    if (!last) return;
    const modes = lines.map((line) =>
      sentencesOf(line).reduce<readonly Ability[] | undefined>(
        (so, sentence) => so && this.extend(so, sentence),
        [NO_INSTRUCTIONS],
      ),
    );
    const effects = modes.flatMap((mode) => mode?.flatMap((one) => (one.kind === 'spell' ? [one.effect] : [])) ?? []);
    const isRead = effects.length === lines.length && mentions(last.abilities, 'modal');
    const abilities = last.abilities?.map((ability) => {
      const isFresh = nodesOf(ability, 'modal').some(({ min }) => min === 0);
      const filled = rewrite(ability, (node) =>
        node.kind === 'modal' ? { ...node, ...(isFresh && { min: 1 }), modes: effects } : node,
      );
      return isFresh ? { ...filled, terms: { ...filled.terms, freshModes: true } } : filled;
    });
    this.passages.push({
      ...last,
      sentences: [...last.sentences, ...lines],
      abilities: isRead ? abilities : undefined,
    });
  }

  private finish(
    { sentences, abilities }: Passage,
    earlier: readonly Ability[],
    made: Map<string, number> | undefined,
  ): Ability[] {
    const { isEffectText, printed } = this;
    const additionalCost = theOnly(nodesOf(earlier, 'additionalCost').filter(({ of }) => of.kind === 'self'));
    const setting = { additionalCost, isEffectText, isBattlefield: printed.types.includes('Battlefield') };
    const linked = abilities?.flatMap(
      (ability) => link(inItsZone(ability), { ...setting, made: made ?? new Map() }) ?? [],
    );
    const isWhole =
      linked?.length === abilities?.length && !nodesOf(linked, 'modal').some(({ modes }) => modes.length === 0);
    if (linked && isWhole) return linked;
    const frames = unreadAbilities(sentences, printed.name, this.isSpell);
    return frames.map(
      (ability) =>
        link(ability, { ...setting, made: new Map() }) ?? {
          kind: 'unread',
          text: sentences.join(' '),
          zones: ['board', 'legend', 'stack'],
        },
    );
  }
}

function hasEffect({ abilities, sentences }: Passage): boolean {
  return abilities ? abilities.some((ability) => 'effect' in ability || 'revision' in ability) : sentences.length > 0;
}

/** An ability that speaks of its card in the trash, or of its being discarded, works from there (385.2). */
function inItsZone(ability: Ability): Ability {
  if (!['triggered', 'activated', 'replacement'].includes(ability.kind)) return ability;
  if (mentions(ability, 'thisCard')) return { ...ability, zones: ['trash'] };
  const isDiscarded =
    ability.kind === 'triggered' &&
    ability.on.some(
      ({ what, subject }) => what.kind === 'changeZone' && what.how === 'discard' && subject?.kind !== 'each',
    );
  return isDiscarded ? { ...ability, zones: ['board', 'trash'] } : ability;
}

export function readCard(printed: RiftboundPrinted): ReadCard<Riftbound> {
  const { name, types, supertypes, tags, domains } = printed;
  const rules = new TextReader(printed, false).read(printed.text);
  const effect = new TextReader(printed, true).read(printed.effectText);
  const numbers = {
    energy: printed.energy ?? 0,
    power: printed.power ?? 0,
    might: printed.might ?? 0,
    mightBonus: printed.mightBonus ?? 0,
  };
  return {
    card: {
      name,
      types,
      supertypes,
      tags,
      domains,
      ...numbers,
      abilities: rules.abilities,
      effectText: effect.abilities,
    },
    sentences: [...rules.sentences, ...effect.sentences],
  };
}
