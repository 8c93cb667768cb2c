import { type ReactNode, useState } from 'react';
import { Form } from 'react-aria-components';
import { LIMITS, type Settings } from '../../engine/floor/entry';
import { defaultSettings, POLICIES } from '../../engine/floor/policy';
import { LEVEL_WORDS, SANCTION_WORDS } from '../../engine/floor/words';
import { GAME_TITLES } from '../../engine/scenario/titles';
import { CountField, optionsOf, record, useAction, useBook, useJudge } from '../records';
import { Button, Notice, Panel, Segmented, TextField, toast } from '../ui';

export function SettingsPanel(): ReactNode {
  const book = useBook();
  const stored = book.event.settings;
  const [changes, setChanges] = useState<Partial<Settings>>({});
  const game = changes.game ?? stored?.game ?? [...book.calls.values()].at(-1)?.details.game ?? 'riftbound';
  const settings = { ...(stored ?? { ...defaultSettings(game), name: '' }), ...changes };
  const change = (more: Partial<Settings>): void => setChanges({ ...changes, ...more });
  const isHead = useJudge().role === 'head';
  const { levels, upgrades, edition } = POLICIES[game];
  const paths = upgrades.filter((path) => path.levels.includes(settings.level));

  const saving = useAction(async () => {
    await record({ body: { type: 'event-set', settings: { ...settings, name: settings.name.trim() } } });
    setChanges({});
    toast('Event saved');
  });
  const count = (field: 'days' | 'rounds' | 'roundMinutes', label: string, max: number): ReactNode => (
    <CountField label={label} max={max} value={settings[field]} onChange={(value) => change({ [field]: value })} />
  );

  return (
    <Panel title={stored ? 'Set-up' : 'Set up this event'}>
      <Form
        className="stack"
        onSubmit={(submitted) => {
          submitted.preventDefault();
          void saving.run();
        }}
      >
        <TextField
          label="Event name"
          value={settings.name}
          onChange={(name) => change({ name })}
          description={stored ? undefined : 'Set it up on one laptop, then export it and import it on the others.'}
        />
        <div className="fields">
          <Segmented
            label="Game"
            options={optionsOf(GAME_TITLES)}
            value={game}
            onChange={(chosen) =>
              change({
                game: chosen,
                level: 'competitive',
                roundMinutes: POLICIES[chosen].round.minutes,
                thresholds: {},
              })
            }
          />
          <Segmented
            label="Level"
            options={optionsOf(LEVEL_WORDS, levels)}
            value={settings.level}
            onChange={(level) => change({ level })}
          />
        </div>
        <div className="fields">
          {count('days', 'Days', LIMITS.days)}
          {count('rounds', 'Rounds', LIMITS.rounds)}
          {count('roundMinutes', 'Minutes a round', LIMITS.minutes)}
        </div>
        <div>
          <h3>Upgrade thresholds</h3>
          <p className="muted small">
            {edition}.{' '}
            {paths.length === 0
              ? 'This level has no ladder of penalties.'
              : 'The head judge may change these for a later edition.'}
          </p>
        </div>
        {paths.map(({ id, name, section, from, to, within, threshold }) => (
          <div key={id} className="row">
            <p className="grow">
              {name}
              <span className="muted small event-path">
                {SANCTION_WORDS[from]} becomes {SANCTION_WORDS[to]}, counted by {within} · {section}
              </span>
            </p>
            <CountField
              label={name}
              hideLabel
              isDisabled={!isHead}
              max={99}
              value={settings.thresholds[id] ?? threshold}
              onChange={(value) => change({ thresholds: { ...settings.thresholds, [id]: value } })}
            />
          </div>
        ))}
        {saving.problem && <Notice tone="danger">{saving.problem}</Notice>}
        <div className="row">
          <Button
            type="submit"
            variant="primary"
            isDisabled={!settings.name.trim() || Object.keys(changes).length === 0}
          >
            Save event
          </Button>
        </div>
      </Form>
    </Panel>
  );
}
