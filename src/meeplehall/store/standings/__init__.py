"""The results of rated games, and the standings that follow from them."""
