import { listOf } from '../../core/describer/english';
import type { TranscriptEntry } from '../../core/play/transcript';
import type { Answered } from '../../core/timing/asking';
import { type AnyObject, isInPlay } from '../traits';
import type { AnyStep } from '../types';
import { whyChanged } from './changes';
import type { Background, Finding } from './finding';
import { plain, together } from './finding';
import { hasLostAbilities, whyLayered, whyRetyped } from './layered';
import { inThirdPerson } from './person';
import { inOwnWords } from './quoting';
import { about, type Reason, told } from './telling';
import { whyLacking } from './trait';
import { deedOf, tallied } from './wording';

/** A refusal that rests on an object's state also says how that came about. */
function explained(refusal: Reason, step: AnyStep, background: Background): Reason {
  const source: AnyObject | undefined = 'activate' in step ? background.objects[step.activate] : undefined;
  const text = refusal.text
    .replace(/^(.+) (has to be assigned lethal damage before) \1 /, 'One $1 $2 another ')
    .replace(/^(\S+) cannot exhaust this for (.+)\.$/, (all, by, name) =>
      source?.exhausted ? `${name} is exhausted, so ${by} cannot exhaust it to pay.` : all,
    )
    .replace(' at a battlefield at the ', ' at the ')
    .replace(' only if this is ', ' only if it is ')
    .replace(
      /(?<=^.+ cannot block (.+)): shadow forbids it/,
      ': a creature with shadow blocks, and is blocked by, only others with shadow',
    )
    .replace(/^.+? has no (legal target|valid choice)[^.]*\. (?=.)/, '')
    .replace(/ needs (target .*)/, ' needs a $1')
    .replace(/(?<= is not at )\S+(?=\.$)/, background.nameOf);
  const [, payer = ''] = /^(\S+) cannot pay a cost of .*: pay \d+ life\.$/.exec(text) ?? [];
  if (payer)
    return together({ ...refusal, text }, plain(`${payer} is at ${background.players[payer]?.life} life.`)) ?? refusal;
  const [, forced = ''] = /^(.+) must attack if able, because of \1\.$/.exec(text) ?? [];
  const duty = forced && background.textOf(forced).find((one) => / if able/.test(one));
  if (duty) return { ...refusal, text: `${forced} says “${duty}” It is able to.` };
  const alternative =
    'play' in step && background.textOf(background.nameOf(step.play)).find((one) => /rather than/.test(one));
  if (alternative && text.endsWith('is not a legal choice for it.'))
    return { ...refusal, text: `It says “${alternative}” That cost cannot be used now.` };
  const aim =
    'play' in step &&
    background
      .textOf(background.nameOf(step.play))
      .find((one) => background.game === 'riftbound' || /target/i.test(one));
  if (aim && / has no (legal target|valid choice for one of .*)\.$/.test(text))
    return { ...refusal, text: `It says “${aim}” There is no such target.` };
  const ids = [
    ...('targets' in step ? (step.targets ?? []) : []),
    ...('attack' in step ? step.attack : 'move' in step ? step.move : []),
    ...('activate' in step ? [step.activate] : []),
  ];
  const object = ids.map((id) => background.objects[id]).find((one) => one && text.includes(one.name));
  const status = /\bis (tapped|exhausted)\b/.exec(text)?.[1];
  const cause =
    object &&
    (status
      ? whyChanged(object.id, status, background)
      : /, which has |has no activated abilities/.test(text) &&
          background.derivations[object.id]?.some(
            ({ layer, changes }) =>
              layer !== 'printed' && changes.some(({ trait }) => /abilities|keywords/.test(trait)),
          )
        ? whyLayered(object, 'keywords', background, true)
        : undefined);
  if ('play' in step && background.objects[step.play]?.zone === 'gone')
    return { ...refusal, text: 'It is a token that has left play, and has ceased to exist.' };
  const menacing = Object.values('block' in step ? (step.block ?? {}) : {})
    .flat()
    .some((id) => background.objects[id]?.keywords.includes('Menace'));
  if (menacing && / fewer than 2 /.test(text))
    return { ...refusal, text: text.replace(' cannot be ', ' has menace, so it cannot be ') };
  const keyword = / without (\p{Lu}\w+)\.$/u.exec(text)?.[1];
  const offered = object && keyword ? whyLacking(object, keyword, background) : undefined;
  const retyped = object && / says “/.test(text) ? whyRetyped([object], text, background) : undefined;
  return together({ ...refusal, text }, cause ?? offered ?? retyped) ?? refusal;
}

/** The words of a restriction that a player might think bears on each kind of step. */
const RESTRICTED: Readonly<Record<string, RegExp>> = {
  play: /can't (be )?(cast|play)|can cast .* only/,
  activate: /can't (be )?(cast|activate)|can cast .* only/,
  attack: /can't attack/,
  block: /can't (block|be blocked)/,
  move: /can't move/,
};

