"""The campaigns that `scripts/freeze.py` stores, and how they are played."""
