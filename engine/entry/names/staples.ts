import { NICKNAMES } from './nicknames';

/** Much played Magic cards, which a part of a name finds first. A card file's own ranking adds to these. */
const STAPLE_NAMES: readonly string[] = `
  Abandon Attachments | Abandoned Air Temple | Abhorrent Oculus | Abrade | Abrupt Decay | Academic Dispute |
  Accumulate Wisdom | Ad Nauseam | Aether Gust | Aetherflux Reservoir | Agatha's Soul Cauldron | Agony Warp |
  Ajani, Nacatl Pariah | Allosaurus Shepherd | Amalia Benavides Aguirre | Amped Raptor | Amulet of Vigor |
  Ancestral Anger | Ancient Grudge | Ancient Stirrings | Ancient Tomb | Ancient Vendetta | Angel's Grace |
  Anger of the Gods | Animate Dead | Annul | Anointed Peacekeeper | Anointed Procession | Arbor Elf | Arcane Denial |
  Arcane Signet | Archaeomancer | Archfiend of the Dross | Archon of Cruelty | Archon of Emeria | Arclight Phoenix |
  Ardyn, the Usurper | Arena of Glory | Arid Mesa | Armadillo Cloak | Arms of Hadar | Ashiok, Dream Render |
  Ashnod's Altar | Assassin's Trophy | Atraxa, Grand Unifier | Atraxa, Praetors' Voice | Augur of Bolas |
  Authority of the Consuls | Avacyn, Angel of Hope | Aven Mindcensor | Avengers Disassembled | Avenging Hunter |
  Ba Sing Se | Back to Basics | Badgermole Cub | Badlands | Baleful Strix | Balustrade Spy | Baneslayer Angel |
  Banishing Light | Barrels of Blasting Jelly | Barrowgoyf | Basilisk Collar | Basilisk Gate | Basking Broodscale |
  Batterskull | Bayou | Beast Within | Beza, the Bounding Spring | Bitter Triumph | Bitterblossom | Black Lotus |
  Blade of the Bloodchief | Blasphemous Act | Bleachbone Verge | Blightsteel Colossus | Blood Artist | Blood Crypt |
  Blood Fountain | Bloodghast | Bloodletter of Aclazotz | Bloodstained Mire | Bloodtithe Harvester | Blooming Marsh |
  Blue Elemental Blast | Bojuka Bog | Bolas's Citadel | Bonder's Ornament | Bonecrusher Giant | Bonesplitter |
  Boomerang Basics | Boros Charm | Boros Reckoner | Boseiju, Who Endures | Boulderbranch Golem | Brainstorm |
  Brainsurge | Bramble Wurm | Brazen Borrower | Breath Weapon | Breeding Pool | Brightglass Gearhulk |
  Bringer of the Last Gift | Broadside Barrage | Brotherhood's End | Brushland | Burning-Tree Emissary |
  Burst Lightning | Bushwhack | Cabal Ritual | Cabal Therapy | Cache Grab | Callous Sell-Sword | Campfire |
  Candy Trail | Carpet of Flowers | Cast Down | Cast into the Fire | Cauldron Familiar | Caustic Bronco |
  Cavern of Souls | Caves of Koilos | Celestial Colonnade | Celestial Purge | Chain Lightning | Chainer's Edict |
  Champion of the Parish | Chandra, Torch of Defiance | Change the Equation | Chaos Warp | Chord of Calling |
  Chrome Mox | Citadel Gate | City of Brass | City of Traitors | Clarion Conqueror | Cleansing Wildfire |
  Clockwork Percussionist | Cloudshift | Collective Brutality | Collector Ouphe | Colorstorm Stallion |
  Colossal Dreadmaw | Combustion Technique | Command Tower | Commercial District | Concealed Courtyard |
  Conduit Pylons | Consider | Consign to Memory | Consult the Star Charts | Containment Priest | Contaminated Aquifer |
  Control Magic | Cori Mountain Monastery | Cori-Steel Cutter | Council's Judgment | Counterbalance | Counterspell |
  Cranial Plating | Crashing Footfalls | Crop Rotation | Crucible of Worlds | Cryogen Relic | Crypt Rats |
  Cryptic Command | Cryptic Serpent | Crystal Vein | Culling Ritual | Cultivate | Cursed Totem | Cut Down |
  Damping Sphere | Dark Depths | Darkbore Pathway | Darkslick Shores | Darksteel Citadel | Darksteel Colossus |
  Dauntless Scrapbot | Dauthi Voidwalker | Dawn's Truce | Day of Black Sun | Day of Judgment | Daze | Deadly Cover-Up |
  Deadly Dispute | Deafening Silence | Death's Shadow | Deceit | Decorum Dissertation | Deem Inferior | Deep Analysis |
  Deep-Cavern Bat | Deflecting Palm | Deflecting Swat | Deglamer | Delighted Halfling | Demolition Field |
  Den of the Bugbear | Deserted Beach | Devoted Druid | Devourer of Destiny | Diabolic Edict | Dig Through Time |
  Disciple of Freyalise | Disdainful Stroke | Dismember | Dispel | Disruptor Flute | Divide by Zero |
  Dockside Extortionist | Doom Blade | Doomsday | Doomsday Excruciator | Doorkeeper Thrull | Doubling Season |
  Dovin's Veto | Drake Hatcher | Drannith Magistrate | Dread Return | Dress Down | Drossforge Bridge |
  Drown in the Loch | Dryad Arbor | Dryad of the Ilysian Grove | Duress | Duskwatch Recruiter | Dust to Dust |
  Earthbender Ascension | Echoing Truth | Eddymurk Crab | Edgar Markov | Edge of Autumn | Eidolon of the Great Revel |
  Eiganjo, Seat of the Empire | Eldrazi Temple | Elegant Parlor | Elesh Norn, Grand Cenobite |
  Elesh Norn, Mother of Machines | Elspeth, Storm Slayer | Elusive Otter | Elves of Deep Shadow | Elvish Archdruid |
  Elvish Mystic | Embercleave | Emberheart Challenger | Emeritus of Abundance | Emeritus of Ideation |
  Emperor of Bones | Emptiness | Empty the Warrens | Emrakul, the Aeons Torn | Emrakul, the Promised End |
  Emry, Lurker of the Loch | End of the Hunt | End the Festivities | Endurance | Enduring Curiosity |
  Enlightened Tutor | Ensnaring Bridge | Enter the Avatar State | Envelop | Environmental Sciences | Ephemerate |
  Erode | Escape Tunnel | Esika's Chariot | Esper Origins | Esper Sentinel | Essence Scatter | Eternal Witness |
  Ethereal Armor | Ethersworn Canonist | Eviscerator's Insight | Evolving Wilds | Expedition Map |
  Experimental Synthesizer | Expressive Iteration | Extinction Event | Extract a Confession | Fabled Passage |
  Faerie Macabre | Faerie Mastermind | Faerie Seer | Faithful Mending | Faithless Looting | Fanatical Offering |
  Farewell | Feign Death | Field of Ruin | Fiend Hunter | Fierce Guardianship | Fiery Impulse | Fiery Islet |
  Fiery Temper | Fire Magic | Firebending Lesson | Fireblast | Flaring Pain | Flashback | Flashfreeze | Flickerwisp |
  Flooded Strand | Floodfarm Verge | Floodpits Drowner | Flow State | Flowstone Infusion | Flusterstorm | Fog |
  Force Spike | Formidable Speaker | Full Bore | Furnace of Rath | Fury | Gaddock Teeg | Gaea's Cradle |
  Galvanic Blast | Galvanic Discharge | Gatecreeper Vine | Geist of Saint Traft | Gemstone Caverns | Generous Ent |
  Get Lost | Get Out | Ghost Quarter | Ghost Vacuum | Ghostly Prison | Gideon, Ally of Zendikar | Gitaxian Probe |
  Giver of Runes | Gladecover Scout | Glaring Fleshraker | Glint Hawk | Glissa Sunslayer | Gloomlake Verge |
  Glorious Anthem | Glorious Decay | Go Blank | Go for the Throat | Goblin Bombardment | Goblin Bushwhacker |
  Goblin Chainwhirler | Goblin Charbelcher | Goblin Electromancer | Goblin Lackey | Goblin Rabblemaster |
  Goblin Tomb Raider | Godless Shrine | Gorilla Shaman | Goryo's Vengeance | Grab the Prize | Gran-Gran |
  Grand Abolisher | Grapeshot | Grave Pact | Grave Titan | Gravecrawler | Graveyard Trespasser |
  Greasefang, Okiba Boss | Great Furnace | Great Hall of the Biblioplex | Grief | Grim Lavamancer |
  Grist, the Hunger Tide | Grove of the Burnwillows | Guardian of the Guildpact | Guide of Souls | Gurmag Angler |
  Gut Shot | Guttersnipe | Hall of Storm Giants | Hallowed Fountain | Hangarback Walker | Harbinger of the Seas |
  Hardened Scales | Haywire Mite | Heartfire Hero | Hearth Elemental | Hedge Maze | Heliod, Sun-Crowned |
  Hengegate Pathway | Hero's Downfall | Heroic Intervention | Hexdrinker | Hexing Squelcher | High Noon |
  Highway Robbery | Hill Giant | Hogaak, Arisen Necropolis | Hullbreacher | Hushbringer | Hushwood Verge | Hydroblast |
  Icetill Explorer | Ichor Wellspring | Ignoble Hierarch | Ill-Timed Explosion | Impact Tremors | Impractical Joke |
  Improvisation Capstone | Inevitable Defeat | Infernal Tutor | Inferno Titan | Inkmoth Nexus | Into the Flood Maw |
  Invoke Despair | Iroh's Demonstration | Isochron Scepter | It'll Quench Ya! | Jace, Wielder of Mysteries |
  Jennifer Walters | Jeskai Revelation | Journey to Nowhere | Kaervek's Torch | Kaervek, the Spiteful |
  Kaito, Bane of Nightmares | Kalitas, Traitor of Ghet | Kappa Cannoneer | Karakas | Karn Liberated |
  Keen-Eyed Curator | Kenku Artificer | Kessig Flamebreather | Khalni Garden | Kiki-Jiki, Mirror Breaker |
  Kitchen Finks | Knight of the Reliquary | Kolaghan's Command | Kor Skyfisher | Korvold, Fae-Cursed King |
  Kozilek's Command | Krark-Clan Shaman | Krenko, Mob Boss | Kroxa, Titan of Death's Hunger | Kumano Faces Kakkazan |
  Kutzil's Flanker | Laboratory Maniac | Land Grant | Languish | Lava Dart | Lava Spike | Lavinia, Azorius Renegade |
  Lead the Stampede | Leatherhead, Swamp Stalker | Ledger Shredder | Lembas | Leonin Arbiter |
  Leovold, Emissary of Trest | Leyline Binding | Leyline of Abundance | Leyline of Sanctity | Leyline of the Guildpact |
  Leyline of the Void | Life from the Loam | Lightning Axe | Lightning Strike | Lingering Souls | Living End |
  Llanowar Wastes | Loki, God of Mischief | Long Goodbye | Loran of the Third Path | Lord of Atlantis | Lose Focus |
  Lotleth Giant | Lotus Cobra | Lotus Field | Lotus Petal | Lumbering Worldwagon | Lurrus of the Dream-Den |
  Lórien Revealed | Maelstrom Colossus | Maelstrom Pulse | Magebane Lizard | Magus of the Moon | Makeshift Munitions |
  Malevolent Rumble | Mana Confluence | Mana Crypt | Mana Drain | Mana Leak | Mana Tithe | Mana Vault | Manamorphose |
  Manifold Mouse | March of Otherworldly Light | Marsh Flats | Mascot Exhibition | Masked Vandal | Massacre |
  Mayhem Devil | Maze of Ith | Meddling Mage | Melded Moxite | Meltdown | Meltstrider's Resolve | Memory Lapse |
  Mental Misstep | Mental Note | Mesmeric Fiend | Meticulous Archive | Mightform Harmonizer | Mind Control |
  Mindbreak Trap | Mishra's Bauble | Mishra's Factory | Mistrise Village | Mistvault Bridge | Misty Rainforest |
  Moment's Peace | Monastery Mentor | Monastery Swiftspear | Monstrous Rage | Moon-Circuit Hacker | Mossborn Hydra |
  Mosswood Dreadknight | Mox Amber | Mox Diamond | Mox Opal | Muldrotha, the Gravetide | Mulldrifter |
  Multiversal Passage | Murder | Murmuring Mystic | Mutagenic Growth | Mutavault | Mycosynth Lattice | Myr Enforcer |
  Mystic Remora | Mystic Sanctuary | Mystical Dispute | Mystical Tutor | Nadu, Winged Wisdom | Narset, Parter of Veils |
  Nature's Claim | Nature's Rhythm | Necropotence | Negate | Nethergoyf | Nevinyrral's Disk | Nihil Spellbomb |
  Ninja of the Deep Hours | Nissa, Who Shakes the World | Niv-Mizzet, Parun | No More Lies | Noble Hierarch |
  Not Dead After All | Notion Thief | Nowhere to Run | Null Rod | Nurturing Peatland | Nykthos, Shrine to Nyx |
  Nyxborn Hydra | Obsidian Charmaw | Ocelot Pride | Octopus Form | Oko, Thief of Crowns | Omnath, Locus of Creation |
  Omniscience | Once Upon a Time | Opposition Agent | Opt | Origin of Metalbending | Orim's Chant | Ornithopter |
  Otawara, Soaring City | Ouroboroid | Outlaw Medic | Outrageous Robbery | Overgrown Battlement | Overgrown Tomb |
  Overlord of the Balemurk | Overlord of the Hauntwoods | Pacifism | Pact of Negation | Painter's Servant |
  Panharmonicon | Parallax Wave | Parallel Lives | Parhelion II | Pawpatch Formation | Pawpatch Recruit | Pest Control |
  Pestilence | Petrified Hamlet | Phantasmal Image | Phelia, Exuberant Shepherd | Phlage, Titan of Fire's Fury |
  Phyrexian Arena | Phyrexian Crusader | Phyrexian Dreadnought | Phyrexian Metamorph | Phyrexian Obliterator |
  Phyrexian Revoker | Pinnacle Emissary | Pinnacle Kill-Ship | Plateau | Platinum Angel | Polluted Delta | Ponder |
  Pop Quiz | Portable Hole | Practiced Offense | Preacher of the Schism | Preordain | Price of Freedom |
  Priest of Titania | Prismari Charm | Prismari Command | Prismatic Ending | Prismatic Strands | Prismatic Vista |
  Professor Dellian Fel | Professor of Symbology | Proft's Eidetic Memory | Progenitus | Propaganda | Psychic Frog |
  Pulse of Murasa | Puresteel Paladin | Purphoros, God of the Forge | Pursue the Past | Pyroblast | Pyroclasm |
  Pyrrhic Strike | Quantum Riddler | Questing Beast | Questing Druid | Quirion Ranger | Ral, Crackling Wit |
  Rally at the Hornburg | Rampant Growth | Ramunap Ruins | Rancor | Ranger-Captain of Eos |
  Raph & Mikey, Troublemakers | Rapid Rescue | Raucous Theater | Ray of Enfeeblement | Reanimate | Reckless Rage |
  Reckoner's Bargain | Redcap Melee | Reflector Mage | Refurbished Familiar | Relic of Progenitus | Reliquary Tower |
  Remand | Requiting Hex | Restless Anchorage | Restless Cottage | Restless Reef | Restoration Angel |
  Return the Favor | Rhystic Study | Rift Bolt | Riverchurn Monument | Riverglide Pathway | Riverpyre Verge |
  Roaring Furnace | Rockface Village | Royal Treatment | Rule of Law | Sacred Cat | Sacred Foundry | Sagu Wildling |
  Sanctifier en-Vec | Sapling Nursery | Saruli Caretaker | Savannah | Sazh's Chocobo | Scalding Tarn | Scapeshift |
  Scavenging Ooze | Scion of Draco | Scorching Shot | Screaming Nemesis | Scrubland | Scute Swarm | Seam Rip | Sear |
  Searing Blaze | Seasoned Dungeoneer | Seasoned Pyromancer | Seat of the Synod | Secret Identity | Seedborn Muse |
  Selfless Spirit | Sentinel of the Nameless City | Serra Angel | Serum Visions | Sewer-veillance Cam | Shadowspear |
  Shadowy Backstreet | Shallow Grave | Shardless Agent | Shark Typhoon | Shatter | Shattered Sanctum |
  Sheltered by Ghosts | Sheoldred's Edict | Shifting Woodland | Shivan Dragon | Shivan Reef | Shock |
  Shoot the Sheriff | Show and Tell | Siege Rhino | Sigarda's Aid | Silverbluff Bridge | Simian Spirit Guide |
  Simic Growth Chamber | Sink into Stupor | Sire of Seven Deaths | Skateboard | Skred | Skyclave Apparition |
  Slagstorm | Slagwoods Bridge | Sleep of the Dead | Sleight of Hand | Slickshot Show-Off | Slippery Bogle |
  Smash to Smithereens | Smothering Tithe | Snakeskin Veil | Sneak Attack | Sneaky Snacker | Snow-Covered Island |
  Snow-Covered Mountain | Snow-Covered Plains | Snuff Out | Sokenzan, Crucible of Defiance | Sokka's Haiku | Sol Ring |
  Solitude | Soul Warden | Soul-Guide Lantern | Soul-Scar Mage | Soulless Jailer | Soulstone Sanctuary |
  Sowing Mycospawn | Spell Pierce | Spell Queller | Spell Snare | Spellskite | Spellstutter Sprite |
  Sphere of Resistance | Spider Manifestation | Spirebluff Canal | Splatter Technique | Splinter Twin | Spreading Seas |
  Springleaf Drum | Spyglass Siren | Standard Bearer | Starting Town | Static Prison | Steam Vents | Steel Sabotage |
  Stern Scolding | Stifle | Stock Up | Stomping Ground | Stony Silence | Stormcarved Coast | Stormchaser's Talent |
  Strategic Betrayal | Street Wraith | Stronghold Gambit | Stubborn Denial | Subtlety | Suffocating Fumes | Sun Titan |
  Sunderflock | Sundown Pass | Sunfall | Sunspine Lynx | Superior Spider-Man | Suplex | Supreme Verdict |
  Surgical Extraction | Surrak, Elusive Hunter | Swan Song | Sword of Feast and Famine | Sylvan Library |
  Tablet of Discovery | Taiga | Tainted Pact | Takenuma, Abandoned Mire | Tale's End | Talon Gates of Madara |
  Tamiyo's Safekeeping | Tamiyo, Inquisitive Student | Tear Asunder | Teferi's Protection | Teferi, Hero of Dominaria |
  Temple Garden | Temporary Lockdown | Tendrils of Agony | Terminate | Territorial Kavu | Tersa Lightshatter |
  Teysa Karlov | The Fantasticar | The Meathook Massacre | The Tabernacle at Pendrell Vale | The Wandering Emperor |
  Thermo-Alchemist | Thespian's Stage | Thief of Existence | Thor, God of Thunder | Thorn of Amethyst |
  Thorn of the Black Rose | Thought Monitor | Thought Scour | Thoughtcast | Thraben Charm | Thraben Inspector |
  Thragtusk | Three Steps Ahead | Through the Breach | Thundering Broodwagon | Thundering Falls | Tidehollow Sculler |
  Timberwatch Elf | Tireless Tracker | Tishana's Tidebinder | Tithing Blade | Together as One | Tolarian Terror |
  Torbran, Thane of Red Fell | Torch the Tower | Tormod's Crypt | Torpor Orb | Toxic Deluge | Toxin Analysis |
  Traumatic Critique | Treasure Cruise | Trinisphere | Troll of Khazad-dûm | Tropical Island | Troublemaker Ouphe |
  True Ancestry | Tundra | Turn Inside Out | Turn to Frog | Twisted Landscape | Typhoid Rats | Tyvar, Jubilant Brawler |
  Ugin's Labyrinth | Ugin, Eye of the Storms | Ugin, the Spirit Dragon | Ulamog, the Ceaseless Hunger |
  Undercity Sewers | Underground Mortuary | Underground Sea | Underworld Breach | Unexpected Fangs | Unholy Annex |
  Unholy Heat | Unlicensed Hearse | Unmask | Unstoppable Slasher | Uro, Titan of Nature's Wrath | Urza's Bauble |
  Urza's Mine | Urza's Power Plant | Urza's Tower | Urza, Lord High Artificer | Utopia Sprawl | Utrom Monitor |
  Valakut Awakening | Valakut, the Molten Pinnacle | Vampire Nighthawk | Vampiric Tutor | Vanishing Verse | Vapor Snag |
  Vault of Whispers | Veil of Summer | Vein Ripper | Verdant Catacombs | Vexing Bauble | Vibrant Outburst |
  Vines of Vastwood | Viscera Seer | Vitu-Ghazi Inspector | Vivi Ornitier | Vizier of Remedies | Voice of Resurgence |
  Voice of Victory | Volatile Fjord | Volcanic Island | Voldaren Epicure | Vorinclex, Monstrous Raider | Wall of Omens |
  Wall of Roots | Wan Shi Tong, Librarian | Warping Wail | Wash Away | Wasteland | Wastewood Verge | Watery Grave |
  Wear | Weather the Storm | Weathered Runestone | Wheel of Fortune | Whipflare | White Knight | Wild Nacatl |
  Wild Ride | Willowrush Verge | Winding Way | Windswept Heath | Winter Orb | Winternight Stories | Wistfulness |
  Witch Enchanter | Witch's Oven | Witherbloom Command | Withering Curse | Wooded Foothills | Wooded Ridgeline |
  Wrath of the Skies | Wrenn's Resolve | Writhing Chrysalis | Wurmcoil Engine | Yathan Roadwatcher |
  Yavimaya, Cradle of Growth | Yawgmoth, Thran Physician | Yorion, Sky Nomad | Yuriko, the Tiger's Shadow |
  Zulaport Cutthroat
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
  Scuttle Crab | Sett, Brawler | Smoke Screen | Stalwart Poro | Thousand-Tailed Watcher | Traveling Merchant | Vanguard Sergeant |
  Vex, Apathetic | Vi, Peacekeeper | Void Seeker | Watchful Sentry | Yasuo, Remorseful | Zhonya's Hourglass
`
    .split('|')
    .map((name) => name.trim()),
);
