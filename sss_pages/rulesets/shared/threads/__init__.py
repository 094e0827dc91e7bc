"""The kinds of thread that several games have. A game says what its events amount to, as deeds."""
