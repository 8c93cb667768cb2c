import './calls.css';
import type { ReactNode } from 'react';
import { Redirect, useRoute } from 'wouter';
import { deferred } from '../deferred';
import { Opening, useBook, useDraft, useIsOpening } from '../records';
import { CallEditor } from './call-editor';
import { CallList } from './call-list';

const SavedCall = deferred(async () => (await import('./saved-call')).SavedCall);

export function CallsScreen(): ReactNode {
  const [, params] = useRoute('/calls/:id');
  const draft = useDraft(params?.id);
  const call = useBook().calls.get(params?.id ?? '');
  const isOpening = useIsOpening();
  if (isOpening && params && draft?.purpose !== 'rule') return <Opening />;
  if (draft && draft.purpose !== 'decide') return <CallEditor key={draft.id} draft={draft} />;
  if (call) return <SavedCall key={call.id} call={call} />;
  return params ? <Redirect to="/calls" replace /> : <CallList />;
}
