"""The jobs of the game master."""
