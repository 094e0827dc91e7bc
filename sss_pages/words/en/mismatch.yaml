entry_missing: entry {number} has been removed.
chain: it does not follow from the entry before it.
file_changed: "{path} is missing, or is not the file that was recorded."
malformed: it is not a well-formed entry.
signature: the host did not sign it as it stands, so its public events or view were changed.
host_changed: the host's key changed without the old key's consent.
seed: the seed of the dice is not the one that was committed to.
open_key: the open dice key is not the one whose hash was published before the orders.
roll: roll {index} ({label}) is recorded as {recorded}, but the key gives {rolled}.
seat: the seat of {player} changed without an amendment.
rules: the map or the rules changed without an amendment.
config_edited: "{path} was edited after the start. The game still uses the recorded one; restore the file, or adopt it with `sss amend rules`."
order_changed: the order {path} was removed or swapped.
order_misjudged: the order {path} was not treated as its signature demands.
order_left_out: the order {path} was in the repository in time, and was left out.
replay: playing it again gives something else at {where}.
