and: and
or: or
order: "If {condition}: {order}[. Otherwise: {instead}]"
met: "The condition is met ({readings})."
unmet: "The condition is not met ({readings})."
both: "{one}; {other}"
reading: "{name}[, {place}]: {amount}"
need: "{name}: {needs} needed, {left} at hand"
free: the order costs nothing
fate: "{why}[ Instead: {instead}.][ {^note}]"
barred: the alternative is not open to you now.
passed_over: Not needed
# What the text of a condition may hold besides names and numbers.
words:
  and: [and, "&", "&&", but]
  or: [or]
  not: [not, "no", "!", cannot, "can't", "wasn't", "don't", "haven't", "isn't"]
  at_least: [">=", "=>", ≥, at least, no less than, not less than, no fewer than, or more]
  at_most: ["<=", "=<", ≤, at most, no more than, not more than, or less, or fewer]
  more: [">", more than, greater than, over, above]
  less: ["<", less than, fewer than, under, below]
  exactly: ["=", "==", exactly, equals]
  other: ["!=", "<>", ≠]
  filler: [if, i, "i'm", we, my, our, am, is, are, was, were, been, have, has, do, can, it, there, the, in, at, any, left, last round]
