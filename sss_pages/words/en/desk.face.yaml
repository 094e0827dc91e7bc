face:
  happened: What happened
  alerts: Needs your answer
  since: Since your last move
  holdings: How things stand
  urgent: Urgent
  more_alerts: More like these
  routine: Accounts and small matters
  stocks: Stocks and troops
  marks: What you know of the map
  earlier: Earlier reports
  dice: The fight, die by die
  glossary: What the choices mean
  skirmish: Skirmish
  answered: "✓ {order}"
  news: "News: {count}"
  bad_news: "Bad news: {count}"
  master: From the master
  letters: "Letters: {count}"
map:
  title: Map
  open: Whole map
  order: Order on the map
  larger: Closer
  smaller: Whole map
  explore: Tap any place or unit to see what it is and what can be done there.
  reach: Where you can go is lit, and what you can strike is dashed. Tap a goal.
  from: "{piece} → here:"
  approach: "{piece} → close in, and:"
  others: Other orders
  too_far: Your troops cannot get here now.
  given: Added to your draft
  instead: "In place of: {order}"
  to_form: Open in your orders
  undo: Undo
  pick: Tap one of the marked places.
  pick_near: What is in reach is marked. You may choose a place further off, but the order may lapse.
  none_near: Nothing is in reach now. You may still choose a place, but the order may lapse.
  not_here: This order cannot go there.
