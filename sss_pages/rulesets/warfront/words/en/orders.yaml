ruleset:
  name: Warfront
  summary: Armies fight over a planet's provinces, miniature by miniature. Battles are played on a real table and reported.
  credit: After an untitled Russian map campaign of 2015, whose text names no author. The map, factions, missions and rulings are this project's.
temper: {steady: steady, warlike: warlike, diplomat: diplomat}
section:
  roster: Roster
  actions: Actions
  diplomacy: Diplomacy
  army: Army
  battles: Battles
  raids: Raids
  heroes: Heroes
order:
  army: {name: army, help: Name your army and choose its faction.}
  hero: {name: hero, help: "Your own invented commander, built on an HQ unit."}
  unit: {name: unit, help: "A line of the roster: like miniatures, a character or items of gear."}
  move: {name: move, help: "Go anywhere in your connected land or next to it; elsewhere, one province."}
  attack: {name: attack, help: Lead the army against a province next to the hero.}
  fortify: {name: fortify, help: Put up obstacles in the hero's province.}
  neutrality: {name: neutrality, help: Offer peace. It holds if the other player offers it in this same step.}
  alliance: {name: alliance, help: Offer an alliance. It holds if the other player offers it in this same step.}
  enmity: {name: enmity, help: "End a peace or an alliance, at once. If it is secret, not even the other player is told."}
  upgrade: {name: closer alliance, help: Ask to raise an alliance one level. Both must ask.}
  lend: {name: lend, help: Let an ally field these units this round. Their losses are yours.}
  transfer: {name: transfer, help: Move soldiers between a named squad and others of their kind.}
  release: {name: release, help: Let this player's captive heroes go.}
  report: {name: report, help: "The result, which must match your opponent's, then your own forces and losses."}
  raze: {name: raze, help: "Spend an unused action on one of your provinces, or the one where your hero stands: double income now, and its Resource falls by 1."}
  sabotage: {name: sabotage, help: A skirmish game in any enemy province. It costs no action.}
  buy: {name: buy, help: More of what is already in your roster.}
  recruit: {name: recruit, help: Buy something new to your roster.}
  train: {name: train, help: Spend experience to raise a characteristic by 1.}
  learn: {name: learn, help: "Spend experience on a skill, or on its next rank."}
  successor: {name: successor, help: The soldier who takes command. Free up to the old hero's original price.}
  give: {name: give, help: Send points to an ally.}
  hand_over: {name: hand over, help: Give units to a green ally for good.}
  tell: {name: tell, help: Publish your story of one of this round's battles.}
field:
  name: {name: name, also: [unit, unit name, model, item]}
  faction: faction
  army_story: {name: story, help: "The army's history, in Markdown. An allied detachment needs one."}
  army_slot: {name: slot, also: [role, battlefield role, foc], help: Its place in the force organisation chart.}
  price: {name: price, also: [cost, points, pts, price each, points each, cost each], help: Points for one miniature or item.}
  count: {name: count, also: [quantity, qty, number, models, amount]}
  minimum: {name: minimum, also: [min, minimum squad, min size], help: The smallest legal squad.}
  kind: {name: kind, also: [type], help: "Decides its casualty roll. Unless you say, an HQ is a character and the rest are infantry."}
  stats: {name: characteristics, also: [profile], help: For a character.}
  trait: {name: warlord trait}
  special: {name: special character, help: A named character from a codex. These are not allowed.}
  owned: {name: miniature owned, help: "Super-heavies, formations and fortifications need the real miniature."}
  ally: {name: allied faction, help: For a unit of an allied detachment.}
  ws: WS
  bs: BS
  s: S
  t: T
  w: W
  i: I
  a: A
  ld: Ld
  province: province
  with: with
  secret: {name: secret, help: Kept off the site until something that all can see depends on it.}
  to: to
  units: units
  from: from
  into: into
  player: player
  plunder: plunder
  demolish: {name: demolish, help: Destroy the province's building.}
  aim: aim
  points: points
  character: character
  stat: characteristic
  skill: skill
  battle: battle
  winner: {name: winner, help: Any player of the winning side.}
  vp: {name: victory points, help: Every side's.}
  conceded: {name: conceded, help: The loser gave up or did not come. Nobody has losses or experience.}
  wipeout: {name: wipe-out, help: The loser had nothing left on the table.}
  duel: {name: duel, help: Both accepted the outcome of a challenge of honour.}
  cap: {name: agreed cap, help: Only if you agreed on more points than the province's capacity. It damages the province.}
  forces: {name: forces, help: "All that you fielded, gear included."}
  warlord: {name: warlord, help: Who led in the hero's absence.}
  losses: {name: losses, help: "What fell, before recovery rolls. A vehicle that lost any structure point counts."}
  unit: unit
  fallen: fallen
  exploded: exploded
  carrying: {name: carrying, help: "Gear on each of these, which is lost if the bearer stays dead."}
  returned: {name: returned, help: "How many came back, if you rolled at the table. Otherwise the host rolls."}
  injury: {name: injury, help: "The 2d6 result, if you rolled at the table."}
  injuries: injuries
  cancel_injuries: {name: cancel injuries, help: Injuries that a character pays experience to avoid.}
  feat: {name: feat, help: A surviving squad that took an objective. Your opponent must confirm it.}
  feat_seen: {name: feat confirmed}
  size: size
  members: {name: members, help: "Their names, separated by commas."}
  saw: {name: saw, help: "What you witnessed of an opponent: miniatures fallen, rolls made at the table, a feat."}
  prisoners: {name: prisoners, help: Players whose fallen hero was taken. Both sides must say so.}
  owner: {name: new owner, help: Which of the allies gets a province taken together. All must name the same.}
slot:
  hq: HQ
  troops: {name: Troops, also: [troop]}
  elite: {name: Elites}
  fast: {name: Fast attack}
  heavy: {name: Heavy support}
  transport: {name: Transport, also: [dedicated transport]}
  super_heavy: {name: Super-heavy, also: [lord of war]}
  formation: Formation
  fortification: Fortification
  gear: {name: Gear, also: [wargear, weapon, equipment]}
kind: {infantry: infantry, vehicle: vehicle, monster: monster, character: character}
stat: {ws: Weapon Skill, bs: Ballistic Skill, s: Strength, t: Toughness, w: Wounds, i: Initiative, a: Attacks, ld: Leadership}
aim: {depot: depot, hangar: hangars, rescue: rescue}
side:
  neutral_army: {name: neutral army, also: [neutrals]}
  no_winner: draw
  not_played: not played
stance:
  enemy: enmity
  neutral: neutrality
  red: red alliance
  orange: orange alliance
  yellow: yellow alliance
  green: green alliance
injury:
  2: death
  3: grievous wound (−1 to d3 characteristics)
  4: serious wound (an ability is lost)
  5: hand wound (−1 WS)
  6: eye wound (−1 BS)
  7: shoulder wound (−1 S)
  8: chest wound (−1 T)
  9: head wound (−1 I)
  10: arm wound (−1 A)
  11: horrible scars (−1 Ld)
  12: impressive scars (+1 Ld)
fate:
  roster_refused: The roster was not accepted.
  special_character: "{name} is a named character from a codex, and those are not allowed."
  no_miniature: "{name} needs the real miniature. If you have it, add `owned: yes`."
  roster_full: A roster holds at most {most} lines and characters.
  next_wave: It will be carried out after the battles of the action before it.
  demoralised: An army with no HQ character can neither move nor attack.
  no_way: One move could not reach {province:province}.
  enemy_ahead: The enemy was in {province:province}, so it takes an attack to enter.
  stopped: A neutral army stopped you at {province:province}.
  no_hero: Only the hero can lead an attack.
  no_force: You have too few Troops to attack.
  no_rear: No attack can start from the land of a yellow or orange ally.
  no_front: "{province:province} was out of the hero's reach."
  no_enemy: There was no enemy in {province:province}.
  forestalled: The enemy attacked you too, and you met at {province:province}.
  no_handshake: "{player:player} did not make the same offer."
  not_allied: "{player:player} is not a close enough ally for this."
  unlike_squads: Soldiers move only between two different squads of the same kind.
  few_left: Only {done} of the {asked} were there.
  no_points: The treasury covered {done} of {asked}.
  nothing_to_raze: Nothing in {province:province} was marked for plunder or left to demolish.
  no_prisoner: None of your heroes is held in {province:province}. Captives are kept at their captor's base.
  unit_gone: "{unit:unit} is no longer with the army."
  at_best: It can go no higher.
  no_experience: It takes {needed} experience, and the character has {xp}.
  new_price: "{xp} experience spent. The character now costs {price} {price|point|points}."
  post_filled: The army found a commander without it.
  successor_too_dear: The treasury could not pay what the profile costs above {free} {free|point|points}.
  report_refused: "The report cannot be accepted: {faults}."
  report_held: Another report was refused. Yours stands unless you replace it.
problem:
  roster_columns: "The roster has no column for {missing}. Add it to the header row."
  roster_column_twice: The column "{heading}" means the same as an earlier one. Rename or remove one of them.
  roster_column_unused: The column "{heading}" is not part of a roster, and is ignored.
  roster_row_unused: This row ("{text}") describes no unit, and is ignored.
  roster_cells_empty: "This row has no {columns}. Fill in the {columns|cell|cells}, adding any column that is missing."
  roster_cell_unused: The column "{heading}" is only for the army's or the hero's row, and is ignored for units.
  roster_row_too_long: This row has more cells than the header. Put quotes around a value that holds the separator.
  roster_quotes: A quotation mark on this line is never closed. Close or remove it.
  roster_army_list: 'This is an army builder''s list. It prices whole squads, but a roster needs the price of one miniature. Write or export a table (CSV) whose first line is "name; slot; price; count", with a line for each kind of miniature, such as "Rifleman; troops; 15; 10". Or fill in the form at the order desk.'
  roster_empty: The roster has no rows under its header. Add the army, the hero and the units.
  unknown_player_in_map: The map grants a relation to "{player}", who is not a player. Correct `relations` in map.yaml.
  roster_one_hero: An army has one hero. Set this row's count to 1.
change:
  attack_from_where_he_stands: >-
    A hero who has marched or retreated attacks only provinces next to where he now stands. Before, he could also
    strike next to where he began the round, however far he had gone. Two attacks from one place remain possible.
  way_to_an_attack: >-
    A hero who crosses friendly land on his way to an attack now rolls for its grey provinces, and finds a secret
    enemy's border closed, as on any move.
  raze_where_he_stands: >-
    A player can also raze the province where their hero stands, whoever owns it, and takes its yield for the round.
  gifts_to_a_traitor: >-
    Points and units sent to a secret enemy now reach him and no longer unmask him. He cannot field a loan.
