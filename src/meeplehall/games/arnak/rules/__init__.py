"""Which moves are open, and what they do."""
