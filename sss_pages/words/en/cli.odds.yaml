odds:
  takes:
    counts: "Numbers and names, with commas between, of: {options}."
    choice: "One of: {options}.[ By default, {default}.]"
    list: "Any of these, with commas between: {options}."
    flag: Name it to turn it on.
    number: A number.
    group: ""
