"""Positions that are no stored table: reaching them, showing them and ranking their plans."""
