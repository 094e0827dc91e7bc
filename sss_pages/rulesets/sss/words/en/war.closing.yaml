closing:
  attacker_gone: The attacker has nobody left.
  defender_gone: The defender has nobody left.
  sunk: The attacker has nothing left afloat. Troops go down with their last ship.
  landed: The attacker reaches the shore.
  not_landed: Whoever won the exchanges, nobody reaches the shore.
  fled: The attacker leaves the field.
