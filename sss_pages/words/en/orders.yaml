repeats: repeats
costs: Uses {items}.
gains: Gives {items}.
draft:
  intro: A line that begins with "#" is a comment. To give an order, remove the "# " before its dash and change the values. Keep this file out of the repository; `sss check` says how it is understood.
  budgets: You have — {items}.
  speech: Published in the chronicle. Markdown is welcome.
  policies: Standing orders hold until you change them. Each is shown as it stands now.
  letters: "Only the recipient can read a letter. Players: {players}."
  repeating: "These orders repeat or wait for their round, unless you cancel them by number:"
  closed: "Not open to you now: {orders}."
  default: "Default: {value}."
  optional: Optional.
accepts:
  number: "A number[ from {least}][ up to {most}]."
  flag: Yes or no.
  choice: "One of: {choices}."
  counts: "How many of each[, at most {most} in all]: {choices}."
  list: "A list[ of at most {most}] from: {choices}."
  text: "Text[ of up to {most} characters]."
  group: "These fields:"
  rows: "A list[ of at most {most}], each with these fields:"
  orders: A list of orders.
