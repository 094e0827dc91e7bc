"""Slash, Sell, Sail, by Snev. An edition is a choice of tables and parts: see `v1_2` and `v2_1`."""
