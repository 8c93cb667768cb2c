import { type ReactNode, useState } from 'react';
import { ProgressBar } from 'react-aria-components';
import type { Format } from '../../engine/floor/report/formats';
import { type Audience, makeReport, type Report, type Scope } from '../../engine/floor/report/report';
import { fullTitle, reportText } from '../../engine/floor/report/text';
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

export function useExport(scope: Scope, audience: Audience): Exporting {
  const [job, setJob] = useState<{ stage: PrintStage; rulings: number; cancel: () => void }>();
  const make = (): Report => makeReport(getRecords().book, scope, audience, now());

  async function save(format: Format): Promise<void> {
    const controller = new AbortController();
    const { signal } = controller;
    try {
      const report = make();
      const onProgress = (stage: PrintStage): void =>
        setJob({ stage, rulings: report.calls.length, cancel: () => controller.abort() });
      const name = await ask(
        'report.save',
        { title: fullTitle(report), format, text: reportText(report, format) },
        { signal, onProgress },
      );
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
      <ProgressBar aria-label={job.stage} isIndeterminate className="report-progress" />
      <p className="muted">{job.stage}…</p>
    </Dialog>
  );
  return { save, print, progress };
}
