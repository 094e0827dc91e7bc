# How players word this game's orders, besides the catalogues' names. The format is in docs/rulesets.md.
inflected:
  mark.platoon: взвод, отряд, номер, platoon, squad, number
  mark.hex: клетка, гекс, хекс, поле, hex, cell, tile
  cue.count: боец, бойцов, человек, солдат, men, soldiers
names:
  unit.cavalry: всадник, кавалерист, конник, cav, rider
  unit.man_at_arms: man at arms
  tactic.volley: обстреливать, обстрелять, стрелять
  tactic.melee: врукопашную, в рукопашную
terms:
  officer: офицер, командир, officer
  wizard: волшебник, маг, колдун, чародей, wizard, mage
  capital: столица, capital
  capture: захватывать, захватить, захват, capture, seize
  shoot: обстреливать, обстрелять, стрелять, обстрел, shoot
  send: отправлять, отправить, посылать, послать, направить, направлять, send
  detach: отделять, отделить, detach
  enemy: вражеский, враг, противник, enemy
orders:
  move: send =to, =platoon =to ?
  split: detach
  attack: shoot =tactic, ~enemy
  train: hire =units, buy =units, ~capital
  hire_officer: hire officer, buy officer
  hire_wizard: hire wizard, buy wizard
  capture: capture
lists:
  pointed_only: aim, bonus, retreat_at
