petition:
  help: Whatever the rules have no order for. Only the master reads it.
  understood: For the master — {start}
  passed_on: Your words for the master
