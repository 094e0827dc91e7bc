hall:
  title: The hall
  about: What the houses say aloud between rounds.
  speak: Speak from your desk
  heard: Heard in the hall
  earlier: Earlier rounds
  master: The master
  answers: "In reply to:"
  hidden: The master has hidden this speech.
