import { type ReactNode, useState } from 'react';
import { ProgressBar } from 'react-aria-components';
import type { Format } from '../../engine/floor/report/formats';
import { type Audience, makeReport, type Report, type Review, type Scope } from '../../engine/floor/report/report';
import { fullTitle, printedParts, reportText } from '../../engine/floor/report/text';
import { counted } from '../../engine/floor/words';
import type { PrintStage } from '../../main/records/channels';
import { ask } from '../bridge';
import { getRecords, now } from '../records';
import { Button, Dialog, toast, toastError } from '../ui';
import './reports.css';

export interface Exporting {
  readonly save: (format: Format) => Promise<void>;
  readonly print: () => Promise<void>;
  /** A dialog for as long as a PDF is being made. */
  readonly progress: ReactNode;
}

export function useExport(scope: Scope, audience: Audience, review?: Review): Exporting {
  const [job, setJob] = useState<{ stage: PrintStage; rulings: number; cancel: () => void }>();
  const make = (): Report => makeReport(getRecords().book, scope, audience, now(), review);

  async function save(format: Format): Promise<void> {
    const controller = new AbortController();
    const { signal } = controller;
    try {
      const report = make();
      const onProgress = (stage: PrintStage): void =>
        setJob({ stage, rulings: report.calls.length, cancel: () => controller.abort() });
      const title = fullTitle(report);
      const name = await (format === 'pdf'
        ? ask('report.pdf', { title, parts: printedParts(report) }, { signal, onProgress })
        : ask('report.save', { title, format, text: reportText(report, format) }));
      if (name) toast(`Saved ${name}`);
    } catch (error) {
      if (!signal.aborted) toastError(error);
    } finally {
      setJob(undefined);
    }
  }
  async function print(): Promise<void> {
    await ask('report.print', { html: reportText(make(), 'html') }).catch(toastError);
  }

  const progress = job && (
    <Dialog
      title={`Making a PDF of ${counted(job.rulings, 'ruling')}`}
      onClose={job.cancel}
      actions={<Button onPress={job.cancel}>Cancel</Button>}
    >
      <ProgressBar aria-label="Making its pages" isIndeterminate className="report-progress" />
      <p className="muted">
        Part {job.stage.done + 1} of {job.stage.of}…
      </p>
    </Dialog>
  );
  return { save, print, progress };
}
