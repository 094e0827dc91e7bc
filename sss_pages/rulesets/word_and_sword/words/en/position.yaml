given:
  round: "round"
  players: "players"
  player: {name: "player", also: "owner"}
  capitals: "capitals"
  gold: "gold"
  initiative: "initiative"
  allies: "allies"
  buildings: "buildings"
  platoons: "platoons"
  neutrals: "neutrals"
  neutral: "neutral"
  policies: "policies"
  kind: "kind"
  ready: "ready"
  gate_damage: "gate damage"
  at: {name: "at", also: "hex"}
  count: {name: "count", also: "quantity"}
  unit: {name: "unit", also: "troops"}
  officer: "officer"
  wizard: "wizard"
  wounds: "wounds"
  hungry: "hungry"
  hostile: "hostile"
  number: {name: "number", also: "platoon"}
rolled:
  capital: "capitals"
  initiative: "initiative"
position_fault:
  wrong_ground: "The ground at {hex} is not right for this {building:building}. Check the hex's number."
  platoon_too_big: "A platoon of {unit:unit} holds {most} at most. Make it several."
  hex_full: "Hex {hex} holds {most} platoons at most, all of one owner. Move this one."
  no_officer: "{^unit} take no officer."
