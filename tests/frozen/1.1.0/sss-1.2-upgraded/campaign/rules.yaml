# Rule numbers that this campaign changes, such as:
#   round_limit: 30
# `sss rules` prints them all. After the start, a change needs `sss amend rules`.
format: 1
