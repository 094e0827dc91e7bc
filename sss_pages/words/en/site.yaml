language: {en: English, ru: Русский}
date: "{day} {month} {year}"
moment: "{date}, {clock} ({zone})"
month: {1: January, 2: February, 3: March, 4: April, 5: May, 6: June, 7: July, 8: August, 9: September, 10: October, 11: November, 12: December}
zoom: Zoom
earlier: Earlier

nav:
  label: Sections
  skip: Skip to the text
  desk: Player’s desk
  home: News
  chronicle: Chronicle
  map: Map
  houses: Houses
  players: Players
  places: Lands
  sheets: Records
  plots: Fortunes
  rules: Rules
  lore: Lore
  search: Search

footer:
  feed: Atom feed
  calendar: Deadline calendar
  record: Public record (JSON)
  repository: Repository
  event: "{campaign}: orders are due ({step})"

home:
  leaders: "{players:player} {others?share the lead|leads}"
  winners: "{players:player} {others?share the victory|has won}"
  read: Read the whole round
  history: Watch the map change
  earlier: The story so far
  deadline: Orders are due
  left: "{time} left"
  overdue: The deadline has passed, and the result is overdue. It will appear here once the round is resolved.
  paused: The campaign is paused. There is no deadline until the organiser resumes it.
  stalled: The game master could not resolve this round, and the organiser needs to look into it. No orders are lost.
  about: About this campaign
  over: The campaign is over
  over_note: No more orders are taken. The chronicle stays, to be read from its first page.
  revealed: The seals are broken. Every round of the chronicle now ends with its secret history.
  sent: Orders are in
  awaited: Still awaited
  away: Away
  send: Send orders

enrolling:
  title: The players are gathering
  join: Take a seat
  count: "{n?So far |Nobody has joined yet.}[{n} {n|player has|players have} joined.] The game seats {least} to {most}."

standings:
  title: The race to victory
  progress: "{reached} of {needed}"
  out: out of the game

round:
  name: Round {n}
  opening: Prologue
  begins: The tale begins
  quiet: [A quiet round, Little to record, The chronicler rests his pen]
  ahead: A new round opens
  other: Other news
  speeches: Speeches
  more: "{n} more like this"
  details: How it came about
  replayed: The organiser had a part of this round played again. This is the result that stands; the first one is still in the public record.
  unfinished: This round is still being played, and the page will grow.
  pager: Rounds
  on_map: This round on the map
  copy: Copy for a forum
  copied: Copied
  bbcode: This round as BBCode
  record: "The record, with every open roll of the dice:"

secret:
  title: The secret history
  note: What was hidden at the time, and became known when the campaign was revealed.
  told: Told only to {players:player}
  untold: Known to nobody
  orders: The orders, and what came of them

map:
  title: "The map: {round}"
  play: Play
  pause: Pause
  table: The map in words
  movements: What the arrows show

icon:
  army: army
  fleet: fleet
  pirates: pirates
  siege: siege
  battle: battle
  barricade: barricade
  castle: castle
  tower: tower
  town: town
  building: building
  farm: farm
  sawmill: sawmill
  mine: mine
  ruin: ruins
  spy: spy
  hero: hero
  closed: closed

line:
  attack: attack
  raid: raid
  move: movement
  retreat: retreat
  trade: trade
  route: trade route
  road: road
  coast: sea lane

house:
  won: Winner of the campaign.
  out: Out of the game.
  rank: Ranked {rank} of {total}.
  bot: Played by a bot.
  played_by: Played by {name}.
  leader: Led by
  team: Side
  holdings: Holdings
  rulers: Rulers
  deeds: Deeds

person:
  portrait: Portrait
  rumours: It is said
  life: In the chronicle
  parents: "{n|Parent|Parents}"
  spouses: Married to
  children: "{n|Child|Children}"
  cause: Death

life:
  born: born in round {born}
  span: lived in rounds {born}–{died}
  died: died in round {died}
  reigns: ruling since round {since}
  reigned: ruled in rounds {since}–{until}
  reigned_briefly: ruled in round {since}

tree:
  title: Family tree
  all: The tree of all the houses
  all_note: Those who ruled, and the marriages that joined their houses.
  all_legend: Time runs from left to right. Two rings mark a marriage, a crown a ruler, and a shaded card the dead. Each house’s own tree has the rest of its family.
  legend: A crown marks a ruler, a double line a marriage, and a shaded card the dead. Women’s cards are rounded. A spouse from another house bears its arms, and leads to it.
  table: The tree as a table
  marriages: Marriages between houses
  name: Name
  parents: Parents
  spouses: Married to
  life: Life

place:
  name: Place
  terrain: Terrain
  owner: Held by
  marks: What is there
  neighbours: Next to
  owners: Who has held it
  nobody: Nobody
  since: From round {n}
  from_start: From the start
  history: History
  kind: {land: Land, sea: Sea, wild: Wilderness}
  link: {border: Borders on, coast: Washed by, shores: Washes, strait: Opens into, route: Trade routes to, road: Roads to}

plots:
  lands: Lands held
  battles: Battles
  round: Round
  scale: Round by round; the scale runs from 0 to {top}.
  summary: now {last}, at best {peak}
  total: "{total} in all, and at most {peak} in one round"
  table: The figures

rules:
  guides: For players
  tables: The tables that the game is played by
  rulings: Our rulings

orders:
  title: Orders and how to write them
  intro: The player’s desk writes orders for you. If you would rather type them, they are a YAML file like the one below. Any name may be in English or Russian and in any letter case, or be the id shown beside it. Your own draft lists the lands, players and limits that apply to you.
  sample: |
    speech: Words that the chronicle prints under your name.
    orders:
    {orders}
  general: Orders
  policies: Standing orders
  policies_note: These go under the key “policies”, and hold until you change them.
  some_text: your words
  optional: May be left out.
  takes:
    number: a whole number.
    flag: yes or no.
    choice: "{choices?one of these: |one name or id.}[{choices}.]"
    counts: "names, each with a count[: {choices}]."
    list: "a list of names[: {choices}]."
    text: text.
    group: these fields together.
    rows: a list, each item of which has these fields.
    orders: a list of orders.

search:
  hint: A name, a land, a word from a speech…
  none: Nothing was found.
  found: "Pages found:"
  index: Index

join:
  title: How to join
  enrolling: |
    The campaign has not started, and you can still take a seat. You need only a browser.

    1. Open the [[player’s desk]](../desk/index.html?lang=en) and choose a name.
    2. The desk makes your key. **Save it:** it opens your private reports and signs your orders, and nobody can give it back to you.
    3. Send the card that the desk prepares. Your name appears on the [[home page]](index.html) once the card is accepted.
  started: |
    The campaign has started, so only the organiser can give you a seat, such as one that a player has left. Ask first. Then make a key and a card at the [[player’s desk]](../desk/index.html?lang=en), and send the card to the organiser.
  playing: |
    ## Playing a round

    1. Open the [[desk]](../desk/index.html?lang=en) with your key and read your private report.
    2. Give your [[orders]](orders.html). The desk checks them and seals them, so no rival can read them.
    3. Send them before the deadline. Until then you may send new ones, and the latest count.

    The round then resolves by itself, and this site tells what happened. To be reminded, subscribe to the [[calendar]](deadlines.ics) or the [[feed]](feed.xml).
book: The whole chronicle as a book (EPUB)
