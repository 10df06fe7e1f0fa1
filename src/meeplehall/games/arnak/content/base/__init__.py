"""The components of the base game."""
