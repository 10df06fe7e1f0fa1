"""Saved states and setups, written and read."""
