round_limit: 6
