import { FileDown, FileText, Printer } from 'lucide-react';
import { type ComponentType, type ReactNode, useMemo, useState } from 'react';
import { useRoute } from 'wouter';
import { LIMITS, type Person } from '../../engine/floor/entry';
import { reportBlocks } from '../../engine/floor/report/blocks';
import { FORMAT_WORDS, FORMATS } from '../../engine/floor/report/formats';
import { type Audience, makeReport, type Scope } from '../../engine/floor/report/report';
import { currentRound } from '../../engine/floor/roster/seats';
import { counted } from '../../engine/floor/words';
import { PlayerField } from '../players/player-field';
import { CountField, now, optionsOf, useBook, whenOpen } from '../records';
import { Button, EmptyState, Notice, Page, Panel, Segmented } from '../ui';
import { CallChooser } from './call-chooser';
import { Preview } from './preview';
import { useReview } from './teaching-review';
import { useExport } from './use-export';

const AUDIENCES = optionsOf<Audience>({ official: 'Official', teaching: 'Teaching' });
const SCOPES = optionsOf<Scope['of']>({ event: 'Event', round: 'Round', player: 'Player', calls: 'Chosen calls' });
const PREVIEWED = 10;

export const ReportsScreen: ComponentType = whenOpen(Reports);

function Reports(): ReactNode {
  const book = useBook();
  const [, params] = useRoute('/reports/player/:id');
  const [audience, setAudience] = useState<Audience>('official');
  const [of, setOf] = useState<Scope['of']>(params ? 'player' : 'event');
  const [round, setRound] = useState(currentRound(book.event));
  const [player, setPlayer] = useState<Person | undefined>(book.event.players.get(params?.id ?? ''));
  const [calls, setCalls] = useState<readonly string[]>([]);

  const scope = useMemo((): Scope => ({ of, round, player: player?.id ?? '', calls }), [of, round, player?.id, calls]);
  const { review, button } = useReview(book, audience === 'teaching' ? scope : null);
  const report = useMemo(() => makeReport(book, scope, audience, now(), review), [book, scope, audience, review]);
  const { save, print, progress } = useExport(scope, audience, review);
  const isEmpty = report.calls.length + report.rounds.length === 0;

  function choose(chosen: Audience): void {
    setAudience(chosen);
    if (chosen === 'teaching') setOf('calls');
  }
  const actions = (
    <>
      <Button icon={Printer} isDisabled={isEmpty} onPress={print}>
        Print
      </Button>
      {FORMATS.toReversed().map((format) => (
        <Button
          key={format}
          icon={FileDown}
          variant={format === 'pdf' ? 'primary' : 'secondary'}
          isDisabled={isEmpty}
          aria-label={`Export ${FORMAT_WORDS[format]}`}
          onPress={() => save(format)}
        >
          {FORMAT_WORDS[format]}
        </Button>
      ))}
    </>
  );
  return (
    <Page title="Reports" actions={actions}>
      <div className="report-layout">
        <Panel title="Contents">
          <Segmented
            label="Report"
            options={AUDIENCES}
            value={audience}
            onChange={choose}
            description={audience === 'official' ? 'The record for the scorekeeper and the organiser.' : undefined}
          />
          {audience === 'teaching' && (
            <Notice>
              Players’ names and ids are taken out, in free text too. A nickname or a misspelling is not, so read it
              before you share it.
            </Notice>
          )}
          {audience === 'teaching' && !isEmpty && button}
          <Segmented label="Covering" options={SCOPES} value={of} onChange={setOf} />
          {of === 'round' && <CountField label="Round" max={LIMITS.rounds} value={round} onChange={setRound} />}
          {of === 'player' && (
            <div className="row">
              <PlayerField label="Player" value={player} onChange={setPlayer} />
            </div>
          )}
          {of === 'calls' && <CallChooser chosen={calls} onChange={setCalls} />}
        </Panel>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds nothing else that takes the focus */}
        <section aria-label="Preview" tabIndex={0} className="report-preview">
          {isEmpty ? (
            <EmptyState icon={FileText} title="No calls to report">
              {book.calls.size === 0 ? 'Saved rulings will show here.' : 'Choose what the report covers.'}
            </EmptyState>
          ) : (
            <Preview blocks={reportBlocks(report, PREVIEWED)} />
          )}
          {report.calls.length > PREVIEWED && (
            <p className="muted">
              The file holds all {counted(report.calls.length, 'ruling')}. The preview shows the first {PREVIEWED}.
            </p>
          )}
        </section>
      </div>
      {progress}
    </Page>
  );
}
