import { type BuiltInCard, plain, summed, unit } from '../language/card-builders';

/** Units with no text but keywords. */
export const KEYWORD_UNITS: readonly BuiltInCard[] = [
  unit(
    'Daring Poro',
    { energy: 2, might: 2, domains: ['Order'], tags: ['Poro'], wording: '8c285a007cf3' },
    summed('Assault'),
  ),
  unit(
    'Laurent Duelist',
    { energy: 4, might: 3, domains: ['Order'], tags: ['Demacia'], wording: '2c62031bf712' },
    summed('Assault', 2),
  ),
  unit(
    'Legion Rearguard',
    { energy: 2, might: 2, domains: ['Fury'], tags: ['Trifarian', 'Noxus'], wording: '0ffd164587b5' },
    plain('Accelerate'),
  ),
  unit('Mega-Mech', { energy: 7, might: 8, domains: ['Mind'], tags: ['Mech', 'Bandle City'], wording: 'e3b0c44298fc' }),
  unit('Mountain Drake', { energy: 9, might: 10, domains: ['Body'], tags: ['Dragon'], wording: 'e3b0c44298fc' }),
  unit(
    'Mystic Poro',
    { energy: 2, might: 2, domains: ['Chaos'], tags: ['Poro'], wording: '1274d7acbe2f' },
    plain('Vision'),
  ),
  unit(
    'Petty Officer',
    { energy: 5, might: 5, domains: ['Order'], tags: ['Pirate', 'Bilgewater'], wording: '8c285a007cf3' },
    summed('Assault'),
  ),
  unit('Playful Phantom', {
    energy: 5,
    might: 5,
    domains: ['Calm'],
    tags: ['Spirit', 'Shadow Isles'],
    wording: 'e3b0c44298fc',
  }),
  unit(
    'Pouty Poro',
    { energy: 2, might: 2, domains: ['Fury'], tags: ['Poro'], wording: 'e8a65a024268' },
    summed('Deflect'),
  ),
  unit('Shipyard Skulker', {
    energy: 3,
    might: 3,
    domains: ['Chaos'],
    tags: ['Pirate', 'Bilgewater'],
    wording: 'e3b0c44298fc',
  }),
  unit(
    'Stalwart Poro',
    { energy: 2, might: 2, domains: ['Calm'], tags: ['Poro'], wording: '64392c35eade' },
    summed('Shield'),
  ),
  unit(
    'Towering Combatant',
    { energy: 4, might: 3, domains: ['Body'], tags: ['Shurima'], wording: '03844b7e7bf1' },
    summed('Shield', 2),
    plain('Tank'),
  ),
  unit('Vanguard Sergeant', {
    energy: 4,
    might: 4,
    domains: ['Order'],
    tags: ['Elite', 'Demacia'],
    wording: 'e3b0c44298fc',
  }),
];
