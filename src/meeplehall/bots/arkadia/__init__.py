"""How bots plan a turn of Arkadia, and how they describe a position to the value network."""
