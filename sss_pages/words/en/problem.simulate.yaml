simulate_nothing: There is no campaign here. Run this in one, or name a game with --ruleset ID.
simulate_counts: "“{typed}” is not a number of players. Write --players 4, --players 2-6 or --players 3,5."
simulate_players: This map seats {least} to {most} players, not {players}. Change --players or the map.
simulate_temper: "There is no bot called “{temper}”. Choose from: {known}."
simulate_folder: The folder for this file does not exist. Create it, or give --html another path.
