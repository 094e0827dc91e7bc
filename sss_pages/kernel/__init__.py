"""What any game is: rulesets, steps, dice, events, menus and orders. It touches no campaign file."""
