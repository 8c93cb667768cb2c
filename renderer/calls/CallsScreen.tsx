import './calls.css';
import type { ReactNode } from 'react';
import { Redirect, useRoute } from 'wouter';
import { useBook, useDraft } from '../records';
import { CallEditor } from './CallEditor';
import { CallList } from './CallList';
import { SavedCall } from './SavedCall';

export function CallsScreen(): ReactNode {
  const [, params] = useRoute('/calls/:id');
  const draft = useDraft(params?.id);
  const call = useBook().calls.get(params?.id ?? '');
  if (draft && draft.purpose !== 'decide') return <CallEditor key={draft.id} draft={draft} />;
  if (call) return <SavedCall key={call.id} call={call} />;
  return params ? <Redirect to="/calls" replace /> : <CallList />;
}
