away: "{^players:player} {players|is|are} away, and left instructions."
