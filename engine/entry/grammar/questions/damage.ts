import { idFrom, opponentsOf, type Step, turnPlayer } from '../../draft';
import { isSpell, says } from '../../names/hints';
import type { Member } from '../../roster';
import { finishing } from '../../situation';
import type { Meaning, Scene } from '../meaning';
import { dearer } from '../meaning';
import { lastNamed, targetsOf } from '../mentions';
import type { Nouns } from '../nouns';
import { amount, number } from '../numbers';
import { after, anyOf, before, keyword, map, maybe, optional, type Phrase, sequence } from '../phrase';
import { type About, asking, cause, does, howMany, howMuch, marked, measured, still, yesOrNo } from './asking';
import { beforeDamage } from './when';

/** How much damage is dealt, and to whom. */

const ROLES = ['attacker', 'blocker', 'defender'];

/** Riftbound attackers that met no defender dealt no damage, which is never what is being asked. */
const isUnopposed = (ids: readonly string[], { draft: { steps = [] }, roster, member }: Scene): boolean =>
  steps.length > 0 &&
  steps.every((step) => 'move' in step) &&
  roster.every(({ controller, isBattlefield }) => isBattlefield || controller === member(ids[0] ?? '')?.controller);

const fieldIn = ({ saysCombatDamage, draft }: Scene): string =>
  saysCombatDamage && draft.game === 'magic' ? 'combatDamageDealt' : 'damageDealt';

/** Riftbound's total counts a spell's damage too, which the question may not mean. */
const isMixed = ({ saysCombatDamage, draft, roster, hints }: Scene): boolean =>
  saysCombatDamage && draft.game === 'riftbound' && roster.some(({ id }) => says(hints(id), 'deal '));

const dealt =
  (whether?: string): About<readonly string[]> =>
  (ids) =>
  (scene) =>
    ids.length === 0 || ids.some((id) => isSpell(scene.hints(id))) || isUnopposed(ids, scene)
      ? []
      : asking(
          ids.map((of) => ({ what: fieldIn(scene), of, ...(whether && { whether }) })),
          scene,
        ).map((one) => ({ ...one, isDoubtful: one.isDoubtful || isMixed(scene) }));

const those = (role: string, { roster }: Scene): Member[] => roster.filter(({ marks }) => marks.includes(role));

/** All whom the source, or with none the last thing that happened, could have dealt damage to. */
function victimsOf(source: string | undefined, scene: Scene): string[] {
  const { draft, roster } = scene;
  const { steps = [] } = draft;
  const aimOf = (step: Step): readonly string[] =>
    [targetsOf(step, scene), step.choose?.pick ?? []].find(({ length }) => length > 0) ?? [];
  // A response that deals none is not what the damage is asked of.
  const isHarmless = (step: Step): boolean =>
    'play' in step && steps.some(({ hold }) => hold) && !says(scene.hints(step.as ?? step.play), 'deal|fight');
  const aimed = steps.findLast(
    (step) =>
      aimOf(step).length > 0 &&
      ((!source && (!isHarmless(step) || Boolean(step.choose?.pick))) ||
        [idFrom(step), 'play' in step && step.play, 'activate' in step && step.activate].includes(source ?? '')),
  );
  // What was discarded for it is chosen too.
  const targets = [...new Set(aimed ? aimOf(aimed) : [])].filter(
    (id) => !draft.board?.find((one) => one.id === id)?.zone,
  );
  const fight = steps.findLast((step) => 'attack' in step || 'move' in step);
  const isFought = fight !== undefined || roster.some(({ marks }) => marks.includes('attacker'));
  const side = scene.member(source ?? '')?.controller ?? undefined;
  const defenders = draft.game === 'magic' ? opponentsOf(draft, side ?? turnPlayer(draft)) : [];
  // A trigger that was aimed last is what is in doubt, and not the combat around it.
  if ((source || (aimed === steps.at(-1) && aimed?.choose?.pick)) && targets.length > 0) return targets;
  if (!isFought) return targets.length > 0 ? targets : defenders;
  const blocks = steps.flatMap((step) => ('block' in step ? Object.entries(step.block ?? {}).flat() : []));
  const there = roster.filter(
    ({ at, marks }) => (fight && 'move' in fight && at === fight.to) || marks.some((mark) => ROLES.includes(mark)),
  );
  const fighting =
    draft.game === 'magic' ? blocks : [...there.map(({ id }) => id), ...(fight && 'move' in fight ? fight.move : [])];
  const attackers =
    fight && 'attack' in fight
      ? fight.attack
      : there.flatMap(({ id, marks }) => (marks.includes('attacker') ? id : []));
  const getsThrough = attackers.some(
    (id) => (source ?? id) === id && (!blocks.includes(id) || says(scene.hints(id), 'trample')),
  );
  return [
    ...new Set(fighting.filter((id) => scene.member(id)?.controller !== side && !scene.member(id)?.isBattlefield)),
    ...(getsThrough ? defenders : []),
  ];
}

