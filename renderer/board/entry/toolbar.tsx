import { Keyboard, Redo2, Undo2 } from 'lucide-react';
import { type ComponentType, memo } from 'react';
import type { Draft } from '../../../engine/entry/draft';
import { IS_PHONE } from '../../device';
import { IconButton, useShortcut } from '../../ui';
import { Afterwards } from '../afterwards';
import { useBenchActions } from '../bench';
import { ExploreButtons } from '../explore/explore-buttons';
import { FileMenu } from '../file-menu';
import type { History } from '../use-history';
import { CommanderButton } from './commander-button';
import { EntryLine } from './entry-line';
import { focusEntryLine, isEmptyEntryLine } from './focus';
import { KeysDialog } from './keys-dialog';

export interface ToolbarProps extends Pick<History<Draft>, 'undo' | 'redo'> {
  readonly game: Draft['game'];
  readonly autoFocus?: boolean;
}

/** In a field that holds text, Ctrl+Z belongs to the text. */
function isOutsideText(focused: Element): boolean {
  return !focused.matches('input[type=text], input:not([type]), textarea') || isEmptyEntryLine(focused);
}

export const Toolbar: ComponentType<ToolbarProps> = memo(function Toolbar({
  undo,
  redo,
  game,
  autoFocus,
}: ToolbarProps) {
  const { show } = useBenchActions();
  const help = (): void => show(<KeysDialog />);
  useShortcut('Ctrl+Z', () => undo?.(), isOutsideText);
  useShortcut('Ctrl+Y', () => redo?.(), isOutsideText);
  useShortcut('Ctrl+Shift+Z', () => redo?.(), isOutsideText);
  useShortcut('/', focusEntryLine);
  useShortcut('?', help);

  return (
    <div className="row wrap bench-toolbar">
      <EntryLine autoFocus={autoFocus} onHelp={help} />
      {game === 'magic' && <CommanderButton />}
      <ExploreButtons />
      <IconButton icon={Undo2} label="Undo" isDisabled={!undo} onPress={undo} />
      <IconButton icon={Redo2} label="Redo" isDisabled={!redo} onPress={redo} />
      <IconButton icon={Keyboard} label="What to type, and the keys" onPress={help} />
      <Afterwards>{!IS_PHONE && <FileMenu />}</Afterwards>
    </div>
  );
});
