import { once } from 'node:events';
import { AxeBuilder } from '@axe-core/playwright';
import type { ElectronApplication, Page } from 'playwright';
import { type LaunchOptions, launchElectron } from './launch';

/** One judge's laptop: a data folder, and the app running on it. */
export class App {
  electron!: ElectronApplication;
  /** A new page after each start, so do not keep it across a restart. */
  page!: Page;
  /** Uncaught errors and content security violations. A test fails unless this ends empty. */
  readonly errors: string[] = [];
  private isRunning = false;

  constructor(
    readonly dataDir: string,
    private readonly options: LaunchOptions = {},
  ) {}

  async start(): Promise<Page> {
    this.electron = await launchElectron(this.dataDir, this.options);
    this.isRunning = true;
    this.page = await this.electron.firstWindow({ timeout: 90_000 });
    this.page.setDefaultTimeout(30_000);
    this.page.on('pageerror', (error) => this.errors.push(error.message));
    this.page.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) this.errors.push(message.text());
    });
    await this.page.getByRole('navigation', { name: 'Sections' }).waitFor({ timeout: 90_000 });
    return this.page;
  }

  async quit(): Promise<void> {
    if (this.isRunning) await this.electron.close();
    this.isRunning = false;
  }

  /** As a flat battery would. */
  async kill(): Promise<void> {
    const exited = once(this.electron.process(), 'exit');
    process.kill(await this.electron.evaluate(() => process.pid), 'SIGKILL');
    await exited;
    this.isRunning = false;
  }

  async restart(): Promise<Page> {
    await this.quit();
    return this.start();
  }

  async goTo(
    section: 'Calls' | 'Appeals' | 'Players' | 'Rules & cards' | 'Reports' | 'Event' | 'Round',
  ): Promise<void> {
    await this.page.getByRole('navigation', { name: 'Sections' }).getByRole('link', { name: section }).click();
  }

  /** Makes the system's save dialog answer with this file from now on; null cancels it. */
  async willSaveTo(file: string | null): Promise<void> {
    await this.electron.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: filePath === null, filePath: filePath ?? '' });
    }, file);
  }

  /** Makes the system's open dialog answer with these files from now on; none cancels it. */
  async willOpen(...files: string[]): Promise<void> {
    await this.electron.evaluate(({ dialog }, filePaths) => {
      dialog.showOpenDialog = async () => ({ canceled: filePaths.length === 0, filePaths });
    }, files);
  }

  accessibilityFaults(): Promise<string[]> {
    return accessibilityFaults(this.page);
  }
}

/** What axe finds serious or critical on the screen as it is, in both themes: a line for each element. */
export async function accessibilityFaults(page: Page): Promise<string[]> {
  // Electron cannot open the blank page that axe's default mode needs.
  const axe = (): AxeBuilder => new AxeBuilder({ page }).setLegacyMode();
  const switchTheme = (): Promise<void> =>
    page.evaluate(() => {
      const { dataset } = document.documentElement;
      dataset.theme = dataset.theme === 'dark' ? 'light' : 'dark';
    });
  const inThisTheme = await axe().analyze();
  await switchTheme();
  // A theme changes colours alone.
  const inTheOther = await axe().withTags('cat.color').disableRules('color-contrast-enhanced').analyze();
  await switchTheme();
  return [...inThisTheme.violations, ...inTheOther.violations]
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 200)} ${failureSummary}`),
    );
}
