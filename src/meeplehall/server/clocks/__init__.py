"""Deadlines, pauses and nudges."""
