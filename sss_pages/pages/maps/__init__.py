"""The map: laid out and drawn once, then marked anew for each round."""
