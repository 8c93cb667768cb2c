import { FOREVER, SELF, X, YOU } from '../../../core/language/builders';
import { canonical } from '../../../core/language/tree';
import { SACRIFICED_AT_CLEANUP } from '../../keywords/parts';
import { afterwards, allow, asLongAs, instead, replace, several, when, workingIn } from '../../language/abilities';
import { grant } from '../../language/changes';
import type { Ability, Action, Continuous, Pattern, Replacement } from '../../language/dialect';
import { stepsOf } from '../../language/instructions';
import { keywords } from '../../language/keywords';
import { on, performs } from '../../language/patterns';
import {
  all,
  and,
  any,
  compare,
  count,
  DONE,
  DRAWN,
  each,
  fitting,
  IN_PLAY,
  is,
  OFF_BATTLEFIELD,
  ownedBy,
  partsOf,
  timesThisTurn,
  untrue,
  usesName,
  ZONES,
  type Zone,
} from '../../language/phrases';
import { mentions, nodesOf } from '../../language/searches';
import { hasX as isVariable } from '../../mana';
import { AT_MANA_COST } from '../keywords';
import type { Linker } from '../linking/linker';
import { unreadable } from '../linking/unreadable';
import { substitute, uses } from '../mentions';
import { singular } from '../nouns/nouns';
import { keepingTypes } from '../predicates/changes';
import { statement } from '../sentences/statements';
import { reductionFloor } from '../statics/prices';
import { staticAbility } from '../statics/statics';
import { furtherTerms, withFurtherTerms } from '../verbs/playing';
import { Body } from './body';
import { parse, sentencesIn } from './parsing';
import { SPELL_KEYWORDS, zoned } from './unread';
import { isSizeless } from './wholeness';

/** Static abilities: where they work, and how a later sentence adds to one. */

const isAboutItself = ({ subject, what }: Pattern, ...verbs: readonly string[]): boolean =>
  subject?.kind === 'self' && verbs.includes(what.verb);

const OF_SPELLS = keywords(...SPELL_KEYWORDS).map((one) => canonical([grant(one)]));

const isForItsSpell = (ability: Ability): boolean =>
  ability.kind === 'continuous' && ability.affects.kind === 'self' && OF_SPELLS.includes(canonical(ability.changes));

/** Where a static ability works, if its words say so (113.6). */
function placeStatic(ability: Ability, said: Zone | undefined, sentence: string): Ability {
  if (ability.zones) return ability;
  if (
    ability.kind === 'replacement' &&
    sentence.includes('from anywhere') &&
    ability.on.some((one) => isAboutItself(one, 'arrive'))
  )
    return workingIn(ZONES, ability);
  if (ability.kind === 'rule') {
    const { rule } = ability;
    const isOfSpell =
      ('pattern' in rule && rule.pattern && isAboutItself(rule.pattern, 'cast', 'counter', 'copy')) ||
      (rule.kind === 'allow' && rule.permission === 'flash' && rule.to.kind === 'self');
    if (isOfSpell) return workingIn(['stack'], ability);
  }
  if (isForItsSpell(ability)) return workingIn(['stack'], ability);
  const test = ability.while;
  const isOffBattlefield =
    test?.kind === 'compare' && test.is === '<' && canonical(test.amount) === canonical(count(IN_PLAY, is(SELF)));
  return isOffBattlefield ? workingIn(OFF_BATTLEFIELD, ability) : zoned(said && [said], ability);
}

/** What a static ability can be trusted with: it has no targets, and the layers can ask nobody anything. */
function isStatic(ability: Ability): boolean {
  if (ability.kind === 'replacement')
    return !mentions(ability.on, 'target', 'chosen') && !mentions(ability.while, 'target');
  // One static ability knows nothing of what was done for another.
  if (ability.kind === 'rule')
    return (
      ability.rule.kind === 'casting' ||
      !(
        mentions([ability.while, { ...ability.rule, terms: null, cost: null }], 'target', 'chosen') ||
        usesName(ability, DONE.name)
      )
    );
  if (ability.kind !== 'continuous') return true;
  const own = [
    ability.affects,
    ability.while,
    ability.changes.filter(({ kind }) => kind !== 'grant' && kind !== 'fullText'),
  ];
  const looksAtLibrary = nodesOf(own, 'top').some(({ zone }) => zone === 'library');
  return !mentions(own, 'chosen', 'target', 'manaSpent', 'lastTurn') && !looksAtLibrary;
}

const SACRIFICED_LATER =
  /^If you cast it any time a sorcery couldn't have been cast, the controller of the permanent it becomes sacrifices it at the beginning of the next cleanup step\.$/;

