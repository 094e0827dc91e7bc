away: You are away, so no miss is counted.
