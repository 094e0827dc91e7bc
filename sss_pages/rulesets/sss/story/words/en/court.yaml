# Lords, their families and the year's routine.
kin:
  child: "{person:person?son|daughter} of {lord:ruler}"
  spouse: "{person:person?husband|wife} of {lord:ruler}"
epithet:
  whole: "{person:person} {byname}"
  bloody: the Bloody
  conqueror: the Conqueror
  landless: the Landless
  steadfast: the Steadfast
  victorious: the Victorious
  reaver: the Reaver
  builder: the Builder
  luckless: the Luckless
  bold: the Bold
  fruitful: the Fruitful
  open_handed: the Merchant
  brief: the Brief
  peaceful: the Peaceful
  old: the Old
feat:
  won: "won {n:num} {n|battle|battles}"
  taken: "took {places:land}"
  both: "won and lost {places:land}"
  lost: "lost {places:land}"
  withstood: "outlasted {n:num} {n|siege|sieges}"
  raids: "sent out {n:num} {n|raid|raids}"
  children: "had {n:num} {n|child|children}"
toll:
  reign: {won: Battles won, beaten: Battles lost, taken: Lands taken, withstood: Sieges outlasted, raids: Raids, children: Children}
thread:
  reign:
    title: Reigns
    name: "the reign of {person:person} of {house:player}"
    began:
      - "{if dead} {person:person} came to the head of {house:player} {round:when}, after {dead:person}."
      - "{if !dead} {person:person} was the first of {house:player} whom the chronicle knows."
    so_far: "{person:ruler} {deeds}."
    ended:
      - "{if cause} {person:person?He|She} died {cause:death} {round:when}."
      - "{if !cause} {^round:when} {person:person?he|she} went into exile."
  crisis:
    title: Crises of succession
    name: "the empty cradle of {house:player}"
    began: "{^round:when} {house:player} was left with no heir, and its whole future hung on one life."
    ended:
      - "{if saved} An heir was found {round:when}."
      - "{if !saved} None had come when the house fell, {round:when}."
  match:
    title: Marriages
    name: "the match of {house:player} and {kin:player}"
    began: "{^round:when} {groom:person} of {house:player} married {bride:person} of {kin:player}."
    more: "{n:num} more {n|wedding|weddings} followed."
    widowed: "The tie was cut {round:when} by the death of {person:person}."
    broken: "It did not keep {side:player} from attacking {foe:player} {round:when}."
note:
  ruled:
    - "{if named deeds} In {lasted:rounds} of rule {person:person?he|she} {deeds}."
    - "{if named deeds} {person:person?He|She} ruled for {lasted:rounds}, and in that time {deeds}."
    - "{if named deeds} {person:person?His|Her} reign lasted {lasted:rounds}: {person:person?he|she} {deeds}."
    - "{if named deeds} Over {lasted:rounds} at the head of the house, {person:person?he|she} {deeds}."
    - "{if named !deeds} {person:person?He|She} had ruled for {lasted:rounds}."
    - "{if named !deeds !partial} {person:person?His|Her} reign of {lasted:rounds} gave the chroniclers little to write."
    - "{if named !deeds} The house had been {person:person?his|hers} for {lasted:rounds}."
    - "{if !named} {person:ruler} had ruled it for {lasted:rounds}."
    - "{if !named} So ended the reign of {person:ruler}, after {lasted:rounds}."
    - "{if !named} The rule of {person:ruler} had lasted {lasted:rounds}."
    - "{if !named} After {lasted:rounds} of rule, {person:ruler} had nothing left to rule."
  epithet:
    - "{person:person?He|She} is remembered as {called}."
    - "The chroniclers call {person:person?him|her} {called}."
    - "To those who came after, {person:person?he|she} was {called}."
    - "Songs know {person:person?him|her} as {called}."
    - "The name that stuck was {called}."
    - "In the rolls {person:person?he|she} stands as {called}."
  heirless_since: ["It had waited for an heir {round:when.since}.", "The cradle had stood empty {round:when.since}."]
  heir_at_last: ["{house:player} had been without an heir {round:when.since}.", "The line was safe again.", "The fear that had hung over the house {round:when.since} was lifted."]
  wedding_again: ["It was the {n:nth} wedding between the two houses.", "The two houses were now joined {n:times} over."]
  against_in_law:
    - "{lord:ruler} had drawn the sword against {lord:person?his|her} {spouse:person?husband|wife}'s {foe:person?father|mother}."
    - "The enemy was {foe:ruler}, whose {spouse:person?son|daughter} {spouse:person} was married to {lord:ruler}."
  against_child_in_law:
    - "{lord:ruler} had turned on the {foe:person?husband|wife} of {lord:person?his|her} own {child:person?son|daughter} {child:person}."
    - "That {child:person} was married to {foe:ruler} did not stay {child:person?his|her} {lord:person?father|mother}'s hand."
  against_kin:
    - "The two houses had danced at the wedding of {groom:person} and {bride:person}."
    - "The marriage of {groom:person} and {bride:person} had not kept the two houses at peace."
    - "It was a blow against kin, for {groom:person} and {bride:person} had joined the two houses."
