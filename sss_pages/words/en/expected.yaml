number: a whole number
count: a whole number from 0 to 1000000, in digits
decimal: a number
flag: yes or no
list: a list, such as [[a, b]]
mapping: "lines of the form `key: value`"
counts: "names with counts, such as {{infantry: 2}}"
text: "text; put it in quotes if it holds a colon or a bracket"
name: one name
date: a date, such as 2027-01-31
at_least: at least {bound}
at_most: at most {bound}
above: more than {bound}
below: less than {bound}
too_short: a length of at least {bound}
too_long: a length of at most {bound}
one_of: one of {bound}
other: something else ({cause})
plain_word: small Latin letters, digits and hyphens
