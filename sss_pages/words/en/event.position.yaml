moved_in: "The game moves here from where it was played so far. The map shows how things stand as round {next} opens."
position: "The position that the game master brought."
