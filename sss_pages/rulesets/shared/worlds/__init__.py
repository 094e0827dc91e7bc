"""What the games' map generators share: a fair layout, and names."""
