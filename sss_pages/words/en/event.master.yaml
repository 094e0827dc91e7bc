master_post: "{text}"
master_secret: "From the master, for {player:player} alone: {text}"
master_gave: "The master gave {player:player} {what}."
master_took: "The master took {what} from {player:player}."
