# The chronicle and private news.
omen:
  plague: plague
  famine: famine
  storm: stormy seas
  growth: growth
  boom: boom and auction
  fair_wind: fair wind
  free_lance: a free lance
  harvest: rich harvest
  deposit: rich deposit
omen_effect:
  plague: Each land loses {plague_food_percent}% of its unsalted food, {plague_people_percent}% of its people and {plague_workers} APM or unit; if it comes twice running, {repeat_food_percent}% of the food and {repeat_workers} APM.
  famine: Each land pays 1 food for every hundred people; {famine_deaths} die for each one unpaid.
  storm: No ship sails or trades, and those caught at sea may sink.
  growth: Each land's people grow by {growth_percent}%, and by at least {least_growth}.
  boom: Each land's people grow by {boom_percent}%, and by at least {least_growth}; unique goods go to auction.
  fair_wind: Ships go faster, and attackers who come by sea get a die more.
  free_lance: A special unit goes to auction.
  harvest: Gathering food yields ×{yield_factor} and cannot fail.
  deposit: Gathering raw materials yields ×{yield_factor} and a unique good, and cannot fail.
notice:
  initiative: "Order of play: {houses:player}."
  event: Round {round} brings {omen:omen}. {effect}
  lot: "At auction: {lot}. Sealed bids are taken in {currencies:good}."
  sale: "{house:player} takes bids for {troops:unit} ({sale:sale})."
death:
  age: of old age
  childbirth: in childbirth
headline:
  initiative: Rival houses lay claim to the realm
  plague: Plague
  plague_again: The plague returns
  famine: A hungry year
  storm: A year of storms
  harvest: The barns are full
  deposit: Riches underfoot
  auction_won: "{house:player} wins the auction"
  route_opened: A route from {land:land} to {target:land}
  cargo_seized: A caravan is seized in {land:land}
  heir_born: An heir for {house:player}
  twins: Full cradles in {house:player}
  lord_died: Lord {person:person} is dead
  kin_died: "{house:player} in mourning"
  succession: "{person:person} takes the seat of {house:player}"
  wedding: "{groom:person} weds {bride:person}"
  line_ended: The end of {house:player}
  house_landless: "{house:player} falls"
  land_yielded: The gates open in {land:land}
