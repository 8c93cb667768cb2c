import { Argument, Command, CommanderError } from 'commander';
import { GAMES } from '../../engine/scenario/types';
import { version } from '../../package.json';
import { importCommand, libraryOption, ruleCommand } from './library';

const program = new Command('floorjudge')
  .description('Rules on Riftbound and Magic boards, and shows its work.')
  .version(version);

program
  .command('run')
  .description('rule on each scenario, and explain the answer')
  .argument('<files...>', 'scenario files, in YAML or JSON')
  .option('--json', 'print one result a line')
  .addOption(libraryOption())
  .action(async (files, options) => (await import('./run')).runFiles(files, options));

program
  .command('read')
  .description('show how a card is understood')
  .addArgument(new Argument('<game>').choices(GAMES))
  .argument('[name...]')
  .option('--all', 'every built-in and imported card')
  .option('--json', 'print one card a line')
  .addOption(libraryOption())
  .action(async (game, name, options) => (await import('./read')).showReadings(game, name.join(' '), options));

program
  .command('lint')
  .description("check a new card's text against the layers")
  .addArgument(new Argument('<game>').choices(GAMES))
  .option('--name <name>', 'its name, where its text uses it')
  .requiredOption('--type <type>', 'the type line')
  .requiredOption('--text <text>', 'the rules text')
  .option('--json', 'print one JSON object')
  .addOption(libraryOption())
  .action(async (game, options) => (await import('./lint')).lintCard(game, options));

program
  .command('decks')
  .description('check decklists against a format')
  .addArgument(new Argument('<game>').choices(GAMES))
  .argument('<files...>', 'text files, exports or zip archives')
  .requiredOption('--format <format>', 'such as standard, modern or commander')
  .option('--date <date>', "the event's, as 2026-11-07; today's if left out")
  .option('--json', 'print one list a line')
  .addOption(libraryOption())
  .action(async (game, files, options) => (await import('./decks')).checkFiles(game, files, options));

program.addCommand(importCommand()).addCommand(ruleCommand());

// A reader that stops early, such as `head`, is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 2));

try {
  for (const command of [program, ...program.commands]) command.exitOverride();
  await program.parseAsync();
} catch (error) {
  // Commander has printed its own message. Exit 1 is kept for an expectation that was not met.
  if (!(error instanceof CommanderError)) console.error(error instanceof Error ? error.message : error);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
}
