names:
  correct: To correct a name, give it `cases` in campaign/map.yaml (in Warfront and Borders, `gen` and `acc`).
  none: This map has no names that are declined.
