moved_in: "The game moves here"
