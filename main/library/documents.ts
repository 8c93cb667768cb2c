import type { SourceSummary } from '../../engine/library/catalogue';
import { Refusal } from '../../engine/library/refusal';
import type { OpenDocument } from '../../engine/library/rule-search';
import { readManifest } from './manifest';
import { readSource } from './store';

export function openDocument(folder: string, summary: SourceSummary): OpenDocument {
  const source = readSource(folder, summary.id);
  return { summary, sections: source.holds === 'document' ? source.sections : [] };
}

export function openDocumentById(folder: string, id: string): OpenDocument {
  const summary = readManifest(folder).sources.find((source) => source.id === id);
  if (!summary) throw new Refusal('That document is no longer in the library.');
  return openDocument(folder, summary);
}
