why:
  master: The master's ruling
boon:
  approval: {name: approval, count: "{n} approval"}
objection:
  unit_id: each unit needs an id of its own, from 1 to `last_unit` ({last}), and {id} is not one. `sss amend give` adds troops rightly.
  unit_kind: there is no kind of unit "{kind}".
  no_house: no house "{house}" is playing; there are {known}.
  siege: land {land} must have both a `besieger` and a siege under `war.sieges`, with an army at its walls, or neither. To begin a siege, give troops and let their lord attack.
