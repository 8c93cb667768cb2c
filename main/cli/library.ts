import { Argument, Command, Option } from 'commander';
import { GAMES } from '../../engine/scenario/types';
import { defaultLibraryFolder } from '../library/shelves';

// Each action is loaded when it runs, so that the other commands start without the parsers and the index.

export function libraryOption(): Option {
  return new Option('--library <dir>', 'the library folder').default(defaultLibraryFolder(), "the app's own");
}

export function importCommand(): Command {
  return new Command('import')
    .description('add cards, errata, rulings, rules or a pack to the library')
    .argument('<files...>', 'each is recognised by its content')
    .addOption(libraryOption())
    .action(async (files, options) => (await import('./import')).importFiles(files, options));
}

export function ruleCommand(): Command {
  return new Command('rule')
    .description('show a rule by its number, or search the rules and policy')
    .addArgument(new Argument('<game>').choices(GAMES))
    .argument('<number-or-words...>')
    .option('--json', 'print one JSON object a line, best first')
    .addOption(libraryOption())
    .action(async (game, words, options) => (await import('./rule')).showRules(game, words.join(' '), options));
}
