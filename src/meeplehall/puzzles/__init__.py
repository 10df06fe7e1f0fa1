"""Endgame puzzles whose best result is proved by exhaustive search."""
