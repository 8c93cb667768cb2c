import type { ReactNode } from 'react';
import type { Draft } from '../../../engine/entry/draft';
import { VOCABULARY } from '../../../engine/entry/vocabulary';
import { COLORS } from '../../../engine/magic/printed';
import type { GameName } from '../../../engine/scenario/types';
import { useBench } from '../bench';
import { type Field, plain, type Values } from './field';
import { FormDialog } from './form-dialog';
import { ObjectDialog } from './object-dialog';
import { StepDialog } from './step-dialog';

const FIELDS: Readonly<Record<GameName, readonly Field[]>> = {
  riftbound: [
    { key: 'type', label: 'Type', type: 'one', options: plain(VOCABULARY.riftbound.cardTypes), isRequired: true },
    { key: 'text', label: 'Rules text', type: 'paragraph' },
    { key: 'might', label: 'Might', type: 'number' },
    { key: 'tags', label: 'Tags', type: 'words' },
    { key: 'energy', label: 'Energy cost', type: 'number' },
    { key: 'power', label: 'Power cost', type: 'number' },
    { key: 'domains', label: 'Domains', type: 'words' },
    { key: 'mightBonus', label: 'Equipment’s Might bonus', type: 'number' },
    { key: 'effectText', label: 'Equipment’s effect text', type: 'paragraph' },
  ],
  magic: [
    { key: 'type', label: 'Type line', type: 'text', isRequired: true },
    { key: 'text', label: 'Rules text', type: 'paragraph' },
    { key: 'power', label: 'Power', type: 'text' },
    { key: 'toughness', label: 'Toughness', type: 'text' },
    { key: 'cost', label: 'Mana cost, as {2}{G}', type: 'text' },
    { key: 'loyalty', label: 'Loyalty', type: 'text' },
    { key: 'colors', label: 'Colours, if not those of its cost', type: 'several', options: plain(COLORS) },
  ],
};

/** Defines a card that the library lacks, and goes on to place or play it. With `name`, edits one. */
export function TypedCardDialog({ name }: { readonly name?: string }): ReactNode {
  const { draft } = useBench();
  const naming: Field[] = name ? [] : [{ key: 'name', label: 'Name', type: 'text', isRequired: true }];
  const apply = (before: Draft, { name, ...card }: Values): unknown => ({
    ...before,
    cards: { ...before.cards, [String(name)]: card },
  });
  const use = ({ name, type }: Values): ReactNode =>
    /spell|instant|sorcery/i.test(String(type)) ? (
      <StepDialog verb="play" start={{ play: name }} />
    ) : (
      <ObjectDialog card={String(name)} />
    );
  return (
    <FormDialog
      title={name ?? 'A card by its text'}
      submitLabel={name ? 'Change' : 'Next'}
      start={{ name, ...draft.cards?.[name ?? ''] }}
      fields={() => [...naming, ...FIELDS[draft.game]]}
      apply={apply}
      next={name ? undefined : use}
    />
  );
}
