ending: The end
speeches: Speeches
referee: From the game master
