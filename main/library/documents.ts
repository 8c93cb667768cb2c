import type { SourceSummary } from '../../engine/library/catalogue';
import type { OpenDocument } from '../../engine/library/rule-search';
import { readSource } from './store';

export function openDocument(folder: string, summary: SourceSummary): OpenDocument {
  const source = readSource(folder, summary.id);
  return { summary, sections: source.holds === 'document' ? source.sections : [] };
}
