"""What every area of the rules shares: state, tables, the round, and the ways to plug into them."""
