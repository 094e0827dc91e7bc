manual:
  intrigue:
    factions: Factions and reputation
    spies: Spies and assassins
    far-lands: The Far Lands
    planting: Roll to plant a spy
    surcharge: Extra gold for a spy
    hunt: Gold for a spy hunt
    ground: Strength of scouts to give up
    scouting: You may scout each land in one way a round. Every spy of yours there rolls, and one success is enough.
    die: Die
    outcome: Outcome
    killed: The spy is caught and killed
    noticed: The land's lord learns who scouts him and how
    nothing: Nothing
    success: Success
    watches: Scouting orders sets a watch for the next round. With that round's orders you may send alternatives, which replace them if the watch sees the order you name. A watch on combat orders also cancels surprise. A feint shows spies only what its lord chooses.
    hunting: In a spy hunt each soldier rolls against the easiest spy; the better his master stands with the Shadow Guild, the harder he is to find. Killing any costs reputation with the Guild, or {gold} gold for each.
    assassins: An assassin must roll above {base}, plus {lord} for a lord, plus one for each guard, but at most {most}. Poison takes a round of life, kills a dying lord, and robs one who is away of his skills for the round.
    market: 'The market opens once a route reaches it, to every land with an open trade path there. It also barters at {rate} to 1: food for raw goods and back, and unique goods for another. It pays {gold} gold for {lot} people[ and {ship} for a ship]. Payments and the pirates'' loot join its stock.'
    ware: Ware
    stock: Stock at the start
