import { Copy, Ellipsis, FolderOpen, Save } from 'lucide-react';
import type { ReactNode } from 'react';
import { isEmpty } from '../../engine/entry/draft';
import { VOCABULARY } from '../../engine/entry/vocabulary';
import { explain } from '../../engine/scenario/explain';
import type { Scenario } from '../../engine/scenario/types';
import type { ScenarioFile } from '../../main/engine/channels';
import { ask } from '../bridge';
import { Button, Dialog, IconButton, Menu, Notice, toast, toastError } from '../ui';
import { useBench } from './bench';

export function FileMenu(): ReactNode {
  const { draft, result, isEditable, edit, show } = useBench();

  const use = ({ expect: _, ...scenario }: Scenario): void => {
    edit(() => scenario);
    show(null);
  };
  const open = async (): Promise<void> => {
    const file = await ask('scenario.open');
    if (!file) return;
    const [only, ...others] = file.scenarios;
    if (only?.game === draft.game && others.length + file.faults.length === 0) use(only);
    else show(<ScenarioPicker file={file} onPick={use} />);
  };
  const save = async (): Promise<void> => {
    const name = await ask('scenario.save', draft);
    if (name) toast(`Saved ${name}`);
  };
  const copy = async (): Promise<void> => {
    if (result) await navigator.clipboard.writeText(explain(result));
    toast('The explanation is on the clipboard');
  };

  const actions = [
    { label: 'Copy the explanation', icon: Copy, isDisabled: !result, onAction: () => copy().catch(toastError) },
    {
      label: 'Save the scenario as a file…',
      icon: Save,
      isDisabled: isEmpty(draft),
      onAction: () => save().catch(toastError),
    },
    {
      label: 'Open a scenario file…',
      icon: FolderOpen,
      isDisabled: !isEditable,
      onAction: () => open().catch(toastError),
    },
  ];
  return (
    <Menu actions={actions}>
      <IconButton icon={Ellipsis} label="Copy, save or open" />
    </Menu>
  );
}

interface PickerProps {
  readonly file: ScenarioFile;
  readonly onPick: (scenario: Scenario) => void;
}

function ScenarioPicker({ file: { name, scenarios, faults }, onPick }: PickerProps): ReactNode {
  const { draft, show } = useBench();
  const foreign = scenarios.find(({ game }) => game !== draft.game);
  return (
    <Dialog title={name} onClose={() => show(null)}>
      {faults.length > 0 && (
        <Notice tone="danger">
          {[...new Set(faults)].map((fault) => (
            <p key={fault}>{fault}</p>
          ))}
        </Notice>
      )}
      {foreign && (
        <Notice tone="warning">
          This is a {VOCABULARY[draft.game].title} call, so it cannot open a {VOCABULARY[foreign.game].title} scenario.
        </Notice>
      )}
      <div className="scenario-list">
        {scenarios.map((scenario, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a file's scenarios have no other identity
          <Button key={index} isDisabled={scenario.game !== draft.game} onPress={() => onPick(scenario)}>
            {scenario.title || `Scenario ${index + 1}`}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
