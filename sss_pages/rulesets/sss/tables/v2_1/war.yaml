# Warfare in v2.1.
war:
  battle:
    elite: {dice: 1, least: 1, whole_army: false}
    troops_fight_at_sea: false
    # The faces of the defender's terrain die are 1 to 6 times this.
    terrain_die: {forest: 1, swamp: 2, mountains: 3}
    majority:
      infantry_attacking: 2
      infantry_defending: 1
      cavalry_scale: 2
      cavalry_best_of: {steppe: 2}
      cavalry_worst_of: {swamp: 2, mountains: 3}
    land_tactics:
      fighting: [envelop, outflank, breakthrough, defend]
      dice:
        envelop: {defend: 2, withdraw: 3}
        outflank: {envelop: 2, breakthrough: 3}
        breakthrough: {envelop: 2, defend: 2}
        defend: {outflank: 3}
      pursuing: [envelop]
      cornering: [outflank, breakthrough]
      swaps:
        - {unit: knight, least: 3, instead_of: withdraw, use: defend}
        - {unit: mounted_knight, least: 3, instead_of: envelop, use: outflank}
    sea_tactics:
      fighting: [board, cut_line, ram]
      dice:
        cut_line: {ram: 2, withdraw: 1}
        ram: {board: 3}
      pursuing: [cut_line]
      boarding: [board]
      grappling: [brotherhood_ship]
  attack:
    ends_when_won: false
    rout_after: 0
    single_sea_exchange: false
    toll:
      swamp: {percent: 0, least: 1}
  siege:
    barren: [desert]
    longest: {swamp: 3}
    options:
      pitch_raw: 3
      pitch_divisor: 2
      rations_divisor: 2
      collapse_raw: 5
      assault_units_per_loss: 2
      militia_per_loss: 2
      lifting_dice: 2
      sap_raw: 5
      sap:
        - {up_to: 2, losses: 1}
        - {up_to: 5, bonus: 1}
        - {up_to: 7, bonus: 2}
  neutral:
    counted: false
    gives_gold_and_troops: true
  wild:
    toughness: 1
    mainland:
      - {ambush: {infantry: 3, elite_infantry: 2}}
      - {ambush: {infantry: 5}, goods: {food: 5, raw: 5}}
      - {ambush: {infantry: 3}, goods: {food: 5, raw: 5, halite: 1, gold: 1}, people: 100}
      - {ambush: {infantry: 3}, goods: {food: 5, raw: 5, peat: 1, gold: 1}, people: 100}
      - {goods: {food: 5, raw: 5, pine: 1, gold: 1}, people: 200}
      - {goods: {food: 5, raw: 5, iron: 1, gold: 1}, people: 200}
    island:
      - {ambush: {infantry: 3, elite_infantry: 2}}
      - {ambush: {infantry: 5}, goods: {food: 5, raw: 5}}
      - {ambush: {infantry: 3}, goods: {food: 5, raw: 5, pine: 1, gold: 2}, people: 100}
      - {ambush: {infantry: 3}, goods: {food: 5, raw: 5, pine: 1, gold: 3}, people: 100}
      - {goods: {food: 5, raw: 5, pine: 1, gold: 3}, people: 200}
      - {goods: {food: 10, raw: 10, pine: 1, gold: 3}, people: 200}
  brotherhood:
    attackers: {pirate: 10, ship: 2}
    raiders: {pirate: 5, ship: 1}
    steer_gold: 1
