maker:
  title: Map maker
  started: The campaign has started, so the map maker is closed. The map now changes through map.yaml and sss amend rules.
  tab: {map: Map, trial: Balance, send: Save}
  unkept: This browser is not keeping the draft, so a reload would lose it. Download the map before you close the page.
  changed_since: The campaign's map has changed since you began this draft. "The campaign's map" opens it.
  begin:
    title: Picture and starting point
    help: All this is a draft in your browser. The campaign gets the map only when the master sends it.
    blank: Blank sheet
    own: The campaign's map
    picture: Your own picture
    picture_help: PNG, JPEG or WebP. You pin the lands on it with a tap.
    no_picture: Remove the picture
    players: Players
    generate: Generate
    generating: Making a map…
  tool:
    choose: Choose
    join: Join
    land: + Land
    sea: + Sea
    wild: + Wilds
    none: Erase
  hint:
    choose: Tap a place to change it.
    add: Tap the map where the new place should be.
    join: Tap one place, then another. Do it again to part them.
    join_second: "{name} is chosen. Now tap its neighbour."
    move: Tap the map where {name} should stand.
    paint: Tap hexes to paint them.
    unjoinable: Such places are not joined. Seas form a clockwise ring, and are neighbours by themselves.
  kind: {land: Land, sea: Sea, wild: Wilds}
  sheet: Map
  undo: Undo
  closer: Zoom in
  further: Zoom out
  name: Name
  name_help: One spelling is enough. Russian cases and the other language are filled in when it is sent.
  hex: Hex {id}
  move: Move
  delete: Delete
  more: More
  rest: The rest of the map
  add: Add…
  add_one: Add
  remove: Remove
  new_key: A new entry's id, in Latin letters
  nothing: —
  cases: Genitive|Dative|Accusative|Instrumental|Prepositional
  across: From the left, %
  down: From the top, %
  engine_failed: The rules did not load, so the map is not being checked. You can still draw.
  good: "The map is good. Players: {seats}."
  too_few_seats: "{enrolled} players have enrolled. This map cannot seat them all."
  trial:
    help: Like bots play campaigns to the end. A win at the last round counts like any other, and a joint one is shared.
    run: Play {count} campaigns
    stop: Stop
    played: "Campaigns played: {count}."
    start: Start
    games: Games
    wins: Wins
    share: "Even chances would give {percent}% of wins. ▲ and ▼ mark over twice or under half that, in {least} games or more. The more games, the less of this is luck."
  mend_first: First mend the faults on the Map tab.
  send:
    title: Send to the campaign
    help: This is a master's command, and it replaces the campaign's map.
    no_master: This campaign has no master's key, so the map can only be downloaded.
    long: With a picture the command fits neither a message nor an issue. It goes to a chat as a file.
    waiting: Waiting for the campaign's answer. It will appear here.
    done: The campaign has taken the map.
    refused: The campaign has not taken the map.
    names: Check the Russian cases of the names. A wrong one can be mended on the Map tab, under More.
    warned: Some places on the map cannot be reached. They are marked on the Map tab.
    to_desk: To the master's desk
  file:
    title: Download a copy
    help: To keep, or to put by hand into the folder campaign of your repository.
    map: Download map.yaml
    picture: Download the picture
error:
  maker_picture: This is not a PNG, JPEG or WebP picture, or it is damaged. Save the map in one of those formats.
  maker_picture_big: The picture is too big. Bring it within {megabytes} MB and {megapixels} megapixels.
  maker_picture_shape: The picture is too small or too narrow. Each side needs {least} pixels, and neither may be over {stretch} times the other.
