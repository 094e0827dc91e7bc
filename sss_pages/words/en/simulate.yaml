working: Playing bot campaigns
title: "{game}: {count} bot {count|campaign|campaigns}"
about: Seeds {first} to {last}. Intervals are at 95%. Bots are not people, so take the figures as a hint.
marks: ▲ and ▼ mark a win rate whose whole interval lies above or below an even chance.
legend: A dot is the measured share, the band its interval, and the upright line an even chance.
histogram: Campaigns by their length in rounds. The tallest bar is {peak}.
bar: "{rounds} {rounds|round|rounds}: {count}"
skipped: The game cannot be set up for {counts} players, so that is left out.
written: The plots are in {file}.
unfinished: "{count} {count|campaign was|campaigns were} stopped before the end, and {count|is|are} not in the figures."
failed: "{count} {count|campaign|campaigns} failed, and {count|is|are} not in the figures."
sound: No campaign broke an invariant.
never: "Orders that never succeeded: {orders}."
every_order: Every kind of order ({count}) succeeded at least once.
failure: "Seed {seed} failed: {cause}\n  To play it again: {replay}"
more_failures: "Other seeds that failed: {seeds}."
length: Length in rounds
endings: Ways of ending
wins: Wins by {trait}
all: all
trait: {temper: bot, land: land, skill: skill, house: house, team: team, seat: seat, origin: origin}
anybody: Player N
head:
  players: Players
  campaigns: Campaigns
  shortest: Shortest
  median: Median
  longest: Longest
  mean: Mean
  ending: Ending
  share: Share
  interval: Interval
  wins: Wins
  even: Even chance