event:
  initiative: "The lots are drawn, and the houses act in this order: {houses:player}."
  founded:
    - Lord {person:person} raises the banner of {house:player} over {land:land}, a land of {trait:trait}.
    - The people of {land:land}, known for its {trait:trait}, swear to Lord {person:person} of {house:player}.
    - "{house:player} makes its seat in {land:land}, where Lord {person:person} finds {trait:trait}."
  lifespan: Fate gives {person:person} {rounds} {rounds|round|rounds} of rule.
  ledger: The steward's accounts for the round.
  plague:
    - Plague walks the roads; granaries are burnt and villages fall silent.
    - The bells toll in every land, for the plague has come.
  plague_again: The plague has not left, and its second year is worse than the first.
  famine:
    - The crops wither, and every lord must open his barns or bury his people.
    - It is a hungry year, and beggars crowd every castle gate.
  famine_deaths: Hunger kills {people} people in {land:land}.
  storm:
    - Storms rage on every sea, and no captain will leave port.
    - The sea is black and high all year.
    - Gale follows gale, and fishermen drag their boats far up the shore.
  growth:
    - It is a kind year, and the villages grow.
    - New roofs go up in every land.
    - The midwives have no rest this year.
    - The winter is mild, and more children live to see the spring.
    - Settlers clear new fields at the edge of the old ones.
  boom:
    - The towns overflow their walls, and merchants bring rare goods to auction.
    - Nobody remembers so many cradles, or so rich a fair.
    - The people multiply, and criers announce a great auction.
  fair_wind:
    - A steady wind fills every sail.
    - The wind is fair, and distant shores are suddenly near.
    - Sailors bless the wind, and coastal villages post watchmen.
  free_lance:
    - A famous warrior offers his sword to the highest bidder.
    - A free lance rides from court to court, naming his price.
    - Word spreads of a veteran in search of a master.
  harvest:
    - The ears bend to the ground, and there are not enough hands to reap them.
    - The harvest is twice what the old men remember.
  deposit: Prospectors strike rich veins in every land.
  starved: There was not enough food in {land:land}, and you lost {troops:unit}.
  mustered: "Ready in {land:land}: {troops:unit}."
  skill_gained: "{person:person} has earned a new name: {skill:skill}."
  auction_won:
    - "{house:player} wins {lot} at auction, for {price:good}."
    - The hammer falls at {price:good}, and {house:player} takes {lot}.
    - Nobody beats the {price:good} that {house:player} offers for {lot}.
  auction_unsold: No buyer is found for {lot}.
  units_listed: "{house:player} offers {troops:unit} to the highest bidder."
  units_sold: "{house:player} sells {troops:unit} to {buyer:player} for {price:good}."
  no_bids: Nobody bid for your {troops:unit}; the sale is over.
  traded:
    - "{house:player} sends {cargo} to {partner:player}."
    - Merchants from {land:land} bring {cargo} to {target:land}.
    - "{partner:player} receives {cargo} from {house:player}."
  route_opened:
    - "{house:player} opens a trade route between {land:land} and {target:land}."
    - Ships of {house:player} chart a way from {land:land} to {target:land}, and any merchant may follow.
  borders_closed:
    - "{house:player} closes the borders of {land:land}."
    - Barriers go up on every road into {land:land}.
    - No merchant is let into {land:land} this year.
  cargo_seized: In {land:land}, {house:player} stops a caravan of {sender:player} and keeps {cargo}.
  born:
    - "{mother:person} bears Lord {father:person} a {person:person?son|daughter}, {person:person}."
    - A {person:person?boy|girl} is born to {house:player} and named {person:person}.
    - Lord {father:person} feasts the birth of his {person:person?son|daughter} {person:person}.
  heir_born:
    - "{house:player} has an heir: {mother:person} bears Lord {father:person} a son, {person:person}."
    - Bells ring for {person:person}, son of Lord {father:person} and heir to {house:player}.
    - Lord {father:person} sleeps easier, for he has a son, {person:person}.
  twins:
    - "In a single night {mother:person} gives Lord {father:person} several children: {children:person}."
    - "{house:player} needs more cradles: {children:person} are born together."
  lord_dying: "{person:person} is dying. His skills have left him, and the coming round is his last unless he is healed."
  lord_healed: The physicians keep {person:person} alive. Next round they will ask {gold} gold.
  lord_died:
    - Lord {person:person} of {house:player} dies {cause:death}.
    - "{house:player} lowers its banners: Lord {person:person} has died {cause:death}."
    - Riders carry the news that Lord {person:person} of {house:player} has died {cause:death}.
  kin_died:
    - "{person:person} of {house:player} dies {cause:death}."
    - "{house:player} mourns {person:person}, who has died {cause:death}."
    - "There is a new grave at the seat of {house:player}: {person:person} has died {cause:death}."
  succession:
    - "{person:person} succeeds his {son?father|kinsman} {dead:person} at the head of {house:player}."
    - The vassals of {house:player} kneel to a new lord, {person:person}.
    - The sword of {dead:person} passes to {person:person}.
  daughter_offered:
    - "{house:player} seeks a husband for {person:person}[, with a dowry of {dowry}][, and promises: “{promise}”]."
    - Suitors are invited to ask {house:player} for the hand of {person:person}[, who brings {dowry}][; the promise is “{promise}”].
    - "{person:person} of {house:player} is of an age to marry[, and her dowry is {dowry}][; the promise is “{promise}”]."
  wedding:
    - "{groom:person} of {house:player} weds {bride:person} of {kin:player} in {land:land}[; her dowry is {dowry}]."
    - "{house:player} and {kin:player} become kin, as {bride:person} marries {groom:person}[ and brings him {dowry}]."
    - There is three days' feasting in {land:land} for {groom:person} and {bride:person} of {kin:player}[, who brings {dowry}].
  line_ended:
    - No heir is left, and the line of {house:player} is ended.
    - The arms of {house:player} are broken over the grave of its last lord.
  house_landless: "{house:player} has lost its last land, and its people go into exile."
  land_yielded: With no lord left to wait for, the defenders of {land:land} open their gates to {house:player}.
  land_masterless:
    - The people of {land:land} now answer to no lord.
    - In {land:land} the elders take charge and close the roads.
