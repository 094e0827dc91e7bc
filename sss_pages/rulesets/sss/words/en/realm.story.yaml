# The chronicle and private news.
ruler: {_: {name: "{id:person?Lord|Lady} {id:person}"}}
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
# Named by views that version 1 stored.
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
  fever: of a fever
headline:
  omen: "{^omen:omen}"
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
  lord_died: "{person:ruler} is dead"
  kin_died: "{house:player} in mourning"
  succession: "{person:person} takes the seat of {house:player}"
  wedding: "{groom:person} weds {bride:person}"
  line_ended: The end of {house:player}
  house_landless: "{house:player} falls"
  land_yielded: The gates open in {land:land}
event:
  omen: "{omen:omen.chronicle}"
  initiative: "The lots were drawn, and the houses were to act in this order: {houses:player}."
  founded:
    - "{person:ruler} raised the banner of {house:player} over {land:land}, a land of {trait:trait}."
    - The people of {land:land}, known for its {trait:trait}, swore to {person:ruler} of {house:player}.
    - "{house:player} made its seat in {land:land}, where {person:ruler} found {trait:trait}."
  lifespan: Fate gave {person:person} {rounds} {rounds|round|rounds} of rule.
  ledger: The steward's accounts for the round.
  plague:
    - Plague walked the roads; granaries were burnt and villages fell silent.
    - The bells tolled in every land, for the plague had come.
  plague_again: The plague did not leave, and its second year was worse than the first.
  famine:
    - The crops withered, and every lord had to open his barns or bury his people.
    - It was a hungry year, and beggars crowded every castle gate.
  famine_deaths: Hunger killed {people} people in {land:land}.
  storm:
    - Storms raged on every sea, and no captain would leave port.
    - The sea was black and high all year.
    - Gale followed gale, and fishermen dragged their boats far up the shore.
  growth:
    - It was a kind year, and the villages grew.
    - New roofs went up in every land.
    - The midwives had no rest that year.
    - The winter was mild, and more children lived to see the spring.
    - Settlers cleared new fields at the edge of the old ones.
  boom:
    - The towns overflowed their walls, and merchants brought rare goods to auction.
    - Nobody could remember so many cradles, or so rich a fair.
    - The people multiplied, and criers announced a great auction.
  fair_wind:
    - A steady wind filled every sail.
    - The wind was fair, and distant shores were suddenly near.
    - Sailors blessed the wind, and coastal villages posted watchmen.
  free_lance:
    - A famous warrior offered his sword to the highest bidder.
    - A free lance rode from court to court, naming his price.
    - Word spread of a veteran in search of a master.
  harvest:
    - The ears bent to the ground, and there were not enough hands to reap them.
    - The harvest was twice what the old men remembered.
  deposit: Prospectors struck rich veins in every land.
  starved: There was not enough food in {land:land}, and you lost {troops:unit}.
  mustered: "Ready in {land:land}: {troops:unit}."
  skill_gained: "{person:person} has earned a new name: {skill:skill}."
  auction_won:
    - "{house:player} won {lot} at auction, for {price:good}."
    - The hammer fell at {price:good}, and {house:player} took {lot}.
    - Nobody beat the {price:good} that {house:player} offered for {lot}.
  auction_unsold: No buyer was found for {lot}.
  units_listed: "{house:player} offered {troops:unit} to the highest bidder."
  units_sold: "{house:player} sold {troops:unit} to {buyer:player} for {price:good}."
  sale_besieged: "{^house:player} cannot deliver {troops:unit} from a besieged land. The sale is off, and the bids are returned."
  goods_shut_out: "You had no land free of siege, so this never reached you: {goods:good}."
  no_bids: Nobody bid for your {troops:unit}; the sale is over.
  traded:
    - "{house:player} sent {cargo} to {partner:player}."
    - Merchants from {land:land} brought {cargo} to {target:land}.
    - "{partner:player} received {cargo} from {house:player}."
  route_opened:
    - "{house:player} opened a trade route between {land:land} and {target:land}."
    - Ships of {house:player} charted a way from {land:land} to {target:land} for any merchant to follow.
  borders_closed:
    - "{house:player} closed the borders of {land:land}."
    - Barriers went up on every road into {land:land}.
    - No merchant was let into {land:land} that year.
  cargo_seized: In {land:land}, {house:player} stopped a caravan of {sender:player} and kept {cargo}.
  born:
    - "{if !lady} A {person:person?son|daughter}, {person:person}, was born to {mother:person} and {father:ruler}."
    - "{if lady} A {person:person?son|daughter}, {person:person}, was born to {mother:ruler} and {father:person}."
    - A {person:person?boy|girl} was born to {house:player} and named {person:person}.
    - "{if !lady} {father:ruler} feasted the birth of his {person:person?son|daughter} {person:person}."
  heir_born:
    - "{house:player} had an heir: {person:person} was born to {mother:person} and {father:person}."
    - "{if !lady} Bells rang for {person:person}, son of {father:ruler} and heir to {house:player}."
    - "{if lady} Bells rang for {person:person}, son of {mother:ruler} and heir to {house:player}."
    - "{if !lady} {father:ruler} slept easier, for he had a son, {person:person}."
  twins:
    - "{children:person} were born in a single night to {mother:person} and {father:person}."
    - "{house:player} needed more cradles: {children:person} were born together."
  lord_dying: "{person:person} is dying. {person:person?His|Her} skills have left {person:person?him|her}, and the coming round is {person:person?his|her} last without healing."
  lord_healed: The physicians kept {person:person} alive. Next round they will ask {gold} gold.
  lord_died:
    - "{person:ruler} of {house:player} died {cause:death}."
    - "{house:player} lowered its banners: {person:ruler} had died {cause:death}."
    - Riders carried the news that {person:ruler} of {house:player} had died {cause:death}.
  kin_died:
    - "{person:person} of {house:player} died {cause:death}."
    - "{house:player} mourned {person:person}, who had died {cause:death}."
    - "There was a new grave at the seat of {house:player}: {person:person} had died {cause:death}."
  succession:
    - "{person:person} succeeded {dead:person} at the head of {house:player}."
    - The vassals of {house:player} knelt to {person:ruler}.
    - The sword of {dead:person} passed to {person:person}.
  daughter_offered:
    - "{house:player} sought a husband for {person:person}[, with a dowry of {dowry}][, and promised: “{promise}”]."
    - Suitors were invited to ask {house:player} for the hand of {person:person}[, with {dowry} besides][; the promise was “{promise}”].
    - "{person:person} of {house:player} was offered in marriage[, and her dowry was {dowry}][; the promise was “{promise}”]."
  wedding:
    - "{groom:person} of {house:player} married {bride:person} of {kin:player} in {land:land}[, and his kinswoman {companion:person} became her companion][; the dowry was {dowry}]."
    - "{house:player} and {kin:player} became kin when {bride:person} married {groom:person}[ and brought {groom:person?him|her} {dowry}]."
    - The feast in {land:land} lasted three days, for {groom:person} and {bride:person} of {kin:player}[, who brought {dowry}].
  line_ended:
    - No heir was left, and the line of {house:player} ended.
    - The arms of {house:player} were broken over the grave of its last ruler.
  house_landless: "{house:player} lost its last land, and its people went into exile."
  land_yielded: With nobody left to wait for, the defenders of {land:land} opened their gates to {house:player}.
  land_masterless:
    - With their ruling house gone, the people of {land:land} answered to no lord.
    - No ruler was left in {land:land}, so the elders took charge and closed the roads.
