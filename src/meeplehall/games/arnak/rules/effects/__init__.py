"""The kinds of effect that cards, tiles and tracks are composed of."""
