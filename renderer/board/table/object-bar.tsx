import { GitBranch, Pencil, Trash2, Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import { capitalised } from '../../../engine/core/describer/english';
import { battlefieldsOf, type Step } from '../../../engine/entry/draft';
import { applyEdit } from '../../../engine/entry/edit';
import { withoutObject } from '../../../engine/entry/removal';
import type { Member } from '../../../engine/entry/roster';
import { VOCABULARY } from '../../../engine/entry/vocabulary';
import { Button, IconButton, Menu } from '../../ui';
import { useBench } from '../bench';
import { WhatIf } from '../explore/what-if';
import { BattlefieldDialog } from '../forms/battlefield-dialog';
import { ObjectDialog } from '../forms/object-dialog';
import { StepDialog } from '../forms/step-dialog';

/** What can be done to the selected object by mouse or touch. */
export function ObjectBar({ member }: { readonly member: Member }): ReactNode {
  const { draft, edit, show } = useBench();
  const { id, label, zone } = member;
  const by = member.controller ?? undefined;
  const vocabulary = VOCABULARY[draft.game];
  const placed = draft.board?.find((object) => object.id === id);
  const add = (step: Step) => () => edit((before) => applyEdit(before, { kind: 'step', step }));

  const inPlay = [
    { label: 'Activate…', onAction: () => show(<StepDialog verb="activate" start={{ activate: id, by }} />) },
    { label: 'Deal damage to it…', onAction: () => show(<StepDialog verb="damage" start={{ to: id }} />) },
    ...vocabulary.statuses.flatMap(({ flag, verbs = [] }) =>
      verbs.flatMap((verb, index) =>
        verb ? { label: capitalised(verb), onAction: add({ set: id, [flag]: index === 0 }) } : [],
      ),
    ),
    { label: vocabulary.kill, onAction: add({ kill: [id] }) },
    { label: 'Return to hand', onAction: add({ leave: id }) },
  ];
  const onBattlefield = inPlay.slice(0, 1);
  const outOfPlay = [{ label: 'Play it from there', onAction: add({ play: id, by }) }];

  return (
    <div className="object-bar row">
      <strong className="grow small">{capitalised(label)}</strong>
      <Menu actions={member.isBattlefield ? onBattlefield : zone === vocabulary.zones[0] ? inPlay : outOfPlay}>
        <Button size="small" variant="quiet" icon={Zap}>
          Then…
        </Button>
      </Menu>
      {battlefieldsOf(draft).some((battlefield) => battlefield.id === id) && (
        <IconButton
          icon={Pencil}
          size="small"
          label={`Edit ${label}`}
          onPress={() => show(<BattlefieldDialog id={id} />)}
        />
      )}
      {placed && (
        <>
          <IconButton
            icon={GitBranch}
            size="small"
            label={`What if there were no ${label}?`}
            onPress={() => show(<WhatIf start={withoutObject(draft, id)} />)}
          />
          <IconButton
            icon={Pencil}
            size="small"
            label={`Edit ${label}`}
            onPress={() => show(<ObjectDialog object={placed} />)}
          />
          <IconButton
            icon={Trash2}
            size="small"
            label={`Remove ${label}`}
            onPress={() => edit((before) => withoutObject(before, id))}
          />
        </>
      )}
    </div>
  );
}
