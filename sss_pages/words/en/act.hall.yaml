hide: "The master {picture?took down a player's picture|hid a speech in the hall}."
