"""Starting a game from its middle: reading a position, building its state, and writing one out."""
