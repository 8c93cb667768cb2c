import { NICKNAMES } from './nicknames';

/** Much played Magic cards, which a part of a name finds first. A card file's own ranking adds to these. */
const STAPLE_NAMES: readonly string[] = `
  Abrade | Abrupt Decay | Abhorrent Oculus | Ad Nauseam | Aether Gust | Aetherflux Reservoir |
  Agatha's Soul Cauldron | Ajani, Nacatl Pariah | Allosaurus Shepherd | Amalia Benavides Aguirre | Amped Raptor |
  Amulet of Vigor | Ancient Stirrings | Ancient Tomb | Angel's Grace | Anger of the Gods | Animate Dead |
  Anointed Procession | Arcane Denial | Arcane Signet | Archon of Cruelty | Arclight Phoenix | Arid Mesa |
  Ashiok, Dream Render | Ashnod's Altar | Assassin's Trophy | Atraxa, Grand Unifier | Atraxa, Praetors' Voice |
  Avacyn, Angel of Hope | Aven Mindcensor | Back to Basics | Badgermole Cub | Baleful Strix | Baneslayer Angel |
  Banishing Light | Basilisk Collar | Batterskull | Beast Within | Bitter Triumph | Bitterblossom | Black Lotus |
  Blasphemous Act | Blightsteel Colossus | Blood Artist | Blood Crypt | Bloodghast | Bloodstained Mire |
  Bloodtithe Harvester | Bojuka Bog | Bolas's Citadel | Bonecrusher Giant | Bonesplitter | Boros Charm |
  Boros Reckoner | Boseiju, Who Endures | Brainstorm | Brazen Borrower | Breeding Pool | Burst Lightning |
  Cabal Therapy | Cavern of Souls | Celestial Colonnade | Chain Lightning | Champion of the Parish |
  Chandra, Torch of Defiance | Chaos Warp | Chord of Calling | Chrome Mox | City of Brass | Cloudshift |
  Collector Ouphe | Colossal Dreadmaw | Command Tower | Consider | Consign to Memory | Containment Priest |
  Control Magic | Cori-Steel Cutter | Council's Judgment | Counterbalance | Cranial Plating | Crashing Footfalls |
  Crop Rotation | Crucible of Worlds | Cryptic Command | Cultivate | Cursed Totem | Cut Down | Damping Sphere |
  Dark Depths | Darksteel Citadel | Darksteel Colossus | Dauthi Voidwalker | Day of Judgment | Death's Shadow |
  Deep-Cavern Bat | Deflecting Palm | Deflecting Swat | Delighted Halfling | Devoted Druid | Diabolic Edict |
  Dig Through Time | Disdainful Stroke | Dockside Extortionist | Doom Blade | Doorkeeper Thrull | Doubling Season |
  Dovin's Veto | Drannith Magistrate | Dress Down | Drown in the Loch | Dryad Arbor | Dryad of the Ilysian Grove |
  Edgar Markov | Eidolon of the Great Revel | Elesh Norn, Grand Cenobite | Elesh Norn, Mother of Machines |
  Elvish Archdruid | Elvish Mystic | Embercleave | Emrakul, the Aeons Torn | Emrakul, the Promised End |
  Emry, Lurker of the Loch | Enduring Curiosity | Enlightened Tutor | Ensnaring Bridge | Esika's Chariot |
  Esper Sentinel | Essence Scatter | Eternal Witness | Ethersworn Canonist | Evolving Wilds | Expedition Map |
  Expressive Iteration | Fabled Passage | Faerie Mastermind | Faithless Looting | Farewell | Feign Death |
  Field of Ruin | Fiend Hunter | Fierce Guardianship | Flickerwisp | Flooded Strand | Flusterstorm |
  Furnace of Rath | Gaddock Teeg | Gaea's Cradle | Galvanic Blast | Galvanic Discharge | Geist of Saint Traft |
  Gemstone Caverns | Get Lost | Ghost Quarter | Ghostly Prison | Gideon, Ally of Zendikar | Gitaxian Probe |
  Giver of Runes | Glorious Anthem | Go for the Throat | Goblin Bombardment | Goblin Chainwhirler |
  Goblin Electromancer | Goblin Lackey | Goblin Rabblemaster | Godless Shrine | Goryo's Vengeance | Grand Abolisher |
  Grapeshot | Grave Pact | Grave Titan | Gravecrawler | Grim Lavamancer | Grist, the Hunger Tide | Guide of Souls |
  Gurmag Angler | Hallowed Fountain | Hangarback Walker | Harbinger of the Seas | Hardened Scales | Haywire Mite |
  Heartfire Hero | Heliod, Sun-Crowned | Hero's Downfall | Heroic Intervention | Hexdrinker | Hill Giant |
  Hogaak, Arisen Necropolis | Hullbreacher | Hushbringer | Hydroblast | Ignoble Hierarch | Impact Tremors |
  Inkmoth Nexus | Inferno Titan | Into the Flood Maw | Isochron Scepter | Journey to Nowhere |
  Kaito, Bane of Nightmares | Kalitas, Traitor of Ghet | Karakas | Karn Liberated | Kiki-Jiki, Mirror Breaker |
  Kitchen Finks | Knight of the Reliquary | Kolaghan's Command | Korvold, Fae-Cursed King | Kozilek's Command |
  Krenko, Mob Boss | Kroxa, Titan of Death's Hunger | Laboratory Maniac | Lava Dart | Lava Spike | Ledger Shredder |
  Leonin Arbiter | Leovold, Emissary of Trest | Leyline Binding | Leyline of Sanctity | Leyline of the Guildpact |
  Leyline of the Void | Life from the Loam | Lightning Strike | Lingering Souls | Living End | Lord of Atlantis |
  Lotus Cobra | Lotus Petal | Lurrus of the Dream-Den | Maelstrom Pulse | Magus of the Moon | Mana Crypt |
  Mana Drain | Mana Leak | Mana Tithe | Mana Vault | Manamorphose | March of Otherworldly Light | Marsh Flats |
  Mayhem Devil | Maze of Ith | Meddling Mage | Memory Lapse | Mental Misstep | Mind Control | Mindbreak Trap |
  Mishra's Bauble | Mishra's Factory | Misty Rainforest | Monastery Mentor | Monastery Swiftspear | Monstrous Rage |
  Mox Amber | Mox Diamond | Mox Opal | Muldrotha, the Gravetide | Mulldrifter | Mutagenic Growth | Mutavault |
  Mycosynth Lattice | Mystic Remora | Mystical Dispute | Mystical Tutor | Nadu, Winged Wisdom |
  Narset, Parter of Veils | Necropotence | Nethergoyf | Nevinyrral's Disk | Nihil Spellbomb |
  Nissa, Who Shakes the World | Niv-Mizzet, Parun | No More Lies | Noble Hierarch | Not Dead After All |
  Notion Thief | Nowhere to Run | Null Rod | Nykthos, Shrine to Nyx | Ocelot Pride | Oko, Thief of Crowns |
  Omnath, Locus of Creation | Opposition Agent | Ornithopter | Orim's Chant | Otawara, Soaring City |
  Overgrown Tomb | Overlord of the Balemurk | Pacifism | Pact of Negation | Painter's Servant | Panharmonicon |
  Parallel Lives | Phantasmal Image | Phelia, Exuberant Shepherd | Phlage, Titan of Fire's Fury | Phyrexian Arena |
  Phyrexian Crusader | Phyrexian Dreadnought | Phyrexian Metamorph | Phyrexian Obliterator | Phyrexian Revoker |
  Platinum Angel | Polluted Delta | Portable Hole | Prismatic Ending | Progenitus | Propaganda | Psychic Frog |
  Puresteel Paladin | Purphoros, God of the Forge | Pyroblast | Pyroclasm | Quantum Riddler | Questing Beast |
  Rampant Growth | Rancor | Ranger-Captain of Eos | Reanimate | Reflector Mage | Relic of Progenitus |
  Reliquary Tower | Remand | Restoration Angel | Rhystic Study | Rift Bolt | Rule of Law | Sacred Foundry |
  Sanctifier en-Vec | Scalding Tarn | Scapeshift | Scavenging Ooze | Scion of Draco | Screaming Nemesis |
  Scute Swarm | Searing Blaze | Seasoned Pyromancer | Seedborn Muse | Selfless Spirit | Serra Angel | Serum Visions |
  Shadowspear | Shardless Agent | Shark Typhoon | Sheoldred's Edict | Shivan Dragon | Show and Tell | Siege Rhino |
  Sigarda's Aid | Skyclave Apparition | Slickshot Show-Off | Slippery Bogle | Smothering Tithe | Sneak Attack |
  Snuff Out | Sol Ring | Soul Warden | Soul-Guide Lantern | Spell Pierce | Spell Queller | Spell Snare | Spellskite |
  Spellstutter Sprite | Sphere of Resistance | Splinter Twin | Spreading Seas | Static Prison | Steam Vents |
  Stock Up | Stomping Ground | Stony Silence | Stormchaser's Talent | Stubborn Denial | Sun Titan | Sunfall |
  Supreme Verdict | Surgical Extraction | Swan Song | Sword of Feast and Famine | Sylvan Library |
  Tamiyo, Inquisitive Student | Teferi, Hero of Dominaria | Teferi's Protection | Temple Garden |
  Temporary Lockdown | Territorial Kavu | Teysa Karlov | The Meathook Massacre | The Tabernacle at Pendrell Vale |
  The Wandering Emperor | Thespian's Stage | Thorn of Amethyst | Thragtusk | Thraben Inspector | Through the Breach |
  Tidehollow Sculler | Tireless Tracker | Tishana's Tidebinder | Tolarian Terror | Torbran, Thane of Red Fell |
  Torch the Tower | Tormod's Crypt | Torpor Orb | Toxic Deluge | Treasure Cruise | Trinisphere | Turn to Frog |
  Typhoid Rats | Ugin, the Spirit Dragon | Ulamog, the Ceaseless Hunger | Underworld Breach | Unholy Heat |
  Uro, Titan of Nature's Wrath | Urza, Lord High Artificer | Utopia Sprawl | Valakut, the Molten Pinnacle |
  Vampire Nighthawk | Vampiric Tutor | Vapor Snag | Veil of Summer | Vein Ripper | Verdant Catacombs |
  Vexing Bauble | Vines of Vastwood | Viscera Seer | Vivi Ornitier | Voice of Resurgence | Voice of Victory |
  Vorinclex, Monstrous Raider | Wall of Omens | Wasteland | Watery Grave | Wheel of Fortune | White Knight |
  Wild Nacatl | Windswept Heath | Winter Orb | Wooded Foothills | Wrath of the Skies | Wurmcoil Engine |
  Yavimaya, Cradle of Growth | Yawgmoth, Thran Physician | Yorion, Sky Nomad | Yuriko, the Tiger's Shadow |
  Zulaport Cutthroat |
  Badlands | Bayou | Plateau | Savannah | Scrubland | Taiga | Tropical Island | Tundra | Underground Sea |
  Volcanic Island | Tendrils of Agony | Empty the Warrens | Cabal Ritual | Infernal Tutor | Goblin Charbelcher |
  Kappa Cannoneer | Thought Monitor | Tamiyo's Safekeeping | Snakeskin Veil | Kaervek, the Spiteful | Myr Enforcer |
  Kor Skyfisher | Glint Hawk | Ichor Wellspring | Deadly Dispute | Writhing Chrysalis | Krark-Clan Shaman |
  Fiery Temper | Sneaky Snacker | Guardian of the Guildpact | Prismatic Strands | Cast Down | Chainer's Edict |
  Crypt Rats | Armadillo Cloak | Ethereal Armor | Gladecover Scout | Priest of Titania | Timberwatch Elf |
  Emberheart Challenger | Manifold Mouse | Mosswood Dreadknight | Caustic Bronco | Preacher of the Schism |
  Archfiend of the Dross | Unholy Annex | Greasefang, Okiba Boss | Parhelion II | Lotus Field | Cauldron Familiar |
  Witch's Oven | Three Steps Ahead | Floodpits Drowner | Spyglass Siren | Overlord of the Hauntwoods |
  Sheltered by Ghosts | Turn Inside Out | Ouroboroid | Mossborn Hydra | Authority of the Consuls | Ghost Vacuum |
  Pestilence | Glissa Sunslayer | Shock | Opt | Duress | Negate | Fury | Grief | Daze | Ponder | Endurance |
  Solitude | Subtlety | Fireblast | Kessig Flamebreather | Guttersnipe | Thermo-Alchemist | Murmuring Mystic |
  Urza's Tower | Urza's Mine | Urza's Power Plant | Dismember | Dispel | Fog | Murder | Remand | Shatter | Stifle | Terminate
`
  .split('|')
  .map((name) => name.trim());