/** What is in play and forbids something of the kind, though not this. */
function idleRestrictions(step: AnyStep, { objects, textOf }: Background): string[] {
  const words = Object.entries(RESTRICTED).flatMap(([kind, words]) => (kind in step ? words : []));
  return Object.values(objects)
    .filter(isInPlay)
    .flatMap(({ name, card }) =>
      textOf(card).flatMap((text) =>
        words.some((one) => one.test(text)) ? `${name} says “${text}” That does not stop this.` : [],
      ),
    );
}

export function ofStep(
  { ask, value, refusal, price, log = [] }: Answered,
  who: string,
  background: Background,
): Finding {
  const step = ('may' in ask ? ask.may : 'cost' in ask && ask.cost) as AnyStep;
  const deed = deedOf(step, background.nameOf, background.game === 'magic');
  /** A restriction's "you" is the controller of the card that has it. */
  const ofItsPlayer = (text: string): string =>
    inThirdPerson(
      inOwnWords(text, background),
      Object.values(background.objects).find(
        ({ name }) => text.includes(`but ${name} forbids it`) || text.startsWith(`${name} says only`),
      )?.controller,
    );
  const refused = refusal && explained(plain(ofItsPlayer(refusal.reason), ...refusal.rules), step, background);
  if ('cost' in ask) {
    if (!price)
      return {
        sentence: `There is no cost to ${deed}.`,
        reason:
          refused ??
          plain(
            background.game === 'magic' && 'play' in step
              ? 'A land is not cast, and has no mana cost to pay.'
              : 'It is not paid for.',
          ),
      };
    const [start, ...working] = price.working;
    const floors = working.filter((one) => / stopping at /.test(one));
    const changes = working.filter((one) => !floors.includes(one));
    const otherWays = log.filter(({ kind }) => kind === 'allowed');
    const remarks = [...log.filter(({ kind }) => kind === 'effect').slice(0, 1), ...otherWays];
    // A card that changes its own cost says when it does.
    const name = 'play' in ask.cost ? background.nameOf(String(ask.cost.play)) : '';
    const own =
      changes.some((change) => change.endsWith(` for ${name}`)) &&
      background
        .textOf(name)
        .find((text) => /\bcosts?\b.* (less|more)|\bcost is reduced|^Affinity|^Undaunted/.test(text));
    // With no change, what might have been thought to make one.
    const idle = Object.values(background.objects).flatMap((object) =>
      working.length > 0
        ? []
        : background
            .textOf(object.card)
            .flatMap((one) =>
              /\bignore.*Deflect/.test(one)
                ? `${object.name} says “${one}”`
                : /\bcosts? .*\b(less|more)\b(?! than)/.test(one) && isInPlay(object)
                  ? `${object.name} says “${one}” That does not apply to it.`
                  : [],
            ),
    );
    const unmet = background
      .textOf(name)
      .flatMap((one) =>
        working.length === 0 && /\b(I|this spell) costs? .*\bless\b/i.test(one)
          ? `It says “${one}” That takes nothing off here.`
          : [],
      );
    const unchosen = Object.values(background.objects).flatMap(({ id, keywords, controller, zone }) =>
      zone === 'board' &&
      keywords.some((one) => one.startsWith('Deflect')) &&
      working.length === 0 &&
      /\bunits?\b/.test(background.textOf(name).join())
        ? `The Deflect of ${background.nameOf(id)} adds nothing ${controller === who ? 'for its own controller' : `unless ${who} chooses it`}.`
        : [],
    );
    const text =
      changes.length > 0
        ? `It starts at ${start}, with ${listOf(tallied(changes))}.`
        : `It starts at ${start}${floors.length > 0 ? '' : ', and nothing raises or lowers that'}.`;
    const limits = floors.map((one) => `${one.replace(' stopping at ', ' cannot lower it below ')}.`);
    return {
      sentence: `It costs ${price.words} to ${deed}.`,
      reason: plain(
        [
          text,
          ...limits,
          ...(own ? [`It says “${own}”`] : []),
          ...[...unmet, ...idle, ...unchosen].slice(0, 1),
          ...remarks.map((one) => one.text),
        ].join(' '),
        ...price.rules,
      ),
    };
  }
  if (!value || !('may' in ask))
    return { sentence: `No, ${who} may not ${deed}.`, reason: refused ?? plain('The rules do not allow it.') };
  // Its abilities are counted as they now are, so the one that is allowed may not be the one that was meant.
  const source = 'activate' in ask.may ? background.objects[String(ask.may.activate)] : undefined;
  const replaced =
    source && hasLostAbilities(source.id, background) && whyLayered(source, 'abilities', background, true);
  if (replaced && source.abilities.length > 0)
    return {
      sentence: `${background.nameOf(source.id)} has lost its own abilities. ${who} may activate it only for ${listOf(
        source.abilities.map((one) => `“${one.replace(/\.$/, '')}”`),
        'or',
      )}.`,
      reason: replaced,
    };
  const allowed = [
    ...new Map(
      log
        .filter(({ kind }) => kind === 'allowed')
        .map((entry) => [entry.text.replace(/(?<= says only .*), and .*/, ''), entry]),
    ).values(),
  ];
  const paid =
    'pay' in ask.may && ask.may.pay
      ? log.filter(({ kind }) => kind === 'mana' || kind === 'paid')
      : log.filter(
          ({ kind, text }) =>
            /, recycling/.test(text) || (kind === 'paid' && ('attack' in ask.may || 'block' in ask.may)),
        );
  const telling = [
    ...allowed.filter(({ text }) => paid.length === 0 || /lets|says only/.test(text)).slice(-3),
    ...paid.slice(-3),
  ];
  // Which source makes the mana, and what gave it that ability, is the point of asking how it is paid for.
  const sources = [
    ...new Set(paid.flatMap(({ kind, source }) => (kind === 'mana' && background.objects[source ?? '']) || [])),
  ];
  const granted = sources
    .flatMap((source) => whyLayered(source, 'abilities', background, true)?.text ?? [])
    .slice(0, 1);
  const said = ({ kind, source, text }: TranscriptEntry): string =>
    kind === 'mana' && background.objects[source ?? '']
      ? text.replace(/\.$/, ` with ${background.nameOf(source ?? '')}.`)
      : ofItsPlayer(text).replace(
          'A standard move can be played',
          'What moves is ready, and a standard move can be made',
        );
  const mobility = ('move' in ask.may ? (ask.may.move as readonly string[]) : []).flatMap((id) => {
    const { at = 'base', keywords = [] }: Partial<AnyObject> = background.objects[id] ?? {};
    const isBetween = at !== 'base' && 'to' in ask.may && ask.may.to !== 'base' && keywords.includes('Ganking');
    const readied = told(
      about(id, ['replaced', 'readied'], background)
        .filter(({ text }) => /\bread(y|ied)\b/.test(text))
        .slice(-1),
      background,
    );
    return [
      ...(readied ? [readied.text] : []),
      ...(isBetween ? [`${background.nameOf(id)} has Ganking, so it can go from one battlefield to another.`] : []),
    ];
  });
  const guards = ('targets' in ask.may ? (ask.may.targets as readonly string[]) : []).flatMap((id) =>
    (background.objects[id]?.keywords ?? []).flatMap((keyword) =>
      /^(Protection|Hexproof)/.test(keyword)
        ? `${background.nameOf(id)} has ${keyword.toLowerCase()}, which does not cover this.`
        : [],
    ),
  );
  const unforbidden = telling.some(({ text }) => /lets|says only/.test(text)) ? [] : idleRestrictions(step, background);
  const met = (source ? background.textOf(source.card) : []).flatMap((one) =>
    source?.abilities.length === 1 && /\bonly (if|while|when)\b/.test(one)
      ? `${source.name} says “${one}” That condition is met.`
      : [],
  );
  const isNew =
    !log.some(({ kind }) => kind === 'tapped' || kind === 'untapped') &&
    source?.enteredThisTurn &&
    source.types.includes('Creature') &&
    !source.keywords.includes('Haste');
  const untapping =
    isNew && source.zone === 'battlefield'
      ? ['Its cost has no {T} or {Q}, so it can be used on the turn that it arrives.']
      : [];
  const withX = background.log.flatMap(({ kind, source, text }) =>
    kind === 'played' &&
    /\bX\b/.test(text) &&
    'targets' in step &&
    step.targets?.includes(source ?? '') &&
    allowed.some((one) => /mana value/.test(one.text))
      ? `On the stack, the X of ${background.nameOf(source ?? '')} counts toward its mana value.`
      : [],
  );
  const reaching = Object.entries('block' in step ? (step.block ?? {}) : {}).flatMap(([blocker, attackers]) => {
    const keywordsOf = (id: string): readonly string[] => background.objects[id]?.keywords ?? [];
    const flier = [attackers].flat().find((id) => keywordsOf(id).includes('Flying'));
    const answer = keywordsOf(blocker).find((one) => one === 'Reach' || one === 'Flying');
    return flier && answer
      ? `${background.nameOf(flier)} has flying, and ${background.nameOf(blocker)} has ${answer.toLowerCase()}.`
      : [];
  });
  const text =
    [
      ...reaching,
      ...met,
      ...untapping,
      ...withX,
      ...unforbidden.slice(0, 1),
      ...guards,
      ...mobility,
      ...granted,
      ...telling.map(said),
    ].join(' ') || 'Nothing forbids it, and its timing is right.';
  const done = log.filter(({ kind }) =>
    ['played', 'activated', 'attacked', 'blocked', 'standardMove', 'hid'].includes(kind),
  );
  return {
    sentence: `Yes, ${who} may ${deed}.`,
    reason: plain(
      text,
      ...[...telling.filter(({ text }) => /lets/.test(text)), ...telling.toReversed(), ...done].flatMap(
        ({ rules }) => rules,
      ),
    ),
  };
}
