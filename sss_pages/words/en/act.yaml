pause: The organiser paused the campaign.
resume: The organiser resumed the campaign; orders are due by {deadline}.
deadline: The organiser moved the deadline to {deadline}.
seat: "{name} took over the seat of {before}.{by_master? The master plays it.|}"
bot: A bot took over from {player:player}.
key: The organiser replaced the key of {player:player}.
host-key: The organiser replaced the host key, and with it the seed of the dice.
master-key: The campaign has a new master's key.
set-aside: The organiser set aside orders of {player:player}.
correct: The organiser corrected the state of the game.
rules: "The organiser changed {files}[: {numbers}]."
replay: "The organiser had the last step ({step}) played again, with the same orders and dice."
end: The organiser ended the campaign.
upgrade: The campaign moved from engine {before} to {after}.