told:
  wedding:
    - "{if !lady} In {land:land}, {bride:person} of {kin:player} became the wife of {groom:person} of {house:player}[, and brought {dowry}]."
    - "{if !lady} {kin:player} gave {bride:person} in marriage to {groom:person} of {house:player}[, with {dowry}]."
  heirless:
    - "{house:player} now had no heir: if {lord:ruler} died, the line would end."
    - "Nobody was left to follow {lord:ruler}, and the future of {house:player} hung on one life."
    - "That left {house:player} without an heir."
    - "The line of {house:player} had come down to its last life."
  founded:
    - "In {land:land}, a land of {trait:trait}, {person:ruler} founded {house:player}."
    - "{land:land}, with its {trait:trait}, fell to {person:ruler} of {house:player}."
    - "{person:ruler} of {house:player} built {person:person?his|her} hall in {land:land}, which was famed for its {trait:trait}."
    - "The first ruler of {house:player} was {person:person}, who held {land:land} and its {trait:trait}."
    - "From {land:land}, known for its {trait:trait}, {person:ruler} proclaimed the claim of {house:player}."
    - "{house:player} began with {person:ruler}, with {land:land}, and with its {trait:trait}."
  kin_died:
    - "{if kinship} {person:person}, {kinship}, died {cause:death}."
    - "{if kinship} {house:player} buried {person:person}, {kinship}, who had died {cause:death}."
    - "{if kinship} Death came to {house:player}: {person:person}, {kinship}, died {cause:death}."
  lord_died:
    - "{person:ruler}, head of {house:player}, died {cause:death}."
    - "The bells of {house:player} tolled for {person:ruler}, who had died {cause:death}."
  succession:
    - "{if son} {dead:person?His|Her} {person:person?son|daughter} {person:person} took up the rule of {house:player}."
    - "{if !son} No child of {dead:person} could follow, so {house:player} passed to a {person:person?kinsman|kinswoman}, {person:person}."
    - "{house:player} now answered to {person:ruler}."
  heir_born:
    - "{if lady} {person:person} was born to {mother:ruler}, and {house:player} had an heir."
    - "{if !lady} {person:person} was born to {father:ruler}, and {house:player} had an heir."
    - "{house:player} feasted the birth of an heir, {person:person}."
    - "{mother:person} gave {house:player} an heir, who was named {person:person}."
  twins:
    - "{mother:person} of {house:player} bore {children:person} at one birth."
    - "{if lady} {mother:ruler} became a mother several times over, with the birth of {children:person}."
    - "{if !lady} {father:ruler} became a father several times over, with the birth of {children:person}."
  house_landless:
    - "{if there} With that, {house:player} had no land left, and went into exile."
    - "{if there} It was the end of {house:player}, which had no other land."
    - "Landless, {house:player} passed out of the story."
    - "{house:player} had lost all that it owned, and its banner was seen no more."
  line_ended:
    - "There was nobody to succeed, and {house:player} was no more."
    - "With no heir, {house:player} died with its ruler."
  land_masterless:
    - "{lands:land} {lands|was|were} left without a lord."
    - "In {lands:land} the elders took charge."
    - "Nobody ruled in {lands:land} now."
  land_yielded:
    - "With nobody left to hold it for, {land:land} let in the besiegers of {house:player}."
  built:
    - "{lord:ruler} of {house:player} gave {land:land} the {building:building}."
    - "The masons of {house:player} finished the {building:building} in {land:land}."
  route_opened:
    - "Trade could now go between {land:land} and {target:land}, thanks to {house:player}."
    - "{lord:ruler} of {house:player} opened the way from {land:land} to {target:land}."
  cargo_seized:
    - "A caravan of {sender:player} got no further than {land:land}, where {house:player} kept {cargo}."
  units_sold:
    - "{buyer:player} bought {troops:unit} from {house:player} for {price:good}."
  people_sold:
    - "{people} subjects of {house:player} were sold to the Brotherhood."
    - "{house:player} filled the Brotherhood's holds with {people} of its own people."
  people_bought:
    - "{people} slaves from the Far Lands were landed for {house:player}."
    - "The slave market sent {house:player} {people} people."
  cloistered:
    - "{person:person} of {house:player} took the veil."
    - "A convent of {keeper:player} opened its doors to {person:person}."
  deposit: ["Wherever the miners dug that year, they struck a vein."]
  plague_again: ["A second year of plague followed the first."]
  sea_routes_closed: ["No merchant got past the Brotherhood's ships that year."]
head:
  heirless: ["No heir for {house:player}", "The line of {house:player} hangs by a thread"]
  lord_died: ["{house:player} buries {person:ruler}", "The death of {person:ruler}"]
  house_landless: ["The fall of {house:player}", "{house:player} goes into exile"]
  line_ended: ["The line of {house:player} fails"]
  heir_born: ["{house:player} has an heir"]
  wedding: ["{house:player} and {kin:player} become kin"]
sum:
  born:
    - "{who|a child was|children were} born to {who:player}"
    - "{who:player} had {who|a christening|christenings}"
    - "there {who|was a new cradle|were new cradles} in {who:player}"
  suitors:
    - "{who:player} looked for bridegrooms"
    - "matchmakers were welcome at {who:player}"
    - "{who:player} had daughters to marry"
  traded:
    - "caravans went out from {who:player}"
    - "{who:player} sent goods to {who|a neighbour|their neighbours}"
    - "the carts of {who:player} were on the roads"
  far:
    - "{who:player} traded with the Far Lands"
    - "the Brotherhood found {who|a customer|customers} in {who:player}"
    - "{who:player} did business overseas"
  closed:
    - "{who:land} closed {who|its|their} borders"
    - "no merchant was let into {who:land}"
    - "barriers stood on the roads to {who:land}"
  auction:
    - "{who:player} won at the auction"
    - "the hammer fell for {who:player}"
    - "nobody outbid {who:player}"
  listed:
    - "{who:player} put soldiers up for sale"
    - "soldiers of {who:player} were offered to the highest bidder"
