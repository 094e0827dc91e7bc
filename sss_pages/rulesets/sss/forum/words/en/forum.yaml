# The forum form's own grammar. Both languages are always read.
forum:
  heading:
    speech: [lord, speech]
    private: [private, in private, round, orders for round]
    upkeep: [upkeep, feeding]
    orders:
      [combat orders, non-combat orders, noncombat orders, combat manoeuvres, non-combat manoeuvres,
      combat maneuvers, non-combat maneuvers, combat, non-combat, manoeuvres, orders]
    policies: [policies, standing orders]
    letter: [letter]
    cancel: [cancel]
  # Words that change nothing wherever they stand.
  filler: [and, the, of, then, first, i, assign, use, using, led by, combat order, non-combat order]
  # These change nothing in an order that buys, or in any other, but would turn the opposite kind round.
  buying: [buy, buying]
  sending: [send, sending]
  feeding:
    [if food runs short, if food is short, if there is not enough food, starve, do not feed, don't feed, start with,
    starting with, losses start with, next]
  # Words that, anywhere in the line of the first order, make it the second.
  becomes:
    ambush:
      ambush: [all troops, everyone]
    trade:
      guild_trade: [trade guild, guild, from the trade guild, from the guild]
      far_trade: [sea brotherhood, brotherhood, far lands, from the brotherhood, from the far lands]
  towards: [to, "on", in, into, at, against, with]
  with: [along with]
  not: [without, without the, "no"]
  "yes": ["yes"]
  "no": ["no"]
  none: [none, nothing, nobody]
  times: [x]
  # Never taken for a typo, and never dropped.
  keep: [except, unless, only, half, each, every, after, before, until, else, rest, most, least, less, more, feed]
  # Words that announce a value of a domain.
  mark:
    land: [land, territory, region, province, island, n]
    player: [lord, player, house]
  # Words that point to a field, in exactly these forms.
  cue:
    land: [from, out of]
    count: [pm, apm]
    lord: [the lord goes, the lord leads]
    troops: [dowry]
    goods: [dowry]
    workers: [pm, apm, worker, workers]
    pay: [for, paying]
    give: [for, paying, sell, selling]
    via: [via, through]
    sea: [from]
    by_sea: [by sea, by ship]
    guarantee: [a guarantee, guaranteed]
    burn: [burning a die]
    expect: [for, in return for, expecting]
    expect_troops: [for, in return for, expecting]
    repeat: [repeat, every round, each round]
  # Words that turn a flag off.
  "off":
    by_sea: [overland, by land]
  numeral:
    "1": [one]
    "2": [two]
    "3": [three]
    "4": [four]
    "5": [five]
    "6": [six]
    "7": [seven]
    "8": [eight]
    "9": [nine]
    "10": [ten]

problem:
  forum_word: "it is not clear what “{word}” means here, so the line is left out. Remove the word, or write the order as “field: value; field: value”"
  forum_ambiguous: "the line can be read in more than one way, so it is left out. Name the fields: “target: 3; troops: 2 infantry”"
  forum_which: "“{word}” may mean any of {names}. Write the name in full"
  forum_twice: "two values fall to the field “{field}”. Keep one, or name the fields: “field: value”"
  forum_no_count: "“{word}” needs a number, as in “2 infantry”"
  forum_unfinished: "a value is missing after “{word}”"
  forum_unpaired: "the sign {sign} has no partner. Close the bracket or quotation"
  forum_too_long: "the line, or the whole text, is too long or too tangled. Write one order a line"
  forum_no_order: "there is no order “{word}”[. Did you mean “{near}”]? Each line starts with the name of an order"
  forum_no_policy: "there is no policy “{word}”. The draft of your orders lists their names"
  forum_struck: "part of the line is crossed out, so all of it is left out. Delete what is crossed out"
  forum_order_in_prose: "the line looks like an order but stands in a speech or letter, so it is neither published nor carried out. Put a line “Private:” before your orders; if it is part of the text, put it in quotation marks"
  forum_below_order_in_prose: "a line above this one looks like an order, so this one is neither published nor carried out. Mend that line first"
  forum_open_speech: "it is not clear where the speech ends, so this line and those below are neither published nor carried out. Put a line “Private:” right after the speech, even if no orders follow"
  forum_speech_under_order: "this line would be published as a speech, but it stands right under an order, so it is left out. Join it to the order, or move the speech to the top"
  forum_no_recipient: "the letter names nobody. Write “Letter to Gustav: text”"
  forum_secret_speech: "a speech is published, but this one is inside a private tag, so it is left out. Move it out of the tag"