const ELSEWHERE =
  /^The same is true for (\w+ )?spells you control and \w+ cards you own that aren't on the battlefield\.$/;

/** "Whenever you reveal a land card this way" triggers as the card is drawn, which is when it is revealed. */
function onRevealing(showing: Ability, sentence: string, linker: Linker): Ability {
  const [, words = '', rest = ''] = /^Whenever you reveal an? (.+?) this way, (.+)$/.exec(sentence) ?? [];
  const { filter } = parse(singular, words) ?? unreadable();
  const body = linker.apart(() => new Body(linker).add(rest));
  if (body.wantsX || Object.keys(body.limit).length > 0) unreadable();
  const isFirst = compare(timesThisTurn(on('draw', { subject: YOU })), '=', 1);
  // The card's face is tested last, so that nobody is asked to name one that is not revealed.
  const test = and(
    ...(showing.while ? [showing.while] : []),
    isFirst,
    fitting(DRAWN, all(ownedBy(YOU), linker.link(filter))),
  );
  return when(on('draw', { subject: YOU }, { while: test }), body.effect);
}

function extended(abilities: readonly Ability[], sentence: string, linker: Linker): Ability[] | undefined {
  const last = abilities.at(-1);
  const before = abilities.slice(0, -1);
  const showing = abilities.find((one) =>
    nodesOf(one, 'allow').some(({ permission }) => permission === 'show first draw'),
  );
  if (showing) return [...abilities, onRevealing(showing, sentence, linker)];
  if (
    last?.kind === 'continuous' &&
    /^(It's|They're) still (a land|lands|an artifact|an enchantment)\.$/.test(sentence)
  )
    return [...before, { ...last, changes: keepingTypes(last.changes) }];
  if (last?.kind === 'continuous' && last.affects.kind === 'each' && ELSEWHERE.test(sentence)) {
    const everywhere = any(...ZONES.map((zone) => ({ kind: 'zone', zone }) as const));
    return [
      ...before,
      { ...last, affects: each(everywhere, ...partsOf(last.affects.filter).filter(({ kind }) => kind !== 'zone')) },
    ];
  }
  if (last?.kind === 'continuous' && mentions(last, 'protection') && /^This effect doesn't remove ~\.$/.test(sentence))
    return [...abilities, allow('stay despite protection', SELF)];
  if (
    last?.kind === 'rule' &&
    last.rule.kind === 'allow' &&
    last.rule.permission === 'flash' &&
    SACRIFICED_LATER.test(sentence)
  )
    return [...abilities, SACRIFICED_AT_CLEANUP];
  if (last?.kind === 'rule' && last.rule.kind === 'costs' && sentence.startsWith('It also costs '))
    return [...abilities, ...readStatic(sentence.replace('It also', '~'), linker, false)];
  const further = parse(
    furtherTerms,
    sentence.replace(/\.$/, '').replace(/^If you do, it enters/, 'If you cast a spell this way, it enters'),
  );
  if (further) return withFurtherTerms([...abilities], further);
  if (
    sentence.startsWith('When you do, ') &&
    last?.kind === 'rule' &&
    last.rule.kind === 'allow' &&
    last.rule.permission === 'exert'
  ) {
    const { effect } = new Body(linker).add(sentence.slice('When you do, '.length));
    // Exerting it for another ability does not trigger this one (701.43d).
    return [...abilities, when(performs('be exerted as it attacks', SELF), effect)];
  }
  if (last?.kind === 'triggered')
    return [...before, { ...last, effect: new Body(linker, [...stepsOf(last.effect)]).add(sentence).effect }];
  const upgrade =
    last?.kind === 'continuous' && !last.while && sentence.includes(' instead')
      ? parse(staticAbility, sentence.replace(' instead', ''))
      : undefined;
  if (last?.kind === 'continuous' && upgrade?.x === null)
    return [...before, ...eitherBoost(last, linker.link(upgrade.abilities))];
  const least = parse(reductionFloor, sentence);
  if (least && last?.kind === 'rule' && last.rule.kind === 'costs' && last.rule.less)
    return [...before, { ...last, rule: { ...last.rule, least } }];
  const otherwise = sentence.startsWith('Otherwise, ')
    ? parse(staticAbility, sentence.slice('Otherwise, '.length))
    : undefined;
  const test = last?.while;
  if (otherwise?.x === null && test)
    return [...abilities, ...linker.link(otherwise.abilities).map((ability) => asLongAs(untrue(test), ability))];
  if (last?.kind === 'continuous' && mentions(last, ...AT_MANA_COST) && parse(statement, sentence)?.is === 'amendment')
    return /^(The|Its) \w+ cost/.test(sentence) ? [...abilities] : undefined;
  return last?.kind === 'replacement' ? [...before, goingOn(last, sentence, linker)] : undefined;
}

/** "It gets +2/+1 instead as long as …" takes the place of the bonus before. */
function eitherBoost(usual: Continuous, [other, ...more]: readonly Ability[]): Ability[] {
  const isBoost = ({ changes, affects }: Continuous): boolean =>
    changes.every(({ kind }) => kind === 'boost') && ['self', 'bearer'].includes(affects.kind);
  if (other?.kind !== 'continuous' || !other.while || more.length > 0 || !isBoost(usual) || !isBoost(other))
    unreadable();
  return [asLongAs(untrue(other.while), usual), other];
}

/** A later sentence is part of what a replacement does (614.6, 615.5). */
function goingOn(ability: Replacement, sentence: string, linker: Linker): Replacement {
  const { revision } = ability;
  const [, ifTaken] = /^If you do, (.*)$/.exec(sentence) ?? [];
  if (ifTaken && ability.optional && revision.kind === 'cancel') {
    const { effect } = new Body(linker).add(ifTaken);
    // What follows a skip is the first thing in the next step that does happen (614.10b).
    const next: Action = {
      kind: 'lasting',
      ability: replace(on('step'), afterwards(effect)),
      duration: FOREVER,
      uses: 1,
    };
    return mentions(effect, 'target') ? unreadable() : { ...ability, revision: several(revision, afterwards(next)) };
  }
  // What is done in place of entering cannot go on to put the same card onto the battlefield.
  const isInstead =
    revision.kind === 'instead' && !ability.optional && ability.on.every(({ what }) => what.verb !== 'arrive');
  if (!isInstead && !mentions(revision, 'prevent')) unreadable();
  // What the first sentence brought in is more recent than the event.
  if (!isInstead) linker.resume();
  const body = new Body(linker, isInstead ? [revision.action] : []).add(sentence);
  if (mentions(body.effect, 'target') || Object.keys(body.limit).length > 0) unreadable();
  return { ...ability, revision: isInstead ? instead(body.effect) : several(revision, afterwards(body.effect)) };
}

/** What was done as it entered is known only to that replacement, so the next sentence must be part of it. */
function enteringFurther([first, ...others]: readonly Ability[], [next, ...more]: readonly Ability[]): Replacement {
  const isOwn = (one: Ability | undefined): one is Replacement =>
    one?.kind === 'replacement' && !one.if && one.on.every((pattern) => isAboutItself(pattern, 'arrive'));
  return isOwn(first) && isOwn(next) && others.length + more.length === 0
    ? { ...first, revision: several(first.revision, next.revision) }
    : unreadable();
}

export function readStatic(text: string, linker: Linker, hasX: boolean): Ability[] {
  const whole = parse(staticAbility, text);
  const sentences = whole ? [text] : sentencesIn(text);
  const abilities = sentences.reduce<Ability[]>((earlier, sentence) => {
    const found = earlier.at(-1)?.kind === 'triggered' ? undefined : parse(staticAbility, sentence);
    if (mentions(earlier, 'also') && !found) unreadable();
    if (!found) return extended(earlier, sentence, linker) ?? unreadable();
    // A later sentence that leans on a condition in the first cannot be taken by itself.
    if (earlier.some((one) => one.while) && !found.abilities.every((one) => one.while)) unreadable();
    if (found.x !== null && nodesOf(found.abilities, 'pay').some(({ mana }) => isVariable(mana))) unreadable();
    const linked = linker.link(found.x === null ? found.abilities : substitute(found.abilities, X, found.x));
    if (mentions(earlier, 'also')) return [enteringFurther(earlier, linked)];
    return earlier.concat(linked.map((ability) => placeStatic(ability, linker.zone, sentence)));
  }, []);
  const needsX = (ability: Ability): boolean =>
    uses(ability.kind === 'continuous' ? ability.changes.filter(({ kind }) => kind !== 'grant') : ability, X);
  const mayUseX = (ability: Ability): boolean =>
    (ability.kind === 'replacement' && hasX) || (ability.kind === 'rule' && ability.rule.kind === 'casting');
  if (nodesOf(abilities, 'newToken').some(isSizeless)) unreadable();
  return abilities.every((ability) => isStatic(ability) && (!needsX(ability) || mayUseX(ability)))
    ? abilities
    : unreadable();
}
