"""A campaign's files and commits: the only code that knows their paths and formats."""