/** What tramples over is what is left once each blocker has been assigned just lethal damage (702.19b). */
const trampled: Meaning = (scene) => {
  const [defender = ''] = opponentsOf(scene.draft, turnPlayer(scene.draft));
  const sizeOf = ({ marks }: Member): number[] =>
    marks
      .find((mark) => mark.includes('/'))
      ?.split('/')
      .map(Number) ?? [];
  const [attacker, another] = those('attacker', scene);
  const lethal = those('blocker', scene).map((one): [string, number] => {
    const left = Math.max(0, (sizeOf(one)[1] ?? 0) - (one.damage ?? 0));
    return [one.id, attacker?.keywords?.includes('Deathtouch') ? Math.min(1, left) : left];
  });
  const rest = lethal.reduce((left, [, share]) => left - share, (attacker && sizeOf(attacker)[0]) ?? 0);
  const isPlain = !another && attacker?.keywords?.includes('Trample') && lethal.length > 0 && rest > 0;
  const assign = { ...Object.fromEntries(lethal), [defender]: rest };
  return dealt()([defender])(scene).map((one) => ({
    ...one,
    edits: one.edits.map((edit) =>
      isPlain && edit.kind === 'step' && 'combat' in edit.step ? { ...edit, step: { ...edit.step, assign } } : edit,
    ),
  }));
};

export function damage(nouns: Nouns): Phrase<Meaning> {
  const { objects, player, entered } = nouns;
  const victim = anyOf(
    objects,
    map(player, (name) => [name]),
  );
  const noun = keyword('damage|dmg|combat damage|total damage|damage taken|damage dealt');
  const by =
    (source?: string): Meaning =>
    (scene) =>
      dealt()(victimsOf(source, scene))(scene);
  const deals = keyword(
    'deal|do|hit|hit for|hit back|deals|deal damage|deal its damage|deal combat damage|deal any damage|do damage',
  );
  const through = keyword(
    'tramples over|can trample over|can go through|can get through|tramples through|gets through|goes through|trample damage|trample dmg|trample over|tramples|trample',
  );
  const much = sequence(howMuch, optional(noun));
  return anyOf<Meaning>(
    before(
      measured(
        victim,
        map(noun, () => dealt()),
        (scene) => [victimsOf(undefined, scene)],
      ),
      cause(nouns),
    ),
    map(sequence(howMuch, optional(does), victim, keyword('take|takes'), cause(nouns)), ([, , ids]) => dealt()(ids)),
    yesOrNo(
      victim,
      map(sequence(keyword('take|takes|dealt'), howMany, noun, cause(nouns)), ([, whether]) => dealt(whether)),
    ),
    yesOrNo(
      victim,
      map(
        sequence(
          keyword('take|takes'),
          anyOf<unknown>(after(maybe('the|all|the full'), amount), maybe('any|anything|it|how much|what')),
        ),
        () => dealt(),
      ),
    ),
    yesOrNo(
      victim,
      map(keyword('pinged|damaged|hit'), () => dealt('true')),
    ),
    // In a combat, `the 6` may well be a card's damage, and not the combat's.
    yesOrNo(
      victim,
      map(
        sequence(keyword('take|takes'), keyword('the'), number),
        () => (ids) => (scene) =>
          finishing(scene).length > 0 &&
          scene.roster.some(({ id }) => says(scene.hints(id), 'deals? (\\d|damage equal)'))
            ? dearer(-0.1, beforeDamage(dealt()(ids))(scene))
            : [],
      ),
    ),
    map(sequence(does, entered, still, keyword('hit|connect with|get through to|damage'), player), ([, , , , name]) =>
      dealt('true')([name]),
    ),
    map(sequence(entered, noun), ([id]) => marked((scene) => (isSpell(scene.hints(id)) ? by(id)(scene) : []))),
    map(keyword('any damage|any combat damage|how much total|how much in total|how much in all|total'), () =>
      marked(by()),
    ),
    map(sequence(much, anyOf(does, keyword('can')), player, keyword('deal|do')), () => by()),
    map(sequence(keyword('what'), does, entered, still, keyword('deal|hit for')), ([, , id]) => by(id)),
    map(sequence(much, keyword('from|off'), entered), ([, , id]) => by(id)),
    // `2 or 6?`, after a card that deals damage.
    map(sequence(number, keyword('or'), number), ([one, , other]) =>
      marked((scene) =>
        lastNamed(scene).flatMap((id) => (says(scene.hints(id), `deals? (${one}|${other})\\b`) ? by(id)(scene) : [])),
      ),
    ),
    map(
      sequence(
        // `what does it do?` is not about damage.
        anyOf<unknown>(
          sequence(anyOf<unknown>(sequence(howMuch, noun), keyword('how much|how many')), optional(does)),
          does,
        ),
        before(entered, maybe('trigger|etb|ability')),
        still,
        deals,
        optional(after(keyword('to'), victim)),
      ),
      ([, id, , , ids]) => (ids ? dealt()(ids) : by(id)),
    ),
    map(
      anyOf<unknown>(
        sequence(much, through),
        sequence(maybe("the|what's the"), keyword('max|most'), maybe('that'), through),
        keyword('trample over|trample damage'),
      ),
      () => trampled,
    ),
    map(
      sequence(
        keyword('who|what|which'),
        keyword('takes|deals|gets|is dealt|is assigned'),
        maybe('the'),
        noun,
        maybe('first|last'),
      ),
      ([, , , , order]) =>
        (scene) => {
          const asks = those('defender', scene).map(({ id }) => ({ what: 'assignedFirst', of: id, whether: 'true' }));
          return order && scene.draft.game === 'riftbound' && asks.length > 1
            ? asking(asks, scene, false)
            : by()(scene);
        },
    ),
  );
}
