import type { GameName } from '../../../engine/scenario/types';

export interface ExampleLine {
  readonly line: string;
  readonly means: string;
}

export const PLACEHOLDERS: Readonly<Record<GameName, string>> = {
  riftbound: 'A card, a step or a question:  b poro at bf1  ·  a attacks bf1 with yi  ·  who scores?',
  magic: 'A card, a step or a question:  a goyf  ·  b bolts goyf  ·  does it die?',
};

/** The lines that the help shows. In order, each makes sense after those above it. */
export const LINES: Readonly<Record<GameName, readonly ExampleLine[]>> = {
  riftbound: [
    { line: 'a mystic poro left', means: 'A card on the board' },
    { line: 'b plays eclipse on poro', means: 'A play; a spell needs no verb' },
    { line: 'a discipline on poro in response', means: 'A response' },
    { line: 'does poro die?', means: 'Also: how big is it? does it trigger? who scores?' },
    { line: 'can b play eclipse on poro?', means: 'Any step, after “can”; also: what does eclipse cost?' },
    { line: 'b skulker right exhausted 1 damage', means: 'Statuses and damage' },
    { line: 'b 2 sergeant in trash', means: 'Copies, and other zones' },
    { line: 'a 3 might unit with tank', means: 'A stand-in' },
    { line: 'b gear "[E]: Draw 1."', means: 'A card by its text' },
    { line: 'b uses gear', means: 'An activated ability' },
    { line: 'a "Stun a unit." on skulker', means: 'Suppose something did this' },
    { line: 'a attacks bf2 with 3 might unit', means: 'Also: moves, conquers, holds, passes' },
    { line: 'combat right', means: 'Close the showdown and fight' },
    { line: 'assign 3 to skulker', means: 'Combat damage, as it was assigned' },
    { line: '2 damage to poro', means: 'Also: kill, bounce, ready, buff, attach' },
    { line: 'miss poro', means: 'Its trigger was missed in the last step' },
    { line: 'a draws 2', means: 'Also: discards, channels, banishes, recalls' },
    { line: 'b 7 points', means: 'Also: xp, 3 fury runes, b’s turn, b controls bf1, 2v2' },
    { line: 'end turn', means: 'Also: resolve, resolve all' },
  ],
  magic: [
    { line: 'a grizzly bears tapped', means: 'A card on the battlefield' },
    { line: 'a cobbled wings on bears', means: 'An attachment' },
    { line: 'b casts humility', means: 'A cast; an instant or sorcery needs no verb' },
    { line: 'a artificial evo on bears in response', means: 'A response' },
    { line: 'how big is bears?', means: 'Also: does it die? how many times does it trigger?' },
    { line: 'can b bolt bears?', means: 'Any step, after “can”; also: what does bolt cost?' },
    { line: 'a hill giant 2 +1/+1 counters', means: 'Counters, statuses and damage' },
    { line: 'b 2 forest in graveyard', means: 'Copies, and other zones' },
    { line: 'b 2/2 creature with flying', means: 'A stand-in' },
    { line: 'b enchantment "Creatures get +1/+1."', means: 'A card by its text' },
    { line: 'a equips wings on giant', means: 'An activated ability' },
    { line: 'b "Tap target creature." on bears', means: 'Suppose something did this' },
    { line: 'a attacks with giant', means: 'An attack' },
    { line: '2/2 blocks giant', means: 'Combat stays open for tricks' },
    { line: 'combat damage', means: 'Also: assign 2 to 2/2, first strike damage' },
    { line: '2 damage to bears', means: 'Also: destroy, bounce, tap, attach' },
    { line: 'miss giant', means: 'Its trigger was missed in the last step' },
    { line: 'a draws 2', means: 'Also: discards, sacs, exiles, gains 3 life, creates a clue' },
    { line: 'b 3 life', means: 'Also: b’s turn, b 9 poison, b is the monarch' },
    { line: 'end turn', means: 'Also: upkeep, end step, resolve, resolve all' },
  ],
};