export const MUCH_PLAYED: ReadonlySet<string> = new Set([...STAPLE_NAMES, ...Object.values(NICKNAMES)]);

/** Much played Riftbound cards. They are listed first, and the judge is still asked which was meant. */
export const RIFTBOUND_STAPLES: ReadonlySet<string> = new Set(
  `
  Azir, Sovereign | Back Off | Blood Rush | Darius, Trifarian | Defiant Dance | Evelynn, Entrancing | Ezreal, Prodigy |
  Falling Star | Ferrous Forerunner | Fiora, Victorious | Fizz, Trickster | Guardian Angel | Hextech Ray | Hidden Blade |
  Irelia, Fervent | Kai'Sa, Survivor | Kha'Zix, Mutating Horror | Lecturing Yordle | Long Sword | Mystic Poro |
  Noxus Hopeful | Pit Rookie | Plundering Poro | Pouty Poro | Ravenbloom Student | Rek'Sai, Breacher | Ruin Runner |
  Scuttle Crab | Sett, Brawler | Smoke Screen | Stalwart Poro | Thousand-Tailed Watcher | Traveling Merchant |
  Vex, Apathetic | Vi, Peacekeeper | Void Seeker | Watchful Sentry | Yasuo, Remorseful | Zhonya's Hourglass
`
    .split('|')
    .map((name) => name.trim()),
);
