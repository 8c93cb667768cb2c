import { capitalised } from '../../core/describer/english';
import type { Dialect } from '../../core/language/dialect';
import { nameKey } from '../../core/names';
import { naming } from '../../core/play/naming';
import { findObject } from '../../core/play/objects';
import { originOf, scopeOf } from '../../core/play/scope';
import { subjectOf } from '../../core/play/view';
import type { Citation, Reply } from '../../core/result';
import type { Answered } from '../../core/timing/asking';
import { gameOf } from '../../core/timing/context';
import type { Run } from '../../core/timing/driver';
import type { Engine, ScenarioOf } from '../../core/timing/engine';
import { reportBoard } from '../../core/timing/report';
import { RULES as MAGIC } from '../../magic/citations';
import { RULES as RIFTBOUND } from '../../riftbound/citations';
import { inEitherGame } from '../result';
import type { AnyObject } from '../traits';
import { labelOf } from '../traits';
import type { GameName } from '../types';
import type { Background } from './finding';
import type { RunRecord } from './telling';

/** A card file's signs, as they are said. */
const inWords = (text: string): string =>
  text
    .replace(/:rb_energy_(\d+):/g, '$1 Energy ')
    .replace(/(:rb_rune_\w+: ?)+/g, (runes) => `${runes.split(':rb_').length - 1} Power `)
    .replace(/:rb_(\w+):/g, (_, word: string) => `${capitalised(word)} `)
    .replace(/(\[>+\] ?)+/g, ' — ')
    .replace(/(\d+ Energy) +(?=\d+ Power)/g, '$1 and ')
    .replaceAll('[M]', 'Might')
    .replace(/\[([A-Z][a-z][^\]]*)\]/g, '$1')
    .replace(/ +(?=[ .,:]|$)/g, '');

export function backgroundOf<D extends Dialect, S extends ScenarioOf<D>>(
  game: GameName,
  engine: Engine<D, S>,
  run: Run<D>,
  record: Omit<RunRecord, 'asOf' | 'readingOf' | 'checks'>,
): Background {
  const end = gameOf(run.end);
  const objectOf = (id: string): AnyObject =>
    record.objects[id] ?? engine.report(subjectOf(end.view, end.object(id)), end);
  const readingOf: Background['readingOf'] = (card) =>
    end.setting.catalogue.find(card)?.sentences.map((one) => ({ ...one, text: inWords(one.text) })) ?? [];
  const background: Background = {
    ...record,
    game,
    start: inEitherGame(reportBoard(engine, gameOf(run.start))),
    log: record.log.map((entry, index) => ({ ...end.transcript.log[index], ...entry })),
    checks: end.transcript.checks,
    asOf(seq) {
      let { moment } = run.end;
      while (moment && moment.transcript.log.length >= seq) moment = moment.previous;
      const then = gameOf({ ...run.start, ...moment });
      const working = Array.from(engine.rules.explain(then).lines, ([id, lines]) => [
        id,
        lines.map((line) => ({ ...line, rules: line.rules.map(({ number }) => number) })),
      ]);
      return { ...background, ...inEitherGame(reportBoard(engine, then)), derivations: Object.fromEntries(working) };
    },
    turn: end.state.turn,
    nearMisses: end.transcript.nearMisses,
    objectOf,
    readingOf,
    textOf: (card) => readingOf(card).map(({ text }) => text),
    triggered: (id) => end.transcript.log.filter(({ trigger }) => trigger?.of === id),
    triggersOf(id) {
      const subject = subjectOf(end.view, end.object(id));
      const inPlay = { ...subject, object: { ...subject.object, zone: engine.rules.inPlay } };
      const abilities = [subject, inPlay].flatMap((one) =>
        engine.rules.functioning(one, end.view).map(({ ability }) => ability),
      );
      const say = naming(scopeOf(end, originOf(end, subject)));
      return [
        ...new Set(
          abilities.flatMap((ability) =>
            ability.kind === 'triggered'
              ? ability.on.map((pattern) => say.pattern(pattern).replace('non-token object', 'card'))
              : [],
          ),
        ),
      ];
    },
    nameOf(word) {
      const object = end.state.objects.get(word) ?? findObject(end, word);
      const isNamedByCard = object && object.id !== word && nameKey(object.card.name) === nameKey(word);
      return object && !isNamedByCard ? labelOf(objectOf(object.id), record) : (object?.card.name ?? word);
    },
  };
  return background;
}

/** The rules that the replies cite and the log does not. */
export function furtherCitations(
  { game, nearMisses }: Background,
  replies: readonly Reply[],
  answered: readonly Answered[],
): Citation[] {
  const met = answered.flatMap(({ refusal, price, grounds, log = [] }) =>
    [refusal, price, grounds, ...log].flatMap((one) => one?.rules ?? []),
  );
  const known = [
    ...met,
    ...nearMisses.flatMap(({ rules }) => rules),
    ...Object.values(game === 'magic' ? MAGIC : RIFTBOUND),
  ];
  return replies.flatMap(({ rules }) => rules.flatMap((number) => known.find((one) => one.number === number) ?? []));
}
