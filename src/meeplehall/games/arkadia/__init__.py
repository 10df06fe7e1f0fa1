"""Arkadia."""
